"""How the script uses tanks, anti-tank weapons and aircraft (chapters 10 and 11)."""

from typing import Final

from fof.core.action import Action
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import display
from fof.games.fields_of_fire.command.menus import attacks
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.fire import concentration, lines
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.terms import SpecialRule
from fof.games.fields_of_fire.terrain import layout, sight
from fof.games.fields_of_fire.urban import breaching
from fof.games.fields_of_fire.vehicles import driving, gunnery, lifts, valley
from fof_agents.fields_of_fire import firefight, rides, support
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post

_SHOT: Final = 2.0  # for a shot at a vehicle
_UNESCORTED: Final = 1.0  # the cost of meeting the enemy without infantry (10.8.3)
_WAY_OUT: Final = 0.5
_MINED: Final = 1.0
_STAY_PUT: Final = 0.05  # what anything must be worth for a vehicle to do it


def _raking(ground: Ground, place: int) -> float:
    """What heavy fire on a card is worth."""
    state, heavy = ground.state, ground.state.scenario.constants.fire.heavy
    return firefight.damage(ground, state.units_at(place, False), heavy) - firefight.friends_at_risk(
        ground, place, heavy
    )


def _field_of_fire(ground: Ground, place: int) -> float:
    """A tank fires by itself at the nearest enemy that it sees, and so is worth most beside one."""
    state, height = ground.state, ground.state.terrain.level(place)
    seen = [
        target
        for target in lines.opposed_cards(state, True)
        if ground.is_blocking(target)
        and sight.in_sight(state, place, height, target, state.terrain.level(target))
    ]
    stakes = [
        sum(firefight.importance(ground, enemy) for enemy in state.units_at(each, False)) for each in seen
    ]
    return 0.3 * max(stakes, default=0.0)


def _position(ground: Ground, place: int) -> float:
    state = ground.state
    escorted = any(unit.good_order and not unit.is_vehicle for unit in state.units_at(place, True))
    exposed = not escorted and (place in state.contacts or bool(state.units_at(place, False)))
    return _field_of_fire(ground, place) - _UNESCORTED * exposed


def drive(ground: Ground, tank: Unit, place: int) -> float:
    """Only a vehicle with a gun is worth a command."""
    if not tank.armed:
        return 0.0
    if max(tank.place, place) < places.FIRST_MAP_PLACE:  # along the Staging Area, only to find a way out
        return _WAY_OUT * (_has_way_out(ground, place) and not _has_way_out(ground, tank.place))
    ground_gained = ground.gain([Post(tank, place, None, 0)])
    change = _position(ground, place) - _position(ground, tank.place)
    return ground_gained + change - _MINED * (place in ground.state.mines)


def _has_way_out(ground: Ground, place: int) -> bool:
    ahead = [near for near in places.neighbours(place) if layout.in_bounds(ground.state, near)]
    return any(not driving.why_not_stand(ground.state, near, True) for near in ahead)


def ready(ground: Ground, unit: Unit, words: Words) -> float:
    state = ground.state
    if unit.is_vehicle and state.scenario.has(SpecialRule.VALLEY_TANKS):
        fresh = 0.5 ** len(state.traffic.ready)
        return fresh * max((_raking(ground, place) for place in valley.marked_targets(state)), default=0.0)
    if gunnery.targets_of(state, unit):
        return _SHOT * ground.urgency
    if not unit.is_vehicle:
        return 0.0
    if rides.is_transport(unit):
        return rides.ready(ground, unit)
    ways = [place for place in places.neighbours(unit.place) if not driving.why_not_drive(state, unit, place)]
    targets = concentration.concentration_targets(state, unit)
    values = [drive(ground, unit, place) for place in ways]
    values += [0.5 * firefight.concentrate(ground, unit, (target.id,)) for target in targets]
    walls = () if breaching.why_not_shoot(state, unit) else breaching.walls_in_range(state, unit)
    values += [0.4 * firefight.breach(ground, unit, (places.name(place),)) for place in walls]
    return max(values, default=0.0)


def vehicle_action(ground: Ground, unit: Unit, action: Action) -> float:
    if rides.is_transport(unit):
        return rides.vehicle_action(ground, unit, action)
    if action.kind == "shell":
        return 0.4 * firefight.breach(ground, unit, (action.target,))
    if action.kind == "engage":
        return _SHOT
    if action.kind == "to":
        return drive(ground, unit, places.named(action.target))
    if action.kind == "focus":
        return 0.5 * firefight.concentrate(ground, unit, (action.target,))
    if action.kind == "search":
        return 0.5 * firefight.spot(ground, unit, (places.name(ground.state.units[action.target].place),))
    return _SHOT if action.kind == "dismount" else _STAY_PUT


def air_action(ground: Ground, action: Action) -> float:
    """The card for an aircraft or a tank in the valley to fire on, light up or fly over."""
    place = display.place_called(action.target)
    if place is None:
        return _STAY_PUT
    if action.kind == "light":
        return support.illumination(ground, place)
    if action.kind == "to":
        near = [enemy for enemy in ground.state.side(False) if places.distance(enemy.place, place) == 1]
        overhead = ground.state.units_at(place, False)
        return (
            0.0 if overhead else sum(firefight.importance(ground, enemy) for enemy in near if enemy.spotted)
        )
    return _raking(ground, place)


def spotter_plane(ground: Ground, hq: Unit, words: Words) -> float:
    """Its rocket marks a target, for aircraft that it can then call itself."""
    place = places.named(words[1])
    if words[0] in attacks.fire_missions(ground.state.scenario):
        return 0.6 * support.call(ground, hq, (words[1], words[0]))
    return 0.0 if place in ground.state.smoke else 0.3 * _raking(ground, place)


def summon(ground: Ground, hq: Unit, words: Words) -> float:
    """The supply helicopter, for guns that are running dry and for casualties on a landing zone."""
    state = ground.state
    dry = sum(unit.type.ammo is not None and unit.ammo <= 1 for unit in state.side(True))
    held = any(state.units_at(zone, True) for zone in lifts.zones(state))
    wounded = sum(ground.casualties(zone) for zone in lifts.zones(state) if zone != state.controls.ccp)
    return (0.15 * dry + ground.doctrine.evacuation * wounded) * held * (ground.turns_left > 2)


def mark(ground: Ground, unit: Unit, words: Words) -> float:
    state = ground.state
    if any(place == unit.place for place, _ in state.ledger.flares):
        return 0.0
    if not state.scenario.has(SpecialRule.VALLEY_TANKS):
        return 0.0 if state.ledger.flares else 0.6
    if valley.why_not_support(state) is not None or valley.marked_targets(state):
        return 0.0
    cards = [place for place in lines.opposed_cards(state, True) if places.column_of(place) == valley.COLUMN]
    return max(
        (0.6 * _raking(ground, each) for each in cards if places.distance(each, unit.place) <= 1), default=0.0
    )
