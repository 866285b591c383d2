"""Chapter 12. A mission is cut short at the end of its last turn, with the company as each test leaves it."""

from random import Random

import pytest
from msgspec.structs import replace

import fof
from fof.core.checker import audit
from fof.core.game import play_on
from fof.games.fields_of_fire import phases, places, units
from fof.games.fields_of_fire.campaign.books import Step
from fof.games.fields_of_fire.command.ledger import Strength
from fof.games.fields_of_fire.enemy.capture import detail_step
from fof.games.fields_of_fire.terms import CoverKind, Role
from fof.games.fields_of_fire.terrain.cover import add_cover
from fof_decks import Experience

GREEN, LINE, VETERAN = Experience.GREEN, Experience.LINE, Experience.VETERAN


class Tour:
    def __init__(self, campaign="fof/normandy", mode="standard"):
        self.game = fof.new_game(campaign, seed=1, options={"mode": mode})
        self.set_up()

    @property
    def state(self):
        return self.game.state

    def set_up(self):
        while self.state.phase == "Set-up":
            self.game.apply(next(action for action in self.game.legal_actions() if action.declines))

    def skip_to(self, mission):
        """Begin a later mission with the company as it is."""
        legs = [leg.missions[0] for leg in self.game.data.plan.legs]
        self.state.change_tour(leg=legs.index(mission) - 1, next_mission=mission)
        self.state.phase = phases.BETWEEN_MISSIONS
        self.state.stack.clear()
        self.game = play_on(self.game.data, self.state)
        self.set_up()

    def lose(self, name, steps, teams=0):
        """So many of a unit's steps are gone: `teams` of them are on the map, and the rest casualties."""
        state, unit = self.state, self.state.units[name]
        for _ in range(teams):
            units.split_off(state, unit, units.team_type(state.scenario, True, Role.ASSAULT_TEAM))
        state.casualties += steps - teams
        if steps < unit.steps:
            state.change(unit, steps=unit.steps - steps)
        else:
            units.remove(state, unit)

    def end_mission(self, won=True, points=None):
        state, mission = self.state, self.state.scenario.mission
        if won:
            state.contacts.clear()
            for name, place in (("1PL", state.controls.primary), ("2PL", state.controls.secondary)):
                if place is not None:
                    state.change(state.units[name], place=place, cover=None)
        state.attempt = 3 if mission.patrol else mission.reattempts + 1
        state.turn, state.phase = mission.attempt(state.attempt).turns, phases.CLEAN_UP
        state.stack.clear()
        self.game = play_on(self.game.data, state)
        if points is not None:
            state.ledger = replace(state.ledger, refit=replace(state.ledger.refit, points=points))
            self.game.advance()

    def give(self, *actions):
        for action in actions:
            self.game.apply(action)

    def fill(self, name, word, times=1):
        for _ in range(times):
            self.give(f"fill {name}")
            if self.offers(f"step {word}"):
                self.give(f"step {word}")

    def offers(self, text):
        return text in map(str, self.game.legal_actions())

    def level(self, name):
        return self.state.books.strength(name).level

    def spare(self):
        return sorted(step.word for step in self.state.books.spare)

    @property
    def points(self):
        return self.state.ledger.refit.points


@pytest.mark.rule("12.0", "12.2")
def test_the_company_goes_into_the_next_mission_as_it_was_refitted():
    tour = Tour()
    tour.lose("1/1", 1)
    tour.lose("AT3", 1)
    tour.state.change(tour.state.units["LMG1"], ammo=0, flipped=True)
    tour.end_mission(points=1)
    tour.give("promote CO", "done")
    now = tour.state.units
    assert (tour.state.scenario.id, tour.game.turn) == ("fof/normandy-2", 1)
    assert (now["1/1"].steps, now["CO"].training, "AT3" in now) == (2, LINE, False)
    assert (now["LMG1"].ammo, now["LMG1"].flipped) == (4, False)


