"""In last seat: how many points can the learner take with this trick?"""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from schafkopf.cards import Card, Cards, count_points
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_choices, figure_of
from schafkopf_tutor.learning.exercises.kinds.cards.points import addition
from schafkopf_tutor.learning.exercises.kinds.tricks.turn import AboutTurn
from schafkopf_tutor.learning.exercises.misconceptions.tricks import LedSuitAlwaysWins
from schafkopf_tutor.learning.exercises.rule_model import (
    ENGINE,
    Case,
    Facts,
    Misconception,
    RuleModel,
)
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces


class MostPoints(AboutTurn):
    """A `hand` and the others' `trick`. The answer is 0 if he cannot take it."""

    section = "ask-most-points"
    shape = "choice"
    topics = ("points", "trick", "order")

    ask: Literal["most-points"]

    def check(self) -> None:
        super().check()
        others, counting = self.table.seats - 1, sum(card.points > 0 for card in self.trick)
        self.check_is_schafkopf()
        if len(self.trick) != others or counting < 2:
            raise content_error("ask-most-points.needs-points", "trick", count=others)

    def _best(self, model: RuleModel) -> Card | None:
        return max(model.takers(self.turn, self.trick), key=model.points, default=None)

    def _full_trick(self, model: RuleModel) -> Cards:
        """Without the learner's card if it cannot win."""
        return (*self.trick, best) if (best := self._best(model)) else self.trick

    def answer_by(self, model: RuleModel) -> Answer:
        points = sum(map(model.points, self._full_trick(model)))
        return Answer(str(points if self._best(model) else 0))

    def facts(self) -> Facts:
        return {**super().facts(), "winner": ENGINE.winner(self.game, self._full_trick(ENGINE))}

    def prompt(self) -> Statement:
        return self.say("prompt")

    def choices(self) -> Mapping[str, Statement]:
        least = count_points(self.trick)
        figures = filter(None, self.figures(step=1, least=least))
        return {**figure_choices(figures), "0": self.say("nothing")}

    def layout(self, words: Wording, solved: bool) -> Scene:
        order, best = self.game.order, self._best(ENGINE)
        marks: dict[Card, Mark] = {best: "right"} if solved and best else {}
        label = words("ask-play.trick-label", **self.facts())
        trick = Row(faces(self.trick, order), label, id="trick", small=True)
        hand = Row(faces(self.turn.hand, order, marks), words("exercise.your-hand"), id="hand")
        banner = [self.game_name(words)]
        if self.called_suit_led and self.game.called_group:
            banner.append(words("ask-play.led-before", suit=self.game.called_group))
        return Scene(banner=tuple(banner), rows=(trick, hand))

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        return {}

    def explanation(self) -> tuple[Statement, ...]:
        if not (best := self._best(ENGINE)):
            return (self.say("cannot"),)
        trick = (*self.trick, best)
        name = "takes-best" if ENGINE.takers(self.turn, self.trick)[1:] else "takes"
        return (self.say(name, card=best, sum=addition(trick), total=count_points(trick)),)

    def hints(self) -> tuple[Statement, ...]:
        leading = ENGINE.winner(self.game, self.trick)
        return (self.say("hint-winner", leading=leading), self.say("hint-own"))

    def correction(self, answer: Answer) -> Statement:
        figure = figure_of(answer)
        return self.say("not-that", figure=figure) if figure else self.hints()[0]

    def reply_to(self, idea: Misconception, answer: Answer) -> Statement | None:
        # Its own reply speaks of a trump that already lies there.
        if isinstance(idea, LedSuitAlwaysWins):
            return self.say(idea.id)
        trick = self._full_trick(idea)
        cards = (idea.winner(self.game, trick), *trick, *self._full_trick(ENGINE), *self.held)
        return idea.reply(Case(self.game, tuple(dict.fromkeys(cards)), self.facts()))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        cards, others = rng.sample(game.rules.deck, game.rules.seats + 3), game.rules.seats - 1
        return {"trick": cards[:others], "hand": cards[others:]}
