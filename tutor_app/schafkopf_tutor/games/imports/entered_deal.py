"""A deal from last night, as far as the learner has entered it. He knows only his own hand."""

from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.cards import Card, Cards, parse_card
from schafkopf.rules.actions import (
    Action,
    Bury,
    GiveBack,
    LayUnder,
    Offer,
    Pass,
    Phase,
    Take,
    action_code,
    parse_action,
)
from schafkopf.rules.deal import Deal
from schafkopf.rules.exchange import may_offer
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.imports.objections import objection, objection_to_taking
from schafkopf_tutor.store.progress import Progress

_BOOKMARK = "bring/entered"
_UNSEEN: dict[Phase, Action] = {Phase.BURYING: Bury(()), Phase.UNDER: LayUnder(None)}
_FACE_DOWN_OFFER, _TAKE = action_code(Offer(None)), action_code(Take())

Gap = Literal["hand", "blind"]


class EnteredDeal(BaseModel):
    """It is stored after every change, so a reload loses nothing."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    preset: str = "schafkopf"
    options: dict[str, Any] = {}
    seat: int = 0
    dealt: tuple[str, ...] = ()
    """His hand, and after it the blind if he picked."""
    moves: tuple[str, ...] = ()
    muss_seat: int | None = None
    """Who had to play when all had passed, if it was not he."""

    @cached_property
    def rules(self) -> Rules:
        return load_rules(self.preset, self.options)

    @property
    def cards(self) -> Cards:
        return tuple(map(parse_card, self.dealt))

    @property
    def hand(self) -> Cards:
        return self.cards[: self.rules.hand_size]

    @property
    def blind(self) -> Cards:
        return self.cards[self.rules.hand_size :]

    @cached_property
    def deal(self) -> Deal:
        """Only once the hand is complete."""
        rules = self.rules
        hands = tuple(self.hand if seat == self.seat else None for seat in range(rules.seats))
        blind = self.blind if len(self.blind) == rules.blind_size else ()
        deal = self._moved_on(Deal.start(Setup(rules, hands, blind, muss_seat=self.muss_seat)))
        for code in self.moves:
            deal = self._moved_on(deal.apply(parse_action(code)))
        return deal

    def _moved_on(self, deal: Deal) -> Deal:
        """Past the moves about which the learner has nothing to tell."""
        while action := self._untold_move(deal):
            deal = deal.apply(action)
        return deal

    def _untold_move(self, deal: Deal) -> Action | None:
        if deal.to_move == self.seat:
            cannot_offer = deal.phase is Phase.OFFERING and not may_offer(self.rules, self.hand)
            return Pass() if cannot_offer else None
        if deal.phase is Phase.GIVING_BACK and deal.offerer != self.seat:
            return GiveBack(None)
        return _UNSEEN.get(deal.phase)

    @property
    def gap(self) -> Gap | None:
        """The cards that must be entered before the deal can go on."""
        if len(self.hand) < self.rules.hand_size:
            return "hand"
        lacks_blind = self.deal.declarer == self.seat and len(self.blind) < self.rules.blind_size
        return "blind" if lacks_blind else None

    def at(self, rules: Rules, seat: int) -> "EnteredDeal":
        """While the hand is entered: another table or seat keeps the cards that still fit."""
        dealt = tuple(card.code() for card in self.hand if card in rules.deck)
        return EnteredDeal(
            preset=rules.preset,
            options=changed_options(rules),
            seat=min(seat, rules.seats - 1),
            dealt=dealt[: rules.hand_size - 1],
        )

    def tapped(self, card: Card) -> "EnteredDeal":
        """A card for the gap. One that is in it already is taken out."""
        if card in (self.hand if self.gap == "hand" else self.blind):
            return self._with(dealt=tuple(it.code() for it in self.cards if it != card))
        return self if card in self.cards else self._with(dealt=(*self.dealt, card.code()))

    def after(self, action: Action) -> "EnteredDeal":
        """Raises `RuleError` for a move that cannot have been made."""
        if why := objection(self.deal, self.seat, action):
            raise RuleError(why)
        return self._with(moves=(*self.moves, action_code(action)))

    def after_taking(self, card: Card) -> "EnteredDeal":
        """Only now does he see which trump was offered. Raises `RuleError` like `after`."""
        if why := objection_to_taking(self.deal.view(self.seat), card):
            raise RuleError(why)
        seen = action_code(Offer(card))
        moves = (seen if code == _FACE_DOWN_OFFER else code for code in self.moves)
        return self._with(moves=tuple(moves)).after(Take())

    def with_muss_seat(self, seat: int) -> "EnteredDeal":
        return self._with(muss_seat=seat)

    def undone(self) -> "EnteredDeal":
        if self.muss_seat is not None and self.deal.game is None:
            return self._with(muss_seat=None)
        if self.moves[-1:] == (_TAKE,) and self.deal.declarer == self.seat:
            seen = action_code(Offer(self.deal.offered))
            moves = (_FACE_DOWN_OFFER if code == seen else code for code in self.moves[:-1])
            return self._with(moves=tuple(moves))
        is_card_last = not self.moves or (self.blind and self.deal.game is None)
        return (
            self._with(dealt=self.dealt[:-1]) if is_card_last else self._with(moves=self.moves[:-1])
        )

    def cleared(self) -> "EnteredDeal":
        return self._with(dealt=(), moves=(), muss_seat=None)

    def _with(self, **changes: object) -> "EnteredDeal":
        # `model_copy` would carry the cached deal along.
        return EnteredDeal.model_validate({**self.model_dump(), **changes})


def stored_entered_deal(progress: Progress) -> EnteredDeal:
    try:
        stored = EnteredDeal.model_validate(progress.bookmark(_BOOKMARK) or {})
        return stored if stored.gap or stored.deal else EnteredDeal()
    except ValueError:
        return EnteredDeal()


def store_entered_deal(progress: Progress, entered: EnteredDeal) -> None:
    progress.set_bookmark(_BOOKMARK, entered.model_dump(mode="json"))
