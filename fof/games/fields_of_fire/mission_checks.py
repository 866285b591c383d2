"""Checking that a mission's own tables agree with each other, with its deck and with its counters."""

import re
from collections.abc import Iterator
from typing import Final

import msgspec

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.checks import At, Problems, missing, random_table, unknown
from fof.games.fields_of_fire.command.reconstitution import mixed_experience
from fof.games.fields_of_fire.enemy_tables import ANY_SQUAD, Force
from fof.games.fields_of_fire.mission_tables import Area, Landing, Mission, MissionKind, Patrol, Position
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.terms import EnemyEvent, FriendlyEvent, PcLetter, Role, SpecialRule
from fof.games.fields_of_fire.vehicle_tables import LIFTS
from fof_decks import WIDEST_RANDOM_COLUMN

_AREA: Final = re.compile(r"[A-Z]\d(:[A-Z]\d)?")
_MOST_ROWS: Final = 6  # with the margin, a row's number is one digit
_ORDER_NEEDS: Final = {  # the key without which an event would do nothing
    FriendlyEvent.AGENCY_AWAY: "agencies",
    FriendlyEvent.AMMO_DROP: "ammo",
    FriendlyEvent.COUNTER_BATTERY: "spotters",
    FriendlyEvent.REINFORCEMENTS: "units",
}


def _size(scenario: Scenario) -> Problems:
    mission = scenario.mission
    if mission.rows > _MOST_ROWS:
        yield At("mission.rows", f"a map has at most {_MOST_ROWS} rows")
    if not all(
        0 <= each <= places.MARGIN for each in (mission.map.grows_forward, mission.map.grows_sideways)
    ):
        yield At("mission.map", f"a map grows by 0 to {places.MARGIN} cards")
    if mission.attempts and len(mission.attempts) != mission.reattempts + 1:
        yield At("mission.attempts", "attempts must describe the first attempt and each reattempt")
    position, patrol = mission.position or Position(()), mission.patrol or Patrol()
    rows = {
        "objective_row": [mission.objective_row],
        "secondary_row": [mission.secondary_row],
        "attack_position_row": [mission.attack_position_row],
        "position.line": [position.line],
        "position.outpost_row": [position.outpost_row],
    }
    rows = {key: each for key, each in rows.items() if any(each)}
    rows |= {"rows_to_clear": list(mission.rows_to_clear), "patrol.route_rows": list(patrol.route_rows)}
    for key, numbers in rows.items():
        yield from (
            At(f"mission.{key}", f"row {row} is not on the map")
            for row in numbers
            if not 1 <= row <= mission.rows
        )
    if patrol.route_points > (2 * len(patrol.route_rows) if mission.columns > 1 else 0):
        yield At(
            "mission.patrol",
            "a route goes out and back: it needs two columns, and a row for every two points",
        )
    if mission.position is not None and not position.cards:
        yield At("mission.position.cards", "a position needs a card")
    if not 0 <= mission.objective_column <= mission.columns:
        yield At("mission.objective_column", f"column {mission.objective_column} is not on the map")


def _every_area(scenario: Scenario) -> Iterator[Area]:
    mission, enemy = scenario.mission, scenario.enemy
    yield from (mission.goal.clear, mission.goal.secure, mission.map.core, enemy.infiltration.cards)
    yield from (each.cards for each in mission.map.zones)
    yield from (each.cards for each in mission.timetable)
    yield from (each.cards for each in mission.points.ground)
    yield from (each.cards for each in enemy.special_contacts)
    yield from (each.cards for each in scenario.events.orders.values())
    yield from (mission.town.barricaded, *mission.town.attached)
    if mission.position is not None:
        yield from (mission.position.cards, mission.position.claymore_cards)
        yield from (each.cards for each in mission.position.works)


def _areas(scenario: Scenario) -> Problems:
    mission = scenario.mission
    last = places.at(mission.rows + mission.map.grows_forward, mission.columns)
    whole = places.area((f"A1:{places.name(last)}",))
    for text in (text for area in _every_area(scenario) for text in area):
        cards = places.area((text,)) if _AREA.fullmatch(text) else ()
        if not cards or any(place not in whole for place in cards):
            yield f"{text!r} is not a card of the map, such as C3, or a block of them, such as A1:C2"


