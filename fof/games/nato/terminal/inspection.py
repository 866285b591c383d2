"""A closer look at a unit, a hex, or one aspect of the position."""

from collections.abc import Callable

from fof.core.ruleset import Line
from fof.core.words import HEADING, capitalized, counted, folded, listed
from fof.games.nato import airspace, cities, headquarters, notation, victory, zoc
from fof.games.nato.battle import gunships, odds
from fof.games.nato.battle.tables import Ground
from fof.games.nato.campaign import fortifications, reforger
from fof.games.nato.decisions import typed_hex, typed_unit
from fof.games.nato.scenario.terms import NATO, WP, Hexside
from fof.games.nato.state import NatoState
from fof.games.nato.supply import tracing
from fof.games.nato.terminal import briefing, hexmap, overview, rosters, tracks, windows, words
from fof.games.nato.units import INACTIVE, STRATEGIC_RESERVE, Unit, reinforcement_box, sector_of
from fof.hexes.sets import Hex, HexSet, has, members

NEARBY_ROWS = 5
RESULTS_KEY = (
    "A result reads attacker/defender. A1, D1, D2: steps lost. *: disrupted.",
    "CA: the defender counterattacks. R1, R2: hexes to retreat, less any for terrain (25.6).",
)

Overlay = tuple[str, dict[str, HexSet]]  # its key, and the hexes under each label


def inspect(state: NatoState, side: int, name: str) -> list[Line]:
    unit = typed_unit(state, name)
    if unit is not None:
        return [*unit_facts(state, unit), *(_nearby(state, unit.hex) if unit.on_map else [])]
    topic, _, where = name.lower().partition(" ")
    if topic in OVERLAYS:
        places = _hexes_named(state, where)
        window = windows.around(state, places[0]) if places else windows.main_window(state)
        return (
            _overlay(state, window, *OVERLAYS[topic](state, side)) if window and (places or not where) else []
        )
    if name.lower() in TABLES:
        return TABLES[name.lower()](state, side)
    if (box := _box_named(state, name)) is not None:
        return _box(state, box)
    hexes = _hexes_named(state, name)
    if hexes:
        return [*[line for hex_ in hexes for line in hex_facts(state, side, hex_)], *_nearby(state, hexes[0])]
    region = _region_named(state, name) & state.scenario.in_play
    return [line for strip in windows.strips(state, region) for line in view(state, strip)] if region else []


def view(state: NatoState, window: HexSet) -> list[Line]:
    """A part of the map, with the names of the units in it."""
    return [*hexmap.draw(state, window, {}), *rosters.stacks(state, window, boxes=False)]


def _nearby(state: NatoState, hex_: Hex) -> list[Line]:
    if not has(state.scenario.in_play, hex_):
        return []
    return view(state, windows.around(state, hex_, windows.ROWS if windows.is_large(state) else NEARBY_ROWS))


def _hexes_named(state: NatoState, name: str) -> list[Hex]:
    """A hex by its number, or the hexes of a city."""
    hex_ = typed_hex(state, name)
    if hex_ is not None:
        return [hex_]
    return [city.hex for city in state.board.city_at.values() if folded(city.name) == folded(name)]


def _box_named(state: NatoState, name: str) -> int | None:
    """A box by the word that the lists under the map give it."""
    boxes = [STRATEGIC_RESERVE, *map(reinforcement_box, state.board.sectors)]
    return next((box for box in boxes if notation.place_name(state.board, box).lower() == name.lower()), None)


def _box(state: NatoState, box: int) -> list[Line]:
    if box == STRATEGIC_RESERVE:
        ways = "Each side has one. A unit leaves it by air, sea or rail (33.6)."
    else:
        edge = notation.numbers_of(state.board, state.board.sectors[sector_of(box)].edge)
        ways = f"A unit moves onto the map from here by the edge from {edge[0]} to {edge[-1]} (33.1)."
    waiting = [rosters.unit_line(state, unit) for unit in state.units if unit.hex == box]
    return [[(capitalized(words.place(state.board, box)), HEADING)], ways, *waiting]


