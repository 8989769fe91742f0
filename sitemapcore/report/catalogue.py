"""The wording, from the gettext catalogues in `locales/`."""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

if TYPE_CHECKING:
    from gettext import GNUTranslations

Language: TypeAlias = Literal["en", "tr", "da"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
LOCALES = Path(__file__).with_name("locales")

_LONGEST_QUOTE = 120
_VISIBLE = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}


def inert(text: str) -> str:
    """Spells out what would steer a terminal or the direction of text, or could not be seen."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else _VISIBLE.get(char, f"\\u{{{ord(char):X}}}") for char in text
    )


def shortened(text: str, longest: int = _LONGEST_QUOTE) -> str:
    half = longest // 2
    return inert(text if len(text) <= longest else f"{text[:half]}…{text[1 - half :]}")


class Catalogue:
    def __init__(self, language: Language, domain: str) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}")
        self._path = LOCALES / language / f"{domain}.po"
        self._singular: dict[str, str] = {}

    @cached_property
    def _translations(self) -> "GNUTranslations":
        from gettext import GNUTranslations
        from io import BytesIO

        import polib

        return GNUTranslations(BytesIO(polib.pofile(self._path, encoding="utf-8").to_binary()))

    def template(self, key: str, count: int = 1) -> str:
        if key not in self._singular:
            if (plural := self._translations.ngettext(key, key, count)) != key:
                return plural
            if (text := self._translations.gettext(key)) == key:
                raise KeyError(key)
            self._singular[key] = text
        return self._singular[key]

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self.template("number.group-separator"))

    def say(
        self, key: str, params: Mapping[str, str | int] | None = None, /, **more: str | int
    ) -> str:
        """`count` chooses the plural. Quoted text is shortened and made inert."""
        given = {**(params or {}), **more}
        count = given.get("count", 1)
        template = self.template(key, count if isinstance(count, int) else 1)
        return template.format_map(
            {
                name: self.number(value) if isinstance(value, int) else shortened(value)
                for name, value in given.items()
                if f"{{{name}}}" in template
            }
        )


@cache
def catalogue(language: Language, domain: str = "messages") -> Catalogue:
    return Catalogue(language, domain)
