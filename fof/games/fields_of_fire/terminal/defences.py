"""The sky, a position's markers and a patrol's progress, in words."""

from typing import NamedTuple

from fof.core.ruleset import Line
from fof.core.words import counted
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.conditions import BlastKind
from fof.games.fields_of_fire.defence import route
from fof.games.fields_of_fire.mission_tables import MissionKind
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal.labels import DANGER, FRIENDLY, GOAL, QUIET, spoken
from fof.games.fields_of_fire.terrain import light, sight

_NIGHT = (
    "While light and weather add up to +2 or more, units see only the next card, aimed fire is that much "
    "weaker, and an HQ spends at most four commands. A lit card is seen from afar: `call` for ILLUM, or "
    "`deploy` a handheld flare."
)
_DEFENCE = (
    "The enemy acts before you do. PC markers come each turn, and any on a card that you hold may bring an "
    "attack. `fire-fpf` brings down the fire plotted on an FPF card; a gun on an FPL waits for `fire-fpl`."
)
_PATROL = (
    "Each rifle platoon goes out once, with the units that you `assign` to it. Nobody else moves, and "
    "General Initiative is halved. The mission is a success if most of the patrols are."
)


class Marker(NamedTuple):
    word: str  # on the map
    style: str
    meaning: str  # for `look`


def markers_on(state: MissionState, place: int) -> list[Marker]:
    defences, patrol = state.defences, state.patrol
    found = [
        Marker(f"RP{number}", GOAL, f"It is route point {number}.")
        for number, point in enumerate(patrol.route, 1)
        if point == place and number > patrol.reached
    ]
    if place == defences.outpost:
        found.append(Marker("COP", GOAL, "It is the Combat Outpost."))
    for agency in state.scenario.agencies:
        if defences.fpf.get(agency.id) == place:
            found.append(Marker("FPF", FRIENDLY, f"The FPF of the {agency.name} is plotted on it."))
        if state.registered.get(agency.id) == place:
            found.append(
                Marker("tgt", QUIET, f"It is registered: calls to the {agency.name} draw a card more.")
            )
    if place in defences.claymores:
        found.append(Marker("claymore", FRIENDLY, "A claymore attacks the first enemy to enter it."))
    lit = light.illumination_on(state, place)
    if lit:
        found.append(Marker(f"lit{lit:+d}", "bright_yellow", f"It is illuminated, {lit:+d}."))
    return found + _weapons(state, place)


def _weapons(state: MissionState, place: int) -> list[Marker]:
    found = [Marker("gas", DANGER, "Its smoke is CS gas.")] if place in state.gas else []
    for blast in state.blasts:
        if blast.place == place:
            target = "everyone" if blast.kind is BlastKind.DEMO_MISS else f"the {blast.cover}"
            found.append(
                Marker(f"«{blast.kind.value}»", DANGER, f"A {spoken(blast.kind)} marker is on {target}.")
            )
    return found


def status(state: MissionState) -> list[Line]:
    lines: list[Line] = []
    if state.visibility:
        limited = ", so sight is limited to the next card" if sight.limited_visibility(state) else ""
        lines.append(
            f"Visibility: light {light.light_level(state):+d}, weather {state.sky.weather:+d}{limited}."
        )
    if state.defences.firing:
        lines.append([(f"Final protective fire goes on: {', '.join(state.defences.firing)}.", DANGER)])
    if state.patrol.platoon:
        lines.append(f"On patrol: platoon {state.patrol.platoon}.{_errand(state)}")
    if state.off_map or state.defences.left_out:
        lines.append([(f"Off the map: {' '.join([*state.off_map, *state.defences.left_out])}.", QUIET)])
    return lines


def _errand(state: MissionState) -> str:
    patrol = state.patrol
    if not patrol.route or patrol.returned:
        return " It has done its job." if patrol.returned else ""
    stops = [places.name(place) for place in patrol.route[patrol.reached :]]
    primary = state.controls.primary
    if primary is not None and not patrol.objective_reached and primary not in patrol.route[patrol.reached :]:
        stops.append(f"the objective, {places.name(primary)}")
    way = f"Enter {', then '.join(stops)}, and come" if route.next_goal(state) is not None else "Now come"
    return f" {way} back to row {state.sector.line}."


def briefing(scenario: Scenario) -> dict[str, str]:
    """The sections that this mission needs, by title."""
    mission, sections = scenario.mission, {}
    if mission.kind is MissionKind.DEFENSIVE and mission.position is not None:
        squads = mission.position.detached_squads
        detached = f" You must give up {counted(squads, 'squad')}: choose with `reserve`." if squads else ""
        sections["Defence"] = _DEFENCE + detached
    if mission.patrol is not None:
        sections["Patrols"] = _PATROL
    skies = [mission.attempt(number + 1).sky for number in range(mission.reattempts + 1)]
    darkest = max(max(*sky.light, *sky.moon, *sky.weather_table, sky.weather) for sky in skies)
    if darkest >= scenario.constants.fire.limited_visibility:
        sections["Visibility"] = _NIGHT
    return sections
