"""What `Workers` asks of the processes that run its jobs, here or on a cluster."""

import pickle
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from fof.core.errors import FofError


class WorkerLost(FofError):
    """The workers are gone, or a job has ended every one that ran it."""


class Outcome(NamedTuple):
    """A job's result, or what it raised."""

    result: Any = None
    error: Exception | None = None


class Crew(ABC):
    @property
    @abstractmethod
    def size(self) -> int:
        """How many jobs it can run at once."""

    @abstractmethod
    def start(self, number: int, function: Callable[[Any], Any], job: object) -> None:
        """Have a free worker `attempt` the job."""

    @abstractmethod
    def wait(self) -> tuple[int, Outcome | None]:
        """The number of the next job to end, with its outcome; or with None, if its worker was lost."""

    @abstractmethod
    def cancel(self) -> None:
        """Stop the jobs that are running."""

    @abstractmethod
    def dismiss(self) -> None:
        """Let every worker go."""


def attempt(function: Callable[[Any], Any], job: object) -> Outcome:
    try:
        return Outcome(function(job))
    except Exception as error:
        story = traceback.format_exc()
        try:
            pickle.loads(pickle.dumps(error))
        except Exception:
            return Outcome(error=RuntimeError(story))
        error.add_note(f"In a worker: {story}")  # pickling drops the traceback
        return Outcome(error=error)
