"""Causes that lie in the card that stays in the hand."""

from schafkopf.coach.comparison.trial import LIKELY, NOTICEABLE, Finding, Findings, Trial
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.facts import Fact
from schafkopf.rules.order import TRUMP

_WORTH_KEEPING = 0.35
"""A card that wins a later trick less often is not kept for that."""
_RICHER = 3
"""By so many card points, a later trick is worth waiting for."""


def winner_kept(trial: Trial) -> Findings:
    card, other = trial.card, trial.other
    # Which of two side suits will still be led, only the deals can tell.
    are_two_suits = {card, other} <= {*trial.spot.side_cards} and not trial.is_same_suit
    if not (trial.is_stronger(other, than=card) or (are_two_suits and not trial.is_lead)):
        return
    kept, now = trial.good("wins", other), trial.bad("wins", other)
    if trial.other_takes:
        yield from _wasted(trial)
    if trial.is_lead and not kept.exceeds(now):
        return
    name = "keep-a-winner"
    if trial.other_takes and not trial.is_lead and trial.good("ours", card).chance > LIKELY:
        name = "not-needed-here"
    # The stronger card may also get its trick for a partner, by forcing the others higher.
    helps = trial.good("ours", other).where != trial.bad("ours", card).where
    for found in trial.more(name, kept, trial.bad("wins", card)):
        yield found._replace(where=found.where | helps)


def stronger_kept(trial: Trial) -> Findings:
    """Both do alike in this trick and no points are lost, so what differs is which one stays."""
    if not trial.is_same_suit or trial.is_higher or trial.other.points > KING_POINTS:
        return
    ours, instead = trial.good("ours", trial.card), trial.bad("ours", trial.other)
    is_harmless = trial.card.points <= KING_POINTS or ours.chance > 1 - NOTICEABLE
    if is_harmless and instead.chance - ours.chance < NOTICEABLE:
        yield Finding("keep-the-stronger", ours.where == instead.where, {})


def trick_let_go(trial: Trial) -> Findings:
    """`other` would get this trick more often, so something later must be worth more."""
    bench, card, other = trial.bench, trial.card, trial.other
    if not trial.counts_points:
        return
    kept, loser = trial.good("wins", other), trial.bad("theirs", card)
    is_given_up = trial.is_lead or not trial.takes
    if card in trial.spot.side_cards and is_given_up and loser.chance > LIKELY:
        cost = bench.mean(bench.trace(other).points_with(card) * loser.where) / loser.chance
        given = round(bench.mean(bench.trace(card).points_with(card)))
        if cost >= given + _RICHER:
            facts: dict[str, Fact] = {"risk": loser.odds, "later": round(cost), "now": given}
            yield Finding("shed-a-loser", loser.where, facts)
    if kept.chance > LIKELY:
        now = round(bench.mean(bench.trace(other).points_with(other)))
        later = bench.mean(bench.trace(card).points_with(other) * kept.where) / kept.chance
        if later >= now + _RICHER:
            facts = {"often": kept.odds, "later": round(later), "now": now}
            yield Finding("wait-for-a-richer-trick", kept.where, facts)
    yield from _wasted(trial)


def _wasted(trial: Trial) -> Findings:
    """`other` would not take this trick, but may well take a later one."""
    kept, now = trial.good("wins", trial.other), trial.bad("wins", trial.other)
    if now.chance < LIKELY and kept.chance > _WORTH_KEEPING:
        # "It seldom wins" would read as a lost trick where a friend takes it.
        is_friends = trial.bad("ours", trial.other).chance - now.chance > LIKELY
        name = "would-fall-to-a-friend" if is_friends else "would-be-wasted"
        yield from trial.more(name, kept, now)


def guard(trial: Trial) -> Findings:
    spot, other = trial.spot, trial.other
    top, *guards = spot.suit_of(other)
    is_needed = 0 < len(guards) <= len(spot.tracker.higher_out(top))
    if other in guards and is_needed and not trial.is_same_suit:
        if top.points >= FAT and trial.counts_points:
            yield from trial.likelier("keep-a-guard", "ours", top, guarded=top)
        yield from trial.likelier("keep-a-stopper", "wins", top, guarded=top)


def void(trial: Trial) -> Findings:
    spot, card = trial.spot, trial.card
    if card in spot.side_cards and spot.suit_of(card) == (card,) and spot.held(TRUMP):
        yield from trial.likelier("make-a-void", "you_trump", card.suit, suit=card.suit)


def free_to_smear(trial: Trial) -> Findings:
    """A useless last trump would have to follow on a trump trick of the seat's side."""
    spot = trial.spot
    is_idle = trial.bench.trick_chance(trial.card) < LIKELY if trial.is_lead else not trial.takes
    if spot.trumps == (trial.card,) and is_idle and trial.counts_points:
        for own in spot.side_cards:
            if own.points >= FAT and own != trial.other:
                yield from trial.likelier("free-to-smear", "ours", own, third=own)


def last_chance(trial: Trial) -> Findings:
    """`card` takes a trick now, and would hardly take one later."""
    now, later = trial.good("wins", trial.card), trial.bad("wins", trial.card)
    if trial.takes and later.chance < LIKELY and trial.is_stronger(trial.card, trial.other):
        yield from trial.more("use-it-now", now, later)