def _region_named(state: NatoState, name: str) -> HexSet:
    board = state.board
    regions = board.regions.named | {nation.value: hexes for nation, hexes in board.country.items()}
    return next((hexes for each, hexes in regions.items() if each.lower() == name.lower()), 0)


def unit_facts(state: NatoState, unit: Unit) -> list[Line]:
    counter = unit.counter
    traits = {
        "hard: it may go on through enemy zones of control": counter.hard,
        "soft: it stops on entering an enemy zone of control, and defends doubly in cover": counter.soft,
        f"it supplies its units within {counter.support_range} hexes": counter.is_hq,
        "it shells neighboring hexes": counter.is_artillery,
        "it can be dropped by parachute": counter.airborne,
        "it can go by air or helicopter": counter.flies,
        "it can land on a coast": counter.marine,
        "it never leaves its country": counter.territorial,
        "it gives offensive support": counter.offensive_support,
        "it has attack helicopters": gunships.has_brigade(state, unit),
        f"it is activated on turn {counter.active_on_turn} at the latest": unit.has(INACTIVE),
        "it cannot move": counter.immobile,
        f"it leaves on turn {counter.leaves_on_turn}": counter.leaves_on_turn > 0,
    }
    lines: list[Line] = [
        [(f"{unit.name}: {counter.title}", HEADING)],
        f"{counter.nation.value}, {counter.formation}, {counter.kind.value}. "
        f"{words.values(unit)}, {counted(unit.steps, 'step')}.",
        capitalized("; ".join(trait for trait, has_it in traits.items() if has_it)) + ".",
        f"{capitalized(rosters.whereabouts(state, unit))}. Markers: {listed(words.condition(unit))}.",
    ]
    return [*lines, _supply(state, unit)] if unit.on_map else lines


def _supply(state: NatoState, unit: Unit) -> str:
    if unit.counter.is_hq:
        reach = tracing.support_area(state, unit)
        served = [
            other.name
            for other in state.units_of(unit.side)
            if other.bit & reach
            and not other.counter.is_hq
            and headquarters.is_subordinate(state, other, unit)
        ]
        traces = "can" if tracing.hq_can_trace(state, unit) else "cannot"
        return f"It {traces} trace a line of supply now. Its units in range: {listed(served)}."
    if tracing.has_combat_supply(state, unit):
        return "It can trace movement and combat supply now."
    if tracing.has_movement_supply(state, unit):
        return (
            "It can trace movement supply now, but needs one of its HQs in range for combat supply (10.1.7)."
        )
    return "It cannot trace supply now (10.1)."


def hex_facts(state: NatoState, side: int, hex_: Hex) -> list[Line]:
    board = state.board
    nation, port = board.nation_at[hex_], board.port_at.get(hex_)
    title: Line = [(f"{words.place(board, hex_)}: {board.terrain[hex_].value}", HEADING)]
    if not has(state.scenario.in_play & board.land, hex_):
        return [title, "No unit may stand here in this scenario."]
    facts = {
        nation.value if nation else "": nation is not None,
        "fortified": has(fortifications.standing(state), hex_),
        "coast": has(board.coastal, hex_),
        f"port for {counted(port.capacity if port else 0, 'step')}": port is not None,
        "reserve site": has(board.regions.reserve_sites & ~state.overrun_sites, hex_),
        f"{airspace.status(state, side, hex_).value} airspace": True,
        "in an enemy zone of control": has(zoc.ezoc(state, side), hex_),
        "battle marker": has(state.combat.markers, hex_),
    }
    marked = [name for name, hexes in rosters.markers(state).items() if has(hexes, hex_)]
    return [
        title,
        ", ".join([*[fact for fact, true in facts.items() if true], *marked]) + ".",
        *_city(state, hex_),
        _cover(state, hex_),
        *_hexsides(state, hex_),
        *[rosters.unit_line(state, unit) for unit in state.units_at(hex_)],
        *[rosters.unit_line(state, state.units[site.id]) for site in reforger.sites_at(state, hex_)],
    ]


