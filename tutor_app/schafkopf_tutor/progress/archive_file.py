"""The progress file: JSON with a version and a checksum, packed with gzip."""

import gzip
import io
import json
import unicodedata
import zlib
from contextlib import suppress
from hashlib import sha256
from typing import Any

from pydantic import ValidationError

from schafkopf.records.decoding import decode
from schafkopf.records.reading import MAX_FILE_BYTES, MAX_FILE_MEGABYTES
from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.progress.archive import Archive

FORMAT = "schafkopf-tutor-progress"
VERSION = 1
MAX_UNPACKED_MEGABYTES = 100
_GZIP_MARK = b"\x1f\x8b"
_GZIP_WINDOW = 31
_START = 1024


class BadArchiveError(ValueError):
    def __init__(self, name: str, /, **facts: Fact) -> None:
        super().__init__(name)
        self.why = Statement(f"transfer.{name}", **facts)


def write_archive(archive: Archive) -> bytes:
    progress = archive.model_dump(mode="json")
    whole = {"format": FORMAT, "version": VERSION, "checksum": _checksum(progress)}
    text = json.dumps({**whole, "progress": progress}, separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)


def read_archive(data: bytes) -> Archive:
    """Packed or not, since some browsers unpack a download. Raises `BadArchiveError`."""
    if len(data) > MAX_FILE_BYTES:
        raise BadArchiveError("too-large", limit=MAX_FILE_MEGABYTES)
    text = decode(_unpacked(data) if data.startswith(_GZIP_MARK) else data)
    if FORMAT not in text:
        raise BadArchiveError("other-file")
    try:
        return _checked(json.loads(text))
    except json.JSONDecodeError as error:
        raise BadArchiveError("not-json", line=error.lineno, column=error.colno) from None
    except BadArchiveError:
        raise
    except (ValueError, RecursionError):
        raise BadArchiveError("damaged") from None


def looks_like_archive(data: bytes) -> bool:
    """By its first bytes alone."""
    if data.startswith(_GZIP_MARK):
        with suppress(zlib.error):
            data = zlib.decompressobj(_GZIP_WINDOW).decompress(data[:_START], _START)
    return FORMAT.encode() in data[:_START]


def _checked(whole: Any) -> Archive:
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise BadArchiveError("other-file")
    version = whole.get("version")
    if type(version) is int and version > VERSION:
        raise BadArchiveError("newer", found=version, known=VERSION)
    # Lessons and games each have a format of their own. The checksum vouches for all of them.
    if version != VERSION or whole.get("checksum") != _checksum(whole.get("progress")):
        raise BadArchiveError("changed")
    try:
        return Archive.model_validate(whole.get("progress"))
    except ValidationError as error:
        place = ".".join(map(str, ("progress", *error.errors()[0]["loc"])))
        raise BadArchiveError("bad-part", place=place[:80]) from None


def _unpacked(data: bytes) -> bytes:
    most = MAX_UNPACKED_MEGABYTES * 1024 * 1024
    try:
        with gzip.open(io.BytesIO(data)) as file:
            text = file.read(most + 1)
    except (OSError, EOFError, zlib.error):
        raise BadArchiveError("damaged") from None
    if len(text) > most:
        raise BadArchiveError("too-large-unpacked", limit=MAX_UNPACKED_MEGABYTES)
    return text


def _checksum(progress: Any) -> str:
    """The same however the JSON is laid out."""
    text = unicodedata.normalize("NFC", json.dumps(progress, sort_keys=True, ensure_ascii=False))
    return sha256(text.encode(errors="surrogatepass")).hexdigest()
