"""The sequence of play, victory and the four scenarios (4, 25.1, 30, 31)."""

import pytest

import fof
from fof.core.catalog import build_scenario, load_scenario
from fof.core.checker import check_random_game
from fof.games.ardennes import sequence, supply, surrender, victory
from fof.games.ardennes.terms import ALLIED, GERMAN, Trait
from fof.games.ardennes.units import FIRED, OUT_OF_SUPPLY
from tests.ardennes.positions import Position

CHECK = "Allied victory check"
# From the German source to the west edge at 2915.
HIGHWAY = "1524 1624 1723 1823 1922 2022 2121 2221 2320 2420 2519 2619 2718 2818 2917 2916 2915"
WEST = ["2519", "2619", "2718", "2818", "2917", "2916"]


def winner(position):
    return position.phase(CHECK).state.result and position.state.result.winner


def conquest(hexes, **more):
    setup = f"german_towns = {hexes}".replace("'", '"')
    return Position({}, dict.fromkeys(hexes, "victory"), setup=setup, primary=HIGHWAY, **more)


def pass_until(game, stop):
    while game.result is None and not stop(game):
        game.apply(fof.load_agent("passive", game.scenario).act(game.view(game.to_act)))
    return game


@pytest.mark.rule("4", "25.1")
def test_a_day_and_a_night():
    state, phases = Position({}, turn=1).state, []
    state.next_phase()
    while state.turn < 3:
        state.next_phase()
        phases.append(state.phase)
    both = ["bridges", "movement", "rally", "combat", "traffic", "supply and surrender"]
    day = [f"German {name}" for name in ["artillery supply", "fuel shortage", *both]]
    day += [f"Allied {name}" for name in ["defense of Antwerp", "artillery supply", *both, "victory check"]]
    night = ["Allied night movement", "Allied night combat", "German night movement", "German night combat"]
    assert phases[:-1] == day + day + night
    assert (sequence.date(state, 1), sequence.date(state, 22)) == ("16 December AM", "26 December PM")


@pytest.mark.rule("30.1")
def test_a_victory_hex_counts_only_on_a_supplied_road():
    position = conquest(["1922", "2121", "1515"])
    assert position.board.numbers(victory.Standing(position.state).hexes) == ["1922", "2121"]
    assert victory.Standing(position.put("aBn", "2122").state).points == 1


@pytest.mark.rule("30.2")
def test_six_west_map_hexes_win_at_once():
    assert winner(conquest(WEST)) == "german"
    assert winner(conquest([*WEST[1:], "2420"])) is None


@pytest.mark.rule("30.2")
@pytest.mark.parametrize("goal", ["liege", "meuse_towns"])
def test_liege_or_four_meuse_towns_win_at_once(goal):
    sites = f"{goal} = {WEST[:4]}\n".replace("'", '"')
    assert winner(conquest(WEST[:4], sites=sites)) == "german"
    assert winner(conquest(WEST[:3], sites=sites)) is None


@pytest.mark.rule("30.2")
def test_24_factors_to_antwerp_win_with_a_road_behind_them():
    def sent(names):
        position = conquest([])
        for name in names.split():
            position.put(name, "Antwerp")
        return position

    assert winner(sent("gInf gElite gPzG gTank gBn")) == "german"
    assert winner(sent("gInf gElite gPzG gTank gFlak")) is None
    assert winner(sent("gHuge").put("aBn", "2121")) is None


@pytest.mark.rule("30.3")
def test_the_allies_win_in_three_starting_areas_at_two_checks_running():
    sites = "".join(f'areas.{n} = {{ corps = "I", hexes = ["15{n}"] }}\n' for n in (11, 12, 13))
    position = Position({1511: "aBn", 1512: "aBn2", 1513: "aBn3"}, sites=sites)
    assert winner(position) is None
    assert winner(position.mark("aBn", OUT_OF_SUPPLY)) is None
    position.state.unmark_all(ALLIED, OUT_OF_SUPPLY)
    assert [winner(position), winner(position)] == [None, "allied"]


@pytest.mark.rule("31.1")
def test_the_campaign_opens_as_printed_and_lasts_22_turns():
    game = fof.new_game("ardennes/campaign", 0)
    state, board = game.state, game.state.board
    bridges = {state.ground.bridge_names[bridge]: builder for bridge, builder in state.bridges_down.items()}
    assert sorted(bridges.values()) == [-1, -1, -1, -1, GERMAN, GERMAN]
    assert bridges["2115-2215"] == bridges["2013-2113"] == GERMAN
    assert [board.name(state.named(name).hex) for name in ("2/9", "2/38")] == ["1535", "1636"]
    assert not any(unit.marks & FIRED for unit in state.units)
    game.apply("place 26VG/78")
    assert {action.target for action in game.legal_actions()} == {"2014", "2013", "1913", "1813"}
    assert (pass_until(game, lambda _: False).turn, game.result.winner) == (22, "allied")


