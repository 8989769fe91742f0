"""Regular expressions that are compiled at their first use. A valid file needs few of ours."""

import re
from typing import cast


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        # The attribute is kept on the instance, so that later calls are as quick as a real
        # pattern's.
        found = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Deferred(source, flags))
