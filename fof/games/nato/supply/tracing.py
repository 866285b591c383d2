"""Who can trace supply at this moment (10.1-10.4). The markers are `supply.markers`' business.

A function that takes `among` looks only at those hexes, and is the quicker the fewer they are.
"""

from typing import Final

from fof.games.nato import cities, headquarters, surrender, zoc
from fof.games.nato.scenario.counters import Counter
from fof.games.nato.scenario.terms import NATO, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.supply.lines import SupplyLines, home_of
from fof.games.nato.units import NO_MOVEMENT_SUPPLY, Unit
from fof.hexes.sets import EVERYWHERE, HexSet, less, only

CHANNEL_SECTOR: Final = 1  # where American and British supplies come in (10.3.2.1)


def lines(state: NatoState, side: int) -> SupplyLines:
    """The side's lines of supply. The last ones serve until something that they rest on changes."""
    last = state.supply_lines[side]
    if last is not None:
        return last
    enemy = 1 - side
    hostile = state.occupied(enemy) | zoc.ezoc(state, side) | cities.controlled(state, enemy)
    blocked = less(hostile, zoc.negated(state, side))  # 10.2.3
    free = cities.free(state, side)
    conquered = state.conquered[side]
    has_ferry = surrender.ferry_user(state) == side
    last = state.latest_lines[side]
    if (
        last is None
        or last.blocked != blocked
        or last.free != free
        or last.conquered != conquered
        or last.has_ferry != has_ferry
    ):
        last = SupplyLines(state.scenario, side, blocked, free, conquered, has_ferry, last)
    state.supply_lines[side] = state.latest_lines[side] = last
    return last


def supplied_cities(state: NatoState, side: int) -> HexSet:
    return lines(state, side).supplied_cities()


def near_supplied_city(state: NatoState, side: int) -> HexSet:
    """The hexes with a link to a supplied friendly city, where helicopters are safe (18.1.7)."""
    network = lines(state, side)
    return network.linked_to(network.supplied_cities())


def support_area(state: NatoState, hq: Unit) -> HexSet:
    """The hexes within an HQ's support range, counted along a line of supply (29.3)."""
    return lines(state, hq.side).within(hq.bit, hq.counter.support_range)


def friendly_territory(state: NatoState, side: int) -> HexSet:
    """The alliance's countries. One that has surrendered is enemy soil to both (32.2.2)."""
    territory = state.board.territory[side]
    for nation in state.surrendered:
        territory &= ~state.board.country[nation]
    return territory


def hq_can_trace(state: NatoState, hq: Unit) -> bool:
    return hq_supply(state, hq.counter, hq.bit) != 0


def hq_supply(state: NatoState, hq: Counter, among: HexSet = EVERYWHERE) -> HexSet:
    """The hexes from which an HQ could trace to one of its sources (10.3.2)."""
    board = state.board
    network = lines(state, hq.side)
    if hq.formation in headquarters.MULTINATIONAL_CORPS:  # 10.3.2.2
        home = board.country[Nation.WEST_GERMANY] | board.country[Nation.DENMARK]
    else:
        home = home_of(state.scenario, hq.side, hq.nation)
    friendly = friendly_territory(state, hq.side)
    sources = network.home_sources(home & friendly) | network.copenhagen()
    sources |= less(board.ports & friendly, home)
    if not home:
        sources |= board.sectors[CHANNEL_SECTOR].edge
    return network.chained_to(sources, among)


def has_movement_supply(state: NatoState, unit: Unit) -> bool:
    """Whether a unit could trace movement supply now. An HQ goes by its marker (10.4)."""
    if not unit.on_map:
        return unit.in_box  # 10.5.6
    if unit.counter.is_hq:
        return not unit.has(NO_MOVEMENT_SUPPLY)
    return city_supply(state, lines(state, unit.side), unit.bit) != 0 or has_combat_supply(state, unit)


def has_combat_supply(state: NatoState, unit: Unit) -> bool:
    """Whether a combat unit could trace combat supply now (10.6)."""
    return unit.in_box or combat_supply(state, unit, unit.bit) != 0


def movement_supply(state: NatoState, unit: Unit, among: HexSet = EVERYWHERE) -> HexSet:
    """The hexes in which a unit could trace movement supply."""
    if unit.counter.is_hq:
        return hq_supply(state, unit.counter, among)
    hexes = city_supply(state, lines(state, unit.side), among)
    return hexes if hexes == among else hexes | combat_supply(state, unit, among ^ hexes)


def combat_supply(state: NatoState, unit: Unit, among: HexSet = EVERYWHERE) -> HexSet:
    """The hexes in which a combat unit could trace both kinds of supply (10.1.6, 10.1.9)."""
    counter = unit.counter
    network = lines(state, unit.side)
    hexes = home_supply(state, network, counter, among)
    if counter.berlin_garrison:
        hexes |= _around_west_berlin(state) & among
    for hq in state.hqs(unit.side):
        if hexes != among and headquarters.gives_supply(hq):
            hexes |= supply_from(state, network, hq, counter, among ^ hexes)
    return hexes


def city_supply(state: NatoState, network: SupplyLines, among: HexSet = EVERYWHERE) -> HexSet:
    """Where a side's free cities give movement supply to any of its units (10.1.7)."""
    return network.linked_to(network.supplied_free_cities(), friendly_territory(state, network.side) & among)


def home_supply(state: NatoState, network: SupplyLines, unit: Counter, among: HexSet = EVERYWHERE) -> HexSet:
    """Where a unit draws on its own country (10.3.1), or on Copenhagen (10.3.3.6)."""
    home = home_of(state.scenario, unit.side, unit.nation) & friendly_territory(state, unit.side)
    islands = state.board.regions.zealand_and_lolland & among
    hexes = network.linked_to(network.copenhagen(), islands) if islands else 0
    return hexes | network.linked_to(network.home_sources(home), home & among) if home & among else hexes


def supply_from(
    state: NatoState, network: SupplyLines, hq: Unit, unit: Counter, among: HexSet = EVERYWHERE
) -> HexSet:
    """Where a unit draws on this HQ (10.4.2)."""
    area = headquarters.subordinate_area(state, unit, hq.counter) & among
    if not area or not hq.on_map or not area & state.board.grid.disc(hq.hex, hq.counter.support_range):
        return 0
    return network.within(hq.bit, hq.counter.support_range, area)


def _around_west_berlin(state: NatoState) -> HexSet:
    """Even when cut off, West Berlin supplies its garrison in and next to the city (10.3.3.4)."""
    berlin = only(state.board.west_berlin) & cities.free(state, NATO)
    return state.board.grid.within(berlin, 1)
