import pytest

from fof.core.catalog import build_scenario, load_scenario
from fof.core.errors import BadFile


def edited(key, old, new):
    texts = dict(load_scenario("fof/normandy-1").sources.texts)
    assert old in texts[key]
    texts[key] = texts[key].replace(old, new, 1)
    return build_scenario("edited", texts, {})


def test_an_owner_can_correct_a_value():
    assert edited("rules", "exposed = -2", "exposed = -1").constants.fire.exposed == -1


@pytest.mark.parametrize(
    ("key", "old", "new", "message"),
    [
        ("scenario", "rows = 3", "rows = 3\nweather = 1", "unknown key 'weather'"),
        ("book", '"no_mortars_from_woods"', '"flying_mortars"', "flying_mortars"),
        ("scenario", '["C", "A", "B"]', '["C", "A"]', "one PC letter for each row"),
        ("scenario", "objective_row = 3", "objective_row = 9", "row 9 is not on the map"),
        ("scenario", '"evacuate_casualties"', '"tea_break"', "tea_break"),
        (
            "scenario",
            '"report", "comms"',
            '"reprot", "comms"',
            "unknown event 'reprot'; did you mean 'report'",
        ),
        ("book", '"checking_up"', '"tea_break"', "book.toml.*tea_break"),
        ("book", 'agencies = ["artillery"]', 'agencies = ["navy"]', "unknown agency 'navy'"),
        ("book", '"german_flak"', '"german_tank"', "book.toml, line .*: unknown unit type 'german_tank'"),
        ("book", ', agencies = ["artillery"]', "", "the event 'no_artillery' needs agencies"),
        ("book", "german_flak = 6", "", "enemy.ammo: it has no entry for 'german_flak'"),
        ("scenario", "A = [3,", "A = [33,", "unknown package '33'"),
        ("scenario", '"flak"', '"flack"', "unknown package 'flack'"),
        ("scenario", '["artillery_observer"]', '["cavalry"]', "unknown attachment 'cavalry'"),
        ("scenario", '"A", "B"]', '"AB", "B"]', "'AB' does not say which PC markers"),
        ("scenario", "rows = 3", 'rows = 3\ngoal.clear = ["A1:J1"]', "'A1:J1' is not a card of the map"),
        ("scenario", "rows = 3", 'rows = 3\nmap.without = ["Jungle"]', "unknown terrain 'Jungle'"),
        ("scenario", "rows = 3", 'rows = 3\nmap.heights = ["12"]', "a level from 1 to 9 for each column"),
        ("scenario", "rows = 3", "rows = 3\nmap.staging = false", "needs a position or a landing zone"),
        ("scenario", '"displace_hmgs"', '"sniper"', "the event 'sniper' needs enemy.sniper"),
        ("company", 'type = "us_hmg"', 'type = "laser"', "company.toml, line .*: unknown unit type 'laser'"),
        ("company", 'id = "XO"', 'id = "co"', "one word that no other unit or card has"),
        ("counters", '["us_fire_team", ', "[", "a team for each step"),
        ("buildings", "Farm =", "Barn =", "unknown terrain 'Barn'"),
        ("rules", "trench = { value = 2 }", "", "'trench' is missing"),
        ("hierarchies", '["withdraw"]', "[]", "out_of_contact: a random table must list 1 to 12 results"),
        ("action_deck", "cover crosshairs", "cover crosshair", "action.csv, line 4, marks.*crosshair"),
        ("action_deck", "1 1 1 1 1 1 1 1 1 1 1", "3 1 1 1 1 1 1 1 1 1 1", "card 1 needs an R#"),
        ("terrain_deck", "\n7,Marsh", "\n70,Marsh", "there is no card 7"),
    ],
)
def test_a_mistake_in_the_data_is_named(key, old, new, message):
    with pytest.raises(BadFile, match=message):
        edited(key, old, new)
