"""Finding games and scenarios by name."""

import json
from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import PathLike, fspath
from pathlib import Path, PurePosixPath

from fof.core.adjutant import Adjutant
from fof.core.errors import BadChoice, BadFile, suggestion
from fof.core.ruleset import Encoding, Presenter, Ruleset
from fof.core.scenario import Scenario
from fof.core.scene import Scenery
from fof.core.shelf import SHELF
from fof.core.sources import MAIN, Header, Sources, read_header

DECKS_PREFIX = "decks:"  # in `[files]`, a path inside the fof_decks package

_registered: dict[str, Ruleset] = {}


def register(game: str, ruleset: Ruleset) -> None:
    """Add a game that is not built in. Its scenarios are opened by their folders."""
    _registered[game] = ruleset


def scenario_ids() -> list[str]:
    """Every built-in scenario."""
    return list(_built_in())


def campaign_ids() -> list[str]:
    return [name for name in _built_in() if scenario_header(name).parts]


def scenario_header(scenario_id: str) -> Header:
    """A built-in scenario's title and options, without loading its game."""
    return read_header(_read(_built_in()[scenario_id], scenario_id), scenario_id)


def load_scenario(name: str | PathLike[str], options: Mapping[str, object] | None = None) -> Scenario:
    """A built-in scenario by its id, or the one in a folder that holds a `scenario.toml`."""
    name = fspath(name)
    if name in _built_in():
        return build_scenario(name, _built_in_texts(name), options or {})
    folder = Path(name)
    if not name or not folder.is_dir():
        raise BadChoice(f"unknown scenario {name!r}{suggestion(name, _built_in())}")
    return build_scenario(name, _read_texts(folder, f"{MAIN}.toml", name), options or {})


def export_scenario(name: str, folder: Path) -> None:
    """Copy a scenario's files into a new or empty folder, where they can be edited and played."""
    sources = load_scenario(name).sources
    if folder.exists() and any(folder.iterdir()):
        raise BadChoice(f"{folder} is not empty")
    names = {MAIN: f"{MAIN}.toml", **sources.header.files}  # a part's files go by their own names
    for key, text in sources.texts.items():
        path = folder / names.get(key, key).replace(DECKS_PREFIX, "decks/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace(f'"{DECKS_PREFIX}', '"decks/'), encoding="utf-8")


def build_scenario(scenario_id: str, texts: Mapping[str, str], options: Mapping[str, object]) -> Scenario:
    given = tuple(texts.items())
    chosen = _sources(scenario_id, given, json.dumps(dict(options), sort_keys=True, default=str)).options
    return _build(scenario_id, tuple(sorted(given)), json.dumps(dict(chosen), sort_keys=True))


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
def _sources(scenario_id: str, texts: tuple[tuple[str, str], ...], options: str) -> Sources:
    return Sources.of(scenario_id, dict(texts), json.loads(options))


@lru_cache(maxsize=64)
def _build(scenario_id: str, texts: tuple[tuple[str, str], ...], options: str) -> Scenario:
    sources = _sources(scenario_id, texts, options)
    return _ruleset(sources).load(sources)


def _ruleset(sources: Sources) -> Ruleset:
    game = sources.header.game
    if game in _registered:
        return _registered[game]
    if game not in SHELF:  # so that a file can never choose what is imported
        raise BadFile(f"{sources.id}: unknown game {game!r}{suggestion(game, SHELF)}")
    ruleset: Ruleset = import_module(f"fof.games.{SHELF[game].package}").RULESET
    return ruleset


@lru_cache(maxsize=1)
def _built_in() -> dict[str, Traversable]:
    found = {}
    for game in SHELF:
        for file in sorted((files("fof_configs") / game).iterdir(), key=lambda file: file.name):
            if file.name.endswith(".toml"):
                found[f"{game}/{file.name.removesuffix('.toml')}"] = file
    return found


@lru_cache(maxsize=64)
def _built_in_texts(scenario_id: str) -> dict[str, str]:
    game, name = scenario_id.split("/")
    return _read_texts(files("fof_configs") / game, f"{name}.toml", scenario_id)


def _read_texts(folder: Traversable, main: str, where: str) -> dict[str, str]:
    texts = {MAIN: _read(folder / main, f"{where}: {main}")}
    header = read_header(texts[MAIN], where)
    texts |= {key: _read_named(folder, name, where) for key, name in header.files.items()}
    for part in header.parts:
        text = texts[f"{part}.toml"] = _read_named(folder, f"{part}.toml", where)
        texts |= {name: _read_named(folder, name, where) for name in read_header(text, part).files.values()}
    return texts


def _read_named(folder: Traversable, name: str, where: str) -> str:
    root = files("fof_decks") if name.startswith(DECKS_PREFIX) else folder
    return _read(_inside(root, name.removeprefix(DECKS_PREFIX), where), f"{where}: {name}")


def _inside(folder: Traversable, name: str, where: str) -> Traversable:
    file = folder.joinpath(*PurePosixPath(name).parts)
    if not Path(str(file)).resolve().is_relative_to(Path(str(folder)).resolve()):
        raise BadFile(f"{where}: {name!r} lies outside the scenario's folder")
    return file


def _read(file: Traversable, where: str) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadFile(f"{where}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadFile(f"{where}: not UTF-8 text") from None
