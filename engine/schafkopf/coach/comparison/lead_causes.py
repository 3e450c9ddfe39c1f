"""Causes that only a lead can have."""

from schafkopf.cards import Cards
from schafkopf.coach.comparison.odds import only
from schafkopf.coach.comparison.trial import (
    LIKELY,
    NOTICEABLE,
    RISKY,
    Event,
    Finding,
    Findings,
    Trial,
)
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact
from schafkopf.rules.order import TRUMP


def trumped_lead(trial: Trial) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    ours, instead = trial.good("ours", card), trial.bad("ours", other)
    if trial.is_same_suit or not ours.far_exceeds(instead):
        return
    if not trial.above:
        yield from _likelier_trumped(trial)
    if card in spot.side_cards:
        helped, unaided = trial.good("friend_trumps", card), trial.bad("friend_trumps", other)
        yield from trial.more("friend-trumps", helped, unaided, suit=card.suit)


def lost_lead(trial: Trial) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    lost, instead = trial.bad("theirs", other), trial.good("theirs", card)
    if not lost.far_exceeds(instead):
        return
    spares_a_trump = other in spot.trumps and card in spot.side_cards
    is_stronger = trial.is_stronger(card, than=other) and not _is_only_put_off(trial)
    is_kept = instead.chance < LIKELY + NOTICEABLE
    if trial.above and lost.chance > LIKELY and is_kept and (spares_a_trump or is_stronger):
        # Name a card that tells the two leads apart.
        tops = [top for top in trial.above if spot.order.beats(card, top)] or trial.above
        yield from trial.more("loses-the-lead", lost, instead, top=tops[0])
    yield from _likelier_trumped(trial)


def _is_only_put_off(trial: Trial) -> bool:
    """After a top card of another suit, `other` loses its trick and the lead all the same."""
    spot, others = trial.spot, (it for it in trial.spot.cards if it != trial.card)
    if trial.is_same_suit or any(map(spot.tracker.is_highest, others)):
        return False
    return not trial.bad("theirs", trial.other).exceeds(trial.good("theirs", trial.other))


def _likelier_trumped(trial: Trial) -> Findings:
    card, other = trial.card, trial.other
    if other in trial.spot.side_cards and not trial.is_same_suit:
        trumped, instead = trial.bad("trumped", other), trial.good("trumped", card)
        if card in trial.spot.side_cards:
            yield from trial.more("likelier-trumped", trumped, instead)
        elif trumped.chance > RISKY and not trial.above:
            yield Finding("would-be-trumped", trumped.where, {"risk": trumped.odds})


def _draws(trial: Trial) -> bool:
    """The better lead is a trump, the worse is not, and a player would call that drawing."""
    spot, card = trial.spot, trial.card
    if not (card in spot.trumps and trial.other in spot.side_cards and spot.rival_trumps):
        return False
    # A trump that loses the lead is too late with two cards left, and too dear as a ten or an ace.
    may_lose = len(trial.view.hand) > 2 and card.points < FAT
    return may_lose or trial.bench.trick_chance(card) > LIKELY


def winners_shielded(trial: Trial, side_cards: Cards) -> Findings:
    if _draws(trial):
        for own in filter(trial.tracker.is_highest, side_cards):
            yield from trial.rarer("draw-before-the-winner", "trumped", own, third=own)


def round_of_trumps(trial: Trial) -> Findings:
    """Only one of the two leads is a trump."""
    yield from winners_shielded(trial, trial.spot.side_cards)
    if _draws(trial):
        yield from _in_any_trick(
            trial, "trumps-first", trial.bad("they_trump"), trial.good("they_trump")
        )


def trumps_kept(trial: Trial) -> Findings:
    if trial.other in trial.spot.trumps and trial.card in trial.spot.side_cards:
        kept, drawn = trial.good("we_trump"), trial.bad("we_trump")
        yield from _in_any_trick(trial, "keep-trumps-for-trumping", kept, drawn)


def _in_any_trick(trial: Trial, name: str, high: Event, low: Event) -> Findings:
    """It may also happen after both cards, but more often after one."""
    for found in trial.more(name, high, low):
        yield found._replace(where=high.where | low.where)


def futile_lead(trial: Trial) -> Findings:
    """A lead to draw or to seek expects to be beaten. It is wrong only if it misses its aim."""
    spot, other, called = trial.spot, trial.other, trial.spot.open_call
    if trial.is_same_suit:
        return
    if called and not spot.is_declaring and spot.order.group(other) is called.suit:
        caught = trial.bad("friend_trumps", other)
        if caught.chance < RISKY:
            facts: dict[str, Fact] = {"called": called, "seldom": only(caught.odds)}
            yield Finding("seldom-caught", ~caught.where, facts)
    if spot.is_declaring and other in spot.trumps and spot.rival_trumps:
        lost, outlasted = trial.bad("theirs", other), trial.bad("outlasted")
        is_outranked = len(spot.tracker.higher_out(spot.trumps[0])) == len(spot.tracker.out(TRUMP))
        if is_outranked and lost.chance > 1 - RISKY:
            for where in (lost.where, outlasted.where):
                yield Finding("outranked", where, {"often": lost.odds})
        elif outlasted.chance > LIKELY:
            yield Finding("too-few-to-draw", outlasted.where, {"often": outlasted.odds})


def driven_out(trial: Trial) -> Findings:
    """The lead costs the others the one card above a card of the seat's."""
    spot, card, other = trial.spot, trial.card, trial.other
    if trial.is_same_suit and not trial.is_higher:
        return
    third = next((own for own in spot.suit_of(card) if own not in (card, other)), None)
    tops = spot.tracker.higher_out(third) if third else ()
    is_friends = spot.is_declaring and spot.game.called in tops
    if not (third and len(tops) == 1 and not is_friends and spot.order.beats(tops[0], card)):
        return
    if trial.good("wins", third).chance > LIKELY - NOTICEABLE:
        yield from trial.likelier("drive-out", "wins", third, third=third, top=tops[0])
