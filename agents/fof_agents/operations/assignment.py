"""Assigning units to tasks: the best pairing first, then the best of what is left, and so on."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heapify, heappop, heappush
from typing import TypeVar

T = TypeVar("T")


def best_first(
    subjects: Iterable[int],
    plan: Callable[[int], tuple[float, T]],
    least: float,
    rank: Callable[[int], int] = int,
) -> Iterator[tuple[int, float, T]]:
    """Each subject (a unit, or a hex to attack) with its gain and plan, while that is above `least`.

    The caller carries one out before it asks for the next. That seldom improves another, so a subject is
    planned afresh only when it is next in line. Of two with equal gains, the lower `rank` goes first.
    """
    queue = [(-plan(subject)[0], rank(subject), subject) for subject in subjects]
    heapify(queue)
    while queue and -queue[0][0] > least:
        subject = heappop(queue)[2]
        gain, fresh = plan(subject)
        if queue and gain < -queue[0][0]:
            heappush(queue, (-gain, rank(subject), subject))
        elif gain > least:
            yield subject, gain, fresh
