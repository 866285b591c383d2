"""Screening smoke (4.4.3, 5.4)."""

from msgspec.structs import replace

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.conditions import Cloud
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Asset, Shell
from fof.games.fields_of_fire.urban import areas


def lay_smoke(state: MissionState, place: int, asset: Asset, area: str | None = None) -> None:
    """Screen a card, or one area of an urban card, with an HC, WP or CS grenade until the Clean Up Phase."""
    values = state.scenario.constants.fire
    value = {Asset.WP_SMOKE: values.wp_smoke, Asset.CS_GAS: values.gas_smoke}.get(asset, values.hc_smoke)
    if area is not None and areas.is_urban(state, place):
        state.town = replace(
            state.town, smoke=(*state.town.smoke, Cloud(place, area, value, asset is Asset.CS_GAS))
        )
    else:
        state.smoke[place] = max(value, state.smoke.get(place, 0))
        state.gas += (place,) * (asset is Asset.CS_GAS and place not in state.gas)
    state.record("smoke", place=places.name(place), asset=asset.value, value=value)


def screen_for(state: MissionState, unit: Unit) -> int:
    return max(
        screen(state, unit.place), areas.smoke_in(state, unit.place, unit.cover) if state.town.smoke else 0
    )


def screen(state: MissionState, place: int) -> int:
    """The best smoke on a card; several do not add up."""
    value = state.smoke.get(place, 0)
    for each in state.barrages:
        if each.active and each.place == place and each.shell is Shell.WP:
            return max(value, state.scenario.constants.fire.wp_smoke)
    return value
