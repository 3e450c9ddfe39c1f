"""Where the cards that a seat has not seen can be."""

from collections.abc import Iterator
from itertools import takewhile

from schafkopf.cards import Card, Cards, Rank
from schafkopf.rules.actions import Phase
from schafkopf.rules.calls import PARTNER_TRUMPS
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.rules.exchange import trumps_in
from schafkopf.rules.game import Game
from schafkopf.rules.muss import shown_cards
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.ruleset import Partnering
from schafkopf.rules.view import View

ASIDE = -1
"""The place of cards that can take no trick: the blind, the bury and the under card."""


class Whereabouts:
    """For each other seat, and for `ASIDE`: how many unseen cards it has, and which it may have."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._tricks = view.all_tricks
        seen = {*view.hand, *view.played, *view.bury}
        self.unseen: Cards = view.order.sort(c for c in view.rules.deck if c not in seen)
        self.sizes = self._count_cards()
        self.possible = {
            place: set(self.unseen if size else ()) for place, size in self.sizes.items()
        }
        self.shown_voids: set[tuple[int, Group]] = set()
        self.caller_has_suit = False
        """Another seat has called, and still has a card that follows the called suit."""
        self._read_blitz()
        self._read_offer()
        if view.is_muss:
            self._read_muss()
        if view.game:
            self._read_voids()
            self._read_kontras(view.game)
            self._read_call(view.game)
            self._read_called_trick(view.game)
            self._fill_hands()

    def places(self, card: Card) -> tuple[int, ...]:
        return tuple([place for place, cards in self.possible.items() if card in cards])

    def _count_cards(self) -> dict[int, int]:
        view = self._view
        sizes = dict.fromkeys(range(view.rules.seats), view.rules.hand_size)
        if view.went_under and view.declarer is not None:
            sizes[view.declarer] -= 1
        if view.phase is Phase.GIVING_BACK and view.declarer is not None:
            assert view.offerer is not None
            sizes[view.declarer] += 1
            sizes[view.offerer] -= 1
        for trick in self._tricks:
            for laid in trick.plays:
                sizes[laid.seat] -= not laid.under
        del sizes[view.seat]
        sizes[ASIDE] = len(self.unseen) - sum(sizes.values())
        return sizes

    def _rule_out(self, place: int, *cards: Card) -> None:
        if place in self.possible:
            self.possible[place].difference_update(cards)

    def _confine(self, card: Card, *places: int) -> None:
        for place in self.possible.keys() - places:
            self.possible[place].discard(card)

    def _read_blitz(self) -> None:
        """The picker still has the queens that he showed, unless he has put them away."""
        if self._view.declarer is not None:
            for queen in self._view.blitz:
                self._confine(queen, self._view.declarer, ASIDE)

    def _read_offer(self) -> None:
        """The offerer was dealt one trump, and two partners know what each got from the other."""
        view, offerer = self._view, self._view.offerer
        if offerer is None:
            return
        if view.is_offer_taken or trumps_in(view.rules, tuple(self._played_by(offerer))):
            self._rule_out(offerer, *trumps_in(view.rules, self.unseen))
        if view.is_offer_taken and view.declarer is not None:
            self.shown_voids.add((offerer, TRUMP))
            for card, holder in ((view.offered, view.declarer), (view.returned, offerer)):
                if card:
                    self._confine(card, holder)

    def _read_voids(self) -> None:
        order = self._view.order
        for trick in self._tricks:
            for seat, card, under in trick.plays:
                if card and trick.led and not under and order.group(card) is not trick.led:
                    self.shown_voids.add((seat, trick.led))
        for seat, group in self.shown_voids:
            self._rule_out(seat, *order.members(group))

    def _read_kontras(self, game: Game) -> None:
        if card := game.contract.partner_card:
            for number, seat in enumerate(self._view.kontras):
                if number % 2 == 0:
                    self._rule_out(seat, card)
                elif seat != self._view.declarer:
                    self._confine(card, seat)

    def _read_muss(self) -> None:
        view = self._view
        if view.declarer is not None:
            for card in shown_cards(view.rules, view.game.called if view.game else None):
                self._confine(card, view.declarer)

    def _read_call(self, game: Game) -> None:
        view, called, group = self._view, game.called, game.called_group
        caller = view.declarer
        if called is None or group is None or caller is None or caller == view.seat:
            return
        self._rule_out(caller, called)
        self._rule_out(ASIDE, called)
        if view.is_muss:
            return  # He need not hold the called suit.
        for card in _shown_by_call(game, called):
            self._confine(card, caller, ASIDE)
        if game.kept_ace:
            self._confine(game.kept_ace, caller)
        suit = game.order.members(group)
        if view.went_under:
            self._rule_out(caller, *suit)
            self._rule_out(ASIDE, *suit)
            self.shown_voids.add((caller, group))
        elif game.rules.partnering is not Partnering.LOW_TRUMP:
            self.caller_has_suit = not any(card in suit for card in self._played_by(caller))
            left = self.possible[caller].intersection(suit)
            if self.caller_has_suit and len(left) == 1:
                self._confine(left.pop(), caller)

    def _read_called_trick(self, game: Game) -> None:
        """On the first lead of its suit, only a long holding may keep the called card back."""
        called, group, rules = game.called, game.called_group, game.rules
        number = next((n for n, trick in enumerate(self._tricks) if trick.led is group), None)
        if called is None or group is None or number is None or called not in self.unseen:
            return
        suit, trick = game.order.members(group), self._tricks[number]
        unseen = sum(card in suit for card in self.unseen) - self.caller_has_suit
        for seat in {laid.seat for laid in trick.plays} & self.sizes.keys():
            may_keep = rules.may_run_away if seat == trick.leader else rules.withhold_sow
            played = sum(card in suit for card in self._played_by(seat, since=number))
            if not may_keep or played + min(unseen, self.sizes[seat]) < RUNNING_AWAY_LENGTH:
                self._rule_out(seat, called)

    def _played_by(self, seat: int, since: int = 0) -> Iterator[Card]:
        plays = (laid for trick in self._tricks[since:] for laid in trick.plays)
        return (laid.card for laid in plays if laid.seat == seat and laid.card)

    def _fill_hands(self) -> None:
        """Cards that some places need to fill their hands can be nowhere else (Hall's theorem)."""
        groups: list[tuple[tuple[int, ...], set[Card], int]] = [((), set(), 0)]
        for place, size in self.sizes.items():
            own = self.possible[place]
            if 0 < len(own) < len(self.unseen):
                groups += [((*ps, place), cards | own, n + size) for ps, cards, n in groups]
        for places, cards, size in groups[1:]:
            if len(cards) == size:
                for other in self.possible.keys() - places:
                    self.possible[other] -= cards


def _shown_by_call(game: Game, called: Card) -> Cards:
    """The cards that the picker must have had, to be allowed this call."""
    if game.kept_ace:
        return tuple(Card(suit, Rank.ACE) for suit in game.order.side_suits)
    is_trump = game.order.is_trump(called)
    line = PARTNER_TRUMPS if is_trump else game.order.members(called.suit)
    return tuple(takewhile(lambda card: card != called, line))