@pytest.mark.rule("31.2", "31.3")
@pytest.mark.parametrize(("name", "turns"), [("six-turn", 6), ("eight-turn", 8)])
def test_the_short_games_bring_eight_airborne_units_by_the_west_edge(name, turns):
    game = fof.new_game(f"ardennes/{name}", 0)
    assert game.state.board.west_map == 0
    pass_until(game, lambda game: game.turn == 6 and any(a.target == "101/501" for a in game.legal_actions()))
    airborne = [unit for unit in game.state.units if Trait.RUSHED in unit.counter.traits]
    assert [game.state.board.name(unit.hex) for unit in airborne] == ["arriving"] * 8
    for action in ("move 101/501", "strategic", "to 4017"):
        game.apply(action)
    assert game.view("allied").log[-1].data["points"] == 4.5
    assert pass_until(game, lambda _: False).turn == turns


@pytest.mark.rule("31.2")
@pytest.mark.parametrize(("needed", "side"), [(3, "german"), (4, "allied")])
def test_points_for_hexes_and_for_each_four_factors_off_the_west_edge(needed, side):
    main = f"last_turn = 5\nboth_maps = false\npoints_to_win = {needed}"
    position = conquest(["1922"], main=main).put("gPzG", "2320").put("gTank", "2320").phase("German movement")
    assert winner(position.do("move gPzG, to exit, move gTank, to exit")) == side


@pytest.mark.rule("31.2")
def test_units_off_the_west_edge_score_only_with_a_road_to_their_exit():
    position = conquest([], main="last_turn = 6\nboth_maps = false\npoints_to_win = 4").put("gTank", "2320")
    assert victory.Standing(position.phase("German movement").do("move gTank, to exit").state).points == 1
    assert victory.Standing(position.put("aBn", "2121").state).points == 0


@pytest.mark.rule("31.4")
def test_pattons_counterattack_opens_as_printed():
    game = fof.new_game("ardennes/patton", 0)
    state = game.state
    assert (game.turn, game.data.last_turn, game.to_act, game.legal_actions()[0].kind) == (
        13,
        22,
        "allied",
        "jam",
    )
    assert all(unit.marks & FIRED for unit in state.on_map(GERMAN) if unit.counter.artillery)
    assert {"3618-3718", "3919-3920", "2928-3029", "2929-3029"} <= {
        state.ground.bridge_names[b] for b in state.bridges_down
    }
    (peiper,), (bastogne,) = (
        surrender.isolated_groups(state, s, supply.Lines(state, s)) for s in (GERMAN, ALLIED)
    )
    assert [Trait.PEIPER in unit.counter.traits for unit in peiper] == [True] * 4
    assert {unit.id: state.isolation[unit.id][1] for unit in peiper + bastogne} == {
        unit.id: 3 if unit in peiper else 1 for unit in state.units if unit.marks & OUT_OF_SUPPLY
    }


@pytest.mark.rule("31.5")
@pytest.mark.parametrize(
    ("bastogne", "west", "side"), [("2016", 4, "german"), ("1512", 4, "allied"), ("2016", 3, "allied")]
)
def test_the_extended_game_ends_on_turn_30_with_a_goal_of_its_own(bastogne, west, side):
    more = {
        "sites": f'bastogne = ["{bastogne}"]\n',
        "main": "last_turn = 22\nboth_maps = true",
        "options": {"extended": True},
    }
    assert winner(conquest(WEST[:west], turn=22, **more)) is None
    assert winner(conquest(WEST[:west], turn=30, **more).put("aBn", bastogne)) == side


def test_the_roads_meet_at_st_vith_and_bastogne():
    board = load_scenario("ardennes/campaign").board
    for town, least in ((board.st_vith, 5), (board.bastogne, 7)):
        assert (board.ground.roads.across(town) & ~town).bit_count() >= least


@pytest.mark.parametrize("name", ["campaign", "patton"])
def test_no_vehicle_starts_where_it_cannot_move(name):
    state = load_scenario(f"ardennes/{name}").new_state()
    vehicles = [unit for unit in state.units if unit.hex >= 0 and unit.counter.vehicle]
    assert [unit for unit in vehicles if not state.ground.drivable.across(1 << unit.hex)] == []


def test_a_random_game_with_every_optional_rule_passes_the_checker():
    scenario = load_scenario(
        "ardennes/six-turn", {"fuel_dumps": True, "roadblocks": True, "factor_limit": True}
    )
    assert check_random_game(scenario, 1, audit_every=300).result is not None


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("setup", '"741Tk"]', '"741Tank"]', "unknown unit '741Tank'; did you mean '741Tk'"),
        ("setup", "1732 = [", "9932 = [", "unknown hex '9932'"),
        ("setup", '["2/23"]', '["2/23", "1/26"]', "2033 is overstacked"),
        ("units", "peiper", "piper", "traits: unknown value 'piper'"),
        ("hexsides", "2119,2219", "2119,2319", "do not touch"),
        ("rules", '"DR2", "DR3", "DR4", "D1*", "D1*", "D1*"', '"DR9"', "combat.results"),
    ],
)
def test_a_mistake_in_the_data_is_named(file, old, new, message):
    texts = dict(load_scenario("ardennes/six-turn").sources.texts)
    with pytest.raises(fof.BadFile, match=message):
        build_scenario("edited", texts | {file: texts[file].replace(old, new)}, {})
