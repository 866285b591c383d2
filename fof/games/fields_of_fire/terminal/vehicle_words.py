"""Vehicles, aircraft and AT combat in words."""

from collections.abc import Mapping
from typing import Any, Final

from fof.core.action import Action
from fof.core.ruleset import Line
from fof.core.steps import Decision
from fof.core.words import HEADING, listed
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import labels
from fof.games.fields_of_fire.terminal.labels import DANGER, GOAL
from fof.games.fields_of_fire.vehicle_tables import Outcome, Zone
from fof.games.fields_of_fire.vehicles import driving, fleet, gunnery, lifts
from fof.games.fields_of_fire.vehicles.actions import Stage, VehicleAction
from fof.games.fields_of_fire.vehicles.reaction import QuickShot, React
from fof_decks import Going

VERBS: Final = {
    "act": "Choose the activated vehicle or AT weapon that acts next (10.5.1).",
    "engage": "Fire at an enemy vehicle, even after moving if the gun allows it (10.6).",
    "focus": "Have a vehicle concentrate its fire on infantry under its VOF (10.5.2).",
    "search": "Have a vehicle try to spot an enemy unit (10.5.2).",
    "shell": "Have a tank try to shoot a breach in a wall straight ahead (13.6.2).",
    "dismount": "Set a passenger down, before a vehicle moves or after (10.2.2).",
    "react": "Fire at an enemy vehicle that has just acted, with no command (10.5.4).",
    "wave-off": "Send an approaching craft to loiter, or home if it has loitered already (11.1.2).",
    "rake": "Have a gunship put Heavy Weapons VOF on a card (10.8.7).",
    "light": "Have a gunship drop a flare on a card (10.8.7).",
    "aboard": "The vehicle that is boarded or loaded (10.2).",
    "take": "A passenger or a thing that a vehicle takes on (10.2).",
}
GOINGS: Final = {Going.NORMAL: "", Going.SLOW: "vehicles must stop here", Going.NO: "no vehicle may enter"}
RESULTS: Final = {  # for a ground vehicle, and for an aircraft
    Outcome.DESTROYED: ("BREWED UP", "CRASHES"),
    Outcome.DISABLED: ("KNOCKED OUT", "CRASH LANDS"),
    Outcome.DRIVEN_OFF: ("it retreats", "it aborts, damaged"),
    Outcome.SHAKEN: ("Pinned", "it aborts, undamaged"),
    Outcome.MISSED: ("miss", "miss"),
}
_ZONES: Final = {
    Zone.PICKUP: "at the pickup zone",
    Zone.INBOUND: "inbound",
    Zone.LOITER: "loitering",
    Zone.OUTBOUND: "outbound",
    Zone.ABOARD: "aboard {aboard}",
    Zone.PARKED: "parked on {place}",
    Zone.ON_CALL: "on call",
    Zone.OVERHEAD: "over {place}",
    Zone.WITHDRAWN: "withdrawn",
}


def anti_tank(scenario: Scenario, data: Mapping[str, Any]) -> Line:
    attack = f"{data['firer']} fires at" if data["firer"] else "The VOF attacks"
    sums = ", ".join(
        filter(None, (labels.signed(data["modifiers"]), f"card #{data['card']} {data['number']:+d}"))
    )
    outcome = Outcome(data["outcome"])
    style = "" if outcome is Outcome.MISSED else DANGER if data["friendly"] else GOAL
    text = f"{attack} {data['unit']} on {data['place']}: {sums} = {data['total']}: "
    return [(text, ""), (f"{RESULTS[outcome][data['aircraft']]}.", style)]


def away(state: MissionState) -> list[Line]:
    """The units that are not on the map. Passengers are listed with their craft."""
    rows = [_listing(state, unit) for unit in state.away.values() if unit.zone is not Zone.ABOARD]
    return [[("Off the map, parked or in the air", HEADING)], *rows] if rows else []


def _listing(state: MissionState, unit: Unit) -> str:
    return f"  {unit.id:<7}{unit.type.name}: {whereabouts(state, unit)}"


def whereabouts(state: MissionState, unit: Unit) -> str:
    assert unit.zone is not None
    facts = [_ZONES[unit.zone].format(aboard=unit.aboard, place=places.name(unit.place))]
    if state.traffic.landings.get(unit.id, 0) >= state.turn:
        facts.append(f"to land on turn {state.traffic.landings[unit.id]}")
    load = [each.id for each in fleet.passengers(state, unit)] + labels.tally(unit.cargo, " ammo")
    if load:
        facts.append(f"with {listed(load)}")
    return ", ".join(facts)


def inspect(state: MissionState, name: str) -> list[Line]:
    return [_listing(state, unit) for unit in state.away.values() if unit.id.lower() == name.lower()]


def markers(state: MissionState, place: int) -> list[tuple[str, str]]:
    """For a card's face."""
    words = [("LZ", GOAL)] if place in lifts.zones(state) else []
    words += [("burning", DANGER)] * state.traffic.burning.count(place)
    near = [unit for unit in fleet.in_zone(state, Zone.PARKED, Zone.OVERHEAD) if unit.place == place]
    return words + [(f"({unit.id})", labels.FRIENDLY) for unit in near]


def note(state: MissionState, decision: Decision, action: Action) -> str:
    """The chances of a shot, or the going on a card."""
    if isinstance(decision, React) and action.kind == "react":
        return _odds(state, state.units[action.target], state.units[decision.target], decision.moving, False)
    if isinstance(decision, (VehicleAction, QuickShot)) and action.kind == "engage":
        moved = decision.moved if isinstance(decision, QuickShot) else decision.stage is not Stage.FRESH
        return _odds(state, state.units[decision.unit], state.units[action.target], False, moved)
    if isinstance(decision, VehicleAction) and action.kind == "to":
        return GOINGS[driving.going(state, places.named(action.target))]
    return ""


def _odds(state: MissionState, unit: Unit, target: Unit, moving: bool, moved: bool) -> str:
    armament = gunnery.armament_against(state, unit, target)
    assert armament is not None
    chances = gunnery.chances(
        state, gunnery.shot_modifiers(state, unit, armament.line, target, moving, moved)
    )
    wrecked = chances[Outcome.DESTROYED] + chances[Outcome.DISABLED]
    proviso = ", if it draws a grenade icon" if armament.line.rated_g else ""
    return f"wrecks {wrecked:.0%}, drives off {chances[Outcome.DRIVEN_OFF]:.0%}{proviso}"
