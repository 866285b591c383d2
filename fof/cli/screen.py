"""Writing to the terminal. Text stays text: it is never markup, and never a control sequence."""

import io
import json
import re
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fof.core.ruleset import Line

CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
PIPED_WIDTH = 110


def printable(text: str) -> str:
    return CONTROL_CHARACTERS.sub(" ", text)


def styled(line: Line, style: str = "") -> Text:
    spans = [(line, "")] if isinstance(line, str) else line
    return Text.assemble(*((printable(text), span_style) for text, span_style in spans), style=style)


class Screen:
    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows has no box-drawing characters
            sys.stdout.reconfigure(errors="replace")
        self.console = Console(highlight=False, markup=False, emoji=False)
        if not self.console.is_terminal:
            self.console.width = PIPED_WIDTH

    def say(self, line: Line = "", style: str = "") -> None:
        self.console.print(styled(line, style))

    def say_unbroken(self, line: str, style: str = "") -> None:
        """For a line with a path in it, which may be copied or searched."""
        self.console.print(styled(line, style), soft_wrap=True)

    def say_all(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.say(line)

    def draw(self, lines: Iterable[Line]) -> None:
        """Lines of a picture: cut off at a narrow window's edge, since wrapping would scramble them."""
        pictures = [styled(line) for line in lines]
        for picture in pictures:
            self.console.print(picture, no_wrap=True, overflow="crop")
        widest = max((len(picture.plain.rstrip()) for picture in pictures), default=0)
        if widest > self.console.width:
            self.say(f"(Widen the window to {widest} columns to see it all.)", "dim")

    def heading(self, title: str) -> None:
        self.console.rule(styled(title, "bold"), align="left", style="dim")

    def columns(self, rows: Iterable[Sequence[str]], header: Sequence[str] = ()) -> None:
        """The first column is what a user may type, so it stands out and is never broken."""
        table = Table(box=None, show_header=bool(header), padding=(0, 0, 0, 2), header_style="dim")
        table.add_column(header[0] if header else "", style="bold cyan", no_wrap=True)
        for title in header[1:]:
            table.add_column(title)
        for row in rows:
            table.add_row(*(styled(cell) for cell in row))
        self.console.print(table)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))
