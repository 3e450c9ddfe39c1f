"""Playing to a trick that someone else has led, in a game for points."""

from schafkopf.cards import Card
from schafkopf.maxims.advice import Advice, first_that_applies, play
from schafkopf.maxims.clauses import ally, outlook, own_points, points_to_win, score
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.maxims.weighing import Scales, makes_void
from schafkopf.rules.facts import Seat
from schafkopf.rules.order import TRUMP

_KING_POINTS = 4
_EVEN = 0.5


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
    needed = points_to_win(spot) - own_points(spot)
    enough = (card for card in spot.cards if 0 < needed <= spot.after(card).points)
    sure = tuple(card for card in enough if spot.is_ours(card))
    if not sure:
        return None
    card = scales.best_of(sure)
    if card in spot.takers:
        return _take(spot, card, "decide-the-game")
    return _smear(spot, card) if card.points >= _KING_POINTS else _leave_to_friend(spot, card)


def smear(scales: Scales) -> Advice | None:
    spot = scales.spot
    fat = tuple(card for card in spot.losers if card.points >= _KING_POINTS)
    if not fat or not scales.pays(card := scales.best_of(fat)) or spot.chance(card) <= _EVEN:
        return None
    if card.points <= min(other.points for other in spot.losers) and card.points < FAT:
        return None
    if _friend_holds(spot):
        return _smear(spot, card)
    helpers = tuple(
        Seat(seat)
        for seat in spot.later
        if spot.guesses.friend(seat) > 0 and spot.tracker.threats(spot.after(card), seat)
    )
    return play(card, "smear-in-hope", who=helpers) if helpers else None


def take_with_points(scales: Scales) -> Advice | None:
    """A ten or ace that wins the trick brings its own points home."""
    spot = scales.spot
    fat = tuple(card for card in spot.takers if card.points >= FAT)
    if not fat or not scales.pays(card := scales.best_of(fat)):
        return None
    if card not in spot.trumps:
        is_top = card == spot.tracker.highest_left(card.suit)
        return _take(spot, card, "take-with-top-of-suit" if is_top else "take-with-points")
    return _take(spot, card, "take-with-points" if spot.trick.led is TRUMP else "trump-with-points")


def take_cheaply(scales: Scales) -> Advice | None:
    spot = scales.spot
    if not spot.takers or not scales.pays(card := spot.lowest(spot.takers)):
        return None
    return _take_low(spot, card)


def _take_low(spot: Spot, card: Card) -> Advice:
    if _friend_holds(spot):
        if not spot.losers:
            return play(card, "must-overtake", ally=ally(spot))
        if spot.chance(card) > spot.chance(spot.losers[0]):
            return _secure(spot, card)
    if card in spot.trumps and spot.trick.led is not TRUMP:
        return _take(spot, card, "trump-cheaply")
    return _take(spot, card, "take-cheaply" if len(spot.takers) > 1 else "take-with-only-winner")


def _secure(spot: Spot, card: Card) -> Advice:
    assert spot.best is not None
    how_safe = outlook(spot, card)
    return play(card, "secure-the-trick", ally=ally(spot), best=spot.best, outlook=how_safe)


def take_high(scales: Scales) -> Advice | None:
    """Go above the lowest winner, to shut out those behind or to save a fat card."""
    spot = scales.spot
    if not spot.takers:
        return None
    card, low = scales.best_of(spot.takers), spot.lowest(spot.takers)
    if spot.losers and not scales.pays(card):
        return None
    if card == low:
        return _take_low(spot, card)
    if spot.chance(card) > spot.chance(low) and not spot.is_ours(low):
        if spot.losers and _friend_holds(spot):
            return _secure(spot, card)
        return play(card, "take-high", low=low, outlook=outlook(spot, card))
    if card.points > low.points:
        return _take(spot, card, "take-with-points")
    if card.points < low.points:
        return play(card, "take-and-keep-points", low=low, outlook=outlook(spot, card))
    return _take_low(spot, low)


def _leave_to_friend(spot: Spot, card: Card) -> Advice:
    if makes_void(spot, card):
        return play(card, "make-a-void", suit=card.suit)
    fat = tuple(other for other in spot.losers if other.points >= FAT and other != card)
    if not fat:
        return play(card, "leave-to-friend", ally=ally(spot))
    if spot.is_ours(card) or spot.chance(card) > _EVEN:
        return play(card, "keep-for-later", ally=ally(spot), kept=fat)
    return play(card, "too-risky-to-smear", ally=ally(spot), kept=fat)


def _stay_under(scales: Scales) -> Advice:
    """No card is worth spending: give up the one that is missed least."""
    spot = scales.spot
    card = scales.best_of(spot.losers)
    if (called := spot.open_call) in spot.takers and spot.trick.led is spot.game.called_group:
        assert called is not None
        return play(card, "withhold", called=called)
    if _friend_holds(spot):
        return _leave_to_friend(spot, card)
    if spot.takers:
        return _decline(spot, card, scales.best_of(spot.takers))
    if makes_void(spot, card):
        return play(card, "make-a-void", suit=card.suit)
    cheapest = spot.cheapest(spot.cards)
    if card.points > cheapest.points:
        if ten := spot.guarded_ten(cheapest):
            return play(card, "keep-ten-guarded", guard=cheapest, ten=ten)
        return play(card, "keep-the-better-card", kept=cheapest)
    assert spot.best is not None
    maxim = "give-few-points" if card.points else "give-no-points"
    return play(card, maxim, best=spot.best, points=card.points)


def _decline(spot: Spot, card: Card, taker: Card) -> Advice:
    if spot.chance(taker) < _EVEN:
        return play(card, "would-be-beaten", kept=taker)
    if spot.is_declarer and spot.trumps and card in spot.side_cards:
        return play(card, "shed-a-loser", kept=taker, points=spot.trick.points)
    return play(card, "save-strength", kept=taker, points=spot.trick.points)


_MAXIMS = (decide_the_game, smear, take_with_points, take_cheaply, take_high)
