"""The face of an action card (2.8)."""

import msgspec

from fof_decks.term import Term

LOWEST_NCM = -4
HIGHEST_NCM = 6
WIDEST_RANDOM_COLUMN = 12


class Mark(Term):
    """A word or icon in a card's action attempt section (2.8.2)."""

    CONTACT = "contact"
    COVER = "cover"
    RALLY = "rally"
    CROSSHAIRS = "crosshairs"
    INFILTRATE = "infiltrate"
    GRENADE = "grenade"
    BURST = "burst"
    TRIPLE_BURST = "triple_burst"
    SHORT = "short"
    JAM = "jam"
    HQ_EVENT = "hq_event"


class CombatResult(Term):
    HIT = "hit"
    PIN = "pin"
    MISS = "miss"


class Experience(Term):
    GREEN = "green"
    LINE = "line"
    VETERAN = "veteran"

    @property
    def modifier(self) -> int:
        """What it adds to a command draw, or to the cards of an attempt (4.1.2, 4.2)."""
        if self is Experience.GREEN:
            return -1
        return 1 if self is Experience.VETERAN else 0


class HitEffect(Term):
    """What one step of a unit becomes when it is hit (6.4.3)."""

    CASUALTY = "C"
    PARALYZED = "P"
    LITTER = "L"
    FIRE_TEAM = "F"
    ASSAULT_TEAM = "A"


class ActionCard(msgspec.Struct, frozen=True):
    number: int
    activated: int
    initiative: int
    marks: tuple[Mark, ...]
    anti_tank: int
    hit_up_to: int
    pin_up_to: int
    veteran_hit: tuple[HitEffect, ...]
    line_hit: tuple[HitEffect, ...]
    green_hit: tuple[HitEffect, ...]
    random_numbers: tuple[int, ...]

    def shows(self, mark: Mark) -> bool:
        return mark in self.marks

    def combat_result(self, ncm: int) -> CombatResult:
        """2.8.3. An NCM off the end of the printed column is read at that end."""
        row = max(LOWEST_NCM, min(HIGHEST_NCM, ncm))
        if row <= self.hit_up_to:
            return CombatResult.HIT
        return CombatResult.PIN if row <= self.pin_up_to else CombatResult.MISS

    def hit_effects(self, experience: Experience) -> tuple[HitEffect, ...]:
        """2.8.4: the effect on each step hit, first step first."""
        if experience is Experience.VETERAN:
            return self.veteran_hit
        return self.line_hit if experience is Experience.LINE else self.green_hit

    def random_number(self, options: int) -> int:
        """2.8.5: the R#, from 1 to `options`, in the column for 2 to 12 options."""
        if not 2 <= options <= WIDEST_RANDOM_COLUMN:
            raise ValueError(f"an action card has no random number column for {options} options")
        return self.random_numbers[options - 2]
