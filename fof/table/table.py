"""A person's game against an agent. Shells see it only through the player's view."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Final, NamedTuple, TypeAlias, TypeVar

import msgspec

from fof.core.action import Action
from fof.core.agent import Agent, agent_seed
from fof.core.catalog import adjutant_of, load_scenario
from fof.core.corrections import carried_over, corrected_scenario
from fof.core.errors import BadChoice, BadFile, IllegalAction, LuckNeeded
from fof.core.game import Game, start_game
from fof.core.log import Event
from fof.core.result import Result, require_side
from fof.core.saves import encode_save, go_back, read_save, resume
from fof.core.scenario import Scenario
from fof.core.shelf import SHELF
from fof.core.sources import convert
from fof.core.view import View
from fof.table.armistice import expected_score, resignation
from fof.table.delegation import Delegations, Deputy
from fof.table.folder import HeldSave, add_save, new_save
from fof.table.hints import rating
from fof.table.orders import Completion, advised_order, next_words, read_order
from fof_agents.briefing import Memory
from fof_agents.commander import Commander
from fof_agents.names import build_agent, is_weights_file, runs_users_code

T = TypeVar("T")
# Asks the player for a real die or card, given the player's log so far, its purpose, and what may come up.
# None leaves this one to the computer.
DiceCup: TypeAlias = Callable[[Scenario, Sequence[Event], str, tuple[int, ...]], int | None]
LONGEST_THOUGHT: Final = 3600.0
Seconds: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=LONGEST_THOUGHT)]


class Seats(msgspec.Struct):
    """Who sits where, and how they play. It is kept in the save."""

    side: str | None = None
    opponent: str = "normal"
    think: Seconds = LONGEST_THOUGHT  # the most that the opponent may search in one turn
    seed: int = 0
    real_dice: bool = False
    revision: int = 0  # rises with every change to the game
    delegations: Delegations = msgspec.field(default_factory=Delegations)
    memories: dict[str, Memory] = {}  # the commanders', by side

    def change(
        self, side: str | None, opponent: str | None, real_dice: bool | None, think: float | None
    ) -> None:
        """None leaves a thing as it is."""
        if opponent is not None and is_weights_file(opponent):
            opponent = str(Path(opponent).resolve())  # the game may be resumed from elsewhere
        if side is not None and side != self.side:
            self.side, self.delegations = side, Delegations()
        self.opponent = opponent or self.opponent
        self.think = self.think if think is None else think
        self.real_dice = self.real_dice if real_dice is None else real_dice


class Checkpoint(NamedTuple):
    number: int  # from 1
    label: str


def _computer_rolls(*_: object) -> None:
    return None


class Table:
    """Made by `new` or `open`. Nothing else can play its save until `close`."""

    _game: Game
    _held: HeldSave

    def __init__(self, scenario: Scenario, seats: Seats, cup: DiceCup) -> None:
        self.side = seats.side = seats.side or scenario.sides[0]
        require_side(self.side, scenario.sides)
        self.seats = seats
        self._cup = cup
        self._take_up(scenario)
        self._corrected: Scenario | None = None  # data that wait for the phase to end
        self.save_error = ""  # why the latest moves are not saved yet, such as a full disk
        self._undoable: list[Game] = []
        self._saved_seats = b""

    def _take_up(self, scenario: Scenario) -> None:
        self._scenario = scenario
        others = [side for side in scenario.sides if side != self.side]
        self._opponents = {side: self._agent(self.seats.opponent, side) for side in others}
        self._adviser = self._agent("net" if scenario.game in SHELF else "passive", self.side)
        self.deputy = Deputy(self._adviser, self.seats.delegations)

    @classmethod
    def new(
        cls,
        scenario: str,
        side: str | None,
        opponent: str | None,
        seed: int,
        options: Mapping[str, object],
        real_dice: bool | None = None,
        cup: DiceCup = _computer_rolls,
        think: float | None = None,
    ) -> "Table":
        data, seats = load_scenario(scenario, options), Seats(seed=seed)
        seats.change(side, opponent, real_dice, think)
        table = cls(data, seats, cup)
        table._game = table._with_luck(lambda luck: start_game(data, seed, True, luck if real_dice else None))
        table._held = new_save(data.id, table._encode(table._game))
        return table

    @classmethod
    def open(
        cls,
        path: Path,
        side: str | None = None,
        opponent: str | None = None,
        real_dice: bool | None = None,
        cup: DiceCup = _computer_rolls,
        think: float | None = None,
    ) -> "Table":
        read_save(path)  # so that no lock is left beside what is no save
        held = HeldSave(path)
        try:
            table = cls._seat(path, side, opponent, real_dice, cup, think)
        except BaseException:
            held.release()
            raise
        table._held = held
        return table

    @classmethod
    def _seat(
        cls,
        path: Path,
        side: str | None,
        opponent: str | None,
        real_dice: bool | None,
        cup: DiceCup,
        think: float | None,
    ) -> "Table":
        file = read_save(path)
        seats = convert(file.table, Seats, str(path))
        if opponent is None and (runs_users_code(seats.opponent) or is_weights_file(seats.opponent)):
            # A save never causes an import, nor reads a file of its own choosing.
            raise BadChoice(
                f"{path} was played against {seats.opponent!r}: to use that, name it with --opponent"
            )
        seats.change(side, opponent, real_dice, think)
        game = resume(file, str(path))
        game.state.luck.waits = seats.real_dice
        table = cls(game.data, seats, cup)
        table._game = game
        return table

    def close(self) -> None:
        self._held.release()

    def reopen(self) -> bool:
        """After `close`. False, and still closed, if the save has changed meanwhile."""
        unchanged = self._held.take()
        if not unchanged:
            self._held.give_up()
        return unchanged

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def path(self) -> Path:
        return self._held.path

    @property
    def revision(self) -> int:
        """Tells an order meant for this position from one meant for an earlier."""
        return self.seats.revision

    def view(self) -> View:
        return self._game.view(self.side)

    def order(self, line: str) -> None:
        """Carry out a typed order whole, or raise IllegalAction and change nothing."""
        self.take(read_order(self.view(), line, self._game.forced))

    def complete(self, words: list[str]) -> list[Completion]:
        return next_words(self.view(), words, self._game.forced)

    def take(self, actions: Sequence[Action]) -> None:
        """Carry out an order that has been rehearsed. One `undo` takes it all back."""
        if self.deputy.proposal is not None:
            self.deputy.recall()
        self._undoable.append(self._game.copy())
        for action in actions:
            self._apply(action)
        self.save()

    def hand_over(self, names: list[str]) -> None:
        """Send the commander on an errand, which `play_on` carries out."""
        self.deputy.send_on_errand(self.view(), names)
        self._undoable.append(self._game.copy())
        self.seats.revision += 1

    def consent(self) -> None:
        """Let the commander do what it has proposed, and go on with its errand."""
        if self.deputy.proposal is None:
            raise IllegalAction("the commander has proposed nothing")
        self._undoable.append(self._game.copy())
        self._apply(self.deputy.proposal)
        self.deputy.proposal = None

    def play_on(self, watch: Callable[[View], None] | None = None) -> None:
        """Let the opponent and the player's deputy act, until the player must.

        `watch` gets the player's view after each action that shows in the player's log.
        """
        seen = self.view().log_length
        while (side := self._game.to_act) is not None:
            view = self._game.view(side)
            action = self.deputy.answer(view) if side == self.side else self._opponents[side].act(view)
            if action is None:
                break
            turns = len(self._game.checkpoints)
            self._apply(action)
            if len(self._game.checkpoints) > turns:
                self.save()
            if watch is not None and (now := self.view()).log_length > seen:
                seen = now.log_length
                watch(now)
        self.save()

    def hint(self) -> list[Action]:
        view, proposal = self.view(), self.deputy.proposal
        return advised_order(view, self._adviser, proposal or self._adviser.act(view))

    def rating(self) -> str:
        """Of the player's position, from the player's view. Empty in a game that has no network."""
        return rating(self._adviser, self.view()) if isinstance(self._adviser, Commander) else ""

    def undo(self) -> None:
        if not self._undoable:
            raise IllegalAction("nothing to undo: it stops at the last roll, draw, reveal or enemy move")
        self._game = self._undoable.pop()
        self.deputy.recall()
        self.seats.revision += 1
        self.save()

    def checkpoints(self) -> list[Checkpoint]:
        """One for the start of each turn so far."""
        return [Checkpoint(number, each.label) for number, each in enumerate(self._game.checkpoints, 1)]

    def checkpoint(self, number: str) -> Checkpoint:
        """By its number, as a player types it."""
        known = {str(each.number): each for each in self.checkpoints()}
        if number not in known:
            raise BadChoice(f"there is no checkpoint {number!r}: this game has {len(known)}")
        return known[number]

    def branch(self, checkpoint: Checkpoint) -> Path:
        """A new save that goes on from there. This game stays as it is."""
        return add_save(self._scenario.id, self._encode(go_back(self._game, checkpoint.number - 1)))

    def update_data(self, changes: Mapping[str, object]) -> bool:
        """Go on with the owner's charts and the scenario's files as they are now, and with these changes.

        False if they would alter what has happened in this phase: they then wait for it to end.
        """
        corrected = corrected_scenario(self._game, changes)
        self._corrected = None if self._carry_over(corrected, unseen=False) else corrected
        self.save()
        return self._corrected is None

    @property
    def update_waits(self) -> bool:
        return self._corrected is not None

    def _carry_over(self, scenario: Scenario, unseen: bool) -> bool:
        game = carried_over(self._game, scenario, unseen)
        if game is not None:
            game.state.luck.waits = self.seats.real_dice
            self._game = game
            self._take_up(scenario)
            self._undoable.clear()
            self.seats.revision += 1
        return game is not None

    def resign(self) -> None:
        self._agree(resignation(self.view()))

    def offer_armistice(self, extra_points: int) -> bool:
        """The opponent accepts terms that are no worse than it expects from fighting on."""
        terms = adjutant_of(self._scenario).armistice(self.view(), extra_points)
        if terms is None:
            raise IllegalAction("this game has no armistice")
        for side in self._opponents:
            if terms.score(side) < expected_score(self._game.view(side), agent_seed(self.seats.seed, side)):
                return False
        self._agree(terms)
        return True

    def save(self) -> None:
        """If it fails, the last save stays whole, `save_error` says why, and the next call tries again."""
        for side, agent in {**self._opponents, self.side: self._adviser}.items():
            if isinstance(agent, Commander):
                self.seats.memories[side] = agent.briefer.memory
        seats = msgspec.json.encode(self.seats)
        if seats == self._saved_seats:  # the revision is among them
            return
        try:
            self._held.write(self._encode(self._game))
        except OSError as error:
            self.save_error = f"{self.path}: {error.strerror}"
        else:
            self.save_error, self._saved_seats = "", seats

    def _encode(self, game: Game) -> bytes:
        return encode_save(game, msgspec.to_builtins(self.seats))

    def _agree(self, result: Result) -> None:
        self._game.end_by_agreement(result)
        self.seats.revision += 1
        self.save()

    def _apply(self, action: Action) -> None:
        game = self._game
        side, disclosures = game.to_act, game.disclosures
        self._with_luck(partial(game.apply, action))
        self.seats.revision += 1
        if side != self.side or game.disclosures != disclosures:
            self._undoable.clear()
        if self._corrected is not None and not game.since:
            with suppress(BadFile):  # the position may suit them later
                if self._carry_over(self._corrected, unseen=not self.seats.real_dice):
                    self._corrected = None
        if self.seats.real_dice and game.disclosures != disclosures:
            self.save()  # the computer's luck would repeat itself, but real dice would not

    def _with_luck(self, attempt: Callable[[list[int]], T]) -> T:
        """Try again with one more real die or card each time, until the game needs no more."""
        luck: list[int] = []
        while True:
            try:
                return attempt(luck)
            except LuckNeeded as need:
                events = need.log.seen_by(self.side).events()
                outcome = self._cup(self._scenario, events, need.purpose, need.outcomes)
                luck.append(secrets.choice(need.outcomes) if outcome is None else outcome)

    def _agent(self, name: str, side: str) -> Agent:
        seats = self.seats
        agent = build_agent(name, self._scenario, agent_seed(seats.seed, side), seats.think)
        if isinstance(agent, Commander) and side in seats.memories:
            agent.briefer.recall(seats.memories[side])
        return agent
