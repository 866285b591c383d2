"""Every question that the rules ask, in a fixed order for encodings."""

from typing import Final

from fof.games.ardennes import (
    antwerp,
    artillery,
    bridges,
    fuel,
    reinforcements,
    replacements,
    setup,
    stacking,
    traffic,
)
from fof.games.ardennes.combat import advance, declaration, disengagement, results, retreat, support
from fof.games.ardennes.combat import phase as combat
from fof.games.ardennes.movement.orders import Orders
from fof.games.ardennes.movement.phase import Movement

# Those asked in a battle while its odds may still change.
BEFORE_THE_DIE: Final = (
    declaration.Muster,
    declaration.Demolition,
    declaration.Reconsider,
    support.Support,
    support.DefensiveArtillery,
)

QUESTIONS: Final = (
    setup.Arrange,
    setup.Place,
    artillery.Resupply,
    fuel.Shortage,
    bridges.Engineering,
    reinforcements.Deploy,
    reinforcements.Drop,
    antwerp.DefendAntwerp,
    replacements.Replacements,
    replacements.Rebuild,
    Movement,
    Orders,
    stacking.Overstacked,
    combat.Combat,
    disengagement.Withdraw,
    declaration.Muster,
    declaration.Demolition,
    declaration.Reconsider,
    support.Support,
    support.DefensiveArtillery,
    results.FireFight,
    results.Evade,
    results.Loss,
    results.TakeAdvantage,
    results.DeterminedDefense,
    retreat.Retreat,
    advance.Advance,
    advance.AdvanceTo,
    declaration.Breakthrough,
    traffic.Traffic,
)
