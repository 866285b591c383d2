"""Words and colors that the parts of the terminal share."""

from typing import Final

from fof.games.eastfront.fog.estimates import bounds, suspects_of
from fof.games.eastfront.scenario.counters import HIDDEN
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.units import SHOWN, Unit, mark_names

SIDE_STYLES: Final = ("bold #ffffff on #505860", "bold #ffffff on #b01818")
GROUND_STYLES: Final = ("#a0b0c0", "#e08878")
BATTLE_STYLE: Final = "bold #000000 on #f0c020"
FIREPOWERS: Final = ("no", "single", "double", "triple")
DEFENSES: Final = ("no hit counts", "each hit takes a step", "two hits take a step", "three hits take a step")
MOST_SUSPECTS_NAMED: Final = 3


def itemized(points: dict[str, int]) -> str:
    items = [f"{item} {amount}" for item, amount in points.items() if amount]
    return f"{sum(points.values())} ({', '.join(items)})"


def brief(state: EastFrontState, unit: Unit) -> str:
    """A block in a few letters: `41Pz:4`, or of the enemy's `3A/8A:2-3`, `?:1-2` or just `?`."""
    if unit.id != HIDDEN:
        return f"{unit.counter.name}:{unit.cv}"
    suspects = suspects_of(state, unit)
    low, high = bounds(state, unit)
    if len(suspects) > MOST_SUSPECTS_NAMED:
        return "?" if high == max(counter.max_cv for counter in suspects) else f"?:{span(low, high)}"
    return f"{'/'.join(counter.name for counter in suspects)}:{span(low, high)}"


def full(state: EastFrontState, unit: Unit) -> str:
    marks = mark_names(unit.marks if unit.id != HIDDEN else unit.marks & ~SHOWN)
    condition = f", {', '.join(marks)}" if marks else ""
    if unit.id != HIDDEN:
        return f"{unit.counter.name}: {unit.counter.kind.value} {unit.cv} of {unit.counter.max_cv}{condition}"
    suspects = suspects_of(state, unit)
    kinds = " or ".join(dict.fromkeys(counter.kind.value for counter in suspects))
    name = " or ".join(each.name for each in suspects) if len(suspects) <= MOST_SUSPECTS_NAMED else "unknown"
    return f"{name}: {kinds} {span(*bounds(state, unit))}{condition}"


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
