"""A hand without a deal around it, and the questions that it answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from schafkopf.cards import Cards
from schafkopf.notebook.answers.bids import Bids, assess_hand, bids_for
from schafkopf.notebook.answers.legal import Legal
from schafkopf.notebook.answers.odds import Odds
from schafkopf.notebook.answers.prices import WON, Calls, Runners, Side
from schafkopf.notebook.answers.simulation import USUAL_DEALS, Simulation, simulation_of
from schafkopf.notebook.answers.values import Values, advice_for, values_of
from schafkopf.notebook.arguments import read_cards
from schafkopf.notebook.errors import worded
from schafkopf.notebook.picture import Part, Text
from schafkopf.notebook.pieces import Advice, Bill, Hand
from schafkopf.notebook.rows import card_row, trick_row
from schafkopf.notebook.taker import Taker, taker_of
from schafkopf.records.fields import RecordMoveError
from schafkopf.records.lone_hand import first_bid, first_trick
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import needs_under
from schafkopf.rules.deal import Deal
from schafkopf.rules.duties import Turn
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import check_cards
from schafkopf.rules.tricks import Trick, trick_of
from schafkopf.rules.view import View


class Place(NamedTuple):
    """Where a lone hand stands."""

    game: Game | None
    """None before the auction."""
    seat: int
    declarer: int | None = None
    """None if it was not said. The holder then plays the game."""
    trick: Cards = ()
    called_suit_led: bool = False
    bury: Cards = ()


@dataclass(frozen=True, repr=False)
class LoneHand(Hand):
    """A `Hand` that can be asked. Its holder is called "you"."""

    _place: Place

    def legal(self) -> Legal:
        """Which cards may be played to the trick, and why not the others."""
        place, trick = self._place, self._trick()
        with worded(self._words):
            if not 0 < len(self._cards) <= self._rules.hand_size:
                raise RuleError(Statement("answer.needs-cards", most=self._rules.hand_size))
        game, hand = place.game or usual_game(self._rules), self._order.sort(self._cards)
        turn = Turn(game, hand, trick.led, self._declarer == place.seat, place.called_suit_led)
        return Legal(self._words, turn, trick, place.seat)

    def taker(self) -> Taker:
        """Who holds the trick so far, and why."""
        with worded(self._words):
            return taker_of(self._trick(), self._rules, self._order, self._words)

    def bids(self) -> Bids:
        """What the hand can bid and how good that is, if the earlier seats have passed."""
        with worded(self._words):
            return bids_for(self._rules, self._whole(), self._place.seat, self._words)

    def odds(self) -> Odds:
        """How the other cards lie, exactly, in a freshly shuffled deal."""
        with worded(self._words):
            return Odds(self._words, self._rules, self._order, self._whole())

    def runners(self, *, partner: str | Iterable[str] = ()) -> Runners:
        """Those of the holder's game, with any cards of his `partner`."""
        with worded(self._words):
            return self._side(partner).runners(self._words)

    def price(
        self,
        ending: str = WON,
        *,
        partner: str | Iterable[str] = (),
        kontras: int = 0,
        doubles: int = 0,
    ) -> Bill:
        """The bill if the holder's game ended like this."""
        with worded(self._words):
            return self._side(partner).price(ending, Calls(doubles, kontras), self._words)

    def advice(self, *, level: Literal["easy", "normal", "hard"] = "hard", seed: int = 0) -> Advice:
        """The coach's card in the first trick; without a contract, its bid."""
        with worded(self._words):
            return advice_for(self._turn(), self._words, level, seed)

    def values(self) -> Values:
        """What each of those moves is worth."""
        with worded(self._words):
            return values_of(self._turn(), self._words)

    def simulate(self, *, deals: int = USUAL_DEALS, seed: int = 0) -> Simulation:
        """Deal the other cards many times, and play each deal out.

        Without a contract the holder picks, or plays the game that the coach likes best.
        """
        seat = self._place.seat
        with worded(self._words):
            if self._place.game or self._place.trick or self._rules.has_picking:
                return simulation_of(self._deal().view(seat), self._words, deals, seed)
            found = assess_hand(self._rules, self._whole(), seat)
            best = found.aim if isinstance(found.aim, Announce) else found.prospects[0]
            deal = first_trick(Game(self._rules, best.contract), self._cards, seat, seat)
            return simulation_of(deal.view(seat), self._words, deals, seed)

    @property
    def _declarer(self) -> int | None:
        game, seat, declarer, *_ = self._place
        if game is None or not game.contract.has_sides:
            return None
        return seat if declarer is None else declarer

    def _trick(self) -> Trick:
        place = self._place
        leader = (place.seat - len(place.trick)) % self._rules.seats
        return trick_of(place.game or usual_game(self._rules), place.trick, leader)

    def _whole(self) -> Cards:
        size, found = self._rules.hand_size, len(self._cards)
        if found != size:
            raise RuleError(Statement("answer.needs-whole-hand", size=size, found=found))
        return self._cards

    def _side(self, partner: str | Iterable[str]) -> Side:
        game, seat = self._place.game, self._place.seat
        if game is None:
            raise RuleError(Statement("answer.needs-game"))
        if self._declarer not in (seat, None):
            raise RuleError(Statement("answer.needs-declarer"))
        partners = read_cards(self._rules, self._words, "partner", partner)
        check_cards(self._rules, self._whole() + partners)
        if game.called in self._cards:
            raise RuleError(Statement("answer.call-own", called=game.called))
        is_alone = not game.contract.has_partner or game.contract.partner_card in self._cards
        cards = self._cards if is_alone else self._cards + partners
        return Side(game, seat, cards, is_alone or len(partners) == self._rules.hand_size)

    def _deal(self) -> Deal:
        game, seat, _, trick, _, bury = self._place
        if game is None and trick:
            raise RuleError(Statement("answer.needs-game"))
        if game is None:
            deal = first_bid(self._rules, self._whole(), seat)
        else:
            self._check_put_away(game)
            try:
                deal = first_trick(game, self._whole(), seat, self._declarer, trick, bury)
            except RecordMoveError as error:
                # The caller has written no record, so its fields would mean nothing to him.
                raise RuleError(error.why) from None
        if bill := deal.bill:
            raise RuleError(bill.result)
        return deal

    def _check_put_away(self, game: Game) -> None:
        is_picker = game.contract.definition.has_picker and self._declarer == self._place.seat
        held = self._cards + self._place.bury
        if is_picker and len(self._place.bury) != self._rules.blind_size:
            raise RuleError(Statement("answer.needs-bury", count=self._rules.blind_size))
        is_under = is_picker and needs_under(self._rules, held, game.contract)
        if is_under or game.contract.definition.is_offered:
            raise RuleError(Statement("answer.needs-deal"))

    def _turn(self) -> View:
        deal, seat = self._deal(), self._place.seat
        if deal.to_move != seat:
            raise RuleError(Statement("answer.needs-trick", count=seat))
        return deal.view(seat)

    def _parts(self) -> Iterator[Part]:
        words, place = self._words, self._place
        if place.game and place.game.contract.has_sides and place.declarer is not None:
            who = Seat(place.declarer)
            yield Text(words("cli.game", game=place.game.contract, who=who), bold=True)
        if place.trick:
            yield trick_row(words("api.on-the-table"), self._trick(), words)
        yield from super()._parts()
        if place.bury:
            yield card_row(words("api.bury"), place.bury)
