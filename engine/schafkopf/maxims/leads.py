"""Leading to a trick, in a game for points."""

from schafkopf.cards import Card, Cards
from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.maxims.advice import Advice, clause, first_that_applies, play
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.duties import RUNNING_AWAY_LENGTH
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP

_CASHES = 0.15
"""A top card is led if its side is at least this likely to get the trick."""
_FAT_SEARCH = 0.5
FEW_TRUMPS = 4
"""A Wenz or a Geier has no more."""


def lead(spot: Spot) -> Advice:
    maxims = _DECLARING if spot.is_declaring else _DEFENDING
    return first_that_applies(maxims, spot) or _last_resort(spot)


def _trumps_out(spot: Spot) -> Statement:
    is_sure = not spot.tracker.whereabouts.sizes[ASIDE]
    return clause("trumps-out" if is_sure else "trumps-unseen", count=len(spot.tracker.trumps_out))


def _free_side_cards(spot: Spot) -> Cards:
    """Without the called suit, which the declaring side leaves alone while trumps are out."""
    if spot.is_declaring and spot.open_call and spot.rival_trumps:
        return tuple(card for card in spot.side_cards if card.suit is not spot.game.called_group)
    return spot.side_cards


def run_away(spot: Spot) -> Advice | None:
    called = spot.open_call
    if called is None or called not in spot.side_cards or not spot.view.rules.may_run_away:
        return None
    suit = spot.suit_of(called)
    if len(suit) < RUNNING_AWAY_LENGTH or not spot.rival_trumps:
        return None
    return play(suit[-1], "run-away", called=called, suit=called.suit, count=len(suit))


def draw_from_the_top(spot: Spot) -> Advice | None:
    if not (spot.trumps and spot.rival_trumps and spot.tracker.is_highest(spot.trumps[0])):
        return None
    if spot.is_declarer and len(spot.trumps) == 1 and len(spot.rival_trumps) > 1:
        return None
    return play(spot.trumps[0], "draw-from-the-top", out=_trumps_out(spot))


def lead_trump_for_declarer(spot: Spot) -> Advice | None:
    declarer = spot.view.declarer
    if spot.is_declarer or declarer is None or not (spot.trumps and spot.rival_trumps):
        return None
    if spot.tracker.is_void(declarer, TRUMP):
        return None
    lean = [card for card in spot.trumps if card.points < FAT]
    return play((lean or spot.trumps)[0], "lead-trump-for-declarer", who=Seat(declarer))


def draw_the_last_trumps(spot: Spot) -> Advice | None:
    """A defender who has outlasted the declarer's trumps turns the tables."""
    if len(spot.rival_trumps) > len(spot.trumps):
        return None
    return draw_from_the_top(spot)


def draw_trumps(spot: Spot) -> Advice | None:
    trumps, out = spot.trumps, spot.rival_trumps
    lean = [card for card in trumps if card.points < FAT]
    if not (spot.is_declarer and out and lean) or len(trumps) < 2:
        return None
    if len(out) == 1 and not spot.tracker.is_highest(trumps[0]):
        return None
    higher = spot.tracker.higher_out(trumps[0])
    if len(higher) == 1 and higher == spot.tracker.higher_out(trumps[1]) and trumps[0] in lean:
        return play(trumps[0], "force-out-top-trump", top=higher[0], kept=trumps[1])
    courts = [card for card in lean if card.points in (2, 3)]
    card = courts[-1] if len(courts) > 1 else lean[-1]
    return play(card, "draw-trumps", top=higher[0], out=_trumps_out(spot))


def cash_a_winner(spot: Spot) -> Advice | None:
    tracker = spot.tracker
    tops = [
        card
        for card in _free_side_cards(spot)
        if card == spot.suit_of(card)[0] and tracker.is_highest(card)
    ]
    if sure := [card for card in tops if spot.is_ours(card)]:
        card = max(sure, key=lambda card: card.points)
        maxim = "cash-a-sure-winner" if spot.rival_trumps else "cash-after-trumps"
        return play(card, maxim, suit=card.suit)
    has_few_trumps = len(spot.order.trumps) <= FEW_TRUMPS
    if not (has_few_trumps and spot.is_declarer):
        tops = [card for card in tops if card.points >= FAT]
    if not tops:
        return None
    card = max(tops, key=spot.chance)
    if has_few_trumps and not spot.is_declaring and card.points > FAT:
        assert spot.view.declarer is not None
        return play(card, "ace-against-few-trumps", who=Seat(spot.view.declarer))
    is_hopeless = spot.chance(card) < _CASHES or not tracker.out(card.suit)
    if is_hopeless and not (has_few_trumps and spot.is_declarer):
        return None
    return play(card, "cash-top-card", suit=card.suit)


