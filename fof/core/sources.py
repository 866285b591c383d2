"""A scenario's data files, as a game's loader sees them.

A loader first calls `expect` with the shape of every file. It then reads them, and calls `report` or `match`
for whatever does not agree between them. It goes on after a mistake wherever it can, so that all are listed.
"""

import hashlib
import json
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from fof.core.data import toml_text
from fof.core.data.changes import make_changes, near_keys, targets_of
from fof.core.data.documents import DESIGNED, Document, Text
from fof.core.data.header import CHART_PREFIX, KERNEL_KEYS, MAIN, Header, Option, choose_options, read_header
from fof.core.data.home import chart_name
from fof.core.data.locating import locate, place_of_key
from fof.core.data.mistakes import SET_FLAG, Findings, Flaw, KeyPath, Mistake, Mistakes, Place
from fof.core.data.origins import Designed, Origins, differences, origins_of
from fof.core.data.shapes import UNFIT, Fitter, shape_of
from fof.core.data.sheets import Rows, Sheet
from fof.core.data.spelling import fold, harmless, quoted, spelled, spreadsheet_damage
from fof.core.errors import BadFile, suggestion

__all__ = ["MAIN", "Header", "Option", "Rows", "Sources", "convert", "parse_toml"]

T = TypeVar("T")
OptionT = TypeVar("OptionT", bool, int, str)

_QUOTED = re.compile(r"(?<!\w)'([^']+)'")


