"""Random hands and deals for drills at a table with a blind."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from schafkopf.cards import Cards, Rank
from schafkopf.rules.actions import Announce, Bury, LayUnder, Phase, Play
from schafkopf.rules.calls import announcements, call_refusal, needs_under
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import Assignment, Setup
from schafkopf_tutor.learning.exercises.random_cards import random_hands, sample

_TRIES = 200


def picker_hand(rules: Rules, rng: Random) -> Cards:
    """With the blind: mostly trumps, and often so many aces that the call takes thought."""
    order, size = usual_game(rules).order, rules.declarer_hand_size
    suits = list(order.side_suits.values())
    rng.shuffle(suits)
    aces = rng.choice((0, 0, 0, 1, 2, 3))
    held = [suit[0] for suit in suits[:aces]]
    rest = [card for suit in suits[: aces or len(suits)] for card in suit if card not in held]
    held += sample(rest, rules.blind_size + rng.randint(0, 2) - aces + (aces == len(suits)), rng)
    return order.sort((*held, *sample(order.trumps, size - len(held), rng)))


def announced(rules: Rules, hand: Cards, contract: Contract) -> Announce:
    """`contract`, under if this hand would have to go under."""
    is_ace = contract.called is not None and contract.called.rank is Rank.ACE
    return Announce(contract, is_ace and needs_under(rules, hand, contract))


def picker_call(game: Game, rng: Random) -> tuple[Cards, Contract]:
    """A picker's cards and his call: that of `game`, or with a partner if `game` has no picker."""
    rules, contract = game.rules, game.contract
    for _ in range(_TRIES):
        hand = picker_hand(rules, rng)
        if not contract.has_sides:
            calls = [it for it in announcements(rules, hand) if not call_refusal(rules, hand, it)]
            return hand, rng.choice(calls[:-1] or calls).contract
        if not call_refusal(rules, hand, announced(rules, hand, contract)):
            break
    return hand, contract


def picked_deal(game: Game, rng: Random) -> Deal | None:
    """Ready for the first lead, with nobody cracking. None if the table or the hand is unfit."""
    rules, size = game.rules, game.rules.hand_size
    if not rules.has_picking:
        return None
    hand, contract = picker_call(game, rng)
    picker, own = rng.randrange(rules.seats), sample(hand, len(hand), rng)
    rest = sample((card for card in rules.deck if card not in hand), len(rules.deck), rng)
    hands = [rest[at : at + size] for at in range(0, len(rest), size)]
    hands.insert(picker, own[:size])
    deal = Deal.start(Setup(rules, tuple(hands), own[size:], assignment=Assignment(picker)))
    if deal.refusal(call := announced(rules, hand, contract)):
        return None
    deal = deal.apply(call)
    # Fail cards go first, as at a real table.
    choices = combinations(hand, rules.blind_size)
    buries = map(Bury, sorted(choices, key=lambda cards: [-hand.index(card) for card in cards]))
    deal = deal.apply(next(bury for bury in buries if not deal.refusal(bury)))
    if deal.phase is Phase.UNDER:
        deal = deal.apply(LayUnder(rng.choice(deal.order.sort(deal.hands[picker] or ())[-3:])))
    return deal.without_kontra()


def passed_deal(rules: Rules, rng: Random) -> Deal:
    """Everybody has passed."""
    return Deal.start(Setup(rules, *random_hands(rules, rng), assignment=Assignment(None)))


def played_on(deal: Deal, rng: Random) -> Iterator[Deal]:
    """`deal`, and the deal after each random card."""
    yield deal
    while deal.phase is Phase.PLAYING and deal.to_move is not None:
        hand: Cards = deal.hands[deal.to_move] or ()
        plays = map(Play, sample(hand, len(hand), rng))
        deal = deal.apply(next(play for play in plays if not deal.refusal(play)))
        yield deal
