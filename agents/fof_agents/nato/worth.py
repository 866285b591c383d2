"""What the script thinks things are worth, in victory points."""

from typing import Final

from fof.games.nato import cities, surrender
from fof.games.nato.scenario.terms import NATO, WP
from fof.games.nato.units import Unit
from fof.hexes.sets import Hex, HexSet, has, only
from fof_agents.nato.doctrine import Weights, whims
from fof_agents.nato.forecast import Defense, Forecast
from fof_agents.nato.geography import west_bank
from fof_agents.nato.situation import Situation

SUDDEN_DEATH: Final = 6.0  # the worth of a hex whose loss would end the war
TURNING_THE_TIDE: Final = 12.0  # and of the Pact city that would (34.1.2.1)


class Appraisal:
    """Puts a worth on steps, cities and battles."""

    def __init__(self, situation: Situation, weights: Weights) -> None:
        self.situation = situation
        self.weights = weights
        self.future = min(1.0, (situation.turns_left + 0.3) / weights.turns_to_pay_off)
        self.caution = weights.caution if situation.turns_left else weights.last_caution
        self.open_city = weights.open_city if situation.turns_left else 1.0
        self.whims = whims(weights.scheme, weights.whim, situation.grid.size)
        self._steps: dict[tuple[int, int], float] = {}
        self._prizes: dict[tuple[Hex, int], float] = {}
        self._cities: dict[Hex, float] = {}

    def step(self, unit: Unit) -> float:
        key = unit.id, unit.steps
        if key not in self._steps:
            self._steps[key] = self._step(unit)
        return self._steps[key]

    def _step(self, unit: Unit) -> float:
        weights = self.weights
        if unit.counter.is_hq:
            return self.future * (weights.own_hq if unit.side == self.situation.side else weights.hq)
        worth = weights.step + weights.strength * (unit.attack + unit.defense) / unit.steps
        return self.future * worth * (weights.thrift if unit.side == self.situation.side else 1)

    def dearest_step(self, units: list[Unit]) -> float:
        """The step that an enemy would choose to take."""
        if len(units) == 1:
            return self.step(units[0])
        maneuver = [unit for unit in units if unit.counter.is_maneuver]
        return max(map(self.step, maneuver or units), default=0.0)

    def city(self, hex_: Hex) -> float:
        """A city's points, with its share of what its country's surrender has still to bring."""
        if hex_ not in self._cities:
            self._cities[hex_] = self._city(hex_) * self.weights.city * float(self.whims[hex_])
        return self._cities[hex_]

    def _city(self, hex_: Hex) -> float:
        state = self.situation.state
        city = state.board.city_at.get(hex_)
        if city is None:
            return 0.0
        if city.side == WP:
            can_score = self.situation.turns_left > 0  # at the start of a turn (34.3.1)
            return (
                TURNING_THE_TIDE
                if self._city_is_fatal(hex_)
                else city.value * self.weights.pact_city * can_score
            )
        if hex_ == state.board.west_berlin:
            return city.value + state.rules.west_berlin_points  # 34.3.2
        limit = state.rules.surrender_at.get(city.nation)
        if limit is None or city.nation in state.surrendered:
            return city.value
        country = surrender.cities_of(state, city.nation)
        fallen = min(limit - 1, cities.total_value(state, country & state.conquered[WP] & ~only(hex_)))
        prize = cities.total_value(state, country) + state.rules.victory.surrender_bonus.get(city.nation, 0)
        share = min(city.value, limit - fallen) * (prize - fallen) / (limit - fallen)
        weights, still_needed = self.weights, limit - fallen - city.value
        faith = weights.surrender * (weights.copenhagen if hex_ == state.board.copenhagen else 1)
        if still_needed <= 0:
            return share * max(1.0, faith)
        in_time = min(1.0, (self.situation.turns_left + 0.5) / (weights.days_a_point * still_needed))
        return in_time * share * faith + (1 - in_time) * city.value

    def caution_at(self, hex_: Hex) -> float:
        """NATO is expected to do its worst against a city that would win it the war."""
        is_fatal = (
            self.situation.side == WP and hex_ in self.situation.board.city_at and self._city_is_fatal(hex_)
        )
        return 1.0 if is_fatal else self.caution

    def _city_is_fatal(self, hex_: Hex) -> bool:
        state = self.situation.state
        lost = (state.conquered[NATO] & state.home_cities[WP] & ~only(hex_)).bit_count()
        return has(state.home_cities[WP], hex_) and lost + 1 >= state.rules.cities_to_turn_the_tide

    def holdings(self, side: int) -> HexSet:
        """The hexes that a side has a stake in: its cities, and its hold on the far side of the Rhine."""
        return cities.controlled(self.situation.state, side) | self._rhineland(side)

    def _rhineland(self, side: int) -> HexSet:
        scenario = self.situation.state.scenario
        return scenario.board.regions.west_of_rhine if side == WP else west_bank(scenario)

    def prize(self, hex_: Hex, holder: int) -> float:
        """What a side would lose with a hex."""
        if (hex_, holder) not in self._prizes:
            city = self.city(hex_) * has(cities.controlled(self.situation.state, holder), hex_)
            rhine = SUDDEN_DEATH if holder == WP else self.weights.rhine
            self._prizes[hex_, holder] = city + rhine * has(self._rhineland(holder), hex_)
        return self._prizes[hex_, holder]

    def harm(self, defense: Defense, forecast: Forecast) -> float:
        """What a battle is expected to cost its defender."""
        step = self.dearest_step(defense.units)
        prize = self.prize(defense.hex, defense.side) + self.weights.ground * self.future
        # Pushed out of a prize, a defender would rather pay another step, if it has one to spare.
        push = min(prize, step + prize / 2) if defense.steps <= 1 else min(prize, step)
        worn = forecast.kills / defense.steps - forecast.cleared if defense.steps else 0.0
        won = forecast.cleared + worn * self.weights.siege * (self.situation.turns_left > 0)
        return forecast.kills * step + won * prize + forecast.pushed * push

    def battle(self, defense: Defense, forecast: Forecast, step: float, assaulting: float = 0.0) -> float:
        """An attack's worth to the attacker, given that of its dearest step and of its assaulting units."""
        cost = forecast.losses * step + forecast.stalled * self.weights.stall * self.future
        cost += max(0.0, 1 - forecast.cleared - forecast.pushed / 2) * assaulting
        return self.harm(defense, forecast) - cost

    def voyage(self, unit: Unit, risk: float, takes_command: bool) -> float:
        """What a flight or a sailing is expected to cost."""
        return risk * (self.step(unit) + takes_command * self.weights.lift_command * self.future)