@pytest.mark.rule("12.2", "8.15")
def test_every_team_is_a_green_step_and_a_guard_keeps_its_level():
    tour = Tour()
    tour.lose("1/1", 3, teams=2)
    detail_step(tour.state, tour.state.change(tour.state.units["2/1"], training=VETERAN))
    detail_step(tour.state, tour.state.units["3/1"])
    tour.end_mission()
    assert tour.spare() == ["green", "green", "line", *["recruit"] * 6, "veteran"]


@pytest.mark.rule("12.2")
def test_a_rebuilt_hq_is_green_whatever_it_is_made_of_and_is_not_promoted():
    tour = Tour()
    tour.lose("1SG", 1)
    tour.end_mission(points=9)
    tour.give("release AT1")
    tour.fill("1SG", "line")
    assert tour.level("1SG") is GREEN
    assert not tour.offers("promote 1SG")


@pytest.mark.rule("12.3")
def test_a_step_rises_one_level_for_one_point_or_for_three():
    tour = Tour()
    tour.end_mission(points=10)
    tour.give("promote CO")
    assert (tour.level("CO"), tour.points, tour.offers("promote CO")) == (LINE, 9, False)
    tour.give("promote LMG1")
    assert (tour.level("LMG1"), tour.points) == (VETERAN, 6)
    assert not tour.offers("promote FO")


@pytest.mark.rule("12.4")
@pytest.mark.example("E61")
@pytest.mark.parametrize(("casualties", "veterans"), [(7, 1), (8, 2)])
def test_one_veteran_returns_for_every_four_casualties(casualties, veterans):
    tour = Tour()
    tour.state.casualties = casualties
    tour.end_mission()
    assert tour.spare().count("veteran") == veterans


@pytest.mark.example("E62")
def test_ten_casualties_in_normandy_leave_the_company_two_steps_short():
    tour = Tour()
    full = units.steps_in(tour.state.units[name] for name in tour.game.data.roster)
    for name in ("1/1", "2/1", "3/1"):
        tour.lose(name, 3)
    tour.lose("AT1", 1)
    tour.end_mission()
    assert tour.spare() == [*["recruit"] * 6, *["veteran"] * 2]
    tour.give("default")
    assert sum(each.steps for each in tour.state.tour.roster.values()) == full - 2


@pytest.mark.rule("12.4")
def test_a_replacement_cannot_be_promoted():
    tour = Tour()
    tour.lose("AT1", 1)
    tour.end_mission(points=9)
    tour.fill("AT1", "recruit")
    assert not tour.offers("promote AT1")


@pytest.mark.rule("12.6")
@pytest.mark.example("E64")
def test_a_veteran_squad_with_a_green_step_is_line_until_that_step_is_promoted():
    tour = Tour()
    tour.state.change(tour.state.units["1/2"], training=VETERAN)
    tour.lose("1/2", 1, teams=1)
    tour.end_mission(points=1)
    tour.fill("1/2", "green")
    assert tour.level("1/2") is LINE
    tour.give("promote 1/2")
    assert (tour.level("1/2"), tour.points) == (VETERAN, 0)


@pytest.mark.example("E65")
def test_a_line_squad_absorbs_a_green_step_at_no_cost():
    tour = Tour()
    tour.lose("3/3", 1)
    tour.end_mission(points=0)
    tour.fill("3/3", "recruit")
    assert tour.state.books.strength("3/3") == Strength(3, LINE)


def with_four_step_squads(tour, monkeypatch):
    """The rulebook's examples have the larger squads of another company."""
    types = tour.game.data.first.unit_types
    monkeypatch.setitem(types, "us_squad", replace(types["us_squad"], steps=4))


@pytest.mark.rule("12.6")
@pytest.mark.example("E63")
def test_a_four_step_squad_that_is_half_green_is_green_until_a_point_is_spent(monkeypatch):
    tour = Tour()
    with_four_step_squads(tour, monkeypatch)
    tour.state.change(tour.state.units["2/3"], steps=4)
    tour.lose("2/3", 2, teams=2)
    tour.end_mission(points=1)
    tour.fill("2/3", "green", times=2)
    assert tour.level("2/3") is GREEN
    tour.give("promote 2/3")
    assert tour.level("2/3") is LINE


