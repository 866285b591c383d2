"""How the commander rates a position, in words."""

from typing import Final

from fof.core.view import View
from fof_agents.commander import Commander

# By the least value that earns each.
VERDICTS: Final = (
    (0.55, "strongly in your favor"),
    (0.2, "in your favor"),
    (-0.2, "about even"),
    (-0.55, "against you"),
    (-1.0, "strongly against you"),
)


def rating(commander: Commander, view: View) -> str:
    value = commander.rate(view)
    verdict = next(words for least, words in VERDICTS if value >= least)
    return f"The commander rates the position {verdict}: {value:+.2f}, on a scale of -1 to +1."
