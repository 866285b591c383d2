"""Each card of the map, with its areas and all that lies on it."""

from fof.core.scene import Json, Spot
from fof.games.fields_of_fire import piles, places, victory
from fof.games.fields_of_fire.command.display import area_word
from fof.games.fields_of_fire.pieces import Cover, Unit
from fof.games.fields_of_fire.scene import counters, markers
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import cover as covers
from fof.games.fields_of_fire.terrain import layout, light
from fof.games.fields_of_fire.terrain.ground import Ground
from fof.games.fields_of_fire.urban import areas
from fof.games.fields_of_fire.vehicle_tables import Zone
from fof.games.fields_of_fire.vehicles import fleet
from fof_decks import Border


def area_spot(place: int, cover: str | None) -> Spot:
    return f"area:{places.name(place)}/{area_word(cover)}"


def shown(state: MissionState) -> list[int]:
    """The mission's own cards, and those by which the map has grown."""
    return sorted({*layout.staging_places(state), *layout.map_places(state), *state.terrain.ground})


def bystanders(state: MissionState) -> list[Unit]:
    """Parked jeeps and planes overhead, which are at a card without being on it."""
    return fleet.in_zone(state, Zone.PARKED, Zone.OVERHEAD)


def cards(state: MissionState) -> list[Json]:
    goals = _goals(state)
    return [_card(state, place, goals.get(place)) for place in shown(state)]


def _goals(state: MissionState) -> dict[int, Json]:
    """What the mission asks of each card that it names."""
    demands = victory.demands(state) if state.terrain.ground else []
    return {
        place: {"verb": "hold" if demand.secure else "clear", "met": demand.test()(state, place)}
        for demand in sorted(demands, key=lambda demand: demand.secure)
        if demand.needed == len(demand.cards)
        for place in demand.cards
    }


def _card(state: MissionState, place: int, goal: Json) -> Json:
    ground = state.terrain.ground.get(place)
    staging = layout.is_staging(state, place)
    found = [_area(state, place, cover) for cover in (None, *state.covers.get(place, ()))]
    return {
        "name": places.name(place),
        "row": places.row_of(place),
        "column": places.column_of(place),
        "staging": staging,
        "in_bounds": staging or layout.in_bounds(state, place),
        "face": None if ground is None else _face(state, place, ground),
        "goal": goal,
        "dark": light.is_night(state) and not light.is_lit(state, place),
        "smoke": place in state.smoke,
        "tags": markers.tags(state, place),
        "chits": markers.chits(state, place),
        "areas": found,
    }


def _face(state: MissionState, place: int, ground: Ground) -> Json:
    card = ground.card
    white = [border.value for border in Border if state.terrain.is_white(place, places.step(place, border))]
    return {
        "number": card.number,
        "terrain": card.name,
        "white": white,
        "upright": Border.N in card.white_borders,
        "concealment": list(dict.fromkeys((card.concealment_dark, card.concealment_white))),
        "level": state.terrain.level(place),
        "cover_potential": card.cover_potential,
        "cover_found": sum(cover.found for cover in state.covers.get(place, ())),
        "buildings": card.buildings,
        "block": card.block and card.block.value,
        "attached": [places.name(other) for other in areas.attached_to(state, place)],
    }


def _area(state: MissionState, place: int, cover: Cover | None) -> Json:
    name = None if cover is None else cover.name
    units = covers.occupants(state, place, name)
    if cover is None:
        units += [unit for unit in bystanders(state) if unit.place == place]
    units.sort(key=lambda unit: (unit.friendly, unit.aboard or unit.id * unit.is_vehicle, unit.platoon))
    area = {
        "spot": area_spot(place, name),
        "name": area_word(name),
        "units": [counters.on_the_map(state, unit) for unit in units],
        "tags": markers.area_tags(state, piles.pile_at(state, place, name)),
    }
    if cover is None:
        return area
    return {
        **area,
        "kind": cover.kind.value,
        "value": covers.cover_value(state, cover),
        "facing": cover.facing and cover.facing.value,
        "above": cover.above,
    }
