"""Reads the counters, and the set-up and reinforcement schedule that brings them into play."""

from typing import Annotated, Final

import msgspec

from fof.core.data.shapes import like
from fof.core.sources import Sources
from fof.games.nato.headquarters import MULTINATIONAL_CORPS
from fof.games.nato.scenario.board import Board
from fof.games.nato.scenario.counters import TERRITORIAL, Arrival, Counter, Face
from fof.games.nato.scenario.rules_schema import Count
from fof.games.nato.scenario.terms import NATO, Entry, Kind, Nation, side_of
from fof.hexes.schema import HexReader, Number
from fof.hexes.sets import HexSet, has, only

SPECIAL: Final = "special"
HQS: Final = (Kind.HQ, Kind.MARINE_HQ)

Values = Annotated[str, like(r"^[1-9]?[0-9](-[1-9]?[0-9]){2}$", "attack-defense-movement, as in 8-6-5")]


class CounterRow(msgspec.Struct, forbid_unknown_fields=True):
    name: Annotated[str, like(r"^(?![0-9]+$)[^\s,+]+$", "one word that could not be taken for a hex")]
    nation: Nation
    formation: str
    kind: Kind
    full: Values
    cadre: Values | None = None
    army: str = ""
    title: str = ""


class ArrivalRow(msgspec.Struct, forbid_unknown_fields=True):
    unit: str
    turn: Count
    entry: Entry
    hex: Number | None = None
    sector: Count = 0
    setup_area: str = ""
    option: str = ""

    def __post_init__(self) -> None:
        if (self.entry in (Entry.MAP, Entry.RESERVE, Entry.REFORGER)) != bool(self.hex):
            raise ValueError("a hex goes with a map, reserve or Reforger entry, and with no other")
        if (self.entry is Entry.GROUND) != bool(self.sector):
            raise ValueError("a sector goes with a ground entry, and with no other")
        if self.turn == 0 and self.entry in (Entry.RESERVE, Entry.RAIL):
            raise ValueError("a reserve or rail entry belongs to a later turn than 0")
        if self.turn > 0 and (self.entry in (Entry.MAP, Entry.REFORGER) or self.setup_area):
            raise ValueError("a map or Reforger entry or a set-up area belongs to turn 0")


class Role(msgspec.Struct, forbid_unknown_fields=True):
    """What a scenario's special rules say of one unit."""

    offensive_support: bool = False
    gunships: bool = False
    immobile: bool = False
    leaves_on_turn: Count = 0


def load_counter_rows(sources: Sources) -> dict[str, CounterRow]:
    return {row.name: row for row in sources.table("counters", CounterRow)}


def is_chosen(sources: Sources, key: str, option: str, at: object = None) -> bool:
    """Whether something that depends on an option, or on none, is in this game."""
    if not option:
        return True
    name = sources.match(key, "option", option, sources.header.options, at)
    return name is not None and sources.option(name, False)


def load_counters(
    sources: Sources,
    board: Board,
    in_play: HexSet,
    setup_areas: dict[str, HexSet],
    roles: dict[str, Role],
    activation: dict[str, int],
) -> list[Counter]:
    """The scenario's units, in the order of its schedule."""
    rows = load_counter_rows(sources)
    counters: dict[str, Counter] = {}
    arrivals = sources.table("arrivals", ArrivalRow)
    names = [sources.match("arrivals", "unit", line.unit, rows, line) for line in arrivals]
    scheduled = [name for name in names if name]  # an optional unit counts, chosen or not
    known_roles = {sources.match(SPECIAL, "scheduled unit", name, scheduled): roles[name] for name in roles}
    for name, line in zip(names, arrivals, strict=True):
        if not is_chosen(sources, "arrivals", line.option, line) or name is None:
            continue
        if name in counters:
            sources.report("arrivals", f"{name} is listed twice", line)
            continue
        row = rows[name]
        area = _area(row, board, in_play)
        arrival = _arrival(sources, board, line, setup_areas, area)
        _check_sector(sources, board, line, row, in_play)
        active_on_turn = activation.get(row.formation, activation.get(row.nation.value, 0))
        counters[name] = _counter(
            row, len(counters), arrival, area, known_roles.get(name, Role()), active_on_turn
        )
    return list(counters.values())


def _counter(
    row: CounterRow, index: int, arrival: Arrival, area: HexSet, role: Role, active_on_turn: int
) -> Counter:
    sides = [_values(values) for values in (row.cadre, row.full) if values]
    fights = row.kind not in (*HQS, Kind.ARTILLERY)
    first_value = sides[-1][0]
    return Counter(
        index=index,
        name=row.name,
        title=row.title or f"{row.name} {row.kind} ({row.nation})",
        nation=row.nation,
        formation=row.formation,
        kind=row.kind,
        faces=tuple(Face(attack if fights else 0, defense, movement) for attack, defense, movement in sides),
        arrival=arrival,
        area=area,
        army=row.army,
        active_on_turn=active_on_turn,
        support_range=first_value if row.kind in HQS else 0,
        artillery_points=first_value if row.kind is Kind.ARTILLERY else 0,
        **msgspec.structs.asdict(role),
    )


def _values(text: str) -> list[int]:
    return [int(value) for value in text.split("-")]


def _area(row: CounterRow, board: Board, in_play: HexSet) -> HexSet:
    area = in_play & board.land
    if row.formation == TERRITORIAL:
        return area & board.country[row.nation]  # 12.7
    if row.kind in HQS and side_of(row.nation) == NATO and row.formation in MULTINATIONAL_CORPS:
        return area & board.regions.north_of_elbe  # 29.7
    return area


def _check_sector(sources: Sources, board: Board, line: ArrivalRow, row: CounterRow, in_play: HexSet) -> None:
    """A unit that comes by road or rail needs a map edge to come by."""
    friendly = [sector for sector in board.sectors.values() if sector.side == side_of(row.nation)]
    if line.entry is Entry.GROUND and line.sector not in [sector.number for sector in friendly]:
        sources.report("arrivals", f"sector {line.sector} is not on {line.unit}'s side", line)
    if line.entry is Entry.RAIL and not any(sector.edge & _area(row, board, in_play) for sector in friendly):
        sources.report("arrivals", f"{line.unit} comes by rail, but has no sector in play", line)


def _arrival(
    sources: Sources, board: Board, line: ArrivalRow, setup_areas: dict[str, HexSet], allowed: HexSet
) -> Arrival:
    if not line.hex:
        return Arrival(line.turn, line.entry, sector=line.sector)
    hex_ = HexReader(sources, board.grid).one("arrivals", line.hex, line)
    name = line.setup_area and sources.match("arrivals", "set-up area", line.setup_area, setup_areas, line)
    if hex_ is None or name is None:
        return Arrival(line.turn, line.entry)
    area = setup_areas.get(name, 0) & allowed
    if not has(area if line.setup_area else allowed, hex_):
        sources.report("arrivals", f"{line.unit} may not stand in {line.hex}", line)
    if line.entry is Entry.RESERVE and not only(hex_) & board.regions.reserve_sites:
        sources.report("arrivals", f"{line.hex}, where {line.unit} arrives, is not a reserve site", line)
    return Arrival(line.turn, line.entry, hex_, setup_area=area)
