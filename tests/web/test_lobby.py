import pytest

import fof
from fof.web.lobby import own_save
from tests.web.pages import Page, Refused, ask


def test_every_scenario_is_on_offer(server):
    assert [each["id"] for each in ask(server, "shelf")["scenarios"]] == fof.scenarios()


def test_the_briefing_is_the_chosen_sides(server):
    pact, nato = (ask(server, "brief", scenario="nato/baltap-1983", side=side) for side in ("wp", "nato"))
    assert list(pact["sides"]) == ["wp", "nato"]
    assert "You command NATO" in str(nato["briefing"])
    assert "You command NATO" not in str(pact["briefing"])


def test_an_optional_rule_reaches_the_game(server):
    page = Page.begin(server, "nato/baltap-1983", "wp", options={"chemical": True})
    assert fof.load(own_save(page.name)).data.sources.options["chemical"] is True
    with pytest.raises(Refused, match="chemicl"):
        Page.begin(server, "nato/baltap-1983", "wp", options={"chemicl": True})


def test_a_damaged_file_is_listed_with_its_fault(server, toy, fof_home):
    (fof_home / "scenarios" / "toy" / "scenario.toml").write_text("game = ")
    (fof_home / "saves").mkdir()
    (fof_home / "saves" / "torn.json").write_text('{"format": "fof-')
    shelf = ask(server, "shelf")
    assert "line 1" in shelf["edited"][0]["error"] or "end of document" in shelf["edited"][0]["error"]
    assert "not a whole fof save" in shelf["saves"][0]["error"]
    with pytest.raises(Refused, match="not a whole fof save"):
        Page(server, "torn")
