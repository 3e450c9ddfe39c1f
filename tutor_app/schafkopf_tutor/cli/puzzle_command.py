"""The ``puzzle`` command's arguments."""

from datetime import datetime
from typing import Annotated

import typer

from schafkopf_tutor.cli.options import AsJson, Game, Language, Tongue


def command(
    date: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The first day; else today.")
    ] = None,
    days: Annotated[int, typer.Option(min=1, max=10_000, help="How many days.")] = 1,
    game: Annotated[Game, typer.Option(case_sensitive=False)] = Game.SCHAFKOPF,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Show the daily puzzle. With --json, also its record and its solutions."""
    from schafkopf_tutor.cli.puzzle import print_puzzles
    from schafkopf_tutor.puzzles.collection import all_puzzles

    first = (date or datetime.now().astimezone()).date()
    status = print_puzzles(all_puzzles(), first, days, game.value, as_json, language.value)
    raise typer.Exit(status)