def _city(state: NatoState, hex_: Hex) -> list[Line]:
    city = state.board.city_at.get(hex_)
    if city is None:
        return []
    holder = WP if has(cities.controlled(state, WP), hex_) else NATO
    status = "free" if has(cities.free(state, holder), hex_) else "conquered"
    supplied = "supplied" if has(tracing.supplied_cities(state, holder), hex_) else "cut off"
    defense = sum(each.printed for each in odds.defense_strengths(state, hex_, holder, []))
    return [
        f"A {status} {notation.SIDE_NAMES[holder]} city, {supplied}, worth {city.value}, "
        f"with a defense of {defense} of its own."
    ]


def _cover(state: NatoState, hex_: Hex) -> str:
    return f"Cover: {listed(cover_effects(odds.ground(state, hex_)))}."


def cover_effects(ground: Ground) -> list[str]:
    effects = {
        f"{ground.shift:+d} on the odds": ground.shift != 0,
        f"soft defenders x{ground.soft}": ground.soft != 1,
        f"attacking armor x{ground.armor:g}": ground.armor != 1,
        f"retreats {ground.retreat} shorter": ground.retreat != 0,
        f"strikes {ground.strike:+d}": ground.strike != 0,
    }
    return [effect for effect, applies in effects.items() if applies]


def _hexsides(state: NatoState, hex_: Hex) -> list[Line]:
    board = state.board
    features = [
        f"{board.hexside(hex_, other).value} to {board.number(other)}"
        for other in members(board.grid.around[hex_] & board.land)
        if board.hexside(hex_, other) is not Hexside.OPEN
    ]
    return [f"Hexsides: {', '.join(features)}."] if features else []


def _overlay(state: NatoState, window: HexSet, key: str, areas: dict[str, HexSet]) -> list[Line]:
    labels = {hex_: label for label, hexes in areas.items() for hex_ in members(hexes)}
    return [*hexmap.draw(state, window, labels), key]


def _airspace(state: NatoState, side: int) -> Overlay:
    areas = {
        "ours": airspace.friendly(state, side),
        "both": airspace.contested(state),
        "theirs": airspace.enemy(state, side),
    }
    return "Marching, railways and ferries need airspace that is yours alone (11.8).", areas


def _supply_map(state: NatoState, side: int) -> Overlay:
    areas = {"city": tracing.city_supply(state, tracing.lines(state, side))}
    for hq in state.hqs(side):
        if headquarters.gives_supply(hq):
            areas[hq.name] = tracing.support_area(state, hq)
    return (
        "An HQ supplies its own units. Cities give movement supply, and combat supply at home (10.1).",
        areas,
    )


def _zones(state: NatoState, side: int) -> Overlay:
    key = "Entering or leaving an enemy zone of control costs 1 more, and an empty one cuts supply (8.0)."
    return key, {"EZOC": zoc.ezoc(state, side)}


def _combat_table(state: NatoState, side: int) -> list[Line]:
    columns = state.scenario.combat.columns
    faces = "".join(f"{face:<10}" for face in range(1, len(columns[0].results) + 1))
    rows = [f"{each.name:<6}" + "".join(f"{result.text:<10}" for result in each.results) for each in columns]
    return [[(f"odds  {faces}", HEADING)], *rows, *RESULTS_KEY]


def _score(state: NatoState, side: int) -> list[Line]:
    held = [words.place(state.board, hex_) for hex_ in members(state.conquered[WP])]
    standing = victory.level_name(victory.level(state))
    return [*briefing.victory_terms(state), f"The Pact holds: {listed(held)}. Now it would be {standing}."]


OVERLAYS: dict[str, Callable[[NatoState, int], Overlay]] = {
    "airspace": _airspace,
    "supply": _supply_map,
    "zoc": _zones,
}
TABLES: dict[str, Callable[[NatoState, int], list[Line]]] = {
    "war": lambda state, side: overview.draw(state),
    "crt": _combat_table,
    "victory": _score,
    "air": tracks.air_campaign,
    "reinforcements": tracks.reinforcements,
    "crisis": tracks.crisis,
}
TOPICS = [*OVERLAYS, *TABLES]
