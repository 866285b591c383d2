"""A movement phase played out on a copy of its opening position, and the orders that come of it."""

from typing import NamedTuple

import numpy as np

from fof.games.ardennes import stacking
from fof.games.ardennes.movement import orders, strategic
from fof.games.ardennes.movement.phase import why_not_move
from fof.games.ardennes.movement.routes import Mode, Routes, Trip
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.units import ENGAGED, FROZEN, MOVED, STRATEGIC, TOWED, Unit
from fof.hexes.sets import Hex, HexSet, only
from fof_agents.ardennes import doctrine
from fof_agents.ardennes.atlas import Atlas, best_of
from fof_agents.ardennes.survey import COVER, Survey
from fof_agents.operations.fields import Field

WORTH_A_COLUMN = 6  # half points that strategic movement must gain
SAFE_IN_COLUMN = 3  # hexes from the enemy
VERB_MARKS = {"strategic": STRATEGIC, "truck": STRATEGIC, "tow": TOWED}


class Order(NamedTuple):
    verb: str = ""  # given before the destination, or in place of one
    place: int | None = None


class Scheme:
    """`orders` is in the order to give them. Units go by their ids."""

    def __init__(self, opening: ArdennesState, atlas: Atlas) -> None:
        self.side = side = opening.phasing
        self.state = state = opening.public()
        self.atlas = atlas
        self.survey = Survey(opening, atlas, side)
        self.orders: dict[int, Order] = {}
        free = [unit for unit in state.forces(side) if why_not_move(state, unit) is None]
        self.idle = [unit.id for unit in free]
        self.reached = {unit.id: self.reach(unit) for unit in free}
        self.goals = {unit.id: doctrine.objective(self.survey, unit) for unit in free}
        self.booked_guns: list[int] = []
        self.unclaimed = self.survey.prizes & (self.survey.out_of_supply <= 1)
        self.cover = self.survey.cover(state.on_map(side))

    def reach(self, unit: Unit, mode: Mode = Mode.NORMAL) -> HexSet:
        """With the hex that it is in, if it may stay there."""
        reached = 0 if unit.marks & (ENGAGED | FROZEN) else Routes(self.state, unit, Trip(mode)).reached
        stays = unit.hex >= 0 and not (reached and orders.in_danger(self.state, unit))
        return reached | (only(unit.hex) if stays else 0)

    def give(self, unit: Unit, order: Order) -> None:
        place = unit.hex if order.place is None else order.place
        self.idle.remove(unit.id)
        self.cover += self.lent(unit, place) - self.lent(unit, unit.hex)
        if place >= 0:
            self.unclaimed[place] = False
        if order.verb or place != unit.hex or unit.marks & STRATEGIC:
            self.orders[unit.id] = Order(order.verb, None if place == unit.hex else place)
        self.state.put(unit.at(place).unmarked(STRATEGIC).marked(MOVED | VERB_MARKS.get(order.verb, 0)))

    def lent(self, unit: Unit, hex_: Hex) -> Field | float:
        """The cover that a unit would give from a hex."""
        if hex_ < 0 or unit.counter.artillery:
            return 0.0
        cover: Field = unit.defense * COVER[self.atlas.distance[hex_]]
        return cover

    def need_without(self, unit: Unit) -> Field:
        """What the unit is worth in each hex, given where its friends are."""
        return self.survey.need(self.cover - self.lent(unit, unit.hex))

    def best(self, unit: Unit, scores: Field, hexes: HexSet) -> Hex | None:
        """Of those with room for it."""
        while hexes:
            hex_ = best_of(scores, hexes)
            if stacking.has_room(self.state, unit, hex_):
                return hex_
            hexes ^= only(hex_)
        return None

    def march(self, unit: Unit, scores: Field) -> None:
        """To the best hex within reach, in column if that is worth it."""
        state, survey = self.state, self.survey
        hex_ = self.best(unit, scores, self.reached[unit.id])
        order = Order(place=hex_)
        if (hex_ is None or survey.nearest[hex_] > 1) and strategic.why_not_strategic(state, unit) is None:
            safe = np.where(survey.nearest >= SAFE_IN_COLUMN, scores, -np.inf)
            ends = Routes(state, unit, Trip(Mode.STRATEGIC)).ends()
            far = best_of(safe, ends) if ends else None
            if far is not None and safe[far] > (-np.inf if hex_ is None else scores[hex_] + WORTH_A_COLUMN):
                order = Order("strategic", far)
        self.give(unit, order)
