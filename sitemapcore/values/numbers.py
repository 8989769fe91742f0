"""XML Schema's numbers."""

from decimal import Decimal

from sitemapcore.patterns import pattern

_DECIMAL = pattern(r"[+-]?(?:[0-9]++(?:\.[0-9]*+)?|\.[0-9]++)")
_INTEGER = pattern(r"[+-]?[0-9]++")
_EXPONENT = pattern(rf"{_DECIMAL.pattern}[eE][+-]?[0-9]{{1,2}}")


def is_decimal(text: str) -> bool:
    return _DECIMAL.fullmatch(text) is not None


def is_integer(text: str) -> bool:
    return _INTEGER.fullmatch(text) is not None


def in_range(number: str, low: int, high: int | None) -> bool:
    # A float would take 1.00000000000000001 for 1.
    value = Decimal(number)
    return value >= low and (high is None or value <= high)


def plain_decimal(text: str) -> str | None:
    """The same number without its decimal comma or exponent."""
    text = text.replace(",", ".")
    if _EXPONENT.fullmatch(text):
        return f"{Decimal(text):f}"
    return text if is_decimal(text) else None
