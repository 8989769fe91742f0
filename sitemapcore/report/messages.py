"""Words a fault, in three parts that stay apart from the catalogue to the screen."""

from typing import NamedTuple

from sitemapcore.engine.placing import PlacedFault
from sitemapcore.wording.catalogue import Catalogue, without_isolates

Keys = tuple[str, ...]
PERHAPS = "note.perhaps"


class Wording(NamedTuple):
    """What is wrong, the evidence for it, and what to do. The last two may be empty.

    The catalogue has them as `KEY`, `why.KEY` and `fix.KEY`, where `KEY` is the rule's message.
    A fault adds sentences through two parameters, each with names between spaces: `evidence`
    adds `evidence.NAME` to the why, and `advice` adds `advice.NAME` to the fix.
    """

    what: str
    why: str
    fix: str

    @property
    def text(self) -> str:
        return " ".join(part for part in self if part)


def wording(placed: PlacedFault, words: Catalogue, perhaps: str = PERHAPS) -> Wording:
    """Words a fault. `perhaps` is the key of the sentence that offers a guessed correction."""
    key, params = placed.rule.message, placed.params
    evidence = _declared(placed, "evidence")
    what = words.say_all((key, *_how_often(placed)), params)
    why = words.say_all((*words.parts("why", key), *evidence), params)
    cures, advice = words.parts("fix", key, *evidence), _declared(placed, "advice")
    fix = words.say_all(cures + advice, params) if cures or advice else ""
    if "correction" in params and not _quotes(what + why + fix, str(params["correction"])):
        offer = "note.write" if placed.kind == "safe" else perhaps
        fix = words.say_all((*cures, offer, *advice), params)
    return Wording(what, why, fix)


def heading(placed: PlacedFault, times: int, words: Catalogue) -> str:
    """What is wrong with several findings of one cause, of which this is the first.

    A cause that often recurs has a sentence of its own for that, `many.KEY`.
    """
    key = placed.rule.message
    keys = words.parts("many", key) or (key, "note.first-of")
    return words.say_all(keys, {**placed.params, "times": times})


def message(placed: PlacedFault, words: Catalogue) -> str:
    return wording(placed, words).text


def _declared(placed: PlacedFault, kind: str) -> Keys:
    """The keys of the sentences that a fault adds through its `evidence` or `advice` parameter."""
    names = placed.params.get(kind)
    return tuple(f"{kind}.{name}" for name in str(names).split()) if names else ()


def _how_often(placed: PlacedFault) -> Keys:
    """The key of the sentence that says for how many entries the fault holds, if it needs one."""
    params, told = placed.params, placed.rule.told
    if told == "each" or params["count"] == 1:
        return ()
    if told == "once":
        return ("note.once",)
    return ("note.all",) if params["count"] == params["entries"] else ("note.most",)


def _quotes(text: str, value: str) -> bool:
    text = without_isolates(text)
    # Danish opens a quotation with the mark that English closes it with.
    return f"“{value}”" in text or f"”{value}”" in text
