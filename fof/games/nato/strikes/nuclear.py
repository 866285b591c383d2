"""Nuclear strikes and Armageddon (21.0)."""

from typing import Final

from fof.core.action import Action, Refusal
from fof.core.luck import DIE
from fof.games.nato import forces, victory
from fof.games.nato.battle.odds import ground
from fof.games.nato.battle.questions import CombatDecision, survivors
from fof.games.nato.battle.verbs import AIRFIELDS, AT, NUKE, REFRAIN, RELEASE, VISTULA
from fof.games.nato.campaign import reforger
from fof.games.nato.decisions import NOTHING, PASS, hex_actions
from fof.games.nato.scenario.terms import NATO, SIDES
from fof.games.nato.state import NatoState
from fof.games.nato.strikes import mass_destruction, resolution
from fof.games.nato.supply import points
from fof.games.nato.units import ON_TRAIN, Unit
from fof.hexes.sets import Hex, HexSet, has, only, set_of

SPECIAL_TARGETS: Final = {AIRFIELDS: "the enemy's airfields", VISTULA: "the bridges of the Vistula"}

AIRFIELDS_DISPERSED: Final = Refusal(
    "21.3", "airfields are struck only in the segment of the game's first strike"
)
VISTULA_ONCE: Final = Refusal(
    "21.4", "the Vistula is struck once, by NATO, in its own Offensive Strike Phase"
)
NOT_AN_ATTACKERS_HEX: Final = Refusal("21.0", "a defensive nuclear strike falls on a hex with attackers")


def nuclear_hexes(state: NatoState) -> HexSet:
    """Where a nuclear strike could fall now."""
    if not state.scenario.arsenal.nuclear_allowed:
        return 0
    hexes = mass_destruction.open_hexes(state) & ~state.strikes.struck
    battle = state.combat.battle
    if battle is not None:
        hexes &= set_of([unit.hex for unit in survivors(state, battle.attackers)])
    return hexes


def can_nuke_airfields(state: NatoState) -> bool:
    """Only in the Nuclear Strike Segment that has the game's first strike (21.3)."""
    record = state.strikes
    in_time = record.first_volley or not any(record.nuclear_strikes)
    return in_time and state.combat.battle is None and state.scenario.arsenal.air_campaign


def can_nuke_vistula(state: NatoState, side: int) -> bool:
    """21.4."""
    standing = points.in_use(state) and not state.strikes.vistula_cut
    return side == NATO and standing and state.combat.battle is None


def weight_of(state: NatoState, target: str) -> int:
    """How many strikes one on this target counts as."""
    return state.scenario.arsenal.vistula_strikes if target == VISTULA else 1


def armageddon_number(state: NatoState, side: int, weight: int = 1) -> int:
    """The highest die on which the side's next strike would lose the game; 0 for tit for tat (21.2.1)."""
    strikes = state.strikes.nuclear_strikes
    total = strikes[side] + weight
    return min(total, len(DIE)) if total > strikes[1 - side] else 0


def nuke(state: NatoState, side: int, target: str) -> None:
    """Strike a hex, by its number, or the airfields or the Vistula; then roll for Armageddon."""
    record, weight = state.strikes, weight_of(state, target)
    fatal = armageddon_number(state, side, weight)
    record.first_volley = record.first_volley or not any(record.nuclear_strikes)
    record.nuclear_strikes[side] += weight
    record.refraining[1 - side] = False
    state.record("nuclear strike", side=SIDES[side], target=target)
    if target == AIRFIELDS:
        record.airfields_lost[1 - side] += 1
    elif target == VISTULA:
        record.vistula_cut = True
    else:
        _lay_waste(state, side, state.board.hex(target))
    if fatal:
        die = state.luck.roll("Armageddon")
        state.record("armageddon", side=SIDES[side], die=die, fatal=fatal)
        if die <= fatal:
            victory.win_outright(state, 1 - side, "the enemy's nuclear strike brought on Armageddon")


