"""Random Schafkopf deals, played as far as a drill needs them."""

from random import Random

from schafkopf.cards import Cards
from schafkopf.rules.actions import Announce, Kontra, Pass, Phase, Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.duties import Turn, legal_cards
from schafkopf.rules.game import Game, sie_cards
from schafkopf.rules.setup import Assignment, Setup, shuffled


def has_sie(deal: Deal) -> bool:
    """Then it would never have been played."""
    return any(set(hand or ()) == set(sie_cards(deal.rules)) for hand in deal.setup.hands)


def random_start(game: Game, rng: Random, strong: int | None = None) -> Deal | None:
    """Just before the first card. The declarer is rich in trumps, or else the seat `strong`.

    None if `game` is not played at this table, or cannot be with these cards.
    """
    rules, order = game.rules, game.order
    if not rules.ladder:
        return None
    declarer = rng.randrange(rules.seats) if game.contract.has_sides else None
    rich, size = declarer if strong is None else strong, rules.hand_size
    luck = len(rules.deck) * (2 if strong is None else 0.2)
    deck = sorted(rules.deck, key=lambda card: order.place(card) + luck * rng.random())
    cards = tuple(deck[:size]) + shuffled(tuple(deck[size:]), rng)
    cards = shuffled(cards, rng) if rich is None else cards
    hands: list[Cards] = [cards[at : at + size] for at in range(0, len(cards), size)]
    hands.insert(rich or 0, hands.pop(0))
    deal = Deal.start(Setup(rules, tuple(hands), assignment=Assignment(declarer)))
    if deal.phase is Phase.ANNOUNCING and not deal.refusal(Announce(game.contract)):
        deal = deal.apply(Announce(game.contract))
    return deal if deal.contract == game.contract and not has_sie(deal) else None


def random_play(deal: Deal, rng: Random, cards: int, kontra_chance: float = 0) -> Deal:
    """After so many `cards`, and the calls that follow the first."""
    while (game := deal.game) and (seat := deal.to_move) is not None:
        if deal.phase is Phase.KONTRA:
            deal = deal.apply(Kontra() if rng.random() < kontra_chance else Pass())
            continue
        if not cards:
            break
        hand = deal.hands[seat] or ()
        turn = Turn(game, hand, deal.trick.led, called_suit_led=deal.called_suit_led)
        deal, cards = deal.apply(Play(rng.choice(legal_cards(turn)))), cards - 1
    return deal
