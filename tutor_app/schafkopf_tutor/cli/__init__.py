"""The ``schafkopf-tutor`` command. Each subcommand imports its own code, so that all start fast."""

import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Annotated

import typer

from schafkopf_tutor.cli.options import (
    PLAYERS,
    AsJson,
    ContentKind,
    Contest,
    File,
    Language,
    Level,
    Tongue,
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"schafkopf-tutor {version('schafkopf-tutor')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="The app's port.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    host: Annotated[
        str,
        typer.Option(
            envvar="SCHAFKOPF_TUTOR_HOST", help="The address to listen on. All but loopback share."
        ),
    ] = "127.0.0.1",
    shared: Annotated[
        bool,
        typer.Option(
            "--shared", envvar="SCHAFKOPF_TUTOR_SHARED", help="Each browser is its own learner."
        ),
    ] = False,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="SCHAFKOPF_TUTOR_DATABASE",
            help="postgresql://… or sqlite:///FILE. Default: a file in your data folder.",
        ),
    ] = None,
    content: Annotated[
        Path | None,
        typer.Option(
            envvar="SCHAFKOPF_TUTOR_CONTENT",
            exists=True,
            file_okay=False,
            resolve_path=True,
            help="A folder with lessons and scenarios of your own.",
        ),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Learn, puzzle and play Schafkopf and Sheepshead. Without a command, this starts the app."""
    if content:
        from schafkopf_tutor.cli.own_content import use_own_content

        use_own_content(content)
    if context.invoked_subcommand is None:
        from schafkopf_tutor.cli.serve import serve

        serve(host, port, not no_browser, shared, database)


@app.command()
def replay(file: File, as_json: AsJson = False, language: Language = Tongue.EN) -> None:
    """Judge each deal in FILE: its points and bill, or who is to move and what is legal."""
    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.replay import replay_answer

    raise typer.Exit(answer_each(file, replay_answer, as_json, language.value))


@app.command()
def hint(
    file: File,
    seed: Annotated[int, typer.Option(help="The same seed gives the same advice.")] = 0,
    level: Annotated[Level, typer.Option(help="How well the coach plays.")] = Level.HARD,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Advise the seat to move in each deal in FILE, from what that seat knows."""
    from functools import partial

    from schafkopf.coach import Strength
    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.hint import hint_answer

    answer = partial(hint_answer, level=Strength(level), seed=seed)
    raise typer.Exit(answer_each(file, answer, as_json, language.value))


@app.command()
def solve(file: File, as_json: AsJson = False, language: Language = Tongue.EN) -> None:
    """For each legal card in each deal in FILE: the declarers' points when all play best."""
    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.solve import solve_answer

    raise typer.Exit(answer_each(file, solve_answer, as_json, language.value))


@app.command()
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


@app.command()
def schema(kind: ContentKind) -> None:
    """Print the JSON Schema of a lesson or a scenario, for an editor to complete and check."""
    import json

    from schafkopf_tutor.cli.schema import SCHEMAS

    print(json.dumps(SCHEMAS[kind.value](), indent=1))


for _module in iter_modules(__path__):
    if _module.name.endswith("_command"):
        _command = import_module(f"{__name__}.{_module.name}").command
        app.command(_module.name.removesuffix("_command"))(_command)


def main() -> None:
    try:
        app(prog_name="schafkopf-tutor")
    except OSError as error:
        # Such as a full disk behind the output. Typer itself deals with a closed pipe and Ctrl-C.
        sys.exit(f"schafkopf-tutor: {error}")