def _deck(scenario: Scenario) -> Problems:
    mission, plan = scenario.mission, scenario.mission.map
    names = [*plan.without, *(name for zone in plan.zones for name in zone.terrain), plan.objective_terrain]
    yield from unknown("terrain", filter(None, names), {card.name for card in scenario.terrain_cards})
    deck = [card for card in scenario.terrain_cards if not card.hill and card.name not in plan.without]
    if mission.columns * mission.rows > len(deck):
        yield At("mission.columns", "the map needs more cards than the terrain deck holds")
    if any(len(places.area(zone.cards)) > sum(map(zone.admits, deck)) for zone in plan.zones):
        yield At("mission.map.zones", "a zone needs more cards than the deck holds of its terrain")
    if plan.landing is not None and not 1 <= plan.landing_zones <= sum(card.landable for card in deck):
        yield At(
            "mission.map.landing_zones",
            "landing_zones must be at least 1, and no more than the deck's cards that allow a landing",
        )
    if plan.landing is Landing.RANDOM and mission.face_up_rows is not None:
        yield At("mission.map.landing", "a landing zone is drawn at random only on a map that is face up")
    if any(not re.fullmatch(f"[1-9]{{{mission.columns}}}", row) for row in plan.heights):
        yield At("mission.map.heights", "each row of heights needs a level from 1 to 9 for each column")


def _set_up(scenario: Scenario) -> Problems:
    mission = scenario.mission
    if not mission.map.staging and mission.position is None and mission.map.landing is None:
        yield At("mission.map.staging", "with no Staging Area, a mission needs a position or a landing zone")
    if mission.airlift is not None and mission.map.landing is None:
        yield At("mission.airlift", "an airlift needs a landing zone")
    for wave in mission.airlift.waves if mission.airlift else ():
        craft = scenario.unit_types[wave.type].vehicle
        if craft is None or craft.kind not in LIFTS or min(wave.turn, wave.count) < 1:
            yield At(
                "mission.airlift.waves",
                "a wave needs a turn, and one or more transport helicopters or landing craft",
            )
    if (mission.kind is MissionKind.PATROL) != (mission.patrol is not None):
        yield At("mission.kind", "a patrol needs a patrol table, and no other mission has one")
    if mission.kind is MissionKind.DEFENSIVE and not (mission.position and mission.timetable):
        yield At("mission.kind", "a defensive mission needs a position and a timetable")
    yield from unknown("unit", mission.katusa, [line.id for line in scenario.company.units])
    for line in scenario.company.units:
        steps = scenario.unit_types[line.type].steps
        if line.dealt and (len(line.dealt), mixed_experience(line.dealt)) != (steps, line.experience):
            yield f"{line.id!r} must be dealt {steps} steps, which together make it {line.experience.value}"
    if mission.secondary_row and not mission.objective_row:
        yield At("mission.secondary_row", "a secondary objective needs a primary one")


def _town(scenario: Scenario) -> Problems:
    town, zones = scenario.mission.town, scenario.mission.map.zones
    yield from unknown("unit type", town.breachers, scenario.unit_types)
    urban = [
        zone for zone in zones if all(card.block for card in filter(zone.admits, scenario.terrain_cards))
    ]
    built_up = [place for zone in urban for place in places.area(zone.cards)]
    for cards in (town.barricaded, *town.attached):
        if any(place not in built_up for place in places.area(cards)):
            yield At("mission.town", "barricaded and attached cards must lie in a zone of urban terrain")
    for pair in map(places.area, town.attached):
        if places.distance(pair[0], pair[-1]) != 1 or places.is_diagonal(pair[0], pair[-1]):
            yield At("mission.town.attached", "attached cards must lie side by side")


def _markers(scenario: Scenario) -> Problems:
    mission = scenario.mission
    if len(mission.contacts) != (0 if mission.timetable else mission.rows):
        yield At(
            "mission.contacts", "contacts must give one PC letter for each row, unless there is a timetable"
        )
    for entry in mission.contacts:
        if not _is_row_of_markers(mission, entry):
            yield f"{entry!r} does not say which PC markers lie on a row"
    if not re.fullmatch("[-ABC]?", mission.landing_contact):
        yield At("mission.landing_contact", "landing_contact must be a PC letter, or - for none")
    for timing in mission.timetable:
        if not re.fullmatch(f"[-ABC]{{{mission.turns}}}", timing.letters):
            yield f"{timing.letters!r} must give a PC letter, or - for none, for each turn"


def _is_row_of_markers(mission: Mission, entry: str) -> bool:
    across = f"{{{mission.columns}}}"
    return bool(re.fullmatch(rf"[-ABC]|[-ABC]{across}|[ABC](/[ABC])+|\?[ABC]{across}", entry))


def _support(scenario: Scenario) -> Problems:
    mission = scenario.mission
    for agency in scenario.agencies:
        for draws in (agency.draws, *(fire.draws or {} for fire in agency.fires)):
            yield from unknown("unit type", draws, scenario.unit_types)
    named = [
        *mission.targets,
        *(each for order in scenario.events.orders.values() for each in order.agencies),
    ]
    if mission.position is not None:
        named += mission.position.fpf
    yield from unknown("agency", named, [agency.id for agency in scenario.agencies])


