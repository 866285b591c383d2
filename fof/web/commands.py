"""What the page may ask of a table. Each is carried out in the sitting's thread, and may return a notice."""

from typing import Annotated, TypeAlias

import msgspec

from fof.table.table import Table

Points: TypeAlias = Annotated[int, msgspec.Meta(ge=-999, le=999)]


class Command(msgspec.Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    def run(self, table: Table) -> str | None:
        """As it stands, it only lets the opponent play on."""
        return None


class Order(Command):
    """A line, as it would be typed in the terminal."""

    line: str

    def run(self, table: Table) -> None:
        table.order(self.line)


class Undo(Command):
    def run(self, table: Table) -> None:
        table.undo()


class Auto(Command):
    """A span of play, or some units for the rest of the phase."""

    names: list[str]

    def run(self, table: Table) -> None:
        table.hand_over(self.names)


class Consent(Command):
    def run(self, table: Table) -> None:
        table.consent()


class Delegate(Command):
    """These formations, and no others."""

    names: list[str]

    def run(self, table: Table) -> None:
        view, before = table.view(), table.seats.delegations.formations
        table.deputy.delegate(view, self.names, handed_over=True)
        table.deputy.delegate(view, [name for name in before if name not in self.names], handed_over=False)


class Standing(Command):
    answers: dict[str, str]  # by topic

    def run(self, table: Table) -> None:
        for topic, answer in self.answers.items():
            table.deputy.set_standing_answer(table.view(), topic, answer)


class Resign(Command):
    def run(self, table: Table) -> None:
        table.resign()


class Armistice(Command):
    points: Points

    def run(self, table: Table) -> str | None:
        if table.offer_armistice(self.points):
            return None
        return "The enemy refuses: it expects to do better by fighting on. You may concede points."


AnyCommand: TypeAlias = Order | Undo | Auto | Consent | Delegate | Standing | Resign | Armistice
