"""Follows a link among the names in an archive, as the system would once it is unpacked."""

from collections.abc import Mapping

# A link that takes more steps than this is not followed. That also ends a loop.
_MOST_STEPS = 256
# No file system stores a longer target.
LONGEST_TARGET = 4_096


def link_end(path: str, targets: Mapping[str, str]) -> str:
    """The path that a link leads to, or "" if it leaves the archive or never ends.

    `targets` has the target of each symbolic link, by the link's path.
    """
    walked: list[str] = []
    ahead = path.split("/")[::-1]
    for step in range(_MOST_STEPS):
        if not ahead:
            return "/".join(walked)
        name = ahead.pop()
        if name == "..":
            if not walked:
                break
            walked.pop()
        elif (target := targets.get("/".join([*walked, name]))) is not None:
            ahead += target.split("/")[::-1]
            if target.startswith("/") or step + len(ahead) > _MOST_STEPS:
                break
        elif name not in ("", "."):
            walked.append(name)
    return ""
