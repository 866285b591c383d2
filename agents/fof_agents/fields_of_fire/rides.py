"""How the script brings up those who lag, by jeep and by truck (10.2). Nobody rides into danger."""

from typing import Final

from fof.core.action import Action
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.defence import limits
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.vehicle_tables import SOFT_SKINS
from fof.games.fields_of_fire.vehicles import driving, fleet
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post
from fof_decks import Going

_WORTH_THE_WAIT: Final = 2  # the cards that a ride must gain, since a walk gains one
_BOARDING: Final = 0.6  # boarding's share of what the ride gains; the rest pays for readying the vehicle
_STRANDED: Final = 1.0  # what it costs to leave passengers aboard


def is_transport(vehicle: Unit) -> bool:
    return fleet.is_a(vehicle, *SOFT_SKINS) and not vehicle.armed


def _is_safe(ground: Ground, vehicle: Unit, origin: int, place: int) -> bool:
    state = ground.state
    if driving.why_not_stand(state, place, True) or orders.why_not_go(state, origin, place):
        return False
    if limits.why_not_enter(state, vehicle, place) or place in state.contacts or state.units_at(place, False):
        return False
    return not ground.risk(Post(vehicle, place, None, 1, True))


def _route(ground: Ground, vehicle: Unit) -> list[int]:
    """The cards of this turn's drive to the safe card that is nearest the mission's ground."""
    route = ground.routes.get(vehicle.place)
    if route is None:
        routes: dict[int, list[int]] = {vehicle.place: []}
        rolling = [vehicle.place]
        for origin in rolling:
            for place in places.neighbours(origin):
                if place not in routes and _is_safe(ground, vehicle, origin, place):
                    routes[place] = [*routes[origin], place]
                    rolling += [] if driving.going(ground.state, place) is Going.SLOW else [place]
        route = ground.routes[vehicle.place] = routes[min(routes, key=ground.goals.distance)]
    return route


def _ride(ground: Ground, vehicle: Unit, riders: list[Unit]) -> float:
    if (
        not is_transport(vehicle)
        or not ground.goals.open
        or ground.goals.defending
        or fleet.chart(vehicle).radio_for
    ):
        return 0.0
    end = [vehicle.place, *_route(ground, vehicle)][-1]
    if ground.goals.distance(vehicle.place) - ground.goals.distance(end) < _WORTH_THE_WAIT:
        return 0.0
    return ground.gain([Post(rider, end, None, 1, True) for rider in riders])


def embark(ground: Ground, unit: Unit, words: Words) -> float:
    return 0.0 if unit.garrison else _BOARDING * _ride(ground, fleet.current(ground.state, words[0]), [unit])


def load(ground: Ground, vehicle: Unit, words: Words) -> float:
    riders = [ground.state.units[word] for word in words if word in ground.state.units]
    return _BOARDING * _ride(ground, vehicle, riders) if riders else 0.0


def ready(ground: Ground, vehicle: Unit) -> float:
    riders = fleet.passengers(ground.state, vehicle)
    return _STRANDED + max(0.0, _ride(ground, vehicle, riders)) if riders else 0.0


def vehicle_action(ground: Ground, vehicle: Unit, action: Action) -> float:
    """It drives as far as is safe, sets everyone down, and stays there."""
    if action.kind == "to" and fleet.passengers(ground.state, vehicle):
        return 3.0 * (_route(ground, vehicle)[:1] == [places.named(action.target)])
    return 2.0 if action.kind == "dismount" else float(action.declines)
