"""Generated scenarios of any size, for each hex game: two armies on a plain, 90 hexes deep.

A front of ten rows has 900 hexes and 140 units. One of a hundred rows has ten times as many of each.
"""

import csv
import tomllib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import tomlkit

from fof.core.data import built_in
from fof.core.sources import MAIN

DEPTH = 90
MIDDLE = DEPTH // 2
UNITS_IN_A_ROW = 7  # of each side
SPACING = 3  # hexes between them
LAST = DEPTH - 1

Files: TypeAlias = dict[str, dict[str, Any] | list[Sequence[object]]]  # TOML documents and CSV rows, by key


class Post(NamedTuple):
    """Where a unit stands. The first side has the low columns."""

    name: str
    side: int
    row: int
    column: int
    is_hq: bool


def posts(rows: int, stack: int = 1) -> Iterator[Post]:
    for side, direction in enumerate((-1, 1)):
        for row in range(rows):
            for rank in range(UNITS_IN_A_ROW):
                column = MIDDLE - 1 + side + direction * (SPACING * (rank // stack) + row % 2)
                yield Post(f"{'AB'[side]}{row}x{rank}", side, row, column, rank == 1 + row % 5)


def plain(rows: int) -> list[tuple[int, int]]:
    return [(row, column) for row in range(rows) for column in range(DEPTH)]


def is_wooded(row: int, column: int) -> bool:
    return (3 * row + 2 * column) % 7 == 0


def is_town(row: int, column: int) -> bool:
    return row % 5 == 2 and column % 6 == 1


def nato(rows: int, base: Files) -> Files:
    def number(row: int, column: int) -> str:
        return f"{row:02}{column:02}"

    def edge(column: int) -> str:
        return " ".join(number(row, column) for row in range(rows))

    nations = ("East Germany", "West Germany")
    named = {(2, 1): "Prague", (2, 79): "West Berlin", (2, 85): "Copenhagen"}  # the rules speak of these
    hexes: list[Sequence[object]] = [("hex", "terrain", "country", "city")]
    for place in plain(rows):
        city = named.get(place, f"Town {number(*place)}") if is_town(*place) else ""
        terrain = "minor city" if city else "forest" if is_wooded(*place) else "clear"
        hexes.append((number(*place), terrain, nations[place[1] >= MIDDLE], city))
    special, regions = _document(base, "special"), _document(base, "regions")
    sectors = [
        {"number": 1, "side": "nato", "edge": edge(LAST)},
        {"number": 2, "side": "wp", "edge": edge(0)},
    ]
    counters = [
        (post.name, nations[post.side], "I", *(("HQ", "3-1-4") if post.is_hq else ("mechanized", "4-4-5")))
        for post in posts(rows)
    ]
    return {
        "special": {key: special[key] for key in ("turns", "air_war", "lift", "arsenal", "victory")},
        "hexes": hexes,
        "hexsides": [("hexside", "feature")],
        "ports": [("hex", "name", "capacity")],
        "regions": {"regions": dict.fromkeys(regions["regions"], ""), "sectors": sectors},
        "counters": [("name", "nation", "formation", "kind", "full"), *counters],
        "arrivals": [
            ("unit", "turn", "entry", "hex"),
            *[(post.name, 0, "map", number(post.row, post.column)) for post in posts(rows)],
        ],
    }


def eastfront(rows: int, base: Files) -> Files:
    def number(row: int, column: int) -> str:
        return f"{column:02}{row:02}"

    def homeland(country: str, column: int) -> dict[str, object]:
        entries = " ".join(number(row, column) for row in range(0, rows, 2))
        return {"home": [country], "capital": number(0, column), "rail_entries": entries}

    def army(side: int) -> dict[str, object]:
        mine = [post for post in posts(rows) if post.side == side]
        return {"listed": [{"hexes": number(p.row, p.column), "blocks": f"{p.name}:3"} for p in mine]}

    hexes: list[Sequence[object]] = [("hex", "terrain", "country", "city", "rail")]
    for row, column in plain(rows):
        terrain, country = (
            "forest" if is_wooded(row, column) else "clear",
            "USSR" if column >= MIDDLE else "Germany",
        )
        rail = "E" if row % 2 == 0 and column < LAST else ""
        hexes.append((number(row, column), terrain, country, "minor" if is_town(row, column) else "", rail))
    theater = {key: type(value)() for key, value in _document(base, "theater").items() if key != "designed"}
    west = " ".join(f"{number(row, 0)}-{number(row, MIDDLE - 1)}" for row in range(rows))
    blocks = [(p.name, ("axis", "soviet")[p.side], "hq" if p.is_hq else "infantry", 3) for p in posts(rows)]
    return {
        "hexes": hexes,
        "theater": theater | {"axis": homeland("Germany", 0), "soviet": homeland("USSR", LAST)},
        "blocks": [("name", "side", "kind", "max_cv"), *blocks],
        "opening": {
            "start": "1943-07",
            "fixed": True,
            "axis_hexes": west,
            "axis": army(0),
            "soviet": army(1),
        },
    }


def ardennes(rows: int, base: Files) -> Files:
    def number(row: int, column: int) -> str:
        return f"{column:02}{row:02}"

    hexes: list[Sequence[object]] = [("hex", "terrain", "settlement")]
    for place in plain(rows):
        terrain = "forest" if is_wooded(*place) else "clear"
        hexes.append((number(*place), terrain, "town" if is_town(*place) else ""))
    # A road runs along every other row, and one along the Allied edge joins them.
    roads = [
        (number(row, column), number(row, column + 1))
        for row, column in plain(rows)
        if column < LAST and row % 2 == 0
    ]
    roads += [(number(row, LAST), number(row + 1, LAST)) for row in range(rows - 1)]
    kinds = (("infantry", "4-4-3", 1), ("tank", "3-3-6", 0))
    stacks: dict[str, list[str]] = {}
    for post in posts(rows, stack=2):  # a table holds at most 1,000 entries
        stacks.setdefault(number(post.row, post.column), []).append(post.name)
    units = [(post.name, ("german", "us")[post.side], *kinds[post.is_hq]) for post in posts(rows)]
    return {
        MAIN: _document(base, MAIN) | {"first_turn": 3, "designed": []},
        "hexes": hexes,
        "hexsides": [("hex", "other", "road"), *[(*road, "secondary") for road in roads]],
        "sites": {
            "last_east_column": DEPTH,
            "german_sources": [number(row, 0) for row in range(0, rows, 2)],
            "front": [MIDDLE - 1] * rows,
            "entries": {"A": {"hex": number(0, LAST), "sector": "W"}},
        },
        "units": [("name", "nation", "kind", "factors", "stacking"), *units],
        "setup": {"stacks": stacks},
    }


# For each game, the scenario whose rules and tables are kept, and what takes the place of its other files.
RECIPES: dict[str, tuple[str, Callable[[int, Files], Files]]] = {
    "nato": ("nato/baltap-1983", nato),
    "eastfront": ("eastfront/s43", eastfront),
    "ardennes": ("ardennes/six-turn", ardennes),
}


def _document(files: Files, key: str) -> dict[str, Any]:
    document = files[key]
    assert isinstance(document, dict)
    return document


def write_front(game: str, rows: int, folder: Path) -> None:
    """A scenario in a new folder."""
    scenario, recipe = RECIPES[game]
    names = {MAIN: f"{MAIN}.toml", **built_in.header(scenario).files}
    texts = built_in.texts(scenario)
    files: Files = {key: tomllib.loads(texts[key]) for key, name in names.items() if name.endswith(".toml")}
    for key, content in (files | recipe(rows, files)).items():
        path = folder / names[key]
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8", newline="") as file:
            if isinstance(content, dict):
                tomlkit.dump(content, file)
            else:
                csv.writer(file).writerows(content)
