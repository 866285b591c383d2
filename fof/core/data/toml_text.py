"""TOML as text: parsing it within the limits, and finding the line that a key stands on."""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from fof.core.data import limits
from fof.core.data.decoding import control_problem, refuse_control_characters
from fof.core.data.mistakes import KeyPath, Mistake, Mistakes, Place
from fof.core.data.spelling import CONTROL, fold

# A string that never ends runs to the end of its line or the file, so that no text is scanned twice.
_STRING = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
)
_PROSE = re.compile(rf"#.*|{_STRING}")
_TOKEN = re.compile(rf"#.*|{_STRING}|[\[\]{{}}=,.\n]|[^\s\[\]{{}}=,.#\"']+")
_LONG_KEY = re.compile(rf"\.(?:[^.=,\n\[\]]*+\.){{{limits.MOST_NESTING}}}")
_SLIP = re.compile(rf"#.*|{_STRING}|(?i:\b(true|false)\b)|(?<![\w.:+-])(0\d+)(?![\w.:-])|([\u2212\u2013])")
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u00a0\u202f", '"""  ')
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_SHORT_TEXT = 4 * limits.KB  # each mistake costs another parse, so a long text has fewer listed


class Outline(NamedTuple):
    """Its paths are folded."""

    lines: dict[KeyPath, int]
    assigned: set[KeyPath]  # the keys that stand before an `=`, and not in a [heading]


def parse(text: str, name: str) -> dict[str, Any]:
    """The result is shared: never change it."""
    result = _data_or_mistakes(text, name)
    if isinstance(result, dict):
        return result
    raise Mistakes(result)


@lru_cache(maxsize=128)
def _data_or_mistakes(text: str, name: str) -> dict[str, Any] | tuple[Mistake, ...]:
    """Either is remembered, for each of a campaign's missions asks again."""
    try:
        return _checked(text, name)
    except Mistakes as error:
        return error.mistakes


def _checked(text: str, name: str) -> dict[str, Any]:
    if len(text) > limits.MOST_TOML_SIZE:
        raise Mistakes.at(
            Place(name), f"a TOML file may hold at most {limits.MOST_TOML_SIZE // limits.KB} KB"
        )
    refuse_control_characters(text, name)
    _refuse_deep_nesting(text, name)
    data = _parse(without_slips(text), name)
    for path, problem in _excesses(data, ()):
        raise Mistakes.at(Place(name, line_of(text, path), dotted(path)), problem)
    return data


@lru_cache(maxsize=4)
def _attempt(text: str) -> dict[str, Any] | str:
    """The data, or what the parser has against it."""
    try:
        return tomllib.loads(text)
    except ValueError as error:
        return str(error)


def without_slips(text: str) -> str:
    """Mends what has one meaning only: True, an unquoted 0412, a word processor's quotes and dashes."""

    def mended(match: re.Match[str]) -> str:
        truth, number, dash = match.groups()
        return truth.lower() if truth else f'"{number}"' if number else "-" if dash else match[0]

    if isinstance(_attempt(text), dict):
        return text
    gently = _SLIP.sub(mended, text)
    return gently if isinstance(_attempt(gently), dict) else _SLIP.sub(mended, text.translate(_TYPOGRAPHY))


def _parse(text: str, name: str) -> dict[str, Any]:
    """Goes on past a mistake for as long as each is a line to itself."""
    lines, mistakes = text.split("\n"), list[Mistake]()
    while isinstance(result := _attempt("\n".join(lines)), str):
        position = _POSITION.search(result)
        number = int(position[1]) if position and position[1] else len(text.rstrip().split("\n"))
        line, lines[number - 1] = lines[number - 1], ""
        mistakes.append(Mistake(Place(name, number), _explain(_POSITION.sub("", result), line)))
        stands_alone = re.fullmatch(r"[^=\[{]+=[^\[{]*", _PROSE.sub("", line)) and '"""' not in line
        if not stands_alone or len(mistakes) * max(len(text), _SHORT_TEXT) > limits.MOST_TOML_SIZE // 2:
            raise Mistakes(mistakes)
    if not mistakes:
        return result
    raise Mistakes(mistakes)


def _explain(error: str, line: str) -> str:
    bare = _PROSE.sub('""', line)
    if "overwrite" in error or "twice" in error or "Duplicate" in error:
        cause = "this key or section is given twice"
    elif "limit" in error:
        return "a number is far too long"
    elif "Illegal character '\\n'" in error or "Unterminated" in error:
        cause = "a closing quote is missing"
    elif "Unescaped" in error or "hex value" in error:
        cause = "write / or \\\\ for a backslash"
    elif re.search(r"=\s*-?\d+,\d+\s*(\"\")?$", bare):
        cause = "write a decimal point, not a comma"
    elif "Unclosed" in error:
        cause = "a comma, a closing bracket or the quotes round some text are missing, here or just above"
    elif "=" in bare and ("Invalid value" in error or "Expected newline" in error):
        cause = 'a value must be a number, true, false, "text in quotes" or a [list]'
    else:
        cause = error[0].lower() + error[1:]
    return f"this is not TOML: {cause}"


