"""Fitting plain data to a msgspec schema.

msgspec's own converter stops at the first mistake, and takes one spelling only. This one takes what people
type (another letter case, a number as text, a lost leading zero), and goes on past a mistake.
"""

import math
import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any, Final, NamedTuple

from msgspec import Meta
from msgspec import inspect as kinds

from fof.core.data.limits import LARGEST_NUMBER
from fof.core.data.mistakes import Flaw, KeyPath
from fof.core.data.spelling import quoted, spelled, spreadsheet_damage
from fof.core.errors import suggestion

EVERY: Final = Meta(extra={"every": True})  # on a dict whose keys are an enum: it needs them all
UNFIT: Final[Any] = object()  # in place of a value for which nothing can stand in

TRUTH: Final = dict.fromkeys(("true", "yes", "y", "x", "on", "1", "wahr", "vrai", "verdadero", "vero"), True)
TRUTH.update(dict.fromkeys(("false", "no", "n", "off", "0", "falsch", "faux", "falso"), False))

_NUMBER = re.compile(r"[-+]?(\d{1,9}([.,]\d{0,15})?|[.,]\d{1,15})", re.ASCII)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_HEX_DIGITS = 4


class Fault(NamedTuple):
    path: KeyPath
    problem: str
    flaw: Flaw = Flaw.WRONG
    value: object = None


def like(pattern: str, description: str) -> Meta:
    """For text of a certain form. A message says that a value "is not `description`"."""
    return Meta(pattern=pattern, description=description)


@lru_cache(maxsize=256)
def shape_of(schema: Any) -> kinds.Type:
    return kinds.type_info(schema)


