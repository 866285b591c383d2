"""What the network is told. Facts only: nothing that the script thinks of them."""

from functools import cached_property
from typing import Final

import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.view import View
from fof.games.nato import cities, special, surrender, victory
from fof.games.nato.battle import verbs as combat_verbs
from fof.games.nato.campaign import verbs as campaign_verbs
from fof.games.nato.decisions import NOTHING, Question
from fof.games.nato.encoding.tracks import QUESTIONS
from fof.games.nato.movement import verbs as movement_verbs
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import Lift, Nation
from fof.games.nato.state import NatoState
from fof.games.nato.terminal.general_events import GENERAL_VERBS
from fof.games.nato.units import MOVED, Unit
from fof.hexes.sets import Hex
from fof_agents.base import Features
from fof_agents.nato import mobility
from fof_agents.nato.battle_facts import BATTLE_FACTS, battle_facts
from fof_agents.nato.facts import HEX_FACTS, PLACEMENT_FACTS, PROSPECT_FACTS, UNIT_FACTS, Facts
from fof_agents.nato.memo import Memo, segment_of
from fof_agents.nato.situation import Situation

VERBS: Final = tuple(
    sorted({*combat_verbs.VERBS, *movement_verbs.VERBS, *campaign_verbs.VERBS, *GENERAL_VERBS})
)
POSITION_FACTS: Final = 20
SMALL_FORCE: Final = 30  # units
LIMIT: Final = 3.0


class GameFeatures(Features):
    """An action's facts: its verb; its unit; its hex; that unit where it stands and where it would be;
    the best that the unit's way of moving offers; and the battle or strike that the action bears on."""

    version = 2
    position_size = len(QUESTIONS) + POSITION_FACTS
    action_size = (
        len(VERBS) + 1 + UNIT_FACTS + HEX_FACTS + 2 * PLACEMENT_FACTS + PROSPECT_FACTS + BATTLE_FACTS
    )

    def __init__(self, scenario: Scenario) -> None:
        self._verbs = {verb: index for index, verb in enumerate(VERBS)}
        self._memo: Memo[_Reading] = Memo()

    def extract(self, view: View) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        state, decision = view.position, view.decision
        assert isinstance(state, NatoState)
        assert isinstance(decision, Question)
        situation = Situation(state, decision)
        legal = view.legal_actions()
        position = np.zeros(self.position_size, np.float32)
        position[QUESTIONS.index(type(decision).__name__)] = 1
        position[len(QUESTIONS) :] = _position_facts(situation)
        reading = self._reading(situation)
        actions = np.zeros((len(legal), self.action_size), np.float32)
        actions[range(len(legal)), [self._verbs[action.kind] for action in legal]] = 1
        actions[:, len(VERBS) :] = [reading.facts_of(action) for action in legal]
        return position.clip(-LIMIT, LIMIT), actions.clip(-LIMIT, LIMIT)

    def _reading(self, situation: Situation) -> "_Reading":
        """A long menu of orders is read once, as its segment opened: what a unit could do changes little."""
        segment = segment_of(situation.state)
        if segment is None or segment[0] is not situation.decision or len(situation.forces) <= SMALL_FORCE:
            return _Reading(situation)
        orders, opening = segment
        return self._memo.get(opening, type(orders), lambda: _Reading(Situation(opening, orders)))


def _position_facts(situation: Situation) -> list[float]:
    state, side, enemy = situation.state, situation.side, situation.enemy
    own = [unit for unit in situation.forces.values() if unit.on_map]
    foes = state.units_of(enemy)
    return [
        side,
        side == state.phasing,
        situation.turns_left / state.scenario.turns,
        situation.turns_left == 0,
        special.surprised(state),
        victory.margin(state) / 10,
        surrender.points_lost(state, Nation.DENMARK) / 4,
        surrender.has_surrendered(state, Nation.DENMARK),
        cities.total_value(state, state.conquered[enemy]) / 4,
        sum(unit.attack for unit in own) / 30,
        sum(unit.attack for unit in foes) / 30,
        sum(unit.attack for unit in own if not unit.has(MOVED)) / 30,
        situation.threats.landing / 10,
        state.strikes.tactical[side] / 2,
        state.strikes.tactical[enemy] / 2,
        state.combat.markers.bit_count() / 2,
        state.combat.battle is not None,
        *(state.lift.ready[side][command] / 3 for command in Lift),
    ]


class _Reading:
    """Works out which unit and which hex each action of one decision is about."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.facts = Facts(situation)
        self._known: dict[Action, NDArray[np.float32]] = {}

    @cached_property
    def _subject(self) -> Unit | None:
        """The unit that the question itself is about."""
        unit = self.situation.decision.unit
        return None if unit == NOTHING else self.situation.state.units[unit]

    def facts_of(self, action: Action) -> NDArray[np.float32]:
        if action not in self._known:
            self._known[action] = np.array(self._work_out(action), np.float32)
        return self._known[action]

    def _work_out(self, action: Action) -> list[float]:
        situation, facts = self.situation, self.facts
        unit, hex_ = self._unit_of(action), self._hex_of(action)
        is_ours = unit is not None and unit.side == situation.side
        here = there = [0.0] * PLACEMENT_FACTS
        prospects = [0.0] * PROSPECT_FACTS
        if unit is not None and is_ours:
            here = facts.of_placement(unit, unit.hex, mobility.STAY)
            if hex_ != NOTHING:
                there = facts.of_placement(unit, hex_, self._verb_of_travel(action))
            else:
                prospects = facts.of_prospects(unit, action.kind)
        return [
            action.declines,
            *facts.of_unit(unit),
            *facts.of_hex(unit.hex if hex_ == NOTHING and unit is not None else hex_),
            *here,
            *there,
            *prospects,
            *battle_facts(facts, action, unit, hex_),
        ]

    def _unit_of(self, action: Action) -> Unit | None:
        state = self.situation.state
        if self._names_unit(action):
            return state.named(action.target)
        if action.kind == combat_verbs.RETREAT:
            return max(
                state.units_at(self.situation.decision.hex, self.situation.side),
                key=lambda unit: unit.defense,
            )
        return None if action.declines else self._subject

    def _hex_of(self, action: Action) -> Hex:
        if not self._names_unit(action) and action.target in self.situation.grid.by_label:
            return self.situation.board.hex(action.target)
        return self.situation.decision.hex

    def _names_unit(self, action: Action) -> bool:
        return action.target in self.situation.state.scenario.counter_named

    def _verb_of_travel(self, action: Action) -> str:
        return (
            mobility.verb_chosen(self.situation.decision) if action.kind == combat_verbs.TO else mobility.STAY
        )