@pytest.mark.example("E66")
def test_the_reconstitution_example_spends_nineteen_of_twenty_one_points(monkeypatch):
    tour = Tour()
    with_four_step_squads(tour, monkeypatch)
    state = tour.state
    for name, level in (("1/1", GREEN), ("2/1", LINE), ("3/1", VETERAN)):
        state.change(state.units[name], steps=4, training=level)
    state.change(state.units["XO"], training=LINE)
    for name, steps, teams in (("1SG", 1, 1), ("LMG1", 1, 1), ("2/1", 1, 0), ("1/1", 2, 2), ("3/1", 2, 1)):
        tour.lose(name, steps, teams)
    tour.end_mission(points=21)
    for name in ("1SG", "LMG1", "1/1", "1/1", "3/1"):
        tour.fill(name, "green")
    promoted = ["CO", "XO", "1PL", *["1/1"] * 3, *["2/1"] * 2, "3/1", "LMG1", "LMG2"]
    tour.give(*(f"promote {name}" for name in promoted))
    assert tour.points == 2
    assert [tour.level(name) for name in ("1SG", "1/1", "2/1", "3/1")] == [GREEN, LINE, VETERAN, VETERAN]
    assert [len(tour.state.books.units[name]) for name in ("2/1", "3/1")] == [3, 3]


@pytest.mark.rule("12.7")
def test_spare_points_buy_skills_for_the_next_mission_and_an_hq_holds_three():
    tour = Tour()
    tour.end_mission(points=5)
    for skill in ("auto_spot", "auto_cover", "extra_draw"):
        tour.give(f"learn {skill}", "to 1PL")
    tour.give("learn initiative")
    assert not tour.offers("to 1PL")
    tour.give("to CO", "done")
    assert [marker.holder for marker in tour.state.ledger.skills] == ["1PL", "1PL", "1PL", "CO"]
    tour.set_up()
    tour.end_mission()
    assert tour.state.ledger.skills == ()


@pytest.mark.rule("12.8")
@pytest.mark.parametrize(("mode", "goes_on"), [("standard", False), ("survivor", True), ("hardcore", False)])
def test_only_a_survivor_keeps_the_company_after_a_failure(mode, goes_on):
    tour = Tour(mode=mode)
    tour.end_mission(won=False)
    assert (tour.game.result is None) == goes_on


@pytest.mark.rule("12.8", "12.4")
def test_after_a_failure_there_are_no_replacements_and_the_commander_is_not_promoted():
    tour = Tour(mode="survivor")
    tour.lose("1/1", 3)
    tour.lose("2/1", 3)
    tour.end_mission(won=False, points=9)
    assert tour.spare() == []
    assert (tour.offers("promote XO"), tour.offers("promote CO")) == (True, False)


@pytest.mark.rule("12.8")
@pytest.mark.parametrize(("mode", "goes_on"), [("standard", True), ("survivor", False), ("hardcore", False)])
def test_only_a_standard_campaign_outlives_its_commander(mode, goes_on):
    tour = Tour(mode=mode)
    tour.lose("CO", 1)
    tour.end_mission()
    assert (tour.game.result is None) == goes_on


@pytest.mark.rule("12.8")
def test_a_failed_patrol_does_not_end_a_campaign():
    tour = Tour(mode="hardcore")
    tour.skip_to("normandy-3")
    tour.end_mission(won=False)
    assert (tour.game.result, tour.state.phase) == (None, phases.BETWEEN_MISSIONS)


@pytest.mark.rule("12.3.1")
def test_a_patrols_points_promote_only_those_who_went():
    tour = Tour()
    tour.skip_to("normandy-3")
    went = {name for name in ("1PL", "2PL", "3PL") if not tour.state.units[name].garrison}
    tour.end_mission(won=False, points=9)
    assert len(went) == 1
    assert {name for name in ("1PL", "2PL", "3PL") if tour.offers(f"promote {name}")} == went


