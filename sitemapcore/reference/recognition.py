"""Tells which of Search Console's messages a pasted text holds."""

from functools import cache

from sitemapcore.reference.facts import Message, messages
from sitemapcore.reference.folding import folded, squeezed


@cache
def _wordings() -> list[tuple[str, Message]]:
    """Folded, and the longest first."""
    pairs = ((folded(own), message) for message in messages().values() for own in message.wordings)
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def messages_in(pasted: str) -> list[Message]:
    """The most specific first. Words that belong to one message do not count for a shorter one."""
    rest, found = squeezed(pasted), {}
    for wording, message in _wordings():
        if (letters := wording.replace(" ", "")) in rest:
            rest = rest.replace(letters, " ")
            found[message.id] = message
    ordered = sorted(found.values(), key=lambda message: message.is_status)
    return [_as_pasted(message, folded(pasted)) for message in ordered]


def messages_with(typed: str) -> list[Message]:
    """Those of which the text is a part, the shortest first."""
    part = f" {folded(typed)}"
    found = {message.id: message for own, message in reversed(_wordings()) if part in f" {own}"}
    return [*found.values()]


def _as_pasted(message: Message, details: str) -> Message:
    """With the pasted heading first, and likewise the rule that the details point to."""
    headings = sorted(message.headings, key=lambda heading: folded(heading) not in details)
    likely = [rule for word, rule in message.clues.items() if f" {folded(word)}" in f" {details}"]
    return message._replace(headings=headings, see=[*dict.fromkeys([*likely[:1], *message.see])])
