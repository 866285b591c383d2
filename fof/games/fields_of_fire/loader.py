"""Loading a mission, and checking that its files agree with each other."""

from collections.abc import Callable, Iterable, Iterator

import msgspec

from fof.core.sources import Sources
from fof.games.fields_of_fire import book
from fof.games.fields_of_fire.checks import Problems, missing, random_table, unknown
from fof.games.fields_of_fire.mission_checks import MISSION_CHECKS
from fof.games.fields_of_fire.scenario import COUNTERS, RosterUnit, Scenario
from fof.games.fields_of_fire.terms import Role


def load_scenario(sources: Sources) -> Scenario:
    scenario = Scenario(sources)
    counters = tuple(key for key in sources.header.files if key.startswith(COUNTERS))
    checks = {
        counters: [_check_counters],
        ("company", *book.FILES): [_check_company],
        ("buildings",): [_check_buildings],
        book.FILES: MISSION_CHECKS,
        ("hierarchies",): [_check_hierarchies],
    }
    for files, each in checks.items():
        for check in each:
            _run(check, scenario, files)
    return scenario


def _run(check: Callable[[Scenario], Problems], scenario: Scenario, files: tuple[str, ...]) -> None:
    sources = scenario.sources
    try:
        for problem in check(scenario):
            sources.report(files, problem)
    except LookupError:
        if not sources.findings:  # or else it has met a name that is reported already
            raise


def _check_counters(scenario: Scenario) -> Problems:
    for unit in scenario.unit_types.values():
        yield from unknown("unit type", unit.breakdown, scenario.unit_types)
        yield from unknown("AT weapon", filter(None, [unit.anti_tank]), scenario.constants.vehicles.weapons)
        if (unit.vehicle is not None) != (unit.role in (Role.VEHICLE, Role.VEHICLE_HQ)):
            yield f"{unit.id!r} needs both a vehicle's role and a vehicle table, or neither"
        if unit.spare_gun is not None:
            yield from unknown("unit type", [unit.spare_gun.type], scenario.unit_types)
        if unit.steps > 1 and len(unit.breakdown) != unit.steps:
            yield f"the breakdown of {unit.id!r} must name a team for each step"


def _whole_roster(units: Iterable[RosterUnit]) -> Iterator[RosterUnit]:
    for unit in units:
        yield unit
        yield from unit.splits_into


def _check_company(scenario: Scenario) -> Problems:
    company = scenario.company
    roster = list(_whole_roster(company.units + company.higher_hqs + company.reserves))
    types = [*(unit.type for unit in roster), company.runner, *msgspec.structs.astuple(company.teams)]
    yield from unknown("unit type", types, scenario.unit_types)
    ids = [unit.id.lower() for unit in roster]
    for unit in roster:
        if ids.count(unit.id.lower()) > 1 or unit.id.split() != [unit.id]:
            yield f"the id {unit.id!r} must be one word that no other unit has"
    if [scenario.unit_types[unit.type].role for unit in roster].count(Role.CO_HQ) != 1:
        yield "the company needs exactly one company HQ"


def _check_buildings(scenario: Scenario) -> Problems:
    built_up = sorted({card.name for card in scenario.terrain_cards if card.buildings})
    yield from unknown("terrain", scenario.buildings, built_up)
    yield from missing("the table", built_up, scenario.buildings)
    for name, results in scenario.buildings.items():
        yield from random_table(name, results)


def _check_hierarchies(scenario: Scenario) -> Problems:
    hierarchies = scenario.hierarchies
    wanted = [scenario.enemy.tactics.value]
    if scenario.enemy.counter_attack is not None:
        wanted.append(scenario.enemy.counter_attack.tactics.value)
    yield from missing("tactics", wanted, [tactics.value for tactics in hierarchies.tactics])
    for hierarchy in (*hierarchies.tactics.values(), hierarchies.with_leader, hierarchies.without_leader):
        for situation, behaviors in hierarchy.items():
            yield from random_table(situation.value, behaviors)
