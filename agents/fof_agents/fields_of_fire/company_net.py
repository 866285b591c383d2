"""Where the company's radios or phones would work (4.3)."""

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import communications
from fof.games.fields_of_fire.command.display import company_hq
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Net, RadioModel


class CompanyNet:
    def __init__(self, state: MissionState) -> None:
        self._state = state
        self._hub = company_hq(state)
        self._stations = [
            unit
            for unit in state.side(True)
            if unit.role in HQ_ROLES and communications.radio_on(unit, Net.CO_TAC)
        ]
        self._wired: dict[int, list[int]] = {}

    def linked(self, unit: Unit, place: int, cover: str | None) -> list[Unit]:
        """The HQs that the CO HQ would reach through `unit`'s set if that unit stood in this area."""
        hub, radio = self._hub, communications.radio_on(unit, Net.CO_TAC)
        if hub is None or radio is None:
            return []
        if unit is not hub:
            return [unit] if self._joins(radio.model, hub.place, hub.cover, place, cover) else []
        others = [other for other in self._stations if other is not hub]
        return [other for other in others if self._joins(radio.model, place, cover, other.place, other.cover)]

    def _joins(
        self, model: RadioModel, hub: int, hub_cover: str | None, place: int, cover: str | None
    ) -> bool:
        if model is RadioModel.SCR536:
            in_the_open = cover is None and hub_cover is None
            return in_the_open and communications.handsets_reach(self._state, hub, place)
        if model is not RadioModel.EE8:
            return True
        if hub not in self._wired:
            self._wired[hub] = communications.wired_to(self._state, hub)
        wired = self._wired[hub]
        return place == hub or any(near in wired for near in places.neighbours(place))
