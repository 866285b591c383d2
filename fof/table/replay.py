"""A saved game, to be looked at again in either direction as its player saw it."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from fof.core.errors import FofError
from fof.core.saves import go_back, moves_after, read_save, resume
from fof.core.view import View


class Mark(NamedTuple):
    """Where a phase begins."""

    frame: int
    turn: int
    phase: str


class Replay:
    """Frame N shows the board once the first N events of the player's log have happened.

    The log is told as it was saved. The boards are played out again from each turn's checkpoint, and where
    a corrected rule would now play a turn differently, the board stands still until the next turn.
    """

    def __init__(self, path: Path) -> None:
        file = read_save(path)
        self._game = resume(file, str(path))
        side = file.table.get("side")
        self.side = side if isinstance(side, str) and side in self._game.sides else self._game.sides[0]
        self.last = self._game.view(self.side)
        self.events = self.last.log
        self.marks = [
            Mark(frame, event.turn, event.phase)
            for frame, (event, before) in enumerate(zip(self.events, (None, *self.events), strict=False))
            if before is None or (before.turn, before.phase) != (event.turn, event.phase)
        ]
        chunks = self._game.state.log.seen_by(self.side).chunks
        frames = [0, *accumulate(len(chunk.events) for chunk in chunks)]
        self._turn_starts = [frames[min(each.chunks, len(chunks))] for each in self._game.checkpoints]
        self._played: tuple[int, list[View]] = (-1, [])

    def __len__(self) -> int:
        return len(self.events) + 1

    def view(self, frame: int) -> View:
        if frame >= len(self.events) or not self._turn_starts:
            return self.last
        views = self._views(max(0, bisect_right(self._turn_starts, frame) - 1))
        return views[min(bisect_left(views, frame, key=lambda view: view.log_length), len(views) - 1)]

    def _views(self, turn: int) -> list[View]:
        """The first at each length of the log."""
        if self._played[0] != turn:
            self._played = turn, self._play(turn)
        return self._played[1]

    def _play(self, turn: int) -> list[View]:
        game = go_back(self._game, turn)
        views = [game.view(self.side)]
        for text, luck in moves_after(self._game, turn):
            try:
                game.apply(text, luck)
            except FofError:
                break
            view, told = game.view(self.side), views[-1].log_length
            if view.log_length == told:
                continue
            if view.log_since(told) != self.events[told : view.log_length]:
                break
            views.append(view)
        return views
