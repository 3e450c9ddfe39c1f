"""The cards of a deal before anyone has spoken: shuffled, or given and checked."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from schafkopf.cards import Cards
from schafkopf.rules.facts import Seat
from schafkopf.rules.refusals import problem
from schafkopf.rules.ruleset import Rules


@dataclass(frozen=True)
class Assignment:
    """Who plays, for a deal that skips doubling and the auction."""

    declarer: int | None
    """None: everybody has passed."""
    doubles: tuple[int, ...] = ()
    kontra_before_lead: bool = False


@dataclass(frozen=True)
class Setup:
    """All that is fixed before the first move."""

    rules: Rules
    hands: tuple[Cards | None, ...]
    """As dealt, from forehand clockwise; None for a hand that is not known."""
    blind: Cards = ()
    """Empty if there is none, or if it is not known."""
    pot: int = 0
    doubler: bool = False
    seed: int | None = None
    assignment: Assignment | None = None
    muss_seat: int | None = None
    """Who must play in a Muss, where no known hand holds the Eichel Ober."""

    def __post_init__(self) -> None:
        rules = self.rules
        if len(self.hands) != rules.seats:
            raise problem("hand-count", found=len(self.hands), seats=rules.seats)
        for seat, hand in enumerate(self.hands):
            if hand is not None and len(hand) != rules.hand_size:
                raise problem("hand-size", who=Seat(seat), found=len(hand), size=rules.hand_size)
        if self.blind and len(self.blind) != rules.blind_size:
            raise problem("blind-size", found=len(self.blind), size=rules.blind_size)
        check_cards(rules, self.known_cards)

    @property
    def known_cards(self) -> Cards:
        return (*(card for hand in self.hands for card in hand or ()), *self.blind)

    @property
    def is_complete(self) -> bool:
        return len(self.known_cards) == len(self.rules.deck)


def check_cards(rules: Rules, cards: Cards) -> None:
    """Raises `RuleError` unless one deck of this table can supply them."""
    deck = set(rules.deck)
    for card, count in Counter(cards).items():
        if card not in deck:
            raise problem("not-in-deck", card=card)
        if count > 1:
            raise problem("card-twice", card=card)


def shuffled(cards: Cards, rng: Random) -> Cards:
    # Only `random()` is promised to stay the same across Python versions; `shuffle` is not.
    return tuple(sorted(cards, key=lambda _: rng.random()))


def shuffle(rules: Rules, seed: int) -> Setup:
    """The deal that `seed` stands for."""
    cards, size = shuffled(rules.deck, Random(seed)), rules.hand_size
    hands = tuple(cards[seat * size : (seat + 1) * size] for seat in range(rules.seats))
    return Setup(rules, hands, cards[rules.seats * size :], seed=seed)
