"""What the network is told of each option: the order, its recipient, where it leads and whom it strikes."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from fof.core.steps import Decision
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import chances, display, signals
from fof.games.fields_of_fire.command.menus.catalog import ORDERS, failure_of
from fof.games.fields_of_fire.command.menus.order import Words, commands_left, platoon_of
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.terms import Asset, Role
from fof.games.fields_of_fire.units import steps_in
from fof.games.fields_of_fire.vehicles.actions import VehicleAction
from fof_agents.fields_of_fire import firefight, orders
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post
from fof_agents.fields_of_fire.marches import arrivals
from fof_agents.fields_of_fire.orders import Option
from fof_agents.fields_of_fire.profiles import profile

Row: TypeAlias = list[float]

_FAMILIES: Final = (
    ("move", "infiltrate"),
    ("platoon-move", "platoon-infiltrate"),
    ("cover",),
    ("reposition", "crawl"),
    ("deploy",),
    ("rally",),
    ("reconstitute", "appoint", "supplement"),
    ("detach",),
    ("activate", "dispatch", "runner"),
    ("spot",),
    ("concentrate", "platoon-concentrate"),
    ("grenade", "platoon-grenade", "demolish", "flame", "breach"),
    ("call", "lay", "fire-fpf", "fire-fpl", "fac"),
    ("cease", "shift", "check-fire"),
    ("pickup", "designate"),
    ("ready", "embark", "load"),
)
FAMILY: Final = {verb: number for number, verbs in enumerate(_FAMILIES) for verb in verbs}
_AT_UNITS: Final = ("concentrate", "grenade", "platoon-concentrate", "platoon-grenade")
_AT_CARDS: Final = ("spot", "call", "lay", "shift", "flame")

_QUESTION, _ORDER, _UNIT, _JOURNEY, _CARD, _TARGET = 7, len(_FAMILIES) + 5, 13, 11, 14, 6
SIZE: Final = _QUESTION + _ORDER + _UNIT + _JOURNEY + _CARD + _TARGET


class Facts:
    """For one decision. The options share many parts, and each of those is read once."""

    def __init__(self, ground: Ground, decision: Decision) -> None:
        self._ground, self._state = ground, ground.state
        self._driven = self._state.units[decision.unit] if isinstance(decision, VehicleAction) else None
        self._cards: dict[int, Row] = {}
        self._units: dict[str, Row] = {}
        impulse = self._state.ledger.impulse
        self._hq = "" if impulse is None else impulse.headquarters
        self._question: Row = [
            isinstance(decision, Spending),
            impulse is not None and not self._hq,
            0 if impulse is None else commands_left(self._state) / 3,
            impulse is not None and orders.surplus(ground) > 0,
            min(2, ground.turns_left / 4),
            ground.urgency / 2,
            ground.goals.defending,
        ]

    def row(self, option: Option) -> Row:
        verb, unit, words = option.verb, option.unit or self._driven, option.words or ()
        failure = failure_of(self._state, unit) if verb == "exhort" and unit else None
        if failure is not None:
            verb, words = failure.verb, failure.words
        posts = [] if unit is None or failure or not words else self._posts(verb, unit, words)
        if self._driven is not None and option.action.kind == "to":
            posts = [Post(self._driven, places.named(option.action.target), None, 0)]
        enemies = self._enemies(verb, words, option)
        about: Sequence[Post | Unit] = posts or enemies or ([unit] if unit else [])
        order = [0.0] * len(_FAMILIES)
        if verb in FAMILY:
            order[FAMILY[verb]] = 1
        return [
            *self._question,
            *order,
            option.action.declines,
            failure is not None,
            max(-3, min(3, option.value / 2)),
            ORDERS[option.verb].cost / 2 if option.verb else 0,
            self._chance(verb, unit, words) if unit and not failure else 0,
            *([0] * _UNIT if unit is None else self._unit(unit)),
            *(self._journey(posts) if posts else [0] * _JOURNEY),
            *(self._card(about[0].place) if about else [0] * _CARD),
            *(self._target(enemies) if enemies else [0] * _TARGET),
        ]

    def _chance(self, verb: str, unit: Unit, words: Words) -> float:
        return firefight.success(self._ground, verb, unit, words) if verb in chances.MARKS else 1.0

    def _posts(self, verb: str, unit: Unit, words: Words) -> list[Post]:
        """Who would move, and where to."""
        state = self._state
        if verb in ("reposition", "crawl"):
            return [Post(unit, unit.place, display.area_called(words[0]), 1, True)]
        if verb.endswith(("move", "infiltrate")):
            going = platoon_of(state, unit) if verb.startswith("platoon") else [unit]
            journeys = [(each, places.named(words[0])) for each in going]
            return arrivals(self._ground, journeys, verb.endswith("infiltrate"))
        if verb == "deploy" and (device := Asset(words[0])) in state.ledger.signals:
            journeys = signals.journeys(state, unit, device, places.named(words[1]))
            return arrivals(self._ground, journeys, state.ledger.signals[device] in signals.INFILTRATIONS)
        return []

    def _enemies(self, verb: str, words: Words, option: Option) -> list[Unit]:
        state = self._state
        if words and verb in _AT_UNITS:
            return [state.units[words[0]]] if words[0] in state.units else []
        aimed = words[0] if words and verb in _AT_CARDS else "" if verb else option.action.target
        place = display.place_called(aimed) if aimed else None
        return [] if place is None else state.units_at(place, False)

    def _unit(self, unit: Unit) -> Row:
        row = self._units.get(unit.id)
        if row is None:
            ground, each = self._ground, profile(unit)
            row = self._units[unit.id] = [
                each.worth / 2,
                each.power,
                unit.role in HQ_ROLES,
                unit.id == self._hq,
                unit.lat is not None,
                unit.pinned,
                unit.exposed,
                unit.steps / 3,
                unit.experience.modifier,
                ground.danger.cover_value(unit.place, unit.cover) / 2,
                2 * ground.risk(Post(unit, unit.place, unit.cover, unit.exposed)),
                min(3, ground.goals.distance(unit.place) / 2),
                unit.target is not None,
            ]
        return row

    def _journey(self, posts: list[Post]) -> Row:
        ground, goals, first = self._ground, self._ground.goals, posts[0]
        nearer = sum(goals.distance(post.unit.place) - goals.distance(post.place) for post in posts)
        stays = len(self._state.units_at(first.unit.place, True)) > len(posts)
        return [
            *(term / 2 for term in ground.terms(posts)),
            steps_in([post.unit for post in posts]) / 6,
            nearer / len(posts),
            first.exposed,
            ground.danger.cover_value(first.place, first.cover) / 2,
            first.place != first.unit.place and first.unit.place in goals.holds and not stays,
        ]

    def _card(self, place: int) -> Row:
        """The one that it enters or strikes, or else its recipient's own."""
        row = self._cards.get(place)
        if row is None:
            state, ground, danger = self._state, self._ground, self._ground.danger
            friends, enemies = state.units_at(place, True), state.units_at(place, False)
            threat = danger.threat(place)
            row = self._cards[place] = [
                ground.is_blocking(place),
                place in ground.goals.holds,
                place in state.contacts,
                danger.contact_chance(place),
                place in state.mines,
                danger.chance_of_shells(place),
                danger.concealment(place) / 2,
                0 if threat.now is None else 2 * ground.loss(threat.now),
                0 if threat.lasting is None else 2 * ground.loss(threat.lasting),
                sum(enemy.armed and not enemy.pinned for enemy in enemies) / 2,
                len(enemies) / 2,
                steps_in(friends) / 8,
                sum(unit.role in HQ_ROLES for unit in friends) / 2,
                min(3, ground.goals.distance(place) / 2),
            ]
        return row

    def _target(self, enemies: list[Unit]) -> Row:
        enemy = enemies[0]
        under_its_fire = [] if enemy.target is None else self._state.units_at(enemy.target, True)
        return [
            steps_in(enemies) / 3,
            enemy.pinned,
            enemy.exposed,
            enemy.role is Role.SPOTTER,
            self._ground.danger.cover_value(enemy.place, enemy.cover) / 2,
            len(under_its_fire) / 3,
        ]
