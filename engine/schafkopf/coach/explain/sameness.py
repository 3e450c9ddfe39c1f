"""Why it hardly matters which of two cards is played, where the rules alone do not say so."""

from schafkopf.coach.comparison.odds import odds, tenths
from schafkopf.coach.comparison.trial import Trial
from schafkopf.maxims.guesses import KING_POINTS
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Statement

_SELDOM = 0.15
_ENDING = 3
"""With so few tricks to go, a point or two may well decide."""
_RESULTS = {0: "lost", 10: "won"}
"""By the chance of winning, in tenths."""


def contrast(trial: Trial) -> tuple[int, int]:
    """How unlike the two cards look: by the open trick, and then by their points."""
    good, bad = map(trial.bench.trick_chance, (trial.card, trial.other))
    return tenths(abs(good - bad)), abs(trial.card.points - trial.other.points)


def sameness(trial: Trial) -> Statement:
    card, other, contract = trial.card, trial.other, trial.spot.game.contract

    def say(name: str, **facts: Fact) -> Statement:
        return Statement(f"same.{name}", card=card, other=other, **facts)

    chosen = trial.bench.assessment[Play(card)]
    result = say(
        _RESULTS.get(tenths(chosen.win), "open"), often=odds(chosen.win, "win", Play(card))
    )
    chances = chosen.win, chosen.schneider, chosen.schneidered
    is_decided = all(tenths(chance) in _RESULTS for chance in chances)
    if is_decided or contract.is_by_tricks or contract.is_for_ducking:
        return result
    now, otherwise = trial.good("ours", card), trial.bad("ours", other)
    if now.far_exceeds(otherwise) or otherwise.far_exceeds(now):
        return _trade(trial, is_better_now=now.chance > otherwise.chance) or result
    extra = abs(card.points - other.points)
    if extra > KING_POINTS or card.points - other.points == KING_POINTS:
        rich = max(card, other, key=lambda it: it.points)
        good, bad = trial.good("ours", rich), trial.bad("ours", rich)
        if rich == card and good.exceeds(bad):
            return say("no-safer", often=bad.odds)
        if good.exceeds(bad) or bad.exceeds(good):
            return result
        return say("points-now-or-later", rich=rich, often=(bad if rich == card else good).odds)
    kept, left = trial.good("wins", other), trial.bad("wins", card)
    if kept.exceeds(left) or left.exceeds(kept):
        return result
    if extra:
        is_ending = len(trial.view.hand) <= _ENDING
        return result if is_ending else say("few-points", extra=extra)
    return say("no-winner" if max(kept.chance, left.chance) < _SELDOM else "as-strong")


def _trade(trial: Trial, is_better_now: bool) -> Statement | None:
    """The card that does more for this trick is also the one that would do more later."""
    kept = {trial.card: trial.bad("wins", trial.card), trial.other: trial.good("wins", trial.other)}
    strong, weak = (trial.card, trial.other) if is_better_now else (trial.other, trial.card)
    if not kept[strong].exceeds(kept[weak]):
        return None
    return Statement("same.now-or-later", strong=strong, weak=weak, often=kept[strong].odds)
