"""Jobs for worker processes, which have to be able to import them."""

import os
import signal
import time
from contextlib import suppress

from fof_agents.baselines import RandomAgent


def square(number):
    return number * number


def process_id(_):
    return os.getpid()


def square_but_die_once(job):
    """The first worker to be given the number 3 is killed."""
    number, grave = job
    if number == 3 and not grave.exists():
        grave.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return number * number


def die(_):
    os.kill(os.getpid(), signal.SIGKILL)


def sleep(seconds):
    time.sleep(seconds)
    return seconds


class Doomed(RandomAgent):
    """In the middle of a game, the first to find a file named `doom` takes it and is killed."""

    def __init__(self, scenario, seed):
        super().__init__(seed)

    def act(self, view):
        if view.turn == 2:
            with suppress(FileNotFoundError):
                os.remove("doom")
                die(None)
        return super().act(view)
