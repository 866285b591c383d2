"""The Command Display and the mission log: what the command rules remember (1.2.5)."""

import msgspec

from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.terms import Asset, Skill
from fof_decks import Experience, Term


class Signal(Term):
    """The orders that a flare or coloured smoke may stand for (4.4.1)."""

    CEASE_FIRE = "CF"
    CROSS_PHASE_LINE_1 = "XPL1"
    CROSS_PHASE_LINE_2 = "XPL2"
    MOVE_TO_PRIMARY = "M2PO"
    INFILTRATE_PRIMARY = "InfAP2PO"
    MOVE_TO_SECONDARY = "M2SO"
    INFILTRATE_SECONDARY = "InfAP2SO"
    MOVE_TO_SIGNAL = "M2S"
    FIRE_FPF = "FPF"
    FIRE_FPL = "FPL"
    MOVE_TO_POINT_1 = "M2RP1"
    MOVE_TO_POINT_2 = "M2RP2"
    MOVE_TO_POINT_3 = "M2RP3"
    MOVE_TO_POINT_4 = "M2RP4"
    MARK = "mark"  # no order: it only shows aircraft the way (7.16.2G)


class Failure(msgspec.Struct, frozen=True):
    """An attempt that has just failed, and so may be exhorted (4.2.1b)."""

    verb: str
    unit: str
    words: tuple[str, ...]


class Impulse(msgspec.Struct, frozen=True):
    """The commands being spent now (3.3)."""

    headquarters: str  # empty in the General Initiative Impulse
    commands: int
    spent: int = 0
    performed: tuple[tuple[str, str], ...] = ()  # each unit with the rule of an action it has taken
    failures: tuple[Failure, ...] = ()


class Refit(msgspec.Struct, frozen=True):
    """The work between two attempts (3.9)."""

    secured: tuple[int, ...]  # the cards on which the company may form up
    points: int  # of experience, still to be spent
    steps: dict[str, tuple[Experience, ...]] = {}  # each step's level, for the units changed so far
    promoted: dict[str, tuple[int, ...]] = {}  # which of a unit's steps may rise no further


class Strength(msgspec.Struct, frozen=True):
    """A unit as a campaign hands it to a mission. With no steps, it takes no part."""

    steps: int
    level: Experience
    katusa: bool = False


class SkillMarker(msgspec.Struct, frozen=True):
    """12.7"""

    skill: Skill
    holder: str
    user: str = ""  # the unit for whose next attempt it has been readied


class Ledger(msgspec.Struct, frozen=True):
    """Replaced and never changed, its dictionaries included."""

    impulse: Impulse | None = None
    saved: dict[str, int] = {}
    activated: tuple[str, ...] = ()  # this turn
    finished: tuple[str, ...] = ()  # those that have had their impulse this turn
    visitor: str = ""  # the higher HQ that was on the map in this turn's BN HQ Impulse
    battalion_back: int = 0  # the turn from which the BN HQ is available again (6.5.2C)
    runners: tuple[str, ...] = ()  # in the CO HQ's box
    errands: dict[str, str] = {}  # whom each runner on the map was sent to
    lines: tuple[int, ...] = ()  # the places with a phone line
    cut_lines: tuple[int, ...] = ()
    lost_radios: tuple[Radio, ...] = ()
    signals: dict[Asset, Signal] = {}
    phase_lines: tuple[int, ...] = ()  # the row beyond each
    # The plan that the mission began with, by unit. It says who belongs to the company, too.
    platoons: dict[str, int] = {}
    issued_assets: dict[str, tuple[Asset, ...]] = {}
    issued_radios: dict[str, tuple[Radio, ...]] = {}
    flares: tuple[tuple[int, Asset], ...] = ()  # signals on the map this turn
    settled: tuple[str, ...] = ()  # the parts of a plan that the player has already changed
    refit: Refit | None = None
    strength: dict[str, Strength] = {}  # of the units that are not as the mission's files have them
    pool: dict[str, tuple[Experience, ...]] = {}  # each unit's steps, where a new company's are dealt
    skills: tuple[SkillMarker, ...] = ()
