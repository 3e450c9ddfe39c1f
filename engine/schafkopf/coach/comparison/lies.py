"""The one hidden card or void on which the difference between two cards turns."""

from schafkopf.coach.comparison.trial import Finding, Findings, Trial
from schafkopf.rules.facts import Fact, Seat

_NEARLY_ALL, _BEYOND_CHANCE = 0.8, 0.3
_WORTH_A_THOUGHT = 0.05


def _lies(trial: Trial) -> Findings:
    """Only what bears on the two cards: a void in their suits or the led one, or a card above."""
    bench, spot, pair = trial.bench, trial.spot, (trial.card, trial.other)
    groups = dict.fromkeys(filter(None, (*map(spot.order.group, pair), spot.trick.led)))
    for seat in (Seat(seat) for seat in range(spot.view.rules.seats) if seat != spot.view.seat):
        for group in groups:
            if cards := spot.tracker.possible(seat, group):
                lacks = bench.holding(seat, cards, is_held=False)
                facts: dict[str, Fact] = {"who": seat, "suit": group, "often": lacks.odds}
                yield Finding("allow-for-a-void", lacks.where, facts)
        for card in dict.fromkeys(c for own in pair for c in spot.tracker.higher_out(own)):
            has = bench.holding(seat, (card,))
            facts = {"who": seat, "third": card, "often": has.odds}
            yield Finding("allow-for-a-card", has.where, facts)


def telling_lie(trial: Trial) -> Finding | None:
    """One fact about the hidden cards that accounts for nearly all of the difference."""

    def lift(finding: Finding) -> float:
        return min(trial.share(finding.where), 1) - trial.bench.mean(finding.where)

    lies = (lie for lie in _lies(trial) if trial.share(lie.where) >= _NEARLY_ALL)
    lies = (lie for lie in lies if trial.bench.mean(lie.where) >= _WORTH_A_THOUGHT)
    best = max(lies, key=lift, default=None)
    return best if best and lift(best) >= _BEYOND_CHANCE else None
