"""The units on the map, listed in the ways that the rules ask for them."""

from typing import Final, TypeAlias

from mypy_extensions import mypyc_attr

from fof.games.fields_of_fire.pieces import HQ_ROLES
from fof.games.fields_of_fire.unit import Unit

Stacks: TypeAlias = dict[int, list[Unit]]

_HQS: Final = frozenset(HQ_ROLES)


@mypyc_attr(serializable=True)
class Census:
    """Every list is in the order of `MissionState.units`, and is shared: none is ever changed."""

    __slots__ = ("_headquarters", "company", "deployment", "enemies", "ours", "stacks", "theirs", "vehicles")

    def __init__(
        self,
        company: list[Unit],
        enemies: list[Unit],
        vehicles: list[Unit],
        stacks: Stacks,
        ours: Stacks,
        theirs: Stacks,
    ) -> None:
        self.company = company
        self.enemies = enemies
        self.vehicles = vehicles
        self.stacks = stacks
        self.ours = ours
        self.theirs = theirs
        self.deployment = object()  # the same for as long as each card has the same steps on it
        self._headquarters: list[Unit] | None = None

    def headquarters(self) -> list[Unit]:
        """The company's HQs and staff."""
        found = self._headquarters
        if found is None:
            found = self._headquarters = [unit for unit in self.company if unit.role in _HQS]
        return found

    def exchanging(self, old: Unit, new: Unit) -> "Census | None":
        """With `new` in the place of `old`. None where a fresh census has to be taken."""
        if old.place != new.place or old.friendly is not new.friendly or old.is_vehicle or new.is_vehicle:
            return None
        other = Census(self.company, self.enemies, self.vehicles, self.stacks.copy(), self.ours, self.theirs)
        if old.steps == new.steps:
            other.deployment = self.deployment
        place = new.place
        other.stacks[place] = _exchanged(self.stacks[place], old, new)
        if new.friendly:
            other.company = _exchanged(self.company, old, new)
            other.ours = {**self.ours, place: _exchanged(self.ours[place], old, new)}
        else:
            other.enemies = _exchanged(self.enemies, old, new)
            other.theirs = {**self.theirs, place: _exchanged(self.theirs[place], old, new)}
        return other


def _exchanged(units: list[Unit], old: Unit, new: Unit) -> list[Unit]:
    return [new if unit is old else unit for unit in units]


def take_census(units: dict[str, Unit]) -> Census:
    census = Census([], [], [], {}, {}, {})
    for unit in units.values():
        census.stacks.setdefault(unit.place, []).append(unit)
        if unit.friendly:
            census.company.append(unit)
            census.ours.setdefault(unit.place, []).append(unit)
        else:
            census.enemies.append(unit)
            census.theirs.setdefault(unit.place, []).append(unit)
        if unit.is_vehicle:
            census.vehicles.append(unit)
    return census
