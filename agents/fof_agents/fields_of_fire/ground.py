"""What the script thinks each disposition of the company is worth."""

from math import exp
from typing import Final, NamedTuple

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.command.display import area_called
from fof.games.fields_of_fire.command.menus import moves
from fof.games.fields_of_fire.command.menus.order import Words
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role, SpecialRule
from fof.games.fields_of_fire.terrain import layout
from fof_agents.fields_of_fire.company_net import CompanyNet
from fof_agents.fields_of_fire.doctrine import Doctrine
from fof_agents.fields_of_fire.goals import Goals
from fof_agents.fields_of_fire.groups import Group, Member, group_of, member
from fof_agents.fields_of_fire.hazards import Hazards, Post
from fof_agents.fields_of_fire.profiles import profile

_ACTIVATION_GAIN: Final = {Role.FIRST_SGT: 3.0, Role.XO: 1.3, Role.PLT_HQ: 0.7}  # in commands
_NEAR_STAFF: Final = 0.33  # the share of an evacuation for having staff there, who can call for one
_ON_THE_WAY: Final = 0.5  # the share of it that a bearer has earned, for each card still to go


class Terms(NamedTuple):
    safety: float
    advance: float
    contact: float
    mission: float
    leadership: float


class Stakes(NamedTuple):
    """What a card offers to those who stand on it."""

    assault: float  # to overwhelming force
    rooms: list[str]  # the enemy's
    storm: float  # to anyone in one of those
    scout: float
    hold: float
    presence: float  # to anyone at all
    staff: float
    flanking: bool
    leadership: float  # for each command used there
    shelled: float  # the cost of crowding under cover


