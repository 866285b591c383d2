"""A CSV file of a scenario, read into a struct for each row. An empty cell takes its default."""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import inspect as kinds

from fof.core.data import csv_text, limits
from fof.core.data.csv_text import Line
from fof.core.data.documents import Entry, Text, shown, typed_value
from fof.core.data.mistakes import SET_FLAG, Findings, Flaw, KeyPath, Mistake, Mistakes, Place
from fof.core.data.shapes import UNFIT, Fitter, shape_of, stand_in, with_leading_zeros
from fof.core.data.spelling import fold, is_mangled, quoted, spelled, spreadsheet_damage
from fof.core.errors import near_words, suggestion

_GUARDS = "# A ' before a value keeps a spreadsheet from taking it for a date or a formula. fof drops it."


class Rows(NamedTuple):
    """The shape of a CSV file."""

    row: type
    most: int = limits.MOST_ROWS
    named_by: int = 1  # so many of the struct's first fields name a row
    repeats: bool = False  # whether two rows may have one name


class Sheet:
    def __init__(self, file: Text, shape: Rows, findings: Findings) -> None:
        struct = shape_of(shape.row)
        assert isinstance(struct, kinds.StructType)
        self.name, self.is_sound = file.name, True
        self.changes: dict[KeyPath, str] = {}  # each with its key, as it was typed
        self.shape, self._findings = shape, findings
        self._fields = {field.name: field for field in struct.fields}
        self._required = [field.name for field in struct.fields if field.required]
        self._naming = list(self._fields)[: shape.named_by]
        self._layout = csv_text.lay_out(file, self._fields)
        if len(self._layout.rows) > shape.most:
            raise Mistakes.at(Place(self.name), f"this table may have at most {shape.most:,} rows")
        self._faulty_lines: set[int] = set()
        self._clean: dict[str, str] = {}  # what each cell that has been seen says
        self._columns = self._read_header(self._layout.header)
        self._cells = {line.number: self._read_line(line) for line in self._layout.rows}
        self._fitted: dict[tuple[str, str], Any] = {}  # a column has few distinct values
        self._lines: dict[int, int] = {}  # by the id of a row's struct

    def _read_header(self, header: Line) -> list[str | None]:
        columns: list[str | None] = []
        for word in header.cells:
            name = spelled(word, self._fields)
            if name is None and word and not word.startswith("#"):
                free = [each for each in self._fields if not spelled(each, header.cells)]
                hint = suggestion(word, free if near_words(word.lower(), free) else self._fields)
                hint += "" if "did you mean" in hint else "; a column for your notes begins with #"
                self._note(header.number, "", f"unknown column {quoted(word)}{hint}", Flaw.UNKNOWN_KEY, word)
                name = next((each for each in free if hint.endswith(f"{each!r}?")), None)
            elif name and name in columns:
                self._note(header.number, "", f"there are two columns {quoted(name)}")
            columns.append(name)
        for line in self._layout.above:
            if self._is_data(line, columns):
                self._note(line.number, "", "this row stands above the header: was the header sorted too?")
        if absent := [name for name in self._required if name not in columns]:
            for name in absent:
                self._note(header.number, "", f"the column {quoted(name)} is missing", Flaw.MISSING_KEY, name)
            raise self._findings.error()
        return columns

    def _is_data(self, line: Line, columns: list[str | None]) -> bool:
        cells = {name: cell for name, cell in zip(columns, line.cells, strict=False) if name and cell}
        fitter = Fitter(cells=True)
        fitter.fit({name: csv_text.unguarded(cell) for name, cell in cells.items()}, shape_of(self.shape.row))
        return not fitter.faults

    def _read_line(self, line: Line) -> dict[str, str]:
        cells, header = {}, self._layout.header.cells
        for index, cell in enumerate(line.cells):
            if not cell:
                continue
            if index >= len(header) or not header[index]:
                problem = (
                    f"{quoted(cell)} stands under no column: is there a stray comma, or a missing quote?"
                )
                self._note(line.number, "", problem)
                break
            name = self._columns[index]
            if name is None:
                continue
            if cell not in self._clean:
                self._read_cell(line.number, name, cell)
            cells[name] = self._clean.get(cell, "")
        return cells

    def _read_cell(self, line: int, column: str, cell: str) -> None:
        is_plain = cell.isalpha() or cell.isdecimal()
        text = cell if is_plain else " ".join(csv_text.unguarded(cell).split())
        if len(cell) > limits.MOST_CELL_LENGTH or ("\n" in cell and any(mark in cell for mark in ",;\t")):
            problem = f"a closing quote is missing, or it has more than {limits.MOST_CELL_LENGTH} letters"
            self._note(line, column, problem)
            self._findings.doubt(cell.replace(",", " ").replace(";", " ").split())
        elif not is_plain and is_mangled(cell):
            self._note(line, column, f"{quoted(cell)} cannot be right{spreadsheet_damage(cell)}")
            self._findings.doubt([cell])
        else:
            self._clean[cell] = text

    def _label(self, cells: dict[str, str]) -> str:
        names = [cells.get(column, "") for column in self._naming]
        return "-".join(map(with_leading_zeros, names) if self._naming[0] == "hex" else names)

    def has_column(self, word: str) -> bool:
        return spelled(word, self._fields) is not None

    def entries(self, fitted: bool = False) -> Iterator[Entry]:
        """Every cell: as text or, `fitted`, as what it means however it is spelled."""
        for line, cells in self._cells.items():
            label, row = self._label(cells), self._row(line, cells) if fitted else None
            for column in self._fields:
                yield Entry((label, column), (line, column), getattr(row, column, cells.get(column, "")))

    def change(self, path: KeyPath, value: object, key: str) -> None:
        line, column = path
        if isinstance(self._fields[str(column)].type, kinds.VarTupleType):
            value = typed_value(value, [])
        text = " ".join(map(shown, value)) if isinstance(value, list) else shown(value)
        self._cells[int(line)][str(column)] = text.strip()
        self.changes[path] = key

    def read(self) -> list[Any]:
        self._unify_spellings()
        rows, named, name_of = [], dict[str, int](), attrgetter(*self._naming)
        for line, cells in self._cells.items():
            row = self._row(line, cells)
            if row is UNFIT:
                self._findings.doubt(cells.values())
                continue
            first = named.setdefault(str(name_of(row)).lower(), line)
            if first != line and not self.shape.repeats:
                self._note(line, "", f"{self._label(cells)} is listed twice, here and on line {first}")
                continue
            self._lines[id(row)] = line
            rows.append(row)
        return rows

    def _unify_spellings(self) -> None:
        """In a column of free text, such as formations, `negf` is the `NEGF` of the other rows."""
        for column, field in self._fields.items():
            if isinstance(field.type, kinds.StrType) and column not in self._naming:
                filled = [cells for cells in self._cells.values() if column in cells]
                counts = Counter(cells[column] for cells in filled)
                commonest = {text.lower(): text for text, _ in reversed(counts.most_common())}
                for cells in filled if len(commonest) < len(counts) else ():
                    cells[column] = commonest[cells[column].lower()]

    def _row(self, line: int, cells: dict[str, str]) -> Any:
        values, fitted = {}, self._fitted
        for name, cell in cells.items():
            if cell:
                key = name, cell
                values[name] = fitted[key] if key in fitted else self._fit(line, name, cell)
        for name in self._required:
            if name not in values:
                if line not in self._faulty_lines:
                    self._note(line, name, "this cell is empty, and needs a value")
                values[name] = stand_in(self._fields[name].type)
        if line in self._faulty_lines:
            values = {name: value for name, value in values.items() if value is not UNFIT}
            if any(name not in values for name in self._required):
                return UNFIT
        try:
            return self.shape.row(**values)
        except ValueError as error:  # the row's values do not go together
            if line not in self._faulty_lines:
                self._note(line, "", str(error))
            return UNFIT

    def _fit(self, line: int, column: str, cell: str) -> Any:
        fitter = Fitter(cells=True)
        value = fitter.fit(cell, self._fields[column].type)
        if not fitter.faults:
            self._fitted[column, cell] = value
        for fault in fitter.faults:
            self._note(line, column, fault.problem)
        return value

    def _note(self, line: int, column: str, problem: str, flaw: Flaw = Flaw.WRONG, about: str = "") -> None:
        self.is_sound = False
        self._faulty_lines.add(line)
        self._findings.note(Mistake(self._place(line, column), problem, flaw, (about,) if about else ()))

    def _place(self, line: int, column: str = "") -> Place:
        for (changed_line, changed_column), key in self.changes.items():
            if changed_line == line and column in ("", changed_column):
                return Place(SET_FLAG, key=key)
        return Place(self.name, line, column)

    def place_of(self, row: object) -> Place | None:
        """None for a row that has a mistake already, and so may hold stand-ins."""
        line = self._lines[id(row)]
        return None if line in self._faulty_lines else self._place(line)

    def find(self, word: str) -> Place | None:
        for line, cells in self._cells.items():
            for column, cell in cells.items():
                if fold(word) in map(fold, [cell, *cell.split()]):
                    return self._place(line, column)
        return None

    def to_text(self) -> str:
        """Plain CSV with its comments, in which a spreadsheet will leave every cell as it is."""
        columns = [name for name in self._fields if name in self._columns or self._is_changed(name)]
        lines = {self._layout.header.number: columns}
        for line, cells in self._cells.items():
            lines[line] = [csv_text.guarded(cells.get(name, "")) for name in columns]
        for line, words in self._layout.comments:
            lines[line] = [", ".join(words).replace("\n", " ")]
        if (
            any(cell.startswith("'") for cells in lines.values() for cell in cells)
            and [_GUARDS] not in lines.values()
        ):
            lines[0] = [_GUARDS]
        return csv_text.write(lines[line] for line in sorted(lines))

    def _is_changed(self, column: str) -> bool:
        return any(path[1] == column for path in self.changes)
