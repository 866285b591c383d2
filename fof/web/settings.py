"""How the player wants a game run."""

from pathlib import Path

import msgspec

from fof.core.errors import BadChoice, suggestion
from fof.table.table import DiceCup, Seconds, Table
from fof_agents.names import BUILT_IN

OPPONENTS = {
    "easy": "The trained commander on an off day: it often takes its second or third thought.",
    "normal": "The trained commander, who also gives your hints.",
    "hard": "The trained commander, playing several plans through your reply before each turn.",
    "script": "The scripted commander, whom the network began by copying.",
    "passive": "Does nothing that it may decline. For learning the rules.",
    "random": "Chooses at random. For learning the rules.",
}


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    """None leaves a thing as it is."""

    opponent: str | None = None
    think: Seconds | None = None
    real_dice: bool | None = None

    def check(self) -> None:
        """A request names no file and no code."""
        if self.opponent is not None and self.opponent not in BUILT_IN:
            raise BadChoice(f"unknown opponent {self.opponent!r}{suggestion(self.opponent, OPPONENTS)}")

    def open(self, path: Path, cup: DiceCup) -> Table:
        self.check()
        return Table.open(path, opponent=self.opponent, real_dice=self.real_dice, cup=cup, think=self.think)
