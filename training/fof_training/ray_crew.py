"""Workers on a Ray cluster that is already running. Each job is a task that takes one core."""

import logging
import os
import pickle
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout, suppress
from typing import Any

import ray
from ray import exceptions

import fof
from fof.core.errors import BadChoice
from fof_training.crew import Crew, Outcome, WorkerLost, attempt

AUTO = "auto"  # Ray's word for the cluster that this machine belongs to
PATIENCE = 5  # seconds
HTTP2_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
HTTP2_SETTINGS = b"\x04"  # the type of a server's first frame, in its fourth byte
LOSSES = (
    exceptions.LocalRayletDiedError,
    exceptions.NodeDiedError,
    exceptions.ObjectLostError,
    exceptions.OutOfMemoryError,
    exceptions.WorkerCrashedError,
)


class RayCrew(Crew):
    def __init__(self, address: str, size: int | None) -> None:
        self._address = address
        self._running: dict[Any, int] = {}
        self._task = ray.remote(max_retries=0)(_run)  # `Workers` does the retrying
        with ExitStack() as stay:
            stay.enter_context(redirect_stdout(sys.stderr))  # where Ray prints its notices
            stay.callback(ray.shutdown)  # which ends our tasks, and leaves the cluster running
            _connect(address)
            self._size = size or self._cores()
            self._stay = stay.pop_all()

    @property
    def size(self) -> int:
        return self._size

    def start(self, number: int, function: Callable[[Any], Any], job: object) -> None:
        assert ray.is_initialized(), "these workers have been dismissed"
        task = self._task.remote(fof.__version__, os.getcwd(), pickle.dumps((function, job)))
        self._running[task] = number

    def wait(self) -> tuple[int, Outcome | None]:
        while not (ready := ray.wait(list(self._running), timeout=PATIENCE)[0]):
            self._cores()  # with none left, Ray would wait for ever
        number = self._running.pop(ready[0])
        try:
            return number, pickle.loads(ray.get(ready[0]))
        except LOSSES:
            return number, None
        except exceptions.RayError as error:
            cause = str(error).strip().splitlines()[-1]
            raise BadChoice(f"the Ray cluster at {self._address} cannot run a job: {cause}") from error

    def cancel(self) -> None:
        while self._running:
            ray.cancel(self._running.popitem()[0], force=True)

    def dismiss(self) -> None:
        self._running.clear()  # to cancel one later would make Ray start a cluster of its own
        self._stay.close()

    def _cores(self) -> int:
        cores = int(ray.cluster_resources().get("CPU", 0))
        if not cores:
            raise WorkerLost(f"the Ray cluster at {self._address} has no cores to run jobs on")
        return cores


def _connect(address: str) -> None:
    if address != AUTO:
        _knock(address)
    try:
        ray.init(address, logging_level=logging.CRITICAL, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError, exceptions.RayError) as error:
        cause = " ".join(str(error).split()) or type(error).__name__
        raise BadChoice(f"cannot join a Ray cluster at {address}: {cause}") from None


def _knock(address: str) -> None:
    """Ray itself would keep trying a wrong address for minutes."""
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not port.isdecimal() or int(port) > 65535:
        raise BadChoice(f"a Ray address is HOST:PORT or {AUTO}, not {address!r}")
    try:
        with socket.create_connection((host.strip("[]"), int(port)), PATIENCE) as line:
            if os.environ.get("RAY_USE_TLS", "0").lower() not in ("1", "true"):
                line.sendall(HTTP2_GREETING)
                if line.recv(4)[3:] != HTTP2_SETTINGS:
                    raise ConnectionError("something else does. Ray's usual port is 6379")
    except (OSError, UnicodeError) as error:
        raise BadChoice(f"no Ray cluster answers at {address}: {error}") from None


def _run(version: str, folder: str, work: bytes) -> bytes:
    """We do the pickling, since Ray's own would make arrays read-only."""
    if version != fof.__version__:
        raise RuntimeError(f"a node has fof {fof.__version__}, and this machine {version}")
    with suppress(OSError):
        os.chdir(folder)  # where the node shares it, users' agents and weights are found there
    return pickle.dumps(attempt(*pickle.loads(work)))