@pytest.mark.rule("12.8")
def test_the_last_mission_accomplished_wins_the_campaign():
    tour = Tour()
    tour.skip_to("normandy-7")
    tour.end_mission()
    assert tour.game.result.winner == "us"
    assert tour.game.result.missions[-1]["mission"] == "fof/normandy-7"


@pytest.mark.parametrize(("mined", "engineers"), [("B2", True), ("B4", False)])
def test_hill_192_is_fought_on_the_patrols_map_with_engineers_if_they_found_mines(mined, engineers):
    tour = Tour()
    tour.skip_to("normandy-3")
    before = {place: tour.state.terrain.ground[place] for place in places.area(("A1:E4",))}
    add_cover(tour.state, places.named("C3"), CoverKind.TRENCH)
    tour.state.mines.append(places.named(mined))
    tour.end_mission(won=False)
    tour.give("default")
    state = tour.state
    assert {place: state.terrain.ground[place].card for place in before} == {
        p: g.card for p, g in before.items()
    }
    assert [cover.kind for cover in state.covers[places.named("C3")]] == [CoverKind.TRENCH]
    assert state.mines == [places.named(mined)]
    assert any(unit.type.engineer for unit in state.side(True)) == engineers


@pytest.mark.rule("12.5")
def test_in_vietnam_two_veteran_steps_and_a_seasoned_platoon_leader_go_home():
    tour = Tour("fof/vietnam", mode="survivor")
    tour.skip_to("vietnam-2")
    squad = next(unit for unit in tour.state.side(True) if unit.role is Role.SQUAD)
    for unit in (squad, tour.state.units["1PL"]):
        tour.state.change(unit, training=VETERAN)
    tour.end_mission(won=False)
    assert [step.level for step in tour.state.books.units[squad.id]].count(VETERAN) == squad.steps - 2
    assert [tour.level(name) for name in ("1PL", "2PL", "3PL")] == [GREEN] * 3


def test_katusa_steps_form_squads_of_their_own_and_never_become_veteran():
    tour = Tour("fof/naktong", mode="survivor")
    tour.skip_to("naktong-5")
    tour.lose("1/1", 3)
    tour.lose("2/1", 1)
    tour.end_mission(won=False)
    assert tour.spare() == ["katusa"] * 12
    assert not tour.offers("fill 2/1")
    tour.fill("1/1", "katusa", times=3)
    assert tour.state.books.units["1/1"] == (Step(GREEN, False, True),) * 3
    tour.give("done")
    tour.set_up()
    tour.state.change(tour.state.units["1/1"], training=LINE)
    tour.end_mission(won=False, points=9)
    assert (tour.offers("promote 2/1"), tour.offers("promote 1/1")) == (True, False)


def test_a_campaign_is_saved_copied_encoded_and_shown_between_missions():
    game, agent = (
        fof.new_game("fof/normandy", seed=1, options={"mode": "survivor"}),
        fof.load_agent("passive", "fof/normandy"),
    )
    while game.state.phase != phases.BETWEEN_MISSIONS:
        game.apply(agent.act(game.view("us")))
    random = Random(1)
    for action in ("release 1/1", "fill 1/1", "default"):
        audit(game, random)
        game.apply(action)
    audit(game, random)
    assert game.state.scenario.id == "fof/normandy-2"


def test_vietnams_pool_is_dealt_only_before_the_first_mission():
    tour = Tour("fof/vietnam")
    assert tour.state.ledger.pool
    tour.skip_to("vietnam-2")
    assert not tour.state.ledger.pool


@pytest.mark.rule("3.9", "5.3.2")
def test_a_squad_rebuilt_in_a_full_pillbox_steps_out_of_it():
    tour = Tour()
    tour.lose("1/1", 1, teams=1)
    state, place = tour.state, places.named("A1")
    state.change(state.units["1/1"], place=place, cover=add_cover(state, place, CoverKind.PILLBOX).name)
    state.turn, state.phase = 10, phases.CLEAN_UP
    state.stack.clear()
    play_on(tour.game.data, state).apply("rebuild 1/1")
    assert (state.units["1/1"].steps, state.units["1/1"].cover) == (3, None)
