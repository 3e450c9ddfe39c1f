"""Who holds a card, what a player holds, who is void, and which trumps are left."""

from collections.abc import Mapping
from itertools import combinations
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from schafkopf.cards import Cards
from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP, Group
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import (
    figure_choices,
    figure_of,
    seat_choices,
    seat_id,
    seat_of,
)
from schafkopf_tutor.learning.exercises.kinds.cards.order_reasons import trump_rule
from schafkopf_tutor.learning.exercises.rule_model import Facts
from schafkopf_tutor.learning.puzzles.kinds.certainty import Deduction
from schafkopf_tutor.learning.puzzles.kinds.clues import Chain, joined, say
from schafkopf_tutor.shared.content.fields import CardList, GroupName, group_named
from schafkopf_tutor.shared.scene import Answer, Row, faces

if TYPE_CHECKING:
    from schafkopf_tutor.learning.puzzles.kinds.every_deal import Deals

_OFFER = "offer"


def _seats_code(seats: tuple[int, ...]) -> str:
    return "+".join(map(seat_id, seats))


def _seats_in(answer: Answer) -> tuple[Seat, ...]:
    return tuple(map(seat_of, (answer.choice or "").split("+")))


class WhoHolds(Deduction):
    shape = "choice"

    ask: Literal["who-holds"]
    card: Annotated[CardList, Field(min_length=1, max_length=1)]

    def deduced(self) -> Answer | None:
        place, _ = self.clues.placed.get(self.card[0], (ASIDE, ()))
        return None if place == ASIDE else Answer(seat_id(place))

    def answer_in(self, deals: "Deals") -> Answer:
        return Answer(_seats_code(tuple(deals.places(self.card[0]))))

    def chain(self) -> Chain:
        return self.clues.why_there(self.card)

    def hints(self) -> tuple[Statement, ...]:
        way, *steps = super().hints()
        return (way if self.game.called else self.say("who-holds-hint-no-call"), *steps)

    def facts(self) -> Facts:
        return {"card": self.card[0], "who": _seats_in(self.solution)[0]}

    def choices(self) -> Mapping[str, Statement]:
        return seat_choices(self.others)

    def correction(self, answer: Answer) -> Statement:
        (seat,) = _seats_in(answer)
        return self.say("not-there", who=seat, clue=self.clues.why_not(seat, self.card)[0])


