"""Causes that lie in the points of the two cards."""

from schafkopf.cards import Card
from schafkopf.coach.comparison.odds import tenths
from schafkopf.coach.comparison.trial import LIKELY, NOTICEABLE, RISKY, Finding, Findings, Trial
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.facts import Fact

_SLIM = 0.15


def own_points(trial: Trial) -> Findings:
    """The richer of the two cards gets home more often if it is played now, or if it waits."""
    card, other = trial.card, trial.other
    if not trial.counts_points or max(card.points, other.points) < KING_POINTS:
        return
    are_both_rich = min(card.points, other.points) >= FAT and not trial.are_alike
    if are_both_rich and trial.good("ours", card).chance > LIKELY:
        exposed, safer = trial.bad("theirs", card), trial.good("theirs", other)
        yield from trial.more("save-the-exposed-card", exposed, safer)
    if are_both_rich and not _are_both_safer(trial):
        return
    if _is_worth_its_points(trial, other, than=card):
        # The hint has just given the chance of such a trick, so only the later one is news.
        is_hopeless = not any(tenths(trial.bench.trick_chance(it)) for it in (card, other))
        are_under = not (trial.takes or trial.other_takes)
        is_told = are_under and trial.good("ours", other).exceeds(trial.good("ours", card))
        if not trial.is_lead and trial.other_takes and not trial.takes and trial.dangers:
            yield from trial.rarer(
                "points-would-be-beaten", "theirs", other, points=other.points, who=trial.dangers
            )
        elif not trial.is_lead and (is_hopeless or is_told):
            yield from trial.likelier("keep-points-out", "ours", other, points=other.points)
        yield from trial.rarer("hold-points-back", "theirs", other, points=other.points)
    if _is_worth_its_points(trial, card, than=other):
        now, later = trial.good("ours", card), trial.bad("ours", card)
        if later.chance < 1 - RISKY - NOTICEABLE:
            name = "bring-points-home" if now.chance > LIKELY - NOTICEABLE / 2 else "lesser-risk"
            yield from trial.more(name, now, later, points=card.points)
        elif now.far_exceeds(later):
            facts: dict[str, Fact] = {"risk": trial.bad("theirs", card).odds, "points": card.points}
            yield Finding("points-safer-now", now.where != later.where, facts)


def _are_both_safer(trial: Trial) -> bool:
    """Saving one rich card is no reason if the other is lost in its place."""
    cards = (trial.card, trial.other)
    saved = sum(trial.good("ours", it).chance - trial.bad("ours", it).chance for it in cards)
    return saved >= _SLIM


def points_in_this_trick(trial: Trial) -> Findings:
    """Only where so few points are enough to account for the gain."""
    extra = trial.card.points - trial.other.points
    least = 1 if trial.are_neighbours else KING_POINTS if extra > 0 else KING_POINTS - 1
    is_same_trick = trial.is_same_suit or not trial.is_lead
    if abs(extra) < least or not (is_same_trick and trial.counts_points):
        return
    if trial.is_lead and trial.card in trial.spot.trumps and not trial.are_neighbours:
        return  # What tells two trump leads apart is their rank.
    if not trial.are_neighbours and abs(extra) < trial.bench.mean(trial.points_gain):
        return
    ours, instead = trial.good("ours", trial.card), trial.bad("ours", trial.other)
    lost = trial.bad("theirs", trial.other)
    if extra < 0 and min(lost.chance, 1 - ours.chance) > LIKELY - NOTICEABLE:
        name = "give-less" if tenths(ours.chance) or tenths(instead.chance) else "hand-over-less"
        if trial.are_neighbours and trial.other.points < FAT and trial.other in trial.spot.trumps:
            name = "as-strong-but-dearer"
        yield Finding(name, lost.where, {"extra": -extra})
    elif extra > 0 and ours.chance > LIKELY and not ours.exceeds(instead):
        later = trial.bad("ours", trial.card)
        if ours.chance > 1 - RISKY:
            name = "as-strong-but-richer" if trial.are_alike else "add-more"
            yield Finding(name, instead.where, {"extra": extra})
        elif extra >= KING_POINTS and tenths(later.chance) < tenths(ours.chance):
            yield Finding("no-safer-later", instead.where, {"extra": extra, "often": later.odds})


def _is_worth_its_points(trial: Trial, card: Card, than: Card) -> bool:
    """A king's points are the issue only beside a cheap card that does the same to this trick."""
    is_alike = trial.takes == trial.other_takes and than.points < KING_POINTS - 1
    if card.points >= FAT:
        return not trial.are_alike
    return card.points == KING_POINTS and is_alike


def only_hope(trial: Trial) -> Findings:
    """Points are staked on a doubtful trick, because the game is hardly won without it."""
    bench, card, other = trial.bench, trial.card, trial.other
    ours = trial.good("ours", card)
    if card.points - other.points < KING_POINTS or not trial.counts_points:
        return
    if trial.is_lead and not trial.is_same_suit:
        return
    if not 0 < bench.mean(ours.where) < LIKELY + NOTICEABLE:
        return
    with_it = bench.mean(bench.outcomes(card)["win"] * ours.where) / bench.mean(ours.where)
    without = bench.mean(bench.outcomes(other)["win"] * ~ours.where) / bench.mean(~ours.where)
    if without < _SLIM and with_it - without >= RISKY:
        yield Finding("only-hope", ours.where, {})
