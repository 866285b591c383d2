"""The Ardennes script. It has no memory: the position and its seed decide."""

from collections.abc import Callable
from functools import cache

from fof.core.action import Action
from fof.core.view import View
from fof.games.ardennes import (
    antwerp,
    artillery,
    bridges,
    fuel,
    reinforcements,
    replacements,
    stacking,
    traffic,
)
from fof.games.ardennes.combat import advance, declaration, disengagement, results, retreat, support
from fof.games.ardennes.combat import phase as combat
from fof.games.ardennes.movement.orders import Orders
from fof.games.ardennes.movement.phase import Movement
from fof.games.ardennes.scenario.scenario import Scenario
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import SIDES
from fof_agents.ardennes import marches, pursuit, staff, tactics
from fof_agents.ardennes.answers import Answer, chosen
from fof_agents.ardennes.assault import Weighed
from fof_agents.ardennes.atlas import atlas_of
from fof_agents.ardennes.doctrine import WEIGHTS, Doctrine, Weights
from fof_agents.ardennes.menu import Menu
from fof_agents.ardennes.plan import Plan
from fof_agents.ardennes.planner import hand_out_tasks
from fof_agents.ardennes.survey import Survey

ANSWERS: dict[type, Callable[[Menu], Answer]] = {
    artillery.Resupply: staff.resupply,
    fuel.Shortage: staff.shortage,
    bridges.Engineering: staff.engineering,
    reinforcements.Deploy: staff.deploy,
    reinforcements.Drop: staff.drop,
    antwerp.DefendAntwerp: staff.send_to_antwerp,
    replacements.Replacements: staff.replacement,
    replacements.Rebuild: staff.rebuild,
    traffic.Traffic: staff.traffic,
    stacking.Overstacked: tactics.loss,
    combat.Combat: tactics.combat,
    declaration.Muster: tactics.muster,
    declaration.Demolition: staff.demolition,
    declaration.Reconsider: tactics.reconsider,
    declaration.Breakthrough: tactics.breakthrough,
    support.Support: tactics.support,
    support.DefensiveArtillery: tactics.barrage,
    results.FireFight: tactics.fire_fight,
    results.Evade: lambda menu: menu.find("evade") or menu.decline,
    results.Loss: tactics.loss,
    results.DeterminedDefense: tactics.determined_defense,
    retreat.Retreat: pursuit.fall_back,
    disengagement.Withdraw: pursuit.fall_back,
    advance.Advance: pursuit.advance,
    advance.AdvanceTo: pursuit.advance_to,
}


class Script:
    def __init__(
        self, scenario: Scenario, seed: int, posture: int = 0, weights: Weights | None = None
    ) -> None:
        self._atlas = atlas = atlas_of(scenario)
        self._doctrine = cache(lambda side: Doctrine(atlas, seed, side, weights or WEIGHTS[side], posture))
        self._plan: Plan | None = None
        self._survey: Survey | None = None
        self._weighed: Weighed = {}

    def act(self, view: View) -> Action:
        return chosen(self.answer(self.menu(view)))

    def menu(self, view: View) -> Menu:
        return Menu(view, lambda state: self._read(state, SIDES.index(view.side)), self._weighed)

    def answer(self, menu: Menu) -> Answer:
        if isinstance(menu.question, Movement):
            return marches.next_unit(menu, self.plan(menu))
        if isinstance(menu.question, Orders):
            return marches.order(menu, self.plan(menu))
        answer = ANSWERS.get(type(menu.question))
        return answer(menu) if answer else menu.decline

    def plan(self, menu: Menu) -> Plan:
        """For the movement phase in progress."""
        opening = menu.state.opening
        assert opening is not None
        if self._plan is None or self._plan.survey.state is not opening:
            plan = Plan(Survey(opening, self._atlas, menu.side, self._doctrine(menu.side)))
            self.draw_up(plan)
            self._plan = plan
        return self._plan

    def draw_up(self, plan: Plan) -> None:
        hand_out_tasks(plan)

    def _read(self, state: ArdennesState, side: int) -> Survey:
        """One survey serves until the position changes."""
        survey = self._survey
        if survey is None or survey.side != side or grounds(survey.state) != grounds(state):
            survey = self._survey = Survey(state, self._atlas, side, self._doctrine(side))
        return survey


def grounds(state: ArdennesState) -> tuple[object, ...]:
    """All that a reading of the position rests on."""
    return state.turn, state.stage, state.units, state.held, state.bridges_down, state.roadblocks
