"""A block in a game: where it is, how strong, and what has happened to it."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from fof.games.eastfront.scenario.counters import BLANK, HIDDEN, Counter
from fof.games.eastfront.terms import CounterSet
from fof.hexes.sets import Hex

# Where a block is when it is in no hex.
NOWHERE: Final = -1
BESIDE_MAP: Final = -2  # guarding the Hungarian Plain (16.7)
ELIMINATED: Final = -3
AWAITED: Final = -4
GONE: Final = -5  # eliminated for good
UNUSED: Final = -6
PLACE_NAMES: Final = {
    NOWHERE: "",
    BESIDE_MAP: "beside the map",
    ELIMINATED: "eliminated",
    AWAITED: "awaited",
    GONE: "gone",
    UNUSED: "unused",
}

# Marks. All but the last three can be seen across the table.
SHOWN: Final = 1 << 0  # face up
UNSUPPLIED: Final = 1 << 1
MOVED: Final = 1 << 2
STRATEGIC: Final = 1 << 3  # went by rail or sea this turn
SPENT: Final = 1 << 4  # an HQ deactivated this turn
ACTIVE: Final = 1 << 5
BLITZ: Final = 1 << 6
INVASION: Final = 1 << 7
PARADROP: Final = 1 << 8
USED: Final = 1 << 9  # an invasion or paradrop HQ that has sent its block
DISPERSED: Final = 1 << 10
LANDED: Final = 1 << 11  # invaded this turn
REARGUARD: Final = 1 << 12
EVACUATING: Final = 1 << 13  # a rearguard bound by sea for the port in `origin`
OVER_RIVER: Final = 1 << 14
BY_AIR: Final = 1 << 15
BY_SEA: Final = 1 << 16
REPULSED: Final = 1 << 17
BUILT: Final = 1 << 18  # in production, given a step; in the set-up, given its strength
NEW: Final = 1 << 19  # in production, just arrived; in the set-up, given its place
DISBANDED: Final = 1 << 20

MARK_NAMES: Final = (
    *("face up", "unsupplied", "moved", "strategic move", "deactivated", "active", "blitz", "invasion HQ"),
    *("paradrop HQ", "order given", "dispersed", "landed", "rearguard", "evacuating", "over a river"),
    *("by air", "by sea", "repulsed", "built", "new", "disbanded"),
)
SECRET: Final = BUILT | NEW | DISBANDED
ASSAULTING: Final = OVER_RIVER | BY_AIR | BY_SEA
ROLES: Final = ACTIVE | BLITZ | INVASION | PARADROP | USED


class Unit(Struct, frozen=True, gc=False):
    """Never changed: a state replaces it. Of an upright enemy block a view has only the `back`."""

    side: int
    id: int
    counter: Counter
    cv: int
    hex: Hex
    marks: int = 0
    origin: Hex = NOWHERE  # where this phase's move began, or the edge hex that it lies beside
    suspects: CounterSet = 0  # what the enemy, having watched closely, knows that it might be
    worn: int = 0  # steps that the enemy has seen it lose without seeing its face

    def marked(self, marks: int) -> "Unit":
        return replace(self, marks=self.marks | marks)

    def unmarked(self, marks: int) -> "Unit":
        return replace(self, marks=self.marks & ~marks)

    def back(self) -> "Unit":
        marks = self.marks & ~SECRET
        return Unit(self.side, HIDDEN, BLANK, HIDDEN, self.hex, marks, self.origin, self.suspects, self.worn)

    def steps(self) -> int:
        """How many losses eliminate it."""
        return self.cv - self.counter.lowest + 1

    def label(self) -> str:
        return f"{self.counter.name} ({self.counter.kind.value} {self.cv})"


def mark_names(marks: int) -> list[str]:
    return [name for bit, name in enumerate(MARK_NAMES) if marks >> bit & 1]
