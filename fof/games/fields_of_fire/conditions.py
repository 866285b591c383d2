"""What a position records of the sky, the company's defences, a patrol and special weapons."""

from fof.games.fields_of_fire.pieces import Piece
from fof_decks import Term


class Illumination(Piece, frozen=True):
    """An Illumination marker (9.2)."""

    place: int
    on_card: int
    adjacent: int


class SkyNow(Piece, frozen=True):
    """9.0. The light level is the rest of the Visibility Modifier."""

    weather: int = 0
    moon: int = 0  # the light level drawn for this patrol
    illumination: tuple[Illumination, ...] = ()


class Defences(Piece, frozen=True):
    """The controls and markers of a position (2.4.1B). Its dictionary is never changed."""

    outpost: int | None = None
    outpost_works: tuple[str, ...] = ()  # the foxholes dug for it, which move with it while planning
    fpf: dict[str, int] = {}  # each agency's FPF marker
    firing: tuple[str, ...] = ()  # the agencies whose FPF goes on
    claymores: tuple[int, ...] = ()
    left_out: tuple[str, ...] = ()  # the units that the plan keeps off the map


class PatrolLog(Piece, frozen=True):
    """2.6"""

    platoon: int = 0  # 0: this is no patrol
    staff: tuple[str, ...] = ()  # company staff who go with it
    members: tuple[str, ...] = ()  # all who set out
    route: tuple[int, ...] = ()
    reached: int = 0  # how many route points have been passed
    objective_reached: bool = False
    returned: bool = False
    skipped: bool = False


class Cloud(Piece, frozen=True):
    """Smoke or gas in one area of an urban card (13.9.3)."""

    place: int
    area: str
    value: int
    gas: bool = False


class TownMarkers(Piece, frozen=True):
    """Chapter 13."""

    barricades: tuple[int, ...] = ()
    breaches: tuple[tuple[int, str], ...] = ()  # each with the outside area from which it leads in
    smoke: tuple[Cloud, ...] = ()
    halted: tuple[str, ...] = ()  # the units that have moved into fire this turn (13.2.5)


class BlastKind(Term):
    DEMOLITION = "demolition"
    DEMO_MISS = "demo_miss"
    FLAME = "flame"


class Blast(Piece, frozen=True):
    """A Demo Attack, Demo Miss or Flame Attack marker (7.13, 7.14)."""

    kind: BlastKind
    place: int
    cover: str | None = None
