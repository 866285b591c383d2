"""Many campaigns played by one agent, unattended."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import msgspec

from fof.core.agent import let_agents_play
from fof.core.catalog import load_scenario
from fof.core.game import Game, start_game
from fof.core.luck import derive_seed
from fof.core.scenario import Scenario
from fof_agents.names import build_agent, runs_users_code, seat_agents
from fof_training.arena import provenance
from fof_training.shares import Mean, Share
from fof_training.workers import Workers


class Attempt(msgspec.Struct):
    mission: str
    attempt: int
    won: bool
    mission_won: bool
    casualties: int
    points: int


class Run(msgspec.Struct):
    run: int  # from 1
    seed: int
    completed: bool
    reason: str
    attempts: list[Attempt]


@dataclass(frozen=True)
class MissionFigures:
    """All but the first are over the runs that reached the mission."""

    mission: str
    reached: Share
    won: Share
    attempts: Mean
    casualties: Mean
    experience: Mean

    def to_dict(self) -> dict[str, Any]:
        return {key: value if key == "mission" else value.to_dict() for key, value in vars(self).items()}


@dataclass(frozen=True)
class Batch:
    scenario: str
    options: Mapping[str, object]
    agent: str
    runs: int
    first_seed: int

    @cached_property
    def data(self) -> Scenario:
        """Once loaded it travels with the batch, so that another machine plays by the same."""
        return load_scenario(self.scenario, self.options)

    def provenance(self) -> dict[str, Any]:
        build_agent(self.agent, self.data, 0)  # refuses a wrong name before any game is played
        seeds = range(self.first_seed, self.first_seed + self.runs)
        return {**provenance(self.data, [self.agent], seeds), "agent": self.agent}

    def play_game(self, number: int, log: bool) -> Game:
        seed = self.first_seed + number - 1
        game = start_game(self.data, seed, log)
        let_agents_play(game, seat_agents(dict.fromkeys(game.sides, self.agent), self.data, seed))
        return game


class Journal:
    """The finished runs of a batch, a line each, so that one that was stopped can go on."""

    def __init__(self, batch: Batch, folder: Path) -> None:
        self.batch = batch
        self._path = folder / f"{derive_seed(json.dumps(batch.provenance(), sort_keys=True)):014x}.jsonl"
        self.runs = self._read()

    def play_the_rest(self, workers: Workers) -> Iterator[Run]:
        numbers = [number for number in range(1, self.batch.runs + 1) if number not in self.runs]
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("ab", buffering=0) as file:
            for run in workers.map(partial(play_run, self.batch), numbers):
                file.write(b"\n" + msgspec.json.encode(run))  # a line of its own, even after a torn one
                self.runs[run.run] = run
                yield run

    def finished(self) -> list[Run]:
        return [self.runs[number] for number in sorted(self.runs)]

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _read(self) -> dict[int, Run]:
        runs = {}
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            try:
                run = msgspec.json.decode(line, type=Run)
            except msgspec.MsgspecError:
                continue  # cut short by a kill; that run is played again
            runs[run.run] = run
        return runs


def play_run(batch: Batch, number: int) -> Run:
    try:
        result = batch.play_game(number, log=runs_users_code(batch.agent)).result
    except Exception as error:
        error.add_note(f"in run {number} of {batch}")
        raise
    assert result is not None
    attempts = msgspec.convert(result.missions, list[Attempt])
    return Run(number, batch.first_seed + number - 1, result.winner is not None, result.reason, attempts)


def completed(runs: Sequence[Run]) -> Share:
    return Share(sum(run.completed for run in runs), len(runs))


def attempts_by_mission(runs: Sequence[Run]) -> dict[str, dict[int, list[Attempt]]]:
    """And then by the run's number."""
    by_mission: dict[str, dict[int, list[Attempt]]] = {}
    for run in runs:
        for attempt in run.attempts:
            by_mission.setdefault(attempt.mission, {}).setdefault(run.run, []).append(attempt)
    return by_mission


def mission_figures(runs: Sequence[Run]) -> list[MissionFigures]:
    by_mission = sorted(attempts_by_mission(runs).items())
    return [_figures(mission, list(played.values()), len(runs)) for mission, played in by_mission]


def _figures(mission: str, played: list[list[Attempt]], runs: int) -> MissionFigures:
    return MissionFigures(
        mission,
        Share(len(played), runs),
        Share(sum(attempts[-1].mission_won for attempts in played), len(played)),
        Mean.of([len(attempts) for attempts in played]),
        Mean.of([sum(each.casualties for each in attempts) for attempts in played]),
        Mean.of([sum(each.points for each in attempts) for attempts in played]),
    )


def rows(runs: Sequence[Run]) -> list[dict[str, object]]:
    """One for each run, mission and attempt."""
    return [
        {
            "run": run.run,
            "seed": run.seed,
            "campaign_completed": run.completed,
            **msgspec.structs.asdict(attempt),
        }
        for run in runs
        for attempt in run.attempts
    ]
