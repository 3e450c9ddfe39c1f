"""The ``classes`` command."""

from collections.abc import Sequence
from pathlib import Path

import typer

from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.class_register import Entry, all_classes, delete_classes
from schafkopf_tutor.store.classes import MOST_CLASSES
from schafkopf_tutor.store.database import (
    Database,
    StoreError,
    database_address,
    locate,
    open_database,
)


def run_classes(address: str | None, ids: Sequence[int], empty: bool, language: Language) -> int:
    """Deletes the classes with those `ids` and, with `empty`, the empty ones. Lists the rest."""
    words = Wording(language, catalogue=CATALOGUE)
    try:
        database = _existing(address or database_address())
    except StoreError as error:
        typer.echo(words.say(error.why), err=True)
        return 1
    try:
        return _delete_and_list(database, ids, empty, words)
    finally:
        database.engine.dispose()


def _existing(address: Path | str) -> Database:
    if isinstance(place := locate(address), Path) and not place.exists():
        raise StoreError(Statement("backup.no-database", path=str(place)))
    return open_database(address)


def _delete_and_list(database: Database, ids: Sequence[int], empty: bool, words: Wording) -> int:
    entries = all_classes(database)
    if unknown := set(ids) - {it.id for it in entries}:
        typer.echo(words("class.unknown-id", id=str(min(unknown))), err=True)
        return 1
    unwanted = [it for it in entries if it.id in ids or (empty and it.is_empty)]
    delete_classes(database, [it.id for it in unwanted])
    for entry in unwanted:
        typer.echo(words("class.deleted", title=_title(entry)))
    kept = [it for it in entries if it not in unwanted]
    for entry in kept:
        key, day = (
            "class.listed-empty" if entry.is_empty else "class.listed",
            entry.created_at.date(),
        )
        typer.echo(
            words(key, id=str(entry.id), day=str(day), pupils=entry.pupils, title=_title(entry))
        )
    typer.echo(words("class.in-use", count=len(kept), most=MOST_CLASSES))
    return 0


def _title(entry: Entry) -> str:
    return f"{entry.name} · {entry.teacher_name}"
