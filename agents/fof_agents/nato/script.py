"""A commander for either side that works by rule of thumb and exact odds.

For each decision, or each segment of movement, it reads the position (`situation`), puts a worth in victory
points on steps, cities and battles (`worth`), plans the attacks that pay (`offensive`), and sends the other
units where they guard most or are needed next (`stations`).
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from fof.core.action import Action
from fof.core.luck import derive_seed
from fof.core.view import View
from fof.games.nato import rebuilding, stacking
from fof.games.nato.battle import advance, counterattack, cycle, gunships, losses, planning, reaction, retreat
from fof.games.nato.campaign import crisis, reforger
from fof.games.nato.decisions import Question
from fof.games.nato.movement.ground import MakeRoom
from fof.games.nato.movement.orders import ChooseHex, Orders
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import SIDES
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import air, air_points, artillery, gas, nuclear, resolution
from fof.games.nato.supply import phases as supply
from fof.games.nato.supply import resupply
from fof_agents.nato import firepower, high_command, maneuver, tactics
from fof_agents.nato.doctrine import Weights, weights_for
from fof_agents.nato.memo import Memo
from fof_agents.nato.options import Answer, Decided
from fof_agents.nato.postures import adopt
from fof_agents.nato.staff import Staff

# By the nearest class of the decision. Any other, such as the set-up, is left as it stands.
ANSWERS: Final[dict[type, Callable[[Staff], Answer]]] = {
    Question: Staff.decline,
    crisis.Prepare: high_command.prepare,
    reforger.ActivateSite: high_command.activate_site,
    supply.SupplyFronts: high_command.supply_fronts,
    rebuilding.RebuildHq: maneuver.rebuild_hq,
    resupply.Resupply: maneuver.resupply,
    resupply.Rearm: maneuver.rearm,
    Orders: maneuver.give_orders,
    ChooseHex: maneuver.choose_destination,
    MakeRoom: maneuver.make_room,
    stacking.DisbandExcess: maneuver.disband,
    air_points.Surge: firepower.surge,
    nuclear.NuclearStrikes: high_command.request_nuclear_strike,
    nuclear.AimNuclearStrike: high_command.aim_nuclear_strike,
    nuclear.ConfirmNuclearStrike: high_command.confirm_nuclear_strike,
    gas.PlotGas: high_command.plot_gas,
    gas.AimGas: high_command.aim_gas,
    air.PlotAirStrikes: firepower.plot_air_strikes,
    air.Interdict: firepower.interdict,
    resolution.ChooseTargets: firepower.choose_targets,
    artillery.FireArtillery: firepower.fire_artillery,
    artillery.AimArtillery: firepower.aim_artillery,
    planning.PlanBattles: tactics.plan_battles,
    cycle.ChooseBattle: tactics.choose_battle,
    cycle.Commit: tactics.commit,
    reaction.React: tactics.react,
    gunships.SendGunships: firepower.send_gunships,
    cycle.ChooseDefenders: tactics.choose_defenders,
    counterattack.ChooseCounterattackers: tactics.choose_counterattackers,
    counterattack.Counterattack: tactics.counterattack,
    losses.ChooseLoss: tactics.choose_loss,
    retreat.Retreat: tactics.hold_or_retreat,
    retreat.RetreatAlone: tactics.best_station,
    advance.Advance: tactics.follow_up,
    advance.Exploit: tactics.best_station,
}


class Script:
    """The seed settles its likings and axes for the whole game. `weights` replace those of both sides."""

    def __init__(
        self, scenario: Scenario, seed: int, posture: int = 0, weights: Weights | None = None
    ) -> None:
        scheme = derive_seed("scheme", seed)
        self._weights = [
            replace(adopt(weights or weights_for(scenario, name), side, posture), scheme=scheme)
            for side, name in enumerate(SIDES)
        ]
        self._memo: Memo[Any] = Memo()

    def act(self, view: View) -> Action:
        staff, answer = self.consider(view)
        if not isinstance(answer, Action):
            answer = answer.action if isinstance(answer, Decided) else next(answer).action
        return staff.offered(answer)

    def consider(self, view: View) -> tuple[Staff, Answer]:
        state, decision, legal = view.position, view.decision, view.legal_actions()
        assert isinstance(state, NatoState)
        assert isinstance(decision, Question)
        staff = Staff(state, decision, legal, self._weights[decision.side], self._memo)
        if len(legal) == 1:
            return staff, legal[0]
        return staff, next(ANSWERS[kind] for kind in type(decision).__mro__ if kind in ANSWERS)(staff)
