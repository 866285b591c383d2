import pytest

from fof.games.fields_of_fire.command.ledger import Refit, SkillMarker
from fof.games.fields_of_fire.command.skills import LEARN
from fof.games.fields_of_fire.fire import grenades
from fof.games.fields_of_fire.terms import Role, Skill
from fof_decks import Mark
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import failing, showing


def platoon_with(skill, holder="1PL"):
    at = Company()
    for name in ("CO", "1PL", "1/1", "1/2"):
        at.us(name, "B1")
    at.note(skills=(SkillMarker(skill, holder),))
    return at


@pytest.mark.rule("12.7")
def test_a_skill_makes_one_attempt_succeed_and_the_command_is_still_spent():
    at = platoon_with(Skill.AUTO_COVER)
    at.begin("1PL", commands=3)
    at.give("skill 1/1")
    at.deal(failing(Mark.COVER), failing(Mark.COVER))
    at.give("cover 1/1")
    assert at.state.units["1/1"].cover is not None
    assert (at.commands, at.state.ledger.skills) == (2, ())


@pytest.mark.rule("12.7")
def test_an_extra_draw_is_a_third_card():
    at = platoon_with(Skill.EXTRA_DRAW)
    at.begin("1PL", commands=3)
    at.give("skill 1/1")
    at.deal(failing(Mark.COVER), failing(Mark.COVER), showing(Mark.COVER))
    at.give("cover 1/1")
    assert at.state.units["1/1"].cover is not None


@pytest.mark.rule("12.7")
def test_the_initiative_skill_adds_a_command():
    at = platoon_with(Skill.INITIATIVE)
    at.begin(commands=1)
    at.give("skill 1PL")
    assert at.commands == 2


@pytest.mark.rule("12.7")
@pytest.mark.parametrize(("holder", "users"), [("1PL", {"1PL", "1/1"}), ("CO", {"CO"})])
def test_only_a_platoon_hq_shares_its_skills(holder, users):
    at = platoon_with(Skill.AUTO_SPOT, holder)
    at.begin()
    assert set(at.offered("skill")) == users


@pytest.mark.rule("12.7")
@pytest.mark.parametrize(
    ("skill", "role"),
    [(Skill.PARALYZED_TO_FIRE, Role.FIRE_TEAM), (Skill.PARALYZED_TO_ASSAULT, Role.ASSAULT_TEAM)],
)
def test_a_paralyzed_team_is_rallied_under_fire_for_one_command_and_no_draw(skill, role):
    at = platoon_with(skill)
    team = at.team(Role.PARALYZED_TEAM, "B1")
    at.enemy("german_lmg", "B2")
    at.begin("1PL", commands=3)
    at.give("skill 1PL", f"rally {team.id}")
    assert (at[team].role, at.commands, at.events("attempt")) == (role, 2, [])


@pytest.mark.rule("12.7")
def test_a_full_squad_spawns_a_team_for_no_command():
    at = platoon_with(Skill.SPAWN_TEAM)
    at.us("2/1", "B1", steps=2)
    at.begin("1PL", commands=3)
    assert at.offered("skill") == ["1/1"]
    at.give("skill 1/1 spawn_team assault")
    assert (at["1/1"].steps, at["TM1"].role, at.commands) == (2, Role.ASSAULT_TEAM, 3)
    assert at.state.ledger.skills == ()


@pytest.mark.rule("12.7", "7.10.5")
def test_auto_grenade_serves_a_response_too():
    at = platoon_with(Skill.AUTO_GRENADE)
    enemy = at.enemy("grenadier_rifle", "B1")
    at.begin("1PL", commands=3)
    at.give("skill 1/1")
    at.deal(*[failing(Mark.GRENADE)] * 4)
    grenades.grenade(at.state, at[enemy], at["1/1"])
    assert [each["unit"] for each in at.events("grenade_hit")] == ["1/1"]


@pytest.mark.rule("12.7")
def test_general_initiative_and_paralyzed_to_assault_cost_two_points_and_the_rest_one():
    at = platoon_with(Skill.AUTO_SPOT)
    at.note(refit=Refit((), 1))
    dear = {skill.value for skill in Skill} - set(LEARN.options(at.state, ()))
    assert dear == {"initiative", "paralyzed_to_assault"}
    at.note(refit=Refit((), 3))
    LEARN.apply(at.state, ("initiative", "CO"))
    assert at.state.ledger.refit.points == 1
