"""Running jobs on several cores or on a Ray cluster, with results that depend on neither."""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from typing import Self, TypeVar

from fof.core.errors import BadChoice
from fof_training.crew import Crew, Outcome, WorkerLost
from fof_training.local_crew import LocalCrew

Job = TypeVar("Job")
Done = TypeVar("Done")

MOST_TRIES = 4  # of a job whose worker is lost each time


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A context manager. Without a `count` it takes every core; one local worker is this process itself.

    The processes last from one `map` to the next, so what they cache stays cached. While it is joined
    to a cluster, standard output goes to standard error, so print results afterwards.
    """

    def __init__(self, count: int | None = None, ray_address: str | None = None) -> None:
        self._crew = LocalCrew(count or all_cores()) if ray_address is None else _ray_crew(ray_address, count)
        self._alone = ray_address is None and self.count == 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._crew.dismiss()

    @property
    def count(self) -> int:
        return self._crew.size

    def map(self, function: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
        """Each job's result, in order. Finish or close one map before starting the next.

        `function` must be module-level, and its result must depend on the job alone: the job of a lost
        worker is run again.
        """
        if self._alone:
            yield from map(function, jobs)
            return
        crew = self._crew
        waiting = deque(range(len(jobs)))
        tries: Counter[int] = Counter()
        ended: dict[int, Outcome] = {}
        running = due = 0
        try:
            while due < len(jobs):
                if waiting and running < crew.size:
                    number = waiting.popleft()
                    crew.start(number, function, jobs[number])
                    tries[number] += 1
                    running += 1
                elif due in ended:
                    result, error = ended.pop(due)
                    if error is not None:
                        raise error
                    yield result
                    due += 1
                else:
                    number, outcome = crew.wait()
                    running -= 1
                    if outcome is None and tries[number] < MOST_TRIES:
                        waiting.appendleft(number)
                    else:
                        ended[number] = outcome or Outcome(error=_lost(jobs[number]))
        finally:
            if running:
                crew.cancel()


def _ray_crew(address: str, count: int | None) -> Crew:
    if find_spec("ray") is None:
        raise BadChoice('--ray needs Ray: in the project\'s folder, run pip install ".[cluster]"')
    from fof_training.ray_crew import RayCrew

    return RayCrew(address, count)


def _lost(job: object) -> WorkerLost:
    return WorkerLost(f"{MOST_TRIES} workers in a row crashed or were killed while running {job!r:.200}")
