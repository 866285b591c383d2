"""One game of the arena. An agent that crashes or breaks the rules forfeits it."""

import sys
import traceback
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass

from fof.core.agent import Agent, agent_seed
from fof.core.errors import BadChoice, BadFile, IllegalAction
from fof.core.game import Game, start_game
from fof.core.result import Outcome, Result
from fof.core.saves import encode_save
from fof.core.scenario import Scenario
from fof_agents.names import build_agent, runs_users_code


@dataclass(frozen=True)
class Fixture:
    """A game to be played."""

    scenario: Scenario  # which carries its data, so that another machine plays by the same
    seed: int
    agents: tuple[str, ...]  # in the order of the sides

    def __repr__(self) -> str:
        return f"{self.scenario.id} on seed {self.seed}, played by {' and '.join(self.agents)}"


@dataclass(frozen=True)
class Fault:
    agent: str
    side: str
    cause: str
    save: bytes  # of the position in which the agent was to act


@dataclass(frozen=True)
class Record:
    """A game that was played."""

    seed: int
    agents: tuple[str, ...]
    winner: str | None
    score: float  # the first side's
    reason: str
    fault: Fault | None = None


def play_fixture(fixture: Fixture) -> Record:
    log = any(runs_users_code(name) for name in fixture.agents)  # ours never read it
    game = start_game(fixture.scenario, fixture.seed, log)
    try:
        with redirect_stdout(sys.stderr):  # what an agent prints is no part of the report
            fault = _play(game, dict(zip(game.sides, fixture.agents, strict=True)), fixture.seed)
    except Exception as error:  # the engine's or the machine's, which is no agent's loss
        error.add_note(f"in {fixture}")
        raise
    result = game.result if fault is None else _forfeit(game, fault)
    assert result is not None
    score = result.score(game.sides[0])
    return Record(fixture.seed, fixture.agents, result.winner, score, result.reason, fault)


def _play(game: Game, names: Mapping[str, str], seed: int) -> Fault | None:
    agents: dict[str, Agent] = {}
    while (side := game.to_act) is not None:
        view = game.view(side)
        try:
            if side not in agents:
                agents[side] = build_agent(names[side], game.data, agent_seed(seed, side))
            action = agents[side].act(view)
        except (Exception, SystemExit) as error:
            if side not in agents and isinstance(error, BadChoice | BadFile):
                raise  # this worker lacks the agent's module or weights
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"raised {error!r} at {place.filename}:{place.lineno}"
            return Fault(names[side], side, cause, encode_save(game, {}))
        try:
            game.apply(action)
        except IllegalAction as error:
            return Fault(names[side], side, f"played {error}", encode_save(game, {}))
    return None


def _forfeit(game: Game, fault: Fault) -> Result:
    outcome = Outcome.LOSS if fault.side == game.sides[0] else Outcome.WIN
    return Result(game.sides, outcome, outcome.value, f"{fault.agent} {fault.cause}")
