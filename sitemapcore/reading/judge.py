"""expat, behind defusedxml's guards, says whether a piece of markup is well-formed."""

from functools import lru_cache
from typing import Literal

from defusedxml import EntitiesForbidden
from defusedxml.ElementTree import DefusedXMLParser, ParseError

Verdict = Literal["well-formed", "malformed", "declares-entities"]
# expat's XML_ERROR_NO_MEMORY, which says nothing about the markup.
_NO_MEMORY = 1


def judge(document: str) -> Verdict:
    # Only short markup repeats, and the cache must not keep a huge tag alive.
    return _remembered(document) if len(document) < 2_000 else _judge(document)


def _judge(document: str) -> Verdict:
    # Naming the encoding makes expat pass over the declared one, which has a rule of its own.
    parser = DefusedXMLParser(encoding="utf-8")
    try:
        parser.feed(document.encode(errors="surrogatepass"))
        parser.close()
    except EntitiesForbidden:
        return "declares-entities"
    except ParseError as error:
        if error.code == _NO_MEMORY:
            raise MemoryError from error
        return "malformed"
    return "well-formed"


_remembered = lru_cache(maxsize=1024)(_judge)
