"""A unit in play: where its counter lies, which face is up, and the markers on it (3.2, 4.2)."""

from typing import Final

from fof.games.nato.scenario.counters import Counter

# Places off the map. A hex is never negative.
WAITING: Final = -1  # not yet set up or arrived, or still a Reforger site
ELIMINATED: Final = -2
WITHDRAWN: Final = -3  # taken out of play by the scenario or by a surrender
STRATEGIC_RESERVE: Final = -4  # the owner's Strategic Reserve Box (2.2.5)
_BOXES: Final = -10

# Markers (4.2).
DISRUPTED: Final = 1 << 0
SUPPRESSED: Final = 1 << 1
ENTRAINING: Final = 1 << 2
ENTRAINED: Final = 1 << 3
NO_MOVEMENT_SUPPLY: Final = 1 << 4  # on an HQ, its one out-of-supply marker (4.2.4)
NO_COMBAT_SUPPLY: Final = 1 << 5
RESERVE: Final = 1 << 6  # the Pact's OMG marker is the same thing
ENGAGED: Final = 1 << 7

# What players keep in their heads during a player turn.
ASSAULTING: Final = 1 << 8  # in its objective's hex, waiting for the battle (27.1)
MOVED: Final = 1 << 9
SPENT: Final = 1 << 10  # moved in a way that bars reserve status (28.1)
PASSENGER: Final = 1 << 11  # lifted in this Air and Sea Movement Segment (11.7)
EVACUATED: Final = 1 << 12  # taken off a beach, so that it may not attack (16.2.3.1)
ATTACKED: Final = 1 << 13  # has attacked, fired its guns or given offensive support
STRUCK: Final = 1 << 14  # has been a target in this strike segment (20.0)

INACTIVE: Final = 1 << 15  # 35.2
UNFUNDED: Final = 1 << 16  # an HQ that lacks nothing but a supply point (10.8.3)
DAMAGED: Final = 1 << 17  # a Reforger site (4.2.8)

ON_TRAIN: Final = ENTRAINING | ENTRAINED
SHAKEN: Final = DISRUPTED | SUPPRESSED
OUT_OF_SUPPLY: Final = NO_MOVEMENT_SUPPLY | NO_COMBAT_SUPPLY
ONE_PLAYER_TURN: Final = MOVED | SPENT | PASSENGER | EVACUATED | ATTACKED | STRUCK

MARK_NAMES: Final = {
    DISRUPTED: "disrupted",
    SUPPRESSED: "suppressed",
    ENTRAINING: "entraining",
    ENTRAINED: "entrained",
    NO_MOVEMENT_SUPPLY: "no movement supply",
    NO_COMBAT_SUPPLY: "no combat supply",
    RESERVE: "in reserve",
    ENGAGED: "engaged",
    ASSAULTING: "assaulting",
    MOVED: "moved",
    SPENT: "too far for reserve",
    PASSENGER: "passenger",
    EVACUATED: "evacuated",
    ATTACKED: "attacked",
    STRUCK: "struck",
    INACTIVE: "inactive",
    UNFUNDED: "no supply point",
    DAMAGED: "damaged",
}


def reinforcement_box(sector: int) -> int:
    """The place that stands for a sector's reinforcement box (33.1)."""
    return _BOXES - sector


def sector_of(place: int) -> int:
    """The sector whose reinforcement box this place is, or 0 for any other place."""
    return _BOXES - place if place < _BOXES else 0


class Unit:
    """Immutable: a rule replaces a unit through `NatoState.put`, so copies of a game share it."""

    def __init__(self, counter: Counter, place: int, steps: int, marks: int = 0) -> None:
        self.counter: Final = counter
        self.id: Final = counter.index
        self.side: Final = counter.side
        self.hex: Final = place
        self.on_map: Final = place >= 0
        self.bit: Final = 1 << place if place >= 0 else 0  # its hex as a set; empty off the map
        self.steps: Final = steps
        self.marks: Final = marks

    def __repr__(self) -> str:
        return f"Unit({self.name}, place={self.hex}, steps={self.steps}, marks={self.marks:#x})"

    @property
    def name(self) -> str:
        return self.counter.name

    @property
    def in_box(self) -> bool:
        """Whether it waits in the Strategic Reserve Box or a reinforcement box."""
        return self.hex <= STRATEGIC_RESERVE

    @property
    def is_cadre(self) -> bool:
        return self.steps < self.counter.steps

    @property
    def attack(self) -> int:
        return self.counter.faces[self.steps - 1].attack

    @property
    def defense(self) -> int:
        return self.counter.faces[self.steps - 1].defense

    @property
    def movement(self) -> int:
        return self.counter.faces[self.steps - 1].movement

    def has(self, marks: int) -> bool:
        """Whether it bears any of these markers."""
        return self.marks & marks != 0

    def at(self, place: int) -> "Unit":
        return Unit(self.counter, place, self.steps, self.marks)

    def marked(self, marks: int) -> "Unit":
        return Unit(self.counter, self.hex, self.steps, self.marks | marks)

    def unmarked(self, marks: int) -> "Unit":
        return Unit(self.counter, self.hex, self.steps, self.marks & ~marks)

    def with_steps(self, steps: int) -> "Unit":
        return Unit(self.counter, self.hex, steps, self.marks)
