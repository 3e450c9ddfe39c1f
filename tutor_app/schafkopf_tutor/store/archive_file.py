"""The progress file: JSON with a version and a checksum, packed with gzip.

It is written and read row by row, so memory holds it only in packed form.
"""

import gzip
import io
import json
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from schafkopf.records.plain_text import decode
from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.store.archive import (
    LISTS,
    Archive,
    AttemptRow,
    Json,
    Row,
    SittingRow,
    StudyRow,
)
from schafkopf_tutor.store.json_stream import JsonStream, NotJsonError, TooLongError
from schafkopf_tutor.store.settings import Settings

FORMAT = "schafkopf-tutor-progress"
VERSION = 2
"""The second adds studies, and its games may follow rules that the first lacks."""
MAX_MEGABYTES = 200
MAX_UNPACKED_MEGABYTES = 100
MAX_GROWTH = 50
"""A larger file may instead unpack to so many times its size. Real ones grow about tenfold."""
MAX_ROW_MEGABYTES = 2
"""A match of a hundred deals takes a sixth of that."""
_MEGABYTE = 1024 * 1024
_GZIP_MARK = b"\x1f\x8b"
_GZIP_WINDOW = 31
_START = 1024

Model = TypeVar("Model", bound=BaseModel)


class BadArchiveError(ValueError):
    def __init__(self, name: str, /, **facts: Fact) -> None:
        super().__init__(name)
        self.why = Statement(f"transfer.{name}", **facts)


class Contents(NamedTuple):
    archive: Archive
    answers: int
    deals: int
    """Those that the list of games shows."""
    studies: int


def write_archive(archive: Archive) -> bytes:
    lists = {name: map(_as_json, getattr(archive, name)) for name in LISTS}
    packed, checksum = io.BytesIO(), sha256()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "progress": '.encode())
        for piece in _pieces({**lists, "settings": archive.settings}):
            text = piece if isinstance(piece, str) else json.dumps(piece, separators=(",", ":"))
            file.write(text.encode())
            checksum.update(_canonical(piece))
        file.write(f', "checksum": "{checksum.hexdigest()}"}}'.encode())
    return packed.getvalue()


def read_archive(data: bytes) -> Contents:
    """Checks all of it. Packed or not, since some browsers unpack a download.

    Raises `BadArchiveError`.
    """
    if len(data) > MAX_MEGABYTES * _MEGABYTE:
        raise BadArchiveError("too-large", limit=MAX_MEGABYTES)
    try:
        with _opened(data) as text:
            return _Reader(JsonStream(text.read, MAX_ROW_MEGABYTES * _MEGABYTE)).read()
    except BadArchiveError:
        raise
    except NotJsonError as error:
        raise BadArchiveError("not-json", line=error.line, column=error.column) from None
    except TooLongError:
        raise BadArchiveError("too-large-part", limit=MAX_ROW_MEGABYTES) from None
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        raise BadArchiveError("damaged") from None


def looks_like_archive(data: bytes) -> bool:
    """By its first bytes alone."""
    if data.startswith(_GZIP_MARK):
        with suppress(zlib.error):
            data = zlib.decompressobj(_GZIP_WINDOW).decompress(data[:_START], _START)
    # Without the zeros, UTF-16 and UTF-32 spell it alike.
    return FORMAT.encode() in data[:_START].replace(b"\0", b"")


def _opened(data: bytes) -> io.TextIOWrapper:
    is_packed = data.startswith(_GZIP_MARK)
    if is_packed:
        _refuse_bomb(data)
    if not looks_like_archive(data):
        raise BadArchiveError("other-file")
    if is_packed:
        return io.TextIOWrapper(gzip.GzipFile(fileobj=io.BytesIO(data)), "utf-8-sig")
    return io.TextIOWrapper(io.BytesIO(decode(data).encode()), "utf-8")


