"""What a hand is worth at this point of the play: its sure tricks, winners and losers."""

from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.knowledge.count import Tracker
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.leads import FEW_TRUMPS
from schafkopf.rules.duties import legal_cards
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.view import View

_LONG_RUN = 3


class TrumpTricks(NamedTuple):
    """Each of `higher` can take only one of `cards`, so the rest are sure tricks."""

    cards: Cards
    higher: Cards

    @property
    def tricks(self) -> int:
        return len(self.cards) - len(self.higher)


class Stock:
    def __init__(self, view: View) -> None:
        assert view.game is not None
        self.view, self.game, self.order = view, view.game, view.order
        self.tracker = Tracker(view)
        self.sides = self.tracker.sides
        self.is_declarer = view.seat == view.declarer
        self.is_declaring = view.seat in self.sides.declarers
        self.friends, self.foes = self.sides.friends(view.seat), self.sides.foes(view.seat)
        self.rivals = set(range(view.rules.seats)) - self.friends - {view.seat}
        """Everyone who is not certainly on the seat's side."""
        self.in_doubt = self.rivals - self.foes
        self.is_alone = self.is_declarer and not (self.friends or self.in_doubt)
        self.has_few_trumps = len(self.order.trumps) <= FEW_TRUMPS
        self.hand = tuple(card for card in view.hand if card != view.under)
        self.doomed = self._doomed()
        self.trumps = self.held(TRUMP)
        self.rival_trumps = self.against(TRUMP)

    def _doomed(self) -> Card | None:
        """The card that must go under in the open trick."""
        view = self.view
        if not view.trick.best or view.seat not in self.tracker.still_to_play(view.trick):
            return None
        legal, best = legal_cards(view.turn), view.trick.best.card
        assert best is not None
        if len(set(map(self.order.group, legal))) > 1 or self.order.beats(legal[0], best):
            return None
        return legal[-1]

    @cached_property
    def takers(self) -> Cards:
        """The cards that would hold the open trick, if the seat has yet to play to it."""
        view, best = self.view, self.view.trick.best
        if not best or view.seat not in self.tracker.still_to_play(view.trick):
            return ()
        beats = self.order.beats
        return tuple(it for it in legal_cards(view.turn) if not best.card or beats(it, best.card))

    @cached_property
    def is_trick_lost(self) -> bool:
        """Whether the open trick goes to the opponents whatever the seat plays now."""
        view, trick = self.view, self.view.trick
        if view.to_move != view.seat or not trick.plays or trick.winner not in self.foes:
            return False
        return self.tracker.is_safe(trick)

    @cached_property
    def may_lead(self) -> bool:
        """Whether the seat may still come to lead with a choice of cards."""
        view = self.view
        if view.seat == (view.trick.winner if view.trick.plays else view.trick.leader):
            return True
        is_due = view.trick.plays and view.seat in self.tracker.still_to_play(view.trick)
        left = len(view.hand) - 1 if is_due else len(view.hand)
        if self.takers and left > 1:
            return True
        return left > 2 and any(map(self._may_win, self.hand))

    def _may_win(self, card: Card) -> bool:
        """Without the lead, a side card needs a lower one that somebody else can lead."""
        return self.order.is_trump(card) or bool(self.below(card))

    def is_outranked(self, card: Card) -> bool:
        """Whether a higher card of its group lies in the open trick."""
        group, beats = self.order.group(card), self.order.beats
        return any(beats(it, card) for it in self.order.select(self.view.trick.cards, group))

    def held(self, group: Group) -> Cards:
        return self.order.select(self.hand, group)

    def live(self, group: Group) -> Cards:
        """The cards of `group` that can still take a trick."""
        return tuple(card for card in self.held(group) if card != self.doomed)

    def against(self, group: Group) -> Cards:
        """The cards of `group` that an opponent may hold, from high to low."""
        own_call = self.game.contract.partner_card if self.is_declaring else None
        return tuple(
            card
            for card in self.tracker.out(group)
            if card != own_call and any(self.tracker.may_hold(seat, card) for seat in self.rivals)
        )

    def above(self, card: Card) -> Cards:
        """The cards of its group with which an opponent may beat `card`."""
        return tuple(c for c in self.against(self.order.group(card)) if self.order.beats(c, card))

    def below(self, card: Card) -> Cards:
        """The cards of its group under `card` that another player may hold."""
        out = self.tracker.out(self.order.group(card))
        return tuple(other for other in out if self.order.beats(card, other))

    def tops(self, group: Group) -> Cards:
        """The cards that no opponent can beat in their group, if they are led from the top."""
        held = self.live(group)
        run = tuple(takewhile(lambda card: not self.above(card), held))
        return held if len(run) >= len(self.against(group)) else run

    @cached_property
    def sure(self) -> Cards:
        """The trumps that no opponent can beat."""
        return tuple(card for card in self.live(TRUMP) if not self.above(card))

    @cached_property
    def trump_tricks(self) -> TrumpTricks:
        """The fewest top trumps that promise the most tricks."""
        trumps = self.live(TRUMP)
        tops = (TrumpTricks(trumps[: n + 1], self.above(card)) for n, card in enumerate(trumps))
        return max((TrumpTricks((), ()), *tops), key=lambda top: top.tricks)

    @property
    def open_call(self) -> Card | None:
        """The called card of a side suit, while nobody has led that suit."""
        view, called = self.view, self.game.called
        if called is None or self.order.is_trump(called) or called in view.played:
            return None
        return None if view.called_suit_led or view.trick.led is called.suit else called

    def _awaits_partner(self, suit: Suit) -> bool:
        """The declarer's best card of the called suit goes to his partner's trick."""
        called = self.game.called
        return self.is_declarer and called in self.tracker.out(suit)

    def trumpers(self, suit: Suit) -> set[int]:
        """The opponents, or possible ones, who have none of `suit` and may have a trump."""
        void = self.tracker.is_void
        return {
            seat
            for seat in self.rivals
            if void(seat, suit) and not (void(seat, TRUMP) or self.tracker.must_follow(seat, suit))
        }

    def may_trump(self, seat: int, suit: Suit) -> bool:
        return not (self.tracker.must_follow(seat, suit) or self.tracker.is_void(seat, TRUMP))

    @cached_property
    def winners(self) -> Cards:
        """The side cards that only a trump can beat, where the seat can hope to play them."""
        found: list[Card] = []
        for suit in self.order.side_suits:
            tops = tuple(filter(self.tracker.is_highest, self.live(suit)))
            if self._awaits_partner(suit) or any(map(self.is_outranked, tops)):
                continue
            if not (self.may_lead or self.tracker.out(suit) or self.view.trick.led is suit):
                continue
            if self.is_alone or not self.rival_trumps:
                found += tops
            elif fat(tops[:1]) and tops[0] != self.open_call and self._may_go_round(tops[0]):
                found.append(tops[0])
        return tuple(found)

    def _may_go_round(self, card: Card) -> bool:
        """Whether all may still follow `card`, or trumps are too scarce to spend lightly."""
        suit, trick = card.suit, self.view.trick
        left = len(self.tracker.out(suit))
        if trick.led is suit and all(self.order.beats(card, other) for other in trick.cards):
            left += len(trick.plays)
        return not self.trumpers(suit) and (
            self.has_few_trumps or left >= self.view.rules.seats - 1
        )

    @cached_property
    def runners_up(self) -> Cards:
        """Of a long side suit, the three or more cards that only its one top card can beat."""
        for suit in (it for it in self.order.side_suits if not self._awaits_partner(it)):
            cards = tuple(card for card in self.live(suit) if len(self.above(card)) == 1)
            if len(cards) >= _LONG_RUN and not self.tops(suit):
                return cards
        return ()

    @cached_property
    def losers(self) -> Cards:
        """The side cards that an opponent may beat in their own suit, but for a long one."""
        found: list[Card] = []
        for suit in (it for it in self.order.side_suits if it not in suits_of(self.runners_up)):
            held = self.held(suit)[1:] if self._awaits_partner(suit) else self.held(suit)
            found += (card for card in held if card not in self.tops(suit) and self.above(card))
        return tuple(found)

    @cached_property
    def spare_points(self) -> Cards:
        """The tens and aces, or else the kings, that will hardly win a trick themselves."""
        kept = (*self.sure, *self.winners, self.game.called, self.game.kept_ace, self.doomed)
        spare = [card for card in self.hand if card not in kept]
        if fat(self.hand):
            return fat(spare)
        return tuple(card for card in spare if card.rank is Rank.KING and card not in self.trumps)


def fat(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.points >= FAT)


def suits_of(cards: Cards) -> tuple[Suit, ...]:
    return tuple(dict.fromkeys(card.suit for card in cards))
