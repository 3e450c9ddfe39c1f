"""Playing to a trick that someone else has led, in a game for points."""

from schafkopf.cards import Card
from schafkopf.maxims.advice import Advice, first_that_applies, play
from schafkopf.maxims.card_worth import Scales, makes_void
from schafkopf.maxims.clauses import ally, outlook, own_points, score, so_far
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Seat
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import points_to_win

_EVEN = 0.5
_HOPE = 0.4
_NOTICEABLE = 0.02


def follow(spot: Spot) -> Advice:
    scales = Scales(spot)
    return first_that_applies(_MAXIMS, scales) or _stay_under(scales)


def _friend_holds(spot: Spot) -> bool:
    return spot.best is not None and spot.guesses.friend(spot.trick.winner) > _EVEN


def _take(spot: Spot, card: Card, maxim: str) -> Advice:
    return play(card, maxim, outlook=outlook(spot, card), score=score(spot, card))


def _smear(spot: Spot, card: Card) -> Advice:
    how_safe, worth = outlook(spot, card), score(spot, card)
    return play(card, "smear", ally=ally(spot), outlook=how_safe, score=worth)


def decide_the_game(scales: Scales) -> Advice | None:
    spot = scales.spot
    needed = points_to_win(spot.is_declaring) - own_points(spot)
    enough = (card for card in spot.cards if 0 < needed <= spot.after(card).points)
    sure = tuple(card for card in enough if spot.is_ours(card))
    if not sure:
        return None
    card = scales.best_of(sure)
    if card in spot.takers:
        return _take(spot, card, "decide-the-game")
    return _smear(spot, card) if card.points >= KING_POINTS else _leave_to_friend(scales, card)


def withhold(scales: Scales) -> Advice | None:
    spot, called = scales.spot, scales.spot.open_call
    if called is None or called not in spot.takers or spot.chance(called) > _EVEN:
        return None
    return play(spot.cheapest(spot.cards), "withhold", called=called)


def smear(scales: Scales) -> Advice | None:
    spot = scales.spot
    fat = tuple(card for card in spot.losers if card.points >= KING_POINTS)
    if not fat or not scales.pays(card := scales.best_of(fat)):
        return None
    is_choice = card != spot.cheapest(spot.cards)
    if _friend_holds(spot):
        is_smear = spot.chance(card) > _EVEN and (is_choice or card.points >= FAT)
        return _smear(spot, card) if is_smear else None
    if is_choice and spot.chance(card) > _HOPE and (helpers := _helpers(spot, card)):
        return play(card, "smear-in-hope", who=helpers)
    return None


def _helpers(spot: Spot, card: Card) -> tuple[Seat, ...]:
    """Those still to play who may be friends, and may take the trick."""
    friends = (seat for seat in spot.later if spot.guesses.friend(seat) > 0)
    return tuple(Seat(seat) for seat in friends if spot.tracker.threats(spot.after(card), seat))


def _is_safer(spot: Spot, card: Card, than: Card) -> bool:
    """Whether `card` shuts out opponents who may take the trick after `than`."""
    behind = (seat for seat in spot.later if seat in spot.rivals)
    is_open = any(spot.tracker.threats(spot.after(than), seat) for seat in behind)
    return is_open and spot.chance(card) > spot.chance(than) + _NOTICEABLE


def take_with_points(scales: Scales) -> Advice | None:
    """A ten or ace that wins the trick brings its own points home."""
    spot = scales.spot
    fat = tuple(card for card in spot.takers if card.points >= FAT)
    if not fat or not scales.pays(card := scales.best_of(fat)):
        return None
    if card not in spot.trumps:
        is_top = card == spot.tracker.highest_left(card.suit)
        return _take(spot, card, "take-with-top-of-suit" if is_top else "take-with-points")
    is_exposed = spot.trick.led is not TRUMP and not spot.tracker.is_highest(card)
    return _take(spot, card, "trump-with-points" if is_exposed else "take-with-points")


def take_cheaply(scales: Scales) -> Advice | None:
    spot = scales.spot
    if not spot.takers or not scales.pays(card := spot.lowest(spot.takers)):
        return None
    return _take_low(spot, card)


def _take_low(spot: Spot, card: Card) -> Advice:
    if spot.best and _friend_holds(spot):
        if not spot.losers:
            return play(card, "must-overtake", ally=ally(spot), best=spot.best)
        if _is_safer(spot, card, than=spot.losers[0]):
            return _secure(spot, card)
    if card in spot.trumps and spot.trick.led is not TRUMP:
        return _take(spot, card, "trump-cheaply")
    return _take(spot, card, "take-cheaply" if len(spot.takers) > 1 else "take-with-only-winner")


