"""Loading a mission, and checking that its files agree with each other."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Final

import msgspec

from fof.core.sources import Sources
from fof.games.fields_of_fire import book
from fof.games.fields_of_fire.checks import At, Problems, missing, random_table, unknown
from fof.games.fields_of_fire.mission_checks import MISSION_CHECKS
from fof.games.fields_of_fire.scenario import COUNTERS, Company, Counters, RosterUnit, Scenario
from fof.games.fields_of_fire.terms import Role

MOST_IN_A_COMPANY: Final = 200
# Ids that a player could take for a card, or that the rules give to teams, enemies and runners.
_TAKEN_ID: Final = re.compile(r"[A-Z][0-9]|(TM|EN|RUN)[0-9]+", re.IGNORECASE)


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
            if isinstance(problem, At):
                path = tuple(
                    int(step) - 1 if step.isdecimal() else step for step in problem.key.split(".") if step
                )
                sources.report(files, problem.problem, path)
            else:
                sources.report(files, problem)
    except LookupError:
        if not sources.findings:  # or else it has met a name that is reported already
            raise


def _check_counters(scenario: Scenario) -> Problems:
    for key in scenario.sources.header.files:  # a later file may redefine a type, but no file its own
        ids = (
            Counter(unit.id for unit in scenario.sources.document(key, Counters).units)
            if key.startswith(COUNTERS)
            else {}
        )
        yield from (f"the unit type {name!r} is listed twice" for name, count in ids.items() if count > 1)
    for unit in scenario.unit_types.values():
        yield from unknown("unit type", unit.breakdown, scenario.unit_types)
        yield from unknown("AT weapon", filter(None, [unit.anti_tank]), scenario.constants.vehicles.weapons)
        if (unit.vehicle is not None) != (unit.role in (Role.VEHICLE, Role.VEHICLE_HQ)):
            yield f"{unit.id!r} needs both a vehicle's role and a vehicle table, or neither"
        if unit.vehicle is not None:
            yield from unknown("unit type", filter(None, [unit.vehicle.radio_for]), scenario.unit_types)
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
    if len(roster) > MOST_IN_A_COMPANY:
        yield At("units", f"a company may have at most {MOST_IN_A_COMPANY} units, with all that joins it")
        return
    ids = Counter(unit.id.lower() for unit in roster)
    for unit in roster:
        if ids[unit.id.lower()] > 1 or not re.fullmatch(r"[^\s,+]+", unit.id) or _TAKEN_ID.fullmatch(unit.id):
            yield f"the id {unit.id!r} must be one word that no other unit or card has"
    written = scenario.sources.document("company", Company)
    everyone = [*roster, *written.units, *(unit for each in written.variants.values() for unit in each.units)]
    named = [
        *(unit.answers_to for unit in roster),
        *(name for each in written.variants.values() for name in each.without),
    ]
    yield from unknown("unit", filter(None, named), [unit.id for unit in everyone])
    roles = [scenario.unit_types[unit.type].role for unit in company.units]
    if roles.count(Role.CO_HQ) != 1:
        yield At("units", "the company needs exactly one company HQ")
    if not any(role is Role.SQUAD and unit.platoon for role, unit in zip(roles, company.units, strict=True)):
        yield At("units", "the company needs a squad that belongs to a platoon")
    if not company.higher_hqs and any(
        scenario.unit_types[unit.type].role is Role.HIGHER_HQ for unit in roster
    ):
        yield At("units", "a higher HQ belongs in higher_hqs")


def _check_buildings(scenario: Scenario) -> Problems:
    built_up = sorted({card.name for card in scenario.terrain_cards if card.buildings})
    yield from unknown("terrain", scenario.buildings, built_up)
    yield from missing("", built_up, scenario.buildings)
    for name, results in scenario.buildings.items():
        yield from random_table(name, results)


def _check_hierarchies(scenario: Scenario) -> Problems:
    hierarchies = scenario.hierarchies
    wanted = [scenario.enemy.tactics.value]
    if scenario.enemy.counter_attack is not None:
        wanted.append(scenario.enemy.counter_attack.tactics.value)
    yield from missing("tactics", wanted, [tactics.value for tactics in hierarchies.tactics])
    tables = {f"tactics.{tactics.value}": each for tactics, each in hierarchies.tactics.items()}
    tables |= {"with_leader": hierarchies.with_leader, "without_leader": hierarchies.without_leader}
    for key, hierarchy in tables.items():
        for situation, behaviors in hierarchy.items():
            yield from random_table(f"{key}.{situation.value}", behaviors)
