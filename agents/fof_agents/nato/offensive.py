"""Planning attacks: which hexes, with which units, from where."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from heapq import heapify, heappop, heappush
from math import inf
from operator import or_
from typing import Final

from fof.games.nato import headquarters
from fof.games.nato.battle import attackers, coordination, odds
from fof.games.nato.battle.cycle import ChooseBattle, Commit
from fof.games.nato.movement.orders import Orders
from fof.games.nato.scenario.terms import NATO, WP, Lift
from fof.games.nato.units import ASSAULTING, ATTACKED, DISRUPTED, NO_COMBAT_SUPPLY, Unit
from fof.hexes.sets import Hex, HexSet, has, members, set_of
from fof_agents.nato.forecast import Defense, ring_shift, striking_power
from fof_agents.nato.mobility import STAY, Way
from fof_agents.nato.options import Outlook
from fof_agents.nato.stations import Stations

# In choosing between the hexes from which a unit could attack, as points of attack strength:
CLOSING_THE_RING: Final = 4.0
FACING_A_FRIEND: Final = 1.0  # another unit could take the opposite hex
IN_SUPPLY: Final = 0.3
RISKING_ALL: Final = 4.0  # a certain loss on the way
BUNCHING: Final = 1.5  # sharing a hex, so that one air strike hits both
BEING_THERE: Final = 0.1  # not having to move

IN_PLACE: Final = 0.1  # the share of its price that a unit still costs once it cannot move
HOPELESS: Final = 0.7  # a loss, in victory points, that is not worth looking into
OVERWHELMING: Final = 1000  # attack strength
SHORT_LIST: Final = 9  # units that are considered for one attack
FEW: Final = 3  # units: if no more of the strongest will do, the weakest are tried as well
LARGEST_PARTY: Final = 7  # before spare units join in


@dataclass(frozen=True)
class Post:
    """A unit's part in an attack. `unit` stands where it will attack from."""

    unit: Unit
    way: Way
    strength: float  # less the chance that it never arrives
    cost: float


@dataclass(frozen=True)
class Attack:
    hex: Hex
    posts: tuple[Post, ...]
    outlook: Outlook
    cost: float  # of bringing the units to it
    backer: Unit | None  # the HQ whose support it counts on

    @property
    def profit(self) -> float:
        return self.outlook.value - self.cost


def _profit(attack: Attack) -> float:
    return attack.profit


