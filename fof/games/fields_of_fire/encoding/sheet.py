"""Writing an observation a section at a time, so that only what has changed is written again."""

from collections.abc import Callable
from struct import pack
from typing import TypeAlias

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.encoding.slots import Slots
from fof.games.fields_of_fire.encoding.table import Row, Table
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState

Cells: TypeAlias = tuple[bytes, bytes]  # indices as int64, and their values as float32


class Sheet:
    """Gives the rows of an observation, and gathers what is written in them."""

    def __init__(self, slots: Slots, tables: dict[str, Table]) -> None:
        self.slots = slots
        self._tables = tables
        self._cells: dict[int, float] = {}

    def mission(self) -> Row:
        return Row(self._cells, self._tables["mission"])

    def question(self) -> Row:
        return Row(self._cells, self._tables["question"])

    def card(self, place: int) -> Row:
        return Row(self._cells, self._tables["cards"], self.slots.cards[places.name(place)])

    def friendly(self, unit_id: str) -> Row:
        return Row(self._cells, self._tables["friendly"], self.slots.friendly[unit_id])

    def unit(self, unit: Unit) -> Row:
        """An enemy beyond the slots gets a row that is thrown away: it shows only on its card."""
        if unit.friendly:
            return self.friendly(unit.id)
        slot = self.slots.enemy.get(unit.id)
        return Row({} if slot is None else self._cells, self._tables["enemy"], slot or 0)

    def tear_off(self) -> Cells:
        """All that has been written since the last time."""
        cells, self._cells = self._cells, {}
        return pack(f"{len(cells)}q", *cells), pack(f"{len(cells)}f", *cells.values())


class Section:
    """Some fields of an observation, which no other section writes."""

    def __init__(
        self, write: Callable[[MissionState, Sheet], None], basis: Callable[[MissionState], object]
    ) -> None:
        self.write = write
        self.basis = basis  # all that `write` reads of a state, in a form that is never changed


class Draft:
    """The sections and units of a game's last observation, each with what it was written from."""

    def __init__(self, sections: int) -> None:
        self.bases: list[object] = [self] * sections  # which no basis equals
        self.indices = [b""] * sections
        self.values = [b""] * sections
        self.units: dict[str, tuple[Unit, bytes, bytes]] = {}