class MustHold(Deduction):
    shape = "cards"
    answer_rows = (_OFFER,)

    ask: Literal["must-hold"]
    who: int

    def deduced(self) -> Answer | None:
        self.check_other(self.who)
        return Answer(cards=cards) if (cards := self.clues.held_by(self.who)) else None

    def answer_in(self, deals: "Deals") -> Answer:
        return Answer(cards=tuple(c for c in self.unseen if deals.places(c) == {self.who}))

    def chain(self) -> Chain:
        return self.clues.why_there(self.solution.cards)

    def facts(self) -> Facts:
        return {"who": Seat(self.who), "cards": self.solution.cards}

    def offer(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        cards = faces(self.unseen, self.game.order, self.marks(solved))
        return (Row(cards, words("ask-deduce.unseen"), id=_OFFER),)

    def correction(self, answer: Answer) -> Statement:
        for card in answer.cards:
            if self.who not in self.clues.places(card):
                return self.say(
                    "not-there", card=card, clue=self.clues.why_not(self.who, [card])[0]
                )
            if card not in self.solution.cards:
                return self.elsewhere(card, self.who)
        return self.say("more" if answer.cards else "some", cards=answer.cards)


class SureVoids(Deduction):
    shape = "choice"

    ask: Literal["sure-voids"]
    suit: GroupName

    @property
    def group(self) -> Group:
        return group_named(self.suit)

    @property
    def out(self) -> Cards:
        return self.game.order.select(self.unseen, self.group)

    @property
    def voids(self) -> tuple[Seat, ...]:
        return tuple(it for it in self.others if set(self.clues.open_to(it)).isdisjoint(self.out))

    def deduced(self) -> Answer | None:
        return Answer(_seats_code(self.voids)) if 1 <= len(self.voids) <= 2 else None

    def answer_in(self, deals: "Deals") -> Answer:
        return Answer(_seats_code(tuple(it for it in self.others if not deals.most(it, self.out))))

    def chain(self) -> Chain:
        chains = (self.clues.why_not(seat, self.out) for seat in self.voids)
        return (*joined(sorted(chains, key=len)), self.say("still-out", cards=self.out))

    def facts(self) -> Facts:
        return {"suit": self.group, "who": self.voids}

    def choices(self) -> Mapping[str, Statement]:
        sets = (it for size in (1, 2) for it in combinations(self.others, size))
        return {_seats_code(it): self.say("names" if it[1:] else "only", who=it) for it in sets}

    def correction(self, answer: Answer) -> Statement:
        for seat in _seats_in(answer):
            if cards := self.game.order.select(self.clues.open_to(seat), self.group):
                return self.say("may-hold", who=seat, card=cards[-1])
        return self.say("another-void", who=_seats_in(answer))


class FewestTrumps(Deduction):
    """A hand must be filled with trumps, because too few other cards can be in it."""

    shape = "choice"

    ask: Literal["fewest-trumps"]
    who: int

    @property
    def plain(self) -> Cards:
        return tuple(card for card in self.unseen if not self.game.order.is_trump(card))

    @property
    def open(self) -> Cards:
        return tuple(card for card in self.plain if self.who in self.clues.places(card))

    def deduced(self) -> Answer | None:
        self.check_other(self.who)
        fewest = self.clues.where.sizes[self.who] - len(self.open)
        return Answer(str(fewest)) if fewest > 0 else None

    def answer_in(self, deals: "Deals") -> Answer:
        return Answer(str(deals.fewest(self.who, self.game.order.select(self.unseen, TRUMP))))

    def chain(self) -> Chain:
        why = self.clues.why_not(self.who, (card for card in self.plain if card not in self.open))
        return (*why, self.say("open-plain" if self.open else "no-plain"), self.say("rest-trumps"))

    def facts(self) -> Facts:
        size, cards = self.clues.where.sizes[self.who], self.open
        return {"who": Seat(self.who), "size": size, "cards": cards, "count": size - len(cards)}

    def choices(self) -> Mapping[str, Statement]:
        return figure_choices(range(len(self.view.hand) + 1))

    def correction(self, answer: Answer) -> Statement:
        given = figure_of(answer)
        return self.say("surely-more" if given < figure_of(self.solution) else "maybe-fewer")


class TrumpsLeft(Deduction):
    shape = "cards"
    answer_rows = (_OFFER,)
    is_about_places = False

    ask: Literal["trumps-left"]

    def deduced(self) -> Answer | None:
        cards = self.game.order.select(self.unseen, TRUMP)
        return Answer(cards=cards) if cards and ASIDE not in self.clues.sizes else None

    def answer_in(self, deals: "Deals") -> Answer:
        trumps = self.game.order.select(self.unseen, TRUMP)
        return Answer(cards=tuple(card for card in trumps if ASIDE not in deals.places(card)))

    def chain(self) -> Chain:
        view, order = self.view, self.game.order
        fallen = (
            say("fell", number=number, cards=order.sort(cards))
            for number, trick in self.clues.tricks
            if (cards := order.select(trick.cards, TRUMP))
        )
        own = order.select((*view.hand, *view.bury), TRUMP)
        return (
            trump_rule(self.game),
            *fallen,
            *([say("own", cards=own)] if own else []),
            *self.explanation(),
        )

    def facts(self) -> Facts:
        return {"cards": self.solution.cards}

    def offer(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        cards = faces(self.game.order.trumps, marks=self.marks(solved))
        return (Row(cards, words("ask-deduce.all-trumps"), id=_OFFER),)

    def correction(self, answer: Answer) -> Statement:
        for card in answer.cards:
            for number, trick in self.clues.tricks:
                if card in trick.cards:
                    return say("fell", number=number, cards=(card,))
            if card not in self.solution.cards:
                return say("own", cards=(card,))
        return self.say("more" if answer.cards else "some", cards=answer.cards)
