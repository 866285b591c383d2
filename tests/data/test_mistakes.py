import pytest

import fof
from fof.core.data.mistakes import Mistakes

MAIN = 'game = "toy"\ntitle = "x"\nrounds = 1\n[options]\nfine = 1\n[files]\n'


def test_an_unknown_scenario_gets_the_near_match():
    with pytest.raises(fof.BadChoice, match="did you mean 'nato/baltap-1983'"):
        fof.new_game("nato/baltap1983", seed=1)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("coves.csv", "name,worth\nnorth,1\neast,lots\n", r"coves.csv, line 3, worth"),
        ("coves.csv", "name,worth,depth\nnorth,1,2\n", "unknown column 'depth'"),
        ("coves.csv", "name,worth\nnorth,1,2\n", "line 2: '2' stands under no column"),
        ("coves.csv", "", "no header"),
        ("coves.csv", "name,worth\nnorth,1\nNORTH,2\n", "line 3: NORTH is listed twice, here and on line 2"),
        ("coves.csv", "north,1\nname,worth\neast,2\n", "line 1: this row stands above the header"),
        ("coves.csv", "name,worth,worth\nnorth,1,2\n", "two columns 'worth'"),
        ("coves.csv", 'name,worth\n"north,1\neast,2\n', "line 2, name: a closing quote is missing"),
        ("coves.csv", "name;worth\nnorth;1.000\n", "could part the thousands or the decimals"),
        ("coves.csv", "name,worth\n9-Feb,1\n", "line 2, name: .* turned it into a date"),
        ("coves.csv", "name,worth\n#NAME?,1\n", "turned it into a formula"),
        ("scenario.toml", "format = 2\nnew_in_two = 1", "line 1: written in format 2 for a newer fof"),
        ("scenario.toml", MAIN + 'cove = "coves.csv"', "unknown file 'cove'; did you mean 'coves'"),
        ("scenario.toml", MAIN.replace("fine", "fien") + 'coves = "coves.csv"', "unknown option 'fien'"),
        ("scenario.toml", "a = north\nb = 0,5\n", r"(?s)line 1: .*in quotes.*line 2: .*decimal point"),
        ("scenario.toml", "game = ", "edited: "),
        ("scenario.toml", MAIN + 'coves = "absent.csv"', "'absent.csv' does not exist"),
        ("scenario.toml", MAIN + 'coves = "../coves.csv"', "outside the scenario's folder"),
        ("scenario.toml", "round = 2\n" + MAIN + 'coves = "coves.csv"', "unknown key 'round'"),
    ],
)
def test_a_mistake_in_a_file_is_named(edited_toy, name, text, cause):
    with pytest.raises(fof.BadFile, match=cause):
        fof.new_game(edited_toy(name, text), seed=1)


# Each slip: its file, the text and its change, and what must be said of it.
SLIPS = {
    "nato/baltap-1983": [
        ("map/hexes.csv", "0215,clear", "0215,claer", "did you mean 'clear'"),
        ("tables/combat.toml", "shift_limit", "shift_limt", "did you mean 'shift_limit'"),
        ("tables/combat.toml", '"4:1"', '"04:01:00"', "turned it into a time"),
        ("units/1983.csv", "armor,'10-6-6", "armor,10/6/2006", "turned it into a date"),
        ("units/baltap-1983.csv", "16GT", "16TG", "unknown unit '16TG'; did you mean '16GT'"),
        ("units/baltap-1983.csv", "21MR,0,map,2314", "21MR,0,map,9914", "unknown hex '9914'"),
        ("scenario.toml", "nuclear =", "nucular =", "did you mean 'nuclear'"),
    ],
    "eastfront/edelweiss": [
        ("tables/rules.toml", "rail_move = 10", "rail_move = -10", "is not from 1 to 999"),
        ("tables/blocks.csv", "AGN,axis,hq", "AGN,axis,hg", "unknown value 'hg'"),
        ("map/theater.toml", 'baku = "2323"', 'baku = "9323"', "unknown hex '9323'"),
        ("openings/edelweiss.toml", '"1Cav"', '"1Cva"', "did you mean '1Cav'"),
    ],
    "ardennes/six-turn": [
        ("scenario.toml", "both_maps", "both_map", "did you mean 'both_maps'"),
        ("map/hexsides.csv", "0605,0606", "0605,0608", "do not touch"),
        ("map/sites.toml", '"2119-2219"', '"2119-2218"', "did you mean '2119-2219'"),
        ("setups/16-december.toml", '"741Tk"]', '"741Tnk"]', "did you mean '741Tk'"),
    ],
    "fof/normandy": [
        ("decks/data/action.csv", "crosshairs", "crosshair", "did you mean 'crosshairs'"),
        ("normandy-1.toml", '"mg_nest"', '"mg_nset"', "did you mean 'mg_nest'"),
        ("normandy-2.toml", '"displace_hmgs"', '"displace_hmg"', "did you mean 'displace_hmgs'"),
        ("normandy/book.toml", '"german_flak"', '"german_flack"', "did you mean 'german_flak'"),
        ("scenario.toml", "casualties_per_veteran", "casualties_per_vet", "did you mean"),
    ],
}


@pytest.mark.parametrize("scenario", SLIPS)
def test_all_mistakes_are_listed_at_once_each_on_its_line_and_nothing_else(exported, scenario):
    folder = exported(scenario)
    for file, old, new, _ in SLIPS[scenario]:
        folder.edit(file, old, new)
    with pytest.raises(Mistakes) as caught:
        folder.load()
    found = {mistake.place[:2]: mistake.problem for mistake in caught.value.mistakes}
    expected = {(file, folder.line_of(file, new)): words for file, _, new, words in SLIPS[scenario]}
    assert found.keys() == expected.keys()
    assert [place for place, words in expected.items() if words not in found[place]] == []


def test_a_file_that_cannot_be_read_does_not_hide_the_mistakes_in_the_others(exported):
    folder = exported("nato/baltap-1983")
    (folder.path / "map/ports.csv").unlink()
    folder.edit("tables/air.toml", "least_tactical = 2", "least_tactical = two")
    folder.edit("tables/general.toml", "supply_link", "suply_link")
    with pytest.raises(Mistakes) as caught:
        folder.load()
    files = [mistake.place.file for mistake in caught.value.mistakes]
    assert sorted(files) == ["scenario.toml", "tables/air.toml", "tables/general.toml"]


def test_an_entry_of_a_book_is_checked_even_if_the_mission_does_not_use_it(exported):
    folder = exported("fof/normandy-1")
    folder.edit("normandy/book.toml", "[agencies.cannon]", "[agencies.cannon]\nbatalion = true")
    with pytest.raises(fof.BadFile, match="unknown key 'batalion'; did you mean 'battalion'"):
        folder.load()
