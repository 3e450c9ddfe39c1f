"""The code in a link: a version and bytes with a checksum, in letters that survive a chat."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Callable
from typing import Any, TypeVar

from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError

T = TypeVar("T")

VERSION = 1
# Chat programs take the punctuation after a link for part of it.
_CODE = re.compile(r"(\d{1,4})-([a-z2-7]+)[\W_]*", re.IGNORECASE | re.ASCII)
LONGEST_LINK = 8000
"""Web servers commonly refuse a longer address."""
_LONGEST_CODE = 2000
_CHECK_BYTES = 4
_MOST_UNPACKED = 20_000


def encode(body: bytes) -> str:
    return f"{VERSION}-{b32encode(body + _check(body)).decode().rstrip('=').lower()}"


def decode(code: str, read: Callable[[bytes], T], longest: int = _LONGEST_CODE) -> T:
    """Raises `RuleError`, also if `read` can make nothing of the body."""
    found = _CODE.fullmatch("".join(code.split()))
    if found and int(found[1]) > VERSION:
        raise RuleError(Statement("sharing.newer"))
    try:
        if found and int(found[1]) == VERSION and len(found[2]) <= longest:
            data = b32decode(found[2] + "=" * (-len(found[2]) % 8), casefold=True)
            body, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
            if check == _check(body):
                return read(body)
    except RuleError:
        # It is whole, so its rules are ones that a later version has added.
        raise RuleError(Statement("sharing.newer")) from None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, zlib.error):
        pass
    raise RuleError(Statement("sharing.mangled"))


def pack(data: object) -> bytes:
    """A body for `encode`, for JSON that would make too long a link as it is."""
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode(), level=9)


def unpack(body: bytes, most: int = _MOST_UNPACKED) -> Any:
    return json.loads(zlib.decompressobj().decompress(body, most))


def code_in(text: str, parameter: str) -> str | None:
    """The code in a pasted link, whichever installation its address names."""
    found = re.search(rf"[?&]{parameter}=([^&\s]+)", text[: 2 * LONGEST_LINK])
    return found[1] if found else None


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)
