"""Mistakes in a scenario's files: where each lies, and the list of them all."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from fof.core.data.limits import MOST_MISTAKES
from fof.core.data.spelling import fold, harmless
from fof.core.errors import BadChoice, BadFile

KeyPath: TypeAlias = tuple[str | int, ...]  # from the top of a file down to one value

SET_FLAG = "--set"


class Place(NamedTuple):
    file: str  # or SET_FLAG, for a value that was changed without a file
    line: int = 0
    key: str = ""


class Flaw(Enum):
    WRONG = auto()
    UNKNOWN_KEY = auto()
    MISSING_KEY = auto()
    MISSING_FILE = auto()


@dataclass(frozen=True)
class Mistake:
    place: Place
    problem: str
    flaw: Flaw = Flaw.WRONG
    path: KeyPath = ()  # of the key that is unknown or missing

    def __str__(self) -> str:
        file, line, key = self.place
        where = f"{file} {key}" if file == SET_FLAG else ", ".join(filter(None, [file, _line(line), key]))
        return harmless(f"{where}: {self.problem}")

    def to_dict(self) -> dict[str, object]:
        file, line, key = self.place
        return {"file": file, "line": line or None, "key": key or None, "problem": self.problem}


def _line(number: int) -> str:
    return f"line {number}" if number else ""


class Mistakes(BadFile):
    """Everything that is wrong with a scenario's files, a line each."""

    def __init__(self, mistakes: Iterable[Mistake], scenario: str = "") -> None:
        self.mistakes = tuple(mistakes)
        self.scenario = scenario
        super().__init__(self.mistakes, scenario)

    @classmethod
    def at(cls, place: Place, problem: str) -> "Mistakes":
        return cls([Mistake(place, problem)])

    def __str__(self) -> str:
        count, scenario = len(self.mistakes), harmless(self.scenario)
        if count == 1:
            return f"{scenario}: {self.mistakes[0]}" if scenario else str(self.mistakes[0])
        heading = f"{'the first ' if count >= MOST_MISTAKES else ''}{count} mistakes"
        lines = [f"{scenario}: {heading}" if scenario else heading, *(f"  {each}" for each in self.mistakes)]
        return "\n".join(lines)


class BadSettings(Mistakes, BadChoice):
    """Mistakes that all lie in the options given, and none in the files."""


class Findings:
    """Collects mistakes while reading goes on, and keeps back those that only follow from another."""

    def __init__(self) -> None:
        self._mistakes: dict[Mistake, None] = {}
        self._doubtful: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._mistakes)

    def add(self, *mistakes: Mistake) -> None:
        for mistake in mistakes:
            if len(self._mistakes) < MOST_MISTAKES:
                self._mistakes[mistake] = None

    def note(self, mistake: Mistake) -> None:
        """Like `add`, but stops the reading once the list is full."""
        self.add(mistake)
        if len(self._mistakes) >= MOST_MISTAKES:
            raise self.error()

    def doubt(self, words: Iterable[str]) -> None:
        """These stood in something that could not be read, so it is no news if they are unknown."""
        self._doubtful.update(fold(word).lstrip("0") for word in words)

    def doubts(self, word: str) -> bool:
        return fold(word).lstrip("0") in self._doubtful

    def error(self, scenario: str = "") -> Mistakes:
        files = list(dict.fromkeys(mistake.place.file for mistake in self._mistakes))
        in_order = sorted(self._mistakes, key=lambda each: (files.index(each.place.file), each.place.line))
        return (BadSettings if files == [SET_FLAG] else Mistakes)(in_order, scenario)
