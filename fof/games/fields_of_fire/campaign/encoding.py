"""A campaign's observation: the tour and the company's books, then the current mission's own observation."""

import numpy as np
from numpy.typing import NDArray

from fof.core.action import Action
from fof.core.ruleset import Encoding
from fof.core.view import View
from fof.games.fields_of_fire.campaign.bookkeeping import ENTRIES
from fof.games.fields_of_fire.campaign.books import STEP_WORDS, Step
from fof.games.fields_of_fire.campaign.scenario import Campaign, Mode
from fof.games.fields_of_fire.campaign.state import CampaignState
from fof.games.fields_of_fire.command import skills
from fof.games.fields_of_fire.command.planning import Particular
from fof.games.fields_of_fire.encoding.encoding import MissionEncoding
from fof.games.fields_of_fire.encoding.slots import SPARE_INDICES, spare_index
from fof.games.fields_of_fire.phases import BETWEEN_MISSIONS
from fof.games.fields_of_fire.terms import Skill
from fof_decks import Experience

MOST_STEPS = 4  # in a unit
MANY = 100  # the scale of spare steps and of points


class CampaignEncoding(Encoding):
    """The mission's part is laid out as in that mission alone, and padded. It is empty between missions."""

    version = 2

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._missions = {name: MissionEncoding(mission) for name, mission in campaign.missions.items()}
        pairs = [pair for encoding in self._missions.values() for pair in encoding.slots.actions]
        pairs += [(verb, name) for verb in ("fill", "release", "promote") for name in campaign.roster]
        pairs += [("step", word) for word in STEP_WORDS] + [("mission", name) for name in campaign.missions]
        self.actions = {pair: index for index, pair in enumerate(dict.fromkeys(pairs))}
        self.action_count = len(self.actions) + SPARE_INDICES
        self.mission_start = len(self._tour(CampaignState(campaign, campaign.first), None))
        self.observation_size = self.mission_start + max(
            each.observation_size for each in self._missions.values()
        )

    def observe(self, view: View) -> NDArray[np.float32]:
        state = view.position
        assert isinstance(state, CampaignState)
        observation = np.zeros(self.observation_size, dtype=np.float32)
        refitting = state.phase == BETWEEN_MISSIONS
        question = view.decision if refitting and isinstance(view.decision, Particular) else None
        basis = (state.tour, refitting, skills.points(state), state.ledger.skills, question)
        kept = state.scratch.get(self)
        if kept is None or kept[0] != basis:
            kept = state.scratch[self] = (basis, np.minimum(self._tour(state, question), 1))
        observation[: self.mission_start] = kept[1]
        if not refitting:
            self._missions[state.tour.mission].write(view, observation[self.mission_start :])
        return observation

    def index(self, view: View, action: Action) -> int:
        index = self.actions.get((action.kind, action.target))
        return spare_index(self.actions, view, action) if index is None else index

    def _tour(self, state: CampaignState, question: Particular | None) -> list[float]:
        campaign, tour = self._campaign, state.tour
        books, about = tour.books, question.words[0] if question else ""
        values: list[float] = [state.phase == BETWEEN_MISSIONS, skills.points(state) / MANY]
        values += [campaign.mode is mode for mode in Mode]
        values += [name == tour.mission for name in campaign.missions]
        values += [leg < len(tour.won) and tour.won[leg] for leg in range(len(campaign.plan.legs))]
        values += [question is not None and question.amendment.verb == each.verb for each in ENTRIES]
        values += [about == skill.value for skill in Skill]
        values += [count / MANY for count in _counts(books.spare if books else ())]
        for name in campaign.roster:
            strength = tour.roster.get(name)
            in_mission = (Step(strength.level, True, strength.katusa),) * strength.steps if strength else ()
            values += [count / MOST_STEPS for count in _counts(books.units[name] if books else in_mission)]
            values += [about == name, *skills.shares_held(state, name)]
        return values


def _counts(steps: tuple[Step, ...]) -> list[int]:
    """By level and by whether they may be promoted, and then the KATUSA steps among them."""
    kinds = [(step.level, step.may_rise) for step in steps]
    by_kind = [kinds.count((level, may_rise)) for level in Experience for may_rise in (True, False)]
    return [*by_kind, sum(step.katusa for step in steps)]