class Fitter:
    """After a fault it puts in a stand-in where it can, so that later checks can find more."""

    def __init__(self, cells: bool = False, elsewhere: Collection[str] = ()) -> None:
        self.faults: list[Fault] = []
        self._cells = cells  # in a spreadsheet's cell, spaces part the items of a list
        self._elsewhere = elsewhere  # top-level keys that another schema takes, for near matches

    def fit(self, value: Any, shape: kinds.Type, path: KeyPath = ()) -> Any:
        notes: dict[str, Any] = {}
        if isinstance(shape, kinds.Metadata):
            notes, shape = {**(shape.extra_json_schema or {}), **(shape.extra or {})}, shape.type
        return _FITTERS[type(shape)](self, value, shape, path, notes)

    def _wrong(self, path: KeyPath, value: object, wanted: str, hint: str = "") -> None:
        hint = spreadsheet_damage(str(value)) or hint
        self.faults.append(Fault(path, f"{quoted(value)} is not {wanted}{hint}", value=value))

    def _any(self, value: Any, shape: kinds.AnyType, path: KeyPath, notes: Any) -> Any:
        return value

    def _bool(self, value: Any, shape: kinds.BoolType, path: KeyPath, notes: Any) -> bool:
        truth = TRUTH.get(str(value).strip().lower())
        if truth is None:
            self._wrong(path, value, "true or false")
        return bool(truth)

    def _number(self, value: Any, shape: kinds.IntType | kinds.FloatType, path: KeyPath, notes: Any) -> Any:
        whole = isinstance(shape, kinds.IntType)
        least = next(each for each in (shape.ge, shape.gt, -LARGEST_NUMBER) if each is not None)
        most = LARGEST_NUMBER if shape.le is None else shape.le
        step = shape.multiple_of or (1 if whole else 0)
        number = _as_number(value)
        if number is None or (whole and number % 1):
            unclear = isinstance(value, str) and _THOUSANDS.fullmatch(value)
            hint = "; its mark could part the thousands or the decimals" if unclear else ""
            self._wrong(path, value, "a whole number" if whole else "a number", hint)
        elif not least <= number <= most or number == shape.gt:
            self._wrong(path, value, f"from {least} to {most}" if shape.gt is None else f"above {least}")
        elif step and number % step:
            self._wrong(path, value, f"a multiple of {step}")
        else:
            return int(number) if whole else float(number)
        return min(max(1, least), most)

    def _text(self, value: Any, shape: kinds.StrType, path: KeyPath, notes: Any) -> Any:
        if type(value) not in (str, int):
            self._wrong(path, value, notes.get("description", "text in quotes"))
            return UNFIT
        text = str(value).strip()
        if shape.pattern is None or _pattern(shape.pattern).search(text):
            return text
        text = " ".join(_DASHES.sub("-", text).split())
        tight = re.sub(r" ?([-/:]) ?", r"\1", text)
        for form in (text, with_leading_zeros(tight), tight, tight.lower(), tight.upper()):
            if _pattern(shape.pattern).search(form):
                return form
        self._wrong(path, value, notes.get("description", f"of the form {shape.pattern}"))
        return UNFIT

    def _choice(
        self, value: Any, shape: kinds.EnumType | kinds.LiteralType, path: KeyPath, notes: Any
    ) -> Any:
        choices = _choices(shape.cls if isinstance(shape, kinds.EnumType) else shape.values)
        word = spelled(str(value), choices)
        if word is not None:
            return choices[word]
        names = [name for name in choices if name]
        hint = suggestion(str(value), names) or f"; choose from {', '.join(names)}"
        problem = f"unknown value {quoted(value)}{spreadsheet_damage(str(value)) or hint}"
        self.faults.append(Fault(path, problem, value=value))
        return choices[_meant(hint, names) or names[0]]

    def _either(self, value: Any, shape: kinds.UnionType, path: KeyPath, notes: Any) -> Any:
        options = [each for each in shape.types if not isinstance(each, kinds.NoneType)]
        if len(options) == 1:
            return self.fit(value, options[0], path)
        if isinstance(value, dict):
            options.sort(key=lambda each: not isinstance(each, kinds.StructType))
        for option in sorted(options, key=lambda each: _PLAIN.get(type(each)) is not type(value)):
            trial = Fitter(self._cells)
            fitted = trial.fit(value, option, path)
            if not trial.faults:
                return fitted
        return self.fit(value, options[0], path)

    def _list(self, value: Any, shape: Any, path: KeyPath, notes: Any) -> Any:
        if self._cells and isinstance(value, str):
            value = value.replace(",", " ").split()
        if not isinstance(value, list | tuple):
            self._wrong(path, value, "a list, in [square brackets]")
            return UNFIT
        fixed = isinstance(shape, kinds.TupleType)
        least, most = (len(shape.item_types),) * 2 if fixed else (shape.min_length, shape.max_length)
        if not self._has_length(len(value), least, most, path):
            return UNFIT
        items = [
            self.fit(item, shape.item_types[index] if fixed else shape.item_type, (*path, index))
            for index, item in enumerate(value)
        ]
        kept = [item for item in items if item is not UNFIT]
        if len(kept) < (least or 0):
            return UNFIT
        return kept if isinstance(shape, kinds.ListType) else tuple(kept)

    def _has_length(self, length: int, least: int | None, most: int | None, path: KeyPath) -> bool:
        if least is not None and length < least:
            wanted = str(least) if least == most else f"at least {least}"
        elif most is not None and length > most:
            wanted = str(most) if least == most else f"at most {most}"
        else:
            return True
        self.faults.append(Fault(path, f"it has {length} entries, and needs {wanted}"))
        return False

    def _dict(self, value: Any, shape: kinds.DictType, path: KeyPath, notes: Any) -> Any:
        if not isinstance(value, dict):
            self._wrong(path, value, "a table of keys and values")
            return UNFIT
        fitted, before = {}, len(self.faults)
        for word, item in value.items():
            sound = len(self.faults)
            key = self.fit(word, shape.key_type, (*path, word))
            if len(self.faults) > sound and key is not UNFIT:
                problem = self.faults[-1].problem.replace("unknown value", "unknown key", 1)
                self.faults[-1] = Fault((*path, word), problem, Flaw.UNKNOWN_KEY)
            elif key in fitted:
                self.faults.append(Fault((*path, word), f"{quoted(word)} is given twice"))
            entry = self.fit(item, shape.value_type, (*path, word))
            if entry is UNFIT:
                self.faults.append(Fault((*path, word), "", value=word))  # only so that its name is doubted
            elif key is not UNFIT:
                fitted[key] = entry
        if len(self.faults) == before:
            self._has_length(len(fitted), shape.min_length, shape.max_length, path)
            if notes.get("every") and isinstance(shape.key_type, kinds.EnumType):
                for member in shape.key_type.cls:
                    if member not in fitted:
                        self._missing(path, str(member.value))
        return fitted

    def _struct(self, value: Any, shape: kinds.StructType, path: KeyPath, notes: Any) -> Any:
        if isinstance(value, shape.cls):
            return value
        if not isinstance(value, dict):
            self._wrong(path, value, "a table of keys and values")
            return UNFIT
        fields = {field.name: field for field in shape.fields}
        given, before = {}, len(self.faults)
        for word, item in value.items():
            name = word if word in fields else spelled(word, fields)
            if name is None:
                name = self._unknown_key(word, [each for each in fields if each not in value], shape, path)
            elif name in given:
                self.faults.append(Fault((*path, word), f"{quoted(word)} is given twice"))
            if name is not None:
                given[name] = self.fit(item, fields[name].type, (*path, word))
        for field in shape.fields:
            if field.required and field.name not in given:
                self._missing(path, field.name)
                given[field.name] = stand_in(field.type)
        if any(item is UNFIT and fields[name].required for name, item in given.items()):
            names = [value.get("id"), value.get("name")]
            self.faults += [Fault(path, "", value=name) for name in names if name]
            return UNFIT
        kept = {name: item for name, item in given.items() if item is not UNFIT}
        try:
            return shape.cls(**kept)
        except ValueError as error:  # the values do not go together, which is news only if each is sound
            if len(self.faults) == before:
                self.faults.append(Fault(path, str(error)))
            return UNFIT

    def _unknown_key(self, word: str, free: list[str], shape: kinds.StructType, path: KeyPath) -> str | None:
        """The field that was meant, if one is near."""
        if not shape.forbid_unknown_fields:
            return None
        known = [*(field.name for field in shape.fields), *(() if path else self._elsewhere)]
        hint = suggestion(word, free)
        meant = _meant(hint, free)
        other = suggestion(word, known)
        if meant is None or _meant(other, self._elsewhere):
            hint, meant = other, None
        self.faults.append(Fault((*path, word), f"unknown key {quoted(word)}{hint}", Flaw.UNKNOWN_KEY))
        return meant

    def _missing(self, path: KeyPath, name: str) -> None:
        self.faults.append(Fault((*path, name), f"{quoted(name)} is missing", Flaw.MISSING_KEY))