class Sources:
    """Everything that defines a scenario: its id, its texts and its options. A save carries it whole."""

    def __init__(
        self,
        id: str,
        texts: Mapping[str, str],
        options: Mapping[str, object],
        main_name: str = f"{MAIN}.toml",
        findings: Findings | None = None,
    ) -> None:
        self.id = harmless(id)
        # The main file under MAIN, each other under its key, a part's files by name, and the owner's charts.
        self.texts = texts
        self.main_name = main_name
        self.header = read_header(Text(main_name, texts.get(MAIN, "")))
        self.options = choose_options(self.header.options, options)  # with the changed values too
        self.findings = Findings() if findings is None else findings
        self.files: dict[str, Document | Sheet] = {}
        self.parts: dict[str, Sources] = {}
        self.remarks: list[Mistake] = []
        self._shapes: Mapping[str, Any] = {}
        self._values: dict[str, Any] = {}
        self._fitted: dict[object, Any] = {}
        self._unsound: set[str] = set()
        self._options_read: set[str] = set()
        self.designed: list[Designed] = []
        self._unplaced: list[str] = []  # changes whose keys name nothing here

    # Reading

    def expect(self, shapes: Mapping[str, Any], optional: Collection[str] = ()) -> None:
        """Read every file: TOML into its schema, or CSV into `Rows`. MAIN's is that of the game's own keys.

        A schema needs `forbid_unknown_fields=True`. With None for one, the loader calls `fit` itself.
        """
        self._shapes = shapes
        self._check_names_of_files(shapes, optional)
        for key in (MAIN, *self.header.files):
            if key in shapes:
                try:
                    self.files[key] = self._open(key)
                except Mistakes as error:
                    self.findings.add(*error.mistakes)
        self._unplaced = make_changes(self.files, self.changes, self.findings)
        for key, file in self.files.items():
            if isinstance(file, Sheet):
                self._values[key] = file.read()
                continue
            self._read_designed(key, file)
            self._check_chart(key, file)
            if shapes[key] is not None:
                self._values[key] = self._fit_document(key, file)

    def settings(self, schema: type[T]) -> T:
        """The game's own keys of the main file."""
        return self.document(MAIN, schema)

    def document(self, key: str, schema: type[T]) -> T:
        assert self._shapes[key] == schema
        value: T = self._value(key)
        return value

    def table(self, key: str, row: type[T]) -> list[T]:
        assert self._shapes[key].row is row
        rows: list[T] = self._value(key)
        return rows

    def respell(self, key: str, column: str, known: Collection[str]) -> None:
        """Where a column of free text holds a name that rules or other files know, spell it as they do."""
        spellings = {name.lower(): name for name in known}
        for row in self._value(key):
            text = getattr(row, column)
            msgspec.structs.force_setattr(row, column, spellings.get(text.lower(), text))

    def raw(self, key: str) -> dict[str, Any]:
        """A TOML file's own keys as plain data, which must not be changed. Empty if there is no such file."""
        file = self.files.get(key)
        if file is None and (key == MAIN or key in self.header.files):
            raise self.findings.error()
        data = file.data if isinstance(file, Document) else {}
        reserved = KERNEL_KEYS if key == MAIN else (DESIGNED,)
        return {name: value for name, value in data.items() if fold(name) not in reserved}

    def fit(
        self,
        keys: Sequence[str],
        data: object,
        schema: Any,
        at: KeyPath = (),
        whole: bool = True,
        elsewhere: Collection[str] = (),
    ) -> Any:
        """Data from `at` in one of these files, or UNFIT. Unless `whole`, it may lack required keys."""
        fitter = Fitter(elsewhere=(*elsewhere, *KERNEL_KEYS) if MAIN in keys else ())
        value = fitter.fit(data, shape_of(schema), at)
        for path, problem, flaw, word in fitter.faults:
            if not whole and flaw is Flaw.MISSING_KEY:
                continue
            if problem:
                self.findings.note(Mistake(place_of_key(self._files(keys), path), problem, flaw, path))
                self._unsound.update(() if flaw is Flaw.UNKNOWN_KEY else keys)
            if isinstance(word, str) and (whole or problem):
                self.findings.doubt([word])
        return value

    def option(self, name: str, default: OptionT) -> OptionT:
        """`default` is for a scenario that does not offer the option."""
        key = spelled(name, self.header.options)
        self._options_read.add(name)
        if key is None:
            return default
        value: OptionT = self.fit([MAIN], self.options[key], type(default), ("options", key))
        return default if value is UNFIT else value

    def part(self, name: str, extra_texts: Mapping[str, str] | None = None) -> "Sources":
        """One of a campaign's scenarios, with those of the campaign's options and changes that suit it."""
        main = f"{name}.toml"
        header = read_header(Text(main, self._text(main)))
        if header.parts or header.game != self.header.game:
            raise Mistakes.at(Place(main), "a part of a campaign must be one scenario of the same game")
        texts = dict(extra_texts or {})
        for key, file in {MAIN: main, **header.files}.items():
            texts[key] = self._text(file)
            if CHART_PREFIX + file in self.texts:
                texts[CHART_PREFIX + key] = self.texts[CHART_PREFIX + file]
        options = {key: self.options[key] for key in header.options if key in self.header.options}
        options |= {
            _within(name, key): self.options[key] for key in self._unplaced if self._is_for(name, key)
        }
        self._options_read.update(header.options)
        id = f"{self.id.rpartition('/')[0]}/{name}".lstrip("/")
        part = Sources(id, texts, options, main, self.findings)
        part._fitted = self._fitted
        self.parts.setdefault(name, part)
        return part

    # Mistakes

    def report(self, keys: str | Sequence[str], problem: str, at: object = None) -> None:
        """Note a mistake in the file under a key, or in one of several.

        `at` is a row of its table, or a key's path. Without it, the problem's first 'quoted word' is sought.
        """
        keys = [keys] if isinstance(keys, str) else [key for key in keys if key in self.files]
        clue = _QUOTED.search(problem)
        if clue and self.findings and self.findings.doubts(clue[1]):
            return
        if not clue and not all(map(self.is_sound, keys)) and (at is None or isinstance(at, tuple)):
            return  # it may be a stand-in's doing
        if place := locate(self._files(keys), at, clue[1] if clue else ""):
            self.findings.note(Mistake(place, problem))

    def error(self, keys: str | Sequence[str], problem: str, at: object = None) -> BadFile:
        """For a loader to raise, at a mistake that it cannot go on from."""
        self.report(keys, problem, at)
        return self.findings.error()

    def failure(self, key: str, problem: str, at: KeyPath) -> BadFile:
        """For the rules to raise, at a mistake that shows only once the scenario has been loaded."""
        return Mistakes([Mistake(place_of_key(self._files([key]), at), problem)], self.id)

    def match(
        self, keys: str | Sequence[str], what: str, name: str, known: Collection[str], at: object = None
    ) -> str | None:
        """`name` as `known` spells it. If it is not there, that is reported."""
        found = name if name in known else spelled(name, known)
        if found is None:
            hint = spreadsheet_damage(name) or suggestion(name, known)
            self.report(keys, f"unknown {what} {quoted(name)}{hint}", at)
        return found

    def remark(self, key: str, what: str, names: Iterable[str], known: Collection[str]) -> None:
        """For names that may rightly be absent from a scenario, and then do nothing."""
        for name in names:
            if name not in known and (place := locate(self._files([key]), None, name)):
                self.remarks.append(Mistake(place, f"no {what} is called {name!r}{suggestion(name, known)}"))

    def is_sound(self, key: str) -> bool:
        """Whether every value in a file is its own, and none a stand-in for a mistake."""
        file = self.files.get(key)
        return file.is_sound if isinstance(file, Sheet) else key not in self._unsound

    def stop_at_mistakes(self) -> None:
        """Before work that needs sound data."""
        if self.findings:
            raise self.findings.error()

    def check_leftovers(self) -> None:
        """Once the loader has finished: no option and no change may have gone unused."""
        for sources in (self, *self.parts.values()):
            for name in sources.header.options:
                if not spelled(name, sources._options_read):
                    hint = suggestion(name, sorted(sources._options_read))
                    sources.report(MAIN, f"unknown option {quoted(name)}{hint}", ("options", name))
        for key in self._unplaced:
            parts = [name for name in self.parts if self._is_for(name, key)]
            if all(_within(name, key) in self.parts[name]._unplaced for name in parts):
                known = [*self.header.options, *(target for target, _ in self.values())]
                problem = f"there is no such option or value{near_keys(key, known)}"
                self.findings.note(Mistake(Place(SET_FLAG, key=key), problem))
        for part in self.parts.values():  # so that a part can be built again by itself
            part.options = {key: value for key, value in part.options.items() if key not in part._unplaced}

    # What was used

    @cached_property
    def digest(self) -> str:
        """Changes with any value in the data."""
        data = {**self.texts, **{f"{SET_FLAG} {key}": value for key, value in self.changes.items()}}
        return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]

    @property
    def changes(self) -> dict[str, Option]:
        """The settings that are not options, but values in the files."""
        return {key: value for key, value in self.options.items() if key not in self.header.options}

    @property
    def charts(self) -> list[str]:
        """The owner's charts that are in use, by their names in the owner's folder."""
        keys = [key.removeprefix(CHART_PREFIX) for key in self.texts if key.startswith(CHART_PREFIX)]
        return [chart_name(self.header.game, self.name(key)) for key in keys]

    @cached_property
    def origins(self) -> Origins:
        charts = {name: keys for part in self.parts.values() for name, keys in part.origins.charts.items()}
        for key, file in self.files.items():
            if chart := self._chart(key):
                ours = Text(self.name(key), self.texts[key])
                charts[chart.name] = differences(key, file, ours, chart)
        return origins_of(self.designed, charts, self.changes)

    def values(self) -> Iterable[tuple[str, object]]:
        """Every whole key that a change may name, with its value. A campaign's shared files come once."""
        found = {each.key: each.value for each in targets_of(self.files)}
        for name, part in self.parts.items():
            for each in targets_of(part.files):
                found.setdefault(
                    name + each.key.removeprefix(MAIN) if each.file == MAIN else each.key, each.value
                )
        return found.items()

    def name(self, key: str) -> str:
        """The name of the file whose text is under `key`."""
        return self.main_name if key == MAIN else self.header.files.get(key, key)

    # The work behind these

    def _fit_document(self, key: str, file: Document) -> Any:
        """Once for all of a campaign's missions, if they have the file just alike."""
        mark = (self.texts[key], self._chart(key), self._shapes[key])
        if file.changes or self.findings or mark not in self._fitted:
            value = self.fit([key], self.raw(key), self._shapes[key])
            if file.changes or self.findings:
                return value
            self._fitted[mark] = value
        return self._fitted[mark]

    def _value(self, key: str) -> Any:
        """A file that could not be read stops the loader here."""
        if self._values.get(key, UNFIT) is UNFIT:
            raise self.findings.error()
        return self._values[key]

    def _text(self, key: str) -> str:
        if key not in self.texts:
            raise Mistakes([Mistake(Place(self.name(key)), "this file is missing", Flaw.MISSING_FILE)])
        return self.texts[key]

    def _chart(self, key: str) -> Text | None:
        text = self.texts.get(CHART_PREFIX + key)
        return None if text is None else Text(chart_name(self.header.game, self.name(key)), text)

    def _check_names_of_files(self, shapes: Mapping[str, Any], optional: Collection[str]) -> None:
        main = Document(Text(self.main_name, self.texts[MAIN]))
        known = [key for key in shapes if key != MAIN]
        unknown = [key for key in self.header.files if key not in known]
        absent = [key for key in known if key not in self.header.files and key not in optional]
        problems = {
            key: (f"unknown file {key!r}{suggestion(key, known)}", Flaw.UNKNOWN_KEY) for key in unknown
        }
        problems |= {key: (f"[files] names no {key!r}", Flaw.MISSING_KEY) for key in absent}
        for key, (problem, flaw) in problems.items():
            self.findings.note(Mistake(main.place(("files", key))[1], problem, flaw, ("files", key)))

    def _open(self, key: str) -> Document | Sheet:
        file, chart, shape = Text(self.name(key), self._text(key)), self._chart(key), self._shapes[key]
        return (
            Sheet(chart or file, shape, self.findings) if isinstance(shape, Rows) else Document(file, chart)
        )

    def _is_for(self, part: str, key: str) -> bool:
        return spelled(key.partition(".")[0], self.header.parts) in (None, part)

    def _read_designed(self, key: str, file: Document) -> None:
        entries = self.fit([key], file.data.get(DESIGNED, []), list[str | Designed], (DESIGNED,))
        if entries is not UNFIT:
            self.designed += [Designed(each) if isinstance(each, str) else each for each in entries]

    def _check_chart(self, key: str, file: Document) -> None:
        for name in file.charted if key == MAIN else ():
            if fold(name) in KERNEL_KEYS and file.charted[name] != file.original.get(name):
                self.report(key, f"a chart cannot change {quoted(name)}: export the scenario", (name,))

    def _files(self, keys: Sequence[str]) -> list[Document | Sheet]:
        return [self.files[key] for key in keys if key in self.files]


def _within(part: str, key: str) -> str:
    """A change's key as one part of a campaign reads it."""
    first, _, rest = key.partition(".")
    return rest if fold(first) == fold(part) else key


def parse_toml(text: str, where: str) -> dict[str, Any]:
    """For a file that is no scenario's. The result is shared: never change it."""
    return toml_text.parse(text, where)


def convert(data: object, schema: type[T], where: str) -> T:
    """For data that is no scenario's."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        raise BadFile(f"{where}: {error}") from None
