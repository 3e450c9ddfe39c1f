"""What can make one card better than another in a Bettel, a Ramsch or a leaster."""

from schafkopf.coach.comparison.trial import Finding, Findings, Trial
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Seat

_LIKELY = 0.5


def findings(trial: Trial) -> Findings:
    spot = trial.spot
    if spot.view.declarer is None or spot.is_declarer:
        return _ducking(trial)
    return _against_a_bettel(trial, Seat(spot.view.declarer))


def _ducking(trial: Trial) -> Findings:
    view, card, other = trial.spot.view, trial.card, trial.other
    if trial.spot.needs_a_trick:
        yield from trial.likelier("get-the-needed-trick", "any_trick")
    taken, risked = trial.good("ours", card), trial.bad("ours", other)
    yield from trial.more("stay-out-of-the-trick", risked, taken)
    if view.declarer is None:
        if card.points > other.points + 1:
            yield from trial.rarer("shed-points", "ours", card, points=card.points)
        if other.points > card.points + 1 and risked.chance > _LIKELY:
            extra = other.points - card.points
            yield Finding("take-fewer-points", risked.where, {"risk": risked.odds, "extra": extra})
    yield from trial.more("shed-a-winner", trial.bad("wins", card), trial.good("wins", other))
    if trial.spot.game.contract.goal is Goal.FEWEST_POINTS:
        yield from trial.rarer("avoid-the-blind", "last_trick")
    for own in view.hand:
        if own not in (card, other):
            yield from trial.rarer("keep-a-way-out", "wins", own, third=own)
            if own.points >= FAT and view.declarer is None:
                yield from trial.rarer("shed-points-later", "ours", own, third=own)


def _against_a_bettel(trial: Trial, who: Seat) -> Findings:
    card, other = trial.card, trial.other
    now = trial.good("declarer_takes", card), trial.bad("declarer_takes", other)
    yield from trial.more("leave-him-the-trick", *now, who=who)
    later = trial.good("declarer_takes", other), trial.bad("declarer_takes", card)
    yield from trial.more("keep-a-low-card", *later, who=who)
