"""What can make one card better than another when tricks are wanted. The plainest come first."""

from schafkopf.coach.comparison.odds import percent_of
from schafkopf.coach.comparison.trial import NOTICEABLE, Finding, Findings, Trial
from schafkopf.maxims.clauses import outlook, score
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.facts import Fact, Seat

_LIKELY = 0.5
_RISKY = 0.3
_MUCH = 0.25
_CLEAR = 17
"""In percent. Among many third cards, one always seems to change a little by chance."""
_RICHER = 3
"""By so many card points, a later trick is worth waiting for."""


def findings(trial: Trial) -> Findings:
    counts_points = not trial.spot.game.contract.tout
    yield from _open_trick(trial, counts_points)
    if counts_points:
        yield from _own_points(trial)
        if trial.is_same_suit and trial.is_higher:
            yield from trial.rarer("shut-out-fat-cards", "fat_takes_it")
    yield from _card_kept(trial, counts_points)
    if counts_points:
        yield from _small_change(trial)
    yield from _trumping(trial)
    yield from _other_cards(trial, counts_points)
    yield from _next_lead(trial)
    if trial.other in trial.spot.trumps and trial.spot.tracker.is_highest(trial.other):
        kept = trial.good("wins", trial.other)
        if kept.chance > _LIKELY and not trial.spot.tracker.is_highest(trial.card):
            yield Finding("keep-the-top-trump", kept.where, {"often": kept.odds})


def _open_trick(trial: Trial, counts_points: bool) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    ours, lost = trial.good("ours", card), trial.bad("theirs", other)
    instead = trial.bad("ours", other)
    if not ours.exceeds(instead):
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
    elif trial.other_takes and trial.is_higher:
        yield from trial.more("go-high-enough", lost, trial.good("theirs", card))
    elif trial.takes and not trial.other_takes:
        yield from trial.more("fight-for-the-trick", ours, instead)


def _own_points(trial: Trial) -> Findings:
    card, other = trial.card, trial.other
    if trial.keeps_fat and (lost := trial.bad("theirs", other)).chance >= _RISKY:
        later = trial.good("theirs", other)
        yield from trial.more("hold-points-back", lost, later, points=other.points)
        yield from _small_change(trial)
    if card.points > other.points + 1 and card.points >= KING_POINTS:
        yield from trial.likelier("bring-points-home", "ours", card, points=card.points)
    elif min(card.points, other.points) >= FAT and trial.good("ours", card).chance > _LIKELY:
        exposed, safer = trial.bad("theirs", card), trial.good("theirs", other)
        yield from trial.more("save-the-exposed-card", exposed, safer)


def _small_change(trial: Trial) -> Findings:
    """What a card gives away, or spends in vain. For a high trump, keeping it is the point."""
    spot, card, other = trial.spot, trial.card, trial.other
    lost, ours = trial.bad("theirs", other), trial.good("ours", card)
    if (extra := other.points - card.points) > 1 and lost.chance >= _RISKY:
        yield Finding("give-less", lost.where, {"risk": lost.odds, "extra": extra})
    is_needless = trial.other_takes and other in spot.trumps and not trial.takes
    if is_needless and ours.chance > 1 - _RISKY:
        yield Finding("ours-without-help", ours.where, {"often": ours.odds})


def _card_kept(trial: Trial, counts_points: bool) -> Findings:
    spot, bench, card, other = trial.spot, trial.bench, trial.card, trial.other
    kept = trial.good("wins", other)
    lets_go = trial.bad("ours", other).chance - trial.good("ours", card).chance >= NOTICEABLE
    if not lets_go:
        if kept.chance - (spent := trial.bad("wins", card)).chance >= _MUCH:
            yield from trial.more("keep-a-winner", kept, spent)
    elif counts_points and kept.chance > _LIKELY:
        later = bench.mean(bench.trace(card).points_with(other) * kept.where) / kept.chance
        now = bench.mean(bench.trace(other).points_with(other))
        if later >= now + _RICHER:
            facts: dict[str, Fact] = {"often": kept.odds, "later": round(later), "now": round(now)}
            yield Finding("wait-for-a-richer-trick", kept.where, facts)
    if not trial.is_lead and trial.other_takes and not trial.takes:
        yield from trial.more("would-be-wasted", kept, trial.bad("wins", other))
    suit = spot.suit_of(other)
    is_guard = other in suit[1:] and other not in spot.trumps and spot.tracker.higher_out(suit[0])
    if is_guard and card not in suit:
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
    clear = (finding for finding in found if _spread(finding) >= _CLEAR)
    yield from sorted(clear, key=lambda finding: -trial.share(finding.where))


def _spread(finding: Finding) -> int:
    often, seldom = (percent_of(finding.facts[name]) for name in ("often", "seldom"))
    return often - seldom


def _next_lead(trial: Trial) -> Findings:
    """Only where the trick itself goes to the same side either way."""
    card, other = trial.card, trial.other
    if abs(trial.good("ours", card).chance - trial.bad("ours", other).chance) < NOTICEABLE:
        good, bad = trial.good("wins", card), trial.bad("wins", other)
        if abs(good.chance - bad.chance) > _LIKELY:
            yield from trial.more("take-the-lead", good, bad)
            yield from trial.more("leave-the-lead", bad, good)
