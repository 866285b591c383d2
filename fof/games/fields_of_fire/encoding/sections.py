"""An observation, put together from its sections."""

from typing import Final

from fof.core.view import View
from fof.games.fields_of_fire.encoding import card_rows, mission_row, unit_rows, vehicle_rows
from fof.games.fields_of_fire.encoding.sheet import Cells, Draft, Sheet
from fof.games.fields_of_fire.state import MissionState

SECTIONS: Final = mission_row.SECTIONS + card_rows.SECTIONS + unit_rows.SECTIONS + vehicle_rows.SECTIONS


def cells_of(view: View, state: MissionState, sheet: Sheet) -> Cells:
    """The values that are not zero."""
    draft: Draft | None = state.scratch.get(sheet.slots)
    if draft is None:
        draft = state.scratch[sheet.slots] = Draft(len(SECTIONS))
    for number, section in enumerate(SECTIONS):
        basis = section.basis(state)
        if basis != draft.bases[number]:
            section.write(state, sheet)
            draft.indices[number], draft.values[number] = sheet.tear_off()
            draft.bases[number] = basis

    mission_row.write_question(view, sheet.slots, sheet.question())
    asked = sheet.tear_off()
    indices, values = [asked[0], *draft.indices], [asked[1], *draft.values]
    for unit in unit_rows.in_play(state):
        kept = draft.units.get(unit.id)
        if kept is None or kept[0] is not unit:
            unit_rows.write_unit(sheet, unit)
            cells = sheet.tear_off()
            kept = draft.units[unit.id] = (unit, cells[0], cells[1])
        indices.append(kept[1])
        values.append(kept[2])
    return b"".join(indices), b"".join(values)
