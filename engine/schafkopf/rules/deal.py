"""A whole deal: its setup and its moves. Each move gives a new deal or a `RuleError`."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from schafkopf.cards import Card, Cards
from schafkopf.rules import exchange, flow, unseen
from schafkopf.rules.actions import (
    Action,
    Bury,
    GiveBack,
    LayUnder,
    Move,
    Offer,
    Pass,
    Phase,
    Play,
    Take,
)
from schafkopf.rules.auction import Auction
from schafkopf.rules.bill import Bill
from schafkopf.rules.duties import Turn, card_refusal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.payout import settle
from schafkopf.rules.refusals import RuleError, problem
from schafkopf.rules.setup import Setup
from schafkopf.rules.state import State
from schafkopf.rules.table import Table
from schafkopf.rules.view import View

SILENT_PHASES = (Phase.KONTRA, Phase.OFFERING)
"""Nobody else sees a pass in these."""
ONLOOKER = -1
"""The seat of somebody who has none."""
_OPEN_FIELDS = tuple(field.name for field in fields(Table))


@dataclass(frozen=True, kw_only=True)
class Deal(State):
    @staticmethod
    def start(setup: Setup) -> "Deal":
        return flow.begin(
            Deal(
                setup=setup,
                rules=setup.rules,
                auction=Auction(setup.rules),
                pot=setup.pot,
                doubler=setup.doubler,
                phase=Phase.DOUBLING,
                to_move=0,
                hands=setup.hands,
                opening_hands=setup.hands,
            )
        )

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(move.action for move in self.moves)

    @property
    def bill(self) -> Bill | None:
        """Who pays whom and why, once the deal is over and all its cards are known."""
        return settle(self) if self.is_over else None

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self.to_move is None else self.view(self.to_move).legal_actions()

    def refusal(self, action: Action) -> Statement | None:
        """The rule that forbids the player to move `action`, or None."""
        seat = self.to_move
        hand = None if seat is None else self.hands[seat]
        if seat is None or hand is None:
            return unseen.refusal(self, action)
        if self.phase is Phase.PLAYING and self.game and isinstance(action, Play) and action.card:
            # The same judge as the view's, without the cost of building a view.
            is_declarer = seat == self.declarer
            under = self.under if is_declarer else None
            turn = Turn(self.game, hand, self.trick.led, is_declarer, self.called_suit_led, under)
            return card_refusal(turn, action.card)
        return self.view(seat).refusal(action)

    def apply(self, action: Action) -> "Deal":
        """The deal after the player to move has done `action`."""
        if refusal := self.refusal(action):
            raise RuleError(refusal)
        if isinstance(action, Take) and self.offered is None and self.hands[self.to_move or 0]:
            # He may take the card, but a known hand cannot go on with one that is unknown.
            raise problem("missing-field", name="offered")
        return flow.advance(self, action)

    def apply_all(self, actions: Iterable[Action]) -> "Deal":
        deal = self
        for action in actions:
            deal = deal.apply(action)
        return deal

    def without_kontra(self) -> "Deal":
        """The deal after all who are being asked for a Kontra have said no."""
        deal = self
        while deal.phase is Phase.KONTRA:
            deal = deal.apply(Pass())
        return deal

    def without_offer(self, until: int | None = None) -> "Deal":
        """The deal after those who are asked for a Hochzeit, up to seat `until`, have said no."""
        deal = self
        while deal.phase is Phase.OFFERING and deal.to_move != until:
            deal = deal.apply(Pass())
        return deal

    def rewind(self, moves: int) -> "Deal":
        """The deal as it stood after its first `moves` moves."""
        return Deal.start(self.setup).apply_all(self.actions[:moves])

    def view(self, seat: int) -> View:
        """All that `seat` knows, and nothing else."""
        hand = self.hands[seat]
        if hand is None:
            raise problem("hand-unknown", who=Seat(seat))
        if self.phase is Phase.DOUBLING:
            hand = hand[: self.rules.first_packet]
        return View(seat=seat, hand=self.order.sort(hand), **self._seen_by(seat))

    def public_view(self, seat: int) -> View:
        """What an onlooker knows who stands behind `seat`, and sees nobody's hand."""
        return View(seat=seat, hand=(), **self._seen_by(ONLOOKER))

    def _seen_by(self, seat: int) -> dict[str, Any]:
        seen: dict[str, Any] = {name: getattr(self, name) for name in _OPEN_FIELDS}
        seen["moves"] = tuple(self._moves_seen_by(seat))
        if self.phase is Phase.KONTRA and self.to_move != seat:
            seen["to_move"] = None
        if seat == self.declarer:
            seen.update(bury=self.order.sort(self.bury), under=self.under)
        elif self.went_under:
            seen["trick"] = self.trick.without_under()
            seen["tricks"] = tuple(
                trick if trick.winner == seat else trick.without_under() for trick in self.tricks
            )
        if seat == self.offerer or (seat == self.declarer and self.is_offer_taken):
            seen.update(offered=self.offered, returned=self.returned)
        return seen | {"blind": self.order.sort(self._blind_seen_by(seat))}

    def is_seen_by(self, move: Move, seat: int) -> bool:
        """Who was asked for a Kontra would give the sides away, and to make no offer is silent."""
        if move.phase not in SILENT_PHASES or not isinstance(move.action, Pass):
            return True
        if move.seat != seat:
            return False
        hand = self.setup.hands[seat] or ()
        return move.phase is Phase.KONTRA or exchange.may_offer(self.rules, hand)

    def _blind_seen_by(self, seat: int) -> Cards:
        owner = self.declarer
        if owner is None and self.is_over and self.tricks:
            owner = self.tricks[-1].winner
        return self.setup.blind if seat == owner else ()

    def _moves_seen_by(self, seat: int) -> Iterable[Move]:
        for move in self.moves:
            action = move.action
            if not self.is_seen_by(move, seat):
                continue
            if move.seat == seat:
                yield move
            elif isinstance(action, Play):
                yield move._replace(action=Play(None)) if self._is_under(action.card) else move
            elif isinstance(action, Bury):
                yield move._replace(action=Bury(()))
            elif isinstance(action, LayUnder | Offer | GiveBack):
                yield move._replace(action=type(action)(None))
            else:
                yield move

    def _is_under(self, card: Card | None) -> bool:
        return self.under is not None and card == self.under
