"""When and where cadres and reinforcements come onto the map (11.5, 11.6, 16.4, 16.5)."""

from msgspec.structs import replace

from fof.games.eastfront import lines, satellites
from fof.games.eastfront.fog import sightings
from fof.games.eastfront.scenario.counters import Counter
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import AXIS, NEVER, SOVIET, CounterSet, Trait
from fof.games.eastfront.units import AWAITED, NEW, Unit
from fof.hexes.sets import Hex, HexSet, has, members, only


def is_due(state: EastFrontState, counter: Counter) -> bool:
    """Of a reinforcement that has not come yet."""
    if counter.due != NEVER:
        return counter.due <= state.tracks.month
    if counter.trait is Trait.GROUP_E:
        return state.tracks.group_e
    return not satellites.is_restricted(state, counter)  # the Italians come once released (16.4)


def may_come_early(state: EastFrontState, counter: Counter) -> bool:
    return counter.due == state.tracks.month + 1 <= state.scenario.last_month


def depots(state: EastFrontState, side: int, counter: Counter, is_cadre: bool) -> HexSet:
    """The hexes that could take a counter, were they empty of friendly blocks."""
    board, control = state.board, state.tracks.control
    open_hexes = state.scenario.in_play & ~state.occupied[1 - side]
    if counter.trait is Trait.GROUP_E and not is_cadre:
        return board.balkan_ports & open_hexes & ~control.friendly[SOVIET]
    sites = board.cities & board.home[side] | board.rail_entries[side] | state.scenario.armies[side].depots
    if side == AXIS:
        sites |= board.victory_cities
    if counter.nation is not None:
        sites |= board.cities & board.countries[counter.nation]
    return sites & open_hexes & satellites.zone(state, counter) & lines.network(board, control, side).hexes


def filled_depots(state: EastFrontState, side: int) -> HexSet:
    """The hexes that can take no more this month."""
    board, taken = state.board, [unit.hex for unit in state.marked(side, NEW)]
    filled = state.full[side]
    for hex_ in taken:
        is_major = has(board.major_cities & ~board.balkan_ports, hex_)
        if taken.count(hex_) >= (state.rules.major_city_arrivals if is_major else 1):
            filled |= only(hex_)
    return filled


def sites(state: EastFrontState, unit: Unit) -> HexSet:
    return depots(state, unit.side, unit.counter, unit.hex != AWAITED) & ~filled_depots(state, unit.side)


def place(state: EastFrontState, unit: Unit, hex_: Hex, cv: int) -> None:
    state.put(replace(unit, hex=hex_, cv=cv, marks=NEW))
    state.tell(unit.side, "arrived", unit=unit.counter.name, cv=cv, hex=state.place_name(hex_))


def place_the_rest(state: EastFrontState, side: int) -> None:
    """Reinforcements are not optional: those still unplaced go to the site nearest the enemy."""
    for unit in state.at(side, AWAITED):
        room = members(sites(state, unit)) if is_due(state, unit.counter) else []
        if room:
            enemy, distance = members(state.occupied[1 - side]), state.board.grid.distance
            nearest = min(room, key=lambda site: min((distance(site, hex_) for hex_ in enemy), default=0))
            place(state, unit, nearest, unit.counter.arrival_cv)


def announce(state: EastFrontState, side: int) -> None:
    """The enemy sees the new blocks, and hears of any reinforcement that found no room."""
    dossier, counters = state.dossiers[side], state.scenario.counters[side]
    absent = due = early = 0
    for absence in dossier.absences:
        absent |= absence
    for id in members(dossier.awaited):
        if is_due(state, counters[id]) and state.units[side][id].hex == AWAITED:
            state.record("delayed", side=side, unit=counters[id].name)
        elif is_due(state, counters[id]):
            due |= 1 << id
        elif may_come_early(state, counters[id]):
            early |= 1 << id
    new = state.marked(side, NEW)
    possible = absent & ~dossier.awaited | due | early
    sightings.note_arrivals(state, side, due)
    sightings.arrive(state, side, {unit.id: _admitted(state, side, possible, due, unit.hex) for unit in new})
    if new:
        state.tell(1 - side, "arrivals", side=side, hexes=sorted(state.place_name(unit.hex) for unit in new))


def _admitted(
    state: EastFrontState, side: int, possible: CounterSet, due: CounterSet, hex_: Hex
) -> CounterSet:
    counters = state.scenario.counters[side]
    return sum(
        1 << id for id in members(possible) if has(depots(state, side, counters[id], not has(due, id)), hex_)
    )
