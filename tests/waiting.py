"""Waits for another process. A test names what it waits for, and never how long that takes."""

import socket
import time

# Far more than the slowest machine needs. It only ends a test that would otherwise hang.
PATIENCE_SECONDS = 300
_POLL_SECONDS = 0.02


def wait_until(condition):
    """Returns the condition's first value that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("The condition never came true")
        time.sleep(_POLL_SECONDS)
    return value


def is_listening(port):
    """Whether a server that a test has started takes connections yet."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
