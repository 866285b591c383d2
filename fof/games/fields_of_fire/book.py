"""Laying a mission's file over its campaign's book, and looking up the names that it uses."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

import msgspec

from fof.core.data.shapes import UNFIT
from fof.core.data.spelling import fold, spelled
from fof.core.sources import MAIN, Sources

T = TypeVar("T")
Data: TypeAlias = dict[str, Any]

BOOK: Final = "book"
FILES: Final = (MAIN, BOOK)  # in which a mistake in the mission may lie
EXTRA: Final = "also attached"  # among a mission's texts: the attachments that a campaign gives it
_UNREAD: Final = "a package that cannot be read"
_ADDED_TO: Final = ("special_rules",)


class Shapes(NamedTuple):
    """Of what the catalogues hold."""

    package: type
    order: type
    agency: type
    unit: type
    event_table: type


class _Enemy(msgspec.Struct):
    packages: list[str] = []


class _Catalogues(msgspec.Struct):
    """The keys that name an entry of a catalogue, and the catalogues."""

    enemy: _Enemy
    packages: dict[str, Data] = {}
    events: list[Data] = []
    orders: dict[str, Data] = {}
    support: list[str] = []
    agencies: dict[str, Data] = {}
    attached: list[str] = []
    attachments: dict[str, list[Data]] = {}


def read_mission(sources: Sources, schema: type[T], shapes: Shapes) -> T:
    """The mission with each name replaced by its entry. Entries that it does not name are left out."""
    data = _merged(sources.raw(BOOK), sources.raw(MAIN))
    found = sources.fit(FILES, data, _Catalogues)
    if found is UNFIT:
        raise sources.findings.error()
    book = _Book(sources, found, shapes)
    enemy = next(value for key, value in data.items() if fold(key) == "enemy")
    resolved = {key: value for key, value in data.items() if fold(key) not in _Catalogues.__struct_fields__}
    resolved["enemy"] = _without(enemy, "packages") | {"packages": book.packages()}
    resolved["events"] = book.events()
    resolved["agencies"] = book.agencies()
    resolved["attachments"] = book.units(found.attached + sources.texts.get(EXTRA, "").split())
    mission: T = sources.fit(FILES, resolved, schema, elsewhere=_Catalogues.__struct_fields__)
    if mission is UNFIT:
        raise sources.findings.error()
    return mission


class _Book:
    """Every entry is checked, but one that the mission does not use may lack what a mission would add."""

    def __init__(self, sources: Sources, found: _Catalogues, shapes: Shapes) -> None:
        self._sources, self._found, self._shapes = sources, found, shapes
        self._groups = {
            name: self._fit(units, tuple[shapes.unit, ...], "attachments", name)  # type: ignore[name-defined]
            for name, units in found.attachments.items()
        }

    def packages(self) -> list[Any]:
        catalogue = self._found.packages
        names = self._look_up("package", self._found.enemy.packages, catalogue)
        entries = {
            name: self._fit({"number": 0} | each, self._shapes.package, "packages", name, used=name in names)
            for name, each in catalogue.items()
        }
        # One that cannot be read keeps its number, which the contact tables give.
        self._sources.findings.doubt([_UNREAD])
        blank = self._shapes.package(number=0, name=_UNREAD, forces=())
        chosen = [blank if name is None or entries[name] is UNFIT else entries[name] for name in names]
        return [msgspec.structs.replace(each, number=number) for number, each in enumerate(chosen, start=1)]

    def events(self) -> Data:
        catalogue = self._found.orders
        tables = self._fit(self._found.events, list[self._shapes.event_table], "events")  # type: ignore[name-defined]
        names = [self._look_up("event", table.friendly, catalogue) for table in tables]
        used = {name: None for each in names for name in each if name}
        orders = {name: self._order(name, each, name in used) for name, each in catalogue.items()}
        return {
            "orders": {name: orders[name] for name in used if orders[name] is not UNFIT},
            "tables": [
                msgspec.structs.replace(table, friendly=tuple(name or "" for name in each))
                for table, each in zip(tables, names, strict=True)
            ],
        }

    def agencies(self) -> list[Any]:
        catalogue = self._found.agencies
        names = self._look_up("agency", self._found.support, catalogue)
        entries = {
            name: self._fit(each | {"id": name}, self._shapes.agency, "agencies", name, used=name in names)
            for name, each in catalogue.items()
        }
        return [entries[name] for name in dict.fromkeys(names) if name and entries[name] is not UNFIT]

    def units(self, groups: Iterable[str]) -> list[Any]:
        names = self._look_up("attachment", groups, self._groups)
        return [unit for name in dict.fromkeys(names) if name for unit in self._groups[name]]

    def _order(self, name: str, order: Data, used: bool) -> Any:
        group = spelled("units", order)
        units = self.units([str(order[group])]) if group and used else []
        return self._fit(
            _without(order, "units") | {"units": units}, self._shapes.order, "orders", name, used=used
        )

    def _fit(self, data: object, schema: Any, *at: str, used: bool = True) -> Any:
        return self._sources.fit(FILES, data, schema, at, whole=used)

    def _look_up(self, what: str, names: Iterable[str], catalogue: Mapping[str, Any]) -> list[str | None]:
        return [self._sources.match(FILES, what, name, catalogue) for name in names]


def _without(data: Data, name: str) -> Data:
    return {key: value for key, value in data.items() if fold(key) != name}


def _merged(under: Data, over: Data) -> Data:
    """Tables merge key by key, and any other value replaces the one beneath it."""
    merged = dict(under)
    for word, value in over.items():
        key = spelled(word, under) or word
        beneath = under.get(key)
        if isinstance(beneath, dict) and isinstance(value, dict):
            merged[key] = _merged(beneath, value)
        elif key in _ADDED_TO and isinstance(beneath, list) and isinstance(value, list):
            merged[key] = beneath + value
        else:
            merged[key] = value
    return merged
