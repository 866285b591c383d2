"""Chapter 17, and the race for the Polish Plain."""

import pytest

from fof.games.eastfront import economy, victory
from fof.games.eastfront.terms import AXIS, SOVIET
from tests.eastfront.positions import LAST_TURN, position


@pytest.mark.rule("16.8", "W44")
@pytest.mark.parametrize(
    ("date", "verdict"),
    [
        ("1945-01", "Soviet major"),
        ("1945-02", "Soviet marginal"),
        ("1945-03", "A draw"),
        ("1945-04", "Axis marginal"),
    ],
)
def test_the_month_of_crossing_the_polish_plain_decides_the_war(date, verdict):
    board = position("STAVKA:3@1307 4Tk:3@0211", date, line="w44", turn=SOVIET)
    assert board.do("activate STAVKA, here, done, move 4Tk, to 0111, done").game.result.reason.startswith(
        verdict
    )


@pytest.mark.rule("17.1", "17.2", "17.3")
@pytest.mark.example("24")
def test_the_victory_example(monkeypatch):
    monkeypatch.setattr(economy, "production_level", lambda state, side: (70, 50)[side])
    dead = " ".join(f"{n}A:dead" for n in (3, 4, 5, 8, 9, 12, 13, 16, 18, 23))
    blocks = f"OKH:3@0211 AGN:3@0308 AGS:3@0412 4C:dead STAVKA:3@1307 WestF:3@1512 {dead}"
    result = position(blocks, "1941-11", scenario="s41", **LAST_TURN).do("done").game.result
    assert result.reason.startswith(
        "Soviet marginal victory, for 2 tournament points: Axis 46 victory points, Soviet 52"
    )


@pytest.mark.rule("17.1")
def test_the_axis_pays_for_lost_hqs_restricted_satellites_and_starving_blocks():
    board = position("AGN:dead 3R:3@0620 8I:due 4C:4@2113", turn=SOVIET).do("done")
    tally = victory.tally(board.state, AXIS)
    assert (tally["eliminated"], tally["restricted"], tally["unsupplied"]) == (-4, -3, -1)


@pytest.mark.rule("17.3")
def test_victory_levels():
    levels = [victory.level_of(position("").state, lead) for lead in (5, 6, -15, 16, 25, 26)]
    assert [level.points for level in levels] == [1, 2, 2, 3, 3, 5]


@pytest.mark.rule("17.4", "3.1")
def test_only_a_decisive_lead_ends_a_campaign_early():
    assert position("", "1942-11", **LAST_TURN).do("done").game.result is None  # 80 - 30 against 56
    blocks = "STAVKA:3@1307 WestF:3@1512 LenF:2@1412 BalF:2@1413"
    assert position(blocks, "1942-11", **LAST_TURN).do("done").game.result.winner == "soviet"
