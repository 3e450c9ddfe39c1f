"""What ``check`` finds in a folder besides the faults that keep a file from loading."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import LANGUAGES
from schafkopf_tutor.shared.content.faults import ContentError, Fault, Keys, clipped, invalid
from schafkopf_tutor.shared.content.files import Loaded, M, yaml_files
from schafkopf_tutor.shared.content.pictures import address_of
from schafkopf_tutor.shared.content.references import Reference, references

_MARKDOWN_KEYS = (("cells", "say"), ("cells", "then"), ("idea",))
_EDITORS_ENDINGS = (".txt", ".rtf")
_LOOKS_LIKE_CONTENT = re.compile(rb"version: .*\bid: ", re.DOTALL)
_PEEKED_BYTES = 2000


def text_faults(loaded: Loaded[M], folder: Path | None) -> Iterator[Fault]:
    """`folder` is the one that the app would be started with. An uploaded file has none."""
    yield from loaded.flaws
    for keys, text in _texts(loaded.document.data, ()):
        for reference in references(text):
            try:
                _check_reference(reference, keys, loaded.file, folder)
            except ContentError as error:
                yield Fault(loaded.file, loaded.document.line_of(reference.target, keys), error.why)


def comment_notes(loaded: Loaded[M]) -> Iterator[Fault]:
    for line, comment in loaded.document.doubtful_comments.items():
        yield Fault(loaded.file, line, Statement("content.comment", words=clipped(comment)))


def misnamed_notes(folder: Path) -> Iterator[Fault]:
    """For what an editor has saved with an ending of its own choice."""
    found = set(yaml_files(folder))
    for file in (file for ending in _EDITORS_ENDINGS for file in folder.rglob(f"[!.]*{ending}")):
        with suppress(OSError), file.open("rb") as stream:
            if file not in found and _LOOKS_LIKE_CONTENT.search(stream.read(_PEEKED_BYTES)):
                yield Fault(file, 1, Statement("content.misnamed"))


def _check_reference(reference: Reference, keys: Keys, file: Path, folder: Path | None) -> None:
    if reference.is_picture and folder is None:
        raise invalid("picture-in-upload")
    names = tuple(key for key in keys if isinstance(key, str) and key not in (*LANGUAGES, "french"))
    if reference.is_picture and names not in _MARKDOWN_KEYS:
        raise invalid("picture-in-plain-text")
    if folder and reference.is_picture and reference.is_local:
        address_of(reference, file, folder)
    elif reference.is_local and reference.path.suffix and "?" not in reference.target:
        raise invalid("link-to-file", name=clipped(reference.target))


def _texts(value: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, (*keys, key))
