"""Chapter 12."""

import pytest

from fof.games.eastfront import weather
from fof.games.eastfront.scenario.schema import month_of
from fof.games.eastfront.terms import SOVIET, Weather
from tests.eastfront.positions import position, production


@pytest.mark.rule("4.3", "12.1")
@pytest.mark.parametrize(
    ("date", "dice", "expected"),
    [
        ("1942-09", (), Weather.DRY),
        ("1942-10", (1, 3), Weather.DRY),
        ("1942-10", (1, 2), Weather.MUD),
        ("1943-01", (), Weather.SNOW),
        ("1943-03", (6, 6), Weather.SNOW),
        ("1943-03", (6, 5), Weather.MUD),
        ("1943-04", (), Weather.MUD),
        ("1943-05", (2, 2), Weather.DRY),
    ],
)
def test_each_fortnight_has_its_weather(date, dice, expected):
    board = position("AGS:3@1212", date, turn=SOVIET).do("done", *dice)
    assert board.state.tracks.weather is expected


@pytest.mark.rule("12.3", "1.7")
def test_the_west_front_has_weather_of_its_own():
    board = production("OKH:3@0211 3Pz:4@0221 14Pz:4@0709", "1943-02").do("done").do("done", 2, 3)
    assert (board.state.tracks.weather, board.state.tracks.west_weather) == (Weather.SNOW, Weather.MUD)
    board.do("done, activate OKH, here, done")
    assert board.reach("move 3Pz") == {"0121", "0321", "0220", "0320", "0222", "0322"}
    assert "0509" in board.reach("move 14Pz")


@pytest.mark.rule("12.2")
@pytest.mark.example("14")
def test_a_change_to_or_from_snow_gives_a_double_turn():
    board = position("AGS:3@1212", "1942-11", "mud", SOVIET).do("done", 1, 1, 1, 1)
    assert board.state.phase == "Soviet Command"
    board = position("AGS:3@1212", "1943-03", "snow").do("done", 1, 2)
    assert board.state.phase == "Axis Command"


@pytest.mark.rule("12.1", "12.3")
@pytest.mark.parametrize(
    ("die", "east", "west"),
    [
        (
            2,
            "snow snow snow mud dry dry dry dry dry dry snow snow",
            "mud dry dry dry dry dry dry dry dry dry dry mud",
        ),
        (
            1,
            "snow snow mud mud mud dry dry dry dry mud mud snow",
            "mud mud dry dry dry dry dry dry dry dry mud mud",
        ),
    ],
    ids=["even", "odd"],
)
def test_the_weather_tables_from_january_to_december(die, east, west):
    state, year = position("").state, []
    for month in range(12):
        state.tracks.month, state.luck.supplied = month_of("1942-01") + month, ()
        state.luck.supply(2, die, 2, die)
        weather.determine(state)
        year.append((state.tracks.weather.name.lower(), state.tracks.west_weather.name.lower()))
    assert year == list(zip(east.split(), west.split(), strict=True))
