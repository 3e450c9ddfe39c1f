"""The arguments and options that commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class Tongue(StrEnum):
    EN = "en"
    DE = "de"


class Level(StrEnum):
    """The coach's strengths, repeated here because importing the coach would slow every start."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Contest(StrEnum):
    """The arena's contests, repeated for the same reason."""

    CARDS = "cards"
    BIDDING = "bidding"
    ALL = "all"


PLAYERS = "random, easy, normal, reference, human, sampling, hard"


class Game(StrEnum):
    SCHAFKOPF = "schafkopf"
    SHEEPSHEAD = "sheepshead"


class Kind(StrEnum):
    """Of a puzzle."""

    RULE = "rule"
    DEDUCE = "deduce"
    OPEN = "open"
    HIDDEN = "hidden"


class ContentKind(StrEnum):
    LESSON = "lesson"
    SCENARIO = "scenario"


File = Annotated[
    str,
    typer.Argument(
        metavar="FILE", help="Records, a NetSchafkopf log or one-line games; - for standard input."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Language = Annotated[Tongue, typer.Option(help="The language of all sentences.")]
