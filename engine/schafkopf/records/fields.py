"""Reading the cards or the contract in a field, and making its move. An error names the field."""

from contextlib import suppress
from dataclasses import dataclass

from schafkopf.cards import Card, Cards, Pattern
from schafkopf.records.spoken import is_foreign_game, parse_game
from schafkopf.records.typed_cards import TypedCard, typed_cards
from schafkopf.rules.actions import UNSEEN, Action
from schafkopf.rules.contracts import Contract, UnknownContractError, parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import RuleError, problem

_QUOTED = 30
_CALL = "call-"


class RecordMoveError(RuleError):
    """A move in a record that the rules forbid, or whose card is in doubt. `place` says which."""

    def __init__(self, why: Statement, place: Statement) -> None:
        super().__init__(why)
        self.place = place


@dataclass(frozen=True)
class FieldReader:
    """`pattern` and `beside` are those of `typed_cards`. Every method raises `RuleError`."""

    pattern: Pattern = "german"
    beside: str = ""

    def cards(self, field: str, text: str) -> Cards:
        return tuple(_card(field, typed) for typed in self._typed(text))

    def laid_cards(self, field: str, text: str) -> tuple[Card | None, ...]:
        """None stands for an under card that the writer did not see."""
        return tuple(None if it.text == UNSEEN else _card(field, it) for it in self._typed(text))

    def laid_card(self, field: str, text: str) -> Card | None:
        cards = self.laid_cards(field, text)
        if len(cards) != 1:
            raise problem("one-card", name=field, found=len(cards))
        return cards[0]

    def contract(self, text: str) -> Contract:
        """As a record spells it, or as it is said at the table."""
        name = text.strip()
        if name.lower().startswith(_CALL):
            called = self._typed(name[len(_CALL) :])
            if len(called) == 1 and (called[0].card or called[0].doubt):
                return parse_contract(_CALL + _card("contract", called[0]).code())
        with suppress(UnknownContractError):
            return parse_contract(name)
        try:
            return parse_game(name)
        except RuleError as error:
            if error.code == "foreign-game" and not is_foreign_game(name):
                raise problem("unknown-contract", value=name[:_QUOTED]) from None
            raise

    def _typed(self, text: str) -> list[TypedCard]:
        return typed_cards(text, self.pattern, beside=self.beside)


def apply_field(deal: Deal, action: Action, field: str, number: int = 0) -> Deal:
    try:
        return deal.apply(action)
    except RuleError as error:
        place = Statement("problem.in-field", name=field)
        if number and deal.to_move is not None:
            place = Statement("problem.at-move", name=field, number=number, who=Seat(deal.to_move))
        raise RecordMoveError(error.why, place) from None


def _card(field: str, typed: TypedCard) -> Card:
    if typed.doubt:
        raise RecordMoveError(typed.doubt, Statement("problem.in-field", name=field))
    if typed.card is None:
        raise problem("unknown-card", name=field, value=typed.text[:_QUOTED])
    return typed.card
