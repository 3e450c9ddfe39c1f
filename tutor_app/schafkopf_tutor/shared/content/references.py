"""Finding the pictures and links in a Markdown text.

A Markdown parser would not say where they stand, nor take ``my photo.jpg`` with its space.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

_REFERENCE = re.compile(
    r"""
    # A run of backticks is taken whole, or an uploaded text could keep the server busy for minutes.
    (?<!`)(?P<code>`++).*?(?P=code) | \\.
    | (?P<picture>!?) \[ (?P<label>[^\[\]]*) \]
      (?: \( (?P<inline>(?:[^()\n]|\([^()\n]*\))*) \) | \[ (?P<name>[^\[\]]*) \] | (?!:) )
    """,
    re.VERBOSE | re.DOTALL,
)
_DEFINITION = re.compile(r"^ *\[([^\[\]]+)\]:(.+)$", re.MULTILINE)
_TITLE = re.compile(r"""\s("[^"]*"|'[^']*')$""")
# One letter before the colon is a Windows drive.
_ELSEWHERE = re.compile(r"(?!file:)[a-z][a-z0-9+.-]+:|//|www\.", re.IGNORECASE)


class Reference(NamedTuple):
    is_picture: bool
    label: str
    target: str
    start: int
    end: int

    @property
    def is_local(self) -> bool:
        return not _ELSEWHERE.match(self.target)

    @property
    def path(self) -> Path:
        return Path(unquote(self.target).replace("\\", "/"))


def references(markdown: str) -> Iterator[Reference]:
    defined = {name.lower(): target for name, target in _DEFINITION.findall(markdown)}
    for found in _REFERENCE.finditer(markdown):
        if found["label"] is None:
            continue
        if target := found["inline"] or defined.get((found["name"] or found["label"]).lower()):
            bare = _TITLE.sub("", target.strip()).strip().strip("<>")
            yield Reference(bool(found["picture"]), found["label"], bare, *found.span())
