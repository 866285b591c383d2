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
_SPARSE: Final = 16  # numbers to a member, above which it is quicker to pick the members out one by one


def only(hex_: Hex) -> HexSet:
    """The set of this one hex."""
    return 1 << hex_


def has(hexes: HexSet, hex_: Hex) -> bool:
    return (hexes >> hex_) & 1 == 1


def set_of(hexes: Iterable[Hex]) -> HexSet:
    result = 0
    for hex_ in hexes:
        result |= 1 << hex_
    return result


def first(hexes: HexSet) -> Hex:
    """The lowest-numbered member of a set that is not empty."""
    return (hexes & -hexes).bit_length() - 1


def members(hexes: HexSet) -> list[Hex]:
    """The hexes of a set, in ascending order."""
    found = []
    while hexes:
        last = hexes.bit_length() - 1
        found.append(last)
        hexes ^= 1 << last
    found.reverse()
    return found


def select(by_hex: list[T], hexes: HexSet) -> list[T]:
    """The entries of a list for the hexes of a set, in ascending order."""
    if hexes.bit_count() * _SPARSE < hexes.bit_length():
        return [by_hex[hex_] for hex_ in members(hexes)]
    return list(compress(by_hex, bin(hexes)[:1:-1].encode().translate(_DIGITS_TO_FLAGS)))
