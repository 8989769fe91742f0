"""Language, script and region codes, all in lower case."""

from functools import cache
from pathlib import Path
from typing import Literal

Table = Literal[
    "languages", "long-languages", "shorter-languages", "scripts", "regions", "long-regions"
]

# Countries' codes that are often written for their language, and codes that ISO has withdrawn.
_MEANT_LANGUAGES = {
    "jp": "ja", "cn": "zh", "dk": "da", "cz": "cs", "gr": "el", "ua": "uk", "vn": "vi",
    "us": "en", "gb": "en", "at": "de", "mx": "es", "il": "he", "ir": "fa", "rs": "sr",
    "iw": "he", "in": "id", "ji": "yi", "fil": "tl",
}  # fmt: skip


@cache
def codes(table: Table) -> frozenset[str]:
    lines = Path(__file__).with_name("iso_codes.txt").read_text(encoding="ascii").splitlines()
    return next(frozenset(line.split()[1:]) for line in lines if line.startswith(table))


@cache
def two_letter_codes() -> dict[str, str]:
    """The two-letter code of each language, by its three-letter code."""
    return {pair[:3]: pair[4:] for pair in codes("shorter-languages")}


def is_locale(name: str) -> bool:
    """Whether a folder is named for a language: `da`, `en-gb`, `zh_hans`."""
    language, _, rest = name.replace("_", "-").partition("-")
    known = len(language) == 2 and language in codes("languages")
    return known and (not rest or rest in codes("regions") or rest in codes("scripts"))


def meant_language(code: str) -> str | None:
    return _MEANT_LANGUAGES.get(code) or two_letter_codes().get(code)
