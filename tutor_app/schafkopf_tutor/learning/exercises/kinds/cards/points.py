"""How many card points lie here?"""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from schafkopf.cards import Cards, count_points
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_choices, figure_of
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer, Row, Scene, faces


def with_points(cards: Cards, solved: bool, label: str = "") -> Row:
    notes = {card: str(card.points) for card in cards if solved}
    return Row(faces(cards, notes=notes), label, id="cards")


def addition(cards: Cards) -> str:
    return " + ".join(str(card.points) for card in cards if card.points)


class Points(Question):
    section = "ask-points"
    shape = "choice"
    topics = ("points",)
    card_fields = ("cards",)

    ask: Literal["points"]
    cards: CardList

    def check(self) -> None:
        if not self.cards:
            raise invalid("card-count", "cards", least=1, most=len(self.table.deck), found=0)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(sum(map(model.points, self.cards))))

    def prompt(self) -> Statement:
        return self.say("prompt", cards=self.cards)

    def choices(self) -> Mapping[str, Statement]:
        return figure_choices(self.figures(step=1))

    def layout(self, words: Wording, solved: bool) -> Scene:
        return Scene(rows=self.rows(words, solved))

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        return (with_points(self.cards, solved),)

    def explanation(self) -> tuple[Statement, ...]:
        counting, total = self._counting, count_points(self.cards)
        blanks = tuple(card for card in self.cards if not card.points)
        lines = []
        if len(counting) > 1:
            lines.append(self.say("sum", sum=addition(counting), total=total))
        elif counting:
            lines.append(self.say("worth", card=counting[0], worth=total))
        if blanks:
            lines.append(self.say("blanks", cards=blanks))
        return tuple(lines)

    def hints(self) -> tuple[Statement, ...]:
        if len(self._counting) < 2:
            return (self.say("hint-values"),)
        card = max(self.cards, key=lambda card: card.points)
        rest = tuple(other for other in self._counting if other != card)
        start = self.say("hint-start", card=card, worth=card.points, rest=rest)
        return (self.say("hint-values"), start)

    def correction(self, answer: Answer) -> Statement:
        figure = figure_of(answer)
        name = "too-many" if figure > count_points(self.cards) else "too-few"
        if len(self.cards) == 1:
            return self.say(f"{name}-for-one", figure=figure, card=self.cards[0])
        return self.say(name, figure=figure)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"cards": sample(game.rules.deck, game.rules.seats, rng)}

    @property
    def is_dull(self) -> bool:
        return len(self._counting) < 2

    @property
    def _counting(self) -> Cards:
        return tuple(card for card in self.cards if card.points)
