"""The face of a terrain card (5.2, 5.3)."""

import msgspec

from fof_decks.term import Term


class Border(Term):
    """A side or corner of a card; north is its top, away from the player."""

    N = "N"
    NE = "NE"
    E = "E"
    SE = "SE"
    S = "S"
    SW = "SW"
    W = "W"
    NW = "NW"


class Going(Term):
    """How a card takes vehicles."""

    NORMAL = "normal"
    SLOW = "slow"
    NO = "no"


class Block(Term):
    """The building on an urban card (13.1)."""

    HALL = "hall"  # a large interior: one building area
    COMPLEX = "complex"  # two, which connect
    DETACHED = "detached"  # two, which do not
    COMPOUND = "compound"  # one, inside a walled courtyard


class TerrainCard(msgspec.Struct, frozen=True):
    number: int
    name: str
    hill: bool
    concealment_dark: int  # Cover & Concealment against fire across a dark border
    concealment_white: int
    cover_potential: int
    cover_draw: int
    burst: int
    buildings: bool
    multi_story: bool
    tower: bool
    going: Going
    white_borders: tuple[Border, ...]
    landable: bool = False  # a helicopter can land on it (5.2.4)
    raised: bool = False  # a level higher than the ground that it lies on
    block: Block | None = None  # on an urban card, whose Cover & Concealment is that of its streets
    inside: int = 0  # the value of its building areas
    rooftop: bool = False
