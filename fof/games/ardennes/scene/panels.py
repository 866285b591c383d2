"""The tracks, and the units that are off the map."""

from collections.abc import Iterable

from fof.core.scene import Item, Panel
from fof.games.ardennes import victory
from fof.games.ardennes.movement import offmap
from fof.games.ardennes.scene.counters import piece_of
from fof.games.ardennes.state import ArdennesState
from fof.games.ardennes.terms import ANTWERP, ARRIVING, ELIMINATED, EXITED, SIDE_NAMES
from fof.games.ardennes.units import Unit
from fof.hexes.scene.scenery import tray


def panels(state: ArdennesState, side: int) -> list[Panel]:
    found = _tray(state, "Arriving now", [(unit, _entries(state, unit)) for unit in state.at(ARRIVING)])
    found.append(_tracks(state))
    for box in sorted({u.hex for u in state.units if offmap.holds(u.hex) or u.hex in (ANTWERP, EXITED)}):
        found += _tray(state, f"Off the map: {state.board.name(box)}", [(unit, "") for unit in state.at(box)])
    for each in (side, 1 - side):
        forces, name = state.forces(each), SIDE_NAMES[each]
        due = sorted(
            filter(lambda unit: offmap.is_due(state, unit), forces),
            key=lambda unit: offmap.arrival_turn(state, unit),
        )
        coming = [(unit, f"turn {offmap.arrival_turn(state, unit)} {_entries(state, unit)}") for unit in due]
        found += _tray(state, f"{name} reinforcements", coming, folded=True)
        found += _tray(state, f"{name} losses", [(u, "") for u in forces if u.hex == ELIMINATED], folded=True)
    return found


def _entries(state: ArdennesState, unit: Unit) -> str:
    names = [entry.name for entry in offmap.scheduled_entries(state, unit)]
    return f"at {' or '.join(names)}" if names else ""


def _tray(
    state: ArdennesState, title: str, units: Iterable[tuple[Unit, str]], folded: bool = False
) -> list[Panel]:
    return tray(title, [(piece_of(state.scenario, unit), note.strip()) for unit, note in units], folded)


def _tracks(state: ArdennesState) -> Panel:
    scenario, rules, standing = state.scenario, state.rules.victory, victory.Standing(state)
    goals = {"German points": (standing.points, scenario.points_to_win)} if scenario.points_to_win else {}
    if scenario.settings.both_maps:
        goals["West-map victory hexes"] = standing.west_hexes, rules.west_hexes
        goals["Meuse towns"] = (standing.hexes & state.board.meuse_towns).bit_count(), rules.meuse_towns
        goals["Factors sent to Antwerp"] = standing.to_antwerp, rules.exit_factors
    items = [
        Item(name, f"{got}, needs {needed}", gauge=(got, needed)) for name, (got, needed) in goals.items()
    ]
    items.append(Item("Ground", "frozen" if state.frozen_ground else "mud"))
    items.append(Item("Sky", "clear" if state.clear_skies else "overcast"))
    if state.air:
        items.append(Item("Air markers", str(state.air)))
    return Panel("Victory and weather", items)
