"""CSV as text: finding the header and the rows in whatever a spreadsheet saved, and writing it safely."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import filterfalse, islice
from typing import NamedTuple

from fof.core.data import limits
from fof.core.data.decoding import refuse_control_characters
from fof.core.data.documents import Text
from fof.core.data.mistakes import Mistakes, Place
from fof.core.data.spelling import fold, is_mangled

_SEPARATORS = ",;\t|"
_MOST_TITLE_LINES = 30
_COMMENT = re.compile(r"\s*#(?![A-Z/0]+[?!]|N/A)")  # but not a spreadsheet's #NAME?
# What a spreadsheet would run as a formula or turn into a date, a time or a number, or we skip as a comment.
_FRAGILE = re.compile(r"'*([=+@#].*|-(?!\d+$).*|\d{1,2}([-/:]\d{1,4}){1,2}|\d{4}-\d\d|\d+[eE]\d+)", re.DOTALL)
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


class Line(NamedTuple):
    number: int
    cells: list[str]


class Layout(NamedTuple):
    header: Line
    rows: list[Line]
    above: list[Line]  # a title, and the like
    comments: list[Line]


def lay_out(file: Text, columns: Collection[str]) -> Layout:
    """The header is the line that names the most of `columns`, under whichever separator."""
    refuse_control_characters(file.text, file.name)
    file = Text(file.name, file.text.rstrip(f"{_SEPARATORS} \n") + "\n")
    if file.text.count("\n") > limits.MOST_ROWS:
        raise Mistakes.at(Place(file.name), f"a table may have at most {limits.MOST_ROWS:,} lines")
    known = {fold(column) for column in columns}

    def named(line: Line) -> int:
        return len(known.intersection(fold(cell[: limits.MOST_CELL_LENGTH]) for cell in line.cells))

    count, separator, header = 0, "", Line(0, [])
    for mark in _SEPARATORS:
        for line in islice(filterfalse(_is_comment, _lines(file, mark)), _MOST_TITLE_LINES):
            if (found := named(line)) > count:
                count, separator, header = found, mark, line
        if count > 1:  # no other separator could part that line into columns too
            break
    if not count:
        raise Mistakes.at(Place(file.name), f"there is no header line; its columns are {', '.join(columns)}")
    filled, comments = list[Line](), list[Line]()
    for line in _lines(file, separator):
        (comments if _is_comment(line) else filled).append(line)
    return Layout(
        header,
        rows=[line for line in filled if line.number > header.number and line.cells != header.cells],
        above=[line for line in filled if line.number < header.number],
        comments=comments,
    )


def _lines(file: Text, separator: str) -> Iterator[Line]:
    """Those with anything in them, less their empty cells at the end."""
    # A quote in a comment must not swallow the lines after it.
    texts: Iterable[str] = io.StringIO(file.text)
    if '"' in file.text:
        texts = (text.replace('"', "") if _COMMENT.match(text) else text for text in texts)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            cells = list(map(str.strip, row))
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > limits.MOST_COLUMNS:
                problem = f"a table may have at most {limits.MOST_COLUMNS} columns"
                raise Mistakes.at(Place(file.name, start), problem)
            if cells:
                yield Line(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        problem = f"a closing quote is missing, or a cell has more than {limits.MOST_CELL_LENGTH} letters"
        raise Mistakes.at(Place(file.name, start), problem) from None


def _is_comment(line: Line) -> bool:
    return line.cells[0].startswith("#") and _COMMENT.match(line.cells[0]) is not None


def unguarded(cell: str) -> str:
    """What a cell says, without the mark that keeps it text in a spreadsheet."""
    if cell.startswith("'") and _is_fragile(cell[1:]):
        return cell[1:]
    if cell.startswith("'") and cell[1:2].isdigit():
        return cell[1:]
    formula = _TEXT_FORMULA.fullmatch(cell) if cell.startswith("=") else None
    return formula[1] if formula else cell


def guarded(cell: str) -> str:
    return f"'{cell}" if _is_fragile(cell) else cell


def _is_fragile(cell: str) -> bool:
    return _FRAGILE.fullmatch(cell) is not None or is_mangled(cell.lstrip("'"))


def write(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
