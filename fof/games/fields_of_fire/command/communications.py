"""Who may give orders to whom (4.1), and by what means (4.3)."""

from functools import lru_cache
from typing import Final

from fof.core.action import Refusal
from fof.games.fields_of_fire import draws, piles, places
from fof.games.fields_of_fire.command.display import company_hq, company_hq_off_map, enter
from fof.games.fields_of_fire.higher_hq import orders
from fof.games.fields_of_fire.pieces import HQ_ROLES, Unit
from fof.games.fields_of_fire.scenario import Radio
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import VERY_LONG, Net, RadioModel, Role
from fof.games.fields_of_fire.terrain import layout
from fof.games.fields_of_fire.vehicle_tables import SOFT_SKINS, WITHOUT_RADIO

ONLY_ITSELF: Final = Refusal("4.1.4", "an HQ on its Fire Team side gives orders only to itself")
OUTRANKED: Final = Refusal("4.1", "an HQ gives no orders to its superiors")
OTHER_PLATOON: Final = Refusal("4.1", "a platoon HQ orders only its own platoon and limited action teams")
OUT_OF_TOUCH: Final = Refusal(
    "4.3",
    "it is out of communication: with no working radio or phone, both must be unpinned, "
    "on one card and in the same cover",
)
OFF_THE_CARD: Final = Refusal(
    "4.3", "it is out of communication: an unpinned HQ reaches its own card, and other unpinned HQs"
)
NOT_ITS_VEHICLE: Final = Refusal(
    "10.1.2", "a vehicle platoon obeys its own HQ and the CO HQ, and its HQ orders nobody else"
)
BUTTONED_UP: Final = Refusal("10.1.1", "that vehicle hears only its radio net, and this HQ is not on it")
NO_FIRE_NET: Final = Refusal("7.16.1", "it has no radio on which to reach the firing agency")

_SENIORITY: Final = {Role.HIGHER_HQ: 4, Role.CO_HQ: 3, Role.XO: 2, Role.FIRST_SGT: 1}
_HQS: Final = frozenset(HQ_ROLES)
# Looking up a member of an enum is slow, and these are wanted for every unit.
_PLT_HQ: Final = Role.PLT_HQ
_OBSERVER: Final = Role.OBSERVER
_CO_TAC: Final = Net.CO_TAC
_PHONE: Final = RadioModel.EE8


def within_call(state: MissionState, hq: Unit) -> list[Unit]:
    """The company, less those who at a glance are out of touch with `hq`."""
    if hq.is_vehicle:
        return state.side(True)
    return [
        unit
        for unit in state.side(True)
        if unit.place == hq.place or unit.radios or unit.is_vehicle or unit.role in _HQS
    ]


def why_not_order(state: MissionState, hq: Unit, unit: Unit, unpinning: bool = False) -> Refusal | None:
    """Why `hq` cannot give `unit` an order. A Pinned unit hears the one to get up (4.3.1)."""
    return why_not_in_chain(hq, unit) or why_not_in_touch(state, hq, unit, unpinning)


def why_not_in_chain(hq: Unit, unit: Unit) -> Refusal | None:
    if hq.id == unit.id:
        return None
    if hq.flipped:
        return ONLY_ITSELF
    if hq.is_vehicle or unit.is_vehicle:
        return None if _commands_vehicle(hq, unit) else NOT_ITS_VEHICLE
    if unit.lat is not None:
        return None
    if hq.role is _PLT_HQ:
        return None if unit.platoon == hq.platoon or unit.answers_to == hq.id else OTHER_PLATOON
    return OUTRANKED if _SENIORITY.get(unit.role, 0) >= _SENIORITY[hq.role] else None


def why_not_in_touch(state: MissionState, hq: Unit, unit: Unit, unpinning: bool = False) -> Refusal | None:
    if hq.id == unit.id:
        return None
    if hq.is_vehicle or (unit.type.vehicle and unit.type.vehicle.kind not in WITHOUT_RADIO):
        return None if _raises_vehicle(state, hq, unit) else BUTTONED_UP
    if state.scenario.simple_communications:
        fellow_hq = unit.role in HQ_ROLES and not unit.pinned
        return None if not hq.pinned and (fellow_hq or hq.place == unit.place) else OFF_THE_CARD
    if hq.place == unit.place and hq.cover == unit.cover and not hq.pinned and (unpinning or not unit.pinned):
        return None
    return None if unit.radios and _linked(state, hq, unit) else OUT_OF_TOUCH


def _commands_vehicle(hq: Unit, unit: Unit) -> bool:
    """10.1.2, 10.8.1"""
    vehicle = unit.type.vehicle
    if vehicle is None:
        return False
    if hq.is_vehicle or unit.answers_to:
        return unit.answers_to == hq.id or hq.role is Role.CO_HQ
    return hq.role is not Role.PLT_HQ or vehicle.kind in SOFT_SKINS or unit.platoon == hq.platoon


def _raises_vehicle(state: MissionState, hq: Unit, unit: Unit) -> bool:
    """10.1.1: a vehicle platoon has a net of its own, and is on BN TAC or on CO TAC."""
    if hq.is_vehicle:
        return unit.answers_to == hq.id
    return any(
        all(on_net(state, each) for each in (hq, unit)) for on_net in (reaches_battalion, on_company_net)
    )


def same_area(unit: Unit, other: Unit) -> bool:
    return unit.place == other.place and unit.cover == other.cover


