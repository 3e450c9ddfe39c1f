"""The ``check`` command's arguments."""

from pathlib import Path
from typing import Annotated

import typer

from schafkopf_tutor.cli.options import AsJson, Language, Tongue


def command(
    folder: Annotated[Path | None, typer.Argument(help="Without it, what is shipped.")] = None,
    reprove: Annotated[
        bool, typer.Option("--reprove", help="Search again for every puzzle’s proof.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, help="For the samples of --reprove.")] = 1,
    effort: Annotated[int, typer.Option(min=1, max=100, help="Multiplies those samples.")] = 1,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Prove that lessons and puzzles are legal, answerable and present in both languages."""
    from schafkopf_tutor.cli.check import check
    from schafkopf_tutor.puzzles.check import Reproof

    reproof = Reproof(seed, effort) if reprove else None
    raise typer.Exit(check(folder, as_json, language.value, reproof))
