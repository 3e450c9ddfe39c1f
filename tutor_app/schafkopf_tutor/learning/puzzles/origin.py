"""The whole deal behind a question that shows only some of its cards."""

from typing import Annotated

from pydantic import Field

from schafkopf.cards import Cards, spell
from schafkopf.records.record import Record
from schafkopf.records.replay import explain, load_deal
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.learning.exercises.kinds.basis.position import Seats
from schafkopf_tutor.learning.exercises.kinds.cards.order import HighestTrump, Order, Trumps
from schafkopf_tutor.learning.exercises.kinds.money.price import Payout, Price
from schafkopf_tutor.learning.exercises.kinds.money.runners import AboutSide
from schafkopf_tutor.learning.exercises.kinds.money.share import Share
from schafkopf_tutor.learning.exercises.kinds.talk.muss_call import MussCalls
from schafkopf_tutor.learning.exercises.kinds.talk.picker_call import WithBlind
from schafkopf_tutor.learning.exercises.kinds.talk.sow_call import CallableSows
from schafkopf_tutor.learning.exercises.kinds.tricks.play import LegalCards, MayRunAway, PlayCard
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.puzzles.sides import declarers_tricks
from schafkopf_tutor.shared.content.faults import ContentError, content_error
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL, CardList, Content


class Origin(Content):
    """A record's fields. The table and the contract are the question's."""

    hands: Annotated[tuple[CardList, ...], Field(max_length=10)]
    blind: CardList = ()
    declarer: int | None = None
    bury: CardList = ()
    under: CardList = ()
    offered: CardList = ()
    returned: CardList = ()
    kontras: Seats = ()
    play: CardList = ()

    def deal_behind(self, question: Question) -> Deal:
        """Raises `ContentError` unless it is legal, and shows what `question` does."""
        fields = {
            "hands": tuple(map(spell, self.hands)),
            "blind": spell(self.blind),
            "contract": None if question.contract == ANY_SAUSPIEL else question.contract.code,
            "declarer": self.declarer,
            "bury": spell(self.bury),
            "under": spell(self.under) or None,
            "offered": spell(self.offered) or None,
            "returned": spell(self.returned) or None,
            "kontras": self.kontras,
            "play": spell(self.play),
        }
        fields |= question.so_far() if isinstance(question, TalkDecision) else {}
        if isinstance(question, Share):
            fields["blitz"] = question.blitz
        if isinstance(question, MussCalls):
            fields["auction"] = " ".join(["pass"] * question.table.seats)
        record = Record.model_validate(
            {"rules": question.rules, "options": question.options, **fields}
        )
        try:
            deal = load_deal(record)
        except RuleError as error:
            raise ContentError(explain(error), ("origin",)) from None
        if differing := _difference(question, deal):
            raise content_error("scenario.origin-differs", "origin", name=differing)
        return deal


def _difference(question: Question, deal: Deal) -> str | None:
    """The first key of `question` that `deal` does not bear out."""
    agrees: dict[str, bool]
    if isinstance(question, AboutSide):
        declarers = _counted_hands(deal)[deal.declarer or 0]
        agrees = {"hand": set(question.hand) == set(declarers or ())}
        agrees["partner"] = _is_in_one_hand(question.partners, deal)
    elif isinstance(question, TalkDecision):
        agrees = {"hand": set(question.hand) == set(deal.setup.hands[question.seat] or ())}
    elif isinstance(question, WithBlind):
        own = tuple(card for card in question.held if card not in deal.setup.blind)
        agrees = {"hand": len(own) == deal.rules.hand_size and _is_in_one_hand(own, deal)}
    elif isinstance(question, Share):
        agrees = _result(question, deal)
    elif isinstance(question, CallableSows | MussCalls):
        agrees = {"hand": _is_in_one_hand(question.hand, deal)}
    elif isinstance(question, LegalCards | PlayCard | MayRunAway):
        agrees = {
            "hand": set(question.hand) == set(deal.hands[deal.to_move or 0] or ()),
            "trick": question.trick == deal.trick.cards,
            "called_suit_led": question.called_suit_led == deal.called_suit_led,
        }
    elif isinstance(question, Trumps | Order | HighestTrump):
        agrees = {"cards": _is_in_one_hand(question.cards, deal)}
    else:
        raise content_error("scenario.needs-felt", "question", name=question.ask)
    if isinstance(question, Price | Payout):
        agrees |= _result(question, deal) | {"kontras": question.kontras == len(deal.kontras)}
    return next((name for name, is_same in agrees.items() if not is_same), None)


def _result(question: Price | Payout | Share, deal: Deal) -> dict[str, bool]:
    return {
        "points": deal.bill is not None and deal.bill.points == question.points,
        "tricks": question.tricks in (None, declarers_tricks(deal)),
    }


def _is_in_one_hand(cards: Cards, deal: Deal) -> bool:
    return any(set(cards) <= set(hand or ()) for hand in _counted_hands(deal))


def _counted_hands(deal: Deal) -> tuple[Cards | None, ...]:
    """As dealt, but in a Hochzeit after the exchange."""
    return deal.opening_hands if deal.is_offer_taken else deal.setup.hands