_PLAIN: Final[dict[type, type]] = {
    kinds.BoolType: bool,
    kinds.IntType: int,
    kinds.FloatType: float,
    kinds.StrType: str,
    kinds.StructType: dict,
}
_FITTERS: Final[dict[type, Callable[..., Any]]] = {
    kinds.AnyType: Fitter._any,
    kinds.BoolType: Fitter._bool,
    kinds.IntType: Fitter._number,
    kinds.FloatType: Fitter._number,
    kinds.StrType: Fitter._text,
    kinds.EnumType: Fitter._choice,
    kinds.LiteralType: Fitter._choice,
    kinds.UnionType: Fitter._either,
    kinds.ListType: Fitter._list,
    kinds.VarTupleType: Fitter._list,
    kinds.TupleType: Fitter._list,
    kinds.DictType: Fitter._dict,
    kinds.StructType: Fitter._struct,
}


def stand_in(shape: kinds.Type) -> Any:
    """For a value that is missing: a number or a choice if the shape is one, or else UNFIT."""
    return Fitter().fit(None, shape)


def with_leading_zeros(number: str) -> str:
    """A hex's number, as it was before a spreadsheet read it."""
    return number.zfill(_HEX_DIGITS) if number.isdecimal() else number


_pattern = lru_cache(maxsize=256)(re.compile)


@lru_cache(maxsize=256)
def _choices(source: Any) -> dict[str, Any]:
    return {str(getattr(each, "value", each)): each for each in source}


def _meant(hint: str, names: Collection[str]) -> str | None:
    return next((name for name in names if hint.endswith(f"mean {name!r}?")), None)


def _as_number(value: object) -> float | None:
    if isinstance(value, str):
        text = _DASHES.sub("-", value.strip())
        is_clear = _NUMBER.fullmatch(text) and not _THOUSANDS.fullmatch(text)
        return float(text.replace(",", ".")) if is_clear else None
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return value if isinstance(value, int) or math.isfinite(value) else None
