"""The part of a scenario's main file that the kernel reads. The other keys are the game's."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Final, TypeAlias

import msgspec

from fof.core.data.documents import Document, Text, shown
from fof.core.data.limits import MOST_FILES, MOST_PARTS, MOST_TEXT_LENGTH
from fof.core.data.mistakes import Mistake, Mistakes
from fof.core.data.shapes import Fitter, like, shape_of
from fof.core.data.spelling import CONTROL, fold, quoted, spelled
from fof.core.errors import BadChoice

Option: TypeAlias = bool | int | float | str

MAIN: Final = "scenario"
CHART_PREFIX: Final = "chart:"  # before a file's key among a scenario's texts: the owner's chart for it

_Word = Annotated[str, like(r"^[a-z][a-z0-9_]*$", "one word, such as counters_more")]


class Header(msgspec.Struct):
    game: str
    title: str
    summary: str = ""
    files: Annotated[dict[_Word, str], msgspec.Meta(max_length=MOST_FILES)] = {}
    parts: Annotated[list[str], msgspec.Meta(max_length=MOST_PARTS)] = []  # a campaign's scenarios, beside it
    options: dict[str, Option] = {}  # each with its default


KERNEL_KEYS: Final = (*Header.__struct_fields__, "designed")


@lru_cache(maxsize=128)
def read_header(file: Text) -> Header:
    document, fitter = Document(file), Fitter()
    header: Header = fitter.fit(document.data, shape_of(Header))
    if fitter.faults:
        faults = [fault for fault in fitter.faults if fault.problem]
        raise Mistakes(Mistake(document.place(fault.path)[1], fault.problem) for fault in faults)
    header.game = fold(header.game)
    return header


def choose_options(defaults: Mapping[str, Option], given: Mapping[str, object]) -> dict[str, Option]:
    """Every option's value. Any other key is kept, for it may name a value in the files."""
    options = dict(defaults)
    for key, value in given.items():
        text = f"{key}{shown(value)}"
        if CONTROL.search(text) or len(text) > MOST_TEXT_LENGTH:
            raise BadChoice(f"the setting {quoted(key)} has a control character, or is far too long")
        name = spelled(key, defaults)
        if name is None:
            options[key] = value if isinstance(value, bool | int | float | str) else shown(value)
            continue
        fitter = Fitter()
        kind: Any = type(defaults[name])
        options[name] = fitter.fit(value, shape_of(kind))
        if fitter.faults:
            raise BadChoice(f"option {name} takes a value like {shown(defaults[name])}, not {quoted(value)}")
    return options
