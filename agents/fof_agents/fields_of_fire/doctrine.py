"""The script's weights. Their unit is roughly the loss of one step."""

from dataclasses import dataclass, replace
from random import Random
from typing import Final

from fof.core.scenario import Scenario


@dataclass(frozen=True)
class Doctrine:
    # Losses
    pin: float = 0.2  # a pin, as a share of a hit
    tomorrow: float = 0.6  # next turn's losses, against this turn's
    ambush: int = -2  # the VOF expected of a new contact
    surprise: float = 1.6  # how much that risk counts, since a new contact stays to fight on
    mines: float = 1.5  # and that of a minefield, which stops those whom it does not hit
    shelled: float = 1.0  # and that of a spotter's call
    switch: float = 0.3  # the chance that an enemy who is firing elsewhere turns on a unit in his reach
    leader: float = 1.0  # how dear an HQ is, against its profile
    team: float = 1.0  # and any other unit of one step
    close_combat: float = 0.12  # the risk from each unpinned enemy on a unit's own card
    crowded_cover: float = 0.1  # the added risk from shells, for each step too many under a marker

    # Ground
    scout: float = 1.75  # for resolving a PC marker that the mission needs gone
    stand_in: float = 0.4  # the share of that for a unit that is no scout, until time runs out
    approach: float = 0.8  # the share of that for a card that is merely on the way
    meddling: float = 0.2  # against resolving any other
    frontage: float = 0.0  # against each contact that it invites by holding a card early in a defence
    assault: float = 3.0  # for overwhelming force on an enemy's card
    assault_size: float = 0.7  # the squads that bring most of that, against a helpless enemy
    overmatch: float = 0.4  # and how many more for each step that resists
    storm: float = 1.0  # for being in the same room as he is, in a town
    hold: float = 3.0  # for an objective, in the last turn
    hold_late: float = 1.0  # the power of the lateness, by which that counts before
    garrison: float = 1.3  # the squads that make it much safer
    waypoint: float = 3.0  # for entering a patrol's next route point, or crossing the line on its way home
    attack_position: float = 0.6
    flank: float = 0.35  # for each card from which an enemy is engaged
    observer: float = 0.4  # and for having an observer there
    pull: float = 0.7  # for each card by which a squad is nearer its goal
    follow: float = 0.3  # the share of that for an HQ, for each command that it draws
    eyes: float = 0.5  # and what it adds for an observer
    vanguard: float = 1.3  # for the first unit to close on a goal, when time is short
    lean: float = 0.0  # the share more for a card, for each column to the right: a favourite flank
    crowding: float = 0.3  # the cards of detour to a goal, for each squad that is bound there already
    resolve: float = 1.5  # how much all this matters at the start
    pace: float = 1.7  # the turns that it takes to advance a card
    haste: float = 1.7  # and how much more in the last turn, or once the company is behind that pace
    first_attempt: float = 0.8  # the share of that while a reattempt remains
    last_gasp: float = 0.6  # the share more again in the last turn, if the goal is still open
    landing_zone: float = 0.15  # against each step that stands on one while others have yet to land
    evacuation: float = 0.3  # for each casualty who leaves the map
    breach: float = 3.0  # for the first way into a barricaded building
    dig_in: float = 0.1  # for each point of cover, and of a unit's worth, on ground that is to be held

    # Command
    leadership: float = 0.7  # for each command that an HQ could spend on those with it
    rejoin: float = 0.35  # for each of its commands, if it makes for a platoon's worth that has no HQ
    straying: float = 0.3  # the cost of sending a unit off just before its platoon moves
    contact: float = 0.15  # for each command that it would gain if the CO HQ could reach and activate it
    activation: float = 0.4  # for each command that it does gain so
    command: float = 0.4  # for a command that is saved
    plenty: float = 0.2  # how fast that falls with each other command in hand
    signal: float = 0.3  # for a flare or a smoke that is kept
    second_command: float = 0.4  # what a platoon order's second command might have bought instead
    out_of_earshot: float = 0.07  # the cost of seeking cover away from the HQs
    unpin: float = 0.6  # for a squad
    rally: float = 0.6  # for making a Fire Team an Assault Team
    survival: float = 8.0  # how much dearer the CO HQ is in a campaign that ends with it (12.8)
    skill: float = 0.3  # what an order must be worth for a skill to be spent on it
    detach: float = 0.18  # for a team to scout with

    # Fire
    blocking: float = 3.0  # for a hit on an enemy who stands on ground that is needed
    nuisance: float = 0.7  # for a hit on any other, for each unit that he fires on
    spotting: float = 0.6  # for spotting an enemy, against hitting him
    helpless: float = 0.4  # for a hit on a Litter or Paralyzed Team, against one on a whole unit
    pinning: float = 0.45  # for a pin, against a hit: a pinned enemy hardly fires, and often falls back
    own_men: float = 0.7  # how a loss to friendly fire grows with urgency, on ground that is needed
    silence: float = 0.25  # for each unit under the fire of an enemy who is blinded by shells
    shells: float = 0.25  # for a fire mission that is kept, if there is one for each turn
    ammunition: float = 0.1  # for a point


