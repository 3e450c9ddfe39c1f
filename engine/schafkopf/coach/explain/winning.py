"""What can make one card better than another when tricks are wanted. The plainest come first."""

from schafkopf.coach.explain.trial import NOTICEABLE, Finding, Findings, Trial
from schafkopf.maxims.clauses import outlook, score
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Seat

_LIKELY = 0.5
_RISKY = 0.3
_RICHER = 3
"""By so many card points, a later trick is worth waiting for."""


def findings(trial: Trial) -> Findings:
    counts_points = not trial.spot.game.contract.tout
    yield from _open_trick(trial, counts_points)
    if counts_points:
        yield from _own_points(trial)
    yield from _card_kept(trial, counts_points)
    yield from _trumping(trial)
    yield from _other_cards(trial, counts_points)
    yield from _next_lead(trial)


def _open_trick(trial: Trial, counts_points: bool) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    ours, lost = trial.good("ours", card), trial.bad("theirs", other)
    instead = trial.bad("ours", other)
    if ours.chance - instead.chance < NOTICEABLE:
        return
    where = ours.where != instead.where
    if trial.is_lead:
        trumped, helped = trial.bad("trumped", other), trial.good("friend_trumps", card)
        if trumped.chance > _LIKELY * lost.chance and trumped.chance > _RISKY:
            yield Finding("would-be-trumped", where, {"risk": trumped.odds, "often": ours.odds})
        if helped.chance > _LIKELY * ours.chance:
            yield from trial.more("friend-may-trump", helped, instead, suit=card.suit)
        yield from trial.more("stronger-lead", ours, instead)
    elif counts_points and spot.is_ours(card):
        facts = {"outlook": outlook(spot, card), "score": score(spot, card), "risk": lost.odds}
        yield Finding("make-sure-of-the-trick", where, dict(facts))
    elif other in spot.takers and card in spot.takers:
        yield from trial.more("go-high-enough", lost, trial.good("theirs", card))
    elif card in spot.takers:
        yield from trial.more("fight-for-the-trick", ours, instead)


def _own_points(trial: Trial) -> Findings:
    card, other = trial.card, trial.other
    if other.points > card.points + 1:
        lost, later = trial.bad("theirs", other), trial.good("theirs", other)
        if lost.chance >= _RISKY:
            if other.points >= FAT:
                yield from trial.more("hold-points-back", lost, later, points=other.points)
            extra = other.points - card.points
            yield Finding("give-less", lost.where, {"risk": lost.odds, "extra": extra})
    if card.points > other.points + 1:
        yield from trial.likelier("bring-points-home", "ours", card, points=card.points)
    elif min(card.points, other.points) >= FAT and trial.good("ours", card).chance > _LIKELY:
        exposed, safer = trial.bad("theirs", card), trial.good("theirs", other)
        yield from trial.more("save-the-exposed-card", exposed, safer)


def _card_kept(trial: Trial, counts_points: bool) -> Findings:
    spot, bench, card, other = trial.spot, trial.bench, trial.card, trial.other
    kept = trial.good("wins", other)
    lets_go = trial.bad("ours", other).chance - trial.good("ours", card).chance >= NOTICEABLE
    if not lets_go:
        yield from trial.more("keep-a-winner", kept, trial.bad("wins", card))
    elif counts_points and kept.chance > _LIKELY:
        later = bench.mean(bench.trace(card).points_with(other) * kept.where) / kept.chance
        now = bench.mean(bench.trace(other).points_with(other))
        if later >= now + _RICHER:
            facts = {"often": kept.odds, "later": round(later), "now": round(now)}
            yield Finding("wait-for-a-richer-trick", kept.where, dict(facts))
    if not trial.is_lead and other in spot.takers and card not in spot.takers:
        yield from trial.more("would-be-wasted", kept, trial.bad("wins", other))
    suit = spot.suit_of(other)
    if card not in suit and other in suit[1:] and other not in spot.trumps:
        event = "ours" if suit[0].points >= FAT and counts_points else "wins"
        name = "keep-a-guard" if event == "ours" else "keep-a-stopper"
        yield from trial.likelier(name, event, suit[0], guarded=suit[0])


def _trumping(trial: Trial) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    is_trump, declarer = spot.order.is_trump, spot.view.declarer
    if not is_trump(card) and spot.suit_of(card) == (card,):
        yield from trial.likelier("make-a-void", "you_trump", card.suit, suit=card.suit)
    if trial.is_lead and is_trump(card) and not is_trump(other):
        yield from trial.rarer("trumps-first", "they_trump")
    if is_trump(other) and not is_trump(card):
        yield from trial.likelier("keep-trumps-for-trumping", "we_trump")
    if trial.is_lead and not spot.is_declaring and declarer is not None and not is_trump(other):
        forced, instead = trial.good("declarer_trumps", card), trial.bad("declarer_trumps", other)
        if forced.chance > _LIKELY:
            yield from trial.more("cost-declarer-a-trump", forced, instead, who=Seat(declarer))


def _other_cards(trial: Trial, counts_points: bool) -> Findings:
    """The fate of a third card, the one that changes most first."""
    spot, found = trial.spot, list[Finding]()
    for own in spot.view.hand:
        if own not in (trial.card, trial.other):
            if own.points >= FAT and counts_points:
                found += trial.likelier("protect-points", "ours", own, third=own)
            else:
                found += trial.likelier("set-up-a-winner", "wins", own, third=own)
    for unseen in spot.tracker.unseen if counts_points else ():
        if unseen == spot.open_call:
            name = "protect-the-called-card" if spot.is_declaring else "catch-the-called-card"
            found += trial.likelier(name, "ours", unseen, third=unseen)
        elif unseen.points >= FAT:
            found += trial.likelier("win-points-still-out", "ours", unseen, third=unseen)
    yield from sorted(found, key=lambda finding: -trial.share(finding.where))


def _next_lead(trial: Trial) -> Findings:
    """Only where the trick itself goes to the same side either way."""
    card, other = trial.card, trial.other
    if abs(trial.good("ours", card).chance - trial.bad("ours", other).chance) < NOTICEABLE:
        good, bad = trial.good("wins", card), trial.bad("wins", other)
        if abs(good.chance - bad.chance) > _LIKELY:
            yield from trial.more("take-the-lead", good, bad)
            yield from trial.more("leave-the-lead", bad, good)
