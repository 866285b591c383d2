"""Worker processes on this machine.

The standard library's pools will not do: when a process dies, one hangs and the other fails every job.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from fof_training.crew import Crew, Outcome, attempt

# The workers fill the cores already, so numpy's and PyTorch's own threads would only fight them.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class LocalCrew(Crew):
    """A process starts when it is first needed, and stays."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, int] = {}

    @property
    def size(self) -> int:
        return self._size

    def start(self, number: int, function: Callable[[Any], Any], job: object) -> None:
        worker = self._idle.pop() if self._idle else _Worker()
        self._busy[worker] = number
        with suppress(ConnectionError):  # it has died, as `wait` will find
            worker.pipe.send((function, job))

    def wait(self) -> tuple[int, Outcome | None]:
        ready = wait([worker.pipe for worker in self._busy])
        worker = next(worker for worker in self._busy if worker.pipe in ready)
        try:
            outcome = worker.pipe.recv()
        except (EOFError, OSError):
            worker.stop()
            return self._busy.pop(worker), None
        self._idle.append(worker)
        return self._busy.pop(worker), outcome

    def cancel(self) -> None:
        while self._busy:
            self._busy.popitem()[0].stop()

    def dismiss(self) -> None:
        self.cancel()
        while self._idle:
            self._idle.pop().stop()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with _one_thread():
            self._process.start()
        far_end.close()  # so that each end of the pipe learns of the other's death

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def _one_thread() -> Iterator[None]:
    """For a process that starts now, unless the user has said otherwise."""
    added = {name: value for name, value in ONE_THREAD.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers for us
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            pipe.send(attempt(*pipe.recv()))
