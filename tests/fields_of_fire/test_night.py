"""Light, weather, illumination and night observation devices (chapter 9)."""

import pytest

from fof.games.fields_of_fire import weather
from fof.games.fields_of_fire.command.ledger import Signal
from fof.games.fields_of_fire.conditions import SkyNow
from fof.games.fields_of_fire.fire.ncm import ncm
from fof.games.fields_of_fire.higher_hq import friendly_events
from fof.games.fields_of_fire.pieces import Vof
from fof.games.fields_of_fire.terms import Asset
from fof.games.fields_of_fire.terrain import light, sight
from fof_decks import Experience, Mark
from tests.fields_of_fire.commanding import Company
from tests.fields_of_fire.position import BLANK, number, place, showing

PATROLS = "fof/normandy-3"
BURST = showing(Mark.BURST)


def night(level=3, fog=0):
    at = Company(PATROLS)
    at.state.visibility, at.state.sky = level + fog, SkyNow(weather=fog)
    return at


def light_up(at, where, source="artillery"):
    light.illuminate(at.state, place(where), getattr(at.scenario.constants.night, source))


def dimness_on(at, unit):
    at.update()
    return ncm(at.state, at[unit]).modifiers.get("visibility", 0)


@pytest.mark.rule("9.1", "4.1.3")
@pytest.mark.parametrize(
    ("level", "saved"), [(Experience.GREEN, 2), (Experience.LINE, 4), (Experience.VETERAN, 6)]
)
def test_at_night_an_hq_saves_less(level, saved):
    at = night(2)
    at.us("1PL", "A1", training=level), at.us("1/1", "A1")
    at.begin("1PL", commands=9)
    at.give("done")
    assert at.state.ledger.saved == {"1PL": saved}


@pytest.mark.rule("9.1", "4.1.3")
def test_at_night_an_hq_spends_only_four_commands():
    at = night(2)
    for name in ("1PL", "1/1", "2/1", "3/1"):
        at.us(name, "A1")
    at.begin("1PL", commands=6)
    at.give("move 1/1 B1", "move 2/1 B1", "move 3/1 B1", "move 1PL B1")
    assert (at.state.ledger.impulse, at.state.ledger.saved) == (None, {"1PL": 2})


@pytest.mark.rule("9.0")
def test_each_patrol_draws_its_moon():
    at = Company(PATROLS)
    at.deal(number(3, of=4))
    weather.begin_attempt(at.state, 1)
    at.state.turn = 5
    weather.begin_turn(at.state)
    assert at.state.visibility == 4


@pytest.mark.rule("9.0")
def test_dusk_falls_by_the_turn():
    at, levels = Company("fof/naktong-1"), []
    for at.state.turn in (4, 5, 6):
        weather.begin_turn(at.state)
        levels.append(at.state.visibility)
    assert levels == [0, 1, 4]


@pytest.mark.rule("9.0")
@pytest.mark.parametrize(("raining", "drawn", "then"), [(0, 2, 0), (0, 3, 2), (2, 2, 2), (2, 4, 4)])
def test_rain_makes_more_rain_likely(raining, drawn, then):
    at = Company("fof/heartbreak-7", A1="Open")
    at.state.turn, at.state.visibility, at.state.sky = 2, raining, SkyNow(weather=raining)
    at.deal(number(drawn, of=4))
    weather.begin_turn(at.state)
    assert (at.state.visibility, at.state.sky.weather) == (then, then)


@pytest.mark.rule("9.0", "3.1")
def test_a_shower_lasts_one_turn():
    at = Company(PATROLS)
    at.state.turn, at.state.visibility, at.state.sky = 2, 3, SkyNow(moon=3)
    friendly_events.happen(at.state, "rain")
    assert at.state.visibility == 5
    at.state.turn = 3
    weather.begin_turn(at.state)
    assert at.state.visibility == 3


@pytest.mark.rule("9.2")
def test_only_the_strongest_illumination_counts_and_never_beats_daylight():
    at = night(2)
    light_up(at, "B2"), light_up(at, "C2", "mortar")
    assert [light.illumination_on(at.state, place(card)) for card in ("B2", "C2", "D2", "E2")] == [
        -3,
        -2,
        -1,
        0,
    ]
    assert [light.dimness(at.state, place(card)) for card in ("B2", "D2", "E2")] == [0, 1, 2]


