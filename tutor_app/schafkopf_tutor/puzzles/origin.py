"""The whole deal behind a question that shows only some of its cards."""

from typing import Annotated

from pydantic import Field

from schafkopf.cards import Cards, spell
from schafkopf.records.loading import explain, load_deal
from schafkopf.records.record import Record
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.content.faults import ContentError
from schafkopf_tutor.content.fields import ANY_SAUSPIEL, CardList, Content
from schafkopf_tutor.exercises.kinds.calling import CallableSows
from schafkopf_tutor.exercises.kinds.order import HighestTrump, Order, Trumps
from schafkopf_tutor.exercises.kinds.play import LegalCards, MayRunAway, PlayCard
from schafkopf_tutor.exercises.kinds.price import Payout, Price
from schafkopf_tutor.exercises.kinds.runners import AboutSide
from schafkopf_tutor.exercises.question import Question
from schafkopf_tutor.puzzles.faults import unsound


class Origin(Content):
    """A record's fields. The table and the contract are the question's."""

    hands: Annotated[tuple[CardList, ...], Field(max_length=10)]
    declarer: int | None = None
    kontras: Annotated[tuple[int, ...], Field(max_length=10)] = ()
    play: CardList = ()

    def deal_behind(self, question: Question) -> Deal:
        """Raises `ContentError` unless it is legal, and shows what `question` does."""
        record = Record(
            rules=question.rules,
            options=question.options,
            hands=tuple(map(spell, self.hands)),
            contract=None if question.contract == ANY_SAUSPIEL else question.contract.code,
            declarer=self.declarer,
            kontras=self.kontras,
            play=spell(self.play),
        )
        try:
            deal = load_deal(record)
        except RuleError as error:
            raise ContentError(explain(error), ("origin",)) from None
        if differing := _difference(question, deal):
            raise unsound("origin-differs", "origin", name=differing)
        return deal


def _difference(question: Question, deal: Deal) -> str | None:
    """The first key of `question` that `deal` does not bear out."""
    agrees: dict[str, bool]
    if isinstance(question, AboutSide):
        declarers = deal.setup.hands[deal.declarer or 0]
        agrees = {"hand": set(question.hand) == set(declarers or ())}
        agrees["partner"] = _is_in_one_hand(question.partners, deal)
    elif isinstance(question, CallableSows):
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
        raise unsound("needs-felt", "question", name=question.ask)
    if isinstance(question, Price | Payout):
        bill = deal.bill
        tricks = sum(len(deal.tricks_won(seat)) for seat in (bill.declarers if bill else ()))
        agrees["points"] = bill is not None and bill.points == question.points
        agrees["tricks"] = question.tricks in (None, tricks)
        agrees["kontras"] = question.kontras == len(deal.kontras)
    return next((name for name, is_same in agrees.items() if not is_same), None)


def _is_in_one_hand(cards: Cards, deal: Deal) -> bool:
    return any(set(cards) <= set(hand or ()) for hand in deal.setup.hands)
