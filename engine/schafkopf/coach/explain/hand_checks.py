"""What each sentence before the play states as certain, as a test of the open cards."""

from collections.abc import Mapping

from schafkopf.cards import Card, Cards, Rank, Suit, count_points
from schafkopf.coach.explain.truth import Check, Truth
from schafkopf.rules.actions import Announce, Pass
from schafkopf.rules.calls import is_gesperrt
from schafkopf.rules.contracts import JACK_OF_DIAMONDS, Contract
from schafkopf.rules.order import TRUMP


def _trumps(t: Truth, count: int, best: Card, **_: object) -> bool:
    trumps = t.holding().trumps
    return len(trumps) == count and trumps[0] == best


def _callable(t: Truth) -> list[Card]:
    calls = (each.contract.called for each in t.view.legal_actions() if isinstance(each, Announce))
    return [card for card in calls if card]


def _length(t: Truth, suit: Suit) -> int:
    return len(t.held([t.seat], suit))


def _is_shortest(t: Truth, called: Card, **_: object) -> bool:
    return _length(t, called.suit) == min(_length(t, card.suit) for card in _callable(t))


def _holds_all(t: Truth, *ranks: Rank) -> bool:
    return all(Card(suit, rank) in t.hand for suit in t.order.side_suits for rank in ranks)


def _empties(t: Truth, suits: tuple[Suit, ...], **_: object) -> bool:
    return set(suits) <= set(t.holding(without=t.buried).voids)


def _is_last_of_its_suit(t: Truth, card: Card, **_: object) -> bool:
    return t.held([t.seat], card.suit) == (card,)


def _trumps_against(t: Truth, game: Contract) -> int:
    holding = t.holding(game)
    return len(holding.order.trumps) - len(holding.trumps)


def _keeps(t: Truth, kept: Cards, **_: object) -> bool:
    return set(kept) <= set(t.hand) - set(t.buried)


HANDS: Mapping[str, Check] = {
    "some-trumps": _trumps,
    "strong-trumps": lambda t, count, best, tops, rank: (
        _trumps(t, count, best) and sum(card.rank is rank for card in t.holding().trumps) == tops
    ),
    "one-trump": lambda t, best: t.holding().trumps == (best,),
    "no-trump": lambda t: not t.holding().trumps,
    "you-have-aces": lambda t, aces, **_: set(aces) <= set(t.holding().aces),
    "you-have-voids": lambda t, suits, **_: set(suits) <= set(t.holding().voids),
    "weak-single-game": lambda t, losers, **_: len(t.holding().losers) == losers,
    "blitz": lambda t, queens, **_: set(queens) <= set(t.hand),
    "must-pick": lambda t: Pass() not in t.view.legal_actions(),
    "pick-late": lambda t, passed, **_: len(t.deal.moves) == passed,
    "kontra-against-tout": lambda t, top, **_: t.holding().trumps[0] == top == t.order.trumps[0],
    "said-it-once": lambda t: t.seat in t.deal.kontras,
    "pass-behind-a-volunteer": lambda t, who, **_: who in t.deal.auction.volunteers,
    "call-the-only-sow": lambda t, called: _callable(t) == [called],
    "call-the-only-card": lambda t, called: _callable(t) == [called],
    "call-the-shortest-suit": _is_shortest,
    "call-for-points": _is_shortest,
    "call-any-short-suit": _is_shortest,
    "call-a-ten": lambda t, called: len(t.holding().aces) == len(t.order.side_suits),
    "muss-without-the-suit": lambda t, suit, **_: (
        is_gesperrt(t.deal.rules, t.hand) and not _length(t, suit)
    ),
    "muss-ten": lambda t, called: _holds_all(t, Rank.ACE) and called in _callable(t),
    "muss-king": lambda t, called: _holds_all(t, Rank.ACE, Rank.TEN) and called in _callable(t),
    "call-under": lambda t, called: all(
        cards[0].rank is Rank.ACE for cards in t.holding().suits.values() if cards
    ),
    "pass-gesperrt": lambda t, **_: is_gesperrt(t.deal.rules, t.hand),
    "offer": lambda t, card: t.holding().trumps == (card,),
    "nothing-to-offer": lambda t: len(t.holding().trumps) != 1,
    "nothing-to-give-back": lambda t: len(t.holding().trumps) == len(t.hand),
    "give-back-for-a-void": _is_last_of_its_suit,
    "give-back-a-loser": lambda t, card: card in t.holding().losers,
    "must-bid": lambda t, level: t.view.refusal(Pass()) and level == t.deal.auction.least_bid,
    "nothing-ranks-higher": lambda t: t.view.legal_actions() == (Pass(),),
    "alone-for-want-of-a-call": lambda t: len(t.view.legal_actions()) == 1,
    "keep-the-jack-secret": lambda t: JACK_OF_DIAMONDS in t.hand,
    "bury-trumps": lambda t, trumps, **_: trumps == t.order.select(t.buried, TRUMP),
    "bury-points": lambda t, points: count_points(t.buried) == points,
    "bury-for-a-void": _empties,
    "bury-and-keep-trumps": lambda t, cards, **_: not t.order.select(cards, TRUMP),
}
"""For reason.yaml and clause.yaml."""

CHOICES: Mapping[str, Check] = {
    "trumps-and-aces": HANDS["you-have-aces"],
    "trumps-and-a-void": HANDS["you-have-voids"],
    "top-trumps-missing": lambda t, missing, **_: (
        set(missing) <= set(t.holding().order.trumps) - set(t.hand)
    ),
    "winners-make-the-exception": lambda t, cards, **_: cards == t.holding().winners,
    "winners-tip-it": lambda t, cards, **_: cards == t.holding().winners,
    "too-many-losers": lambda t, losers, **_: losers == t.holding().losers,
    "fewer-trumps-against-you": lambda t, game, rival, few, many, **_: (
        (few, many) == (_trumps_against(t, game), _trumps_against(t, rival))
    ),
    "fewer-losers": lambda t, game, rival, few, many, **_: (
        (few, many) == (len(t.holding(game).losers), len(t.holding(rival).losers))
    ),
    "call-the-shorter-suit": lambda t, suit, rival, few, many, **_: (
        (few, many) == (_length(t, suit), _length(t, rival))
    ),
    "call-and-bury-the-other": lambda t, rival, cards, **_: (
        set(cards) == set(t.held([t.seat], rival))
    ),
    "give-back-a-whole-suit": _is_last_of_its_suit,
    "give-back-no-ace": lambda t, kept, **_: kept in t.holding().aces,
    "bury-a-whole-suit": _empties,
    "bury-more-points": lambda t, rival, few, many, **_: (
        (few, many) == (count_points(rival), count_points(t.buried))
    ),
    "bury-no-trump": _keeps,
    "keep-an-ace": _keeps,
    "keep-the-safer-ace": lambda t, kept, card, **_: _length(t, kept.suit) < _length(t, card.suit),
    "keep-the-stronger-card": lambda t, kept, card, **_: t.order.beats(kept, card),
}