def _events(scenario: Scenario) -> Problems:
    enemy = scenario.enemy
    needs = {
        EnemyEvent.COUNTER_ATTACK: ("counter_attack", enemy.counter_attack and enemy.counter_attack.contacts),
        EnemyEvent.HEAVY_MORTAR: ("shelling", enemy.shelling),
        EnemyEvent.HEAVY_ARTILLERY: ("shelling", enemy.shelling),
        EnemyEvent.SNIPER: ("sniper", enemy.sniper),
        EnemyEvent.MORE_AMMO: ("more_ammo", enemy.more_ammo),
    }
    for number, table in enumerate(scenario.events.tables, start=1):
        yield from random_table(f"events.{number}.friendly", table.friendly)
        yield from random_table(f"events.{number}.enemy", table.enemy)
        for event, (key, value) in needs.items():
            if event in table.enemy and not value:
                yield f"the event {event.value!r} needs enemy.{key}"
    if enemy.shelling is not None:
        yield from missing(
            "enemy.spotters", (enemy.shelling.mortar, enemy.shelling.artillery), enemy.spotters
        )
    for key, order in scenario.events.orders.items():
        yield from unknown("unit type", order.spotters, scenario.unit_types)
        if order.event in _ORDER_NEEDS and not getattr(order, _ORDER_NEEDS[order.event]):
            yield f"the event {key!r} needs {_ORDER_NEEDS[order.event]}"


def _contacts(scenario: Scenario) -> Problems:
    enemy = scenario.enemy
    letters = [letter.value for letter in PcLetter]
    if all(each.cards or each.turns for each in enemy.special_contacts):
        yield from missing("enemy.contacts", letters, [letter.value for letter in enemy.contacts])
    tables = {f"contacts.{letter.value}": table for letter, table in enemy.contacts.items()}
    tables |= {
        f"special_contacts.{n}.packages": each.packages for n, each in enumerate(enemy.special_contacts, 1)
    }
    if enemy.counter_attack is not None and enemy.counter_attack.contacts:
        tables["counter_attack.contacts"] = enemy.counter_attack.contacts
    for key, table in tables.items():
        yield from random_table(f"enemy.{key}", table)
        for number in sorted(set(table) - {package.number for package in enemy.packages}):
            yield At(
                f"enemy.{key}", f"unknown package '{number}': enemy.packages lists {len(enemy.packages)}"
            )
    if len(enemy.bearings) not in (1, scenario.mission.columns):
        yield At("enemy.bearings", "bearings must hold one table, or one for each map column")
    for bearings in enemy.bearings:
        yield from random_table("enemy.bearings", bearings)


def _packages(scenario: Scenario) -> Problems:
    enemy = scenario.enemy
    types = [*enemy.squads, *enemy.spotters, *enemy.ammo, *msgspec.structs.astuple(enemy.teams), enemy.sniper]
    types += [name for attempt in scenario.mission.attempts for name in attempt.ammo]
    yield from unknown("unit type", filter(None, types), scenario.unit_types)
    for package in {id(each.forces): each for each in enemy.packages}.values():  # one may be listed twice
        for letter in PcLetter:
            results = [each for each in package.forces if letter in each.letters for _ in range(each.weight)]
            if not 1 <= len(results or package.forces) <= WIDEST_RANDOM_COLUMN:
                yield f"the forces of {package.name!r} must weigh 1 to {WIDEST_RANDOM_COLUMN} in all"
        for force in package.forces:
            yield from _force(scenario, package.name, force)


def _force(scenario: Scenario, package: str, force: Force) -> Problems:
    enemy = scenario.enemy
    if not all(force.cards):
        yield f"each card of {package!r} needs a unit"
    names = [name for card in force.cards for unit in card for name in (unit.type, unit.carries) if name]
    if ANY_SQUAD in names and not enemy.squads:
        yield At("enemy.squads", "a package asks for one of these, so there must be one")
    types = [each for name in names for each in (enemy.squads if name == ANY_SQUAD else (name,))]
    yield from unknown("unit type", types, scenario.unit_types)
    kinds = [scenario.unit_types[name] for name in types]
    yield from missing(
        "enemy.spotters", [kind.id for kind in kinds if kind.role is Role.SPOTTER], enemy.spotters
    )
    if not scenario.has(SpecialRule.NO_AMMO_TRACKING):
        yield from missing("enemy.ammo", [kind.id for kind in kinds if kind.ammo is not None], enemy.ammo)


MISSION_CHECKS: Final = (
    _size,
    _areas,
    _deck,
    _set_up,
    _markers,
    _support,
    _events,
    _contacts,
    _packages,
    _town,
)