# For holding a line. All its cards are marked, so there is no fleeing contact as there is in a perimeter,
# and each one more that is held brings more of the enemy. The company stays dug in, and spreads out late.
_ON_A_LINE: Final = {
    "surprise": 0.4,
    "switch": 0.3,
    "pull": 0.3,
    "vanguard": 0.3,
    "rejoin": 0.3,
    "dig_in": 2.0,
}

_QUIRKS: Final = ("scout", "assault", "flank", "pull", "crowding", "leadership", "nuisance")
_QUIRK: Final = 0.1  # the most by which a commander's seed changes each of those, as a share
_LEAN: Final = 0.05

# Ways to fight a turn, as factors on the weights.
POSTURES: Final[dict[str, dict[str, float]]] = {
    "steady": {},
    "press on": {"resolve": 1.8, "haste": 1.5, "tomorrow": 0.5, "command": 0.4},
    "cautious": {"resolve": 0.5, "haste": 0.5, "tomorrow": 1.5, "dig_in": 2.5, "unpin": 1.3},
    "by fire": {"assault": 0.3, "blocking": 1.4, "nuisance": 2.0, "flank": 2.0, "spotting": 1.5},
    "close in": {"assault": 1.8, "storm": 1.5, "close_combat": 0.5, "flank": 0.5, "nuisance": 0.5},
    "spread out": {"scout": 1.6, "crowding": 3.0, "detach": 5.0, "crowded_cover": 2.0, "hold": 1.5},
    "regroup": {"pull": 0.4, "scout": 0.4, "leadership": 1.8, "contact": 2.0, "rally": 2.0, "command": 1.5},
}


def weights_for(scenario: Scenario, side: str) -> Doctrine:
    return Doctrine()


def in_temperament(doctrine: Doctrine, seed: int) -> Doctrine:
    """So that no two commanders fight the same map alike."""
    random = Random(seed)
    factors = {name: 1 + _QUIRK * (2 * random.random() - 1) for name in _QUIRKS}
    return replace(_scaled(doctrine, factors), lean=_LEAN * (2 * random.random() - 1))


def on_a_line(doctrine: Doctrine) -> Doctrine:
    return replace(_scaled(doctrine, _ON_A_LINE), hold_late=2.0, frontage=0.6)


def in_posture(doctrine: Doctrine, posture: int) -> Doctrine:
    return _scaled(doctrine, list(POSTURES.values())[posture])


def _scaled(doctrine: Doctrine, factors: dict[str, float]) -> Doctrine:
    return replace(doctrine, **{name: factor * getattr(doctrine, name) for name, factor in factors.items()})
