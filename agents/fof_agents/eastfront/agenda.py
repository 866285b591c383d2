"""Giving a movement phase's orders.

The plan fixes who is asked, and in what order. Each block is then rated afresh where things stand, so
the phase still makes sense after a departure from the plan. Moving one block passes over those before it.
"""

from collections.abc import Iterator
from itertools import islice

from fof.core.action import Action
from fof.games.eastfront import command
from fof.games.eastfront.decisions import DONE, TO
from fof.games.eastfront.movement import landings, orders
from fof.games.eastfront.state import EastFrontState
from fof.games.eastfront.terms import Kind
from fof.games.eastfront.units import ACTIVE, INVASION, PARADROP, REARGUARD, SPENT, Unit
from fof.hexes.sets import Hex, HexSet, has, members
from fof_agents.eastfront.attacks import HOPELESS, Attack, Target, muster
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.odds import Odds
from fof_agents.eastfront.options import Matter, Option
from fof_agents.eastfront.planner import Move, Planner

IDLE_OFFERED = 4
ATTACKS_OFFERED = 3
MOVES_OFFERED = 3
MARCHES = (orders.MOVE, orders.RETREAT)


class Agenda:
    """One Movement Phase."""

    def __init__(self, layout: Layout) -> None:
        state, side = layout.state, layout.side
        self.start, self.plan = layout, Planner(layout.branch())
        plan, hqs = self.plan, state.marked(side, ACTIVE)
        self.field_hqs = [
            hq for hq in hqs if not hq.counter.is_supreme and not hq.marks & (PARADROP | INVASION)
        ]
        self.supported = command.supported(state, side)
        for role, verb in ((PARADROP, orders.DROP), (INVASION, orders.LAND)):
            for hq in landings.waiting_hqs(state, side, role):
                plan.send(verb, state.at(side, hq.hex))
        airstrikes = [command.command_value(state, hq) for hq in self.field_hqs]
        plan.command(command.commanded(state, side), airstrikes)
        if state.tracks.supreme_moves:
            plan.command_supreme(state.tracks.supreme_moves)
        self.spare_air = max(sorted(airstrikes, reverse=True)[len(plan.attacks) :], default=0)
        # An active HQ moves last, for it then commands nothing (5.41).
        mobile = sorted(
            [hq for hq in hqs if not orders.why_not_stir(state, hq)], key=lambda hq: hq.counter.is_supreme
        )
        self.moves = plan.moves + [Move(orders.MOVE, hq.id, hq.hex, 0) for hq in mobile]
        self.places = {move.unit: place for place, move in enumerate(self.moves)}
        self._last: Progress | None = None

    def at(self, state: EastFrontState) -> "Progress":
        side = self.start.side
        if self._last is None or self._last.units != state.units[side]:
            self._last = Progress(self, state)
        return self._last


