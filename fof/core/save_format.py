"""A save as bytes: JSON with a format version, closed by a checksum."""

import base64
import zlib
from typing import Annotated, Any, TypeVar

import msgspec

from fof.core.errors import BadFile
from fof.core.history import Move
from fof.core.result import Outcome
from fof.core.sources import Option

FORMAT = "fof-save"
FORMAT_VERSION = 1
MEGABYTE = 1 << 20
LARGEST_SAVE = 64 * MEGABYTE
LARGEST_TURN = 8 * MEGABYTE  # unpacked

T = TypeVar("T")
Count = Annotated[int, msgspec.Meta(ge=0)]


class Stamp(msgspec.Struct):
    """What every version of the format has."""

    format: str = ""
    version: int = 0


class Summary(msgspec.Struct):
    """For listing saves without playing them."""

    turn: int
    phase: str
    result: str | None


class Position(msgspec.Struct):
    """A phase boundary."""

    turn: int
    phase: str
    reveals: Count
    decisions: dict[str, Count]
    luck: dict[str, Any]
    state: dict[str, Any]


class PastTurn(msgspec.Struct):
    """What a checkpoint packs."""

    position: Position
    moves: tuple[Move, ...]


class SavedCheckpoint(msgspec.Struct):
    label: str
    turns_begun: Count
    chunks: Count
    packed: str


class Agreement(msgspec.Struct):
    """A resignation or an armistice, which follows the last action."""

    outcome: Outcome
    margin: float
    reason: str


class SaveFile(msgspec.Struct):
    format: str
    version: int
    scenario: str
    rules_version: int
    options: dict[str, Option]
    summary: Summary
    table: dict[str, Any]  # who sits where; empty when a program saved the game
    position: Position
    actions: list[Move]  # since `position`
    logging: bool
    log: list[msgspec.Raw]
    files: dict[str, str]
    checkpoints: list[SavedCheckpoint]
    earlier: tuple[Move, ...]  # from the last checkpoint to `position`
    agreement: Agreement | None = None
    checksum: str | msgspec.UnsetType = msgspec.UNSET  # once decoded, set only if it is right

    @property
    def untouched(self) -> bool:
        """Whether the file is still just as fof wrote it."""
        return self.checksum is not msgspec.UNSET


def encode(file: SaveFile) -> bytes:
    body = memoryview(msgspec.json.encode(msgspec.structs.replace(file, checksum=msgspec.UNSET)))[:-1]
    return b"".join([body, _ending(body)])


def decode(content: bytes, where: str) -> SaveFile:
    stamp = _decode(content, Stamp, where)
    if stamp.format != FORMAT:
        raise BadFile(f"{where}: not a fof save")
    if stamp.version > FORMAT_VERSION:
        raise BadFile(
            f"{where}: saved in format {stamp.version} by a newer fof; this one reads {FORMAT_VERSION}"
        )
    file = _decode(content, SaveFile, where)
    if not content.endswith(_ending(memoryview(content)[: -len(_ending(memoryview(b"")))])):
        file.checksum = msgspec.UNSET
    return file


def pack(turn: PastTurn) -> str:
    """A long campaign has hundreds of these, and each shrinks about tenfold."""
    return base64.b64encode(zlib.compress(msgspec.json.encode(turn), 1)).decode()


def unpack(packed: str, where: str) -> PastTurn:
    try:
        content = zlib.decompressobj().decompress(base64.b64decode(packed), LARGEST_TURN)
    except (ValueError, zlib.error) as error:
        raise BadFile(f"{where}: not a whole fof save ({error})") from None
    return _decode(content, PastTurn, where)


def _ending(body: memoryview) -> bytes:
    return b',"checksum":"%08x"}' % zlib.crc32(body)


def _decode(content: bytes, schema: type[T], where: str) -> T:
    try:
        return msgspec.json.decode(content, type=schema)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise BadFile(f"{where}: not a whole fof save ({error})") from None
