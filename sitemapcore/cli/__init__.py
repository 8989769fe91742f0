"""The door for the command line."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from sitemapcore.cli import commands
from sitemapcore.cli.arguments import parse
from sitemapcore.operations.refusal import Refusal
from sitemapcore.report.catalogue import catalogue, inert

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    # A check leaves no cycles worth the time that looking for them takes.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", newline="")
    arguments = parse(argv)
    words = catalogue(arguments.lang)
    try:
        status = commands.BY_NAME[arguments.command](arguments, words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except Refusal as refusal:
        return _fail(words.say(refusal.key, refusal.params))
    except MemoryError:
        return _fail(words.say("refused.memory"))
    except OSError as error:
        return _fail(inert(f"{error.filename or arguments.command}: {error.strerror}"))
    return status


def _fail(reason: str) -> int:
    print(f"sitemapcore: {reason}", file=sys.stderr)
    return 2
