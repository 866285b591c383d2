"""A campaign's state is that of its current mission, and the tour so far."""

from typing import Any, Final

import msgspec

from fof.games.fields_of_fire.campaign.books import Books, Tour
from fof.games.fields_of_fire.campaign.scenario import Campaign, Leg
from fof.games.fields_of_fire.scenario import Scenario
from fof.games.fields_of_fire.state import MissionState

MISSION_KEY: Final = "in_mission"  # in each event, so that it can still be worded after its mission has ended


class CampaignState(MissionState):
    def __init__(self, campaign: Campaign, scenario: Scenario, tour: Tour = Tour()) -> None:  # noqa: B008
        super().__init__(scenario)
        self.campaign = campaign
        self.tour = tour

    @property
    def leg(self) -> Leg:
        return self.campaign.plan.legs[self.tour.leg]

    @property
    def books(self) -> Books:
        assert self.tour.books is not None
        return self.tour.books

    def change_tour(self, **changes: Any) -> None:
        self.tour = msgspec.structs.replace(self.tour, **changes)

    def clear_for(self, mission: str) -> None:
        """Put away the last mission's map and pieces. The luck and the log go on."""
        luck, log, reveals, turn, phase = self.luck, self.log, self.reveals, self.turn, self.phase
        MissionState.__init__(self, self.campaign.missions[mission])
        self.luck, self.log, self.reveals, self.turn, self.phase = luck, log, reveals, turn, phase

    def record(self, event_kind: str, /, **data: Any) -> None:
        if self.log.enabled:
            super().record(event_kind, **data, **{MISSION_KEY: self.tour.mission})

    def next_phase(self) -> None:
        from fof.games.fields_of_fire.campaign.sequence import next_phase  # it builds on this module

        next_phase(self)

    def turn_label(self) -> str:
        return f"{self.tour.mission}, attempt {self.attempt}: {super().turn_label()}"

    def blank(self) -> "CampaignState":
        return CampaignState(self.campaign, self.scenario, self.tour)

    def to_data(self) -> dict[str, Any]:
        return {**super().to_data(), "tour": msgspec.json.decode(msgspec.json.encode(self.tour))}

    def restore(self, data: dict[str, Any]) -> None:
        self.tour = msgspec.convert(data["tour"], Tour)
        if self.tour.mission:
            self.clear_for(self.tour.mission)
        super().restore({key: value for key, value in data.items() if key != "tour"})
