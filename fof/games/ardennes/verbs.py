"""Every verb, by what it acts on, with its help."""

from typing import Final

BARE: Final = {
    "done": "End this phase, or this part of it.",
    "pass": "Decline what is on offer.",
    "default": "Accept the set-up as it stands (31.1).",
    "stay": "End the unit's move where it is. Infantry that has not moved gives up its trucks (12.7).",
    "strategic": "Move by road at twice the allowance, or 12 in trucks, clear of the enemy (12.1).",
    "truck": "Spend the move boarding trucks, for strategic movement from the next turn (12.61).",
    "tow": "Move German artillery behind a prime mover. It cannot fire until its next turn (22.3).",
    "dig": "Spend the turn starting an improved position, worth 2 in defense (15.8).",
    "burn": "Try to destroy the fuel dump (32.3).",
    "all": "Attack with every unit that may still join, the strongest first (14.3).",
    "go": "Attack with the units named.",
    "press": "Attack in spite of the demolition (7.4).",
    "abort": "Call the attack off. The units may make another (7.4).",
    "air": "Spend an air marker for a shift to the right (15.6).",
    "surprise": "Have 150th Panzer Brigade try for a shift to the right, and give itself away (27.8.3).",
    "roll": "Resolve the attack with the support that it has.",
    "evade": "Have a lone recon unit retreat four hexes in place of losing a step (21.4).",
}
ON_UNITS: Final = {
    "place": "Shift a unit within its set-up area: place 12VG/27 1430 (31.1).",
    "ready": "Resupply an artillery unit that has fired (5.2).",
    "move": "Give a unit its orders: move 2/23 1732, or move 7Arm/CCB strategic 2225 (11.1).",
    "swap": "Change places with a neighbour whose hex has no room for both: move 2/23 swap 1/26 (8.3).",
    "night": "Save for the night a unit that has used at most 1 movement point (25.33).",
    "join": "Return a battalion to the regiment that it is stacked with (26.4).",
    "split": "Detach a battalion or task force, at the cost of a step (26.1).",
    "disengage": "Try to fall back one or two hexes in place of attacking (20.1).",
    "with": "Add a unit to the attack (14.1).",
    "fire": "Support the battle with an artillery unit (22.6).",
    "lose": "Take the loss from this unit (16.3).",
    "lead": "Fight a fire fight, with this unit in front (16.2).",
    "hold": "Try to cancel the retreat by a determined defense that this unit leads (16.7).",
    "advance": "Advance an attacker: advance 12VG/48 1630 (19.1).",
    "replace": "Give a step to a reduced unit, or bring back an eliminated one (25.2).",
    "send": "Send a British unit to defend Antwerp (27.3).",
}
ON_PLACES: Final = {
    "to": "Go to a hex, or to a place off the map such as box-SE, block-A, Antwerp or exit.",
    "at": "Put it in this hex.",
    "via": "Pass through a hex where that matters, such as an empty enemy town, and move on (30.1).",
    "infiltrate": "Have 150th Panzer Brigade enter an enemy zone and try to move on through it (27.8.2).",
    "attack": "Attack a hex: attack 1630 all, or attack 1630 12VG/48 12VG/27 go (14.1).",
    "jam": "Place a traffic marker, which costs the enemy 2 more points to enter (24.2).",
    "block": "Place a roadblock, which slows the enemy and cuts his supply (33.2).",
    "lift": "Take up a roadblock, to place it elsewhere (33.3).",
}
ON_BRIDGES: Final = {
    "blow": "Try to blow a bridge, which goes by its two hexes (7.3, 7.4).",
    "repair": "Start to rebuild a bridge. It opens next turn if the site stays safe (7.9).",
}
ON_DIVISIONS: Final = {"starve": "Name the German division that is out of fuel this turn (6.1)."}

VERBS: Final = BARE | ON_UNITS | ON_PLACES | ON_BRIDGES | ON_DIVISIONS
