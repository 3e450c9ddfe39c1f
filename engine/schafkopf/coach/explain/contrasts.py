"""The one finding that best tells why a move is better than another, and what it is worth."""

from schafkopf.cards import Cards
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.explain import avoidance_causes, trick_causes
from schafkopf.coach.explain.odds import percent
from schafkopf.coach.explain.trial import Finding, Findings, Trial
from schafkopf.rules.actions import Action, Bury, Pass, Phase, Play
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label

MOST = 0.5
"""A finding is a reason only if this share of the gain comes from the deals that it is about."""
_NEARLY_ALL, _BEYOND_CHANCE = 0.8, 0.3
_WORTH_A_THOUGHT = 0.05
_LEAST_GAP = 0.015


def card_finding(trial: Trial) -> Finding | None:
    found = (
        avoidance_causes if trial.spot.game.contract.is_for_ducking else trick_causes
    ).findings(trial)
    telling = (finding for finding in found if trial.share(finding.where) >= MOST)
    return next(telling, None) or _telling_lie(trial)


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


def _telling_lie(trial: Trial) -> Finding | None:
    """One fact about the hidden cards that accounts for nearly all of the difference."""

    def lift(finding: Finding) -> float:
        return min(trial.share(finding.where), 1) - trial.bench.mean(finding.where)

    lies = (lie for lie in _lies(trial) if trial.share(lie.where) >= _NEARLY_ALL)
    lies = (lie for lie in lies if trial.bench.mean(lie.where) >= _WORTH_A_THOUGHT)
    best = max(lies, key=lift, default=None)
    return best if best and lift(best) >= _BEYOND_CHANCE else None


def named(view: View, action: Action) -> Fact:
    """A card, or another move in quotation marks."""
    if isinstance(action, Play) and action.card:
        return action.card
    return Statement("hint.quoted", move=action_label(view, action))


def swapped(good: Cards, bad: Cards) -> tuple[Cards, Cards]:
    """The cards that only the first of two buries has, and those that only the second has."""
    return tuple(c for c in good if c not in bad), tuple(c for c in bad if c not in good)


def advised(view: View, action: Action) -> Statement:
    """The sentence that tells the player to do `action`."""
    match action:
        case Bury(cards):
            return Statement("hint.bury", cards=cards)
        case Pass() if view.phase is Phase.AUCTION:
            return Statement("hint.pass")
        case Play():
            name = "play" if view.trick.plays else "lead"
            return Statement(f"hint.{name}", move=named(view, action))
    return Statement("hint.do", move=named(view, action))


def cost(assessment: Assessment, worse: Choice) -> Statement:
    """What `worse` loses against the coach's move: the game, Schneider, or only payout."""
    view, chosen = assessment.view, assessment.chosen
    move, other = chosen.action, worse.action
    if isinstance(move, Bury) and isinstance(other, Bury):
        move, other = map(Bury, swapped(move.cards, other.cards))
    names = {"move": named(view, move), "other": named(view, other)}
    # A pass's chance is that of another game, and doubling changes no chance.
    if Pass() in (chosen.action, worse.action) or view.phase is Phase.AUCTION:
        return Statement("hint.costs-payout", **names)
    for event, sign in (("win", 1), ("schneider", 1), ("schneidered", -1)):
        first, second = getattr(chosen, event), getattr(worse, event)
        if sign * (first - second) >= _LEAST_GAP:
            good, bad = percent(first, event, chosen.action), percent(second, event, worse.action)
            return Statement(f"hint.costs-{event}", good=good, bad=bad, **names)
    return Statement("hint.costs-payout", **names)
