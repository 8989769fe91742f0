"""The settings in `vercel.json`, with their places, and the flaws for which Vercel refuses it."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from sitemapcore.site.answers import HostRule
from sitemapcore.site.hosts.files import HostFile

_MAX_RULES = 2048
as_json = json.JSONEncoder(ensure_ascii=False).encode

_JSON_TOKEN = re.compile(r'"(?:\\.|[^\\"])*+"(?:\s*+:)?|[][{}]')
# The keys that a rule in each list may have, with the types of their values. Of each list's keys,
# a rule must have the first two. This follows the schemas in @vercel/routing-utils 6.6.
_KEYS: Mapping[str, Mapping[str, type | tuple[type, ...]]] = {
    "redirects": {
        "source": str,
        "destination": str,
        "has": list,
        "missing": list,
        "permanent": bool,
        "statusCode": int,
        "env": list,
    },
    "rewrites": {
        "source": str,
        "destination": (str, dict),
        "has": list,
        "missing": list,
        "statusCode": int,
        "env": list,
        "transforms": list,
        "respectOriginCacheControl": bool,
    },
    "headers": {"source": str, "headers": list, "has": list, "missing": list},
}
# The settings that we read. Vercel refuses every unknown name, but it often adds new ones, so only
# a misspelling of one of these is a sure flaw.
_SETTINGS = (*_KEYS, "routes", "cleanUrls", "trailingSlash")


class Entry(NamedTuple):
    """One rule in a list such as `redirects`."""

    offset: int
    fields: Mapping[str, Any]


class VercelSettings:
    """What a `vercel.json` says. A setting or rule with a flaw is refused, and left out."""

    def __init__(self, file: HostFile) -> None:
        self.file = file
        values = file.json()
        self.is_read, self.values = values is not None, values or {}
        self._offsets = _offsets(file.plain_json) if values else {}
        for name in filter(_is_misspelt, self.values):
            file.refuse(self._offsets[name][0], "unknown-key", name)

    def quote(self, name: str) -> HostRule:
        return self.file.quote(self._offsets[name][0], f'"{name}": {as_json(self.values[name])}')

    def switch(self, name: str) -> bool | None:
        """A setting that is true or false. It is None if it is absent, or is refused."""
        value = self.values.get(name)
        if name in self.values and not isinstance(value, bool):
            self.file.refuse(self._offsets[name][0], "value", name)
            return None
        return value

    def entries(self, name: str) -> Iterator[Entry]:
        """The rules in a list such as `redirects`, without those that cannot be followed."""
        if name not in self.values:
            return
        listed = self.values[name]
        offset, *offsets = self._offsets[name]
        if not (isinstance(listed, list) and all(isinstance(entry, dict) for entry in listed)):
            self.file.refuse(offset, "value", name)
            return
        if name in _KEYS and len(listed) > _MAX_RULES:
            self.file.refuse(offsets[_MAX_RULES], "too-many", name)
        for entry in map(Entry, offsets, listed):
            if name not in _KEYS or self._is_sound(entry, _KEYS[name]):
                yield entry

    def _is_sound(self, entry: Entry, types: Mapping[str, type | tuple[type, ...]]) -> bool:
        """Whether a rule can be followed. Its flaws are noted in the file.

        An unknown key is a flaw too, but leaves no doubt about the rule, so that is still followed.
        """
        offset, fields = entry
        for key in islice(types, 2):
            if key not in fields:
                self.file.refuse(offset, "missing-key", key)
                return False
        for key, value in fields.items():
            if key not in types:
                self.file.refuse(self.file.offset_of_key(key, offset), "unknown-key", key)
            elif not isinstance(value, types[key]):
                self.file.refuse(self.file.offset_of_key(key, offset), "value", key)
                return False
        if "permanent" in fields and "statusCode" in fields and "permanent" in types:
            self.file.refuse(self.file.offset_of_key("statusCode", offset), "two-statuses")
        return True


def _is_misspelt(name: str) -> bool:
    """Whether a name differs from a setting only in letter case, `_`, `-` or a plural ending."""
    return name not in _SETTINGS and _stem(name) in map(_stem, _SETTINGS)


def _stem(name: str) -> str:
    return re.sub("[_-]|e?s?$", "", name.lower())


def _offsets(text: str) -> Mapping[str, list[int]]:
    """For each setting, the offset of its name and then that of each object in its array."""
    offsets: dict[str, list[int]] = {}
    name, depth = "", 0
    for token in _JSON_TOKEN.finditer(text):
        if depth == 1 and token[0][-1] == ":":
            name = json.loads(token[0][:-1])
            offsets[name] = [token.start()]
        elif depth == 2 and token[0] == "{":
            offsets[name].append(token.start())
        if token[0] in ("[", "{"):
            depth += 1
        elif token[0] in ("]", "}"):
            depth -= 1
    return offsets
