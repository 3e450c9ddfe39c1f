"""A finished deal with a blind: what has the picker's side, and who wins a leaster?"""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal

from schafkopf.cards import Cards, count_points
from schafkopf.rules.bill import Bill
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import AllPass
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.blind_deals import passed_deal, picked_deal, played_on
from schafkopf_tutor.learning.exercises.choices import (
    clockwise,
    figure_choices,
    figure_of,
    seat_choices,
    seat_id,
    seat_of,
)
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.exercises.position_fields import deal_fields
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Face, Felt, Player, Row, Scene, Tag, faces

TIE = "tie"


class _Finished(InDeal):
    section = "ask-counting-up"
    shape = "choice"
    card_fields = ()

    def check(self) -> None:
        self.check_has_blind()
        self.check_view()
        if not self.deal.is_over:
            raise content_error("content-blind.not-finished", "play")

    @property
    def bill(self) -> Bill:
        assert self.deal.bill is not None
        return self.deal.bill

    def aside(self, cards: Cards, label: str, solved: bool) -> Row:
        notes = {card: str(card.points) for card in cards if solved}
        return Row(faces(cards, notes=notes), label, small=True)


class PickerPoints(_Finished):
    """The learner is the picker."""

    topics = ()

    ask: Literal["picker-points"]

    def check(self) -> None:
        if self.declarer is None:
            raise content_error("content-blind.needs-picker", "contract")
        super().check()

    @property
    def learner(self) -> int:
        return self.declarer or 0

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.bill.points))

    @property
    def _in_tricks(self) -> int:
        return sum(self.deal.points[seat] for seat in self.bill.declarers)

    def prompt(self) -> Statement:
        return self.say("points-prompt")

    def choices(self) -> Mapping[str, Statement]:
        own, buried = self.deal.points[self.learner], count_points(self.bury)
        likely = {own, own + buried, self._in_tricks, self._in_tricks + buried}
        return figure_choices(sorted({*likely, *self.figures(1, count=3)}))

    def layout(self, words: Wording, solved: bool) -> Scene:
        roles = dict(zip(self.bill.declarers, ("as-picker", "as-partner"), strict=False))
        piles = (self._pile(words, seat, role) for seat, role in roles.items())
        bury = self.aside(self.bury, words("seating.bury"), solved)
        return Scene(banner=(words(f"preset.{self.table.preset}"),), rows=(*piles, bury))

    def _pile(self, words: Wording, seat: int, role: str) -> Row:
        """The tricks of `seat`, a back for each."""
        count, points = len(self.deal.tricks_won(seat)), self.deal.points[seat]
        took = self.say("took" if count else "took-none", count=count, points=points)
        label = words.say(self.say(role, who=Seat(seat), took=took))
        return Row((Face(None),) * count, label, small=True)

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say("in-tricks", points=self._in_tricks), *self.bill.notes, self.bill.result)

    def hints(self) -> tuple[Statement, ...]:
        rule = self.say("hint-bury-with-trick" if self.table.bury_needs_trick else "hint-bury")
        return (rule, self.say("in-tricks", points=self._in_tricks))

    def correction(self, answer: Answer) -> Statement:
        figure, right = figure_of(answer), self.bill.points or 0
        if figure in (self._in_tricks, self._in_tricks + count_points(self.bury)):
            return self.hints()[0]
        return self.say("too-many" if figure > right else "too-few", figure=figure)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        deal = picked_deal(game, rng)
        return deal_fields(list(played_on(deal, rng))[-1]) if deal else {}

    @property
    def is_dull(self) -> bool:
        return not count_points(self.bury)


class LeasterWinner(_Finished):
    topics = ("leaster",)

    ask: Literal["leaster-winner"]
    seat: int = 0
    """The learner's."""

    def check(self) -> None:
        if self.contract.goal is not Goal.FEWEST_POINTS:
            raise content_error("content-blind.needs-leaster", "contract")
        super().check()

    @property
    def learner(self) -> int:
        return self.seat

    def answer_by(self, model: RuleModel) -> Answer:
        winner = model.leaster_winner(self.deal)
        return Answer(TIE if winner is None else seat_id(winner))

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return clockwise(self.table, self.seat)

    def facts(self) -> Facts:
        return {
            "last": Seat(self.deal.tricks[-1].winner),
            "worth": count_points(self.blind),
            "trickless": tuple(seat for seat in self._seats if not self.deal.tricks_won(seat)),
        }

    def prompt(self) -> Statement:
        return self.say("leaster-prompt")

    def choices(self) -> Mapping[str, Statement]:
        return {**seat_choices(self._seats), TIE: self.say("tie")}

    def layout(self, words: Wording, solved: bool) -> Scene:
        banner = [words("seating.leaster")]
        if not self.table.leaster_needs_trick:
            banner.append(words.say(self.say("no-trick-needed")))
        players = (
            Player(
                name=words.label(seat),
                tags=self._tags(words, seat),
                score=words("seating.points", count=self.deal.points[seat]),
            )
            for seat in self._seats
        )
        blind = self.aside(self.blind, words("seating.blind"), solved)
        return Scene(banner=tuple(banner), felt=Felt(tuple(players), middle=blind))

    def _tags(self, words: Wording, seat: int) -> tuple[Tag, ...]:
        tricks = Tag(words("seating.tricks", count=len(self.deal.tricks_won(seat))))
        last = Tag(words.say(self.say("last-trick")), "double")
        return (tricks, last) if seat == self.deal.tricks[-1].winner else (tricks,)

    def explanation(self) -> tuple[Statement, ...]:
        paid = [self.say("leaster-pays", amount=max(self.bill.payout))] if self.bill.winners else []
        return (*self.bill.notes, self.bill.result, *paid)

    def hints(self) -> tuple[Statement, ...]:
        rule = self.say("hint-leaster" if self.table.leaster_needs_trick else "hint-leaster-any")
        return (rule, self.say("hint-blind"))

    def correction(self, answer: Answer) -> Statement:
        if answer.choice == TIE:
            return self.say("no-tie")
        seat = seat_of(answer.choice)
        if self.table.leaster_needs_trick and not self.deal.tricks_won(seat):
            return Statement("note.no-trick", who=(seat,))
        points = self.deal.points[seat] + count_points(self.blind) * (seat == self.facts()["last"])
        return self.say("not-fewest", who=seat, points=points)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        if game.rules.all_pass is not AllPass.LEASTER:
            return {}
        *_, deal = played_on(passed_deal(game.rules, rng), rng)
        return {**deal_fields(deal), "seat": rng.randrange(game.rules.seats)}
