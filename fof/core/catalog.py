"""Finding games and scenarios by name."""

import json
import logging
from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from os import PathLike, fspath
from pathlib import Path

from fof.core.adjutant import Adjutant
from fof.core.data import built_in
from fof.core.data.charts import charts_folder, read_charts
from fof.core.data.documents import Document, Text
from fof.core.data.folders import file_names, read_texts, refuse_excess
from fof.core.data.header import MAIN, Header, choose_options, read_header
from fof.core.data.home import CHARTS, DECKS_PREFIX
from fof.core.data.mistakes import Findings, Flaw, Mistake, Mistakes, Place
from fof.core.errors import BadChoice, suggestion
from fof.core.ruleset import Encoding, Presenter, Ruleset
from fof.core.scenario import Scenario
from fof.core.scene import Scenery
from fof.core.shelf import SHELF
from fof.core.sources import Sources

# How data that no check has foreseen can make a loader or a rule fail.
MISFITS = (ArithmeticError, AssertionError, AttributeError, LookupError, StopIteration, TypeError, ValueError)

_registered: dict[str, Ruleset] = {}


def register(game: str, ruleset: Ruleset) -> None:
    """Add a game that is not built in. Its scenarios are opened by their folders."""
    _registered[game] = ruleset


def scenario_ids() -> list[str]:
    """Every built-in scenario."""
    return list(built_in.scenarios())


def campaign_ids() -> list[str]:
    return [name for name in built_in.scenarios() if scenario_header(name).parts]


def scenario_header(scenario_id: str) -> Header:
    """A built-in scenario's title and options, without loading its game."""
    return built_in.header(scenario_id)


def load_scenario(name: str | PathLike[str], options: Mapping[str, object] | None = None) -> Scenario:
    """A built-in scenario by its id, or your own by its folder or its main file.

    The owner's charts are laid over the built-in files, unless the option `charts` is false.
    """
    name, options, findings = fspath(name), dict(options or {}), Findings()
    switch = {key: options.pop(key) for key in list(options) if str(key).lower() == CHARTS}
    with_charts = choose_options({CHARTS: True}, switch)[CHARTS]
    try:
        texts = read_scenario(name, findings)
        if with_charts:
            texts = {**texts, **_charts_for(name, texts, charts_folder(), findings)}
    except Mistakes as error:
        findings.add(*error.mistakes)
        raise findings.error(name) from None
    scenario = build_with_findings(name, texts, options, findings)
    if charts := scenario.sources.charts:
        _tell_of_charts(", ".join(charts))
    return scenario


def is_scenario(name: str) -> bool:
    """Whether `load_scenario` would look into it."""
    path = Path(name)
    is_path = bool(name) and (path.is_dir() or (path.suffix.lower() == ".toml" and path.exists()))
    return name in built_in.scenarios() or is_path


def read_scenario(name: str, findings: Findings) -> Mapping[str, str]:
    if name in built_in.scenarios():
        return built_in.texts(name)
    if not is_scenario(name):
        raise BadChoice(f"unknown scenario {name!r}{suggestion(name, built_in.scenarios())}")
    path = Path(name)
    return read_texts(path if path.is_dir() else path.parent, main_name(name), findings)


def main_name(scenario_id: str) -> str:
    if scenario_id in built_in.scenarios():
        return f"{scenario_id.rpartition('/')[2]}.toml"
    return Path(scenario_id).name if scenario_id.lower().endswith(".toml") else f"{MAIN}.toml"


def _charts_for(name: str, texts: Mapping[str, str], folder: Path, findings: Findings) -> dict[str, str]:
    """A folder has files of its own, and so takes charts only for the built-in decks that it names."""
    if not folder.is_dir():
        return {}
    game = read_header(Text(main_name(name), texts[MAIN])).game
    files = file_names(texts, main_name(name))
    if name not in built_in.scenarios():
        files = {key: file for key, file in files.items() if file.startswith(DECKS_PREFIX)}
    if game not in SHELF or not files:
        return {}
    return read_charts(folder / game, files, built_in.file_names(game), findings)


@lru_cache(maxsize=64)
def _tell_of_charts(charts: str) -> None:
    """Once, so that no result is changed by them unawares."""
    logging.getLogger("fof").warning("Using your own %s (the option charts=false leaves them out).", charts)


def build_with_findings(
    name: str, texts: Mapping[str, str], options: Mapping[str, object], findings: Findings
) -> Scenario:
    """The mistakes in the files that could be read are listed with those already found."""
    try:
        scenario = build_scenario(name, texts, options)
    except Mistakes as error:
        known = bool(findings)  # why a file is missing
        findings.add(*(each for each in error.mistakes if not known or each.flaw is not Flaw.MISSING_FILE))
        raise findings.error(name) from None
    if findings:
        raise findings.error(name)
    return scenario


def build_scenario(scenario_id: str, texts: Mapping[str, str], options: Mapping[str, object]) -> Scenario:
    main = main_name(scenario_id)
    try:
        refuse_excess(texts, main)
        header = read_header(Text(main, texts.get(MAIN, "")))
    except Mistakes as error:
        raise Mistakes(error.mistakes, scenario_id) from None
    chosen = choose_options(header.options, {str(key): value for key, value in options.items()})
    return _build(scenario_id, tuple(sorted(texts.items())), json.dumps(chosen))


def ruleset_of(scenario: Scenario) -> Ruleset:
    return _ruleset(scenario.sources)


@lru_cache(maxsize=16)
def encoding_of(scenario: Scenario) -> Encoding:
    return ruleset_of(scenario).encoding(scenario)


@lru_cache(maxsize=16)
def presenter_of(scenario: Scenario) -> Presenter:
    return ruleset_of(scenario).presenter(scenario)


@lru_cache(maxsize=16)
def adjutant_of(scenario: Scenario) -> Adjutant:
    return ruleset_of(scenario).adjutant(scenario)


@lru_cache(maxsize=16)
def scenery_of(scenario: Scenario) -> Scenery:
    return ruleset_of(scenario).scenery(scenario)


@lru_cache(maxsize=64)
def _build(scenario_id: str, texts: tuple[tuple[str, str], ...], options: str) -> Scenario:
    sources = Sources(scenario_id, dict(texts), json.loads(options), main_name(scenario_id))
    findings = sources.findings
    try:
        scenario = _ruleset(sources).load(sources)
        sources.check_leftovers()
        if not findings:
            return scenario
    except Mistakes as error:
        findings.add(*error.mistakes)
    except BadChoice:
        raise
    except MISFITS as error:
        if not findings:  # or else it is their doing
            raise Mistakes([misfit(sources, error)], scenario_id) from error
    raise findings.error(scenario_id)


def misfit(sources: Sources, error: Exception, when: str = "as they are loaded") -> Mistake:
    problem = f"the files do not fit together: the rules fail {when} ({type(error).__name__}: {error})"
    return Mistake(Place(sources.main_name), problem[:300])


def _ruleset(sources: Sources) -> Ruleset:
    game = sources.header.game
    if game in _registered:
        return _registered[game]
    if game not in SHELF:  # so that a file can never choose what is imported
        _, place = Document(Text(sources.main_name, sources.texts[MAIN])).place(("game",))
        raise Mistakes.at(place, f"unknown game {game!r}{suggestion(game, SHELF)}")
    ruleset: Ruleset = import_module(f"fof.games.{SHELF[game].package}").RULESET
    return ruleset
