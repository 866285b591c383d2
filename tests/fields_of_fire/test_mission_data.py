"""Every mission's data: each package can be placed, and each event has an effect and its words."""

import pytest

import fof
from fof.core.catalog import load_scenario
from fof.games.fields_of_fire.enemy import packages
from fof.games.fields_of_fire.higher_hq import enemy_events, friendly_events
from fof.games.fields_of_fire.terminal import briefing, event_words
from fof.games.fields_of_fire.terms import EnemyEvent, FriendlyEvent, PcLetter, Role
from tests.fields_of_fire.position import Position, place

MISSIONS = [name for name in fof.scenarios() if name.startswith("fof/") and "-" in name]
CAMPAIGNS = {"normandy": "1 2 3 4 5 6 7", "naktong": "1 2 3 4 5 6 7", "heartbreak": "1 2 3 4 5 6 7 8"}
PRINTED = [
    f"fof/{campaign}-{number}"
    for campaign, numbers in {**CAMPAIGNS, "vietnam": "1 2 3 4 5 6 7a 7b 8"}.items()
    for number in numbers.split()
]


def test_every_printed_mission_is_there():
    assert {*PRINTED, "fof/keep-up-the-fire"} <= set(MISSIONS)


def test_every_event_code_has_an_effect():
    assert set(friendly_events.EFFECTS) == set(FriendlyEvent)
    assert set(enemy_events.EFFECTS) == set(EnemyEvent)


@pytest.mark.parametrize("mission", MISSIONS)
def test_every_package_is_on_a_contact_table_and_every_order_has_its_words(mission):
    scenario = load_scenario(mission)
    enemy = scenario.enemy
    tables = [*enemy.contacts.values(), *(each.packages for each in enemy.special_contacts)]
    tables += [enemy.counter_attack.contacts] if enemy.counter_attack else []
    assert {number for table in tables for number in table} == {each.number for each in enemy.packages}
    for order in scenario.events.orders.values():
        assert order.title in event_words.order_text(scenario, order, 1)
    assert scenario.enemy.name in str(briefing.briefing(scenario))


@pytest.mark.rule("8.3")
@pytest.mark.parametrize("mission", PRINTED)
def test_every_option_of_every_package_can_be_placed(mission):
    at = Position(mission)
    squad = next(
        line for line in at.scenario.company.units if at.scenario.unit_types[line.type].role is Role.SQUAD
    )
    trigger = place("B2")
    at.us(squad.id, "B2")
    for package in at.scenario.enemy.packages:
        for force in package.forces:
            for distance in dict.fromkeys(force.distance):
                state = at.state.fork()
                assert packages.try_to_place(state, package, force, distance, trigger, PcLetter.A), (
                    package.name
                )
                assert bool(state.side(False)) == bool(force.cards)
                state.check()
