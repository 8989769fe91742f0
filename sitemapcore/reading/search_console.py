"""Search Console's messages, and which of them a pasted text holds."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sitemapcore.values.folding import folded, squeezed


class Message(NamedTuple):
    """A message of Search Console. The head of `search_console.toml` describes the fields."""

    id: str
    headings: Sequence[str] = ()
    sentences: Sequence[str] = ()
    turkish: Mapping[str, str] = {}
    danish: Mapping[str, str] = {}
    see: Sequence[str] = ()
    clues: Mapping[str, str] = {}
    steps: Sequence[str] = ()
    sources: Sequence[str] = ()
    is_status: bool = False

    @property
    def wordings(self) -> list[str]:
        return [*self.headings, *self.sentences, *self.turkish, *self.danish]

    @property
    def leads_to(self) -> list[str]:
        """The ids of its articles, the most useful first."""
        return [self.id, *self.see] if self.steps else [*self.see]


@cache
def messages() -> Mapping[str, Message]:
    import tomllib

    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {id: Message(id, **fields) for id, fields in tables.items()}


@cache
def _wordings() -> list[tuple[str, Message]]:
    """Each folded wording with its message, the longest first."""
    pairs = (
        (folded(text), message) for message in messages().values() for text in message.wordings
    )
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def messages_in(pasted: str) -> list[Message]:
    """The messages in a text, the longest first. No words count for two messages."""
    rest, found = squeezed(pasted), {}
    for wording, message in _wordings():
        if (letters := wording.replace(" ", "")) in rest:
            rest = rest.replace(letters, " ")
            found[message.id] = message
    return [*found.values()]


def messages_with(typed: str) -> list[Message]:
    """The messages of which the text is a part, the shortest first."""
    part = f" {folded(typed)}"
    found = {message.id: message for text, message in reversed(_wordings()) if part in f" {text}"}
    return [*found.values()]


def as_pasted(message: Message, pasted: str) -> Message:
    """The message with the pasted heading first, and the rule that its details name first."""
    details = folded(pasted)
    headings = sorted(message.headings, key=lambda heading: folded(heading) not in details)
    likely = [rule for word, rule in message.clues.items() if f" {folded(word)}" in f" {details}"]
    return message._replace(headings=headings, see=[*dict.fromkeys([*likely[:1], *message.see])])
