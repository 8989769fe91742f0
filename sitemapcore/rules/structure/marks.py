"""What a structure rule may yield besides a fault."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from sitemapcore.findings import Fault, Span


class Topic(Enum):
    """What a mark is about. The comment beside a topic says what the mark's key is."""

    ROOT = auto()  # its name
    ROOT_END = auto()
    ENCODING = auto()  # the declared one
    UNBOUND_PREFIX = auto()  # the prefix
    BAIDU_MOBILE = auto()
    DOUBTFUL_NAMESPACE = auto()  # the vocabulary that was meant, a space and the namespace
    USED_NAMESPACE = auto()  # the same
    NEWS_NAMESPACE = auto()
    FOREIGN_ELEMENT = auto()  # its namespace
    LATE_ELEMENT = auto()
    RETIRED = auto()  # the rule's id
    ARTICLE = auto()
    # An entry whose markup leaves it open which addresses and links it has.
    UNSURE_ENTRY = auto()


class Mark(NamedTuple):
    """Something that a rule about the whole file counts, or reports only once."""

    topic: Topic
    key: str
    span: Span
    # What a fix would replace.
    extent: Span | None = None


FaultsAndMarks: TypeAlias = Iterator[Fault | Mark]