def defender_may_trump(spot: Spot, card: Card, seats: tuple[int, ...]) -> bool:
    """Whether one of `seats` may be a defender who can trump a lead of `card`."""
    threats = (
        threat
        for seat in seats
        if seat not in spot.sides.declarers
        for threat in spot.tracker.threats(spot.after(card), seat)
    )
    return any(map(spot.order.is_trump, threats))


def seek_the_called_card(spot: Spot) -> Advice | None:
    called = spot.open_call
    suit = spot.suit_of(called) if called and not spot.order.is_trump(called) else ()
    if not (called and suit and defender_may_trump(spot, suit[0], spot.later)):
        return None
    if suit[0].points >= FAT and len(suit) > 1 and spot.chance(suit[0]) > _FAT_SEARCH:
        return play(suit[0], "seek-with-points", called=called, count=len(suit))
    maxim = "seek" if spot.sides.partner is None else "seek-to-trump"
    return play(spot.cheapest(suit), maxim, called=called)


def _cheap_leads(spot: Spot) -> Cards:
    """The lowest card of each side suit; those that risk no ten, if there are any."""
    cards = _free_side_cards(spot)
    lows = tuple(card for card in cards if card == spot.suit_of(card)[-1] and card.points < FAT)
    return tuple(card for card in lows if not spot.guarded_ten(card)) or lows


def make_declarer_trump(spot: Spot) -> Advice | None:
    declarer, tracker = spot.view.declarer, spot.tracker
    if declarer is None or declarer == spot.later[-1] or tracker.is_void(declarer, TRUMP):
        return None
    cards = [
        card
        for card in _cheap_leads(spot)
        if tracker.is_void(declarer, card.suit) and not tracker.must_follow(declarer, card.suit)
    ]
    if not cards:
        return None
    card = spot.cheapest(cards)
    return play(card, "make-declarer-trump", who=Seat(declarer), suit=card.suit)


def _by_length(spot: Spot, longest: bool) -> Card | None:
    def preference(card: Card) -> tuple[int, int]:
        return (len(spot.suit_of(card)) * (-1 if longest else 1), card.points)

    return min(_cheap_leads(spot), key=preference, default=None)


def lead_by_declarers_seat(spot: Spot) -> Advice | None:
    """Long suit through a lone declarer, short suit up to him."""
    declarer = spot.view.declarer
    if declarer is None or not (spot.is_single_game or spot.view.rules.has_picking):
        return None
    is_last = declarer == spot.later[-1]
    card = _by_length(spot, longest=not is_last)
    if card is None or len(_cheap_leads(spot)) < 2:
        return None
    count = len(spot.suit_of(card))
    who, behind = Seat(declarer), spot.later[spot.later.index(declarer) + 1 :]
    if is_last and count <= 2 and not spot.tracker.is_void(declarer, card.suit):
        return play(card, "short-suit-to-declarer", who=who)
    if count >= 2 and defender_may_trump(spot, card, behind):
        return play(card, "long-suit-through-declarer", who=who, suit=card.suit, count=count)
    return None


def lead_a_singleton(spot: Spot) -> Advice | None:
    card = _by_length(spot, longest=False)
    if card is None or len(spot.suit_of(card)) > 1 or not spot.trumps:
        return None
    if spot.is_declarer and spot.is_single_game:
        return None
    if len(spot.view.hand) <= 2 or not spot.tracker.out(card.suit):
        return None
    return play(card, "lead-a-singleton", suit=card.suit)


def lead_low(spot: Spot) -> Advice | None:
    card = _by_length(spot, longest=True)
    if card is None:
        return None
    suit = spot.suit_of(card)
    if spot.is_declarer and len(suit) > 1 and (higher := spot.tracker.higher_out(suit[0])):
        return play(card, "set-up-a-suit", suit=card.suit, top=higher[0])
    if not spot.is_declaring and spot.trumps:
        return play(card, "defenders-lead-side-suits")
    return play(card, "lead-low")


def _last_resort(spot: Spot) -> Advice:
    """Only trumps, fat cards and the called suit are left."""
    if spot.trumps and not spot.rival_trumps:
        return play(spot.trumps[0], "trumps-are-yours")
    if spot.trumps and spot.tracker.is_highest(spot.trumps[0]):
        return play(spot.trumps[0], "cash-top-trump")
    lean = [card for card in spot.trumps if card.points < FAT]
    if lean and not spot.side_cards:
        return play(lean[-1], "only-trumps-left", top=spot.tracker.trumps_out[0])
    return play(spot.cheapest(spot.cards), "least-to-lose")


_DECLARING = (
    draw_from_the_top,
    run_away,
    lead_trump_for_declarer,
    draw_trumps,
    cash_a_winner,
    lead_a_singleton,
    lead_low,
)
_DEFENDING = (
    draw_the_last_trumps,
    seek_the_called_card,
    cash_a_winner,
    make_declarer_trump,
    lead_by_declarers_seat,
    lead_a_singleton,
    lead_low,
)
