"""The subcommands and their arguments. Each imports its own code, so that all start fast."""

import json
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, get_args

import typer

from schafkopf_tutor.cli.options import (
    PLAYERS,
    AsJson,
    ContentKind,
    Contest,
    File,
    Game,
    Kind,
    Language,
    Level,
    Tongue,
)


def replay(file: File, as_json: AsJson = False, language: Language = Tongue.EN) -> None:
    """Judge each deal in FILE: its points and bill, or who is to move and what is legal."""
    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.replay import replay_answer

    raise typer.Exit(answer_each(file, replay_answer, as_json, language.value))


def hint(
    file: File,
    seed: Annotated[int, typer.Option(help="Picks the card where all are equal.")] = 0,
    level: Annotated[Level, typer.Option(help="How well the coach plays.")] = Level.HARD,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Advise the seat to move in each deal in FILE, from what that seat knows."""
    from schafkopf.coach import Strength
    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.hint import hint_answer

    answer = partial(hint_answer, level=Strength(level), seed=seed)
    raise typer.Exit(answer_each(file, answer, as_json, language.value))


def solve(file: File, as_json: AsJson = False, language: Language = Tongue.EN) -> None:
    """For each legal card in each deal in FILE: the declarers' points when all play best."""
    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.solve import solve_answer

    raise typer.Exit(answer_each(file, solve_answer, as_json, language.value))


def arena(
    player: Annotated[str, typer.Argument(help=f"One of {PLAYERS}.")] = "hard",
    rival: Annotated[str, typer.Argument(help="Likewise.")] = "reference",
    rules: Annotated[str, typer.Option(help="The preset.")] = "schafkopf",
    deals: Annotated[int, typer.Option(min=2, max=1_000_000, help="How many deals.")] = 200,
    contest: Annotated[
        Contest, typer.Option(help="What the two do themselves. The reference does the rest.")
    ] = Contest.CARDS,
    records: Annotated[
        Path | None, typer.Option(help="Take the deals from this file instead of shuffling.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same match.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Default: all cores.")] = None,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Let two players meet in duplicate: both get the same cards, so luck cancels out."""
    from schafkopf_tutor.cli.arena import Order, run_arena

    order = Order(player, rival, rules, deals, contest.value, records, seed, jobs)
    raise typer.Exit(run_arena(order, as_json, language.value))


def schema(kind: ContentKind) -> None:
    """Print the JSON Schema of a lesson or a scenario, for an editor to complete and check."""
    from schafkopf_tutor.cli.schema import SCHEMAS

    print(json.dumps(SCHEMAS[kind.value](), indent=1))


def check(
    folder: Annotated[Path | None, typer.Argument(help="Without it, what is shipped.")] = None,
    reprove: Annotated[
        bool, typer.Option("--reprove", help="Search again for every proof.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, help="For the samples of --reprove.")] = 1,
    effort: Annotated[int, typer.Option(min=1, max=100, help="Multiplies those samples.")] = 1,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Prove that lessons and puzzles are legal and can be answered."""
    from schafkopf_tutor.cli.check import check
    from schafkopf_tutor.learning.puzzles.check import Reproof

    reproof = Reproof(seed, effort) if reprove else None
    raise typer.Exit(check(folder, as_json, language.value, reproof))


def convert(file: File, as_json: AsJson = False, language: Language = Tongue.EN) -> None:
    """Print each deal in FILE as a record, one a line, whatever format FILE has."""
    from schafkopf_tutor.cli.convert import convert

    raise typer.Exit(convert(file, as_json, language.value))


def mine(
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
    from schafkopf_tutor.learning.puzzles.scenario import PuzzleKind
    from schafkopf_tutor.learning.puzzles.themes import GameName

    games = [name for name in get_args(GameName) if game in (None, name)]
    kinds = [name for name in get_args(PuzzleKind) if kind in (None, name)]
    request = Request(folder, games, kinds, count, weeks, seed, jobs)
    raise typer.Exit(run_mine(request, as_json, language.value))


def puzzle(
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
    from schafkopf_tutor.learning.puzzles.collection import all_puzzles

    first = (date or datetime.now().astimezone()).date()
    status = print_puzzles(all_puzzles(), first, days, game.value, as_json, language.value)
    raise typer.Exit(status)


def review(
    file: File,
    seat: Annotated[int, typer.Option(min=0, help="Whose decisions; forehand is 0.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same grades.")] = 0,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Grade one seat's decisions in each deal in FILE, from what that seat could know."""
    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.review import review_answer

    answer = partial(review_answer, seat=seat, seed=seed)
    raise typer.Exit(answer_each(file, answer, as_json, language.value))


def backup(
    context: typer.Context,
    target: Annotated[
        Path, typer.Argument(help="A new file, or a folder for a dated one.")
    ] = Path(),
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="Default: the one that the app uses.")
    ] = None,
    language: Language = Tongue.EN,
) -> None:
    """Copy the progress of all learners, also while the app is running."""
    from schafkopf_tutor.cli.backup import run_backup

    # The flag may also stand before the command, as it does when the app is started.
    database = database or context.find_root().params["database"]
    raise typer.Exit(run_backup(target, database, language.value))


def classes(
    context: typer.Context,
    delete: Annotated[
        list[int] | None, typer.Option(metavar="NUMBER", help="Delete this class for good.")
    ] = None,
    delete_empty: Annotated[
        bool, typer.Option("--delete-empty", help="Delete all that have no pupil and no work.")
    ] = False,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="Default: the one that the app uses.")
    ] = None,
    language: Language = Tongue.EN,
) -> None:
    """List the classes of this server, or delete some, also while the app is running."""
    from schafkopf_tutor.cli.classes import run_classes

    database = database or context.find_root().params["database"]
    raise typer.Exit(run_classes(database, delete or [], delete_empty, language.value))


COMMANDS = (
    replay,
    hint,
    solve,
    arena,
    schema,
    check,
    convert,
    mine,
    puzzle,
    review,
    backup,
    classes,
)
