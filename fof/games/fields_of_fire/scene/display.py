"""The Command Display (1.2.5), and the panels beside the map."""

from fof.core.scene import Item, Json, Panel, piece, place
from fof.games.fields_of_fire import places, score, victory
from fof.games.fields_of_fire.command.menus.attacks import fire_missions
from fof.games.fields_of_fire.command.menus.order import commands_left
from fof.games.fields_of_fire.command.spending import most_saved
from fof.games.fields_of_fire.fire import support, volume
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scene import counters
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal import event_words
from fof.games.fields_of_fire.terminal.labels import spoken
from fof.games.fields_of_fire.terms import Activity
from fof.games.fields_of_fire.terrain import light, sight
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof.games.fields_of_fire.vehicles import fleet

_BOXES = {
    Zone.PICKUP: "Pickup zone",
    Zone.INBOUND: "Inbound",
    Zone.LOITER: "Loitering",
    Zone.OUTBOUND: "Outbound",
    Zone.ON_CALL: "On call",
    Zone.WITHDRAWN: "Withdrawn",
}


def command_display(state: MissionState) -> Json:
    impulse = state.ledger.impulse
    hqs = sorted(counters.headquarters(state), key=lambda hq: (HQ_ROLES.index(hq.role), hq.id))
    general = impulse is not None and not impulse.headquarters
    return {
        "headquarters": [_track(state, hq) for hq in hqs],
        "initiative": commands_left(state) if general else None,
        "activity": list(Activity).index(volume.activity(state)),
        "visibility": _visibility(state),
    }


def _track(state: MissionState, hq: Unit) -> Json:
    ledger = state.ledger
    track = {"id": hq.id, "commands": ledger.saved.get(hq.id, 0), "most": most_saved(state, hq), "status": ""}
    if ledger.impulse is not None and ledger.impulse.headquarters == hq.id:
        commands = ledger.impulse.commands
        return {**track, "status": "acting", "commands": commands, "available": commands_left(state)}
    if hq.id in ledger.finished:
        return {**track, "status": "done"}
    return {**track, "status": "activated" if hq.id in ledger.activated else ""}


def _visibility(state: MissionState) -> str:
    sky = "Night" if light.is_night(state) else "Twilight" if light.light_level(state) else "Day"
    weather = ", weather" * bool(state.sky.weather)
    return f"{sky}{weather} {state.visibility:+d}{' (limited)' * sight.limited_visibility(state)}"


def panels(state: MissionState) -> list[Panel]:
    found = [
        Panel("Mission", _goals(state)),
        *_boxes(state),
        Panel("Fire support", _fire_support(state)),
        Panel("Skills", _skills(state)),
        Panel("Off the map", _off_the_map(state), folded=True),
        Panel("Signals", _signals(state), folded=True),
        Panel("Experience earned", _experience(state), folded=True),
    ]
    return [panel for panel in found if panel.items]


def _goals(state: MissionState) -> list[Item]:
    demands = victory.demands(state) if state.terrain.ground else []
    items = [_goal(state, demand) for demand in demands]
    patrol = state.patrol
    if patrol.route:
        reached, whole = patrol.reached, len(patrol.route)
        items += [
            Item("Route points", f"{reached} of {whole}", gauge=(reached, whole)),
            Item("Objective", "reached" if patrol.objective_reached else "not yet"),
            Item("Back across the MLR", "yes" if patrol.returned else "not yet"),
        ]
    return items


def _goal(state: MissionState, demand: victory.Demand) -> Item:
    verb, met = "Hold" if demand.secure else "Clear", demand.needed - demand.lacking(state)
    if demand.objective:
        name = places.name(demand.cards[0])
        return Item(
            f"{verb} {name}, the {demand.objective} objective", "met" if met else "not yet", place(name)
        )
    which = "the marked cards" if demand.needed == len(demand.cards) else f"any {demand.needed} cards"
    return Item(f"{verb} {which}", f"{met} of {demand.needed}", gauge=(met, demand.needed))


def _token(state: MissionState, unit: Unit, value: str = "") -> Item:
    return Item(unit.id, value, piece(unit.id), icon=counters.counter(state, unit))


def _boxes(state: MissionState) -> list[Panel]:
    """11.1.4: the boxes off the map, and whoever is shut in a craft."""
    boxes = [
        Panel(title, [_token(state, unit, _due(state, unit)) for unit in fleet.in_zone(state, zone)])
        for zone, title in _BOXES.items()
    ]
    aboard = sorted(fleet.in_zone(state, Zone.ABOARD), key=lambda unit: unit.aboard)
    return [*boxes, Panel("Aboard", [_token(state, unit, unit.aboard) for unit in aboard], folded=True)]


def _due(state: MissionState, craft: Unit) -> str:
    turn = state.traffic.landings.get(craft.id, 0)
    return f"turn {turn}" if turn >= state.turn else ""


def _fire_support(state: MissionState) -> list[Item]:
    items = []
    for agency, shell in fire_missions(state.scenario).values():
        mission, left = support.fire_mission(agency, shell), support.missions_left(state, agency, shell)
        vof = f" {mission.vof:+d}" if mission is not None and mission.vof else ""
        stock = "no limit" if left is None else f"{left} left"
        away = agency.id in state.notes.agencies_away
        kind = "" if shell.value.lower() == agency.id else f" {shell.value}"
        items.append(Item(f"{spoken(agency.id).capitalize()}{kind}{vof}", stock + ", away" * away))
    return items


def _skills(state: MissionState) -> list[Item]:
    return [
        Item(spoken(each.skill).capitalize(), f"readied for {each.user}" if each.user else each.holder)
        for each in state.ledger.skills
    ]


def _off_the_map(state: MissionState) -> list[Item]:
    return [
        *(_token(state, unit) for unit in state.off_map.values()),
        *(Item(name, "left out") for name in state.defences.left_out if name not in state.off_map),
        *(Item(name, "runner, waiting at the CO HQ") for name in state.ledger.runners),
    ]


def _signals(state: MissionState) -> list[Item]:
    holders = {asset: unit.id for unit in state.side(True) for asset in unit.assets}
    return [
        Item(f"{spoken(asset).capitalize()} ({holders[asset]})", event_words.SIGNALS[signal])
        for asset, signal in state.ledger.signals.items()
        if asset in holders
    ]


def _experience(state: MissionState) -> list[Item]:
    table = state.scenario.mission.points
    return [
        Item(f"For {event_words.TASKS[task]}", str(count * score.worth(table, task)))
        for task, count in state.deeds.items()
    ]
