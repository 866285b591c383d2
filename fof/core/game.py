"""A game in progress: runs the stack of steps from one decision to the next."""

from collections.abc import Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from fof.core.action import Action, parse_action
from fof.core.errors import IllegalAction, LuckNeeded
from fof.core.history import Boundary, Checkpoint, Move, checkpoint_at
from fof.core.log import Log
from fof.core.luck import Luck
from fof.core.result import Result, require_side
from fof.core.scenario import Scenario
from fof.core.state import State
from fof.core.steps import Decision, Procedure
from fof.core.view import View


@mypyc_attr(serializable=True)
class Game:
    def __init__(self, data: Scenario, state: State, decisions: dict[str, int] | None = None) -> None:
        """Not for direct use: see `start_game` and `play_on`."""
        self.data = data
        self.state = state  # secrets and all: for the kernel and for tests, never for an agent
        self.decisions = {} if decisions is None else decisions
        self.forced: list[Action] = []  # taken silently since the last action
        # What a save holds: a phase boundary, and each action since with the luck supplied for it.
        self.boundary: Boundary | None = None
        self.since: list[tuple[Action, tuple[int, ...]]] = []
        # Kept only with the log: a checkpoint a turn, and the moves from the last of them to the boundary.
        self.checkpoints: tuple[Checkpoint, ...] = ()
        self.earlier: tuple[Move, ...] = ()
        self.agreed = False  # whether the players ended the game, and not the rules
        self._to_act: str | None = None
        self._legal: tuple[Action, ...] = ()

    @property
    def scenario(self) -> str:
        return self.data.id

    @property
    def sides(self) -> tuple[str, ...]:
        return self.data.sides

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def to_act(self) -> str | None:
        return self._to_act

    @property
    def disclosures(self) -> int:
        """Rises with every roll, draw and reveal."""
        return self.state.luck.used + self.state.reveals

    def legal_actions(self) -> tuple[Action, ...]:
        return self._legal

    def view(self, side: str) -> View:
        require_side(side, self.sides)
        return View(
            self.data,
            side,
            self.state.fork_for(side),
            self.state.log.seen_by(side),
            self._to_act,
            self._legal if side == self._to_act else (),
            self.decisions.get(side, 0),
        )

    def apply(self, action: object, luck: Sequence[int] = ()) -> None:
        """Take an `Action` or its text. `luck` fixes the dice and card numbers that follow, in order."""
        legal = self._find(action)
        if not luck and not self.state.luck.waits:
            self._take(legal, ())
            return
        # Luck may be missing or impossible, which shows only part of the way through.
        trial = self.copy()
        try:
            trial._take(legal, tuple(luck))
        except LuckNeeded as need:
            need.log = trial.state.log
            raise
        trial._copy_into(self)

    def end_by_agreement(self, result: Result) -> None:
        """A resignation or an armistice. These belong to the table, and are never among the legal actions."""
        self.state.result = result
        self.agreed = True
        self.advance()

    def copy(self) -> "Game":
        other = Game(self.data, self.state)
        self._copy_into(other)
        return other

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game {self.scenario}, turn {self.turn}, {self.state.phase}>"

    def _copy_into(self, other: "Game") -> None:
        other.state = self.state.fork()
        other.decisions = self.decisions.copy()
        other.forced = self.forced.copy()
        other.boundary = self.boundary
        other.since = self.since.copy()
        other.checkpoints = self.checkpoints
        other.earlier = self.earlier
        other.agreed = self.agreed
        other._to_act = self._to_act
        other._legal = self._legal

    def _find(self, action: object) -> Action:
        for legal in self._legal:
            if legal is action:
                return legal
        if not isinstance(action, (Action, str)):
            raise IllegalAction(f"{action!r} is neither an action nor the text of one")
        wanted = parse_action(str(action))
        target = wanted.target.lower()
        for legal in self._legal:
            if legal.kind == wanted.kind and legal.target.lower() == target:
                return legal
        raise IllegalAction(f"{str(wanted)!r}: {self.view(self._to_act or self.sides[0]).why_not(wanted)}")

    def _take(self, action: Action, luck: tuple[int, ...]) -> None:
        side, decision = self._to_act, self.state.stack.pop()
        assert side is not None
        assert isinstance(decision, Decision)
        self.decisions[side] = self.decisions.get(side, 0) + 1
        self.since.append((action, luck))
        self.forced = []
        if luck:
            self.state.luck.supply(*luck)
        decision.choose(self.state, action)
        self.advance()

    def advance(self) -> None:
        """Run steps until a side has a real choice, or the game ends."""
        state = self.state
        while state.result is None:
            if not state.stack:
                self._cross_boundary()
                continue
            step = state.stack.pop()
            if isinstance(step, Procedure):
                step.function(state, *step.arguments)
                continue
            assert isinstance(step, Decision)
            choices = step.choices(state)
            if len(choices) > 1 or (choices and step.always_ask()):
                state.stack.append(step)
                self._to_act, self._legal = step.actor(state), tuple(choices)
                if not self.since and state.log.enabled:
                    self._mark_turn()
                return
            if choices:
                self.forced.append(choices[0])
                step.choose(state, choices[0])
        state.stack.clear()
        self._to_act, self._legal = None, ()

    def _cross_boundary(self) -> None:
        self.state.log.end_phase()
        # Phases without a decision replay from the boundary before them, and so need no copy.
        if self.since or self.boundary is None:
            self.boundary = Boundary(self.state.fork(), self.decisions.copy())
            if self.state.log.enabled:
                self.earlier += tuple([(str(action), luck) for action, luck in self.since])
            self.since = []
        self.state.next_phase()

    def _mark_turn(self) -> None:
        """At the first decision after a boundary: a checkpoint, if it is a new turn's."""
        if self.boundary is not None and not (self.checkpoints and self.checkpoints[-1].marks(self.state)):
            self.checkpoints += (checkpoint_at(self.boundary, self.earlier, self.state),)
            self.earlier = ()


def play_on(data: Scenario, state: State, decisions: dict[str, int] | None = None) -> Game:
    """A game that takes over `state`, at its first real choice."""
    game = Game(data, state, decisions)
    game.advance()
    return game


def start_game(data: Scenario, seed: int, log: bool = True, real_luck: Sequence[int] | None = None) -> Game:
    """With `real_luck`, the game waits for real dice and cards, and those are the set-up's."""
    state = data.new_state()
    state.luck = Luck(seed)
    state.log = Log(log)
    if real_luck is not None:
        state.luck.waits = True
        state.luck.supply(*real_luck)
    try:
        return play_on(data, state)
    except LuckNeeded as need:
        need.log = state.log
        raise
