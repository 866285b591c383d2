"""Lists of units, kept from one decision to the next so that a move does not mean a look at every unit."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Final, Generic, TypeVar

U = TypeVar("U")

_PATCH_COST: Final = 5  # mending one entry takes as long as testing so many units


class _Roll(Generic[U]):
    def __init__(self, ids: list[int], units: list[U], changes: int) -> None:
        self.ids = ids
        self.units = units
        self.changes = changes  # how many of them it has taken in


class Rolls(Generic[U]):
    """For each test that has been asked about, the units that pass it, in the order of their ids.

    `units` is a state's own list, and `ids` the places in it to look at. The state calls `note` whenever
    it replaces one of those. A test is a module-level function that looks at the unit and nothing else.
    """

    def __init__(self, units: list[U], ids: Sequence[int]) -> None:
        self._units = units
        self._ids = ids
        self._most_patches = len(ids) // _PATCH_COST
        self._changed: list[int] = []
        self._rolls: dict[Callable[[U], bool], _Roll[U]] = {}

    def note(self, unit_id: int) -> None:
        self._changed.append(unit_id)

    def passing(self, test: Callable[[U], bool]) -> list[U]:
        """Later changes leave the list as it is, and so must the caller."""
        roll, changes = self._rolls.get(test), len(self._changed)
        if roll is not None and roll.changes == changes:
            return roll.units
        if roll is None or changes - roll.changes > self._most_patches:
            units = self._units
            ids = [unit_id for unit_id in self._ids if test(units[unit_id])]
            roll = self._rolls[test] = _Roll(ids, [units[unit_id] for unit_id in ids], changes)
        else:
            self._patch(roll, test)
        return roll.units

    def _patch(self, roll: _Roll[U], test: Callable[[U], bool]) -> None:
        ids, listed = roll.ids, roll.units.copy()
        for unit_id in self._changed[roll.changes :]:
            unit, place = self._units[unit_id], bisect_left(ids, unit_id)
            is_listed = place < len(ids) and ids[place] == unit_id
            if not test(unit):
                if is_listed:
                    del ids[place], listed[place]
            elif is_listed:
                listed[place] = unit
            else:
                ids.insert(place, unit_id)
                listed.insert(place, unit)
        roll.units, roll.changes = listed, len(self._changed)
