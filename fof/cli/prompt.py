"""The prompt of `fof play`: each line is an order for the game, or one of the commands here."""

import shlex
from pathlib import Path

from fof.cli.dice import Leaving
from fof.cli.handover import Command, Handover
from fof.cli.keyboard import Keyboard
from fof.cli.narrator import Narrator, last_turns
from fof.cli.screen import Screen
from fof.core.catalog import adjutant_of, presenter_of
from fof.core.errors import BadChoice, FofError, near_words, suggestion
from fof.table.folder import saves_folder
from fof.table.orders import Completion, next_words, spell
from fof.table.table import Table

HOW_TO_ORDER = (
    "Type an order as its verb and then its parts, on one line or one part at a time. "
    "Tab completes a word and lists what may come next."
)


class Prompt:
    def __init__(self, table: Table, screen: Screen, keyboard: Keyboard, narrator: Narrator) -> None:
        self._table, self._screen, self._keyboard = table, screen, keyboard
        self._presenter = presenter_of(table.view().data)
        self._narrator = narrator
        self._handover = Handover(table, screen, keyboard)
        self._changed = True  # since the question was last shown
        self._leaving = False
        self._warned = False  # that leaving would lose moves
        self.branch: Path | None = None  # the save that the player has left this one for
        self._commands = {
            "help": Command(
                self._help, "[VERB]", "Explain these commands and the orders on offer, or one verb."
            ),
            "hint": Command(
                self._hint, "", "Show the commander's next order, and how it rates the position."
            ),
            "undo": Command(
                self._undo, "", "Take back an order, as far as the last roll, draw or reveal.", True
            ),
            "rewind": Command(
                self._rewind, "[NUMBER]", "List the turns' checkpoints, or go on from one in a new save."
            ),
            "choices": Command(self._choices, "[VERB]", "List every legal choice, with a note on each."),
            "map": Command(self._map, "", "Draw the map."),
            "units": Command(self._units, "", "List the units."),
            "look": Command(self._look, "NAME", "Tell all that is known of a unit or a place."),
            "log": Command(
                self._log, "[TURNS]", "Tell again what has happened this turn, or in the last few."
            ),
            "briefing": Command(self._briefing, "", "Show the situation and the victory terms."),
            **self._handover.commands(),
            "quit": Command(self._quit, "", "Leave. The game is saved after every order."),
        }

    def begin(self) -> None:
        self._narrator.brief(self._table.view())
        self._keyboard.pause()  # or the map would push the briefing off the screen
        self._run()

    def resume(self) -> None:
        self._narrator.recap(self._table.view())
        self._keyboard.pause()
        self._run()

    def _run(self) -> None:
        table = self._table
        seats = (
            f"You play {table.side} against {table.seats.opponent}. "
            if len(table.view().data.sides) > 1
            else ""
        )
        self._screen.say()
        self._screen.say(f"{seats}{HOW_TO_ORDER} Try help, hint, undo and quit.", "cyan")
        try:
            while not self._leaving:
                self._take_turn()
        except (KeyboardInterrupt, Leaving):
            self._screen.say()  # and save no more: a move may have been cut short
        if table.save_error:
            raise FofError(f"the latest moves were not saved, but the last save is whole. {table.save_error}")
        if table.view().result is None and self.branch is None:
            name = table.path.stem if table.path.parent == saves_folder() else str(table.path)
            self._screen.say(f"Saved. To carry on: fof play {shlex.quote(name)}")

    def _take_turn(self) -> None:
        if self._changed:
            view = self._table.view()
            self._narrator.catch_up(view.data, view.log)
            self._table.play_on()
            view = self._table.view()
            self._narrator.catch_up(view.data, view.log)
            if view.result is not None:
                self._narrator.conclude(view)
                self._leaving = True
                return
            if self._narrator.owes_briefing(view):
                self._narrator.brief(view)
                self._keyboard.pause()
            self._narrator.ask(view)
            if self._table.deputy.proposal is not None:
                proposal = f"The commander proposes: {spell(self._table.hint())}."
                self._screen.say(f"{proposal} Type yes, or take over with an order of your own.", "yellow")
            self._changed = False
        if error := self._table.save_error:
            self._screen.say(f"Not saved! {error}. Mend that, and the next order saves it all.", "bold red")
        line = self._keyboard.read(self._table.side, self._complete)
        try:
            self._obey("quit" if line is None else line)
        except FofError as error:
            self._screen.say(f"No: {error}", "red")

    def _obey(self, line: str) -> None:
        word, _, rest = " ".join(line.split()).partition(" ")
        word = {"?": "help", "exit": "quit"}.get(word, word.lower())
        is_order = any(action.kind == word for action in self._table.view().legal_actions())
        if word in self._commands and not is_order:
            self._commands[word].run(rest)
            self._changed = self._commands[word].changes_game
            return
        if word:
            self._table.order(line)
        else:  # an empty line asks again, in full
            self._narrator.forget_choices()
        self._changed = True

    def _complete(self, words: list[str]) -> list[Completion]:
        view = self._table.view()
        if not words:
            commands = [Completion(name, command.help) for name, command in self._commands.items()]
            return next_words(view, words) + commands
        if words in (["help"], ["choices"]):
            return next_words(view, [])
        if words == ["look"]:
            return [Completion(topic, "") for topic in self._presenter.topics()]
        if words[0] in self._commands:
            return [Completion(word, "") for word in self._handover.arguments(words)]
        return self._table.complete(words)

    def _help(self, verb: str) -> None:
        verbs = self._presenter.verbs()
        commands = {name: command.help for name, command in self._commands.items()}
        if verb:
            topics = {**verbs, **commands}
            if verb.lower() not in topics:
                raise BadChoice(f"there is no verb {verb!r}{suggestion(verb, topics)}")
            self._screen.columns([(verb.lower(), topics[verb.lower()])])
            return
        self._screen.say(HOW_TO_ORDER)
        self._screen.say("Orders on offer now:", "bold")
        on_offer = dict.fromkeys(action.kind for action in self._table.view().legal_actions())
        self._screen.columns((kind, verbs[kind]) for kind in on_offer)
        self._screen.say("At any time:", "bold")
        self._screen.columns((f"{name} {each.argument}", each.help) for name, each in self._commands.items())

    def _hint(self, _: str) -> None:
        self._screen.say([("Hint: ", ""), (spell(self._table.hint()), "bold cyan")])
        if rating := self._table.rating():
            self._screen.say(rating)

    def _undo(self, _: str) -> None:
        self._table.undo()
        self._screen.say("Taken back.")

    def _rewind(self, number: str) -> None:
        if not number:
            self._screen.columns((str(each.number), each.label) for each in self._table.checkpoints())
            return
        try:
            self.branch = self._table.branch(self._table.checkpoint(number))
        except OSError as error:
            raise FofError(f"a new save cannot be written: {error.strerror}") from None
        self._leaving = True

    def _choices(self, verb: str) -> None:
        view = self._table.view()
        actions = [action for action in view.legal_actions() if verb.lower() in ("", action.kind)]
        if not actions:
            raise BadChoice(f"{verb!r} is not on offer now")
        self._narrator.list_choices(view, actions)

    def _map(self, _: str) -> None:
        self._narrator.draw(self._table.view())

    def _units(self, _: str) -> None:
        self._screen.say_all(self._presenter.forces(self._table.view()))

    def _look(self, name: str) -> None:
        view, topics = self._table.view(), self._presenter.topics()
        lines = self._presenter.inspect(view, name) if name else []
        if not lines:
            known = [*topics, *(place for place, _ in adjutant_of(view.data).places(view))]
            near = near_words(name.lower(), spelling := {word.lower(): word for word in known})
            guess = f"; did you mean {spelling[near[0]]!r}?" if near else "."
            unknown = f"nothing is called {name!r}{guess} " if name else ""
            more = f", or a topic: {', '.join(topics)}" if topics else ""
            raise BadChoice(f"{unknown}`look` takes a unit or a place, as the map or `units` names it{more}")
        self._screen.say_all(lines)

    def _log(self, turns: str) -> None:
        if turns and not (turns.isdecimal() and len(turns) < 6):
            raise BadChoice("log takes a number of turns")
        view = self._table.view()
        self._narrator.retell(view, last_turns(view.log, int(turns or 1)))

    def _briefing(self, _: str) -> None:
        self._narrator.brief(self._table.view())

    def _quit(self, _: str) -> None:
        self._table.save()
        if self._table.save_error and not self._warned:
            self._warned = True
            raise FofError("your latest moves are not saved. To leave without them, quit again")
        self._leaving = True
