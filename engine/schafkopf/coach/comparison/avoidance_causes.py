"""What can make one card better than another in a Bettel, a Ramsch or a leaster."""

from schafkopf.coach.comparison.trial import Finding, Findings, Trial
from schafkopf.maxims.guesses import KING_POINTS
from schafkopf.rules.facts import Fact, Seat

_LIKELY = 0.5
_DEARER = 2
"""In card points."""


def findings(trial: Trial) -> Findings:
    spot = trial.spot
    if spot.view.declarer is None or spot.is_declarer:
        return _ducking(trial)
    return _against_a_bettel(trial, Seat(spot.view.declarer))


def _ducking(trial: Trial) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    if not trial.are_neighbours:
        if spot.needs_a_trick:
            yield from trial.likelier("get-the-needed-trick", "any_trick")
        taken, risked = trial.good("ours", card), trial.bad("ours", other)
        yield from trial.more("stay-out-of-the-trick", risked, taken)
    if trial.view.declarer is None:
        if card.points >= KING_POINTS and card.points > other.points:
            yield from trial.rarer("shed-points", "ours", card, points=card.points)
        if other.points >= KING_POINTS and other.points > card.points:
            yield from trial.rarer("shed-points-elsewhere", "ours", other, points=other.points)
    if trial.are_neighbours:
        return
    yield from _winner_shed(trial)
    top, *lower = spot.suit_of(other)
    if other in lower and not trial.is_same_suit:
        yield from trial.rarer("keep-a-way-out", "wins", top, third=top)


def _winner_shed(trial: Trial) -> Findings:
    """`card` would win a later trick. Now it wins none, or a cheaper one."""
    bench, card = trial.bench, trial.card
    now, kept = trial.good("wins", card), trial.bad("wins", card)
    if now.chance <= _LIKELY:
        if kept.exceeds(now) and not trial.spot.needs_a_trick:
            yield from trial.more("shed-a-winner", kept, trial.good("wins", trial.other))
    elif kept.chance > _LIKELY and trial.view.declarer is None:
        cheap = round(bench.mean(bench.trace(card).points_with(card) * now.where) / now.chance)
        dear = bench.mean(bench.trace(trial.other).points_with(card) * kept.where) / kept.chance
        if dear >= cheap + _DEARER:
            facts: dict[str, Fact] = {"often": kept.odds, "now": cheap, "later": round(dear)}
            yield Finding("take-it-while-cheap", kept.where, facts)


def _against_a_bettel(trial: Trial, who: Seat) -> Findings:
    card, other = trial.card, trial.other
    now = trial.good("declarer_takes", card), trial.bad("declarer_takes", other)
    yield from trial.more("leave-him-the-trick", *now, who=who)
    later = trial.good("declarer_takes", other), trial.bad("declarer_takes", card)
    yield from trial.more("keep-a-low-card", *later, who=who)
