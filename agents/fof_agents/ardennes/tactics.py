"""The script's choices in the combat phase, up to the result of a battle."""

from fof.core.action import Action
from fof.games.ardennes.combat import attackers, disengagement, results, retreat
from fof.games.ardennes.combat.current import battle_of
from fof.games.ardennes.combat.declaration import everyone, proposed
from fof.games.ardennes.combat.record import Battle
from fof.games.ardennes.combat.retreat_paths import RetreatPaths
from fof.games.ardennes.terms import ALLIED, GERMAN
from fof.games.ardennes.units import ENGAGED, Unit
from fof.hexes.sets import Hex, has, members, only
from fof_agents.ardennes.answers import SURE, Answer, Option, Ratings, Topic
from fof_agents.ardennes.assault import (
    Assault,
    Stakes,
    as_declared,
    best_assault,
    guns_in_range,
    likely_shifts,
    traffic_past,
)
from fof_agents.ardennes.menu import Menu

WORTH_ATTACKING = 0.2
OVERWHELMING = 3  # to 1
GAIN = 1.5  # logits for each point of an attack's gain
SHOT = 4.0  # and for each that a gun adds or takes away


def _stakes(menu: Menu, target: Hex) -> Stakes:
    return Stakes(menu.survey, menu.state, menu.state.phasing, target)


def _assault(menu: Menu, target: Hex) -> Assault:
    """A unit that has other enemies to attack is used sparingly."""
    state, board = menu.state, menu.state.board
    near = board.grid.disc(target, 2)
    others = state.occupied[1 - menu.side] & near & ~state.attacked & ~only(target)
    # Most battles change nothing for the others of the phase, which need not be weighed again.
    troops = [state.at(hex_) for hex_ in (target, *board.grid.neighbours[target]) if hex_ in state.stacks]
    guns = [guns_in_range(state, side, target) for side in (GERMAN, ALLIED)]
    setting = state.turn, state.stage, state.air, state.advantages, state.gaps, state.improved & near
    grounds = troops, guns, others, setting, traffic_past(menu.survey, target)
    before, assault = menu.weighed.get(target, (None, None))
    if assault is not None and before == grounds and not has(board.sources[ALLIED], target):
        return assault
    options = {
        unit.id: only(unit.hex) if unit.hex >= 0 else 0
        for unit in attackers.candidates(state, Battle(target))
    }

    def cost(unit: Unit) -> float:
        return 0.06 * unit.attack if state.board.beside(unit.hex, others) else 0.001

    assault = best_assault(_stakes(menu, target), options, cost)
    menu.weighed[target] = grounds, assault
    return assault


def combat(menu: Menu) -> Answer:
    for action in menu.of("disengage"):
        if _should_disengage(menu, menu.unit(action)):
            return action
    options = [Option(menu.decline, GAIN * WORTH_ATTACKING)]
    for action in menu.of("attack"):
        assault = _assault(menu, menu.place(action))
        if assault.units:
            options.append(Option(action, GAIN * assault.gain, hex=assault.stakes.target, assault=assault))
    return Ratings(Topic.ATTACK, options)


def _should_disengage(menu: Menu, unit: Unit) -> bool:
    state = menu.state
    if not unit.marks & ENGAGED or has(state.board.victory, unit.hex) or unit.side == GERMAN:
        return False
    facing = members(state.board.grid.around[unit.hex] & state.occupied[1 - menu.side])
    attack = sum(enemy.attack for hex_ in facing for enemy in state.at(hex_))
    defense = sum(friend.defense for friend in state.at(unit.hex))
    if attack < OVERWHELMING * defense or menu.survey.last_word:
        return False
    return bool(disengagement.ways_out(state, unit, True))


def muster(menu: Menu) -> Answer:
    """The force that was reckoned on. Then the question is whether those who are left over join it."""
    state, battle, everybody = menu.state, battle_of(menu.state), menu.find("all")
    assault = None if battle.spearhead else _assault(menu, battle.target)
    if assault is None or not assault.units:
        return everybody or menu.decline
    offered = {menu.unit(action).id: action for action in menu.of("with")}
    wanted = [offered[unit.id] for unit in assault.units if unit.id in offered]
    if everybody and len(wanted) == len(offered):
        return everybody
    if wanted or not everybody or not menu.decline.declines:
        return wanted[0] if wanted else menu.decline
    stakes = _stakes(menu, battle.target)
    shifts = likely_shifts(stakes)
    forces = ((menu.decline, SURE, battle), (everybody, 0.0, everyone(state, battle)))
    return Ratings(
        Topic.MUSTER,
        [
            Option(action, merit, None, battle.target, as_declared(stakes, force, shifts))
            for action, merit, force in forces
        ],
    )


