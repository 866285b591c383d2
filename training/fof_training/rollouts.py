"""Playing the games that a network learns from. It needs no torch, so workers start quickly."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Final

from fof.core.action import Action
from fof.core.agent import Agent, agent_seed, let_agents_play
from fof.core.catalog import load_scenario
from fof.core.game import start_game
from fof.core.luck import FIRST_EVALUATION_SEED, derive_seed
from fof.core.result import Result
from fof.core.scenario import Scenario
from fof.core.view import View
from fof_agents.briefing import Brief
from fof_agents.commander import Commander
from fof_agents.names import build_agent, runs_users_code
from fof_agents.network import Network, Weights
from fof_training.experience import Experience, label_of
from fof_training.settings import AnyStage, Imitation, Regression

SELF: Final = "self"
POOL: Final = "pool"


@dataclass(frozen=True)
class Exercise:
    """A game to be played."""

    stage: AnyStage
    scenario: str
    side: str
    opponent: str
    seed: int
    weights: Weights = field(repr=False)
    earlier: Weights = field(repr=False)  # drawn from the pool
    is_first_round: bool


@dataclass(frozen=True)
class Rollout:
    experience: Experience
    scenario: str
    opponent: str
    score: float


class Explorer(Commander):
    """Draws each choice by the network's scores, and notes it."""

    def __init__(self, network: Network, scenario: Scenario, seed: int, temperature: float = 1.0) -> None:
        super().__init__(network, scenario, seed, temperature)
        self.made: list[tuple[Brief, int]] = []

    def choose(self, view: View, brief: Brief) -> int:
        choice = super().choose(view, brief)
        self.made.append((brief, choice))
        return choice


class Pupil(Explorer):
    """Notes what the teacher would do, where that is on the shortlist, and plays as either of them would."""

    def __init__(self, network: Network, scenario: Scenario, seed: int, teacher: Agent, share: float) -> None:
        super().__init__(network, scenario, seed)
        self._teacher, self._own_share = teacher, share
        self._taught = Action("")

    def act(self, view: View) -> Action:
        self._taught = self._teacher.act(view)
        return super().act(view)

    def choose(self, view: View, brief: Brief) -> int:
        own = int(self.network.scores(brief).argmax())
        if not brief.actions:
            taught = self._teacher.briefer.memory.posture if isinstance(self._teacher, Commander) else 0
        elif self._taught in brief.actions:
            taught = brief.actions.index(self._taught)
        else:
            return own
        self.made.append((brief, taught))
        return own if brief.actions and self.chance(view, brief) < self._own_share else taught


def set_exercises(
    stage: AnyStage, seed: int, round_number: int, weights: Weights, pool: Sequence[Weights]
) -> list[Exercise]:
    """One round's games. Each scenario is played from each side against each opponent, in turn."""
    meetings = [
        (name, side, opponent)
        for opponent in stage.opponents
        for name in stage.scenarios
        for side in load_scenario(name).sides
    ]
    exercises = []
    for number in range(round_number * stage.games, (round_number + 1) * stage.games):
        game_seed = derive_seed("training", seed, round_number, number) % FIRST_EVALUATION_SEED
        earlier = Random(game_seed).choice(pool or [weights])
        meeting = meetings[number % len(meetings)]
        exercises.append(Exercise(stage, *meeting, game_seed, weights, earlier, round_number == 0))
    return exercises


def roll_out(exercise: Exercise) -> Rollout:
    stage, scenario = exercise.stage, load_scenario(exercise.scenario)
    others = [exercise.opponent, stage.teacher] if isinstance(stage, Imitation) else [exercise.opponent]
    game = start_game(scenario, exercise.seed, log=any(runs_users_code(name) for name in others))
    agents = {side: _seat(exercise, scenario, side) for side in scenario.sides}
    let_agents_play(game, agents)
    assert game.result is not None
    label = label_of(scenario)
    sides = [
        Experience.of(agent.made, agent.briefer.sizes, reward(game.result, side, exercise), label)
        for side, agent in agents.items()
        if isinstance(agent, Explorer)
    ]
    return Rollout(Experience.join(sides), scenario.id, exercise.opponent, game.result.score(exercise.side))


def reward(result: Result, side: str, exercise: Exercise) -> float:
    """The margin still tells good play from bad in a game that is as good as decided."""
    share, full = exercise.stage.margin_share, exercise.stage.full_margins.get(exercise.scenario, 1)
    margin = result.margin if side == result.sides[0] else -result.margin
    return (1 - share) * result.score(side) + share * max(-1, min(1, margin / full))


def _seat(exercise: Exercise, scenario: Scenario, side: str) -> Agent:
    stage, seed = exercise.stage, agent_seed(exercise.seed, side)
    if side != exercise.side and exercise.opponent == POOL:
        return Commander(Network(exercise.earlier), scenario, seed)
    if side != exercise.side and exercise.opponent != SELF:
        return build_agent(exercise.opponent, scenario, seed)
    network = Network(exercise.weights)
    if not isinstance(stage, Imitation):
        return Explorer(network, scenario, seed, stage.temperature if isinstance(stage, Regression) else 1.0)
    teacher = build_agent(stage.teacher, scenario, seed)
    return Pupil(network, scenario, seed, teacher, 0.0 if exercise.is_first_round else stage.student_share)
