"""Chapter 17, and the race for the Polish Plain."""

import pytest

from fof.core.catalog import load_scenario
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
        ("1945-05", "Axis major"),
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
@pytest.mark.parametrize(("soviet", "is_over"), [(75, False), (76, True), (25, False), (24, True)])
def test_only_a_decisive_lead_ends_a_campaign_early(monkeypatch, soviet, is_over):
    """The Axis has 80 less its handicap of 30. A lead of 25 is only major."""
    monkeypatch.setattr(economy, "production_level", lambda state, side: (80, soviet)[side])
    assert (position("", "1942-11", **LAST_TURN).do("done").game.result is not None) == is_over


@pytest.mark.rule("17.4")
def test_a_campaign_is_scored_only_as_a_half_year_ends():
    blocks = "STAVKA:3@1307 WestF:3@1512 LenF:2@1412 BalF:2@1413"
    assert position(blocks, "1942-08", **LAST_TURN).do("done").game.result is None
    assert position(blocks, "1942-11", **LAST_TURN).do("done").game.result.winner == "soviet"


@pytest.mark.rule("17.2")
@pytest.mark.parametrize(
    ("name", "handicap"),
    [("s41", -40), ("w41", -25), ("s42", -30), ("w42", -15), ("s43", -10), ("w43", 10), ("s44", 50)],
)
def test_each_card_has_its_handicap(name, handicap):
    assert victory.tally(load_scenario(f"eastfront/{name}").new_state(), AXIS)["handicap"] == handicap


@pytest.mark.rule("W41")
def test_the_steps_that_axis_hqs_lack_score_for_the_soviets_after_the_first_winter():
    board = position("OKH:1@0211 AGN:3@0308 AGS:2@0412", "1942-05", scenario="w41", **LAST_TURN).do("done")
    assert board.events("victory points")[0]["tallies"][SOVIET]["Axis exhaustion"] == 2 + 1


@pytest.mark.rule("W44", "17.4")
def test_the_axis_wins_if_the_polish_plain_is_never_crossed():
    result = position("", "1945-05", line="w44", **LAST_TURN).until("Production").game.result
    assert (result.winner, result.reason.startswith("Axis major")) == ("axis", True)


@pytest.mark.rule("16.8")
@pytest.mark.parametrize(
    ("scenario", "defender", "is_over"),
    [("campaign", "", True), ("campaign", "4C:4@0111", False), ("s44", "", False)],
)
def test_a_soviet_block_alone_on_the_polish_plain_ends_a_campaign(scenario, defender, is_over):
    board = position(
        f"STAVKA:3@1307 4Tk:3@0211 {defender}", "1944-07", line="w44", turn=SOVIET, scenario=scenario
    )
    result = board.do("activate STAVKA, here, done, move 4Tk, to 0111, done").game.result
    assert (result is not None and result.winner == "soviet") == is_over