@pytest.mark.rule("9.2.1")
def test_a_lit_card_is_seen_from_afar_but_sees_no_farther():
    at = night()
    squad, enemy = at.us("1/1", "A1"), at.enemy("german_lmg", "A3")
    assert not sight.sees_unit(at.state, squad, enemy)
    light_up(at, "A3", "handheld")
    at.update()
    assert (at[squad].target, at[enemy].target) == (place("A3"), None)


@pytest.mark.rule("9.2.1", "9.2")
def test_a_flare_does_not_pierce_fog():
    at = night(3, fog=2)
    squad = at.us("1/1", "A1")
    light_up(at, "A3")
    assert not sight.sees(at.state, squad, place("A3"))
    assert light.dimness(at.state, place("A3")) == 2


@pytest.mark.rule("4.4.2", "3.8")
def test_a_handheld_flare_lights_one_adjacent_card_for_the_turn():
    at = night()
    at.us("1PL", "A1", assets=(Asset.HANDHELD_ILLUMINATION,))
    at.begin("1PL")
    at.give("deploy 1PL handheld_illumination B2")
    assert [light.illumination_on(at.state, place(card)) for card in ("B2", "B3")] == [-1, 0]
    assert at["1PL"].assets == ()
    weather.put_out_flares(at.state)
    assert not light.is_lit(at.state, place("B2"))


@pytest.mark.rule("7.16.2", "7.16.3", "9.2")
def test_illumination_is_called_out_of_sight_and_lights_at_once():
    at = night()
    at.us("MFO", "A1")
    at.begin()
    at.deal(BURST, BLANK, BLANK)
    at.give("call MFO E3 mortars-ILLUM")
    assert light.illumination_on(at.state, place("E3")) == -2
    assert (at.state.barrages, at.state.missions_fired) == ([], {"mortars ILLUM": 1})


@pytest.mark.rule("4.4.1")
@pytest.mark.parametrize(("level", "fog", "usable"), [(2, 0, False), (0, 2, True)])
def test_coloured_smoke_is_no_signal_at_night_but_is_in_fog(level, fog, usable):
    at = night(level, fog)
    at.note(signals={Asset.RED_SMOKE: Signal.CEASE_FIRE})
    at.us("1PL", "A1", assets=(Asset.RED_SMOKE,))
    at.begin("1PL")
    assert bool(at.offered("deploy")) is usable


@pytest.mark.rule("9.3.1")
def test_a_starlight_scope_ignores_the_dark_but_not_the_weather():
    at = night(4, fog=1)
    at.us("1/1", "A1", assets=(Asset.NIGHT_SIGHT,))
    enemy = at.enemy("german_lmg", "A3")
    assert dimness_on(at, enemy) == 1
    assert at[enemy].target is None


@pytest.mark.rule("9.3.1")
def test_a_flare_dazzles_a_starlight_scope():
    at = night(4)
    at.us("1/1", "A1", assets=(Asset.NIGHT_SIGHT,))
    enemy = at.enemy("german_lmg", "A3")
    light_up(at, "A3", "handheld")
    assert dimness_on(at, enemy) == 3


@pytest.mark.rule("9.3.2")
@pytest.mark.parametrize(("card", "modifier"), [("A1", 0), ("A2", 3)])
def test_active_infrared_helps_only_at_point_blank_range(card, modifier):
    at = night(3)
    at.us("1/1", "A1", assets=(Asset.ACTIVE_INFRARED,))
    assert dimness_on(at, at.enemy("german_lmg", card)) == modifier


@pytest.mark.rule("9.3.3")
def test_thermal_sights_ignore_both_dark_and_fog():
    at = night(3, fog=2)
    at.us("1/1", "A1", assets=(Asset.THERMAL_SIGHT,))
    assert dimness_on(at, at.enemy("german_lmg", "A3")) == 0


@pytest.mark.example("E54")
@pytest.mark.rule("9.3.3")
def test_rifles_with_a_scope_outdo_a_machine_gun_without():
    at = night(2)
    at.us("1/1", "A1", assets=(Asset.NIGHT_SIGHT,)), at.us("LMG1", "A1")
    enemy = at.enemy("german_lmg", "A2")
    at.update()
    fire = ncm(at.state, at[enemy])
    assert (fire.vof, fire.total) == (Vof.SMALL_ARMS, 0)
