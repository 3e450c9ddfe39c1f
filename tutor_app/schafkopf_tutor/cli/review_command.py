"""The arguments of ``review``."""

from typing import Annotated

import typer

from schafkopf_tutor.cli.options import AsJson, File, Language, Tongue


def command(
    file: File,
    seat: Annotated[int, typer.Option(min=0, help="Whose decisions; forehand is 0.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same grades.")] = 0,
    as_json: AsJson = False,
    language: Language = Tongue.EN,
) -> None:
    """Grade one seat's decisions in each deal in FILE, from what that seat could know."""
    from functools import partial

    from schafkopf_tutor.cli.batch import answer_each
    from schafkopf_tutor.cli.review import review_answer

    answer = partial(review_answer, seat=seat, seed=seed)
    raise typer.Exit(answer_each(file, answer, as_json, language.value))
