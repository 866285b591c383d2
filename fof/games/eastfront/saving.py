"""The state as plain data, in the names and numbers that players use."""

from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from fof.games.eastfront.fog.dossier import Dossier
from fof.games.eastfront.scenario.counters import HIDDEN
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, BOTH, SIDES, Beachhead, CounterSet, Country, Stage, Weather
from fof.games.eastfront.tracks import Control, Desk, Tracks
from fof.games.eastfront.units import MARK_NAMES, PLACE_NAMES, Unit, mark_names
from fof.hexes.sets import Hex, HexSet, members, set_of

NUMBERS: Final = ("month", "fortnight", "supreme_moves", "partial_hits")
FLAGS: Final = ("is_second_turn", "group_e")
HEX_SETS: Final = ("axis_defends", "new_battles", "supported", "active_battles", "release_ports", "guarded")
HEXSIDES: Final = ("crossings", "closed_sides")
AXIS_COUNTER_SETS: Final = ("released", "fallen")
WEATHERS: Final = ("weather", "west_weather")
_PLACES: Final = {name: place for place, name in PLACE_NAMES.items()}

Data = dict[str, Any]


class Notation(NamedTuple):
    """Between the engine's numbers and the printed ones."""

    state: EastFrontState

    def numbers(self, hexes: HexSet) -> list[str]:
        return sorted(map(self.state.place_name, members(hexes)))

    def hexes(self, numbers: Iterable[str]) -> HexSet:
        return set_of(self.state.board.grid.by_label[number] for number in numbers)

    def place(self, name: str) -> Hex:
        return _PLACES[name] if name in _PLACES else self.state.board.grid.by_label[name]

    def names(self, side: int, counters: CounterSet) -> list[str]:
        return [self.state.scenario.counters[side][id].name for id in members(counters)]

    def counters(self, side: int, names: Iterable[str]) -> CounterSet:
        return set_of(self.state.scenario.ids[side][name.lower()] for name in names)


def to_data(state: EastFrontState) -> Data:
    notation = Notation(state)
    return {
        "tracks": _tracks(notation, state.tracks),
        "desk": _desk(state, state.desk),
        "blocks": _by_side(lambda side: [_block(notation, unit) for unit in state.units[side]]),
        "dossiers": _by_side(lambda side: _dossier(notation, side, state.dossiers[side])),
    }


def restore(state: EastFrontState, data: Data) -> None:
    """At a phase boundary, where the desk is clear."""
    notation = Notation(state)
    state.tracks = _tracks_from(notation, data["tracks"])
    state.dossiers = [_dossier_from(notation, side, data["dossiers"][SIDES[side]]) for side in BOTH]
    for side in BOTH:
        state.field(side, _blocks_from(notation, side, data["blocks"][SIDES[side]]))


def _by_side(value: Callable[[int], object]) -> Data:
    return {SIDES[side]: value(side) for side in BOTH}


def _tracks(notation: Notation, tracks: Tracks) -> Data:
    place, control = notation.state.place_name, tracks.control
    return {
        **{field: getattr(tracks, field) for field in NUMBERS + FLAGS},
        **{field: notation.numbers(getattr(tracks, field)) for field in HEX_SETS},
        **{
            field: [[place(one), place(other)] for one, other in getattr(tracks, field)] for field in HEXSIDES
        },
        **{field: notation.names(AXIS, getattr(tracks, field)) for field in AXIS_COUNTER_SETS},
        **{field: getattr(tracks, field).name.lower() for field in WEATHERS},
        "friendly": _by_side(lambda side: notation.numbers(control.friendly[side])),
        "battles": notation.numbers(control.battles),
        "last_axis": notation.numbers(control.last_axis),
        "stage": tracks.stage.value,
        "active": SIDES[tracks.active],
        "deployed": [SIDES[side] for side in tracks.deployed],
        "port_calls": [place(hex_) for hex_ in tracks.port_calls],
        "airstrikes": [[place(hex_), dice] for hex_, dice in tracks.airstrikes],
        "surrendered": [nation.value for nation in tracks.surrendered],
        "beachhead": tracks.beachhead.value,
        "beachhead_hex": place(tracks.beachhead_hex),
    }


