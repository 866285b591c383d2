"""A scenario (31)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from fof.core import scenario
from fof.core.sources import MAIN, Sources
from fof.games.ardennes.scenario.board import Board
from fof.games.ardennes.scenario.counters import Counter
from fof.games.ardennes.scenario.rules_schema import Rules
from fof.games.ardennes.scenario.schema import FILES, CounterRow, Settings, Setup, Sites
from fof.games.ardennes.terms import ALLIED, GERMAN, NOTHING, SIDES
from fof.hexes.sets import Hex

if TYPE_CHECKING:
    from fof.games.ardennes.state import ArdennesState

REDUCED: Final = "(-)"


class Scenario(scenario.Scenario):
    def __init__(self, sources: Sources) -> None:
        super().__init__(sources, SIDES)
        sources.expect(FILES)
        self.settings = sources.settings(Settings)
        self.rules = sources.document("rules", Rules)
        self._respell()
        self.board = Board(sources, self.rules, self.settings.both_maps)
        self.counters = [
            Counter(id, row, self.rules) for id, row in enumerate(sources.table("units", CounterRow))
        ]
        self.by_name = {counter.name.lower(): counter for counter in self.counters}
        self.ids = [[each.id for each in self.counters if each.side == side] for side in (GERMAN, ALLIED)]
        self.guns = [[each for each in ids if self.counters[each].artillery] for ids in self.ids]
        self.setup = self._vouched(sources.document("setup", Setup))
        self.starts = self._starts()

        self.fuel_dumps = sources.option("fuel_dumps", False)
        self.roadblocks = sources.option("roadblocks", False)
        self.factor_limit = sources.option("factor_limit", False)
        self.extended = sources.option("extended", False)
        self.last_turn = self.rules.calendar.extended_to if self.extended else self.settings.last_turn
        self.points_to_win = None if self.extended else self.settings.points_to_win
        self._check()

    def new_state(self) -> "ArdennesState":
        from fof.games.ardennes.setup import opening_position  # the rules build on this module

        return opening_position(self)

    def counter(self, name: str) -> Counter:
        return self.by_name[name.lower()]

    def _known(self, file: str, names: Iterable[str], at: object = None) -> tuple[str, ...]:
        """Those of a file's names that are units'. The others are reported."""
        spellings = [counter.name for counter in self.counters]
        found = (
            name if name.lower() in self.by_name else self.sources.match(file, "unit", name, spellings, at)
            for name in names
        )
        return tuple(filter(None, found))

    def _vouched(self, setup: Setup) -> Setup:
        board = self.board
        pockets = [number for pocket in setup.isolated for number in pocket.hexes]
        board.printed("setup", (*setup.improved, *setup.german_towns, *pockets))
        return replace(
            setup,
            frozen=self._known("setup", setup.frozen),
            gone=self._known("setup", setup.gone),
            blown=board.bridges("setup", setup.blown),
            building=board.bridges("setup", setup.building),
        )

    def _starts(self) -> dict[int, tuple[Hex, bool]]:
        """By a unit's id: its hex, and whether it is reduced."""
        starts, report = {}, self.sources.report
        for number, names in self.setup.stacks.items():
            at = ("stacks", number)
            hex_ = NOTHING
            if self.board.printed("setup", [number], at) and (hex_ := self.board.hex(number)) == NOTHING:
                report("setup", f"hex {number} is not in play", at)
            for name in names:
                for counter in map(
                    self.counter, self._known("setup", [name.removesuffix(REDUCED).strip()], at)
                ):
                    if counter.id in starts:
                        report("setup", f"{counter.name!r} is placed twice", at)
                    if name.endswith(REDUCED) and len(counter.faces) == 1:
                        report("setup", f"{counter.name!r} has no reduced side", at)
                    starts[counter.id] = hex_, name.endswith(REDUCED)
        return starts

    def _check(self) -> None:
        sources = self.sources
        sites = sources.document("sites", Sites)
        for counter, row in zip(self.counters, sources.table("units", CounterRow), strict=True):
            self._known("units", filter(None, [row.parent]), row)
            for name in counter.entries:
                if name not in sites.entries or bool(sites.entries[name].sector) != (counter.side == ALLIED):
                    sources.report("units", f"{counter.name}: its side has no entry hex {name!r}", row)
        if self.settings.first_turn > self.last_turn:
            sources.report(MAIN, "first_turn comes after last_turn", ("first_turn",))
        self._remark_on_groups()
        sources.stop_at_mistakes()
        try:
            self.new_state().check()
        except AssertionError as fault:
            raise sources.error("setup", str(fault)) from None

    def _groups_named(self) -> dict[tuple[str, str], list[str]]:
        """What the rules and the sites speak of, by the file and the column of the counters."""
        markers, sites = self.rules.markers, self.sources.document("sites", Sites)
        shortages = [each for table in self.rules.fuel.tables for each in table]
        return {
            ("rules", "formation"): [
                *markers.brigades,
                *(name for each in shortages for name in each.one_of + each.all_of),
            ],
            ("rules", "color"): [
                *markers.prime_movers,
                *(each.west_map for each in shortages if each.west_map),
            ],
            ("sites", "formation"): [*sites.areas, *([sites.crossing.formation] if sites.crossing else [])],
            ("sites", "corps"): [area.corps for area in sites.areas.values()],
        }

    def _respell(self) -> None:
        for (_, column), names in self._groups_named().items():
            self.sources.respell("units", column, names)
        self.sources.respell("hexes", "army", {row.color for row in self.sources.table("units", CounterRow)})

    def _remark_on_groups(self) -> None:
        """A scenario need not have every formation that the rules speak of."""
        named = self._groups_named() | {("hexes", "color"): list(self.board.boundaries)}
        for (file, column), names in named.items():
            known = sorted({getattr(counter, column) for counter in self.counters})
            self.sources.remark(file, column, dict.fromkeys(names), known)
