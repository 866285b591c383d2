"""How the player wants a game run."""

from pathlib import Path

import msgspec

from fof.core.errors import BadChoice, suggestion
from fof.table.table import DiceCup, Table
from fof_agents.names import BUILT_IN

_NOTES = {
    "net": "A network trained to imitate the scripted commander. It does so only loosely in some games.",
    "script": "The scripted commander, who also gives your hints.",
    "passive": "Does nothing that it may decline. For learning the rules.",
    "random": "Chooses at random. For learning the rules.",
}
OPPONENTS = {name: _NOTES.get(name, "") for name in reversed(BUILT_IN)}


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    """None leaves a thing as it is."""

    opponent: str | None = None
    real_dice: bool | None = None

    def check(self) -> None:
        """A request names no file and no code."""
        if self.opponent is not None and self.opponent not in OPPONENTS:
            raise BadChoice(f"unknown opponent {self.opponent!r}{suggestion(self.opponent, OPPONENTS)}")

    def open(self, path: Path, cup: DiceCup) -> Table:
        self.check()
        return Table.open(path, opponent=self.opponent, real_dice=self.real_dice, cup=cup)