def _tracks_from(notation: Notation, data: Data) -> Tracks:
    place = notation.place
    axis, soviet = (notation.hexes(data["friendly"][side]) for side in SIDES)
    alike: Data = {
        **{field: int(data[field]) for field in NUMBERS},
        **{field: bool(data[field]) for field in FLAGS},
        **{field: notation.hexes(data[field]) for field in HEX_SETS},
        **{field: tuple((place(one), place(other)) for one, other in data[field]) for field in HEXSIDES},
        **{field: notation.counters(AXIS, data[field]) for field in AXIS_COUNTER_SETS},
        **{field: Weather[data[field].upper()] for field in WEATHERS},
    }
    return Tracks(
        **alike,
        control=Control((axis, soviet), notation.hexes(data["battles"]), notation.hexes(data["last_axis"])),
        stage=Stage(data["stage"]),
        active=SIDES.index(data["active"]),
        deployed=tuple(map(SIDES.index, data["deployed"])),
        port_calls=tuple(map(place, data["port_calls"])),
        airstrikes=tuple((place(number), int(dice)) for number, dice in data["airstrikes"]),
        surrendered=tuple(map(Country, data["surrendered"])),
        beachhead=Beachhead(data["beachhead"]),
        beachhead_hex=place(data["beachhead_hex"]),
    )


def _desk(state: EastFrontState, desk: Desk) -> Data:
    """`block` and the rows of `proposal` go by the order of the deciding side's blocks."""
    order, place = desk.order, state.place_name
    return {
        "order": order and {"verb": order.verb, "block": order.unit, "via": list(map(place, order.via))},
        "points": desk.points,
        "beachhead": desk.beachhead_order and desk.beachhead_order.value,
        "proposal": [[place(hex_), cv] for hex_, cv in desk.proposal],
    }


def _block(notation: Notation, unit: Unit) -> Data:
    return {
        "name": unit.counter.name,
        "cv": None if unit.id == HIDDEN else unit.cv,
        "place": notation.state.place_name(unit.hex),
        "marks": mark_names(unit.marks),
        "origin": notation.state.place_name(unit.origin),
        "suspects": notation.names(unit.side, unit.suspects),
        "worn": unit.worn,
    }


def _blocks_from(notation: Notation, side: int, blocks: list[Data]) -> list[Unit]:
    named = {block["name"]: block for block in blocks}
    units = []
    for counter in notation.state.scenario.counters[side]:
        block = named[counter.name]
        units.append(
            Unit(
                side,
                counter.id,
                counter,
                int(block["cv"]),
                notation.place(block["place"]),
                set_of(map(MARK_NAMES.index, block["marks"])),
                notation.place(block["origin"]),
                notation.counters(side, block["suspects"]),
                int(block["worn"]),
            )
        )
    return units


def _dossier(notation: Notation, side: int, dossier: Dossier) -> Data:
    counters = notation.state.scenario.counters[side]
    return {
        # There are no bounds until the side has set up.
        "cv": {
            c.name: [low, high] for c, low, high in zip(counters, dossier.low, dossier.high, strict=False)
        },
        "absences": [notation.names(side, each) for each in dossier.absences],
        "awaited": notation.names(side, dossier.awaited),
        "ceilings": dict(dossier.ceilings),
        "funds": dossier.funds,
    }


def _dossier_from(notation: Notation, side: int, data: Data) -> Dossier:
    bounds = [data["cv"][each.name] for each in notation.state.scenario.counters[side]] if data["cv"] else []
    return Dossier(
        tuple(int(low) for low, _ in bounds),
        tuple(int(high) for _, high in bounds),
        tuple(notation.counters(side, names) for names in data["absences"]),
        notation.counters(side, data["awaited"]),
        {arm: int(ceiling) for arm, ceiling in data["ceilings"].items()},
        int(data["funds"]),
    )
