"""What the script thinks each disposition of the company is worth."""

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
from fof_agents.fields_of_fire.advance import Advance, can_lead
from fof_agents.fields_of_fire.company_net import CompanyNet
from fof_agents.fields_of_fire.doctrine import Doctrine
from fof_agents.fields_of_fire.goals import Goals
from fof_agents.fields_of_fire.groups import Group, Member, group_of, member
from fof_agents.fields_of_fire.hazards import Hazards, Post
from fof_agents.fields_of_fire.profiles import profile
from fof_agents.fields_of_fire.stakes import Stakes

_ACTIVATION_GAIN: Final = {Role.FIRST_SGT: 3.0, Role.XO: 1.3, Role.PLT_HQ: 0.7}  # in commands
_ON_THE_WAY: Final = 0.5  # the share of it that a bearer has earned, for each card still to go


class Terms(NamedTuple):
    safety: float
    advance: float
    contact: float
    mission: float
    leadership: float
    lead: float


class Ground:
    def __init__(self, state: MissionState, doctrine: Doctrine, hazards: Hazards, goals: Goals) -> None:
        self.state = state
        self.doctrine = doctrine
        must_survive = isinstance(state, CampaignState) and state.campaign.mode.must_survive
        self._dread = doctrine.survival if must_survive else 1.0
        self.danger, self.risk, self.loss = hazards.danger, hazards.risk, hazards.loss
        self.goals = goals
        self.net = CompanyNet(state)
        self._advance = Advance(state, doctrine, goals)
        self.turns_left, self.lateness = self._advance.turns_left, self._advance.lateness
        self.urgency = self._advance.urgency
        self._by_voice = not state.scenario.has(SpecialRule.SIMPLE_COMMUNICATIONS)
        # The same questions come up for unit after unit, so each is worked out once.
        self._members: dict[tuple[str, str | None], Member] = {}
        self._groups: dict[int, Group] = {}
        self._stakes: dict[int, Stakes] = {}
        self._present: dict[int, float] = {}
        self._own: dict[tuple[object, ...], float] = {}
        self._departures: dict[str, float] = {}
        self._arrivals: dict[tuple[int, Member], float] = {}
        self._destinations: dict[tuple[object, ...], list[int]] = {}
        self._areas: dict[tuple[int, int], list[str | None]] = {}
        self.moves: dict[tuple[str, int, bool], tuple[float, Post]] = {}
        self.best_cards: dict[tuple[str, bool], tuple[float, int | None]] = {}
        self.ways: dict[tuple[str, str], tuple[float, Words | None]] = {}
        self.ncms: dict[str, int | None] = {}  # of each enemy
        self.routes: dict[int, list[int]] = {}  # for a jeep or a truck, by the card that it is on
        to_land = any(not unit.is_vehicle for unit in state.away.values())
        self._busy_zones = state.sector.landing_zones if to_land else ()

    def seen_in(self, state: MissionState) -> "Ground":
        """The same ground, at a later point of the same impulse or another."""
        self.state = state
        return self

    def is_blocking(self, place: int) -> bool:
        return place in self.goals.blocking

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
        total = lead = 0.0
        for move in journeys:
            unit = move.unit
            lead = max(lead, self._lead(unit, move.place))
            total += self._own_value(move) - self._own_value(Post(unit, unit.place, unit.cover, unit.exposed))
        for place, group in self._regrouped(journeys).items():
            total += self._shared_value(place, group) - self._present_value(place)
        return total + lead

    def _lead(self, unit: Unit, place: int) -> float:
        """What only the first unit to enter a card earns."""
        if place == unit.place:
            return 0.0
        if self.goals.waypoints and self.goals.reaches_waypoint(unit.place, place):
            return self.urgency * self.doctrine.waypoint
        headway = self._advance.headway(place)
        return headway if headway and can_lead(unit) else 0.0

    def terms(self, journeys: list[Post]) -> Terms:
        """The main parts of `gain`, each by itself."""
        safety = advance = contact = mission = leadership = 0.0
        lag = self._advance.lag
        for move in journeys:
            unit, origin = move.unit, move.unit.place
            now = Post(unit, origin, unit.cover, unit.exposed)
            safety += self.harm(now) - self.harm(move)
            advance += profile(unit).power * (lag(origin, origin) - lag(origin, move.place))
            contact += self._contact(move) - self._contact(now)
        for place, after in self._regrouped(journeys).items():
            before, stakes = self._group(place), self._stakes_of(place)
            mission += stakes.won_by(after) - stakes.won_by(before)
            leadership += self._leadership(stakes, after) - self._leadership(stakes, before)
        lead = max(self._lead(move.unit, move.place) for move in journeys)
        return Terms(safety, advance, contact, mission, leadership, lead)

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
        return best[0] + self._departure(unit) + self._lead(unit, place), best[1]

    def destinations(self, unit: Unit, infiltrating: bool) -> list[int]:
        """The cards worth weighing. A unit that is safe goes no farther from its goal, but for a reason."""
        hq = unit.id if profile(unit).commands else ""
        key = (unit.place, unit.cover, unit.pinned, infiltrating, hq, unit.casualties)
        cards = self._destinations.get(key)
        if cards is None:
            state = self.state
            may_withdraw = unit.casualties or not self.goals.defending
            cards = [
                each
                for each in places.neighbours(unit.place)
                if layout.in_bounds(state, each) or (may_withdraw and layout.is_staging(state, each))
            ]
            if not self.risk(Post(unit, unit.place, unit.cover, 0)):
                cards = [place for place in cards if self._may_attract(unit, place)]
            if infiltrating:  # it gains nothing where there is no risk
                cards = [place for place in cards if self.risk(Post(unit, place, None, 1, True))]
            self._destinations[key] = cards
        return cards

    def _may_attract(self, unit: Unit, place: int) -> bool:
        if unit.casualties:
            return self.bearing(place) > self.bearing(unit.place)
        goals, lag = self.goals, self._advance.lag
        if place < places.FIRST_MAP_PLACE <= unit.place:
            return False
        if place in goals.blocking and (place in goals.open or place not in goals.needed):
            return True
        if place in goals.holds or place == self.state.controls.attack_position:
            return True
        if lag(unit.place, place) < lag(unit.place, unit.place) or self._advance.headway(place):
            return True
        if place in goals.beside_blockers or unit.place in self._busy_zones:
            return True
        if not profile(unit).commands:
            return False
        nearer = self._advance.following(unit, place) > self._advance.following(unit, unit.place)
        return nearer or bool(self.state.units_at(place, True) or self.casualties(place))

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
            members = [self._member(unit, unit.cover) for unit in self.state.units_at(place, True)]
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
        value = stakes.won_by(group) + self._leadership(stakes, group)
        if place in self.state.covers and (shelled := self.danger.chance_of_shells(place)):
            limit = self.state.scenario.constants.fire.crowding_above
            value -= self.doctrine.crowded_cover * shelled * group.crowding(limit)
        return value

    def _leadership(self, stakes: Stakes, group: Group) -> float:
        if not self.turns_left:
            return 0.0
        return self.doctrine.leadership * (1.3 if stakes.contested else 1) * group.commands(self._by_voice)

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
            doctrine, advance = self.doctrine, self._advance
            need = each.power + doctrine.follow * each.commands + doctrine.eyes * (unit.role is Role.OBSERVER)
            value = -need * advance.lag(unit.place, place)
            if each.commands and not unit.garrison:
                value += each.commands * advance.following(unit, place)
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
        each = profile(unit)
        if not each.commands:
            return each.worth * (1 if unit.steps > 1 else self.doctrine.team)
        return each.worth * self.doctrine.leader * (self._dread if unit.role is Role.CO_HQ else 1.0)

    def _stakes_of(self, place: int) -> Stakes:
        stakes = self._stakes.get(place)
        if stakes is None:
            stakes = self._stakes[place] = Stakes(
                self.state, self.doctrine, self.goals, self._advance, self.danger, place
            )
        return stakes
