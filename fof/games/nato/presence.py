"""Where one side's units stand, as sets of hexes."""

from typing import Final

from fof.games.nato.units import ASSAULTING, ON_TRAIN, PASSENGER, Unit
from fof.hexes.sets import Hex, HexSet

WITHOUT_ZOC: Final = ON_TRAIN | ASSAULTING  # 13.4.1, 27.3.2


class Presence:
    """A summary of a side's units on the map. Copies of a game share it, so a change makes a new one."""

    def __init__(
        self, stacks: dict[Hex, tuple[int, ...]], hq_ids: tuple[int, ...], full: dict[tuple[int, int], HexSet]
    ) -> None:
        self.stacks: Final = stacks
        self.hq_ids = hq_ids
        self.occupied: HexSet = 0
        self.holding: HexSet = 0  # a unit controls its own hex (8.0)
        self.projecting: HexSet = 0  # and, but for a few, those around it
        self.contesting: HexSet = 0  # the combat units that contest airspace, if they are in supply
        self._full: Final = full

    def after(self, old: Unit, new: Unit, units: list[Unit]) -> "Presence":
        """With one unit replaced, as it already is in `units`. Only its two hexes are looked at again."""
        other = Presence(self.stacks.copy(), self.hq_ids, self._full.copy())
        stacks, touched = other.stacks, old.bit | new.bit
        if old.hex != new.hex:
            if old.on_map:
                stacks[old.hex] = _less(stacks[old.hex], old.id)
                if not stacks[old.hex]:
                    del stacks[old.hex]
            if new.on_map:
                stacks[new.hex] = _plus(stacks.get(new.hex, ()), new.id)
            if new.counter.is_hq and old.on_map != new.on_map:
                other.hq_ids = _plus(self.hq_ids, new.id) if new.on_map else _less(self.hq_ids, new.id)
        elsewhere = other.occupied = self.occupied ^ self.occupied & touched
        other.holding = self.holding & elsewhere
        other.projecting = self.projecting & elsewhere
        other.contesting = self.contesting & elsewhere
        ids = stacks.get(new.hex, ()) + (stacks.get(old.hex, ()) if old.hex != new.hex else ())
        there = [units[unit_id] for unit_id in ids]
        other.include(there)
        for (stacking_class, room), full in self._full.items():
            if stacking_class == new.counter.stacking_class:
                other._full[stacking_class, room] = full & elsewhere | fuller_than(
                    there, stacking_class, room
                )
        return other

    def include(self, units: list[Unit]) -> None:
        """While it is being made."""
        for unit in units:
            self.occupied |= unit.bit
            if not unit.marks & WITHOUT_ZOC:
                self.holding |= unit.bit
                if unit.counter.projects_zoc or unit.attack:
                    self.projecting |= unit.bit
            if contests_airspace(unit):
                self.contesting |= unit.bit

    def fuller_than(self, stacking_class: int, room: int, units: list[Unit]) -> HexSet:
        """The hexes with more than so many steps that count against one of the stacking limits.

        `units` is the state's whole list.
        """
        found = self._full.get((stacking_class, room))
        if found is None:
            found = self._full[stacking_class, room] = fuller_than(units, stacking_class, room)
        return found


def presence_of(units: list[Unit]) -> Presence:
    """Of one side's units on the map."""
    stacks: dict[Hex, tuple[int, ...]] = {}
    for unit in units:
        stacks[unit.hex] = (*stacks.get(unit.hex, ()), unit.id)
    presence = Presence(stacks, tuple([unit.id for unit in units if unit.counter.is_hq]), {})
    presence.include(units)
    return presence


def _plus(ids: tuple[int, ...], unit_id: int) -> tuple[int, ...]:
    return tuple(sorted((*ids, unit_id))) if ids else (unit_id,)


def _less(ids: tuple[int, ...], unit_id: int) -> tuple[int, ...]:
    place = ids.index(unit_id)
    return ids[:place] + ids[place + 1 :]


def contests_airspace(unit: Unit) -> bool:
    """A passenger does not (11.7), nor does the garrison of West Berlin (11.5)."""
    return not (unit.counter.is_hq or unit.marks & PASSENGER or unit.counter.berlin_garrison)


def fuller_than(units: list[Unit], stacking_class: int, room: int) -> HexSet:
    steps_in: dict[Hex, int] = {}
    full = 0
    for unit in units:
        if unit.counter.stacking_class == stacking_class:
            steps = steps_in[unit.hex] = steps_in.get(unit.hex, 0) + unit.steps
            if steps > room:
                full |= unit.bit
    return full
