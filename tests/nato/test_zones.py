"""Chapters 8, 9 and 11: zones of control, stacking and airspace."""

import pytest

from fof.core.steps import do
from fof.games.nato import airspace, stacking, zoc
from fof.games.nato.scenario.terms import NATO, WP
from tests.nato.positions import legal, numbers, order, paused, play, position, where


def zone_of_units(state, side):
    return numbers(state, zoc.zoc(state, side) & ~state.board.cities)


def sky(state, number):
    """The airspace over a hex, as the Pact sees it."""
    return airspace.status(state, WP, state.board.hex(number)).value


@pytest.mark.rule("8.1", "3.1")
@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ("1/Jut 1219", ["1119", "1120", "1218", "1219", "1220", "1319", "1320"]),
        ("LJ 1219", ["1119", "1120", "1218", "1219", "1220", "1319", "1320"]),
        ("MR-I 1219", ["1219"]),  # no attack strength
        ("1/Jut 1219 entraining", []),
    ],
)
def test_who_has_a_zone_of_control(unit, expected):
    assert zone_of_units(position(unit), NATO) == expected


@pytest.mark.rule("8.5")
def test_a_zone_of_control_reaches_over_water():
    assert {"1514", "1612"} <= set(zone_of_units(position("1/Zee 1513"), NATO))


@pytest.mark.rule("8.1", "30.2", "30.3")
def test_a_free_city_controls_its_own_hex_until_it_is_conquered_or_nuked():
    state = position("", conquered="2214")
    assert "2116" in numbers(state, zoc.zoc(state, NATO))
    assert {"2115", "2214"}.isdisjoint(numbers(state, zoc.zoc(state, NATO)))
    assert "2214" not in numbers(state, zoc.zoc(state, WP))
    state.strikes.nuclear = 1 << state.board.hex("2116")
    state.touch()
    assert "2116" not in numbers(state, zoc.zoc(state, NATO))


@pytest.mark.rule("8.5", "30.2")
def test_units_and_free_cities_negate_an_ezoc():
    state = position("16GT 2216, 16/6 2217")
    assert {"2116", "2217", "2117"} <= set(numbers(state, zoc.ezoc(state, NATO)))
    assert {"2116", "2217", "2117"} & set(numbers(state, zoc.unnegated_ezoc(state, NATO))) == {"2117"}


@pytest.mark.rule("8.5")
def test_a_conquered_city_negates_nothing():
    state = position("16/6 2216", conquered="2116")
    assert "2116" in numbers(state, zoc.unnegated_ezoc(state, WP))


@pytest.mark.rule("35.5")
@pytest.mark.parametrize(
    ("turn", "phase", "crosses"),
    [(1, "Pact Movement", False), (1, "NATO Movement", True), (2, "Pact Combat", True)],
)
def test_nato_s_zones_stop_at_the_border_in_the_pact_s_first_turn(turn, phase, crosses):
    state = position("16/6 2214, 16GT 2514", turn=turn, phase=phase)
    assert ("2213" in zone_of_units(state, NATO)) == crosses
    assert "2215" in zone_of_units(state, NATO)
    assert "2414" in zone_of_units(state, WP)


@pytest.mark.rule("9.1", "9.2")
@pytest.mark.parametrize(
    ("there", "newcomer", "fits"),
    [
        ("16GT 2412", "P12", True),
        ("16GT 2412, 138T 2412", "P12", False),
        ("16GT 2412, 94G 2412 cadre", "138T", True),
        ("16GT 2412, 94G 2412, NEGF 2412", "34N", True),
        ("16GT 2412, 94G 2412, 34N 2412", "NEGF", True),
        ("34N 2412", "34S", False),
        ("NEGF 2412", "BAF", False),
    ],
)
def test_a_hex_holds_four_steps_one_artillery_unit_and_one_hq(there, newcomer, fits):
    state = position(f"{there}, {newcomer} 2411")
    unit = state.named(newcomer)
    assert stacking.fits(state, unit, state.board.hex("2412")) == fits
    assert ("2412" not in numbers(state, stacking.full_hexes(state, unit))) == fits


@pytest.mark.rule("9.1")
def test_the_owner_disbands_units_of_a_hex_left_overstacked():
    state = position("16GT 2412, 94G 2412, 138T 2412, 221T 2412, NEGF 2412, E8 2411")
    game = play(state, do(stacking.enforce_stacking, WP))
    assert sorted(legal(game, "disband")) == ["138T", "16GT", "221T", "94G"]
    order(game, "disband 138T", "disband 221T")
    assert paused(game)
    assert where(game, "221T") == "eliminated"


@pytest.mark.rule("11.1", "11.2", "11.3")
def test_cities_cover_five_hexes():
    state = position("")  # Schwerin is in 2412, Lübeck in 2214
    assert [sky(state, number) for number in ("2208", "2209", "2417", "2418")] == [
        "friendly",
        "contested",
        "contested",
        "enemy",
    ]


@pytest.mark.rule("11.3", "11.6")
@pytest.mark.example("E05")
def test_only_supplied_units_contest_airspace():
    state = position("NEGF 2614, 16GT 2620, 37AA 2424", conquered="2615")
    assert sky(state, "2625") == "contested"  # five hexes from the division
    assert sky(state, "2626") == "enemy"  # though the brigade is close by


@pytest.mark.rule("11.6")
def test_a_city_that_is_cut_off_covers_nothing():
    assert sky(position("", conquered="2626"), "2627") == "enemy"
    assert sky(position("", conquered="2626 2621 2615"), "2627") == "contested"


@pytest.mark.rule("11.4")
def test_units_in_east_germany_do_not_contest_danish_airspace():
    assert sky(position("NEGF 2213"), "1715") == "enemy"  # five hexes away, as is the next
    assert sky(position("NEGF 2213"), "2218") == "contested"
    assert sky(position("BAF 2114", conquered="2214"), "1614") == "contested"
    assert sky(position(""), "1711") == "contested"  # Rostock counts


@pytest.mark.rule("11.4", "10.9")
def test_a_beachhead_supplied_by_sea_wins_no_airspace_until_copenhagen_falls():
    assert sky(position("BC 1209, P7 1210"), "1210") == "enemy"
    assert sky(position("BC 1209, P7 1210", conquered="1310"), "1210") == "friendly"


@pytest.mark.rule("11.7")
def test_passengers_do_not_contest_airspace_in_the_segment_of_their_lift():
    assert sky(position("NEGF 2614, 38G 2620", conquered="2615"), "2625") == "contested"
    assert sky(position("NEGF 2614, 38G 2620 passenger", conquered="2615"), "2625") == "enemy"