def _attack(menu: Menu, action: Action, battle: Battle) -> Option:
    stakes = _stakes(menu, battle.target)
    assault = as_declared(stakes, battle, likely_shifts(stakes))
    return Option(action, GAIN * assault.gain, hex=battle.target, assault=assault)


def breakthrough(menu: Menu) -> Answer:
    state = menu.state
    battles = [
        (action, everyone(state, proposed(state, menu.question, action))) for action in menu.of("attack")
    ]
    options = [_attack(menu, action, battle) for action, battle in battles if battle.attackers]
    return Ratings(Topic.ATTACK, [Option(menu.decline, GAIN * WORTH_ATTACKING), *options])


def reconsider(menu: Menu) -> Action:
    """No rating: an attack that is called off may be declared again, and so on for ever."""
    return menu.best("press", lambda action: _attack(menu, action, battle_of(menu.state)).merit, above=0)


def support(menu: Menu) -> Answer:
    more = menu.find("surprise") or menu.find("fire") or menu.find("air")
    if more is None:
        return menu.decline
    stakes = _stakes(menu, battle_of(menu.state).target)
    return _shot(menu, Topic.SUPPORT, more, stakes, likely_shifts(stakes), 1)


def barrage(menu: Menu) -> Answer:
    fire = menu.find("fire")
    if fire is None:
        return menu.decline
    return _shot(menu, Topic.BARRAGE, fire, _stakes(menu, battle_of(menu.state).target), 0.0, -1)


def _shot(menu: Menu, topic: Topic, action: Action, stakes: Stakes, shifts: float, shift: int) -> Ratings:
    """Whether a shift of one column is worth a shell."""
    without = as_declared(stakes, battle_of(menu.state), shifts)
    column = without.column + shift
    shelled = without._replace(column=column, gain=stakes.gain(column, not without.ways_out))
    merit = SHOT * (shift * (shelled.gain - without.gain) - menu.weights.shell * (not menu.survey.last_word))
    return Ratings(
        topic,
        [
            Option(menu.decline, 0.0, None, stakes.target, without),
            Option(action, merit, None, stakes.target, shelled),
        ],
    )


def step_cost(unit: Unit) -> float:
    """What is lost with a step of this unit."""
    if unit.steps == 1:
        return (
            unit.attack
            + unit.defense
            + (0 if unit.counter.leaves_remnant else 3)
            + 6 * unit.counter.artillery
        )
    reduced = unit.flipped(True)
    return unit.attack + unit.defense - reduced.attack - reduced.defense + unit.counter.mechanized


def loss(menu: Menu) -> Action:
    return menu.best("lose", lambda action: -step_cost(menu.unit(action)))


def fire_fight(menu: Menu) -> Answer:
    state, question, battle = menu.state, menu.question, battle_of(menu.state)
    assert isinstance(question, results.FireFight)
    stakes = _stakes(menu, battle.target)
    assault = as_declared(stakes, battle)
    worth = stakes.worth + menu.weights.enemy_step * (0.5 if assault.ways_out else stakes.steps)
    options = [Option(menu.decline, 0.0, None, battle.target, assault)]
    for action in menu.of("lead"):
        unit = menu.unit(action)
        wins = (4 - question.modifier - results.lead_modifier(state, unit)) / 6
        gain = 0.7 * wins * worth - 0.11 * stakes.own_step * step_cost(unit)
        options.append(Option(action, GAIN * gain, unit, battle.target, assault))
    return Ratings(Topic.FIRE_FIGHT, options)


def determined_defense(menu: Menu) -> Answer:
    state, battle = menu.state, battle_of(menu.state)
    target = battle.target
    units, assault = state.at(target), as_declared(_stakes(menu, target), battle)
    doomed = sum(
        unit.defense
        for unit in units
        if retreat.why_eliminated(unit, 2) or not RetreatPaths(state, unit).options(2)
    )
    ground = 12 * has(state.board.victory, target) + 2 * has(state.ground.road_hexes, target) + 2
    last_step = len(units) == 1 and units[0].steps == 1 and not units[0].counter.leaves_remnant
    worth = 2 * doomed + (0 if last_step else menu.weights.stand * ground)
    options = [Option(menu.decline, 0.0, None, target, assault)]
    for action in menu.of("hold"):
        unit = menu.unit(action)
        holds = (2 - results.defense_modifier(state, unit)) / 6
        options.append(Option(action, 2 * holds * (worth - step_cost(unit) + 0.01), unit, target, assault))
    return Ratings(Topic.STAND, options)
