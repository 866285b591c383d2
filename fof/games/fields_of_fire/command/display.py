"""Reading and writing the ledger, and finding what a player's words name."""

from typing import Any, Final

from msgspec.structs import replace

from fof.core.action import Refusal
from fof.games.fields_of_fire import places
from fof.games.fields_of_fire.command.ledger import Impulse
from fof.games.fields_of_fire.pieces import Unit
from fof.games.fields_of_fire.state import MissionState
from fof.games.fields_of_fire.terms import Role

OPEN: Final = "open"  # the area of a card that is under no cover marker
_CO_HQ: Final = Role.CO_HQ


def enter(state: MissionState, **changes: Any) -> None:
    state.ledger = replace(state.ledger, **changes)


def current_impulse(state: MissionState) -> Impulse:
    impulse = state.ledger.impulse
    assert impulse is not None
    return impulse


def change_impulse(state: MissionState, **changes: Any) -> None:
    state.ledger = replace(state.ledger, impulse=replace(current_impulse(state), **changes))


def has_performed(state: MissionState, unit: Unit, rule: str) -> bool:
    return (unit.id, rule) in current_impulse(state).performed


def note_performed(state: MissionState, unit: Unit, rule: str) -> None:
    change_impulse(state, performed=(*current_impulse(state).performed, (unit.id, rule)))


def with_role(state: MissionState, *roles: Role) -> list[Unit]:
    return [unit for unit in state.side(True) if unit.role in roles]


def company_hq(state: MissionState) -> Unit | None:
    for unit in state.side(True):
        if unit.role is _CO_HQ:
            return unit
    return None


def company_hq_off_map(state: MissionState) -> bool:
    """Whether the CO HQ directs a patrol from afar."""
    return any(unit.role is Role.CO_HQ for unit in state.off_map.values())


def unit_called(state: MissionState, word: str, friendly: bool = True) -> Unit | None:
    unit = state.units.get(word.upper())
    return unit if unit is not None and unit.friendly is friendly else None


def no_such_unit(word: str, friendly: bool = True) -> Refusal:
    whose = "of yours" if friendly else "of the enemy's"
    return Refusal("", f"no unit {whose} is called {word!r}" if word else f"name a unit {whose}")


def place_called(word: str) -> int | None:
    if len(word) == 2 and word.isascii() and word[0].isalpha() and word[1].isdigit():
        return places.named(word)
    return None


def no_such_place(word: str) -> Refusal:
    return Refusal("", f"{word!r} is not a card: give its column and row, such as B2")


def area_word(cover: str | None) -> str:
    return OPEN if cover is None else cover


def area_called(word: str) -> str | None:
    return None if word.lower() == OPEN else word.lower()
