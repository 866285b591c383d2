"""The labels of the blocks (chapter 2)."""

from typing import Final

from msgspec import Struct

from fof.core.sources import Sources
from fof.games.eastfront.scenario.schema import BlockRow, Rules, month_of
from fof.games.eastfront.terms import BOTH, NEVER, SIDES, Country, Kind, Month, Trait

HIDDEN: Final = -1
DEFECTOR_PREFIX: Final = "S"


class Counter(Struct, frozen=True, eq=False):
    id: int  # among its side's
    name: str
    kind: Kind
    arm: str  # the line of the starting forces that it counts under
    lowest: int
    max_cv: int
    speed: tuple[int, int, int]  # by weather
    offense: int
    defense: int
    step_cost: int
    cadre_cost: int
    is_hq: bool
    is_supreme: bool = False
    nation: Country | None = None  # of an Axis satellite
    trait: Trait = Trait.NONE
    due: Month = -1  # NEVER if an event brings it
    arrival_cv: int = 0


# What the back of a block shows.
BLANK: Final = Counter(HIDDEN, "?", Kind.INFANTRY, "", 0, 0, (0, 0, 0), 0, 0, 0, 0, is_hq=False)


def load_counters(sources: Sources, rules: Rules) -> list[list[Counter]]:
    """Each side's counters."""
    counters: list[list[Counter]] = [[] for _ in BOTH]
    for row in sources.table("blocks", BlockRow):
        side = SIDES.index(row.side)
        if counter := _counter(sources, rules, row, side, len(counters[side])):
            counters[side].append(counter)
    return counters


def _counter(sources: Sources, rules: Rules, row: BlockRow, side: int, id: int) -> Counter | None:
    kind = rules.kinds.get(row.kind)
    costs = None if kind is None else (kind.axis, kind.soviet)[side]
    if kind is None or costs is None:
        if sources.is_sound("rules"):
            sources.report("blocks", f"the rules give no {row.side} costs for {row.kind.value}", row)
        sources.findings.doubt([row.name])
        return None
    if row.max_cv < max(kind.lowest, row.arrival_cv) or (row.due and row.arrival_cv < kind.lowest):
        sources.report("blocks", f"the strengths of {row.name} do not fit", row)
    by_event = NEVER if row.arrival_cv else -1
    return Counter(
        id=id,
        name=row.name,
        kind=row.kind,
        arm=kind.arm,
        lowest=kind.lowest,
        max_cv=row.max_cv,
        speed=kind.speed,
        offense=kind.fire[0],
        defense=kind.fire[1],
        step_cost=costs[0],
        cadre_cost=costs[1],
        is_hq=row.kind is Kind.HQ,
        is_supreme=row.trait is Trait.SUPREME,
        nation=row.nation,
        trait=row.trait,
        due=month_of(row.due) if row.due else by_event,
        arrival_cv=row.arrival_cv,
    )
