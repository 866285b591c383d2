"""A company commander by rule of thumb.

It puts a value on each order that it could give: ground gained and enemies hit, less its own likely
losses. It gives the best, until the rest are worth less than a command saved.
"""

from collections.abc import Sequence
from typing import Final

from fof.core.action import Action
from fof.core.scenario import Scenario
from fof.core.steps import Decision
from fof.core.view import View
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import display
from fof.games.fields_of_fire.command.impulses import NextHeadquarters, Succession
from fof.games.fields_of_fire.command.menus.moves import Arrival
from fof.games.fields_of_fire.command.menus.order import Detail
from fof.games.fields_of_fire.command.planning import Particular, Planning
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.fire.spread import Spread
from fof.games.fields_of_fire.mission_tables import MissionKind
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role
from fof.games.fields_of_fire.vehicles.actions import VehicleAction
from fof.games.fields_of_fire.vehicles.air_support import GunshipFire, Overfly, SecondPass, SecondTarget
from fof.games.fields_of_fire.vehicles.lifts import Approach
from fof.games.fields_of_fire.vehicles.phase import NextVehicle
from fof.games.fields_of_fire.vehicles.reaction import QuickShot, React
from fof.games.fields_of_fire.vehicles.valley import ValleyFire
from fof_agents.fields_of_fire import armour, landings, orders, plans, support
from fof_agents.fields_of_fire.doctrine import Doctrine, in_posture, in_temperament, on_a_line, weights_for
from fof_agents.fields_of_fire.ground import Ground
from fof_agents.fields_of_fire.hazards import Post
from fof_agents.fields_of_fire.orders import Option
from fof_agents.fields_of_fire.profiles import profile
from fof_agents.fields_of_fire.survey import Survey

# Questions whose first answer is free, and better than declining.
_EAGER: Final = (Succession, NextVehicle, React, QuickShot)
_AIRBORNE: Final = (SecondPass, SecondTarget, Overfly, GunshipFire, ValleyFire)
_WEIGHED: Final = (Spending, Detail, Arrival, Approach, Spread, VehicleAction, *_AIRBORNE)


class Script:
    """It reads the mission from each position, since a campaign has several."""

    def __init__(
        self, scenario: Scenario, seed: int, posture: int = 0, weights: Doctrine | None = None
    ) -> None:
        doctrine = weights or weights_for(scenario, scenario.sides[0])
        doctrine = in_posture(in_temperament(doctrine, seed), posture)
        self._survey, self._line_survey = Survey(doctrine), Survey(on_a_line(doctrine))

    def act(self, view: View) -> Action:
        return self.weigh(view)[1][0].action

    def weigh(self, view: View) -> tuple[Ground | None, list[Option]]:
        """Its choice, then the others from best to worst, and its reading of the map if it needed one."""
        state, decision, legal = view.position, view.decision, view.legal_actions()
        assert isinstance(state, MissionState)
        if not isinstance(decision, _WEIGHED):
            return None, [Option(0.0, _routine(state, decision, legal))]
        ground = (self._line_survey if _holds_a_line(state) else self._survey).read(state)
        if isinstance(decision, Spending):
            return ground, orders.next_order(ground, legal)
        if isinstance(decision, Detail):
            return ground, orders.next_word(ground, decision, legal)
        options = [Option(_outcome(ground, decision, action), action) for action in legal]
        return ground, sorted(options, key=lambda option: -option.value)


def _holds_a_line(state: MissionState) -> bool:
    mission = state.scenario.mission
    return mission.kind is MissionKind.DEFENSIVE and not (mission.position and mission.position.confined)


def _routine(state: MissionState, decision: Decision | None, legal: Sequence[Action]) -> Action:
    if isinstance(decision, Planning):
        return plans.amendment(state, legal) or orders.decline(legal)
    if isinstance(decision, Particular):
        return plans.particular(state, decision, legal)
    if isinstance(decision, _EAGER):
        return legal[0]
    if isinstance(decision, NextHeadquarters):
        return min(legal, key=lambda action: _turn_order(state.units[action.target]))
    return max(legal, key=lambda action: _other_choice(state, action))


def _outcome(ground: Ground, decision: Decision, action: Action) -> float:
    if isinstance(decision, Arrival):
        unit = ground.state.units[decision.unit]
        return ground.gain([Post(unit, decision.place, display.area_called(action.target), 1, True)])
    if isinstance(decision, Approach):
        return landings.approach(ground, ground.state.away[decision.unit], action)
    if isinstance(decision, VehicleAction):
        return armour.vehicle_action(ground, ground.state.units[decision.unit], action)
    if isinstance(decision, Spread) and not action.declines:
        return support.shelling(ground, places.named(action.target), decision.barrage.value)
    return armour.air_action(ground, action)


def _turn_order(hq: Unit) -> int:
    """Platoon HQs can order only their own, so they go before the staff, who can finish what they leave."""
    return (Role.PLT_HQ, Role.XO, Role.FIRST_SGT, hq.role).index(hq.role)


def _other_choice(state: MissionState, action: Action) -> float:
    """The cheapest unit as a guard, ammunition near the guns, whole squads, and Assault Teams."""
    if action.kind == "guard":
        return -profile(state.units[action.target]).worth
    place = display.place_called(action.target)
    if place is not None and action.kind == "at":
        guns = [unit for unit in state.side(True) if unit.role is Role.MACHINE_GUN]
        return -sum(places.distance(gun.place, place) for gun in guns)
    return 2.0 if action.kind == "with" else float(action.declines or action.target.startswith("assault"))