class Progress:
    """The agenda, at one moment of its phase."""

    def __init__(self, agenda: Agenda, state: EastFrontState) -> None:
        self._agenda, self._state, self._attacks = agenda, state, agenda.plan.attacks
        start = agenda.start
        self.units = state.units[start.side]
        self._doctrine = start.appraisal.doctrine
        self._layout = layout = start.later(state)
        self._next = 0
        for place, move in enumerate(agenda.moves):
            unit = self.units[move.unit]
            if unit.marks & REARGUARD:
                layout.shift(unit, move.end)
            # A block that was drawn into another battle did not move in its turn.
            if unit.marks & orders.RESTING and (unit.hex == move.end or not has(layout.pinned, unit.hex)):
                self._next = place + 1
        self._unplanned = state.tracks.new_battles & ~agenda.plan.fought
        self._rated: dict[tuple[int, str], list[tuple[float, Hex]]] = {}
        self._mustered: dict[tuple[Hex, int], Attack] = {}

    def orders(self, legal: tuple[Action, ...]) -> Iterator[Option]:
        due = (option for option in self._due(legal) if option.action in legal)
        first = next(due, None)
        yield first or Option(DONE, Matter.ORDER, 0, self._layout)
        if first is not None:
            yield from self._refusals(first, due)
        if first is None or (first.unit is not None and first.unit.marks & ACTIVE):
            for option in islice(self._idle(legal), IDLE_OFFERED):
                yield option._replace(gain=option.gain + (first.gain if first else 0))

    def _refusals(self, first: Option, due: Iterator[Option]) -> Iterator[Option]:
        """To leave the block where it is, and to call off its whole attack."""
        following = next((option for option in due if option.action != first.action), None)
        without = 0.0
        if first.attack and following and following.attack and following.hex == first.hex:
            without = following.gain
            after = next((option for option in due if option.hex != first.hex), None)
            yield first._replace(
                action=after.action if after else DONE, gain=0, forgoes=len(first.attack.joining)
            )
        yield first._replace(action=following.action if following else DONE, gain=without, forgoes=1)

    def _due(self, legal: tuple[Action, ...]) -> Iterator[Option]:
        """The orders that are still worth giving, each as if those before it were passed over."""
        for hex_ in members(self._unplanned):
            attack = self._muster(hex_, None)
            if attack.joining and attack.gain > self._doctrine.least_attack:
                yield self._order(orders.MOVE, attack.joining[0], hex_, attack.gain, attack)
        for move in self._agenda.moves[self._next :]:
            unit = self.units[move.unit]
            if unit.hex < 0 or unit.marks & orders.RESTING or self._is_needed(unit):
                continue
            verb = move.verb
            if verb in MARCHES:
                verb = orders.RETREAT if Action(orders.RETREAT, unit.counter.name) in legal else orders.MOVE
            if move.end in self._attacks and not unit.counter.is_hq and not self._state.is_engaged(unit):
                attack = self._muster(move.end, unit)
                if attack.gain > 0:
                    yield self._order(verb, unit, move.end, attack.gain, attack)
                    continue
            for gain, end in self._rate(unit, verb)[:1]:
                if gain > self._doctrine.least_move:
                    yield self._order(verb, unit, end, gain)

    def _is_needed(self, hq: Unit) -> bool:
        """Whether an active HQ has a battle to support, or to bomb."""
        if not hq.marks & ACTIVE:
            return False
        state = self._state
        reach = command.air_range if hq.counter.is_supreme else command.command_range
        return bool(reach(state, hq) & (state.tracks.new_battles | self._agenda.plan.fought & state.battles))

    def _idle(self, legal: tuple[Action, ...]) -> Iterator[Option]:
        """The best orders for blocks that the plan leaves where they are."""
        if any(unit.origin >= 0 for unit in self._state.marked(self._layout.side, SPENT)):
            return
        plan = self._agenda.plan
        for move in sorted(plan.ideas.values(), key=lambda move: -move.gain):
            unit = self.units[move.unit]
            if move.unit in plan.free and Action(move.verb, unit.counter.name) in legal:
                ends = orders.destinations(self._state, unit, move.verb)
                best = next(self.destinations(unit, move.verb, ends), None)
                if best is not None:
                    yield self._order(move.verb, unit, best.hex, best.gain, best.attack)._replace(
                        is_planned=False
                    )

    def _order(self, verb: str, unit: Unit, end: Hex, gain: float, attack: Attack | None = None) -> Option:
        return Option(Action(verb, unit.counter.name), Matter.ORDER, gain, self._layout, unit, end, attack)

    def destinations(self, unit: Unit, verb: str, ends: HexSet) -> Iterator[Option]:
        layout, agenda = self._layout, self._agenda
        targets = ends & layout.appraisal.enemy if verb == orders.MOVE and not unit.counter.is_hq else 0
        called = self._call_to_battle(unit, targets)
        if called is not None:
            yield self._destination(unit, called.hex, called.gain, called)
        rated = [each for each in self._rate(unit, verb) if has(ends, each[1])]
        rated = rated or layout.rate(unit, verb, ends & ~targets)
        if called is None and rated and unit.id in agenda.places:
            yield self._destination(unit, rated[0][1], rated[0][0])
        hexes = members(targets & ~self._state.defends(layout.side) | targets & agenda.supported)
        attacks = sorted([self._muster(hex_, unit) for hex_ in hexes], key=lambda attack: -attack.gain)
        options = [self._destination(unit, end, gain) for gain, end in varied(layout, rated)]
        options += [
            self._destination(unit, a.hex, a.gain, a) for a in attacks[:ATTACKS_OFFERED] if a.gain > HOPELESS
        ]
        yield from sorted(options, key=lambda option: -option.gain)

    def _call_to_battle(self, unit: Unit, targets: HexSet) -> Attack | None:
        """The attack for which `_due` would have ordered this block to move."""
        for hex_ in members(self._unplanned & targets):
            attack = self._muster(hex_, None)
            if attack.joining[:1] == [unit] and attack.gain > self._doctrine.least_attack:
                return attack
        place = self._agenda.places.get(unit.id)
        if place is None:
            return None
        end = self._agenda.moves[place].end
        is_called = end in self._attacks and has(targets, end) and self._muster(end, unit).gain > 0
        return self._muster(end, unit) if is_called else None

    def _destination(self, unit: Unit, end: Hex, gain: float, attack: Attack | None = None) -> Option:
        action = Action(TO, self._state.board.numbers[end])
        return Option(action, Matter.DESTINATION, gain, self._layout, unit, end, attack)

    def _rate(self, unit: Unit, verb: str) -> list[tuple[float, Hex]]:
        if (unit.id, verb) not in self._rated:
            self._rated[unit.id, verb] = self._layout.rate(unit, verb, self._layout.ends(unit, verb))
        return self._rated[unit.id, verb]

    def _muster(self, hex_: Hex, leader: Unit | None) -> Attack:
        key = (hex_, -1 if leader is None else leader.id)
        if key not in self._mustered:
            self._mustered[key] = self._plan_attack(hex_, leader)
        return self._mustered[key]

    def _plan_attack(self, hex_: Hex, leader: Unit | None) -> Attack:
        layout, planned = self._layout, self._attacks.get(hex_)
        if leader is not None and not has(layout.routes(leader).ends, hex_):
            return Attack(hex_, HOPELESS, Odds(), [])
        is_supported = has(self._agenda.supported, hex_)
        air = planned.odds.air if planned else self._agenda.spare_air * is_supported
        there = [unit for unit in self._state.at(layout.side, hex_) if not unit.marks & REARGUARD]
        attack = muster(layout, Target(hex_, there, is_supported, air), self._followers(hex_, leader), leader)
        if not there or has(self._state.tracks.new_battles, hex_):
            return attack
        unaided = layout.odds.of(hex_, there, is_supported, air, 0).worth
        return attack._replace(gain=attack.gain - max(0, unaided))

    def _followers(self, hex_: Hex, leader: Unit | None) -> list[Unit]:
        """For a planned attack, the rest of its blocks. For another, any that are not promised to one."""
        agenda, state = self._agenda, self._state
        if hex_ in self._attacks:
            after = agenda.places.get(leader.id, -1) if leader else -1
            units = [self.units[u.id] for u in self._attacks[hex_].joining if agenda.places[u.id] > after]
        else:
            promised = {unit.id for attack in self._attacks.values() for unit in attack.joining}
            near = state.board.grid.disc(hex_, 3) & agenda.supported & ~state.battles
            units = [u for u in state.on_map(self._layout.side) if near >> u.hex & 1 and u.id not in promised]
        units = [u for u in units if not u.counter.is_hq and u.counter.kind is not Kind.STATIC]
        units = [u for u in units if u is not leader and not orders.why_not_stir(state, u)]
        return [unit for unit in units if has(self._layout.routes(unit).ends, hex_)]


def varied(layout: Layout, rated: list[tuple[float, Hex]]) -> list[tuple[float, Hex]]:
    """The best few, the most forward, the safest, and the best that stiffens a stack."""
    if len(rated) <= MOVES_OFFERED:
        return rated
    site = layout.appraisal.site
    picks = [
        *rated[:MOVES_OFFERED],
        max(rated, key=lambda each: site(each[1]).pull),
        min(rated, key=lambda each: site(each[1]).blow - layout.cvs.get(each[1], 0)),
        max(rated, key=lambda each: has(layout.held, each[1])),
    ]
    return list(dict.fromkeys(picks))
