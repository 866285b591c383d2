"""Chapters 4, 5 and 13: the sequence of play, headquarters and their air power."""

import pytest

from fof.games.eastfront import command
from fof.games.eastfront.terms import AXIS, SIDE_NAMES, SOVIET
from tests.eastfront.positions import position, started


@pytest.mark.rule("4.1", "4.2", "11.1")
def test_a_month_is_production_and_two_fortnights_but_the_first_has_no_production():
    fortnights = ["Axis Command", "Soviet Command"] * 2
    board = started("s43")
    seen = [(board.state.turn, board.state.phase)]
    while board.state.turn < 4:
        board.game.apply(board.game.legal_actions()[0])
        if board.state.phase.endswith(("Command", "Production")):
            seen.append((board.state.turn, board.state.phase))
    assert [phase for _, phase in dict.fromkeys(seen)] == [*fortnights, "Production", *fortnights[:3]]


@pytest.mark.rule("4.4", "5.7")
def test_a_blitz_turn_moves_and_fights_twice_and_the_second_time_with_less_range():
    board = position("AGS:2@1212 3Pz:4@1312 4C:4@1012 9A:3@1412").do("blitz AGS, here, done")
    assert board.offered("move") == {"3Pz", "4C"}
    assert "5.7" in board.refusal("move AGS")
    board.do("move 3Pz, to 1412, done").missing("pass")
    assert (board.state.phase, board.cv("AGS")) == ("Axis Blitz Movement", 1)
    assert board.offered("move") == {"AGS"}
    board.do("done").missing("fight 1412")
    assert [event["supported"] for event in board.events("battle")] == [True, False]
    assert (board.state.phase, board.cv("AGS")) == ("Soviet Command", 0)


@pytest.mark.rule("5.1")
@pytest.mark.example("8")
def test_blitzing_twice_in_a_month_eliminates_an_hq_of_three():
    board = position("AGS:3@1212").do("blitz AGS, here").until("Axis Command")
    assert board.cv("AGS") == 1
    board.do("blitz AGS, here").until("Soviet Command")
    assert board.cv("AGS") is None


@pytest.mark.rule("5.1")
def test_an_hq_at_zero_commands_its_own_hex_and_starts_no_battle():
    board = position("AGS:0@1312 4C:4@1312 5C:4@1313 9A:1@1412").do("activate AGS, here, done")
    assert board.offered("move") == {"AGS", "4C"}
    assert "1412" not in board.reach("move AGS")
    assert "1412" in board.do("move 4C, to 1412").reach("move AGS")


@pytest.mark.rule("5.2")
def test_an_hq_deploys_one_friendly_hex_and_is_shown():
    board = position("AGS:2@1312 4C:1@1213 9A:1@1213 4A:1@1412", defends="1213").do("activate AGS")
    assert board.offered("to") == {"1212", "1211"}  # 1311 and 1313 are disputed
    board.do("to 1212")
    assert [unit.counter.name for unit in board.game.view("soviet").position.at(0, board.hex("1212"))] == [
        "AGS"
    ]


@pytest.mark.rule("5.3")
@pytest.mark.example("6")
def test_command_does_not_pass_through_an_enemy_hex():
    blocks = "AGS:2@1715 4C:4@1916 5C:4@1915 6C:4@1716 28A:1@1815 51A:1@1816"
    board = position(blocks, line="edelweiss").do("activate AGS, here, done")
    assert board.offered("move") == {"AGS", "6C"}


@pytest.mark.rule("5.4")
def test_an_hq_that_moves_gives_no_more_orders_and_no_support():
    board = position("AGS:2@1212 3Pz:4@1312 4C:4@1213 9A:3@1412").do("activate AGS, here, done")
    board.do("move 3Pz, to 1412, move AGS, to 1312")
    assert (board.cv("AGS"), board.offered("move")) == (1, set())
    assert not board.missing("done").events("battle")[0]["supported"]


