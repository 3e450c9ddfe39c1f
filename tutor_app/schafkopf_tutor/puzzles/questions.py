"""Questions on the felt that take more than one rule. Trumps are not marked until the end."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Literal

from schafkopf.cards import Card, Cards
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.rules.actions import Phase
from schafkopf.rules.duties import card_refusal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.tricks import Trick
from schafkopf.text.wording import Wording
from schafkopf_tutor.content.faults import invalid
from schafkopf_tutor.exercises.kinds.order import TrickWinner
from schafkopf_tutor.exercises.kinds.order_reasons import trump_rule, why_beats
from schafkopf_tutor.exercises.kinds.position import InDeal
from schafkopf_tutor.exercises.question import Judgement, figure_label
from schafkopf_tutor.exercises.reading import ENGINE, Facts, Reading
from schafkopf_tutor.puzzles.faults import unsound
from schafkopf_tutor.scene import Answer, Face, Row, Scene, faces
from schafkopf_tutor.seating import view_scene


class _OnFelt(InDeal):
    section = "ask-puzzle"
    card_fields = ()

    def check(self) -> None:
        if not self.hands:
            raise invalid("missing-key", name="hands")
        if self.deal.phase is not Phase.PLAYING:
            raise invalid("nobody-to-play", "play")

    @property
    def learner(self) -> int:
        return self.deal.to_move or 0

    @cached_property
    def unseen(self) -> Cards:
        return Whereabouts(self.view).unseen

    @property
    def trumps_out(self) -> Cards:
        return self.game.order.select(self.unseen, TRUMP)

    def name_trumps_out(self) -> Statement:
        return self.say("out" if self.trumps_out else "none-out", cards=self.trumps_out)

    def layout(self, words: Wording, solved: bool) -> Scene:
        cards = faces(self.view.hand, self.game.order, self.marks(solved))
        scene = self.on_felt(words, Row(cards, words("exercise.your-hand"), id="hand"))
        scene = scene if solved else _unmarked(scene)
        # An empty felt would only push the earlier tricks out of sight.
        return scene if self.view.trick.plays else replace(scene, felt=None)


class WhoTakesIt(_OnFelt):
    """``trick-winner`` for the last trick of `play`, with the players around it."""

    shape = "choice"
    topics = ("trick", "order")

    ask: Literal["who-takes-it"]
    seat: int
    """The learner's."""

    def check(self) -> None:
        super().check()
        if not 0 <= self.seat < self.table.seats:
            raise invalid("no-such-seat", "seat", last=self.table.seats - 1)
        if self.deal.trick.plays or not self.deal.tricks:
            raise unsound("needs-whole-trick", "play")

    @property
    def learner(self) -> int:
        return self.seat

    @property
    def trick(self) -> Trick:
        return self.deal.tricks[-1]

    @property
    def held(self) -> Cards:
        return self.trick.cards

    @cached_property
    def by_card(self) -> TrickWinner:
        setting = self.model_dump(include={"rules", "options", "contract", "traps"})
        return TrickWinner.model_validate({**setting, "ask": "trick-winner", "trick": self.held})

    def answer_by(self, reading: Reading) -> Answer:
        return Answer(f"seat-{self.deal.player_of(reading.winner(self.game, self.held))}")

    def facts(self) -> Facts:
        return self.by_card.facts()

    def prompt(self) -> Statement:
        return self.say("taker-prompt")

    def choices(self) -> Mapping[str, Statement]:
        return {
            f"seat-{seat}": self.say("taker", who=Seat(seat), card=card)
            for seat, card, _ in self.trick.plays
            if card
        }

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = view_scene(self.view, words, finished_trick=True, aids=solved)
        return replace(scene if solved else _unmarked(scene), rows=())

    def explanation(self) -> tuple[Statement, ...]:
        return self.by_card.explanation()

    def hints(self) -> tuple[Statement, ...]:
        return self.by_card.hints()

    def judge(self, answer: Answer) -> Judgement:
        cards = {f"seat-{self.deal.player_of(card)}": card for card in self.held}
        return self.by_card.judge(Answer(cards=(cards[answer.choice or ""],)))


class WinningCards(_OnFelt):
    """In last seat: the cards that are allowed and take the trick."""

    shape = "cards"
    topics = ("play", "order")
    answer_rows = ("hand",)
    may_be_none = True

    ask: Literal["winning-cards"]

    def check(self) -> None:
        super().check()
        if len(self.lying) != self.table.seats - 1:
            raise unsound("needs-last-seat", "play")

    @property
    def lying(self) -> Cards:
        return self.view.trick.cards

    @property
    def held(self) -> Cards:
        return (*self.lying, *self.view.hand)

    @property
    def best(self) -> Card:
        return ENGINE.winner(self.game, self.lying)

    def answer_by(self, reading: Reading) -> Answer:
        legal = self.game.order.sort(set(reading.legal(self.view.turn, self.lying)))
        wins = (card for card in legal if reading.winner(self.game, (*self.lying, card)) == card)
        return Answer(cards=tuple(wins))

    def facts(self) -> Facts:
        first = self.lying[0]
        return {"first": first, "led": self.game.order.group(first), "best": self.best}

    def prompt(self) -> Statement:
        return self.say("winning-prompt")

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        return (self._allowed, self.say("winners" if cards else "no-winner", cards=cards))

    def hints(self) -> tuple[Statement, ...]:
        return (trump_rule(self.game), self._allowed)

    def correction(self, answer: Answer) -> Statement:
        for card in answer.cards:
            if card not in self.solution.cards:
                return card_refusal(self.view.turn, card) or why_beats(self.game, self.best, card)
        return self.say("more" if answer.cards else "some", cards=answer.cards)

    @property
    def _allowed(self) -> Statement:
        legal = ENGINE.legal(self.view.turn, self.lying)
        return self.say("all-allowed" if legal == self.view.hand else "allowed", cards=legal)


class Unbeatable(_OnFelt):
    """On lead: the cards that no card still out could beat, however the rest lie."""

    shape = "cards"
    topics = ("order",)
    answer_rows = ("hand",)
    may_be_none = True

    ask: Literal["unbeatable"]

    def check(self) -> None:
        super().check()
        if self.deal.trick.plays:
            raise unsound("needs-whole-trick", "play")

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


class TrumpsOut(_OnFelt):
    shape = "choice"
    # A figure says little about how it came about, so only declared traps get their reply.
    topics = ()

    ask: Literal["trumps-out"]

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


def _unmarked(scene: Scene) -> Scene:
    """Without the signs for trumps, and for the winner of the trick in the middle."""
    assert scene.felt is not None
    players = (replace(it, played=it.played and Face(it.played.card)) for it in scene.felt.players)
    rows = (
        replace(row, cards=tuple(replace(face, trump=False) for face in row.cards))
        for row in scene.rows
    )
    return replace(scene, felt=replace(scene.felt, players=tuple(players)), rows=tuple(rows))