def _lay_waste(state: NatoState, side: int, hex_: Hex) -> None:
    mass_destruction.score_war_crime(state, side, hex_)
    victims = state.units_at(hex_, 1 - side)
    for unit in victims:
        _burn(state, side, unit)
    for site in reforger.sites_at(state, hex_):
        reforger.destroy(state, site, "nuclear strike")  # 33.3.3.3
    state.strikes.nuclear |= only(hex_)
    state.strikes.struck |= only(hex_)
    state.touch()
    if victims:
        resolution.note_cleared(state, side, hex_)


def _burn(state: NatoState, side: int, unit: Unit) -> None:
    """A die for each step (21.1.1)."""
    if unit.has(ON_TRAIN):
        forces.violate(state, side, unit.hex)
        forces.eliminate(state, unit.id, "nuclear strike")
        return
    shelter = ground(state, unit.hex).nuclear
    found = [(state.board.terrain[unit.hex].value, shelter)] if shelter else []
    found += resolution.surprise(state, side)
    for _ in range(unit.steps):
        effect = resolution.roll_strike(state, side, "nuclear", [unit], state.scenario.arsenal.nuclear, found)
        resolution.suffer(state, unit.id, effect, "nuclear strike")


def _risk(state: NatoState, side: int, weight: int) -> str:
    fatal = armageddon_number(state, side, weight)
    return f"A die of {fatal} or less would then lose you the game." if fatal else "It would be tit for tat."


class NuclearStrikes(CombatDecision):
    """A strike is requested, aimed and then confirmed, so that none is made by a slip."""

    def prompt(self, state: NatoState) -> str:
        return (
            f"You may request a nuclear strike. {_risk(state, self.side, 1)} "
            "To give them up until the enemy makes one, refrain."
        )

    def choices(self, state: NatoState) -> list[Action]:
        if state.strikes.refraining[self.side] or not nuclear_hexes(state):
            return []
        return [Action(NUKE), PASS, Action(REFRAIN)]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == NUKE:
            state.push(AimNuclearStrike(self.side, hex=self.hex))
        elif action.kind == REFRAIN:
            state.strikes.refraining[self.side] = True


class ConfirmNuclearStrike(CombatDecision):
    """`hex` is the target, if that is on the map."""

    def __init__(self, side: int, hex: Hex, target: str) -> None:
        super().__init__(side, hex=hex)
        self.target = target

    def prompt(self, state: NatoState) -> str:
        where = SPECIAL_TARGETS.get(self.target) or self.place(state)
        return (
            f"Release a nuclear strike on {where}? {_risk(state, self.side, weight_of(state, self.target))}"
        )

    def choices(self, state: NatoState) -> list[Action]:
        return [Action(RELEASE), PASS, Action(REFRAIN)]

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == RELEASE:
            battle = state.combat.battle
            state.push(NuclearStrikes(self.side, hex=NOTHING if battle is None else battle.hex))
            nuke(state, self.side, self.target)
        elif action.kind == REFRAIN:
            state.strikes.refraining[self.side] = True


class AimNuclearStrike(CombatDecision):
    def prompt(self, state: NatoState) -> str:
        return "Where would the nuclear strike fall?"

    def choices(self, state: NatoState) -> list[Action]:
        actions = hex_actions(state, AT, nuclear_hexes(state))
        if can_nuke_airfields(state):
            actions.append(Action(AIRFIELDS))
        if can_nuke_vistula(state, self.side):
            actions.append(Action(VISTULA))
        return actions

    def choose(self, state: NatoState, action: Action) -> None:
        if action.kind == AT:
            state.push(ConfirmNuclearStrike(self.side, state.board.hex(action.target), action.target))
        else:
            state.push(ConfirmNuclearStrike(self.side, NOTHING, action.kind))

    def why_not_verb(self, state: NatoState, verb: str) -> Refusal | None:
        if verb == AIRFIELDS:
            return AIRFIELDS_DISPERSED
        return VISTULA_ONCE if verb == VISTULA else None

    def why_not_hex(self, state: NatoState, verb: str, hex_: Hex) -> Refusal | None:
        if verb != AT:
            return None
        if has(state.strikes.struck, hex_):
            return mass_destruction.STRUCK_BEFORE
        refusal = mass_destruction.why_not_open(state, hex_)
        return refusal if refusal is not None else NOT_AN_ATTACKERS_HEX
