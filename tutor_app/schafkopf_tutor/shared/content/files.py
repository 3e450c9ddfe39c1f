"""Finding content files and reading them into their schema. One bad file spoils no other."""

import os
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import PrivateAttr, ValidationError

from schafkopf.records.plain_text import decode
from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import LANGUAGES, Language
from schafkopf_tutor.shared.content.causes import cause
from schafkopf_tutor.shared.content.comments import TEXT_KEYS
from schafkopf_tutor.shared.content.document import Document, YamlError, parse_yaml
from schafkopf_tutor.shared.content.faults import ContentError, Fault, clipped, invalid
from schafkopf_tutor.shared.content.fields import SHIPPED, Content, Id

MAX_BYTES = 500_000
# Notepad adds ".txt", and Windows hides it.
_SUFFIXES = (".yaml", ".yml", ".yaml.txt")
_PACKAGE = Path(__file__).parents[2]


class ContentFile(Content):
    """The top of a file."""

    newest_version: ClassVar[int] = 1

    version: int
    id: Id
    language: Language | None = None
    """That of the texts which name none."""
    replaces: bool = False
    """It is to take the place of the shipped file with its id."""

    _file: Path | None = PrivateAttr(None)

    @property
    def file(self) -> Path | None:
        """Where it was read, which is where the paths of its pictures start."""
        return self._file

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        # Before anything else, since a newer format may have keys that are unknown here.
        version = data.get("version")
        if version is not None and version not in map(str, range(1, cls.newest_version + 1)):
            raise invalid("version", "version", found=clipped(version), known=cls.newest_version)
        if data.get("language") not in (None, *LANGUAGES):
            raise invalid("which-language", "language")
        return data


M = TypeVar("M", bound=ContentFile)


@dataclass(frozen=True)
class Loaded(Generic[M]):
    content: M
    file: Path
    document: Document
    flaws: tuple[Fault, ...] = ()
    """Faults that do not keep it from being shown."""

    def fault(self, why: Statement, *at: str | int) -> Fault:
        """For what is found later, at the line of the keys `at`."""
        return Fault(self.file, self.document.line(at), why)


@dataclass(frozen=True)
class Shelf(Generic[M]):
    loaded: tuple[Loaded[M], ...]
    faults: tuple[Fault, ...]

    @cached_property
    def by_id(self) -> dict[str, M]:
        return {each.content.id: each.content for each in self.loaded}


@dataclass(frozen=True)
class Checked:
    count: int
    faults: tuple[Fault, ...]


def shipped(name: str) -> Path:
    """The folder ``lessons`` or ``scenarios``: inside a wheel, or at the top of a checkout."""
    packed = _PACKAGE / "shipped" / name
    return packed if packed.is_dir() else _PACKAGE.parents[1] / name


def is_shipped(file: Path) -> bool:
    folders = (shipped(name).resolve() for name in ("lessons", "scenarios"))
    return any(map(file.resolve().is_relative_to, folders))


def yaml_files(folder: Path) -> list[Path]:
    """In the order of their paths, without hidden files and editors' lock files."""
    if folder.is_file():
        return [folder]
    return sorted(
        path
        for path in folder.rglob("*")
        if path.name.lower().endswith(_SUFFIXES)
        and not path.is_dir()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )


def read_document(file: Path, text_keys: Container[str] = TEXT_KEYS) -> Document:
    """Raises `YamlError`."""
    try:
        if not file.is_file():
            raise YamlError(1, "unreadable", detail="not a regular file")
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise YamlError(1, "unreadable", detail=error.strerror or "") from None
    if len(data) > MAX_BYTES:
        raise YamlError(1, "too-large", limit=MAX_BYTES // 1000)
    return parse_document(decode(data), text_keys)


def parse_document(text: str, text_keys: Container[str] = TEXT_KEYS) -> Document:
    """Raises `YamlError`."""
    document = parse_yaml(text, text_keys)
    if not isinstance(document.data, dict):
        raise YamlError(document.line(()), "empty" if document.data is None else "not-a-mapping")
    return document


def read_files(files: Iterable[Path], schema: type[M], context: str | None = None) -> Shelf[M]:
    """Every file that fits `schema` and has an id of its own, and the faults of the rest."""
    loaded: dict[str, Loaded[M]] = {}
    faults: list[Fault] = []
    for file in files:
        try:
            found = _read_file(file, schema, context)
        except YamlError as error:
            faults.append(Fault(file, error.line, error.why))
        except _InvalidFileError as error:
            faults += error.faults
        else:
            first = loaded.setdefault(found.content.id, found)
            if first is not found:
                other = os.path.relpath(first.file, file.parent)
                why = Statement("content.id-taken", name=found.content.id, file=other)
                faults.append(found.fault(why, "id"))
    return Shelf(tuple(loaded.values()), tuple(faults))


def read_text(text: str, name: str, schema: type[M]) -> Shelf[M]:
    """For a file that lies in no folder, and so has no pictures. Its faults bear its `name`."""
    file = Path(name)
    try:
        document = parse_document(text)
        content = _content(file, document, schema, document.data.get("language"))
    except YamlError as error:
        return Shelf((), (Fault(file, error.line, error.why),))
    except _InvalidFileError as error:
        return Shelf((), error.faults)
    return Shelf((Loaded(content, file, document),), ())


class _InvalidFileError(ValueError):
    def __init__(self, faults: tuple[Fault, ...]) -> None:
        self.faults = faults


def _read_file(file: Path, schema: type[M], context: str | None) -> Loaded[M]:
    try:
        return _validated(file, read_document(file), schema, context)
    except _InvalidFileError as error:
        # The fault may lie after a "#1" that was meant as a comment. That costs nobody a lesson.
        with suppress(_InvalidFileError):
            found = _validated(file, read_document(file, text_keys=()), schema, context)
            return replace(found, flaws=error.faults)
        raise


def _validated(file: Path, document: Document, schema: type[M], context: str | None) -> Loaded[M]:
    context = context or (SHIPPED if is_shipped(file) else document.data.get("language"))
    content = _content(file, document, schema, context)
    content._file = file
    return Loaded(content, file, document)


def _content(file: Path, document: Document, schema: type[M], context: str | None) -> M:
    try:
        return schema.model_validate(document.data, context=context)
    except ValidationError as error:
        # A list whose items all failed is also found too short, which would only mislead.
        findings = [it for it in error.errors() if it["type"] != "too_short" or not it["input"]]
        causes = _without_repeats(map(cause, findings))
        faults = (Fault(file, document.line(each.at), each.why) for each in causes)
        # A cell and its question both find a fault in the game that they share.
        raise _InvalidFileError(tuple(fault for fault, _ in groupby(faults))) from None


def _without_repeats(causes: Iterable[ContentError]) -> Iterable[ContentError]:
    """One line mends all the texts that name no language, so only the first is reported."""
    kept: dict[object, ContentError] = {}
    for each in causes:
        kept.setdefault(each.why.key if each.why.id == "which-language" else each, each)
    return kept.values()
