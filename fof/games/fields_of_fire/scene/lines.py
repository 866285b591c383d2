"""What is drawn between cards: PDFs, boundaries, linear controls, phone lines and lines of sight."""

from fof.core.scene import Json
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command import communications
from fof.games.fields_of_fire.fire import volume
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terrain import layout, sight


def pdfs(state: MissionState) -> list[Json]:
    """6.3: each as the cards that it runs through, from the firer's."""
    return [
        {"friendly": friendly, "cards": [*map(places.name, (origin, *places.line(origin, end)))]}
        for friendly in (True, False)
        for origin, end in dict.fromkeys(volume.pdfs(state, friendly))
        if places.line(origin, end)
    ]


def controls(state: MissionState) -> Json:
    """2.4.1: the boundaries, and the name of each line along the near edge of a row."""
    sector = state.sector
    lines = [(1, "LOD")] if layout.staging_places(state) else []
    lines += [(row, f"PL{number}") for number, row in enumerate(state.ledger.phase_lines, 1)]
    lines += [(sector.line + 1, "MLR")] if sector.line else []
    lines.append((sector.last_row + 1, "LOA"))
    return {
        "first_column": sector.first_column,
        "last_column": sector.last_column,
        "last_row": sector.last_row,
        "lines": [{"row": row, "names": [name for its, name in lines if its == row]} for row in dict(lines)],
    }


def wires(state: MissionState) -> list[Json]:
    """4.3.4: just enough pairs of adjacent cards to show all that the sound phone lines join."""
    staging = layout.staging_places(state)  # which is wired throughout
    joined = set(staging)
    pairs: list[list[str]] = []
    for line in state.ledger.lines:
        if line in joined or line in state.ledger.cut_lines:
            continue
        net = communications.wired_to(state, line)
        tree = [place for place in net if place in staging] or [line]
        while links := [
            (one, other)
            for one in tree
            for other in places.neighbours(one)
            if other in net and other not in tree
        ]:
            one, other = min(links, key=lambda link: places.is_diagonal(*link))
            tree.append(other)
            pairs.append([places.name(one), places.name(other)])
        joined.update(net)
    return pairs


def sights(state: MissionState) -> dict[str, list[str]]:
    """The cards that each unit on the map sees."""
    return {
        unit.id: [places.name(place) for place in sight.places_in_sight(state, unit)]
        for unit in state.units.values()
        if not layout.is_staging(state, unit.place)
    }
