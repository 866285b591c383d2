"""The observation and the action indices of one mission."""

import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.ruleset import Encoding
from fof.core.view import View
from fof.games.fields_of_fire.encoding import card_rows, mission_row, unit_rows
from fof.games.fields_of_fire.encoding.sections import cells_of
from fof.games.fields_of_fire.encoding.sheet import Sheet
from fof.games.fields_of_fire.encoding.slots import SPARE_INDICES, Slots, spare_index
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState


class MissionEncoding(Encoding):
    """`tables` says where each field lies in an observation, and `slots` what each row or index names."""

    version = 2

    def __init__(self, scenario: Scenario) -> None:
        self.slots = slots = Slots(scenario)
        mission = mission_row.mission_table(0, scenario)
        question = mission_row.question_table(mission.end, slots)
        cards = card_rows.card_table(question.end, slots, scenario)
        friendly = unit_rows.friendly_table(cards.end, slots)
        enemy = unit_rows.enemy_table(friendly.end, slots)
        self.tables = {
            "mission": mission,
            "question": question,
            "cards": cards,
            "friendly": friendly,
            "enemy": enemy,
        }
        self.observation_size = enemy.end
        self.action_count = len(slots.actions) + SPARE_INDICES

    def observe(self, view: View) -> NDArray[np.float32]:
        observation = np.zeros(self.observation_size, dtype=np.float32)
        self.write(view, observation)
        return observation

    def write(self, view: View, zeros: NDArray[np.float32]) -> None:
        state = view.position
        assert isinstance(state, MissionState)
        indices, values = cells_of(view, state, Sheet(self.slots, self.tables))
        zeros[np.frombuffer(indices, np.int64)] = np.frombuffer(values, np.float32)

    def index(self, view: View, action: Action) -> int:
        index = self.slots.actions.get((action.kind, action.target))
        return spare_index(self.slots.actions, view, action) if index is None else index

    def read(self, observation: NDArray[np.float32], table: str, field: str) -> NDArray[np.float32]:
        """One field of an observation, as an array with a row for each slot of its table."""
        layout = self.tables[table]
        rows = observation[layout.start : layout.end].reshape(layout.rows, layout.width)
        return rows[:, layout.fields[field]]
