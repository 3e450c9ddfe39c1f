"""The ``schafkopf-tutor`` command, which without a subcommand starts the app."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from schafkopf_tutor.cli.commands import COMMANDS

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for _command in COMMANDS:
    app.command()(_command)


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
    network: Annotated[
        bool, typer.Option("--network", help="Let the home network in too, as guests.")
    ] = False,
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

        serve(host, port, not no_browser, shared, database, network)


def main() -> None:
    try:
        app(prog_name="schafkopf-tutor")
    except OSError as error:
        # Such as a full disk behind the output. Typer itself deals with a closed pipe and Ctrl-C.
        sys.exit(f"schafkopf-tutor: {error}")