def _secure(spot: Spot, card: Card) -> Advice:
    assert spot.best is not None
    return play(card, "secure-the-trick", ally=ally(spot), best=spot.best)


def take_high(scales: Scales) -> Advice | None:
    """Go above the lowest winner, to shut out those behind or to save a fat card."""
    spot = scales.spot
    if not spot.takers:
        return None
    card, low = scales.best_of(spot.takers), spot.lowest(spot.takers)
    if spot.losers and not scales.pays(card):
        return None
    if _is_safer(spot, card, than=low):
        if spot.losers and _friend_holds(spot):
            return _secure(spot, card)
        return play(card, "take-high", low=low, outlook=outlook(spot, card))
    if card.points >= KING_POINTS and card.points > low.points:
        return _take(spot, card, "take-with-points")
    if low.points >= FAT > card.points and not spot.is_ours(card):
        return play(card, "take-and-keep-points", low=low, outlook=outlook(spot, card))
    return _take_low(spot, low)


def _leave_to_friend(scales: Scales, card: Card) -> Advice:
    spot, friend = scales.spot, ally(scales.spot)
    is_likely = spot.chance(card) > _EVEN
    if card.points >= FAT:
        return _smear(spot, card) if is_likely else play(card, "no-cheap-card", ally=friend)
    if fat := tuple(other for other in spot.losers if other.points >= FAT):
        are_winners = all(c in spot.trumps or spot.tracker.is_highest(c) for c in fat)
        is_kept = spot.is_ours(card) or (is_likely and are_winners)
        maxim = "keep-for-later" if is_kept else "too-risky-to-smear"
        return play(card, maxim, ally=friend, kept=fat)
    if makes_void(spot, card):
        return play(card, "void-on-a-friends-trick", ally=friend, suit=card.suit)
    if spot.takers:
        return play(card, "no-need-to-overtake", ally=friend, kept=scales.best_of(spot.takers))
    return play(card, "nothing-to-smear", ally=friend)


def _stay_under(scales: Scales) -> Advice:
    """No card is worth spending: give up the one that is missed least."""
    spot = scales.spot
    card, cheapest = scales.best_of(spot.losers), spot.cheapest(spot.losers)
    keeping = _reason_to_keep(spot, cheapest, card) if card.points > cheapest.points else None
    if card.points >= KING_POINTS and not keeping:
        card = scales.best_of(tuple(c for c in spot.losers if c.points == cheapest.points))
    if _friend_holds(spot):
        return _leave_to_friend(scales, card)
    if spot.takers:
        return _decline(spot, card, scales.best_of(spot.takers))
    if keeping:
        return keeping
    if card.points > cheapest.points:
        card = cheapest
    if makes_void(spot, card):
        return play(card, "discard-for-a-void", suit=card.suit)
    for guard in spot.losers:
        ten = spot.guarded_ten(guard)
        if ten and guard.points == card.points and not spot.guarded_ten(card):
            return play(card, "keep-ten-guarded", guard=guard, ten=ten)
    if card.points:
        return play(card, "give-few-points", points=card.points)
    return play(card, "give-no-points")


def _reason_to_keep(spot: Spot, cheap: Card, card: Card) -> Advice | None:
    """Why `card` may go instead of `cheap`, although it is worth more points."""
    if cheap in spot.trumps and spot.order.beats(cheap, card):
        return play(card, "keep-the-better-trump", kept=cheap)
    if makes_void(spot, card) and card.points < FAT:
        return play(card, "discard-for-a-void", suit=card.suit)
    return None


def _decline(spot: Spot, card: Card, taker: Card) -> Advice:
    if spot.chance(taker) < _EVEN:
        return play(card, "would-be-beaten", kept=taker)
    if spot.chance(card) > _EVEN and (helpers := _helpers(spot, card)):
        return play(card, "leave-to-those-behind", kept=taker, who=helpers)
    is_loser = card in spot.side_cards and not spot.tracker.is_highest(card)
    maxim = "shed-a-loser" if is_loser and taker in spot.trumps else "save-strength"
    return play(card, maxim, kept=taker, so_far=so_far(spot))


_MAXIMS = (decide_the_game, withhold, smear, take_with_points, take_cheaply, take_high)
