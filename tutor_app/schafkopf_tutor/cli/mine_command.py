"""The ``mine`` command's arguments."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, get_args

import typer

from schafkopf_tutor.cli.options import AsJson, Game, Language, Tongue


class Kind(StrEnum):
    RULE = "rule"
    DEDUCE = "deduce"
    OPEN = "open"
    HIDDEN = "hidden"


def command(
    folder: Annotated[
        Path, typer.Argument(file_okay=False, help="The puzzles go into its subfolder “mined”.")
    ] = Path("scenarios"),
    count: Annotated[
        int, typer.Option(min=0, max=10_000, help="New puzzles of each game and kind.")
    ] = 10,
    game: Annotated[Game | None, typer.Option(case_sensitive=False, help="Default: both.")] = None,
    kind: Annotated[Kind | None, typer.Option(case_sensitive=False, help="Default: all.")] = None,
    weeks: Annotated[
        int, typer.Option(min=0, max=1000, help="Then append so many weeks to the schedule.")
    ] = 0,
    seed: Annotated[int, typer.Option(help="The same seed finds the same puzzles.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Default: all cores.")] = None,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Find new puzzles in games between bots, prove them, and write them as scenarios."""
    from schafkopf_tutor.cli.mine import Request, run_mine
    from schafkopf_tutor.puzzles.scenario import PuzzleKind
    from schafkopf_tutor.puzzles.themes import GameName

    games = [name for name in get_args(GameName) if game in (None, name)]
    kinds = [name for name in get_args(PuzzleKind) if kind in (None, name)]
    request = Request(folder, games, kinds, count, weeks, seed, jobs)
    raise typer.Exit(run_mine(request, as_json, language.value))
