import json

import pytest
from click.testing import CliRunner

import fof
from fof.cli import main
from fof.table.folder import find_save
from fof_training.arena import Arena
from fof_training.fixtures import Record
from fof_training.ratings import rate
from fof_training.shares import Share
from fof_training.workers import Workers
from tests.toy_game import COASTGUARD, SMUGGLER, TOY


def test_wilsons_interval_matches_the_published_example():
    # Newcombe (1998), table II: 81 of 263, and 0 of 20.
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_each_seed_is_played_from_both_sides():
    arena = Arena(TOY, ["random", "passive"], games=4, seed=7, options={})
    assert [(fixture.seed, fixture.agents) for fixture in arena.fixtures] == [
        (7, ("random", "passive")),
        (8, ("random", "passive")),
        (7, ("passive", "random")),
        (8, ("passive", "random")),
    ]


def test_the_greater_summed_score_takes_a_pair_and_a_tie_is_half():
    arena = Arena(TOY, ["random", "passive"], games=6, seed=0, options={})
    home = [(SMUGGLER, 1.0), (COASTGUARD, -0.5), (None, 0.0)]
    away = [(SMUGGLER, 0.5), (COASTGUARD, -1.0), (None, 0.0)]
    records = [
        Record(fixture.seed, fixture.agents, winner, score, "")
        for fixture, (winner, score) in zip(arena.fixtures, home + away, strict=True)
    ]
    (match,) = arena.standings(records)
    assert match.pairs == Share(2.5, 3)
    assert match.wins == ({SMUGGLER: 1, COASTGUARD: 1}, {SMUGGLER: 1, COASTGUARD: 1})
    assert match.draws == 2


def test_results_do_not_depend_on_the_workers():
    arena = Arena("nato/baltap-1983", ["random", "passive"], games=2, seed=0, options={})
    with Workers(1) as one, Workers(2) as two:
        assert list(arena.play(one)) == list(arena.play(two))


def test_ratings_follow_the_elo_scale():
    # With the tied pair that is added, these are odds of 10 to 1 and of 100 to 1: 400 and 800 points.
    tenfold, hundredfold = Share(999.5, 1099), Share(999.5, 1009)
    ratings = rate("bac", [(1, 0, tenfold), (0, 2, tenfold), (1, 2, hundredfold)])
    assert [each.agent for each in ratings] == ["a", "b", "c"]
    assert [each.elo for each in ratings] == pytest.approx([400, 0, -400], abs=0.01)


def test_an_even_match_is_as_uncertain_as_its_share():
    # 200 even pairs leave 6.9 points either way, which is 48 Elo between the two, or 24 each.
    assert rate("ab", [(0, 1, Share(100, 200))])[0].reach == pytest.approx(24, abs=0.1)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("1 / 0", "raised ZeroDivisionError"),
        ("sys.exit()", "raised SystemExit"),
        ("'fly'", "played 'fly'"),
        ("print('chatter')", "played None"),
    ],
)
def test_a_faulty_agent_forfeits_with_a_save_and_the_match_goes_on(move, cause, tmp_path, monkeypatch):
    module = f"faulty_{tmp_path.name}"
    (tmp_path / f"{module}.py").write_text(
        "import sys\n"
        "class Agent:\n"
        "    def __init__(self, scenario, seed): pass\n"
        f"    def act(self, view): return {move} if view.turn == 2 else view.legal_actions()[0]\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    arguments = ["arena", str(TOY), "passive", f"{module}:Agent", "--games", "4", "--workers", "1", "--json"]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    report = json.loads(result.stdout)
    assert [game["fault"] for game in report["games"]] == [COASTGUARD] * 2 + [SMUGGLER] * 2
    assert report["standings"][0]["pairs"]["taken"] == 2
    assert cause in result.stderr
    position = fof.load(find_save("toy-game-1"))
    assert (position.turn, position.to_act) == (2, COASTGUARD)
