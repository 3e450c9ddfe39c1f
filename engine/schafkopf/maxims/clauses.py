"""The parts of a reason that say whose trick it is, how safe it is, and what it is worth."""

from schafkopf.cards import TOTAL_POINTS, Card, count_points
from schafkopf.maxims.advice import clause
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import points_to_win, schneider_limit

LIKELY = 0.6


def ally(spot: Spot) -> Statement:
    """Why the player who holds the trick counts as a friend."""
    who = Seat(spot.trick.winner)
    if who not in spot.rivals:
        return clause("partner-holds" if spot.is_declaring else "friend-holds", who=who)
    signs = spot.guesses.signs.get(who, [])
    telling = ("led-trump", "smeared") if spot.is_declaring else ("led-side-suit",)
    sign = next((sign for sign in telling if sign in signs), None)
    return clause(f"holder-{sign}" if sign else "holder-probably-friend", who=who)


def outlook(spot: Spot, card: Card) -> Statement:
    """How the card that holds the trick will fare, once `card` is played."""
    trick, tracker = spot.after(card), spot.tracker
    best = card if card in spot.takers else spot.best
    assert best is not None
    if not spot.later:
        return clause("nobody-behind")
    own_higher = [trump for trump in spot.held(TRUMP) if spot.order.beats(trump, best)]
    if best == card and card in spot.trumps and tracker.is_highest(card):
        return clause("no-higher-trump")
    if spot.order.is_trump(best) and tracker.is_highest(best) and not own_higher:
        return clause("top-trump", best=best)
    behind = tuple(seat for seat in spot.later if seat in spot.rivals)
    if not behind:
        return clause("only-friends-behind")
    threats = {seat: cards for seat in behind if (cards := tracker.threats(trick, seat))}
    if not threats:
        return clause("cannot-be-beaten", best=best, who=tuple(map(Seat, behind)))
    if spot.chance(card) >= LIKELY:
        return clause("probably-ours")
    return clause("may-be-beaten", best=best, who=tuple(map(Seat, threats)))


def own_points(spot: Spot) -> int:
    """What the player's side has at least, counting a bury that the next trick would secure."""
    side = spot.sides.declarers if spot.is_declaring else spot.sides.defenders
    points = spot.view.points
    return sum(points[seat] for seat in side) + count_points(spot.view.bury)


def score(spot: Spot, card: Card) -> Statement:
    """What the trick is worth with `card`, and the target that it reaches."""
    points = spot.after(card).points
    if not spot.is_ours(card):
        return clause("at-stake", points=points) if points else clause("no-points-yet")
    before, rules = own_points(spot), spot.view.rules
    total = before + points
    own_limit = schneider_limit(rules, declarers_won=not spot.is_declaring)
    their_limit = schneider_limit(rules, declarers_won=spot.is_declaring)
    if before < points_to_win(spot.is_declaring) <= total:
        return clause("reaches-win", total=total)
    if own_limit is not None and before <= own_limit < total:
        return clause("escapes-schneider", total=total)
    if their_limit is not None and before < TOTAL_POINTS - their_limit <= total:
        return clause("reaches-schneider", total=total)
    if not points:
        return clause("no-points-yet")
    is_complete = len(spot.after(card).cards) == rules.seats
    return clause("brings" if is_complete else "brings-at-least", points=points)


def so_far(spot: Spot) -> Statement:
    points = spot.trick.points
    return clause("points-so-far", points=points) if points else clause("nothing-so-far")
