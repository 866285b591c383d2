"""Finding where a mistake lies, among the files that it may lie in."""

from collections.abc import Sequence

from fof.core.data.documents import Document
from fof.core.data.mistakes import KeyPath, Place
from fof.core.data.sheets import Sheet


def place_of_key(files: Sequence[Document | Sheet], path: KeyPath) -> Place:
    """In the file that has the most of the path, or the first of those."""
    places = [file.place(path) for file in files if isinstance(file, Document)]
    return max(places, key=lambda each: each[0])[1]


def locate(files: Sequence[Document | Sheet], at: object, word: str) -> Place | None:
    """By a key's path, a table's row, or else a word. None for a row whose mistake is known already."""
    if isinstance(at, tuple):
        return place_of_key(files, at)
    if at is not None and isinstance(files[0], Sheet):
        return files[0].place_of(at)
    found = (file.find(word) for file in files if word)
    return next(filter(None, found), Place(files[0].name))
