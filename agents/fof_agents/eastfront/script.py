"""EastFront's scripted commander. It sees a view and nothing else, and keeps no memory."""

from collections.abc import Iterator

from fof.core.action import Action
from fof.core.view import View
from fof.games.eastfront import command, politics, production, supply
from fof.games.eastfront.battle import phase, round
from fof.games.eastfront.decisions import TO, Question, held, named_hex, typed_unit
from fof.games.eastfront.movement import orders, retreats
from fof.games.eastfront.scenario.scenario import Scenario
from fof.games.eastfront.state import EastFrontState, position_of
from fof.games.eastfront.terms import AXIS
from fof.hexes.sets import set_of
from fof_agents.eastfront import battles, schools
from fof_agents.eastfront.agenda import Agenda, varied
from fof_agents.eastfront.appraisal import Appraisal
from fof_agents.eastfront.building import Quartermaster
from fof_agents.eastfront.doctrine import Doctrine, adopted
from fof_agents.eastfront.layout import Layout
from fof_agents.eastfront.odds import Oddsmaker
from fof_agents.eastfront.options import Matter, Option
from fof_agents.eastfront.rewind import PhaseMemo
from fof_agents.eastfront.staff import Staff

Actions = tuple[Action, ...]


class Script:
    def __init__(
        self, scenario: Scenario, seed: int, posture: int = 0, weights: Doctrine | None = None
    ) -> None:
        """`weights` replace the tuned doctrine, for either side."""
        self.seed = seed
        self.doctrines = [adopted(weights or tuned, seed, posture) for tuned in schools.doctrines(scenario)]
        self._layout = PhaseMemo(self.lay_out)
        self._staff = PhaseMemo(lambda state, side: Staff(self.lay_out(state, side)))
        self._agenda = PhaseMemo(lambda state, side: Agenda(self.lay_out(state, side)))
        self._quartermaster = PhaseMemo(lambda state, side: Quartermaster(self.lay_out(state, side)))

    def act(self, view: View) -> Action:
        option = next(self.options(view), None)
        return routine(view) if option is None else option.action

    def options(self, view: View) -> Iterator[Option]:
        """Its own choice, then others worth weighing, worked out on demand. None if it is routine."""
        legal = view.legal_actions()
        if len(legal) > 1:
            yield from (option for option in self._options(view, legal) if option.action in legal)

    def lay_out(self, state: EastFrontState, side: int) -> Layout:
        appraisal = Appraisal(state, side, self.doctrines[side], self.seed)
        return Layout(appraisal, Oddsmaker(appraisal), state)

    def _options(self, view: View, legal: Actions) -> Iterator[Option]:
        state, question = position_of(view), view.decision
        assert isinstance(question, Question)
        side = question.side
        match question:
            case orders.Movement():
                return self._agenda.of(state, side).at(state).orders(legal)
            case orders.Destination():
                ends = set_of([named_hex(state, action) for action in legal if action.kind == TO])
                progress = self._agenda.of(state, side).at(state)
                return progress.destinations(question.unit(state), held(state).verb, ends)
            case command.Command():
                return self._staff.of(state, side).activations(state, legal)
            case command.Deploy():
                return self._staff.of(state, side).deployments(held(state).unit)
            case production.Production():
                return self._quartermaster.of(state, side).purchases(state, legal)
            case production.Site():
                return self._quartermaster.of(state, side).arrivals(state, question.unit(state), legal)
            case phase.Airstrike():
                air = command.command_value(state, question.unit(state))
                return battles.choices(self._layout.of(state, side), state, legal, air)
            case phase.ChooseBattles():
                return battles.choices(self._layout.of(state, side), state, legal, None)
            case retreats.Retreat():
                return self._retreats(state, question, legal)
        return iter(())

    def _retreats(
        self, state: EastFrontState, question: retreats.Retreat, legal: Actions
    ) -> Iterator[Option]:
        layout, unit = self.lay_out(state, question.side), question.unit(state)
        ends = {named_hex(state, action): action for action in legal}
        for gain, end in varied(layout, layout.rate(unit, orders.MOVE, set_of(ends))):
            yield Option(ends[end], Matter.DESTINATION, gain, layout, unit, end)


def routine(view: View) -> Action:
    """Harm goes to the cheapest block, and favor to the dearest. What is not a gain is declined."""
    state, question, legal = position_of(view), view.decision, view.legal_actions()
    assert isinstance(question, Question)

    def dearness(action: Action) -> tuple[int, int]:
        unit = typed_unit(state, question.side, action.target)
        return (0, 0) if unit is None else (unit.counter.step_cost, unit.cv)

    match question:
        case politics.DemandSurrender() if politics.ROLL in legal:
            return politics.ROLL
        case politics.Defect():
            strengths = {unit.counter.name: unit.cv for unit in state.units[AXIS]}
            return max(legal, key=lambda action: strengths[action.target])
        case supply.Feed():
            return max(legal, key=dearness)
        case round.Ties() | supply.Starve() | politics.Withdraw():
            return min(legal, key=dearness)
        case supply.PlaceBeachhead():
            return legal[-1]
    return next((action for action in legal if action.declines), legal[0])
