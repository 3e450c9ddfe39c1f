"""What the table shows, as plain data. Lessons, puzzles and play all describe a `Scene`.

Texts are already worded, and are shown as plain text. A scene is sent to the browser whole,
so it must hold nothing that the learner may not see.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from schafkopf.cards import Card, Cards
from schafkopf.rules.order import CardOrder

Mark = Literal["right", "wrong", "missed", "hint", "chosen", "dim", "winner"]
Tone = Literal["plain", "good", "bad", "hint", "plan"]


@dataclass(frozen=True)
class Value:
    """A figure beneath a card: what it is worth with open cards, or from what its player knows."""

    kind: Literal["open", "known"]
    text: str
    meaning: str
    is_best: bool = False


@dataclass(frozen=True)
class Face:
    card: Card | None
    """None lies face down."""
    trump: bool = False
    mark: Mark | None = None
    note: str = ""
    """A few characters on the card: its points, its place in an order."""
    values: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Row:
    cards: tuple[Face, ...]
    label: str = ""
    id: str = ""
    """The cards of a row with an id can be clicked."""
    small: bool = False
    legend: tuple[Value, ...] = ()
    """What the values of its cards mean."""


@dataclass(frozen=True)
class Tag:
    text: str
    style: Literal["plain", "declarer", "defender", "double"] = "plain"


@dataclass(frozen=True)
class Player:
    name: str
    tags: tuple[Tag, ...] = ()
    cards: tuple[Face, ...] = ()
    """Backs, or an open hand. The bottom player's hand is one of the scene's rows instead."""
    played: Face | None = None
    says: str = ""
    score: str = ""
    to_move: bool = False
    row: str = ""
    """With this id his open cards can be tapped. The keyboard reaches only the scene's rows."""


@dataclass(frozen=True)
class Outcome:
    """How a deal ended for the learner, written large in the middle of the felt."""

    title: str
    figure: str
    tone: Tone


@dataclass(frozen=True)
class Felt:
    players: tuple[Player, ...]
    """Three to five, clockwise from the one at the bottom."""
    leader: int = 0
    """Index into `players` of who led the trick."""
    middle: Row | None = None
    """Lies where the trick would: the blind."""
    last_trick: Row | None = None
    aside: Row | None = None
    """Lies in a corner: the bury."""
    outcome: Outcome | None = None


class Command(Protocol):
    """What a button asks the program to do. It stays on the server."""

    @property
    def id(self) -> str:
        """Tells its button from the others of a scene. Nothing parses it."""


@dataclass(frozen=True)
class Choice:
    """A button: one of a question's answers, or with a `command`, a thing to do."""

    id: str
    label: str
    mark: Mark | None = None
    command: Command | None = None

    @staticmethod
    def of(command: Command, label: str, mark: Mark | None = None) -> "Choice":
        return Choice(command.id, label, mark, command)

    @property
    def answer(self) -> "Answer":
        return Answer(command=self.command) if self.command else Answer(self.id)


@dataclass(frozen=True)
class Selection:
    """Cards are gathered and then confirmed. Without it, one click answers."""

    confirm: str
    count: int | None = None
    """How many are needed; None for any number, even none."""
    ordered: bool = False
    """Number the cards in the order clicked."""


@dataclass(frozen=True)
class Message:
    text: str
    tone: Tone = "plain"
    title: str = ""
    quote: str = ""
    """Set apart beneath the text: a bot's own reason."""
    tool: Choice | None = None
    rows: tuple[Row, ...] = ()
    """Cards that show what the text says."""
    quiet: bool = False
    """The page does not scroll to it, since it comes with every move."""


@dataclass(frozen=True)
class Sheet:
    """A bill or a score sheet: a label, then figures, in each line."""

    title: str
    lines: tuple[tuple[str, ...], ...]
    head: tuple[str, ...] = ()
    total: tuple[str, ...] = ()
    tools: tuple[Choice | None, ...] = ()
    """One for each line, if any."""
    quiet: bool = False


@dataclass(frozen=True)
class Scene:
    """From top to bottom."""

    banner: tuple[str, ...] = ()
    felt: Felt | None = None
    rows: tuple[Row, ...] = ()
    prompt: str = ""
    choices: tuple[Choice, ...] = ()
    selection: Selection | None = None
    tools: tuple[Choice, ...] = ()
    """Quiet buttons, such as hint and undo."""
    messages: tuple[Message, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    pause: float = 0
    """Seconds that this scene stays when another follows it."""
    steady: bool = False
    """For a running deal: the tools flank the prompt, and long questions lie on the empty felt."""
    narration: str = ""
    """The latest move in words, for those who hear the page rather than see it."""
    waiting: str = ""
    """Shown if the reply to an answer takes a while."""

    @property
    def buttons(self) -> tuple[Choice, ...]:
        in_messages = (message.tool for message in self.messages)
        in_sheets = (tool for sheet in self.sheets for tool in sheet.tools)
        return tuple(filter(None, (*self.choices, *self.tools, *in_messages, *in_sheets)))


@dataclass(frozen=True)
class Answer:
    """What the learner did: chose an answer, gave cards, or gave a command."""

    choice: str | None = None
    cards: Cards = ()
    row: str | None = None
    command: Command | None = None


def faces(
    cards: Iterable[Card],
    order: CardOrder | None = None,
    marks: Mapping[Card, Mark] | None = None,
    notes: Mapping[Card, str] | None = None,
) -> tuple[Face, ...]:
    """With an `order`, its trumps are marked."""
    return tuple(
        Face(
            card,
            trump=bool(order and order.is_trump(card)),
            mark=(marks or {}).get(card),
            note=(notes or {}).get(card, ""),
        )
        for card in cards
    )
