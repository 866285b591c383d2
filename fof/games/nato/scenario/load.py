"""Builds a scenario from its files."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Final, TypeVar

import msgspec

from fof.core.data.limits import MOST_HEXES, MOST_UNITS
from fof.core.errors import suggestion
from fof.core.sources import MAIN, Rows, Sources
from fof.games.nato.battle.schema import CombatFile, load_combat
from fof.games.nato.headquarters import BALTIC_CORPS, BALTIC_FRONT, MULTINATIONAL_CORPS
from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.board_schema import HexRow, HexsideRow, PortRow, RegionsFile, load_board
from fof.games.nato.scenario.counters import BERLIN_GARRISON, INDEPENDENT, TERRITORIAL
from fof.games.nato.scenario.counters_schema import SPECIAL, ArrivalRow, CounterRow, is_chosen, load_counters
from fof.games.nato.scenario.movement_schema import MovementFile, load_movement
from fof.games.nato.scenario.rules import LiftArrival, Rules
from fof.games.nato.scenario.rules_schema import Edition, GeneralFile, Year, build_victory
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.special_schema import Briefing, PlayArea, SpecialFile
from fof.games.nato.scenario.terms import SIDES, Lift, Nation
from fof.games.nato.strikes.air_schema import AirFile, load_air_war
from fof.games.nato.strikes.schema import StrikesFile, load_arsenal
from fof.hexes.schema import HexReader
from fof.hexes.sets import HexSet, members, set_of

GENERAL: Final = "general"
FILES: Final = {
    MAIN: Edition,
    SPECIAL: SpecialFile,
    "hexes": Rows(HexRow, MOST_HEXES),
    "hexsides": Rows(HexsideRow),
    "ports": Rows(PortRow, MOST_HEXES),
    "regions": RegionsFile,
    "counters": Rows(CounterRow, MOST_UNITS),
    "arrivals": Rows(ArrivalRow, MOST_UNITS, repeats=True),  # under different options
    GENERAL: GeneralFile,
    "movement": MovementFile,
    "combat": CombatFile,
    "strikes": StrikesFile,
    "air": AirFile,
    "briefing": Briefing,
}

T = TypeVar("T")


def load_scenario(sources: Sources) -> Scenario:
    sources.expect(FILES)
    edition = sources.settings(Edition)
    special = sources.document(SPECIAL, SpecialFile)
    formations = [TERRITORIAL, INDEPENDENT, BERLIN_GARRISON, BALTIC_FRONT, BALTIC_CORPS, *MULTINATIONAL_CORPS]
    formations += [*special.activation, *(special.crisis.groups() if special.crisis else [])]
    sources.respell("counters", "formation", formations)
    sources.respell("hexes", "city", ["Copenhagen", "West Berlin", "Prague"])
    board = load_board(sources, sources.document(GENERAL, GeneralFile).city_points)
    in_play = _in_play(sources, board, special.play_area)
    reader = HexReader(sources, board.grid)
    areas = {name: reader.every(SPECIAL, text) for name, text in special.setup_areas.items()}
    scenario = Scenario(
        sources,
        turns=special.turns,
        board=board,
        in_play=in_play,
        counters=load_counters(sources, board, in_play, areas, special.units, special.activation),
        lift=(_commands(special.lift.wp), _commands(special.lift.nato)),
        movement=load_movement(sources, board),
        combat=load_combat(sources),
        arsenal=load_arsenal(sources, special.arsenal),
        air=load_air_war(sources, edition.year),
        rules=_rules(sources, edition, special, reader.every(SPECIAL, special.fortified)),
        crisis=special.crisis.build() if special.crisis else None,
    )
    _check_names(sources, scenario, special)
    return scenario


def _rules(sources: Sources, edition: Edition, special: SpecialFile, fortified: HexSet) -> Rules:
    general: dict[str, Any] = msgspec.structs.asdict(sources.document(GENERAL, GeneralFile))
    del general["city_points"]  # the board has them
    general["gunship_defense"] = _of_year(sources, GENERAL, general["gunship_defense"], edition.year)
    reforger = special.reforger_steps
    return Rules(
        **general,
        air_war=special.air_war,
        begins_at_peace=special.begins_at_peace,
        surprise=special.surprise,
        baltic_front_adopts=special.baltic_front_adopts,
        formation_integrity=sources.option("formation_integrity", False),
        concentration_turns=special.concentration_turns,
        supply_points=special.supply_points,
        reforger_steps=_of_year(sources, SPECIAL, reforger, edition.year) if reforger else [],
        lift_arrivals=[
            LiftArrival(SIDES.index(row.side), row.command, row.turn)
            for row in special.lift.arrivals
            if is_chosen(sources, SPECIAL, row.option)
        ],
        fortified=fortified,
        victory=build_victory(edition, special.victory),
    )


def _of_year(sources: Sources, key: str, by_year: Mapping[Year, T], year: Year) -> T:
    if year not in by_year:
        given = ", ".join(map(str, by_year))
        raise sources.error(key, f"a value is given for {given!r}, but not for {year}")
    return by_year[year]


def _commands(given: dict[Lift, int]) -> dict[Lift, int]:
    return {kind: given.get(kind, 0) for kind in Lift}


def _in_play(sources: Sources, board: Board, area: PlayArea | None) -> HexSet:
    if area is None:
        return board.grid.all
    regions = board.regions.named
    region = sources.match(SPECIAL, "region", area.region, regions)
    if region is None:
        return board.grid.all
    land = [hex_ for hex_ in members(regions[region]) if board.grid.cells[hex_][0] <= area.last_row]
    return set_of(land) | board.sea


def _check_names(sources: Sources, scenario: Scenario, special: SpecialFile) -> None:
    """What the special rules name must be in the other files."""
    crisis = special.crisis
    air_wars = [special.air_war, *(crisis.air_wars() if crisis else [])]
    _require(sources, "interception column", air_wars, scenario.movement.interception)
    _require(sources, "air campaign table", air_wars, scenario.air.campaigns)
    groups = [nation.value for nation in Nation] + [counter.formation for counter in scenario.counters]
    named = [*special.activation, *(crisis.groups() if crisis else [])]
    _require(sources, "formation or nation", named, groups)


def _require(sources: Sources, what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in dict.fromkeys(names):
        if name not in known:
            sources.report(SPECIAL, f"unknown {what} {name!r}{suggestion(name, known)}")