class Ground:
    def __init__(self, state: MissionState, doctrine: Doctrine, hazards: Hazards, goals: Goals) -> None:
        self.state = state
        self.doctrine = doctrine
        must_survive = isinstance(state, CampaignState) and state.campaign.mode.must_survive
        self._dread = doctrine.survival if must_survive else 1.0
        self.danger, self.risk, self.loss = hazards.danger, hazards.risk, hazards.loss
        self.goals = goals
        self.net = CompanyNet(state)
        mission = state.scenario.mission
        turns = mission.attempt(state.attempt).turns
        self.turns_left = turns - state.turn
        self.lateness = state.turn / turns
        last_attempt = state.attempt > mission.reattempts
        behind = min(1.0, doctrine.pace * self.goals.farthest / (self.turns_left + 1))
        pressure = max(self.lateness, behind) ** 2
        self.urgency = doctrine.resolve + doctrine.haste * pressure * (1 if last_attempt else 0.5)
        self._by_voice = not state.scenario.has(SpecialRule.SIMPLE_COMMUNICATIONS)
        self._stacks: dict[int, list[Unit]] = {}
        for unit in state.side(True):
            self._stacks.setdefault(unit.place, []).append(unit)
        # The same questions come up for unit after unit, so each is worked out once.
        self._members: dict[tuple[str, str | None], Member] = {}
        self._groups: dict[int, Group] = {}
        self._stakes: dict[int, Stakes] = {}
        self._present: dict[int, float] = {}
        self._own: dict[tuple[object, ...], float] = {}
        self._departures: dict[str, float] = {}
        self._arrivals: dict[tuple[int, Member], float] = {}
        self._remoteness: dict[tuple[int, int], float] = {}
        self._destinations: dict[tuple[object, ...], list[int]] = {}
        self._areas: dict[tuple[int, int], list[str | None]] = {}
        self.moves: dict[tuple[str, int, bool], tuple[float, Post]] = {}
        self.best_cards: dict[tuple[str, bool], tuple[float, int | None]] = {}
        self.ways: dict[tuple[str, str], tuple[float, Words | None]] = {}
        self.ncms: dict[str, int | None] = {}  # of each enemy
        self.routes: dict[int, list[int]] = {}  # for a jeep or a truck, by the card that it is on
        to_land = any(not unit.is_vehicle for unit in state.away.values())
        self._busy_zones = state.sector.landing_zones if to_land else ()
        self._aims = self._share_out_goals()
        blockers = {unit.place for unit in state.side(False) if self.is_blocking(unit.place)}
        self._beside_blockers = {near for place in blockers for near in places.neighbours(place)}

    def seen_in(self, state: MissionState) -> "Ground":
        """The same ground, at a later point of the same impulse or another."""
        self.state = state
        return self

    def _share_out_goals(self) -> dict[int, int]:
        """The goal for the units on each card: the nearest that others are not already seeing to."""
        goals = self.goals.open or self.goals.holds
        if not goals:
            return {}
        load = dict.fromkeys(goals, 0.0)
        aims = {}
        for place in sorted(self._stacks, key=lambda place: (self.goals.distance(place), place)):
            aim = aims[place] = min(goals, key=lambda goal: self._detour(place, goal, load[goal]))
            load[aim] += sum([profile(unit).power for unit in self._stacks[place] if not unit.garrison])
        return aims

    def _detour(self, place: int, goal: int, load: float) -> float:
        defended = bool(self.state.units_at(goal, False))
        return max(1, self.goals.moves(place, goal)) + self.doctrine.crowding * load * (
            0.5 if defended else 1
        )

    def is_blocking(self, place: int) -> bool:
        goals = self.goals
        return place in goals.needed or place in goals.approaches or place in goals.waypoints

    def casualties(self, place: int | None) -> int:
        return sum(pile.casualties for pile in self.state.piles if pile.place == place)

    def bearing(self, place: int) -> float:
        """What it is worth to be carrying a casualty on a card."""
        ccp = self.state.controls.ccp
        cards = 0 if ccp is None else self.goals.moves(place, ccp)
        return 2 * self.doctrine.evacuation * _ON_THE_WAY**cards

    def entrenchment(self, unit: Unit, place: int, shelter: int) -> float:
        """What cover is worth against an attack that has yet to come."""
        if place not in self.goals.holds or not self.turns_left:
            return 0.0
        return self.doctrine.dig_in * profile(unit).worth * min(2, shelter)

    def gain(self, journeys: list[Post]) -> float:
        """What it is worth to have these units at these posts instead."""
        total, arrives = 0.0, False
        for move in journeys:
            unit, origin = move.unit, move.unit.place
            arrives = arrives or self.goals.reaches_waypoint(origin, move.place)
            total += self._own_value(move) - self._own_value(Post(unit, origin, unit.cover, unit.exposed))
        for place, group in self._regrouped(journeys).items():
            total += self._shared_value(place, group) - self._present_value(place)
        return total + self.urgency * self.doctrine.waypoint * arrives

    def terms(self, journeys: list[Post]) -> Terms:
        """The main parts of `gain`, each by itself."""
        safety = advance = contact = mission = leadership = 0.0
        for move in journeys:
            unit = move.unit
            now, aim = (
                Post(unit, unit.place, unit.cover, unit.exposed),
                self._aims.get(unit.place, unit.place),
            )
            safety += self.harm(now) - self.harm(move)
            advance += profile(unit).power * (self._lag(unit.place, aim) - self._lag(move.place, aim))
            contact += self._contact(move) - self._contact(now)
        for place, after in self._regrouped(journeys).items():
            before, stakes = self._group(place), self._stakes_of(place)
            mission += self._mission_value(stakes, after) - self._mission_value(stakes, before)
            leadership += stakes.leadership * (
                after.commands(self._by_voice) - before.commands(self._by_voice)
            )
        return Terms(safety, advance, contact, mission, leadership)

    def _regrouped(self, journeys: list[Post]) -> dict[int, Group]:
        """Who would then be on each card that is left or entered."""
        changed: dict[int, list[Member]] = {}
        for unit, place, cover, _, _ in journeys:
            for each in (unit.place, place):
                if each not in changed:
                    changed[each] = list(self._group(each).members)
            changed[unit.place].remove(self._member(unit, unit.cover))
            changed[place].append(self._member(unit, cover))
        return {place: group_of(tuple(sorted(members))) for place, members in changed.items()}

    def best_move(self, unit: Unit, place: int, exposed: float) -> tuple[float, Post]:
        """The gain if one unit goes to another card, and the area of it in which it would do best."""
        best: tuple[float, Post] | None = None
        for cover in self._areas_for(unit, place):
            post = Post(unit, place, cover, exposed, True)
            value = self._own_value(post) + self._arrival(post)
            if best is None or value > best[0]:
                best = value, post
        assert best is not None
        waypoint = self.urgency * self.doctrine.waypoint * self.goals.reaches_waypoint(unit.place, place)
        return best[0] + self._departure(unit) + waypoint, best[1]

    def destinations(self, unit: Unit, infiltrating: bool) -> list[int]:
        """The cards worth weighing. A unit that is safe goes no farther from its goal, but for a reason."""
        key = (unit.place, unit.cover, unit.pinned, infiltrating, profile(unit).commands > 0, unit.casualties)
        cards = self._destinations.get(key)
        if cards is None:
            around = [
                each
                for each in places.neighbours(unit.place)
                if unit.casualties or layout.in_bounds(self.state, each)
            ]
            if self.risk(Post(unit, unit.place, unit.cover, 0)):
                cards = list(places.neighbours(unit.place))
            else:
                cards = [place for place in around if self._may_attract(unit, place)]
                cards += self._sidesteps(unit)
            if infiltrating:  # it gains nothing where there is no risk
                cards = [place for place in cards if self.risk(Post(unit, place, None, 1, True))]
            self._destinations[key] = cards
        return cards

    def _may_attract(self, unit: Unit, place: int) -> bool:
        if unit.casualties:
            return self.bearing(place) > self.bearing(unit.place)
        if self.is_blocking(place) and (place in self.goals.open or place not in self.goals.needed):
            return True
        if place in self.goals.holds or place == self.state.controls.attack_position:
            return True
        aim = self._aims.get(unit.place, place)
        nearer = self._lag(place, aim) < self._lag(unit.place, aim)
        leads = profile(unit).commands > 0 and (place in self._stacks or self.casualties(place) > 0)
        return nearer or place in self._beside_blockers or leads or unit.place in self._busy_zones

    def _sidesteps(self, unit: Unit) -> list[int]:
        """Along the Staging Area, towards the goal's column."""
        if not layout.is_staging(self.state, unit.place):
            return []
        row = layout.staging_places(self.state)
        return [place for place in row if abs(place - unit.place) == 1 and self._may_attract(unit, place)]

    def _areas_for(self, unit: Unit, place: int) -> list[str | None]:
        if place not in self.state.covers:
            return [None]
        key = (place, unit.steps)
        if key not in self._areas or self.state.scenario.urban:  # in a town it matters where it comes from
            words = moves.areas_open_to(self.state, unit, place)
            self._areas[key] = [area_called(word) for word in words] or [None]
        return self._areas[key]

    def _departure(self, unit: Unit) -> float:
        value = self._departures.get(unit.id)
        if value is None:
            left = self._group(unit.place).minus(self._member(unit, unit.cover))
            value = self._shared_value(unit.place, left) - self._present_value(unit.place)
            value -= self._own_value(Post(unit, unit.place, unit.cover, unit.exposed))
            self._departures[unit.id] = value
        return value

    def _arrival(self, post: Post) -> float:
        place, joining = key = (post.place, self._member(post.unit, post.cover))
        value = self._arrivals.get(key)
        if value is None:
            together = self._shared_value(place, self._group(place).plus(joining))
            value = self._arrivals[key] = together - self._present_value(place)
        return value

    def _member(self, unit: Unit, cover: str | None) -> Member:
        found = self._members.get((unit.id, cover))
        if found is None:
            found = self._members[unit.id, cover] = member(unit, cover)
        return found

    def _group(self, place: int) -> Group:
        group = self._groups.get(place)
        if group is None:
            members = [self._member(unit, unit.cover) for unit in self._stacks.get(place, ())]
            group = self._groups[place] = group_of(tuple(sorted(members)))
        return group

    def _present_value(self, place: int) -> float:
        value = self._present.get(place)
        if value is None:
            value = self._present[place] = self._shared_value(place, self._group(place))
        return value

    def _shared_value(self, place: int, group: Group) -> float:
        """What the units on a card achieve together."""
        if not group.members:
            return 0.0
        stakes = self._stakes_of(place)
        value = self._mission_value(stakes, group) + stakes.leadership * group.commands(self._by_voice)
        if stakes.shelled:
            value -= stakes.shelled * group.crowding(self.state.scenario.constants.fire.crowding_above)
        return value

    def _own_value(self, post: Post) -> float:
        """What a unit gains or risks at a post, whoever else is there."""
        unit, place, cover, exposed, arriving = post
        key = (unit.id, place, cover, exposed, arriving)
        value = self._own.get(key)
        if value is not None:
            return value
        each = profile(unit)
        if unit.casualties:
            value = unit.casualties * self.bearing(place)
        else:
            value = -(each.power + 0.3 * each.commands) * self._lag(place, self._aims.get(unit.place, place))
        if cover is not None and place in self.goals.holds:
            value += self.entrenchment(unit, place, self.danger.cover_value(place, cover))
        if unit.radios:
            value += self._contact(post)
        if risk := self.risk(post):
            value -= self._dearness(unit) * risk
        if place in self._busy_zones:  # 11.2.1: later waves turn back from a landing zone that is full
            value -= self.doctrine.landing_zone * unit.steps
        self._own[key] = value
        return value

    def _lag(self, place: int, aim: int) -> float:
        """What it costs for a squad to be short of a card beside its goal."""
        value = self._remoteness.get((place, aim))
        if value is None:
            cards = max(0, self.goals.moves(place, aim) - 1)
            aside = abs(places.column_of(place) - places.column_of(aim))
            behind = max(0, abs(places.row_of(aim) - places.row_of(place)) - 1)
            pull = self.doctrine.pull * self.urgency * min(1, self.turns_left / max(1, cards))
            value = self._remoteness[place, aim] = pull * (0.8 * cards + 0.2 * behind + 0.05 * aside)
        return value

    def _contact(self, post: Post) -> float:
        """The CO HQ can activate only those whom its radio or phone reaches."""
        if not post.unit.radios or not self.turns_left:
            return 0.0
        linked = self.net.linked(post.unit, post.place, post.cover)
        return self.doctrine.contact * sum(_ACTIVATION_GAIN.get(hq.role, 0.0) for hq in linked)

    def harm(self, post: Post, screen: int = 0) -> float:
        """What a unit stands to lose at a post, this turn and next."""
        return self._dearness(post.unit) * self.risk(post, screen)

    def _dearness(self, unit: Unit) -> float:
        return profile(unit).worth * (self._dread if unit.role is Role.CO_HQ else 1.0)

    def _mission_value(self, stakes: Stakes, group: Group) -> float:
        if not group.members:
            return 0.0
        doctrine, power = self.doctrine, group.power
        value = stakes.presence + stakes.scout * group.scouts + stakes.staff * group.staff
        if stakes.assault:
            value += stakes.assault * (1 - exp(-power / doctrine.assault_size))
            value += stakes.storm * any(cover in stakes.rooms for cover in group.covers)
        if stakes.hold:
            value += stakes.hold * (1 - 0.5 * exp(-2 * power))
        if stakes.flanking:
            value += doctrine.flank * min(1, power) + doctrine.observer * group.observes
        return self.urgency * value

    def _stakes_of(self, place: int) -> Stakes:
        stakes = self._stakes.get(place)
        if stakes is None:
            stakes = self._stakes[place] = self._read_stakes(place)
        return stakes

    def _read_stakes(self, place: int) -> Stakes:
        state, doctrine, goals = self.state, self.doctrine, self.goals
        enemies, marked = state.units_at(place, False), place in state.contacts
        share = 1 if place in goals.needed else doctrine.approach * self.is_blocking(place)
        contested = bool(share and enemies)
        return Stakes(
            share * doctrine.assault * (1 if enemies[0].spotted else 0.6) if enemies else 0.0,
            [enemy.cover for enemy in enemies if enemy.cover is not None],
            share * doctrine.storm,
            share * doctrine.scout * (marked and not enemies and not goals.defending),
            doctrine.hold * self.lateness * (place in goals.holds and not enemies),
            doctrine.attack_position
            * self.lateness
            * (place == state.controls.attack_position and not marked),
            _NEAR_STAFF * doctrine.evacuation * self.casualties(place),
            place in self._beside_blockers,
            doctrine.leadership * (1.3 if contested else 1) * bool(self.turns_left),
            doctrine.crowded_cover * self.danger.chance_of_shells(place) if place in state.covers else 0.0,
        )
