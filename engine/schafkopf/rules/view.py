"""What one seat knows. Bots, hints and commentary get this, never the deal."""

from dataclasses import dataclass
from itertools import combinations

from schafkopf.cards import Card, Cards
from schafkopf.rules import calls, exchange, muss
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bury,
    Double,
    GiveBack,
    Kontra,
    LayUnder,
    Offer,
    Pass,
    Phase,
    Pick,
    Play,
    Take,
)
from schafkopf.rules.duties import Turn, card_refusal, legal_cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import Rule
from schafkopf.rules.table import Table


@dataclass(frozen=True, kw_only=True)
class View(Table):
    seat: int
    hand: Cards
    """Sorted by the game's order. While doubling, only the first packet."""
    blind: Cards = ()
    """For the picker; for the winner of a leaster's last trick, once it is over."""
    bury: Cards = ()
    under: Card | None = None
    """For the picker only. Whoever wins the card finds it in that trick."""
    offered: Card | None = None
    """For the offerer of a Hochzeit, and for the player who took it."""
    returned: Card | None = None
    """For the same two."""

    @property
    def turn(self) -> Turn:
        """The seat's position in card play."""
        if self.game is None:
            raise ValueError("no game has been announced yet")
        is_declarer = self.seat == self.declarer
        return Turn(
            self.game, self.hand, self.trick.led, is_declarer, self.called_suit_led, self.under
        )

    @property
    def hand_before_trick(self) -> Cards:
        """With the seat's card in the open trick: Kontra is asked after the opening lead."""
        own = (laid.card for laid in self.trick.plays if laid.seat == self.seat and laid.card)
        return (*self.hand, *own)

    def candidates(self) -> tuple[Action, ...]:
        """Everything that fits the seat's open decision, allowed or not."""
        if self.to_move != self.seat:
            return ()
        match self.phase:
            case Phase.DOUBLING:
                return (Pass(), Double())
            case Phase.OFFERING:
                return (Pass(), *map(Offer, exchange.trumps_in(self.rules, self.hand)))
            case Phase.TAKING:
                return (Pass(), Take())
            case Phase.GIVING_BACK:
                return tuple(map(GiveBack, self.hand))
            case Phase.AUCTION:
                return self.auction.candidates()
            case Phase.ANNOUNCING:
                lower = muss.lower_calls(self.rules) if self.is_muss else ()
                return (*calls.announcements(self.rules, self.hand), *lower)
            case Phase.BURYING:
                return tuple(map(Bury, combinations(self.hand, self.rules.blind_size)))
            case Phase.UNDER:
                return tuple(map(LayUnder, self.hand))
            case Phase.KONTRA:
                return (Pass(), Kontra())
        return tuple(map(Play, self.hand))

    def legal_actions(self) -> tuple[Action, ...]:
        return tuple(action for action in self.candidates() if self.refusal(action) is None)

    def legal_cards(self) -> Cards:
        is_due = self.phase is Phase.PLAYING and self.to_move == self.seat
        return legal_cards(self.turn) if is_due else ()

    def refusal(self, action: Action) -> Statement | None:
        """The rule that forbids `action`, or None if the seat may do it now."""
        if self.to_move != self.seat and not self.is_over:
            return Rule.NOT_NOW.refuse()
        if self.phase is Phase.ANNOUNCING and isinstance(action, Announce):
            if self.is_muss:
                return muss.call_refusal(self.rules, self.hand, action)
            return calls.call_refusal(self.rules, self.hand, action, self.auction.level)
        if refusal := open_refusal(self, action):
            return refusal
        match action:
            case Pick(queens) if not set(queens) <= set(self.hand):
                return Rule.BLITZ_NEEDS_THE_QUEENS.refuse(queens=queens)
            case Bury(cards) if self.game:
                return calls.bury_refusal(self.game, self.hand, cards)
            case LayUnder(None) | Play(None) | Offer(None) | GiveBack(None):
                return Rule.NOT_NOW.refuse()
            case Offer(Card() as card):
                return exchange.offer_refusal(self.rules, self.hand, card)
            case Take():
                return exchange.take_refusal(self.rules, self.hand)
            case GiveBack(Card() as card):
                return exchange.give_back_refusal(self.rules, self.hand, card)
            case LayUnder(Card() as card) if card not in self.hand:
                return Rule.NOT_IN_HAND.refuse(card=card)
            case Play(Card() as card):
                return card_refusal(self.turn, card)
        return None


_FITTING: dict[Phase, tuple[type, ...]] = {
    Phase.DOUBLING: (Pass, Double),
    Phase.OFFERING: (Pass, Offer),
    Phase.TAKING: (Pass, Take),
    Phase.GIVING_BACK: (GiveBack,),
    Phase.ANNOUNCING: (Announce,),
    Phase.BURYING: (Bury,),
    Phase.UNDER: (LayUnder,),
    Phase.KONTRA: (Pass, Kontra),
    Phase.PLAYING: (Play,),
}


def open_refusal(table: Table, action: Action) -> Statement | None:
    """What anyone at the table can object to, without seeing the player's hand."""
    if table.is_over:
        return Rule.DEAL_IS_OVER.refuse()
    if table.phase is Phase.AUCTION:
        return table.auction.refusal(action)
    if not isinstance(action, _FITTING[table.phase]):
        return Rule.NOT_NOW.refuse()
    if isinstance(action, Announce):
        if table.is_muss:
            return muss.table_refusal(table.rules, action)
        return calls.table_refusal(table.rules, action, table.auction.level)
    return None
