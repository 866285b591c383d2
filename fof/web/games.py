"""The requests that the page makes about one saved game."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import Lock

import msgspec

from fof.core.catalog import presenter_of
from fof.core.errors import BadChoice, IllegalAction
from fof.core.scene import Json
from fof.core.view import View
from fof.table.table import Table
from fof.web import questions, reports
from fof.web.commands import AnyCommand, Command
from fof.web.draft import Draft
from fof.web.lobby import own_save
from fof.web.pictures import passage, spans
from fof.web.reports import Known
from fof.web.review import Review
from fof.web.settings import Settings
from fof.web.sitting import Moment, Sitting, Stale

MOST_SITTINGS = 6  # kept in memory; an older one loses only its undo


class Request(msgspec.Struct, forbid_unknown_fields=True):
    """Each kind of request reads the fields that it needs."""

    name: str
    known: Known = msgspec.field(default_factory=Known)
    picks: tuple[str, ...] = ()  # the order so far
    party: tuple[str, ...] = ()
    confirmed: bool = False
    command: AnyCommand | None = None
    settings: Settings | None = None
    spot: str = ""
    actions: tuple[str, ...] = ()
    number: int = 0  # of a frame, a checkpoint, a roll or an event
    outcome: int | None = None
    the_rest_too: bool = False


class Games:
    """Each public method answers the request of its name."""

    def __init__(self) -> None:
        self._sittings: dict[str, Sitting] = {}
        self._lock = Lock()

    def open(self, request: Request) -> Json:
        """Also after a reload. If the server was stopped in the opponent's turn, that goes on."""
        sitting = self._sitting(request)
        if request.settings is not None:
            sitting.reseat(request.settings)
        with sitting.changed:
            seen = sitting.frames_made if sitting.busy else sitting.start(None, Command().run)
        return {"heading": reports.heading(sitting), "seen": seen, **reports.state(sitting, request.known)}

    def poll(self, request: Request) -> Json:
        sitting = self._sitting(request)
        sitting.wait(request.known.frames)
        return reports.state(sitting, request.known)

    def pick(self, request: Request) -> Json:
        """A click. The order is given once it is whole."""
        sitting = self._sitting(request)
        with sitting.at_rest(request.known.revision):
            moment = sitting.moment
        draft = Draft(moment.view, request.picks, request.party, moment.answered)
        if draft.last is None or (not request.confirmed and draft.surprise()):
            return reports.state(sitting, request.known, draft)
        actions, notice = draft.order()

        def give(table: Table) -> str:
            table.take(actions)
            return notice

        return self._start(sitting, request, give)

    def command(self, request: Request) -> Json:
        if request.command is None:
            raise BadChoice("the request names no command")
        return self._start(self._sitting(request), request, request.command.run)

    def die(self, request: Request) -> Json:
        sitting = self._sitting(request)
        sitting.give_die(request.number, request.outcome, request.the_rest_too)
        return reports.state(sitting, request.known)

    def recall(self, request: Request) -> Json:
        self._sitting(request).recall()

    def look(self, request: Request) -> Json:
        view = self._view_after_picks(request)
        return view and questions.look(view, request.spot, request.actions)

    def menu(self, request: Request) -> Json:
        view = self._view_after_picks(request)
        return view and questions.menu(view, request.spot, request.actions)

    def hint(self, request: Request) -> Json:
        with self._sitting(request).at_rest(request.known.revision) as table:
            view = table.view()
            if view.decision is None:
                raise IllegalAction(view.prompt)
            return {**questions.advice(view, table.hint()), "rating": table.rating()}

    def frame(self, request: Request) -> Json:
        view, told_before = self._sitting(request).frame(request.number)
        return reports.frame(view, view.log, told_before, request.known)

    def earlier(self, request: Request) -> Json:
        """The part of the log before an event."""
        view = self._sitting(request).moment.view
        return passage(view.data, view.log[: max(0, request.number)], 0)

    def briefing(self, request: Request) -> Json:
        view = self._sitting(request).moment.view
        return [spans(line) for line in presenter_of(view.data).briefing(view)]

    def papers(self, request: Request) -> Json:
        return reports.papers(self._sitting(request))

    def branch(self, request: Request) -> Json:
        with self._sitting(request).at_rest() as table:
            return {"name": table.branch(table.checkpoint(str(request.number))).stem}

    def review(self, request: Request) -> Json:
        return self._review(request).summary()

    def scores(self, request: Request) -> Json:
        return self._review(request).scores()

    def replay(self, request: Request) -> Json:
        return self._review(request).frame(request.number, request.known)

    def _start(self, sitting: Sitting, request: Request, work: Callable[[Table], str | None]) -> Json:
        seen = sitting.start(request.known.revision, work)
        return {"seen": seen, **reports.state(sitting, request.known)}

    def _view_after_picks(self, request: Request) -> View | None:
        """None if the page is behind the game, which its next click will tell it."""
        moment = self._sitting(request).moment
        return _draft(moment, request.picks).view if moment.revision == request.known.revision else None

    def _review(self, request: Request) -> Review:
        sitting = self._sitting(request)
        if sitting.moment.revision != request.known.revision:
            raise Stale("The game has moved on.")
        return _review(sitting.path, sitting.moment)

    def _sitting(self, request: Request) -> Sitting:
        with self._lock:
            sitting = self._sittings.pop(request.name, None)
            if sitting is None:
                sitting = Sitting(own_save(request.name), request.settings or Settings())
            for name in [name for name, each in self._sittings.items() if not each.busy][:-MOST_SITTINGS]:
                del self._sittings[name]
            self._sittings[request.name] = sitting  # the latest last
            return sitting


@lru_cache(maxsize=1)
def _review(path: Path, as_of: Moment) -> Review:
    return Review(path)


@lru_cache(maxsize=2)
def _draft(moment: Moment, picks: tuple[str, ...]) -> Draft:
    """The mouse asks after one spot upon another."""
    return Draft(moment.view, picks, (), moment.answered)


REQUESTS = tuple(name for name in vars(Games) if not name.startswith("_"))
