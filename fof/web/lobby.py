"""The start page: what can be played, and starting it. Only the user's own fof folder is read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from fof.core.catalog import load_scenario, presenter_of, scenario_header, scenario_ids, scenery_of
from fof.core.data.home import home_folder
from fof.core.errors import BadChoice, BadFile, FofError, suggestion
from fof.core.game import start_game
from fof.core.log import Event
from fof.core.luck import fresh_seed
from fof.core.scenario import Scenario
from fof.core.scene import Json, OptionNote
from fof.core.shelf import SHELF
from fof.core.sources import MAIN, Header, Option
from fof.table.folder import SUFFIX, Listing, list_saves, save_names, saves_folder
from fof.table.table import Seats, Table
from fof.web.pictures import spans
from fof.web.settings import OPPONENTS, Settings

EDITED = "edited/"  # before the name of a folder in `scenarios_folder`


class Wish(msgspec.Struct, forbid_unknown_fields=True):
    """A game to start."""

    scenario: str
    side: str | None = None
    options: dict[str, Option] = {}
    seed: Annotated[int, msgspec.Meta(ge=0, le=2**53)] | None = None
    settings: Settings = msgspec.field(default_factory=Settings)
    luck: list[int] = []  # the real dice and cards of the set-up, so far
    computer_sets_up: bool = False


class DieWanted(Exception):
    def __init__(self, purpose: str, outcomes: tuple[int, ...]) -> None:
        self.purpose, self.outcomes = purpose, sorted(set(outcomes))


def scenarios_folder() -> Path:
    return home_folder() / "scenarios"


def shelf() -> Json:
    return {
        "games": [
            {"id": game, "title": box.title, "first": box.default_scenario} for game, box in SHELF.items()
        ],
        "scenarios": [_listed(name, scenario_header(name)) for name in scenario_ids()],
        "edited": [_edited_listing(name, folder) for name, folder in _edited().items()],
        "saves": [_save_listing(each) for each in list_saves() if _is_ours(_save_path(each.name))],
        "opponents": OPPONENTS,
        "usual_opponent": Seats().opponent,
        "scenarios_folder": str(scenarios_folder()),
    }


def brief(wish: Wish) -> Json:
    """What the start page shows of a scenario. The briefing is of a game that nobody will play."""
    scenario = load_scenario(_source(wish), wish.options)
    scenery, side = scenery_of(scenario), wish.side or scenario.sides[0]
    view, notes = start_game(scenario, 0).view(side), scenery.options()
    return {
        "side": side,
        "sides": {each: scenery.side_name(each) for each in scenario.sides},
        "options": [
            {"name": name, "value": value, **vars(notes.get(name) or _bare_note(name))}
            for name, value in scenario.sources.options.items()
        ],
        "briefing": [spans(line) for line in presenter_of(scenario).briefing(view)],
    }


def begin(wish: Wish) -> Json:
    """The name of the new save, or else the real die or card that its set-up needs next."""
    luck = iter(wish.luck)

    def cup(_: Scenario, __: Sequence[Event], purpose: str, outcomes: tuple[int, ...]) -> int | None:
        if len(set(outcomes)) == 1:
            return None
        if (outcome := next(luck, None)) is None and not wish.computer_sets_up:
            raise DieWanted(purpose, outcomes)
        return outcome

    settings, seed = wish.settings, fresh_seed() if wish.seed is None else wish.seed
    settings.check()
    try:
        table = Table.new(
            _source(wish),
            wish.side,
            settings.opponent,
            seed,
            wish.options,
            settings.real_dice,
            cup,
            settings.think,
        )
    except DieWanted as die:
        return {"die": {"purpose": die.purpose, "outcomes": die.outcomes}}
    table.close()
    return {"name": table.path.stem}


def own_save(name: str) -> Path:
    """By its name alone: never a path, nor a link that leads out of the folder."""
    path = _save_path(name)
    if name not in save_names() or not _is_ours(path):
        raise BadChoice(f"no save is called {name!r}{suggestion(name, save_names())}")
    return path


def _save_path(name: str) -> Path:
    return saves_folder() / f"{name}{SUFFIX}"


def _is_ours(path: Path) -> bool:
    return path.resolve().is_relative_to(home_folder().resolve())


def _edited() -> dict[str, Path]:
    folders = sorted(main.parent for main in scenarios_folder().glob(f"*/{MAIN}.toml") if _is_ours(main))
    return {EDITED + folder.name: folder for folder in folders}


def _source(wish: Wish) -> str:
    """The scenario's id or folder. A request may set its optional rules, but no other key of its files."""
    name = wish.scenario
    known = {each: each for each in scenario_ids()} | {each: str(path) for each, path in _edited().items()}
    if name not in known:
        raise BadChoice(f"unknown scenario {name!r}{suggestion(name, known)}")
    optional = load_scenario(known[name]).sources.header.options
    if unknown := sorted(wish.options.keys() - optional.keys()):
        raise BadChoice(f"{name} has no option {unknown[0]!r}{suggestion(unknown[0], optional)}")
    return known[name]


def _listed(name: str, header: Header) -> Json:
    return {
        "id": name,
        "game": header.game,
        "title": header.title,
        "summary": header.summary,
        "parts": header.parts,
    }


def _edited_listing(name: str, folder: Path) -> Json:
    try:
        return _listed(name, load_scenario(folder).sources.header)
    except FofError as error:
        return {"id": name, "title": folder.name, "error": str(error)}


def _save_listing(listing: Listing) -> Json:
    row, file = {"name": listing.name, "played": listing.played.isoformat(timespec="seconds")}, listing.file
    if isinstance(file, BadFile):
        return row | {"error": str(file)}
    built_in = file.scenario in scenario_ids()
    return row | {
        "title": scenario_header(file.scenario).title if built_in else Path(file.scenario).name,
        "side": str(file.table.get("side") or ""),
        **msgspec.structs.asdict(file.summary),
    }


def _bare_note(name: str) -> OptionNote:
    return OptionNote(name.replace("_", " ").capitalize())
