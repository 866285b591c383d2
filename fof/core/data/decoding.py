"""From a file's bytes to its text, however it was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress

from fof.core.data.mistakes import Mistake, Mistakes, Place
from fof.core.data.spelling import CONTROL

_MARKS = {  # the longer marks first, for one of UTF-32's begins like one of UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060]")
_MOST_CONTROLS_LISTED = 10


def decode(content: bytes, name: str) -> str:
    if content.startswith(_WORKBOOKS):
        raise Mistakes.at(Place(name), "this is a workbook or an archive, not text: save it as CSV")
    if content.startswith(b"{\\rtf"):
        raise Mistakes.at(Place(name), "this is rich text: save it as plain text")
    encoding = _encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Mistakes.at(Place(name, line), f"this is not {encoding} text: save it as UTF-8") from None
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _undouble(text)))
    return re.sub(r"\r{0,2}\n|\r", "\n", text).rstrip("\x1a\x00")


def _encoding(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    start = content[:200]
    for nulls, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if nulls.count(0) > len(start) // 4:
            return encoding
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        # With some letters in UTF-8 and some not, neither reading is right.
        return "utf-8" if re.search(rb"[\xc2\xc3][\x80-\xbf]", content) else "windows-1252"
    return "utf-8"


def _undouble(text: str) -> str:
    """`LÃ¼beck` is UTF-8 that was opened as Windows-1252 and saved again."""
    with suppress(UnicodeError):
        return text.lstrip("\ufeff").encode("windows-1252").decode("utf-8")
    return text


def refuse_control_characters(text: str, name: str) -> None:
    if CONTROL.search(text):
        found = [(number, CONTROL.search(line)) for number, line in enumerate(text.split("\n"), start=1)]
        mistakes = [Mistake(Place(name, number), control_problem(each[0])) for number, each in found if each]
        raise Mistakes(mistakes[:_MOST_CONTROLS_LISTED])


def control_problem(character: str) -> str:
    return f"there is a control character (U+{ord(character):04X}): delete it"
