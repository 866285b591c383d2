"""A scenario, built from its files."""

from collections.abc import Callable

from msgspec.structs import replace

from fof.core import scenario
from fof.core.errors import BadChoice
from fof.core.sources import Sources
from fof.core.state import State
from fof.games.eastfront.scenario.armies import Army
from fof.games.eastfront.scenario.board import Board
from fof.games.eastfront.scenario.counters import Counter, load_counters
from fof.games.eastfront.scenario.schema import FILES, OPENING, HalfYear, Opening, Rules, Settings, month_of
from fof.games.eastfront.terms import (
    AXIS,
    BOTH,
    HALF_YEAR,
    INFANTRY_KINDS,
    SIDES,
    SOVIET,
    CounterSet,
    Country,
    Kind,
    Month,
    Weather,
)
from fof.hexes.sets import HexSet


class Scenario(scenario.Scenario):
    def __init__(self, sources: Sources) -> None:
        super().__init__(sources, SIDES)
        sources.expect(FILES)
        settings = sources.settings(Settings)
        self.situation = " ".join(settings.situation.split())
        self.is_campaign = settings.campaign
        self.paratroops = sources.option("paratroops", False)
        self.sea_power = sources.option("sea_power", False)
        self.rules = rules = sources.document("rules", Rules)
        self.board = board = Board(sources, rules)
        self.counters = load_counters(sources, rules)
        self.ids = [{counter.name.lower(): counter.id for counter in side} for side in self.counters]
        self.opening = opening = self._read_opening()
        self._read_calendar()
        self.in_play = board.read_hexes(OPENING, opening.play_area) or board.land
        surprise = self.is_surprise(self.start)
        self.armies = [Army(sources, board, opening, side, self.counters[side], surprise) for side in BOTH]
        self.released = sum(1 << self.ids[AXIS][name.lower()] for name in set(opening.released))
        self.hqs = self._sets(lambda counter: counter.is_hq)
        self.statics = self._sets(lambda counter: counter.kind is Kind.STATIC)
        self.cavalry = self._sets(lambda counter: counter.kind is Kind.CAVALRY)
        self.infantry = self._sets(lambda counter: counter.kind in INFANTRY_KINDS)
        self.satellites = self.those(AXIS, lambda counter: counter.nation is not None)
        self._fast_enough: dict[tuple[int, Weather, int], CounterSet] = {}

    def _read_opening(self) -> Opening:
        opening = self.sources.document(OPENING, Opening)

        def blocks(names: list[str], side: int) -> list[str]:
            known = [counter.name for counter in self.counters[side]]
            found = [self.sources.match(OPENING, f"{SIDES[side]} block", name, known) for name in names]
            return [name for name in found if name]

        return replace(
            opening, released=blocks(opening.released, AXIS), defectors=blocks(opening.defectors, SOVIET)
        )

    def _read_calendar(self) -> None:
        rules, opening = self.rules, self.opening
        self._first_month = month_of(rules.half_years[0].start)
        self.start = month_of(opening.start)
        passed, months_in = divmod(self.start - self._first_month, HALF_YEAR)
        left = len(rules.half_years) - passed
        if passed < 0 or left < 1:
            raise self.sources.error(OPENING, f"no half-year includes {opening.start}", ("start",))
        linked = left if self.is_campaign else self.sources.option("half_years", 1)
        if not 1 <= linked <= left:
            raise BadChoice(f"half_years must be from 1 to {left} in {self.id}")
        self.last_month = self.start - months_in + linked * HALF_YEAR - 1
        if opening.last_month:
            self.last_month = max(self.start, min(self.last_month, month_of(opening.last_month)))
        by_season = SOVIET if passed % 2 else AXIS  # 3.21
        self.sets_up_first = SIDES.index(opening.sets_up_first) if opening.sets_up_first else by_season
        self.surrender_from = month_of(rules.surrender_from)
        self.siege_gun_from = month_of(rules.siege_gun_from)
        self.climates = [
            [_forecast(text) for text in year] for year in (rules.weather.east, rules.weather.west)
        ]

    def new_state(self) -> State:
        from fof.games.eastfront.setup import opening_state  # a state knows its scenario

        return opening_state(self)

    def half_year(self, month: Month) -> HalfYear:
        return self.rules.half_years[(month - self._first_month) // HALF_YEAR]

    def months_into_half_year(self, month: Month) -> int:
        return (month - self._first_month) % HALF_YEAR

    def is_surprise(self, month: Month) -> bool:
        return self.half_year(month).surprise and self.months_into_half_year(month) == 0

    def room_to_move(self, month: Month, side: int) -> HexSet:
        """For all but satellites. In June 1941 no German block enters Hungary."""
        if side == AXIS and self.is_surprise(month):
            return self.in_play & ~self.board.countries[Country.HUNGARY]
        return self.in_play

    def those(self, side: int, test: Callable[[Counter], bool]) -> CounterSet:
        return sum(1 << counter.id for counter in self.counters[side] if test(counter))

    def _sets(self, test: Callable[[Counter], bool]) -> list[CounterSet]:
        return [self.those(side, test) for side in BOTH]

    def fast_enough(self, side: int, weather: Weather, hexes: int) -> CounterSet:
        """The counters that can move so far."""
        key = (side, weather, hexes)
        if key not in self._fast_enough:
            self._fast_enough[key] = self.those(side, lambda counter: counter.speed[weather] >= hexes)
        return self._fast_enough[key]


def _forecast(text: str) -> tuple[Weather, ...]:
    """A month's weather: one kind, or those for an even and an odd roll."""
    return tuple(Weather[name.upper()] for name in text.split("/"))
