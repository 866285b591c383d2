"""Sets of hexes as integer bitboards.

A hex is its bit's number. Union, intersection and difference are `|`, `&` and `& ~`; a set is
immutable, hashable and free to copy, and one shift moves every hex in it at once.
"""

from collections.abc import Iterable
from itertools import compress
from typing import Final, TypeAlias, TypeVar

Hex: TypeAlias = int
HexSet: TypeAlias = int
T = TypeVar("T")

EVERYWHERE: Final = -1  # on any map, and beyond it: to intersect with, never to list

_DIGITS_TO_FLAGS: Final = bytes.maketrans(b"01", b"\0\1")
_FEW: Final = 12  # members, which are quicker picked out one by one


def only(hex_: Hex) -> HexSet:
    """The set of this one hex."""
    return 1 << hex_


def has(hexes: HexSet, hex_: Hex) -> bool:
    return (hexes >> hex_) & 1 == 1


def less(hexes: HexSet, others: HexSet) -> HexSet:
    """`hexes & ~others`, which takes twice as long on a large map."""
    return hexes ^ hexes & others


def set_of(hexes: Iterable[Hex]) -> HexSet:
    result = 0
    for hex_ in hexes:
        result |= 1 << hex_
    return result


def first(hexes: HexSet) -> Hex:
    """The lowest-numbered member of a set that is not empty."""
    return (hexes ^ hexes - 1).bit_length() - 1


def members(hexes: HexSet) -> list[Hex]:
    """The hexes of a set, in ascending order."""
    found = []
    while hexes:
        last = hexes.bit_length() - 1
        found.append(last)
        hexes ^= 1 << last
    found.reverse()
    return found


def flags(hexes: HexSet, size: int = 0) -> bytes:
    """A one or a zero for each hex, below `size` at least. To test many hexes, it is quicker than `has`."""
    return bin(hexes)[:1:-1].encode().translate(_DIGITS_TO_FLAGS).ljust(size, b"\0")


def select(by_hex: list[T], hexes: HexSet) -> list[T]:
    """The entries of a list for the hexes of a set, in ascending order."""
    if hexes.bit_count() <= _FEW:
        return [by_hex[hex_] for hex_ in members(hexes)]
    start = first(hexes)
    chosen = flags(hexes >> start)
    return list(compress(by_hex[start : start + len(chosen)], chosen))
