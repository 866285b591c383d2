"""The log: structured events, which a game's presenter words only when they are shown."""

import json
from typing import Any

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True)
class Event:
    """Something that happened. Never changed once made."""

    __slots__ = ("data", "kind", "only_for", "phase", "turn")

    def __init__(self, turn: int, phase: str, kind: str, data: dict[str, Any], only_for: str = "") -> None:
        self.turn = turn
        self.phase = phase
        self.kind = kind
        self.data = data  # plain JSON data: lists, not tuples; names, not enums
        self.only_for = only_for  # the one side that may know of it; empty if all may

    def to_dict(self) -> dict[str, Any]:
        return {"turn": self.turn, "phase": self.phase, "kind": self.kind, "data": self.data}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Event({self.turn}, {self.phase!r}, {self.kind!r}, {self.data!r})"


@mypyc_attr(serializable=True)
class Chunk:
    """The events of a finished phase. Copies of a game share it, and saves encode it once."""

    def __init__(self, events: tuple[Event, ...]) -> None:
        self.events = events
        self.public = not any(event.only_for for event in events)
        self._json = ""
        self._seen: dict[str, Chunk] = {}

    def seen_by(self, side: str) -> "Chunk":
        if self.public:
            return self
        if side not in self._seen:
            self._seen[side] = Chunk(tuple(event for event in self.events if event.only_for in ("", side)))
        return self._seen[side]

    def to_json(self) -> str:
        if not self._json:
            rows = [
                [event.turn, event.phase, event.kind, event.data, event.only_for] for event in self.events
            ]
            self._json = json.dumps(rows, separators=(",", ":"))
        return self._json


@mypyc_attr(serializable=True)
class Log:
    def __init__(self, enabled: bool, chunks: tuple[Chunk, ...] = ()) -> None:
        self.enabled = enabled
        self.chunks = chunks
        self.recent: list[Event] = []  # of the phase in progress
        self._seen: dict[str, tuple[Chunk, ...]] = {}  # so that a view costs no more late in a game

    def end_phase(self) -> None:
        if self.recent:
            self.chunks += (Chunk(tuple(self.recent)),)
            self.recent = []
            self._seen = {}

    def length(self) -> int:
        return sum([len(chunk.events) for chunk in self.chunks]) + len(self.recent)

    def last(self, count: int) -> tuple[Event, ...]:
        events, place = tuple(self.recent), len(self.chunks)
        while len(events) < count and place > 0:
            place -= 1
            events = self.chunks[place].events + events
        return events[-count:] if count > 0 else ()

    def events(self) -> tuple[Event, ...]:
        return tuple([event for chunk in self.chunks for event in chunk.events] + self.recent)

    def seen_by(self, side: str) -> "Log":
        if side not in self._seen:
            self._seen[side] = tuple([chunk.seen_by(side) for chunk in self.chunks])
        other = Log(self.enabled, self._seen[side])
        other.recent = [event for event in self.recent if event.only_for in ("", side)]
        return other

    def copy(self) -> "Log":
        other = Log(self.enabled, self.chunks)
        other.recent = self.recent.copy()
        other._seen = self._seen
        return other
