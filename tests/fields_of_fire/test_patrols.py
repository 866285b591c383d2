"""Combat patrols (2.6)."""

import pytest

import fof
from fof.core.state import SET_UP
from fof.games.fields_of_fire import places, score, victory
from fof.games.fields_of_fire.command import impulses, movement
from fof.games.fields_of_fire.conditions import PatrolLog
from fof.games.fields_of_fire.higher_hq import friendly_events
from fof.games.fields_of_fire.phases import CLEAN_UP, REATTEMPT
from fof.games.fields_of_fire.pieces import Controls, Task
from fof.games.fields_of_fire.sector import Sector
from fof.games.fields_of_fire.sequence import next_phase
from fof.games.fields_of_fire.terms import CoverKind, PcLetter
from tests.fields_of_fire.commanding import Company, commands
from tests.fields_of_fire.position import number, place

PATROLS = "fof/normandy-3"
ON_ITS_OWN = "fof/vietnam-3"


def planned(mission=PATROLS, *orders):
    at = Company(mission)
    at.game = fof.new_game(mission, seed=1)
    at.state = at.game.state
    at.give(*orders)
    return at


def on_the_way():
    at = Company(PATROLS)
    at.state.sector = Sector(4, 5, line=1)
    at.state.controls = Controls(primary=place("B4"))
    at.state.patrol = PatrolLog(1, route=tuple(map(place, ("B2", "B3", "C3", "C2"))))
    return at, at.us("1/1", "B1")


def walk(at, unit, *cards):
    for card in cards:
        movement.move(at.state, at[unit], place(card))


def end_the_patrol(at):
    at.state.stack.clear()
    at.state.turn, at.state.phase = 10, CLEAN_UP
    at.note(impulse=None)
    next_phase(at.state)
    at.game = at.play()


@pytest.mark.rule("2.6.1", "2.1.1")
def test_the_company_is_dug_in_on_row_1_and_the_outpost_has_no_marker():
    state = planned(PATROLS, "outpost A2", "done").state
    for card in ("A1", "B1", "C1", "D1", "E1", "A2"):
        assert [cover.kind for cover in state.covers[place(card)]] == [CoverKind.FOXHOLES] * 2
    assert {places.row_of(unit.place) for unit in state.side(True)} == {1}
    assert sorted(map(places.name, state.contacts))[:3] == ["A3", "A4", "B2"]
    assert len(state.contacts) == 14


@pytest.mark.rule("2.6.1")
def test_only_the_platoon_and_those_sent_with_it_may_move():
    at = planned(PATROLS, "join 1SG", "assign HMG 1", "assign LMG1 none", "done")
    moves = {name: movement.why_not_stir(at.state, at[name]) is None for name in at.state.units}
    assert [moves[name] for name in ("1PL", "3/1", "1SG", "HMG")] == [True] * 4
    assert [moves[name] for name in ("CO", "XO", "1/2", "LMG1")] == [False] * 4


@pytest.mark.rule("2.6.1", "2.4.1")
def test_the_outpost_takes_one_platoon_and_not_the_patrol():
    at = planned(PATROLS, "outpost A2", "place 1/2 A2 foxholes")
    assert at["1/2"].place == place("A2")
    assert [at.refused(f"place {name} A2") for name in ("2/2", "1/3", "1/1")] == [None, "2.3.5", "2.3.5"]


@pytest.mark.rule("2.6.2")
def test_route_points_count_only_in_order():
    at, squad = on_the_way()
    walk(at, squad, "C2", "B3", "B2")
    assert (at.state.patrol.reached, at.state.deeds) == (1, {Task.ROUTE_POINT: 1})


@pytest.mark.rule("2.6.2")
def test_one_unit_that_touches_every_point_and_comes_back_completes_the_patrol():
    at, squad = on_the_way()
    at.state.contacts[place("B4")] = PcLetter.A
    walk(at, squad, "B2", "B3", "B4", "C3", "C2")
    assert victory.shortfalls(at.state) == ["nobody came back across the MLR with the job done"]
    walk(at, squad, "C1")
    victory.tally_attempt(at.state)
    assert (at.state.attempts[0]["won"], score.points(at.state)) == (True, 4 + 5)


@pytest.mark.rule("2.6.2")
def test_coming_home_without_the_objective_is_not_enough():
    at, squad = on_the_way()
    walk(at, squad, "B2", "B3", "C3", "C2", "C1")
    assert "the objective was not reached" in victory.shortfalls(at.state)


@pytest.mark.rule("3.3.2")
@pytest.mark.parametrize(("drawn", "given"), [(3, 1), (4, 2)])
def test_a_patrol_halves_general_initiative(drawn, given):
    at, _ = on_the_way()
    at.deal(commands(initiative=drawn))
    at.start(impulses.command_phase)
    assert at.commands == given


@pytest.mark.rule("2.6.3")
def test_the_next_platoon_finds_the_same_ground_with_fresh_markers():
    at = planned(PATROLS, "outpost A2", "done")
    terrain = at.state.terrain
    del at.state.contacts[place("D3")]
    at.state.mines.append(place("D3"))
    end_the_patrol(at)
    assert at.state.phase == REATTEMPT
    at.give("default")
    assert (at.state.attempt, at.state.turn, at.state.patrol.platoon) == (2, 1, 2)
    assert (at.state.terrain, at.state.mines, len(at.state.contacts)) == (terrain, [place("D3")], 14)
    assert (at["1/1"].garrison, at["1/2"].garrison) == (True, False)


@pytest.mark.rule("2.6.3", "12.3.1")
def test_a_failed_patrol_earns_points_for_its_own_men_alone():
    at = planned(PATROLS, "default")
    score.award(at.state, Task.ROUTE_POINT, 2)
    end_the_patrol(at)
    assert at.offered("promote") == ["1PL"]


@pytest.mark.rule("2.6.3")
def test_some_patrols_each_get_a_new_map_and_leave_the_company_behind():
    at = planned(ON_ITS_OWN, "default")
    terrain = dict(at.state.terrain.ground)
    assert ("CO" in at, "1/2" in at, "1/1" in at) == (False, False, True)
    assert at.state.ledger.activated == ("1PL",)
    end_the_patrol(at)
    at.give("default")
    assert ("1/1" in at, "1/2" in at) == (False, True)
    assert at.state.terrain.ground != terrain


def test_skipped_patrols_fail_and_earn_nothing():
    at = planned()
    assert at.state.phase == SET_UP
    at.give(*["skip", "done"] * 3)
    assert at.game.result.reason == "Patrols accomplished: 0 of 3 (0 points earned)."


@pytest.mark.rule("3.1")
def test_a_unit_that_strays_off_the_map_finds_a_new_card_with_a_marker():
    at, _ = on_the_way()
    at.state.change(at["1/1"], place=place("A4"))
    at.us("1/2", "A1", garrison=True)
    at.deal(number(1, of=8))
    friendly_events.happen(at.state, "lost")
    assert (at["1/1"].place, at["1/1"].exposed) == (place("A5"), True)
    assert at.state.contacts == {place("A5"): PcLetter.A}


@pytest.mark.rule("3.1")
def test_heading_for_the_next_point_meets_the_order():
    at, squad = on_the_way()
    at.state.change(squad, place=place("E1"))
    friendly_events.happen(at.state, "route")
    walk(at, squad, "E2")
    assert not at.state.notes.order_met
    walk(at, squad, "D2")
    assert at.state.deeds == {Task.STARRED_EVENT: 1}