_TOO_DEEP = f"lists, tables and keys may be nested at most {limits.MOST_NESTING} deep"


def _refuse_deep_nesting(text: str, name: str) -> None:
    """Before parsing, whose time and memory grow with the square of a dotted key's length."""
    bare = _PROSE.sub(lambda match: "\n" * match[0].count("\n"), text)
    deepest = _LONG_KEY.search(bare)
    depth = 0
    for bracket in re.finditer(r"[\[\]{}]", bare):
        depth = depth + 1 if bracket[0] in "[{" else max(0, depth - 1)
        if depth > limits.MOST_NESTING:
            deepest = bracket
            break
    if deepest:
        raise Mistakes.at(Place(name, bare.count("\n", 0, deepest.start()) + 1), _TOO_DEEP)


def _excesses(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        if len(value) > limits.MOST_TEXT_LENGTH:
            yield path, f"a text may have at most {limits.MOST_TEXT_LENGTH:,} letters"
        elif control := CONTROL.search(value):  # written as an escape
            yield path, control_problem(control[0])
    elif isinstance(value, dict | list):
        if len(value) > limits.MOST_ITEMS:
            yield path, f"a list or table may have at most {limits.MOST_ITEMS:,} entries"
        if len(path) > limits.MOST_NESTING:
            yield path, _TOO_DEEP
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(key, str) and (len(key) > limits.MOST_CELL_LENGTH or not key.isprintable()):
                yield path, f"a key has a control character, or more than {limits.MOST_CELL_LENGTH} letters"
            yield from _excesses(item, (*path, key))
    elif isinstance(value, int) and value.bit_length() > 64:
        yield path, "a number is far too long"


def folded(path: KeyPath) -> KeyPath:
    return tuple(fold(key) if isinstance(key, str) else key for key in path)


def dotted(path: KeyPath) -> str:
    """People count a list's entries from 1."""
    return ".".join(key if isinstance(key, str) else str(key + 1) for key in path)


def line_of(text: str, path: KeyPath) -> int:
    """Of the key, or else of the nearest table that holds it. 0 if there is none."""
    lines, path = outline(text).lines, folded(path)
    return next((lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in lines), 0)


@lru_cache(maxsize=32)
def outline(text: str) -> Outline:
    """For a text that `parse` accepts. The standard parser keeps no positions."""
    return _Scanner(without_slips(text)).scan()


class _Scanner:
    def __init__(self, text: str) -> None:
        self._tokens: list[str] = [
            token for token in reversed(_TOKEN.findall(text + "\n")) if token[0] != "#"
        ]
        self._line = 1
        self._outline = Outline({}, set())
        self._lengths: dict[KeyPath, int] = {}  # of each [[list of tables]] so far

    def scan(self) -> Outline:
        table: KeyPath = ()
        while self._skip("\n"):
            if self._tokens[-1] == "[":
                table = self._heading()
            else:
                self._assignment(table)
        return self._outline

    def _take(self) -> str:
        token = self._tokens.pop()
        self._line += token.count("\n")
        return token

    def _skip(self, *marks: str) -> bool:
        while self._tokens and self._tokens[-1] in marks:
            self._take()
        return bool(self._tokens)

    def _key(self, path: KeyPath) -> KeyPath:
        while self._skip(".") and self._tokens[-1] not in ("=", "]"):
            if path in self._lengths:
                path = (*path, self._lengths[path] - 1)
            path = (*path, fold(self._take().strip("\"'")))
            self._outline.lines.setdefault(path, self._line)
        return path

    def _heading(self) -> KeyPath:
        is_list = self._tokens[-2] == "["
        self._skip("[")
        path = self._key(())
        if is_list:
            self._lengths[path] = self._lengths.get(path, 0) + 1
            path = (*path, self._lengths[path] - 1)
        self._outline.lines[path] = self._line
        self._skip("]")
        return path

    def _assignment(self, table: KeyPath) -> None:
        path = self._key(table)
        self._outline.assigned.add(path)
        self._take()
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        self._outline.lines.setdefault(path, self._line)
        opening = self._take()
        if opening not in ("[", "{"):
            while self._tokens[-1] not in (",", "]", "}", "\n"):
                self._take()
            return
        index = 0
        while self._skip(",", "\n") and self._tokens[-1] not in ("]", "}"):
            if opening == "[":
                self._value((*path, index))
            else:
                self._assignment(path)
            index += 1
        self._take()
