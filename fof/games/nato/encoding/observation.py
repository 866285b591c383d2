"""A view as one flat array: the tracks, then a row for each unit, then planes over the map."""

from fof.core.view import View
from fof.games.nato.decisions import Question
from fof.games.nato.encoding import counters, planes
from fof.games.nato.encoding.tracks import tracks
from fof.games.nato.scenario.scenario import Scenario
from fof.games.nato.scenario.terms import WP
from fof.games.nato.state import opening_state, position_of
from fof.games.nato.units import Unit
from fof.hexes.slate import Amounts, Columns, Notes, Numbers, Planes, Replacements, Slate, cells_of


class Layout:
    """What all of a scenario's slates begin from."""

    def __init__(self, scenario: Scenario, columns: Columns) -> None:
        self.columns = columns
        board = scenario.board
        self.blank = blank = opening_state(scenario)
        self.track_count = len(tracks(blank, WP, None))
        self.plane_count = len(planes.marked(blank, None))
        self.rows = cells_of([])
        for unit in blank.units:
            self.rows += cells_of(counters.identity(scenario, unit.counter))
            self.rows += counters.condition(scenario, unit) + cells_of([0] * len(counters.ROLES))
        by_plane = zip(*[planes.ground(board, hex_) for hex_ in columns.of], strict=True)
        self.ground = cells_of([value for plane in by_plane for value in plane])


class NatoSlate(Slate):
    def __init__(self, layout: Layout, side: int) -> None:
        super().__init__()
        self._side = side
        self._tracks = Numbers(self, layout.track_count)
        self._first_row = self.lay(layout.rows)
        self._row_size = len(layout.rows) // max(1, len(layout.blank.units))
        self.lay(layout.ground)
        self._marked = Planes(self, layout.columns, layout.plane_count)
        self._amounts = Amounts(self, layout.columns, len(planes.AMOUNTS))
        self._notes = Notes(self)
        self._replacements: Replacements[Unit] = Replacements(layout.blank.units)

    def draw(self, view: View) -> None:
        state = position_of(view)
        pending = state.stack[-1] if state.stack else None
        question = pending if isinstance(pending, Question) else None
        self._tracks.show(tracks(state, self._side, question))
        self._marked.show(planes.marked(state, question))
        for old, new in self._replacements.among(state.units):
            condition = counters.condition(state.scenario, new)
            self.write(self._roles_of(new.id) - len(condition), condition)
            if old.hex != new.hex or old.steps != new.steps:
                self._amounts.show(old.hex, planes.strengths(state, old.hex))
                self._amounts.show(new.hex, planes.strengths(state, new.hex))
        notes: dict[int, float] = {}
        for unit, role, value in counters.roles(state, question):
            notes[self._roles_of(unit) + counters.ROLES.index(role)] = value
        for plane, hex_, value in planes.tallies(state):
            place = self._amounts.place(plane, hex_)
            notes[place] = notes.get(place, 0) + value
        self._notes.show(notes)

    def _roles_of(self, unit_id: int) -> int:
        """Where they start: they end its row."""
        return self._first_row + (unit_id + 1) * self._row_size - len(counters.ROLES)
