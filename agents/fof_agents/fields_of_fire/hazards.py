"""What a unit stands to lose in each area of the map."""

from typing import NamedTuple

from fof.games.fields_of_fire.pieces import Unit
from fof_agents.fields_of_fire.danger import Danger
from fof_agents.fields_of_fire.doctrine import Doctrine


class Post(NamedTuple):
    """A unit where it stands, or where it might."""

    unit: Unit
    place: int
    cover: str | None
    exposed: float  # the chance that it is
    arriving: bool = False


class Hazards:
    def __init__(self, danger: Danger, doctrine: Doctrine, last_turn: bool) -> None:
        self.danger = danger
        self._doctrine = doctrine
        self._values = danger.state.scenario.constants.fire
        self._tomorrow = not last_turn
        self._risks: dict[tuple[object, ...], float] = {}

    def loss(self, ncm: int) -> float:
        """The share of a unit's worth that one round of combat takes."""
        odds = self.danger.odds(ncm)
        return odds.hit + self._doctrine.pin * odds.pin

    def risk(self, post: Post, screen: int = 0) -> float:
        """The share of its worth that it stands to lose."""
        key = (post.place, post.cover, post.exposed, post.arriving, post.unit.pinned, screen)
        risk = self._risks.get(key)
        if risk is None:
            risk = self._risks[key] = self._share_lost(post, screen)
        return risk

    def _share_lost(self, post: Post, screen: int) -> float:
        danger, doctrine, values = self.danger, self._doctrine, self._values
        unit, place = post.unit, post.place
        shelter = danger.cover_value(place, post.cover) + values.pinned_target * unit.pinned

        def this_turn(ncm: int) -> float:
            exposed = self.loss(ncm + shelter + values.exposed)
            return post.exposed * exposed + (1 - post.exposed) * self.loss(ncm + shelter)

        threat, loss = danger.threat(place), 0.0
        if threat.now is not None:
            loss = this_turn(threat.now + screen)
        if threat.latent is not None:
            loss += doctrine.switch * max(0, this_turn(threat.latent + screen) - loss)
        ambush = this_turn(doctrine.ambush + danger.concealment(place) + danger.darkness // 2)
        loss += doctrine.surprise * danger.contact_chance(place) * max(0, ambush - loss)
        shelled, shells = danger.shelling(place)
        if shelled:
            loss += doctrine.shelled * shelled * max(0, this_turn(shells) - loss)
        if post.arriving and place in danger.state.mines:
            loss += (
                doctrine.mines
                * danger.mine_chance(place)
                * max(0, this_turn(values.mines + danger.concealment(place)) - loss)
            )
        loss += doctrine.close_combat * sum(
            enemy.armed and not enemy.pinned for enemy in danger.state.units_at(place, False)
        )
        if threat.lasting is not None and self._tomorrow:
            loss += doctrine.tomorrow * self.loss(threat.lasting + shelter)
        return loss
