"""A Schafkopf deal played to its end, or passed out, with the engine's bill."""

from functools import cached_property
from random import Random
from typing import Annotated, Any

from pydantic import Field

from schafkopf.cards import Card, spell
from schafkopf.records.record import Record
from schafkopf.records.replay import explain, load_deal
from schafkopf.rules.bill import Bill
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import AllPass
from schafkopf.rules.tricks import trick_of
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import clockwise
from schafkopf_tutor.learning.exercises.kinds.basis.playouts import (
    has_sie,
    random_play,
    random_start,
)
from schafkopf_tutor.learning.exercises.kinds.basis.position import Seats
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts
from schafkopf_tutor.shared.content.faults import ContentError, content_error, invalid
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL, CardList
from schafkopf_tutor.shared.scene import Row, faces


class PlayedOut(Question):
    section = "ask-played-out"
    shape = "choice"
    topics = ("deal",)
    card_fields = ()

    play: CardList = ()
    """All the cards in the order played, from which the hands follow; none if all passed."""
    declarer: int | None = None
    doubles: Seats = ()
    kontras: Seats = ()
    pot: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    doubler: bool = False
    """The game counts double, in a Bock round."""
    seat: int = 0
    """The learner's."""

    def check(self) -> None:
        self.check_is_schafkopf()
        self.check_seat(self.seat)
        self.check_deck(self.play, "play")
        if self.play and self.contract == ANY_SAUSPIEL:
            raise invalid("needs-called-sow", "contract")
        size = len(self.table.deck)
        if len(self.play) not in (0, size) or not self.deal.is_over:
            raise invalid("exact-count", "play", count=size, found=len(self.play))
        if has_sie(self.deal):
            raise content_error("ask-auction.hand-is-a-sie", "play")

    @cached_property
    def deal(self) -> Deal:
        seats, cards, leader = self.table.seats, self.play or self.table.deck, 0
        hands: list[list[Card]] = [[] for _ in range(seats)]
        for at in range(0, len(cards), seats):
            trick = trick_of(self.game, cards[at : at + seats], leader)
            for laid, card in zip(trick.plays, trick.cards, strict=True):
                hands[laid.seat].append(card)
            leader = trick.winner
        given = self.model_dump(
            include={"rules", "options", "declarer", "doubles", "kontras", "pot", "doubler"}
        )
        start = {"contract": self.contract.code} if self.play else {"auction": "pass " * seats}
        record = {**given, **start, "hands": tuple(map(spell, hands)), "play": spell(self.play)}
        try:
            return load_deal(Record.model_validate(record))
        except RuleError as error:
            raise ContentError(explain(error), ("play",)) from None

    @cached_property
    def bill(self) -> Bill:
        return ENGINE.deal_bill(self.deal)

    @property
    def is_ramsch(self) -> bool:
        return bool(self.play) and self.contract.goal is Goal.NOT_MOST_POINTS

    @property
    def learner(self) -> int:
        return self.seat

    @property
    def can_be_explored(self) -> bool:
        return False

    def facts(self) -> Facts:
        tariff = self.table.tariff
        return {"pot": self.pot, "bonus": tariff.bonus, "stake": tariff.partner}

    def piles(self, words: Wording) -> tuple[Row, ...]:
        def pile(seat: Seat) -> Row:
            won, order = self.deal.tricks_won(seat), self.game.order
            cards = order.sort(card for trick in won for card in trick.cards)
            facts = {"who": seat, "points": self.deal.points[seat], "tricks": len(won)}
            label = words.say(self.say("pile" if won else "no-pile", **facts))
            return Row(faces(cards, order), label, small=True)

        return tuple(map(pile, clockwise(self.table, self.seat)))

    def explanation(self) -> tuple[Statement, ...]:
        return (self.bill.result, *self.bill.notes)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        rules = game.rules
        is_march = not game.contract.has_sides and rng.random() < 0.2
        deal = random_start(game, rng, strong=0 if is_march else None)
        if deal is None:
            # No deal has one card, so this is dealt again.
            return {"play": rules.deck[:1]}
        deal = random_play(deal, rng, len(rules.deck), kontra_chance=0.15)
        doubles = [seat for seat in range(rules.seats) if rules.doubling and rng.random() < 0.2]
        stakes = rng.choice((1, 1, 2, 3)) * (rules.all_pass is AllPass.POT)
        return {
            "play": deal.played,
            "declarer": deal.declarer,
            "doubles": doubles,
            "kontras": deal.kontras,
            "pot": stakes * rules.seats * rules.tariff.partner,
            "doubler": rules.all_pass is AllPass.BOCK and rng.random() < 0.7,
            "seat": rng.choice((*deal.declarers, rng.randrange(rules.seats))),
        }
