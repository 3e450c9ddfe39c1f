"""Lines of play as HTML: each move is a button, and variations stand indented where they begin."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from schafkopf.cards import Card
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import move_name
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.moves import before, replayed
from schafkopf_tutor.games.board.tree import Line, Tree
from schafkopf_tutor.shared.html import Content, rank_letters, tag


def chip(card: Card, words: Wording) -> list[Content]:
    """For the eye alone. The style draws it, since a picture in each would be too much to send."""
    rank = Element("span", {"data-rank": rank_letters(words, [card.rank])})
    return [tag("i", css=f"suit-{card.suit.letter}"), rank]


class Notation:
    def __init__(self, board: Board, words: Wording) -> None:
        self._board, self._words = board, words
        self.targets: dict[str, Line] = {}
        """Where the button with each value leads."""

    def tree(self) -> Element:
        board = self._board
        return tag("div", *self._branch((), board.tree, board.made or board.line[:1]), css="line")

    def onward(self, line: Line) -> Element:
        """Of moves that would follow the position shown."""
        made = self._board.made
        return tag("div", *self._branch(made, Tree.of([line]), made + line[:1]), css="line")

    def _branch(self, start: Line, tree: Tree, entry: Line) -> Iterator[Element]:
        """The Tab key stops only at the end of `entry`. From there the arrow keys go on."""
        group: list[Element] = []
        while tree.variations:
            (move, rest), *others = tree.variations
            deal = before(replayed(self._board.setup, start), move)
            is_card = isinstance(move.action, Play)
            if group and not (is_card and deal.trick.plays):
                yield tag("span", *group, css="trick")
                group = []
            if is_card and not group:
                group.append(tag("b", self._heading(deal, move.seat)))
            group.append(self._button((*start, move), entry))
            if others or not is_card:
                yield tag("span", *group, css="trick")
                group = []
            for other in others:
                yield tag("div", *self._branch(start, Tree((other,)), entry), css="line")
            start, tree = (*start, move), rest
        if group:
            yield tag("span", *group, css="trick")

    def _heading(self, deal: Deal, seat: int) -> str:
        """The trick's number, and who plays the first card that is shown of it."""
        key = "board.trick-from" if deal.trick.plays else "board.trick"
        return self._words(key, number=len(deal.tricks) + 1, who=self._words.label(Seat(seat)))

    def _button(self, line: Line, entry: Line) -> Element:
        move, words = line[-1], self._words
        deal = before(replayed(self._board.setup, line[:-1]), move)
        name = words("board.says", who=Seat(move.seat), move=move_name(deal, move.action, words))
        card = move.action.card if isinstance(move.action, Play) else None
        value = str(len(self.targets))
        self.targets[value] = line
        button = tag(
            "button",
            *(chip(card, words) if card else [name]),
            css="card" if card else "talk",
            value=value,
            title=name,
            tabindex="0" if line == entry else "-1",
        )
        button.set("aria-label", name)
        if line == self._board.made:
            button.set("aria-current", "step")
        return button
