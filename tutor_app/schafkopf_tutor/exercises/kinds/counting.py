"""Keeping track: the trumps still out, the cards that have become high, and who is void."""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from schafkopf.cards import Card, Cards, Suit
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group
from schafkopf_tutor.exercises.deciding import unfit
from schafkopf_tutor.exercises.kinds.felt import OnFelt
from schafkopf_tutor.exercises.kinds.order_reasons import trump_rule
from schafkopf_tutor.exercises.question import figure_label
from schafkopf_tutor.exercises.reading import ENGINE, Facts, Reading
from schafkopf_tutor.scene import Answer


class Unbeatable(OnFelt):
    """On lead: the cards that no card still out could beat, however the rest lie."""

    shape = "cards"
    topics = ("order",)
    answer_rows = ("hand",)
    may_be_none = True

    ask: Literal["unbeatable"]

    def check(self) -> None:
        super().check()
        if self.deal.trick.plays:
            raise unfit("needs-whole-trick", "play")

    @property
    def held(self) -> Cards:
        return (*self.view.hand, *self.unseen)

    def threats(self, card: Card, reading: Reading = ENGINE) -> Cards:
        order = reading.order(self.game)
        return tuple(other for other in self.unseen if order.beats(other, card))

    def answer_by(self, reading: Reading) -> Answer:
        return Answer(cards=tuple(c for c in self.view.hand if not self.threats(c, reading)))

    def prompt(self) -> Statement:
        return self.say("unbeatable-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (self.say("unbeatable" if cards else "all-beatable", cards=cards),)

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self.name_trumps_out())

    def correction(self, answer: Answer) -> Statement:
        for card in answer.cards:
            if threats := self.threats(card):
                return self.say("beatable", card=card, threat=threats[0])
        return self.say("more" if answer.cards else "some", cards=answer.cards)


class TrumpsOut(OnFelt):
    shape = "choice"
    # A figure says little about how it came about, so only declared traps get their reply.
    topics = ()

    ask: Literal["trumps-out"]

    def check(self) -> None:
        super().check()
        # Nobody but the picker knows whether a trump was buried.
        if self.table.blind_size and self.learner != self.declarer:
            raise unfit("needs-picker", "play")

    @property
    def held(self) -> Cards:
        return (*self.view.played, *self.unseen)

    def answer_by(self, reading: Reading) -> Answer:
        # Whoever takes a plain card for a trump ticks it off along with the real ones.
        plain = (card for card in self.view.played if not self.game.order.is_trump(card))
        mistaken = reading.order(self.game).select(plain, TRUMP)
        return Answer(str(max(len(self.trumps_out) - len(mistaken), 0)))

    def facts(self) -> Facts:
        order = self.game.order
        own, fallen = (order.select(cards, TRUMP) for cards in (self.view.hand, self.view.played))
        return {"all": len(order.trumps), "own": len(own), "fallen": len(fallen)}

    def prompt(self) -> Statement:
        return self.say("out-prompt")

    def choices(self) -> Mapping[str, Statement]:
        most = max(int(self.solution.choice or 0) + 1 + self.fingerprint % 3, 5)
        return {str(count): figure_label(count) for count in range(most + 1)}

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say("out-sum"), self.name_trumps_out())

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self.say("out-sum"))

    def correction(self, answer: Answer) -> Statement:
        is_low = int(answer.choice or 0) < int(self.solution.choice or 0)
        return self.say("out-more" if is_low else "out-fewer")


class WhoIsVoid(OnFelt):
    """Exactly one other player has failed to follow the `suit`."""

    shape = "choice"
    topics = ()

    ask: Literal["who-is-void"]
    suit: Literal["trump", "eichel", "gras", "herz", "schellen"]

    def check(self) -> None:
        super().check()
        if len({seat for seat, _, _ in self._failures}) != 1:
            raise unfit("needs-one-void", "suit")

    @property
    def group(self) -> Group:
        return TRUMP if self.suit == "trump" else Suit[self.suit.upper()]

    @property
    def _failures(self) -> list[tuple[Seat, Card, int]]:
        """Who played which card of another suit, and in which trick."""
        return [
            (Seat(seat), card, number)
            for number, trick in enumerate((*self.view.tricks, self.view.trick), start=1)
            for seat, card, under in trick.plays
            if trick.led is self.group and seat != self.learner and card and not under
            if self.game.order.group(card) is not self.group
        ]

    def answer_by(self, reading: Reading) -> Answer:
        return Answer(f"seat-{self._failures[0][0]:d}")

    def facts(self) -> Facts:
        return {"suit": self.group}

    def prompt(self) -> Statement:
        return self.say("void-prompt")

    def choices(self) -> Mapping[str, Statement]:
        seats = self.table.seats
        others = ((self.learner + step) % seats for step in range(1, seats))
        return {f"seat-{seat}": self.say("name", who=Seat(seat)) for seat in others}

    def explanation(self) -> tuple[Statement, ...]:
        who, card, number = self._failures[0]
        return (self.say("void-shown", who=who, card=card, number=number),)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("void-hint"), self.say("void-trick", number=self._failures[0][2]))

    def correction(self, answer: Answer) -> Statement:
        return self.say("void-not", who=Seat(int((answer.choice or "").removeprefix("seat-"))))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        names = ["trump", *(suit.name.lower() for suit in game.order.side_suits)]
        return {**super().dealt(game, rng), "suit": rng.choice(names)}
