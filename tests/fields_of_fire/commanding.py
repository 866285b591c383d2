"""A position in which orders are given as a player types them.

at = Company()
at.us("1PL", "B1"), at.us("1/1", "B1")
at.begin("1PL", commands=3)                 # or at.begin() for General Initiative
at.give("move 1/1 B2")
assert at.refused("move 1/1 B3") == "5.1.3"
"""

from msgspec.structs import replace

from fof.core.action import Action
from fof.core.steps import Decision
from fof.games.fields_of_fire.command.ledger import Impulse
from fof.games.fields_of_fire.command.spending import Spending
from fof.games.fields_of_fire.urban import areas
from tests.fields_of_fire.position import Position


class Halt(Decision):
    """Keeps the game from running on into the next phase."""

    def actor(self, state):
        return "us"

    def choices(self, state):
        return [Action("halt"), Action("stand")]


def commands(activated=None, initiative=None):
    return lambda card: activated in (None, card.activated) and initiative in (None, card.initiative)


class Company(Position):
    game = None

    def note(self, **entries):
        self.state.ledger = replace(self.state.ledger, **entries)

    def lose(self, **platoons):
        """Count these units, by id, as fielded; any that are not on the map have been Removed from Play."""
        self.note(platoons={**self.state.ledger.platoons, **platoons})

    def start(self, *steps):
        self.update()
        self.game = self.play(*steps, Halt())

    def begin(self, hq="", commands=6):
        self.state.stack.clear()
        self.note(impulse=Impulse(hq, commands))
        self.start(Spending())

    @property
    def commands(self):
        return self.state.ledger.impulse.commands

    @property
    def acting(self):
        return self.state.ledger.impulse.headquarters

    def offered(self, kind):
        return [action.target for action in self.game.legal_actions() if action.kind == kind]

    def give(self, *orders):
        for order in orders:
            for action in self._actions(self.game, order):
                self.game.apply(action)

    def refused(self, order):
        """The rule cited for the first part of an order that is refused; None if all of it is legal."""
        game = self.game.copy()
        for action in self._actions(game, order):
            if action not in game.legal_actions():
                return game.view("us").decision.refusal(game.state, action).rule
            game.apply(action)
        return None

    def _actions(self, game, order):
        verb, *words = order.split()
        yield Action(verb, words[0] if words and verb != "drop" else "")
        for word in words if verb == "drop" else words[1:]:
            forced = [action for action in game.forced if word in (action.target, action.kind)]
            if forced:
                game.forced.remove(forced[0])
            elif word == "done":
                yield Action(word)
            else:
                yield Action(game.legal_actions()[0].kind, word)


def town(**cards):
    """Shop houses, +4 with two connected rooms and an upper story, unless told otherwise."""
    shops = {f"{column}{row}": "Shop Houses" for column in "ABCD" for row in (1, 2, 3)}
    at = Company("fof/urban-1", **{**shops, "B3": "Treasury", "C3": "Treasury", **cards})
    for where, ground in at.state.terrain.ground.items():
        if ground.card.block is not None:
            areas.lay_out(at.state, where, ground.card)
    areas.set_up(at.state)
    return at
