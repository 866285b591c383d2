"""What `fof check` finds out about a scenario, the owner's charts or a save."""

import warnings
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from fof.core.catalog import (
    MISFITS,
    build_with_findings,
    load_scenario,
    main_name,
    misfit,
    presenter_of,
)
from fof.core.data import built_in
from fof.core.data.charts import data_files, read_charts
from fof.core.data.folders import file_names, steps_of
from fof.core.data.header import CHART_PREFIX
from fof.core.data.home import CHARTS, local_name
from fof.core.data.mistakes import Findings, Mistake, Mistakes, Place
from fof.core.errors import BadFile, suggestion
from fof.core.game import start_game
from fof.core.saves import read_save, resume
from fof.core.scenario import Scenario
from fof.core.shelf import SHELF

TRIAL_DECISIONS = 400
HASTE = 0.3  # how often a trial passes up its choice, so that it reaches the later phases


@dataclass
class Verdict:
    subject: str
    mistakes: list[Mistake] = field(default_factory=list)
    remarks: list[Mistake] = field(default_factory=list)  # worth a look, but no bar to playing
    facts: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, object]:
        return {
            "checked": self.subject,
            "ok": not self.mistakes,
            "mistakes": [each.to_dict() for each in self.mistakes],
            "remarks": [each.to_dict() for each in self.remarks],
            "facts": self.facts,
        }


def vet_scenario(name: str, options: dict[str, str]) -> Verdict:
    try:
        scenario = load_scenario(name, options)
    except Mistakes as error:
        return Verdict(name, list(error.mistakes))
    sources = scenario.sources
    verdict = Verdict(name, try_out(scenario), _remarks(scenario), [scenario.title])
    if Path(name).is_dir() and name not in built_in.scenarios():
        verdict.remarks += _stray_files(Path(name), scenario)
    verdict.facts += [f"Its data's hash is {sources.digest}.", *sources.origins.sentences()]
    return verdict


def vet_save(path: Path) -> Verdict:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            game = resume(read_save(path), str(path))
        except BadFile as error:
            return Verdict(str(path), [Mistake(Place(path.name), str(error).removeprefix(f"{path}: "))])
    remarks = [Mistake(Place(path.name), str(each.message).removeprefix(f"{path}: ")) for each in caught]
    stage = game.result.reason if game.result else game.state.phase
    facts = [f"{game.scenario}, turn {game.turn}: {stage}.", *game.data.sources.origins.sentences()]
    return Verdict(str(path), [], remarks, facts)


def vet_charts(folder: Path) -> Verdict:
    """With every built-in scenario that uses one of them."""
    verdict, findings = Verdict(str(folder)), Findings()
    changed: dict[str, list[str]] = {}
    for name in data_files(folder):
        if (game := name.partition("/")[0]) not in SHELF:
            hint = suggestion(game, SHELF) if "/" in name else ""
            findings.add(Mistake(Place(f"{CHARTS}/{name}"), f"a chart must lie in its game's folder{hint}"))
    for game in SHELF:
        try:
            _vet_game(folder / game, findings, changed)
        except Mistakes as error:
            findings.add(*error.mistakes)
    verdict.mistakes = list(findings.error().mistakes)
    verdict.facts = [_word_differences(name, keys) for name, keys in changed.items()]
    return verdict


def _vet_game(folder: Path, findings: Findings, changed: dict[str, list[str]]) -> None:
    users = built_in.file_names(folder.name)
    present = read_charts(folder, {name: name for name in users}, users, findings)
    ids = {id: None for name in users if CHART_PREFIX + name in present for id in users[name]}
    for id in ids:
        texts = built_in.texts(id)
        names = file_names(texts, main_name(id)).items()
        charts = {
            CHART_PREFIX + key: present[CHART_PREFIX + name]
            for key, name in names
            if CHART_PREFIX + name in present
        }
        try:
            scenario = build_with_findings(id, texts | charts, {}, Findings())
        except Mistakes as error:
            findings.add(*error.mistakes)
            continue
        if any(name not in changed for name in scenario.sources.charts):
            findings.add(*try_out(scenario))
            for name in scenario.sources.charts:
                changed.setdefault(name, scenario.sources.origins.charts.get(name, []))


def _word_differences(chart: str, keys: list[str]) -> str:
    if not keys:
        return f"{chart} is still the same as fof's own."
    more = f" and {len(keys) - 5} more" if len(keys) > 5 else ""
    return f"{chart} differs from fof's own at {', '.join(keys[:5])}{more}."


def _remarks(scenario: Scenario) -> list[Mistake]:
    sources = scenario.sources
    unfought = [name for name in sources.header.parts if name not in sources.parts]
    return [
        *sources.remarks,
        *(Mistake(Place(sources.main_name), f"nothing uses the part {name!r}") for name in unfought),
    ]


def _stray_files(folder: Path, scenario: Scenario) -> list[Mistake]:
    sources = scenario.sources
    names = file_names(sources.texts, sources.main_name).values()
    used = {
        "/".join(steps_of(local_name(name))).lower() for name in names if not name.startswith(CHART_PREFIX)
    }
    problem = "[files] does not name this file, so it is not read"
    return [Mistake(Place(name), problem) for name in data_files(folder) if name.lower() not in used]


def try_out(scenario: Scenario, decisions: int = TRIAL_DECISIONS, seed: int = 0) -> list[Mistake]:
    """Set it up and play a little at random, to meet what only the rules can find out."""
    random, when = Random(seed), "at the set-up"
    try:
        game, presenter = start_game(scenario, seed), presenter_of(scenario)
        game.state.check()
        for side in game.sides:
            for show in (presenter.briefing, presenter.board, presenter.status, presenter.forces):
                show(game.view(side))
        for _ in range(decisions):
            if game.result is not None:
                break
            when, actions = f"on turn {game.turn}, in {game.state.phase}", game.legal_actions()
            passes = [action for action in actions if action.declines]
            game.apply(passes[0] if passes and random.random() < HASTE else random.choice(actions))
        for event in game.state.log.events():
            presenter.describe(event)
    except Mistakes as error:
        return list(error.mistakes)
    except MISFITS as error:
        return [misfit(scenario.sources, error, when)]
    return []
