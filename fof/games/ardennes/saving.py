"""The state as plain data, in the names and numbers that players use."""

from typing import Any, Final

from fof.games.ardennes.combat.record import Advantage, Battle
from fof.games.ardennes.state import BLOWN, IN_HAND, RETIRED, TRAFFIC_MARKERS, ArdennesState
from fof.games.ardennes.terms import ALLIED, GERMAN, NOTHING, SIDES, Dump
from fof.games.ardennes.units import MARK_NAMES, Unit

NUMBERS: Final = ("stage", "phasing", "air")
FLAGS: Final = ("night", "ouren_tested", "sauer_crossed", "meuse_crossed", "areas_taken")
HEX_SETS: Final = (
    "held",
    "improved",
    "digging",
    "overrun",
    "night_stacks",
    "attacked",
    "hidden_dumps",
    "exits",
)
BRIDGE_WORDS: Final = {BLOWN: "blown", GERMAN: SIDES[GERMAN], ALLIED: SIDES[ALLIED]}
TRAFFIC_WORDS: Final = {IN_HAND: "in hand", RETIRED: "retired"}
_MARKS: Final = {name: mark for mark, name in MARK_NAMES.items()}
_BRIDGES: Final = {word: value for value, word in BRIDGE_WORDS.items()}
_TRAFFIC: Final = {word: value for value, word in TRAFFIC_WORDS.items()}


def to_data(state: ArdennesState) -> dict[str, Any]:
    board, bridges = state.board, state.ground.bridge_names
    names = [counter.name for counter in state.scenario.counters]
    return {
        **{field: getattr(state, field) for field in NUMBERS + FLAGS},
        **{field: board.numbers(getattr(state, field)) for field in HEX_SETS},
        "units": {
            unit.name: {"place": board.name(unit.hex), "reduced": unit.reduced, "marks": unit.mark_names()}
            for unit in state.units
        },
        "parents": {names[child]: names[parent] for child, parent in sorted(state.parents.items())},
        "isolation": {
            names[unit]: {"group": names[group], "points": points}
            for unit, (group, points) in sorted(state.isolation.items())
        },
        "bridges_down": {
            bridges[each]: BRIDGE_WORDS[how] for each, how in sorted(state.bridges_down.items())
        },
        "bridges_tried": [bridges[bridge] for bridge in state.bridges_tried],
        "traffic": [[TRAFFIC_WORDS.get(hex_) or board.name(hex_) for hex_ in side] for side in state.traffic],
        "roadblocks": [board.numbers(hexes) for hexes in state.roadblocks],
        "advantages": [
            {
                "place": board.name(place),
                "target": board.name(target),
                "units": [names[unit] for unit in units],
            }
            for place, target, units in state.advantages
        ],
        "dump": state.dump.value,
        "dump_hex": None if state.dump_hex == NOTHING else board.name(state.dump_hex),
        "battle": state.battle and _battle(state, state.battle, names),
    }


def _battle(state: ArdennesState, battle: Battle, names: list[str]) -> dict[str, Any]:
    return {
        **battle._asdict(),
        **{
            field: [names[unit] for unit in getattr(battle, field)]
            for field in ("attackers", "spearhead", "outran", "guns", "defenders", "stragglers")
        },
        "target": state.board.name(battle.target),
        "lead": None if battle.lead == NOTHING else names[battle.lead],
        "advanced": {names[unit]: hexes for unit, hexes in battle.advanced},
    }


def restore(state: ArdennesState, data: dict[str, Any]) -> None:
    board, bridges = state.board, state.ground.bridge_named

    def id_of(name: str) -> int:
        return state.named(name).id

    for field in NUMBERS:
        setattr(state, field, int(data[field]))
    for field in FLAGS:
        setattr(state, field, bool(data[field]))
    for field in HEX_SETS:
        setattr(state, field, board.hexes(data[field]))
    _restore_units(state, data["units"])
    state.parents = {id_of(child): id_of(parent) for child, parent in data["parents"].items()}
    state.isolation = {
        id_of(name): (id_of(each["group"]), int(each["points"])) for name, each in data["isolation"].items()
    }
    state.bridges_down = {bridges[name]: _BRIDGES[word] for name, word in data["bridges_down"].items()}
    state.bridges_tried = tuple(bridges[name] for name in data["bridges_tried"])
    for side in (GERMAN, ALLIED):
        words = [data["traffic"][side][marker] for marker in range(TRAFFIC_MARKERS)]
        state.traffic[side] = tuple(_TRAFFIC[word] if word in _TRAFFIC else board.hex(word) for word in words)
        state.roadblocks[side] = board.hexes(data["roadblocks"][side])
    state.advantages = tuple(
        Advantage(board.place(each["place"]), board.hex(each["target"]), tuple(map(id_of, each["units"])))
        for each in data["advantages"]
    )
    state.dump = Dump(data["dump"])
    state.dump_hex = NOTHING if data["dump_hex"] is None else board.hex(data["dump_hex"])


def _restore_units(state: ArdennesState, units: dict[str, Any]) -> None:
    for counter in state.scenario.counters:
        state.put(Unit(counter, NOTHING))
    for counter in state.scenario.counters:
        data = units[counter.name]
        marks = sum({_MARKS[name] for name in data["marks"]})
        state.put(Unit(counter, state.board.place(data["place"]), bool(data["reduced"]), marks))
