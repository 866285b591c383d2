"""An urban card's building, barricade, breaches and smoke, in words."""

from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terminal.defences import Marker
from fof.games.fields_of_fire.terminal.labels import DANGER, GOAL
from fof.games.fields_of_fire.urban import areas
from fof_decks import Block

BRIEFING = (
    "A town card has four streets, named north, east, south and west, around a building. `move` brings a "
    "unit to the nearest street, and `reposition` takes it on, an area at a time. A room that may hold the "
    "enemy is entered only under smoke, after a grenade, or once he is Pinned. `demolish` or `breach` opens "
    "a barricade or a wall. A unit that moves into fire stops."
)

_BLOCKS = {
    Block.HALL: "one large room",
    Block.COMPLEX: "two rooms that connect",
    Block.DETACHED: "two separate houses",
    Block.COMPOUND: "a house in a walled courtyard",
}


def markers_on(state: MissionState, place: int) -> list[Marker]:
    card, town = state.terrain.card(place), state.town
    if card is None or card.block is None:
        return []
    floors = "+upstairs" * card.multi_story + "+roof" * card.rooftop
    meaning = f"Its building, {card.inside:+d}, is {_BLOCKS[card.block]}."
    found = [Marker(f"{card.block.value}{card.inside:+d}{floors}", "green", meaning)]
    for other in map(places.name, areas.attached_to(state, place)):
        found.append(Marker(f"={other}", "green", f"It is one building with {other}."))
    if place in town.barricades:
        found.append(Marker("BARRICADE", DANGER, "It is barricaded: only a breach lets anyone in."))
    for at, area in town.breaches:
        if at == place:
            found.append(Marker(f"breach:{area}", GOAL, f"A breach leads in from the {area} area."))
    for cloud in town.smoke:
        word = "gas" if cloud.gas else "smoke"
        if cloud.place == place:
            found.append(
                Marker(f"{word}:{cloud.area}", "white", f"There is {word} in the {cloud.area} area.")
            )
    return found
