"""What the script expects of moving a unit, a platoon, or all who see a signal (4.2.2, 4.4.1)."""

from typing import Final, TypeAlias

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import chances, display, movement, signals
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.command.menus import moves
from fof.games.fields_of_fire.command.menus.catalog import ORDERS
from fof.games.fields_of_fire.command.menus.order import platoon_of
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.terms import Asset
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post
from fof_decks import Mark

Journeys: TypeAlias = list[tuple[Unit, int]]

_MOVES: Final = (ORDERS["move"].rule, ORDERS["infiltrate"].rule)


def move(ground: Ground, unit: Unit, place: int, infiltrating: bool) -> tuple[float, Post]:
    """The gain, and where on the card the unit would stand."""
    key = (unit.id, place, infiltrating)
    found = ground.moves.get(key)
    if found is None:
        found = ground.moves[key] = ground.best_move(
            unit, place, _exposure(ground, unit, place, infiltrating)
        )
    return found


def _exposure(ground: Ground, unit: Unit, place: int, infiltrating: bool) -> float:
    if infiltrating:
        cards = ground.state.scenario.constants.attempt_cards + unit.experience.modifier
        return 1 - chances.chance(ground.state, Mark.INFILTRATE, cards)
    return float(places.row_of(unit.place) > 0 or movement.is_exposed_by(ground.state, unit, place, None))


def best_card(ground: Ground, unit: Unit, infiltrating: bool) -> tuple[float, int | None]:
    """The rules are asked only about a card that would be the best so far."""
    key = (unit.id, infiltrating)
    best = ground.best_cards.get(key)
    if best is None:
        why_not = movement.why_not_sneak_into if infiltrating else movement.why_not_enter
        best = 0.0, None
        for place in ground.destinations(unit, infiltrating):
            gain = move(ground, unit, place, infiltrating)[0]
            if (best[1] is None or gain > best[0]) and why_not(ground.state, unit, place) is None:
                best = gain, place
        ground.best_cards[key] = best
    return best


def arrivals(ground: Ground, journeys: Journeys, infiltrating: bool) -> list[Post]:
    """Where those who can obey an order to move would end."""
    state = ground.state
    room: dict[int, int] = {}
    posts = []
    for unit, place in journeys:
        if unit.exposed or places.distance(unit.place, place) != 1:
            continue
        if place not in room:
            room[place] = movement.room_on(state, place, True)
        if unit.steps <= room[place] and moves.why_not_go(state, unit, place, infiltrating) is None:
            room[place] -= unit.steps
            posts.append(move(ground, unit, place, infiltrating)[1])
    return posts


def together(ground: Ground, journeys: Journeys, infiltrating: bool) -> float:
    posts = arrivals(ground, journeys, infiltrating)
    return ground.gain(posts) if posts else 0.0


def platoon_cards(ground: Ground, hq: Unit, infiltrating: bool) -> list[int]:
    """The cards that would draw its troops, and that some of it may enter."""
    ready = [unit for unit in platoon_of(ground.state, hq) if not unit.exposed]
    return [
        place
        for place in (ground.destinations(ready[0], infiltrating) if len(ready) > 1 else ())
        if any(moves.why_not_go(ground.state, unit, place, infiltrating) is None for unit in ready)
    ]


def by_signal(ground: Ground, unit: Unit, device: Asset, place: int) -> float:
    """It is weighed only if most of those who would obey it have some reason to go."""
    if place < places.FIRST_MAP_PLACE and ground.state.ledger.signals[device] is Signal.MOVE_TO_SIGNAL:
        return 0.0
    journeys = [
        (each, goal)
        for each, goal in signals.journeys(ground.state, unit, device, place)
        if not each.exposed and places.distance(each.place, goal) == 1
    ]
    willing = [each for each, goal in journeys if goal in ground.destinations(each, False)]
    if 2 * len(willing) <= len(journeys):
        return 0.0
    return together(ground, journeys, ground.state.ledger.signals[device] in signals.INFILTRATIONS)


def some_have_moved(ground: Ground) -> bool:
    """Whether any who are not Exposed have moved in this impulse, and so would not follow a signal (4.2)."""
    state = ground.state
    movers = [name for name, rule in display.current_impulse(state).performed if rule in _MOVES]
    return any(name in state.units and not state.units[name].exposed for name in movers)
