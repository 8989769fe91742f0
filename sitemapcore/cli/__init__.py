"""The command line's entry point.

Exit statuses 0 and 1 are verdicts on the sitemap, so a run that fails must exit with another. Even
an import can fail, for lack of memory, so most imports are inside the error handling.
"""

import errno
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module

_FAILED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141
# For each command: its module in this package, and the function there that runs it.
_COMMANDS = {
    "check": ("checking", "run"),
    "urls": ("listing", "run"),
    "diff": ("diffing", "run"),
    "fix": ("making", "fix"),
    "split": ("making", "split"),
    "create": ("making", "create"),
    "explain": ("explaining", "run"),
}


def run() -> None:
    """Runs the program, and exits without freeing its objects, which would take a while."""
    os._exit(main())


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns the exit status."""
    # A check makes few reference cycles, so collecting garbage often would only cost time.
    gc.set_threshold(200_000)
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except Exception as error:
        # The catalogue could not be loaded, or the reason could not be written.
        _print_last_resort(error)
        return _FAILED
    finally:
        _settle_streams()


def _run(argv: Sequence[str] | None) -> int:
    _prepare_streams()
    from sitemapcore.cli.arguments import parse
    from sitemapcore.refusal import Refusal
    from sitemapcore.report.layout import lines
    from sitemapcore.wording.catalogue import catalogue, inert

    arguments = parse(argv)
    words = catalogue(arguments.lang)
    try:
        status = _command(arguments.command)(arguments, words)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        raise
    except Exception as error:
        # Drop the traceback, which keeps the command's data alive, to have memory for the message.
        failure = error.with_traceback(None)
        failure.__context__ = failure.__cause__ = None
    gc.collect()
    if isinstance(failure, Refusal):
        reason = words.say(failure.key, failure.params)
    elif _is_lack_of_memory(failure):
        reason = words.say("refused.memory")
    elif isinstance(failure, OSError) and failure.strerror:
        reason = inert(f"{failure.filename or arguments.command}: {failure.strerror}")
    else:
        reason = words.say("refused.crash", error=f"{type(failure).__name__}: {failure}")
    sys.stderr.writelines(lines(f"sitemapcore: {reason}"))
    return _FAILED


def _command(name: str) -> Callable[..., int]:
    """The function that runs a command. Only that command's module is imported."""
    module, function = _COMMANDS[name]
    command: Callable[..., int] = getattr(import_module(f"sitemapcore.cli.{module}"), function)
    return command


def _is_lack_of_memory(error: Exception) -> bool:
    if isinstance(error, ImportError):
        return "failed to map segment" in str(error)
    return isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM


def _print_last_resort(error: Exception) -> None:
    """Prints the reason for a failure in English, since the catalogue may not have loaded."""
    try:
        reason = "not enough memory" if _is_lack_of_memory(error) else ascii(error)
        os.write(2, f"sitemapcore: {reason}\n".encode())
    except (OSError, MemoryError):
        pass


def _prepare_streams() -> None:
    """Makes output UTF-8, and replaces closed streams, which Python sets to None.

    Closed input or output gets a stand-in that fails when used. Closed standard error is discarded.
    """
    for name, flags, mode in (
        ("stdin", os.O_WRONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", newline="")


def _settle_streams() -> None:
    """Flushes both streams now, since a flush that fails at exit would change the exit status."""
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream is not None:
                stream.flush()
        except (OSError, MemoryError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
