"""The command rules' part of the Clean Up Phase (3.8)."""

from fof.games.fields_of_fire.command import carrying
from fof.games.fields_of_fire.command.display import enter
from fof.games.fields_of_fire.state import MissionState


def clean_up_command(state: MissionState) -> None:
    carrying.evacuate(state)
    ledger = state.ledger
    if ledger.visitor and ledger.visitor not in state.units:
        enter(state, battalion_back=state.turn + state.scenario.constants.command.higher_hq_replaced)
        state.record("higher_hq_lost", unit=ledger.visitor)
    saved = {name: count for name, count in ledger.saved.items() if name in state.units}  # 4.1.4
    enter(state, saved=saved, activated=(), finished=(), visitor="", flares=())
