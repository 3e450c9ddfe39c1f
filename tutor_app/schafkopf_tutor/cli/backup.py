"""The ``backup`` command."""

from datetime import datetime
from pathlib import Path

import typer

from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.backup import back_up
from schafkopf_tutor.store.database import StoreError, database_address


def run_backup(target: Path, database: str | None, language: Language) -> int:
    words = Wording(language, catalogue=CATALOGUE)
    try:
        copy = back_up(database or database_address(), target, datetime.now().astimezone())
    except StoreError as error:
        typer.echo(f"{words('backup.failed')} {words.say(error.why)}", err=True)
        return 1
    typer.echo(words("backup.done", path=str(copy)))
    return 0
