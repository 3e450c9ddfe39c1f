"""What can make one card better than another when tricks are wanted. The plainest come first.

Each cause first asks the two cards whether it can tell them apart at all, and only then the deals.
"""

from schafkopf.coach.comparison import kept_causes, lead_causes, point_causes
from schafkopf.coach.comparison.odds import tenths
from schafkopf.coach.comparison.trial import LIKELY, RISKY, Finding, Findings, Trial
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.facts import Seat

_ENDING = 3


def findings(trial: Trial) -> Findings:
    if trial.are_neighbours:
        yield from point_causes.own_points(trial)
    else:
        yield from _leads(trial) if trial.is_lead else _replies(trial)
    yield from point_causes.points_in_this_trick(trial)
    yield from point_causes.only_hope(trial)
    if trial.card.points >= FAT and not (trial.is_lead or trial.are_neighbours):
        yield from kept_causes.stronger_kept(trial)


def _replies(trial: Trial) -> Findings:
    ours, instead = trial.good("ours", trial.card), trial.bad("ours", trial.other)
    is_given_up = trial.bench.fate(trial.other) is False
    if trial.takes and not trial.other_takes:
        lost, points = trial.bad("theirs", trial.other), trial.spot.after(trial.other).points
        if points >= KING_POINTS and trial.counts_points:
            risked = trial.good("theirs", trial.card)
            yield from trial.more("fight-for-the-points", lost, risked, points=points)
        is_rich = points >= FAT and ours.exceeds(instead) and not tenths(instead.chance)
        if is_given_up and (is_rich or ours.far_exceeds(instead)):
            yield Finding("give-up-the-trick", ours.where, {})
        elif not is_given_up:
            yield from trial.more("fight-for-the-trick", ours, instead)
            if is_rich:
                yield Finding("fight-for-the-trick", ours.where, {"seldom": instead.odds})
    elif trial.takes and trial.is_higher:
        if is_given_up and ours.far_exceeds(instead):
            yield Finding("give-up-the-trick", ours.where, {})
        elif instead.chance <= 1 - RISKY:
            yield from trial.more("too-low", ours, instead)
        elif ours.far_exceeds(instead):
            risk = trial.bad("theirs", trial.other).odds
            yield Finding("less-safe", ours.where != instead.where, {"risk": risk})
    yield from point_causes.own_points(trial)
    lets_go = trial.other_takes and instead.exceeds(ours)
    # Beside a trump that is spared or a trick that is let go, a rare void is a side event.
    is_more_at_stake = lets_go or trial.other in trial.spot.trumps
    if not is_more_at_stake or trial.good("you_trump", trial.card.suit).chance > LIKELY:
        yield from kept_causes.void(trial)
    yield from kept_causes.free_to_smear(trial)
    if lets_go:
        yield from kept_causes.trick_let_go(trial)
    if not lets_go or ours.chance > LIKELY:
        yield from kept_causes.winner_kept(trial)
    yield from kept_causes.guard(trial)
    yield from _cheap_winners(trial)
    yield from _trump_forced(trial)
    yield from _top_forced(trial)
    yield from kept_causes.last_chance(trial)
    if not (ours.exceeds(instead) or instead.exceeds(ours)):
        # For a ten or an ace, its points are the plainer cause.
        if trial.card.points < FAT:
            yield from kept_causes.stronger_kept(trial)
        yield from _next_lead(trial)


def _leads(trial: Trial) -> Findings:
    yield from lead_causes.winners_shielded(trial, (trial.other,))
    yield from lead_causes.trumped_lead(trial)
    yield from point_causes.own_points(trial)
    yield from lead_causes.round_of_trumps(trial)
    yield from _cheap_winners(trial)
    if not trial.spot.is_declaring:
        yield from lead_causes.trumps_kept(trial)
    yield from lead_causes.futile_lead(trial)
    yield from lead_causes.lost_lead(trial)
    yield from kept_causes.winner_kept(trial)
    yield from kept_causes.guard(trial)
    yield from kept_causes.void(trial)
    yield from kept_causes.free_to_smear(trial)
    yield from _trump_forced(trial)
    yield from lead_causes.driven_out(trial)
    yield from _top_forced(trial)
    yield from kept_causes.last_chance(trial)
    is_let_go = trial.bad("ours", trial.other).exceeds(trial.good("ours", trial.card))
    if is_let_go and trial.bad("wins", trial.other).chance > LIKELY:
        yield from kept_causes.trick_let_go(trial)
    if trial.spot.is_declaring:
        # This holds of most of its trump leads, so anything more particular comes first.
        yield from lead_causes.trumps_kept(trial)


def _cheap_winners(trial: Trial) -> Findings:
    """A ten or an ace that is still out beats `other`, and not `card`."""
    order = trial.spot.order
    between = (top for top in trial.above if order.beats(trial.card, top))
    is_lean = max(trial.card.points, trial.other.points) < FAT and trial.counts_points
    if trial.takes and is_lean and trial.is_same_suit and any(top.points >= FAT for top in between):
        yield from trial.rarer("shut-out-fat-cards", "fat_takes_it")


def _trump_forced(trial: Trial) -> Findings:
    """A defender's side card makes the declarer spend a trump."""
    spot, card, other, declarer = trial.spot, trial.card, trial.other, trial.view.declarer
    if spot.is_declaring or declarer not in spot.later or not {card, other} <= {*spot.side_cards}:
        return
    # Near the end his trump takes a trick in any order, and no trump is worth a ten.
    if len(trial.view.hand) <= _ENDING or card.points >= FAT:
        return
    assert declarer is not None
    forced, instead = trial.good("declarer_trumps", card), trial.bad("declarer_trumps", other)
    is_unlike = not trial.is_same_suit if trial.is_lead else card.points > other.points
    if is_unlike and forced.chance > LIKELY:
        yield from trial.more("cost-declarer-a-trump", forced, instead, who=Seat(declarer))


def _top_forced(trial: Trial) -> Findings:
    """Whoever goes over a high trump spends one of the few above it."""
    card, tops = trial.card, trial.few_tops
    is_same_trick = trial.is_same_suit or not trial.is_lead
    if not (tops and trial.takes and trial.is_higher and is_same_trick):
        return
    if trial.good("beaten_from_above", card).chance > RISKY:
        yield from trial.likelier("force-out-a-top-trump", "beaten_from_above", card, tops=tops)
    if not trial.is_lead:
        yield from trial.rarer("spare-a-top-trump", "saved_from_above", card, tops=tops)


def _is_spared(trial: Trial) -> bool:
    """Whether keeping `other` is worth a trick, which would explain more than the lead does."""
    return trial.good("wins", trial.other).exceeds(trial.bad("wins", trial.card))


def _next_lead(trial: Trial) -> Findings:
    """The trick goes to the same side either way, so what differs is who leads to the next."""
    card, other = trial.card, trial.other
    good, bad = trial.good("wins", card), trial.bad("wins", other)
    are_as_rich = abs(card.points - other.points) < KING_POINTS
    if good.chance - bad.chance > LIKELY and card.points < FAT:
        leads = {own: trial.good("leads_next", own) for own in trial.view.hand if own != card}
        then = max(leads, key=lambda own: leads[own].chance)
        if leads[then].chance > LIKELY and trial.tracker.is_highest(then):
            yield from trial.more("lead-next", good, bad, third=then)
    elif bad.chance - good.chance > LIKELY and are_as_rich and not _is_spared(trial):
        yield from trial.more("leave-the-lead", bad, good)
