"""Where a side's blocks stand, or are planned to, and what moving one would gain."""

from copy import copy

from fof.games.eastfront.battle import fire
from fof.games.eastfront.movement import landings, orders, strategic
from fof.games.eastfront.movement.routes import Routes
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.units import Unit
from fof.hexes.sets import Hex, HexSet, has, members, only, set_of
from fof_agents.eastfront.appraisal import Appraisal
from fof_agents.eastfront.arteries import Cut
from fof_agents.eastfront.odds import Oddsmaker

HQ_EXPOSED = (5.0, 1.0, 0.2)  # in a battle, next to the enemy, two hexes away
UNGUARDED = 4
MOST_HEXES_TRIED = 8  # for each block
MOST_CUTS_TRIED = 4
PURSUIT_FIRE = 1.5  # single or double, as the pursuer is as fast or faster


class Layout:
    """It keeps only the counts of a position, so a plan is cheap to try and to drop."""

    def __init__(self, appraisal: Appraisal, odds: Oddsmaker, state: EastFrontState) -> None:
        """`state` is the appraisal's own position, or a later one in the same phase."""
        self.appraisal, self.odds, self.state, self.side = appraisal, odds, state, appraisal.side
        self.heights: dict[Hex, int] = {}  # of fighting blocks: an HQ holds no ground
        self.cvs: dict[Hex, int] = {}
        self.hqs: dict[int, Hex] = {}
        self.spearheads: HexSet = 0
        for unit in state.on_map(self.side):
            hex_ = unit.hex
            if unit.counter.is_hq:
                self.hqs[unit.id] = hex_
                continue
            self.heights[hex_] = self.heights.get(hex_, 0) + 1
            self.cvs[hex_] = self.cvs.get(hex_, 0) + unit.cv
            if unit.counter.offense > 1:
                self.spearheads |= 1 << hex_
        self.held = set_of(self.heights)
        self._unclaimed = state.board.land & ~(state.tracks.control.friendly[self.side] | appraisal.enemy)
        self.taken = self.held & self._unclaimed
        self.pinned = state.tracks.new_battles
        self._routes: dict[int, Routes] = {}

    def later(self, state: EastFrontState) -> "Layout":
        return type(self)(self.appraisal, self.odds, state)

    def branch(self) -> "Layout":
        other = copy(self)
        other.heights, other.cvs, other.hqs = self.heights.copy(), self.cvs.copy(), self.hqs.copy()
        return other

    def shift(self, unit: Unit, end: Hex) -> None:
        if unit.counter.is_hq:
            self.hqs[unit.id] = end
            return
        bit = only(end)
        self.held = self.held_without([unit]) | bit
        self.heights[unit.hex] -= 1
        self.cvs[unit.hex] -= unit.cv
        self.heights[end] = self.heights.get(end, 0) + 1
        self.cvs[end] = self.cvs.get(end, 0) + unit.cv
        self.spearheads = self.spearheads & self.held | (bit if unit.counter.offense > 1 else 0)
        self.taken |= bit & self._unclaimed
        self.pinned |= bit & self.appraisal.enemy

    def routes(self, unit: Unit) -> Routes:
        if unit.id not in self._routes:
            self._routes[unit.id] = Routes(self.state, unit)
        return self._routes[unit.id]

    def room(self, hex_: Hex) -> int:
        return self.state.board.stacking[hex_] - self.heights.get(hex_, 0) - [*self.hqs.values()].count(hex_)

    def is_last_out(self, unit: Unit) -> bool:
        return self.state.is_engaged(unit) and self.room(unit.hex) >= self.state.board.stacking[unit.hex] - 1

    def held_without(self, units: list[Unit]) -> HexSet:
        held, starts = self.held, [unit.hex for unit in units]
        for start in starts:
            if starts.count(start) >= self.heights[start]:
                held &= ~(1 << start)
        return held

    def safety(self, units: list[Unit], end: Hex) -> float:
        """How much less open to a raid the side would be, with these blocks moved to a hex."""
        exposure = self.appraisal.exposure
        return exposure.of(self.held) - exposure.of(self.held_without(units) | only(end))

    def cuts(self, hex_: Hex) -> tuple[Cut, Cut] | None:
        """Supply without and with a block there, if its presence or its battle could change that."""
        arteries, bit, taken, pinned = self.appraisal.arteries, only(hex_), self.taken, self.pinned
        if bit & self._unclaimed & ~taken:
            return arteries.cut(taken, pinned), arteries.cut(taken | bit, pinned)
        if bit & self.appraisal.enemy & arteries.railways[1 - self.side] & ~self.held:
            return arteries.cut(taken, pinned), arteries.cut(taken, pinned | bit)
        return None

    def cutting(self, hex_: Hex) -> float:
        cuts = self.cuts(hex_)
        return self.appraisal.cut_worth(cuts[1]) - self.appraisal.cut_worth(cuts[0]) if cuts else 0

    # What a place is worth to one block

    def worth(self, unit: Unit, hex_: Hex, others: int, their_cv: int) -> float:
        """To a fighting block, with so many others there already."""
        appraisal, counter = self.appraisal, unit.counter
        worths, gap, pull, is_barren, _, blow, _ = appraisal.sites.get(hex_) or appraisal.site(hex_)
        worth = worths[others if others < 4 else 4]
        if is_barren:
            worth -= counter.step_cost * appraisal.future
        if counter.speed[0] > 2:
            worth += appraisal.doctrine.spearhead * appraisal.zeal * pull
        if blow + 1.5 > their_cv and blow:
            worth -= appraisal.peril(blow, others + 1, their_cv + unit.cv)
            if others:
                worth += appraisal.peril(blow, others, their_cv)
        if gap == 1 and not others and counter.offense > 1:
            worth -= appraisal.doctrine.fast_in_line
        return worth

    def hq_worth(self, hq: Unit, hex_: Hex) -> float:
        appraisal, board = self.appraisal, self.state.board
        doctrine, gap = appraisal.doctrine, appraisal.gaps[hex_]
        worth = 0.0 if has(appraisal.supplied, hex_) else -2 * doctrine.no_supply
        if gap < len(HQ_EXPOSED):
            is_guarded = gap and (self.heights.get(hex_) or not has(appraisal.exposure.open, hex_))
            exposed = doctrine.hq_exposed * HQ_EXPOSED[gap] * (1 if is_guarded else UNGUARDED)
            worth -= exposed * (1.3 - appraisal.zeal)
        if hq.counter.is_supreme:
            return worth + appraisal.future * (5 * has(board.capitals[self.side], hex_) - 4 * (gap <= 2))
        near = board.grid.disc(hex_, 2)
        troops, spearheads = near & self.held & appraisal.front, near & self.spearheads
        worth += doctrine.hq_reach * (troops.bit_count() + spearheads.bit_count() * appraisal.zeal)
        counters = self.state.scenario.counters[self.side]
        for id, place in self.hqs.items():
            if near >> place & 1 and id != hq.id and not counters[id].is_supreme:
                worth -= doctrine.hq_crowded
        return worth + appraisal.future * (0.5 * appraisal.zeal * appraisal.pull[hex_] - 2 * max(0, gap - 2))

    def arriving(self, unit: Unit, hex_: Hex) -> float:
        if unit.counter.is_hq:
            return self.hq_worth(unit, hex_)
        return self.worth(unit, hex_, self.heights.get(hex_, 0), self.cvs.get(hex_, 0))

    def staying(self, unit: Unit, gone: int = 0) -> float:
        """`gone` blocks like it are to leave its hex first."""
        hex_ = unit.hex
        if unit.counter.is_hq:
            return self.hq_worth(unit, hex_)
        others = max(0, self.heights[hex_] - 1 - gone)
        return self.worth(
            unit, hex_, others, max(others, self.cvs[hex_] - unit.cv * (1 + gone)) if others else 0
        )

    def pursuit(self, unit: Unit) -> float:
        """The steps that it would lose as a rearguard."""
        hits = self.appraisal.intelligence.garrison(unit.hex).cv * PURSUIT_FIRE / fire.FACES
        return hits / fire.defense(self.state, self.side, unit.hex)

    # Where a block might go, short of an attack

    def ends(self, unit: Unit, verb: str) -> HexSet:
        state, appraisal = self.state, self.appraisal
        if verb in (orders.MOVE, orders.RETREAT):  # it may stiffen a battle that its side defends
            return self.routes(unit).ends & (
                ~appraisal.enemy | (0 if unit.counter.is_hq else state.defends(self.side))
            )
        if verb == orders.RAIL:
            railed = strategic.rail_ranges(state, unit, 1)[0] & ~self.routes(unit).ends
            return railed & appraisal.front or railed
        if verb == orders.SAIL:
            return strategic.sea_ranges(state, unit, 1)[0]
        if verb == orders.DROP:  # it must link up (14.6)
            links = state.board.passable.across(self.held_without([unit]) & ~appraisal.enemy)
            return landings.drop_zones(state, unit) & links & ~appraisal.enemy
        return orders.destinations(state, unit, verb) & ~appraisal.enemy

    def rate(self, unit: Unit, verb: str, ends: HexSet) -> list[tuple[float, Hex]]:
        """The gain of moving to each of the likeliest hexes, best first."""
        staying = self.staying(unit)
        if verb == orders.RETREAT:
            appraisal = self.appraisal
            staying += appraisal.doctrine.pursuit * self.pursuit(unit) * unit.counter.step_cost
        if unit.counter.is_hq:
            rated = [(self.hq_worth(unit, h) - staying, h) for h in members(ends) if self.room(h) > 0]
            return sorted(rated, reverse=True)
        worth, height, cv = self.worth, self.heights.get, self.cvs.get
        places = sorted([(worth(unit, h, height(h, 0), cv(h, 0)), h) for h in members(ends)], reverse=True)
        places = [place for place in places[:MOST_HEXES_TRIED] if self.room(place[1]) > 0]
        exposure, gaps = self.appraisal.exposure, self.appraisal.gaps
        exposures = exposure.with_each(self.held_without([unit]), [hex_ for _, hex_ in places])
        now, cuts, rated = exposure.of(self.held), MOST_CUTS_TRIED, []
        for (gain, hex_), exposed in zip(places, exposures, strict=True):
            gain += now - exposed - staying
            if cuts and gaps[hex_] <= 2 and (self._unclaimed & ~self.taken) >> hex_ & 1:
                cuts -= 1
                gain += self.cutting(hex_)
            rated.append((gain, hex_))
        return sorted(rated, reverse=True)
