"""Reading the combat tables from their file."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from fof.core.data.shapes import EVERY, like
from fof.core.sources import Sources
from fof.games.nato.battle.tables import COMPASS, Column, CombatResult, CombatTables, Ground, Rear
from fof.games.nato.scenario.rules_schema import Count, Positive
from fof.games.nato.scenario.terms import Hexside, Nation, Terrain

KEY = "combat"
RESULT = re.compile(r"(?:-|(?:A(\d))?(\*)?)/(?:-|(CA)?(?:D(\d))?(\*)?(?:R(\d))?)")

Factor = Annotated[float, Meta(ge=0.01)]
Odds = Annotated[str, like(r"^[1-9][0-9]?:[1-9][0-9]?$", "a column like '3:1'")]
Result = Annotated[str, like(f"^{RESULT.pattern}$", "a result like 'A1*/CAD1*R2'")]
Directions = list[Literal[COMPASS]]  # type: ignore[valid-type]


class GroundRow(Struct, forbid_unknown_fields=True):
    shift: int = 0
    soft: Count = 1
    armor: Factor = 1.0
    retreat: Count = 0
    strike: int = 0
    nuclear: int = 0
    exploitation: bool = False


class RearRow(Struct, forbid_unknown_fields=True):
    baltap: Directions
    elsewhere: Directions


class Rears(Struct, forbid_unknown_fields=True):
    wp: RearRow
    nato: RearRow


class CombatFile(Struct, forbid_unknown_fields=True):
    shift_limit: Count
    flank_shift: int
    concentric_shift: int
    surprise_shift: int
    gunship_shift: int
    concentration_shift: int
    support_shift: int
    assault_factor: Count
    bridge_factor: Factor
    contaminated_factor: Factor
    unsupplied_factor: Factor
    disrupted_factor: Factor
    minor_city_defense: Positive
    major_city_defense: Positive
    most_armies: Positive
    exploitation_stacking: Count
    results: Annotated[
        dict[Odds, Annotated[list[Result], Meta(min_length=6, max_length=6)]], Meta(min_length=1)
    ]
    counterattack: Annotated[dict[Nation, int], EVERY]
    terrain: Annotated[dict[Terrain, GroundRow], EVERY]
    fortified: GroundRow
    hexsides: dict[Hexside, Factor]
    rear: Rears


def load_combat(sources: Sources) -> CombatTables:
    file = sources.document(KEY, CombatFile)
    columns = [_column(odds, cells) for odds, cells in file.results.items()]
    return CombatTables(
        columns=sorted(columns, key=lambda column: column.attack / column.defense),
        counterattack=file.counterattack,
        terrain={terrain: _ground(terrain.value, row) for terrain, row in file.terrain.items()},
        fortified={terrain: _fortified(row, file.fortified) for terrain, row in file.terrain.items()},
        hexsides=file.hexsides,
        rear=(_rear(file.rear.wp), _rear(file.rear.nato)),
        shift_limit=file.shift_limit,
        flank_shift=file.flank_shift,
        concentric_shift=file.concentric_shift,
        surprise_shift=file.surprise_shift,
        gunship_shift=file.gunship_shift,
        concentration_shift=file.concentration_shift,
        support_shift=file.support_shift,
        assault_factor=file.assault_factor,
        bridge_factor=file.bridge_factor,
        contaminated_factor=file.contaminated_factor,
        unsupplied_factor=file.unsupplied_factor,
        disrupted_factor=file.disrupted_factor,
        minor_city_defense=file.minor_city_defense,
        major_city_defense=file.major_city_defense,
        most_armies=file.most_armies,
        exploitation_stacking=file.exploitation_stacking,
    )


def _column(odds: str, cells: list[str]) -> Column:
    attack, defense = map(int, odds.split(":"))
    return Column(attack, defense, tuple(map(_result, cells)))


def _result(text: str) -> CombatResult:
    match = RESULT.fullmatch(text)
    assert match is not None
    return CombatResult(
        text=text,
        attacker_loss=int(match[1] or 0),
        attacker_disrupted=bool(match[2]),
        counterattack=bool(match[3]),
        defender_loss=int(match[4] or 0),
        defender_disrupted=bool(match[5]),
        retreat=int(match[6] or 0),
    )


def _fortified(terrain: GroundRow, works: GroundRow) -> Ground:
    """The defender has the better of each value, and never both (25.3.2.2, 31.1.6)."""
    return Ground(
        name="fortifications",
        shift=min(terrain.shift, works.shift),
        soft=max(terrain.soft, works.soft),
        armor=min(terrain.armor, works.armor),
        retreat=max(terrain.retreat, works.retreat),
        strike=min(terrain.strike, works.strike),
        nuclear=min(terrain.nuclear, works.nuclear),
        exploitation=works.exploitation,
    )


def _ground(name: str, row: GroundRow) -> Ground:
    return Ground(
        name=name,
        shift=row.shift,
        soft=row.soft,
        armor=row.armor,
        retreat=row.retreat,
        strike=row.strike,
        nuclear=row.nuclear,
        exploitation=row.exploitation,
    )


def _rear(row: RearRow) -> Rear:
    return Rear(tuple(map(COMPASS.index, row.baltap)), tuple(map(COMPASS.index, row.elsewhere)))