def radio_on(unit: Unit, net: Net) -> Radio | None:
    for radio in unit.radios:
        if radio.net is net:
            return radio
    return None


def reaches_battalion(state: MissionState, unit: Unit) -> bool:
    """4.3.3: whether a unit is on the BN TAC net. A phone needs a line to the Staging Area."""
    radio = radio_on(unit, Net.BN_TAC)
    if radio is not None and radio.model is RadioModel.EE8:
        return any(layout.is_staging(state, place) for place in wired_to(state, unit.place))
    return radio is not None or state.scenario.simple_communications


def why_not_reach_agency(state: MissionState, unit: Unit) -> Refusal | None:
    """7.16.1: an observer calls on his own net, the CO HQ on BN TAC, and a platoon HQ through the CO HQ."""
    if state.scenario.simple_communications:
        return None
    if unit.role is Role.OBSERVER:
        linked = any(radio.net in (Net.ARTY_FD, Net.MTR_FD, Net.AIR_CTL) for radio in unit.radios)
    elif unit.role is Role.PLT_HQ:
        linked = on_company_net(state, unit)
    else:
        linked = reaches_battalion(state, unit)
    return None if linked else NO_FIRE_NET


def _linked(state: MissionState, hq: Unit, unit: Unit) -> bool:
    if hq.role is not Role.HIGHER_HQ:
        return on_company_net(state, unit) and on_company_net(state, hq)
    if unit.role is Role.CO_HQ and reaches_battalion(state, unit):
        return True
    # Battalion staff may borrow the CO HQ's set; regimental staff may not (4.3.3).
    hub = company_hq(state)
    battalion = hq.id == state.scenario.company.higher_hqs[0].id
    return battalion and hub is not None and same_area(hq, hub) and on_company_net(state, unit)


def on_company_net(state: MissionState, unit: Unit) -> bool:
    """4.3.3: whether a unit's set reaches the CO HQ's, which is the hub of CO TAC."""
    radio = radio_on(unit, _CO_TAC)
    if radio is None or unit.role is _OBSERVER or (state.notes.order and orders.company_net_down(state)):
        return False
    hub = company_hq(state)
    if hub is None:
        return company_hq_off_map(state)
    if hub is not unit and radio_on(hub, _CO_TAC) is None:
        return False
    if radio.model is _PHONE:
        return places.distance(hub.place, unit.place) <= 1 or unit.place in wired_to(state, hub.place)
    if radio.model is RadioModel.SCR536:
        return not (unit.under_cover or hub.under_cover) and handsets_reach(state, hub.place, unit.place)
    return True


def handsets_reach(state: MissionState, origin: int, place: int) -> bool:
    """4.3.5A, 2.5: a daylight line of sight, whatever the smoke."""
    if origin == place or (layout.is_staging(state, origin) and layout.is_staging(state, place)):
        return True
    terrain = state.terrain
    return places.distance(origin, place) <= VERY_LONG and terrain.clear_line(
        origin, terrain.level(origin), place, terrain.level(place)
    )


def wired_to(state: MissionState, origin: int) -> list[int]:
    """4.3.4: the cards joined to `origin` by sound lines, by phones and by the Staging Area's own lines."""
    wired = {place for place in state.ledger.lines if place not in state.ledger.cut_lines}
    wired.update(layout.staging_places(state))
    wired.update(unit.place for unit in state.units.values() if unit.radios and _has_phone(unit.radios))
    wired.update(pile.place for pile in state.piles if pile.radios and _has_phone(pile.radios))
    return _joined(origin, frozenset(wired))


@lru_cache(maxsize=256)
def _joined(origin: int, wired: frozenset[int]) -> list[int]:
    reached = [origin]
    for place in reached:
        reached += [near for near in places.neighbours(place) if near in wired and near not in reached]
    return reached


def _has_phone(radios: tuple[Radio, ...]) -> bool:
    for radio in radios:
        if radio.model is _PHONE:
            return True
    return False


def check_phone_lines(state: MissionState) -> None:
    """4.3.4: shellfire and enemy troops may cut lines in the Combat Effects Segment."""
    values = state.scenario.constants.command
    for place in state.ledger.lines:
        if place in state.ledger.cut_lines:
            continue
        shelled = any(barrage.active and barrage.place == place for barrage in state.barrages)
        sides = [unit.friendly for unit in state.units_at(place) if unit.good_order]
        overrun = bool(sides) and not any(sides)
        if (shelled and draws.happens(state, "phone line", values.line_cut_by_incoming)) or (
            overrun and draws.happens(state, "phone line", values.line_cut_by_enemy)
        ):
            enter(state, cut_lines=(*state.ledger.cut_lines, place))
            state.record("line_cut", place=places.name(place))


def lose_radios(state: MissionState, unit: Unit) -> None:
    """4.3.4, 4.3.5: each set of a unit whose last step is a casualty is destroyed or dropped."""
    for radio in state.units[unit.id].radios:
        destroyed = draws.happens(state, "radio", state.scenario.constants.command.radio_destroyed)
        if destroyed:
            enter(state, lost_radios=(*state.ledger.lost_radios, radio))
        else:
            piles.drop(state, unit.place, unit.cover, radios=(radio,))
        state.record(
            "radio_lost", unit=unit.id, model=radio.model.value, net=radio.net.value, destroyed=destroyed
        )
    state.change(unit, radios=())
