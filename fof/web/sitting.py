"""One saved game, as the server holds it. The table is worked in a thread, so the page never waits."""

import logging
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fof.core.action import Action
from fof.core.errors import BadChoice, FofError
from fof.core.log import Event
from fof.core.mending import SaveMended
from fof.core.saves import SaveRewound
from fof.core.scenario import Scenario
from fof.core.view import View
from fof.table.delegation import Standing
from fof.table.table import Table
from fof.web.settings import Settings

MOST_FRAMES = 1000  # kept for playback; the replay has the rest
QUICK = 0.25  # seconds that an answer waits for the work, before it reports progress instead
POLL = 1.0


class Stale(FofError):
    """A click that was meant for an earlier position."""


class Frame(NamedTuple):
    view: View
    told_before: int  # the length of the log at the frame before


class Die(NamedTuple):
    """A real die or card that the game waits for."""

    serial: int
    purpose: str
    outcomes: tuple[int, ...]
    events: tuple[Event, ...]


@dataclass(frozen=True, eq=False)
class Moment:
    """The table when it was last at rest."""

    view: View
    revision: int
    can_undo: bool
    proposal: list[Action]
    answered: frozenset[str]  # the topics that have a standing answer


class Sitting:
    """It holds the save's lock only while it works, so the terminal can take the game up at any time."""

    moment: Moment

    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        self.changed = threading.Condition()  # guards all that follows
        self.busy = False
        self.die: Die | None = None
        self.frames: deque[Frame] = deque(maxlen=MOST_FRAMES)
        self.frames_made = 0
        self._notice = ""
        self._refusal: FofError | None = None
        self._outcome: int | None = None
        self._dice_asked = 0
        self._computer_rolls = False  # for the rest of the work in hand
        self._recalling = False
        with self.changed:
            self._open(settings)

    @contextmanager
    def at_rest(self, revision: int | None = None) -> Iterator[Table]:
        """The table, with its save's latest position. Nothing else works on it meanwhile."""
        with self.changed:
            self._require_rest()
            try:
                if not self.table.reopen():
                    self._open(Settings())
                    if not self.table.reopen():
                        raise Stale("The game is being played in another window.")
                if revision not in (None, self.moment.revision):
                    raise Stale("The game had moved on, so that click was not used.")
                yield self.table
            finally:
                if not self.busy:
                    self.table.close()

    def start(self, revision: int | None, work: Callable[[Table], str | None]) -> int:
        """Do `work`, and play on until the player must act. Returns how many frames came before.

        A quick refusal is raised here. A late one becomes the notice.
        """
        with self.changed:
            with self.at_rest(revision):
                frames_before = self.frames_made
                self.busy, self._computer_rolls, self._recalling = True, False, False
                threading.Thread(target=self._work, args=(work,), daemon=True).start()
            self.changed.wait_for(self._waits_for_player, QUICK)
            if refusal := self._refusal:
                self._refusal = None
                raise refusal
            return frames_before

    def reseat(self, settings: Settings) -> None:
        with self.changed:
            self._require_rest()
            self._open(settings)

    def wait(self, frames_seen: int) -> None:
        """For a while, or until there is something new to show."""
        with self.changed:
            self.changed.wait_for(lambda: self._waits_for_player() or self.frames_made > frames_seen, POLL)

    def give_die(self, serial: int, outcome: int | None, the_rest_too: bool) -> None:
        """None leaves it to the computer."""
        with self.changed:
            if self.die is None or self.die.serial != serial:
                raise Stale("That roll has been entered already.")
            if outcome is not None and outcome not in self.die.outcomes:
                raise BadChoice(f"{outcome} cannot come up for {self.die.purpose}")
            self.die, self._outcome, self._computer_rolls = None, outcome, the_rest_too
            self.changed.notify_all()
            self.changed.wait_for(self._waits_for_player, QUICK)

    def recall(self) -> None:
        """End the commander's errand after its next move."""
        self._recalling = True

    def frame(self, number: int) -> Frame:
        with self.changed:
            index = number - (self.frames_made - len(self.frames))
            if not 0 <= index < len(self.frames):
                raise Stale("That move can no longer be played back.")
            return self.frames[index]

    def take_notice(self) -> str:
        with self.changed:
            notice = str(self._refusal or self._notice)
            self._notice, self._refusal = "", None
            return notice

    def _require_rest(self) -> None:
        if self.busy:
            raise Stale("Wait: the last order is still being carried out.")

    def _open(self, settings: Settings) -> None:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            self.table = settings.open(self.path, self._ask_for_die)
        try:
            self._notice = " ".join(
                str(each.message) for each in caught if each.category in (SaveRewound, SaveMended)
            )
            self.table.save()
            self.frames.clear()
            self._rest()
        finally:
            self.table.close()

    def _waits_for_player(self) -> bool:
        return not self.busy or self.die is not None

    def _work(self, work: Callable[[Table], str | None]) -> None:
        table = self.table
        try:
            self._notice = work(table) or self._notice
            self._watch(table.view())
            table.play_on(self._watch)
        except FofError as error:
            self._refusal = error
        except Exception as error:  # a fault of ours must not leave the page waiting for ever
            logging.getLogger(__name__).exception("fof has failed")
            self._refusal = FofError(f"fof has failed ({error!r}). The game is as it was last saved.")
            table.close()
            with self.changed:
                self._open(Settings())
        finally:
            with self.changed:
                self.table.close()
                self.busy = False
                self.changed.notify_all()
                self._rest()

    def _rest(self) -> None:
        table, view = self.table, self.table.view()
        standing = table.seats.delegations.standing
        self.moment = Moment(
            view,
            table.revision,
            table.can_undo,
            table.hint() if table.deputy.proposal else [],
            frozenset(topic for topic, answer in standing.items() if answer is not Standing.ASK),
        )
        self._watch(view)

    def _watch(self, view: View) -> None:
        if self._recalling:
            self.table.deputy.recall()
        with self.changed:
            told = self.frames[-1].view.log_length if self.frames else view.log_length
            if view.log_length < told:  # an undo
                self.frames.clear()
            if view.log_length > told or not self.frames:
                self.frames.append(Frame(view, min(told, view.log_length)))
                self.frames_made += 1
                self.changed.notify_all()
            else:  # the board has changed with nothing to tell
                self.frames[-1] = self.frames[-1]._replace(view=view)

    def _ask_for_die(
        self, scenario: Scenario, events: Sequence[Event], purpose: str, outcomes: tuple[int, ...]
    ) -> int | None:
        if len(set(outcomes)) == 1 or self._computer_rolls:
            return None
        with self.changed:
            self._dice_asked += 1
            self.die = Die(self._dice_asked, purpose, tuple(sorted(set(outcomes))), tuple(events))
            self.changed.notify_all()
            self.changed.wait_for(lambda: self.die is None)
            return self._outcome
