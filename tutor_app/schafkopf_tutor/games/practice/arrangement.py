"""From the cards that are fixed and the game that is wanted to a deal that is ready to play."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from schafkopf.cards import Cards
from schafkopf.maxims import advise
from schafkopf.rules.actions import Announce, Phase
from schafkopf.rules.calls import call_refusal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import Assignment, Setup, shuffle, shuffled
from schafkopf_tutor.games.play.sitting import SEEDS
from schafkopf_tutor.games.practice.games import Calls, games_at
from schafkopf_tutor.games.practice.hands import DeclarerCards, declarer_cards, needed_cards

MOST_DEALS = 60
"""How many deals are tried for one whose auction goes as wished."""
_MOST_SPREADS = 4
_BEFORE_THE_GAME = (Phase.DOUBLING, Phase.OFFERING, Phase.AUCTION, Phase.TAKING, Phase.ANNOUNCING)


@dataclass(frozen=True)
class Layout:
    """The cards that are fixed so far."""

    rules: Rules
    hands: tuple[Cards, ...]
    blind: Cards = ()
    seed: int | None = None

    @staticmethod
    def empty(rules: Rules) -> "Layout":
        return Layout(rules, ((),) * rules.seats)

    @staticmethod
    def of_seed(rules: Rules, seed: int) -> "Layout":
        setup = shuffle(rules, seed)
        return Layout(rules, tuple(hand or () for hand in setup.hands), setup.blind, seed)

    @property
    def free(self) -> Cards:
        taken = {card for cards in (*self.hands, self.blind) for card in cards}
        return tuple(card for card in self.rules.deck if card not in taken)

    def give(self, seat: int, cards: Cards) -> "Layout":
        hands = (hand + cards if at == seat else hand for at, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))

    def filled(self, rng: Random) -> Setup:
        """Every gap filled at random. With nothing fixed, the deal has a seed to replay it by."""
        rules = self.rules
        if self.free == rules.deck:
            return shuffle(rules, rng.randrange(SEEDS))
        stock = iter(shuffled(self.free, rng))
        hands = tuple(
            (*hand, *(next(stock) for _ in range(rules.hand_size - len(hand))))
            for hand in self.hands
        )
        return Setup(rules, hands, (*self.blind, *stock), seed=self.seed)


def suit_declarer(layout: Layout, calls: Calls, seat: int, rng: Random) -> tuple[Layout, Announce]:
    """Complete the hand at `seat`, and the blind, for one of `calls`. Raises `RuleError`."""
    rules, known, free = layout.rules, layout.hands[seat] + layout.blind, layout.free
    # The least far-fetched call comes first; among equals, the one that the known cards favour.
    ranked = sorted(calls, key=lambda call: (*_distance(rules, call, known), rng.random()))
    given = DeclarerCards(layout.hands[seat], layout.blind)
    for call in (call for call in ranked if call.contract.called not in known):
        if full := declarer_cards(Game(rules, call.contract), call.under, seat, given, free, rng):
            return replace(layout.give(seat, full.hand[len(given.hand) :]), blind=full.blind), call
    raise RuleError(_why_not(layout, ranked[0], seat))


def _distance(rules: Rules, call: Announce, known: Cards) -> tuple[int, int]:
    game = Game(rules, call.contract)
    lacking = sum(card not in known for card in needed_cards(game))
    return lacking, -sum(map(game.order.is_trump, known))


def _why_not(layout: Layout, call: Announce, seat: int) -> Statement:
    rules, known = layout.rules, layout.hands[seat] + layout.blind
    who, called = Seat(seat), call.contract.called
    if called and called in known:
        return Statement("practice.called-is-own", who=who, called=called)
    within_reach = known + layout.free
    if gone := tuple(c for c in needed_cards(Game(rules, call.contract)) if c not in within_reach):
        return Statement("practice.cards-elsewhere", who=who, cards=gone)
    is_complete = len(known) == rules.declarer_hand_size
    if is_complete and (refusal := call_refusal(rules, known, call)):
        return Statement("practice.call-refused", who=who, why=refusal)
    return Statement("practice.no-such-hand", who=who)


def declared(layout: Layout, calls: Calls, seat: int, rng: Random) -> Deal:
    """A deal in which the player at `seat` has just announced one of `calls`."""
    layout, call = suit_declarer(layout, calls, seat, rng)
    return _assigned(layout.filled(rng), seat).apply(call)


def undeclared(layout: Layout, seat: int, rng: Random) -> Deal:
    """A deal in which the player at `seat` has won the auction, and names the game himself."""
    everyday = next(iter(games_at(layout.rules).values()))
    # Cards that do not allow the everyday game still allow some other.
    with suppress(RuleError):
        layout, _ = suit_declarer(layout, everyday, seat, rng)
    return _assigned(layout.filled(rng), seat)


def passed_out(layout: Layout, rng: Random) -> Deal:
    """A Ramsch or a leaster, if possible with cards on which everyone really would pass."""
    for _ in range(_MOST_SPREADS):
        setup = bid_as_wished(layout, rng, lambda bid: bid.declarer is None)
        if as_bid(setup).declarer is None:
            break
        layout = _spread_trumps(layout, rng)
    return _assigned(setup, None)


def _spread_trumps(layout: Layout, rng: Random) -> Layout:
    """The best free trumps go to the blind, and then one to each hand: so the fewest can play."""
    rules, order = layout.rules, usual_game(layout.rules).order
    seats = [seat for seat, hand in enumerate(layout.hands) if len(hand) < rules.hand_size]
    trumps = order.sort(order.select(layout.free, TRUMP))
    hidden = trumps[: rules.blind_size - len(layout.blind)]
    layout = replace(layout, blind=layout.blind + hidden)
    for seat, card in zip(rng.sample(seats, len(seats)), trumps[len(hidden) :], strict=False):
        layout = layout.give(seat, (card,))
    return layout


def bid_as_wished(layout: Layout, rng: Random, is_wished: Callable[[Deal], bool]) -> Setup:
    """`layout`, filled so that sound bidding ends as wished; failing that, filled anyhow."""
    for _ in range(MOST_DEALS if layout.free else 1):
        setup = layout.filled(rng)
        if is_wished(as_bid(setup)):
            break
    return setup


def as_bid(setup: Setup) -> Deal:
    """The deal once the rules of thumb have found its game."""
    deal = Deal.start(setup)
    while deal.phase in _BEFORE_THE_GAME and deal.to_move is not None:
        deal = deal.apply(advise(deal.view(deal.to_move)).action)
    return deal


def _assigned(setup: Setup, declarer: int | None) -> Deal:
    return Deal.start(replace(setup, assignment=Assignment(declarer)))
