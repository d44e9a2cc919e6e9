"""Functions for worker processes, which must be able to import them."""

import os
import signal
import time

from coref_logic.errors import CorefError, warn


def slow_at_first(number):
    time.sleep(0.3 * (number == 0))
    return number, os.getpid()


def grumble(number):
    warn("the same doubt")
    if number == 5:
        raise CorefError("five is bad")
    return number


def die_once(marker, number):
    """The first process to get number 3 is killed while it holds it."""
    if number == 3 and not marker.exists():
        marker.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def poison(number):
    if number == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def note_process(log):
    with log.open("a") as stream:
        print(os.getpid(), file=stream)
