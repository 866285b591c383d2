"""Looking back over a game: its frames, the score over time, and each side's luck."""

from collections.abc import Iterable
from math import sqrt
from pathlib import Path
from threading import Lock

from fof.core.catalog import scenery_of
from fof.core.errors import BadChoice
from fof.core.scene import Json, Roll
from fof.core.view import View
from fof.table.replay import Replay
from fof.web.reports import Known, frame

MOST_POINTS = 120  # on the chart of the score


class Review:
    def __init__(self, path: Path) -> None:
        self._replay = Replay(path)
        self._lock = Lock()  # a replay keeps its place

    def summary(self) -> Json:
        replay, scenery = self._replay, scenery_of(self._replay.last.data)
        return {
            "frames": len(replay),
            "marks": [mark._asdict() for mark in replay.marks],
            "luck": tally(roll for event in replay.events for roll in scenery.rolls(event)),
        }

    def scores(self) -> Json:
        """At the start of evenly spread phases, and at the end."""
        frames = [mark.frame for mark in self._replay.marks]
        chosen = sorted({0, *frames[:: len(frames) // MOST_POINTS + 1], len(self._replay) - 1})
        views = ((number, self._view(number)) for number in chosen)
        return [{"frame": number, "score": scenery_of(view.data).score(view)} for number, view in views]

    def frame(self, number: int, known: Known) -> Json:
        """The board after so many events."""
        if not 0 <= number < len(self._replay):
            raise BadChoice(f"the replay has no frame {number}")
        return frame(self._view(number), self._replay.events[:number], max(0, number - 1), known)

    def _view(self, number: int) -> View:
        with self._lock:
            return self._replay.view(number)


def tally(rolls: Iterable[Roll]) -> Json:
    """For each side and kind of roll: its mean, a fair one's, and how many standard errors lie between."""
    groups: dict[tuple[str, str], list[Roll]] = {}
    for roll in rolls:
        groups.setdefault((roll.side, roll.what), []).append(roll)
    rows = []
    for (side, what), group in sorted(groups.items()):
        values = [roll.value for roll in group]
        expected, spread = sum(roll.mean for roll in group), sqrt(sum(roll.variance for roll in group))
        rows.append(
            {
                "side": side,
                "what": what,
                "count": len(group),
                "mean": sum(values) / len(group),
                "expected": expected / len(group),
                "errors": (sum(values) - expected) / spread if spread else 0.0,
                "faces": [(value, values.count(value)) for value in sorted(set(values))],
            }
        )
    return rows
