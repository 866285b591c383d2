"""Choosing field phones for a net (4.3.3), and laying their lines in a position (2.4.1B)."""

from collections.abc import Iterable
from typing import Final

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import carrying, plan
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.command.menus.order import Ask, Words
from fof.games.fields_of_fire.command.planning import Amendment
from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, Net, RadioModel
from fof.games.fields_of_fire.units import company_infantry


def install(state: MissionState, net: Net, lines: int) -> None:
    """Phones take the place of every set on a net. The lines come once, however many nets use them."""
    company, phone = state.side(True), Radio(RadioModel.EE8, net)
    has_lines = any(radio.model is RadioModel.EE8 for unit in company for radio in unit.radios)
    for unit in company:
        state.change(unit, radios=tuple(phone if each.net is net else each for each in unit.radios))
    if not has_lines:
        laid = sorted(_position(state), key=lambda place: _demerit(state, place))[:lines]
        enter(state, lines=tuple(laid))
        plan.issue(state, Asset.PHONE_LINE, lines - len(laid))


def _position(state: MissionState) -> list[int]:
    position = state.scenario.mission.position
    return [] if position is None else list(places.area(position.cards))


def _demerit(state: MissionState, place: int) -> tuple[int, int]:
    """A line goes where it touches most of the position, and then towards the rear."""
    return -sum(near in _position(state) for near in places.neighbours(place)), places.row_of(place)


class Phones(Amendment):
    def __init__(self, verb: str, net: Net, purpose: str) -> None:
        self.verb, self.rule, self.net, self.help = verb, "4.3.3", net, purpose
        self.limits = "this mission has no field phones to spare for that net"

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        company, position = state.scenario.company, state.scenario.mission.position
        if self.net is Net.BN_TAC:
            offered = company.battalion_phone
        else:
            offered = position is None or not position.phone_lines
        return [""] if offered and company.phone_lines and not state.patrol.platoon else []

    def apply(self, state: MissionState, words: Words) -> None:
        install(state, self.net, state.scenario.company.phone_lines)


class LayLine(Amendment):
    """`line`, before a defence."""

    def __init__(self) -> None:
        self.verb, self.rule = "line", "2.4.1"
        self.limits = "a line moves to a card of the position that has none, or to a unit that can carry it"
        self.asks = (Ask("to", "To which card, or to whom, does the line on {unit} go?"),)

    def options(self, state: MissionState, words: Words) -> Iterable[str]:
        lines = state.ledger.lines
        if not words:
            return [places.name(place) for place in lines]
        free = [places.name(place) for place in _position(state) if place not in lines]
        infantry = company_infantry(state)
        return free + [unit.id for unit in infantry if carrying.room_for(state, unit, Asset.PHONE_LINE) > 0]

    def apply(self, state: MissionState, words: Words) -> None:
        lines = carrying.without(state.ledger.lines, places.named(words[0]))
        bearer = state.units.get(words[1])
        if bearer is None:
            enter(state, lines=(*lines, places.named(words[1])))
        else:
            enter(state, lines=lines)
            state.change(bearer, assets=(*bearer.assets, Asset.PHONE_LINE))


AMENDMENTS: Final[tuple[Amendment, ...]] = (
    Phones(
        "phones",
        Net.CO_TAC,
        "Replace the company's handsets with field phones: they work under cover, but need wire",
    ),
    Phones(
        "battalion-phone",
        Net.BN_TAC,
        "Replace the CO HQ's battalion radio with a field phone, which needs wire to the Staging Area",
    ),
    LayLine(),
)
