"""The difference between two cards played to an open trick, in a game of points."""

from schafkopf.cards import Card
from schafkopf.coach.comparison.pair import Difference, Pair
from schafkopf.coach.gifts import is_lost
from schafkopf.maxims.card_worth import makes_void
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP

_LIKELY = 0.6


def compare_replies(it: Pair) -> Difference:
    best, holder = it.spot.best, Seat(it.view.trick.winner)
    if best is None:
        return Difference(None, _spent(it))
    if it.takes:
        return _both_go_over(it, best) if it.other_takes else _going_over(it, best, holder)
    return _staying_under(it, best, holder) if it.other_takes else _both_stay_under(it, holder)


def _both_go_over(it: Pair, best: Card) -> Difference:
    if not it.is_higher:
        name = "fatter-would-do" if it.adds_fat else "higher-than-needed"
        return Difference(it.tactic("winning-low", best=best), it.fault(name))
    tactic = it.tactic("going-high", best=best)
    if it.card.points > it.other.points and it.card.points >= KING_POINTS:
        return Difference(tactic, it.fault("brings-less", points=it.other.points))
    objection = it.fault("may-be-beaten", who=it.dangers) if it.dangers else _spent(it)
    return Difference(tactic, objection)


def _going_over(it: Pair, best: Card, holder: Seat) -> Difference:
    spot = it.spot
    lets_go = it.fault("lets-it-go", best=best, points=spot.trick.points)
    if holder not in it.friends:
        return Difference(it.tactic("taking-the-trick", best=best), lets_go)
    tactic = it.tactic("overtaking-a-friend", who=holder, best=best)
    if it.dangers:
        return Difference(tactic, it.fault("leaves-it-open", best=best, who=it.dangers))
    if it.card.points > it.other.points:
        return Difference(tactic, it.fault("safe-but-lean", points=it.other.points))
    if any(map(it.may_take, spot.later)):
        return Difference(tactic, lets_go)
    return Difference(tactic, it.fault("leaves-the-lead", who=holder))


def _staying_under(it: Pair, best: Card, holder: Seat) -> Difference:
    tactic = it.tactic("ducking", best=best)
    if holder in it.friends:
        if _smears(it):
            tactic = it.tactic("smearing", who=holder, points=it.card.points)
        return Difference(tactic, it.fault("over-a-friend", who=holder))
    if it.dangers:
        return Difference(tactic, it.fault("may-be-beaten", who=it.dangers))
    return Difference(tactic, it.fault("spent-on-little", points=it.spot.trick.points))


def _both_stay_under(it: Pair, holder: Seat) -> Difference:
    spot, card = it.spot, it.card
    behind = tuple(Seat(seat) for seat in spot.later if seat in it.friends and it.may_take(seat))
    if holder in it.friends and _smears(it):
        tactic = it.tactic("smearing", who=holder, points=card.points)
    elif it.adds_fat and behind:
        tactic = it.tactic("smearing", who=behind, points=card.points)
    elif it.keeps_fat:
        tactic = it.tactic("holding-back", points=it.other.points)
    elif card in spot.side_cards and spot.suit_of(card) == (card,) and spot.held(TRUMP):
        tactic = it.tactic("making-a-void", suit=card.suit)
    else:
        tactic = it.tactic("what-to-keep")
    if it.other in spot.trumps and card in spot.side_cards and it.other.points < FAT:
        return Difference(tactic, it.fault("wastes-a-trump"))
    return Difference(tactic, _wrong_points(it, holder) or _spent(it))


def _smears(it: Pair) -> bool:
    return it.card.points - it.other.points >= KING_POINTS


def _wrong_points(it: Pair, holder: Seat) -> Statement | None:
    """Too many for a trick that is not safe, or too few for one that is."""
    points, is_safe = it.other.points, it.spot.is_ours(it.other)
    if it.card.points < min(points, FAT) and points >= KING_POINTS and not is_safe:
        if holder in it.foes:
            return it.fault("feeds-a-foe", points=points, who=holder)
        return it.fault("not-safe", points=points)
    if points < min(it.card.points, FAT) and (is_safe or it.spot.chance(it.other) >= _LIKELY):
        return it.fault("safe-but-lean" if is_safe else "likely-but-lean", points=points)
    return None


def _spent(it: Pair) -> Statement:
    """What the worse card would be worth later."""
    spot, other, is_highest = it.spot, it.other, it.tracker.is_highest
    if ten := spot.guarded_ten(other):
        return it.fault("bares-the-ten", ten=ten)
    if makes_void(spot, it.card) and len(spot.suit_of(other)) > 1:
        return it.fault("makes-no-void")
    if is_highest(other) and (other.points > FAT or not is_highest(it.card)):
        return it.fault("gives-up-the-top")
    if it.adds_fat and not is_lost(spot, it.card):
        return it.fault("points-stay-home", points=other.points)
    return it.fault("keep-it")
