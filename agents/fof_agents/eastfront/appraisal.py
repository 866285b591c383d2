"""What each hex is worth to a side as a phase begins."""

from functools import cached_property
from typing import NamedTuple

from fof.games.eastfront.battle import fire
from fof.games.eastfront.state import EastFrontState
from fof.hexes.sets import Hex, HexSet, only, set_of
from fof_agents.eastfront import objectives
from fof_agents.eastfront.arteries import Arteries, Cut
from fof_agents.eastfront.doctrine import Doctrine, near_the_end
from fof_agents.eastfront.exposure import Exposure
from fof_agents.eastfront.intelligence import Intelligence
from fof_agents.eastfront.outlook import initiative, outlook

BOLDNESS = 0.4  # how much less the line matters to a side that has the initiative
FRONT = 3  # hexes from the enemy
OVERSTACKED = -30.0
USUAL_STEP = (5.0, 3.0)  # what one costs the Axis, and the Soviets


class Site(NamedTuple):
    worths: tuple[float, ...]  # of the first block to stand there, the second, and so on
    gap: int  # hexes to the nearest enemy
    pull: float
    is_barren: bool  # no railway is likely to reach it soon
    threat: float  # hits
    blow: float  # the steps that the enemy's best attack would take
    riverside: float  # the share of its sides toward the enemy that are rivers


class Appraisal:
    def __init__(self, state: EastFrontState, side: int, doctrine: Doctrine, seed: int) -> None:
        self.state, self.side, self._seed = state, side, seed
        board = state.board
        self.outlook = ahead = outlook(state, side)
        turns = ahead.fortnights_left + (0 if ahead.is_last_word else 0.5)
        self.future = 1 if state.half_year.race else min(1, turns / doctrine.horizon)
        self.doctrine = doctrine if self.future == 1 else near_the_end(doctrine, self.future)
        lead = initiative(state, side)
        self.zeal = lead * doctrine.zeal / (lead * doctrine.zeal + 1 - lead)
        self.enemy = state.occupied[1 - side]
        self.hostile = state.tracks.control.friendly[1 - side]
        self.prizes = objectives.prizes(state, side)
        self.arteries = Arteries(state, side)
        self.intelligence = Intelligence(state, 1 - side)
        self.exposure = Exposure(state, side, self.doctrine, self.arteries, self.prizes, ahead.enemy_double)
        self.supplied = self.arteries.supplied
        self.sheltered = board.land & ~board.clear | board.major_cities
        self.death = doctrine.death * state.rules.victory.eliminated[side]
        self.sites: dict[Hex, Site] = {}

    @cached_property
    def gaps(self) -> list[int]:
        return objectives.distances(self.state.board, self.enemy)

    @cached_property
    def front(self) -> HexSet:
        return self.state.board.grid.within(self.enemy, FRONT)

    @cached_property
    def pull(self) -> list[float]:
        return objectives.pull(self.state, self.side, self._seed, self.doctrine.chief_objective)

    @cached_property
    def remoteness(self) -> list[int]:
        """Hexes from where blocks are wanted."""
        goals = set_of(self.prizes) & self.hostile if self.zeal > 0.5 else 0
        return objectives.distances(self.state.board, self.enemy | goals)

    @cached_property
    def _barren(self) -> HexSet:
        board = self.state.board
        return board.land & ~(
            self.supplied | board.rails.across(self.supplied) | board.fortresses & ~self.hostile
        )

    @cached_property
    def _from_supply(self) -> list[int]:
        return objectives.distances(self.state.board, self.supplied)

    def site(self, hex_: Hex) -> Site:
        found = self.sites.get(hex_)
        if found is None:
            found = self.sites[hex_] = self._appraise(hex_)
        return found

    def _appraise(self, hex_: Hex) -> Site:
        doctrine, gap = self.doctrine, self.gaps[hex_]
        threat = blow = riverside = 0.0
        if gap <= 2:
            threat, blow = self.intelligence.menace(hex_)
            threat *= (1.2 - self.zeal) * (1 + self.outlook.enemy_double)
            blow /= fire.defense(self.state, self.side, hex_) * max(1, gap)
            riverside = self._riverside(hex_) if gap else 0
        each, stack = self._for_each_block(hex_), doctrine.stack
        first = stack + self._for_the_first(hex_, gap) + doctrine.river * riverside
        pressure = doctrine.threat * min(threat, 3)
        if hex_ in self.prizes and gap <= 4 and not self.hostile >> hex_ & 1:
            held = doctrine.hold_center * (self.prizes[hex_] + 1) * (1.25 - self.zeal) / max(1, gap - 1)
            first += held
            pressure += held / 4
        worths = (
            each + first + pressure,
            each + stack + pressure,
            each + (stack + pressure) / 2,
            each + stack / 6 + pressure / 3,
            each + OVERSTACKED,
        )
        return Site(worths, gap, self.pull[hex_], bool(self._barren >> hex_ & 1), threat, blow, riverside)

    def _riverside(self, hex_: Hex) -> float:
        board = self.state.board
        facing = board.next_to[hex_] & ~self.state.tracks.control.friendly[self.side]
        return facing and (board.rivers.across(only(hex_)) & facing).bit_count() / facing.bit_count()

    def _for_each_block(self, hex_: Hex) -> float:
        doctrine, zeal, bit = self.doctrine, self.zeal, 1 << hex_
        worth = doctrine.advance * zeal * self.pull[hex_] * (0.3 + 0.7 * self.outlook.today)
        worth -= doctrine.rear * max(0, self.remoteness[hex_] - 2)
        surrounding = (self.state.board.next_to[hex_] & self.hostile).bit_count()
        worth -= doctrine.salient * max(0, surrounding - 3) * (1.2 - zeal)
        if not bit & self.supplied:
            if not bit & self._barren:
                return worth - doctrine.no_supply / 3
            return worth - doctrine.no_supply - doctrine.stranded * min(4, self._from_supply[hex_] - 1)
        return worth - (min(doctrine.pocket, doctrine.no_supply / 3) if bit & self.exposure.pockets else 0)

    def _for_the_first(self, hex_: Hex, gap: int) -> float:
        doctrine, bit = self.doctrine, 1 << hex_
        is_hostile = bit & self.hostile
        if gap == 0:
            worth = doctrine.in_battle if is_hostile else 1.25 * doctrine.line
        else:
            worth = doctrine.line if gap == 1 else doctrine.depth if gap == 2 else doctrine.depth / 3
        worth *= 1 - BOLDNESS * self.zeal
        if gap <= 2:
            worth += doctrine.cover if bit & self.sheltered else 0
            worth += doctrine.railway if bit & self.arteries.railways[self.side] else 0
        if gap and is_hostile:
            worth += doctrine.take_center * self.prizes.get(hex_, 0) + doctrine.ground * self.zeal
            worth += doctrine.enemy_railway if bit & self.arteries.railways[1 - self.side] else 0
        return worth

    def peril(self, blow: float, blocks: int, cv: int) -> float:
        """What a stack stands to lose by being destroyed."""
        chance = 0.5 + (blow - cv) / 3
        if chance <= 0:
            return 0
        doctrine = self.doctrine
        stake = blocks * self.death + cv * USUAL_STEP[self.side] * doctrine.own_step
        return doctrine.overrun * stake * (chance if chance < 1 else 1)

    def cut_worth(self, cut: Cut) -> float:
        doctrine = self.doctrine
        return doctrine.cut * cut.starved - doctrine.relief * cut.hungry + doctrine.blockade * cut.blockaded
