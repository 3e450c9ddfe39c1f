"""The ``convert`` command's arguments."""

import typer

from schafkopf_tutor.cli.options import AsJson, File, Language, Tongue


def command(file: File, as_json: AsJson = False, language: Language = Tongue.EN) -> None:
    """Print each deal in FILE as a record, one a line, whatever format FILE has."""
    from schafkopf_tutor.cli.convert import convert

    raise typer.Exit(convert(file, as_json, language.value))