@pytest.mark.rule("5.6", "6.5")
@pytest.mark.example("7")
def test_a_supreme_hq_has_two_moves_a_step_anywhere_and_twice_the_air_range():
    blocks = "OKH:3@0812 4C:4@1312 9A:3@1412 5C:4@1513 4A:1@1513 " + " ".join(
        f"{n}C:1@05{n + 4:02}" for n in (6, 7, 8, 9, 10, 11)
    )
    board = position(blocks)
    assert "5.7" in board.refusal("blitz OKH")
    board.do("activate OKH, here, done, move 4C, to 1412")
    for n in (6, 7, 8, 9, 10):
        board.do(f"move {n}C, to 04{n + 4:02}")
    assert "6.1" in board.refusal("move 11C")
    assert board.do("done").offered("strike") == {"1412"}
    assert not board.missing("strike 1412, done").events("battle")[0]["supported"]


@pytest.mark.rule("5.6")
def test_the_supreme_hq_rails_itself_free():
    board = position("OKH:1@0211 4C:4@0709").do("activate OKH, here, done, move 4C, to 0708")
    assert "1314" in board.reach("rail OKH")  # more than ten hexes: its own move and the one left
    assert board.do("rail OKH, to 1314").cv("OKH") == 0


@pytest.mark.rule("5.5", "13.1")
@pytest.mark.example("15")
def test_an_airstrike_has_the_hqs_cv_and_is_placed_before_the_defenders_show():
    board = position("AGS:2@1212 AGA:2@1313 3Pz:4@1312 9A:3@1412").do(
        "activate AGS, here, activate AGA, here, done"
    )
    board.do("move 3Pz, to 1412, done")
    assert board.game.view("axis").position.at(SOVIET, board.hex("1412"))[0].counter.name == "?"
    board.missing("strike 1412")  # the second HQ has no target left
    assert [(e["why"], len(e["dice"])) for e in board.events("fire")][:2] == [
        ("airstrike", 2),
        ("defensive fire", 3),
    ]


@pytest.mark.rule("13.1")
@pytest.mark.parametrize(
    ("date", "firepowers"),
    [
        *[("1941-07", [3, 1]), ("1942-01", [2, 1]), ("1942-07", [2, 1]), ("1943-01", [2, 2])],
        *[("1943-07", [2, 2]), ("1944-01", [1, 2]), ("1944-07", [1, 3]), ("1945-01", [None, 3])],
    ],
)
def test_axis_air_power_wanes_and_soviet_grows(date, firepowers):
    def firepower(side, hq):
        board = position(f"{hq}:1@1412 4C:4@1412 9A:3@1412", date, turn=side).do(f"activate {hq}")
        board.until(f"{SIDE_NAMES[side]} Combat")
        return board.missing("strike 1412").firepowers()[""] if board.offered("strike") else None

    assert [firepower(AXIS, "AGS"), firepower(SOVIET, "LenF")] == firepowers


@pytest.mark.rule("13.1", "5.8")
def test_a_disrupted_hq_strikes_with_a_die_fewer_and_less_far():
    board = position("AGS:3@1112 4C:4@1312 9A:3@1312 5C:4@1412 4A:3@1412", today="snow", defends="1312 1412")
    assert board.do("activate AGS, here, done, done").offered("strike") == {"1312"}
    assert len(board.do("strike 1312").missing("done").events("fire")[0]["dice"]) == 2


@pytest.mark.rule("5.4")
def test_a_deactivated_hq_does_not_move_in_the_blitz():
    board = position("AGS:3@1212 AGA:2@1112 AGN:2@1112").do("blitz AGS, here, activate AGA, here, done, done")
    assert (board.state.phase, board.offered("move")) == ("Axis Blitz Movement", {"AGS", "AGN"})


@pytest.mark.rule("5.8", "12.2")
@pytest.mark.example("9")
@pytest.mark.parametrize(
    ("today", "values"), [("dry", [3, 3, 2, 3]), ("mud", [2, 3, 1, 2]), ("snow", [2, 3, 2, 3])]
)
def test_weather_disrupts_hqs_but_not_a_supreme_hq_in_its_capital(today, values):
    board = position("AGS:3@1212 OKH:3@0211 LenF:2@1512 STAVKA:3@1407 AGA:0@1213", today=today)
    names = ("AGS", "OKH", "LenF", "STAVKA")
    assert [command.command_value(board.state, board.unit(name)) for name in names] == values
    assert ("AGA" in board.offered("activate")) == (today == "dry")
    assert bool(board.reach("activate AGS")) == (today != "mud")
