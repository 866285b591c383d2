"""`fof replay`: stepping through a saved game, or writing out its log."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from pathlib import Path

from fof.cli.keyboard import Keyboard
from fof.cli.narrator import Narrator
from fof.cli.screen import Screen, printable
from fof.core.catalog import presenter_of
from fof.core.errors import BadChoice
from fof.core.files import write_atomically
from fof.core.ruleset import plain
from fof.table.folder import require_save
from fof.table.orders import Completion
from fof.table.replay import Replay

COMMANDS = {
    "next": "Go on by a phase, or by a move or a turn. Enter repeats the last step.",
    "back": "Go back by a phase, or by a move or a turn.",
    "start": "Go to the start.",
    "end": "Go to the end.",
    "units": "List the units as they were.",
    "look": "Tell what was known of a unit or a place.",
    "quit": "Leave.",
}
STRIDES = ("move", "phase", "turn")


def replay_save(name: str, text_path: Path | None) -> None:
    """Into a pipe or a file it writes the whole log."""
    path = require_save(name)
    if text_path is not None and text_path.exists():
        raise BadChoice(f"{text_path} exists already")
    replay, screen = Replay(path), Screen()
    keyboard = Keyboard(screen)
    if text_path is not None:
        write_atomically(text_path, log_as_text(replay).encode())
    elif keyboard.at_terminal:
        Viewer(replay, screen, keyboard).run()
    else:
        print(log_as_text(replay), end="")


def log_as_text(replay: Replay) -> str:
    view = replay.last
    presenter = presenter_of(view.data)
    lines, heading = [f"{view.data.title}, as {view.side} saw it"], ""
    for event in replay.events:
        if told := plain(presenter.describe(event)):
            if heading != (heading := f"Turn {event.turn}, {event.phase}"):
                lines += ["", heading]
            lines.append(f"  {told}")
    if view.result is not None:
        lines += ["", *map(plain, presenter.debriefing(view)), view.result.reason]
    return "".join(f"{printable(line)}\n" for line in lines)


class Viewer:
    def __init__(self, replay: Replay, screen: Screen, keyboard: Keyboard) -> None:
        self._replay, self._screen, self._keyboard = replay, screen, keyboard
        self._narrator = Narrator(screen)
        self._presenter = presenter_of(replay.last.data)
        self._frame = 0
        self._stops = self._find_stops()

    def run(self) -> None:
        self._screen.columns(COMMANDS.items())
        self._show(0)
        step = "next phase"
        while (line := self._keyboard.read(self._label(), _complete)) not in (None, "quit"):
            word, _, rest = (line or step).partition(" ")
            if word in ("next", "back") and (rest or "phase") in STRIDES:
                step = line or step
                self._step(self._stops[rest or "phase"], forwards=word == "next")
            else:
                self._obey(word, rest)

    def _find_stops(self) -> dict[str, list[int]]:
        """The frames at which each stride may end. Steps in which nothing is told are passed over."""
        events = self._replay.events
        told = [place for place, event in enumerate(events) if plain(self._presenter.describe(event))]
        stops: dict[str, list[int]] = {stride: [0] for stride in STRIDES}
        for place, following in pairwise(told):
            event, after = events[place], events[following]
            stops["move"].append(place + 1)
            if (event.turn, event.phase) != (after.turn, after.phase):
                stops["phase"].append(place + 1)
            if event.turn != after.turn:
                stops["turn"].append(place + 1)
        return {stride: [*frames, len(events)] for stride, frames in stops.items()}

    def _step(self, stops: list[int], forwards: bool) -> None:
        place = bisect_right(stops, self._frame) if forwards else bisect_left(stops, self._frame) - 1
        if not 0 <= place < len(stops):
            self._screen.say(f"This is the {'end' if forwards else 'start'}.", "yellow")
            return
        since = self._frame if forwards else stops[max(0, place - 1)]
        self._frame = stops[place]
        self._show(since)

    def _obey(self, word: str, name: str) -> None:
        view = self._replay.view(self._frame)
        if word in ("start", "end"):
            self._frame = 0 if word == "start" else len(self._replay) - 1
            self._show(self._frame)
        elif word == "units":
            self._screen.say_all(self._presenter.forces(view))
        elif word == "look" and name:
            self._screen.say_all(self._presenter.inspect(view, name) or [f"Nothing is called {name!r}."])
        else:
            self._screen.columns(COMMANDS.items())

    def _show(self, since: int) -> None:
        """The board now, and what led to it from that frame."""
        view = self._replay.view(self._frame)
        self._narrator.draw(view)
        self._narrator.retell(view, self._replay.events[since : self._frame])
        if self._frame == len(self._replay) - 1 and view.result is not None:
            self._screen.say(view.result.reason, "bold")

    def _label(self) -> str:
        return f"{self._frame} of {len(self._replay) - 1}"


def _complete(words: list[str]) -> list[Completion]:
    if words in (["next"], ["back"]):
        return [Completion(stride, "") for stride in STRIDES]
    return [] if words else [Completion(*command) for command in COMMANDS.items()]