class Offensive:
    """Takes the most profitable attack, then the next with the units left, and then uses up the rest."""

    def __init__(self, stations: Stations) -> None:
        self.stations = stations
        self.appraisal = stations.appraisal
        self.situation = stations.situation
        self.attacks: list[Attack] = []
        self._fears_aircraft = self.situation.side != NATO and self.situation.state.strikes.tactical[NATO] > 0
        self._known_places: dict[tuple[Hex, int, str], list[tuple[Unit, float, float]]] = {}
        self._reach: dict[int, HexSet] = {}  # the hexes in which each unit could end up
        self._footings: dict[tuple[int, Hex], float] = {}
        self._controlled = self.situation.garrisoned_cities
        self._free: list[Unit] = []
        self._is_moving = isinstance(self.situation.decision, Orders)
        state = self.situation.state
        self._backers = [hq for hq in state.hqs(self.situation.side) if headquarters.may_support(state, hq)]
        self._backed: dict[int, Hex] = {}  # by an HQ's id, the attack that is to have its support

    def plan(self, targets: HexSet, owed: HexSet = 0) -> list[Attack]:
        """The attacks to make on these hexes. Those `owed` are made whatever they cost."""
        self._muster(targets)
        near = self.situation.grid.within(reduce(or_, self._reach.values(), 0), 1)
        hopes = {hex_: inf if has(owed, hex_) else self._promise(hex_) for hex_ in members(targets & near)}
        # An attack is worked out only when it is next in line, and again if it has lost its means.
        queue: list[tuple[float, Hex, int, Attack | None]] = [
            (-hope, hex_, 0, None) for hex_, hope in hopes.items() if hope > 0
        ]
        heapify(queue)
        while queue:
            _, hex_, chosen_then, attack = heappop(queue)
            if attack is not None and all(
                self._is_still_possible(attack, chosen) for chosen in self.attacks[chosen_then:]
            ):
                self.attacks.append(attack)
                if attack.backer is not None:
                    self._backed[attack.backer.id] = hex_
                for post in attack.posts:
                    self._settle(post)
            elif (again := self._best_attack(hex_)) is not None and (again.profit > 0 or has(owed, hex_)):
                heappush(queue, (-again.profit, hex_, len(self.attacks), again))
        for unit in self._free.copy():
            self._reinforce(unit)
        return self.attacks

    def _muster(self, targets: HexSet) -> None:
        """Find the units that could reach a target, the strongest first."""
        situation = self.situation
        area = situation.grid.within(targets, 1)
        for unit in situation.forces.values():
            reach = reduce(or_, [way.reach for way in situation.ways(unit)])
            if unit.on_map and situation.is_settled(unit):
                self._controlled |= self._zone_of(unit)
            if reach & area and unit.counter.is_maneuver and not unit.has(ATTACKED):
                self._reach[unit.id] = reach
                self._free.append(unit)
        self._free.sort(key=lambda unit: -unit.attack)

    def _settle(self, post: Post) -> None:
        self.situation.intend(post.way, post.unit.hex)
        self._free.remove(post.way.unit)
        self._controlled |= self._zone_of(post.unit)

    def _is_still_possible(self, attack: Attack, chosen: Attack) -> bool:
        if attack.backer is not None and attack.backer is chosen.backer:
            return False
        return not any(
            post.unit.id == other.unit.id
            or post.unit.hex == other.unit.hex
            or (post.way.command is not None and post.way.command is other.way.command)
            for post in attack.posts
            for other in chosen.posts
        )

    def _best_attack(self, hex_: Hex) -> Attack | None:
        """Adds units one by one, from the strongest and from the weakest, and keeps the best party."""
        able = self._able(hex_)
        placed = [unit for unit in able if self.situation.is_settled(unit)]
        mobile = [unit for unit in able if unit not in placed]
        best = max(self._grow(hex_, placed + mobile), key=_profit, default=None)
        could_be_smaller = best is None or len(best.posts) <= FEW
        if could_be_smaller and len(able) > 1 and self.situation.target(hex_).steps <= 1:
            lighter = self._grow(hex_, placed + mobile[::-1] if mobile else placed[::-1])
            best = max([*([best] if best else []), *lighter], key=_profit, default=None)
        return best

    def _grow(self, hex_: Hex, party: list[Unit]) -> Iterator[Attack]:
        """Ever larger attacks, until one more unit could not pay for itself."""
        posts: tuple[Post, ...] = ()
        ceiling = self._ceiling(hex_)
        best = -HOPELESS
        for index, unit in enumerate(party):
            to_come = reduce(or_, [self._reach[other.id] for other in party[index + 1 :]], 0)
            post = self._best_post(hex_, unit, posts, to_come)
            if post is not None:
                posts += (post,)
                attack = self._appraise(hex_, posts)
                yield attack
                best = max(best, attack.profit)
                if ceiling - attack.cost - post.cost <= best or len(posts) >= LARGEST_PARTY:
                    return

    def _ceiling(self, hex_: Hex) -> float:
        """What a battle for a hex would be worth at the best odds."""
        defense = self.situation.target(hex_)
        return self.appraisal.harm(defense, defense.against(OVERWHELMING, 2))

    def _able(self, hex_: Hex) -> list[Unit]:
        """The free units that could get next to a hex, the strongest first. From a crowd it picks a few."""
        situation = self.situation
        area = situation.grid.disc(hex_, 1)
        able = [unit for unit in self._free if self._reach[unit.id] & area]
        if len(able) <= LARGEST_PARTY:
            return able
        distance = situation.grid.distance

        def fitness(unit: Unit) -> float:
            power = striking_power(situation.state, unit, hex_)
            return (
                2 * power if unit.bit & area else power - (distance(unit.hex, hex_) / 2 if unit.on_map else 0)
            )

        ranked = sorted(able, key=fitness, reverse=True)
        if situation.side == WP:
            leader = max(ranked[:3], key=lambda unit: sum(map(fitness, self._comrades(unit, ranked))))
            ranked = self._comrades(leader, ranked)
        return ranked[:SHORT_LIST]

    def _comrades(self, leader: Unit, units: list[Unit]) -> list[Unit]:
        """Those of these Pact units that could attack together with a leader, as things stand (26.1)."""
        if leader.counter.independent:
            return units
        return coordination.comrades(self.situation.state, leader, units)[:SHORT_LIST] or units

    def _promise(self, hex_: Hex) -> float:
        """A quick and hopeful guess at the profit of a battle, with the best units that can reach it."""
        situation = self.situation
        able = [unit for unit in self._able(hex_) if unit.attack][:LARGEST_PARTY]
        if not able:
            return 0.0
        defense = situation.target(hex_)
        strength = sum(unit.attack * (2 if has(self._reach[unit.id], hex_) else 1) for unit in able)
        can_ring = len(able) > 1 or not self._gaps(hex_, ())
        shift = ring_shift(situation.state, situation.side, hex_) * can_ring
        shift += self._backing(self._backer(hex_, able[0]))
        forecast = defense.against(strength * self._softening(defense), shift)
        value = self.appraisal.battle(defense, forecast, self.appraisal.step(able[-1]))
        return value - self._effort(able[-1])

    def _reinforce(self, unit: Unit) -> None:
        """Add a spare unit to the attack that it helps most. Its time is free now."""
        best, gain = None, 0.0
        for index, attack in enumerate(self.attacks):
            if not self._reach[unit.id] & self.situation.grid.disc(attack.hex, 1):
                continue
            post = self._best_post(attack.hex, unit, attack.posts, 0)
            if post is not None:
                larger = self._appraise(attack.hex, (*attack.posts, post))
                refund = self._effort(unit) if post.way.is_safe else 0.0
                if larger.profit + refund - attack.profit > gain:
                    best, gain = (index, larger), larger.profit + refund - attack.profit
        if best is not None:
            self.attacks[best[0]] = best[1]
            self._settle(best[1].posts[-1])

    def _best_post(self, hex_: Hex, unit: Unit, posts: tuple[Post, ...], to_come: HexSet) -> Post | None:
        situation = self.situation
        if not unit.attack and not posts:
            return None
        gaps = self._gaps(hex_, posts)
        shares_a_strike = self._fears_aircraft and unit.steps == 1
        bunched = set_of(post.unit.hex for post in posts if post.unit.steps == 1) if shares_a_strike else 0
        best, best_score = None, float("-inf")
        for way in situation.ways(unit):
            if way.command is not None and not self._has_command(way.command, posts):
                continue
            for there, strength, merit in self._places(hex_, way):
                score = (
                    merit + self._ring_merit(hex_, there, gaps, to_come) - BUNCHING * has(bunched, there.hex)
                )
                if score > best_score and self._may_join(there, way, posts):
                    best, best_score = (there, way, strength), score
        return None if best is None else Post(*best, self._cost(unit, best[1], best[0].hex))

    def _places(self, hex_: Hex, way: Way) -> list[tuple[Unit, float, float]]:
        """The unit in each hex from which it could attack, its strength there, and that hex's own merit."""
        key = (hex_, way.unit.id, way.verb)
        if key not in self._known_places:
            situation, state = self.situation, self.situation.state
            places = self._known_places[key] = []
            for place in members(way.reach & situation.grid.disc(hex_, 1)):
                there = way.unit if way.verb == STAY else situation.landed(way.unit, place)
                if attackers.why_not_attack(state, there, hex_) is None:
                    risk = way.risk(place)
                    strength = odds.attack_strength(state, self._recovered(there), hex_).value * (1 - risk)
                    merit = strength - RISKING_ALL * risk + BEING_THERE * (way.verb == STAY)
                    places.append(
                        (
                            there,
                            strength,
                            merit + IN_SUPPLY * has(situation.supplied_once_there(there), place),
                        )
                    )
        return self._known_places[key]

    def _recovered(self, unit: Unit) -> Unit:
        """A unit that is still moving will fight after its Recovery Phase (10.6)."""
        if not self._is_moving or not unit.has(DISRUPTED | NO_COMBAT_SUPPLY):
            return unit
        is_supplied = unit.bit & self.situation.supplied_once_there(unit)
        return unit.unmarked(DISRUPTED | NO_COMBAT_SUPPLY if is_supplied else DISRUPTED)

    def _ring_merit(self, hex_: Hex, there: Unit, gaps: HexSet, to_come: HexSet) -> float:
        if there.has(ASSAULTING):
            return -there.attack / 2  # it is lost if the hex holds
        if not gaps & ~self.situation.grid.disc(there.hex, 1):
            return CLOSING_THE_RING * (gaps != 0)
        return FACING_A_FRIEND * has(to_come, 2 * hex_ - there.hex)

    def _pending(self, posts: tuple[Post, ...]) -> list[Post]:
        """Those of these posts whose units have yet to be counted as moved."""
        return [post for post in posts if not self.situation.is_settled(post.unit)]

    def _has_command(self, command: Lift, posts: tuple[Post, ...]) -> bool:
        return (
            sum(post.way.command is command for post in self._pending(posts))
            < self.situation.commands[command]
        )

    def _may_join(self, there: Unit, way: Way, posts: tuple[Post, ...]) -> bool:
        state = self.situation.state
        if not self.situation.is_settled(there):
            sharing = self._pending(tuple(post for post in posts if post.unit.hex == there.hex))
            steps = sum(post.unit.steps for post in sharing)
            if not self.situation.has_room(there, there.hex, steps, relieving=way.is_safe):
                return False
        party = [there, *(post.unit for post in posts)]
        assault = any(unit.has(ASSAULTING) for unit in party)
        return coordination.why_not_coordinate(state, party, assault) is None

    def _gaps(self, hex_: Hex, posts: tuple[Post, ...]) -> HexSet:
        """The hexes round an objective that no unit would control, leaving out those that may move off."""
        gaps = self.situation.grid.around[hex_] & ~self._controlled
        for post in posts:
            gaps &= ~self._zone_of(post.unit)
        return gaps

    def _zone_of(self, unit: Unit) -> HexSet:
        projects = (unit.attack or not unit.counter.is_maneuver) and not unit.has(ASSAULTING)
        return self.situation.grid.disc(unit.hex, 1) if projects else unit.bit

    def _effort(self, unit: Unit) -> float:
        """The price of tying up a unit that could be somewhere else."""
        return (
            self.appraisal.weights.effort * unit.attack * (IN_PLACE if self.situation.is_settled(unit) else 1)
        )

    def _cost(self, unit: Unit, way: Way, place: Hex) -> float:
        """The effort, the risk of the journey, and what is given up by leaving one hex for another."""
        cost = self._effort(unit)
        if way.verb == STAY:
            return cost
        cost += self.appraisal.voyage(unit, way.risk(place), way.command is not None)
        cost += self.stations.goals.astray(unit, place)
        return cost + max(0.0, self._footing(unit, unit.hex) - self._footing(unit, place))

    def _footing(self, unit: Unit, hex_: Hex) -> float:
        if (unit.id, hex_) not in self._footings:
            self._footings[unit.id, hex_] = self.stations.footing(unit, hex_)
        return self._footings[unit.id, hex_]

    def _backer(self, hex_: Hex, leader: Unit) -> Unit | None:
        """The HQ, if any, that is free to make this attack its main effort (25.4)."""
        state, distance = self.situation.state, self.situation.grid.distance
        for hq in self._backers:
            is_near = distance(hq.hex, hex_) <= hq.counter.support_range + 1 + self._is_moving
            if (
                is_near
                and self._backed.get(hq.id, hex_) == hex_
                and headquarters.is_subordinate(state, leader, hq)
            ):
                return hq
        return None

    def _backing(self, hq: Unit | None) -> int:
        return 0 if hq is None else self.situation.state.scenario.combat.support_shift

    def _softening(self, defense: Defense) -> float:
        """What strikes and helicopters that are still to come will be worth, as a factor."""
        is_fighting = isinstance(self.situation.decision, ChooseBattle | Commit)
        return self.appraisal.weights.softening if defense.steps and not is_fighting else 1.0

    def _bombed(self, posts: tuple[Post, ...]) -> float:
        """The attack strength that NATO's defensive strikes are expected to take away."""
        if not self._fears_aircraft:
            return 0.0
        state = self.situation.state
        arsenal = state.scenario.arsenal
        stacks: dict[Hex, list[float]] = {}
        for post in sorted(posts, key=lambda post: -post.strength / post.unit.steps):
            stacks.setdefault(post.unit.hex, []).extend([post.strength / post.unit.steps] * post.unit.steps)
        size = arsenal.steps_per_strike
        targets = [
            sum(steps[at : at + size]) for steps in stacks.values() for at in range(0, len(steps), size)
        ]
        strikes = min(state.strikes.tactical[NATO], arsenal.defensive_strikes)
        return self.appraisal.weights.air_defense * 0.5 * sum(sorted(targets)[-strikes:])

    def _appraise(self, hex_: Hex, posts: tuple[Post, ...]) -> Attack:
        situation, appraisal = self.situation, self.appraisal
        defense = situation.target(hex_)
        shift = 0 if self._gaps(hex_, posts) else ring_shift(situation.state, situation.side, hex_)
        strength = sum(post.strength for post in posts) - self._bombed(posts)
        units = [post.unit for post in posts]
        backer = self._backer(hex_, units[0])
        forecast = defense.against(strength * self._softening(defense), shift + self._backing(backer))
        assaulting = [unit for unit in units if unit.has(ASSAULTING)]
        at_stake = sum(appraisal.step(unit) for unit in assaulting)
        value = appraisal.battle(defense, forecast, appraisal.dearest_step(assaulting or units), at_stake)
        outlook = Outlook(defense, strength, forecast, value)
        return Attack(hex_, posts, outlook, sum(post.cost for post in posts), backer)