def _refuse_bomb(data: bytes) -> None:
    most = max(MAX_UNPACKED_MEGABYTES * _MEGABYTE, MAX_GROWTH * len(data))
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        while file.read(_MEGABYTE):
            if file.tell() > most:
                raise BadArchiveError("too-large-unpacked", limit=most // _MEGABYTE)


class _Spool(Generic[Model]):
    """Checked rows, packed again until they are wanted."""

    def __init__(self, model: type[Model], rows: Iterable[Json]) -> None:
        packed = io.BytesIO()
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=1) as file:
            for row in rows:
                file.write(json.dumps(row).encode() + b"\n")
        self._model, self._packed = model, packed.getvalue()

    def as_json(self) -> Iterator[Json]:
        with gzip.GzipFile(fileobj=io.BytesIO(self._packed)) as file:
            yield from map(json.loads, file)

    def __iter__(self) -> Iterator[Model]:
        return map(self._model.model_validate, self.as_json())


class _Reader:
    def __init__(self, stream: JsonStream) -> None:
        self._stream = stream
        self._settings: Json = {}
        self._lists: dict[str, _Spool[Any]] = {}
        self._answers = self._deals = self._studies = 0

    def read(self) -> Contents:
        head = {}
        for name in self._stream.members():
            if name == "progress":
                self._read_progress()
            elif name in ("format", "version", "checksum"):
                head[name] = self._stream.value()
                _refuse_newer(head.get("version"))
            else:
                self._stream.value()
        self._stream.end()
        if head.get("format") != FORMAT:
            raise BadArchiveError("other-file")
        # Lessons and games each have a format of their own. The checksum vouches for all of them.
        is_known = head.get("version") in range(1, VERSION + 1)
        if not is_known or head.get("checksum") != self._checksum():
            raise BadArchiveError("changed")
        archive = Archive(self._settings, **self._lists)
        return Contents(archive, self._answers, self._deals, self._studies)

    def _read_progress(self) -> None:
        for name in self._stream.members():
            if name == "settings":
                self._settings = self._stream.value()
                _checked(Settings, self._settings, name)
            elif name in LISTS:
                self._lists[name] = _Spool(LISTS[name], self._rows(name))
            else:
                raise _bad_part(name)

    def _rows(self, name: str) -> Iterator[Json]:
        for number, _ in enumerate(self._stream.items()):
            data = self._stream.value()
            match _checked(LISTS[name], data, name, number):
                case AttemptRow():
                    self._answers += 1
                case SittingRow() as sitting:
                    self._deals += sum(map(sitting.lists, sitting.deals))
                case StudyRow():
                    self._studies += 1
            yield data

    def _checksum(self) -> str:
        lists = {name: spool.as_json() for name, spool in self._lists.items()}
        checksum = sha256()
        for piece in _pieces({**lists, "settings": self._settings}):
            checksum.update(_canonical(piece))
        return checksum.hexdigest()


def _refuse_newer(version: object) -> None:
    if type(version) is int and version > VERSION:
        raise BadArchiveError("newer", found=version, known=VERSION)


def _checked(model: type[Model], data: object, *place: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise _bad_part(*place, *error.errors()[0]["loc"]) from None


def _bad_part(*place: object) -> BadArchiveError:
    return BadArchiveError("bad-part", place=".".join(map(str, ("progress", *place)))[:80])


def _as_json(row: Row) -> Json:
    return row.model_dump(mode="json")


def _pieces(parts: Mapping[str, Json | Iterator[Json]]) -> Iterator[str | Json]:
    """The rows, and the text between them as `json.dumps` with sorted keys would write it."""
    for place, name in enumerate(sorted(parts)):
        yield f', "{name}": ' if place else f'{{"{name}": '
        if isinstance(part := parts[name], dict):
            yield part
            continue
        yield "["
        for number, row in enumerate(part):
            if number:
                yield ", "
            yield row
        yield "]"
    yield "}"


def _canonical(piece: str | Json) -> bytes:
    """The same however the JSON is laid out."""
    if not isinstance(piece, str):
        piece = json.dumps(piece, sort_keys=True, ensure_ascii=False)
    return unicodedata.normalize("NFC", piece).encode(errors="surrogatepass")
