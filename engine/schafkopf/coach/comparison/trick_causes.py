"""What can make one card better than another when tricks are wanted. The plainest come first.

Each cause first asks the two cards whether it can tell them apart at all, and only then the deals.
"""

from schafkopf.cards import Card, Cards
from schafkopf.coach.comparison.odds import tenths
from schafkopf.coach.comparison.trial import NOTICEABLE, Event, Finding, Findings, Trial
from schafkopf.coach.gifts import is_lost
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.facts import Fact, Seat
from schafkopf.rules.order import TRUMP

_LIKELY = 0.5
_WORTH_KEEPING = 0.35
"""A card that wins a later trick less often is not kept for that."""
_RISKY = 0.25
_SLIM = 0.15
_ENDING = 3
_RICHER = 3
"""By so many card points, a later trick is worth waiting for."""


def findings(trial: Trial) -> Findings:
    if trial.are_neighbours:
        yield from _own_points(trial)
    else:
        yield from _leads(trial) if trial.is_lead else _replies(trial)
    yield from _points_in_this_trick(trial)
    yield from _only_hope(trial)
    if trial.card.points >= FAT and not (trial.is_lead or trial.are_neighbours):
        yield from _stronger_kept(trial)


def blames(trial: Trial, found: Finding, card: Card) -> bool:
    """Whether the words of `found` speak against a kind of play to which `card` belongs."""
    match found.name:
        case "give-up-the-trick" | "fight-for-the-trick" | "fight-for-the-points":
            chance = trial.bench.trick_chance
            limit = max(_LIKELY, chance(trial.other) + NOTICEABLE)
            return card not in trial.spot.takers and chance(card) < limit
        case "would-be-trumped" | "likelier-trumped" if card in trial.spot.suit_of(trial.other):
            return True
        case "loses-the-lead" | "would-be-trumped" | "likelier-trumped":
            chance = trial.bench.trick_chance
            is_alike = (card in trial.spot.trumps) == (trial.other in trial.spot.trumps)
            return is_alike and chance(card) < min(_LIKELY, chance(trial.card) - _RISKY)
        case "trumps-first" | "draw-before-the-winner":
            return card not in trial.spot.trumps
        case "keep-trumps-for-trumping" | "too-few-to-draw":
            return card in trial.spot.trumps
        case "add-more" | "as-strong-but-richer" | "no-safer-later":
            return card.points <= trial.other.points
        case "give-less" | "hand-over-less" | "as-strong-but-dearer":
            return card.points >= trial.other.points
    return False


def _counts_points(trial: Trial) -> bool:
    return not trial.spot.game.contract.is_by_tricks


def _replies(trial: Trial) -> Findings:
    ours, instead = trial.good("ours", trial.card), trial.bad("ours", trial.other)
    if trial.takes and not trial.other_takes:
        lost, points = trial.bad("theirs", trial.other), trial.spot.after(trial.other).points
        if points >= KING_POINTS and _counts_points(trial):
            risked = trial.good("theirs", trial.card)
            yield from trial.more("fight-for-the-points", lost, risked, points=points)
        if is_lost(trial.spot, trial.other) and ours.far_exceeds(instead):
            yield Finding("give-up-the-trick", ours.where, {})
        yield from trial.more("fight-for-the-trick", ours, instead)
        if points >= FAT and ours.exceeds(instead) and not tenths(instead.chance):
            yield Finding("fight-for-the-trick", ours.where, {"seldom": instead.odds})
    elif trial.takes and trial.is_higher:
        if instead.chance <= 1 - _RISKY:
            yield from trial.more("too-low", ours, instead)
        elif ours.far_exceeds(instead):
            risk = trial.bad("theirs", trial.other).odds
            yield Finding("less-safe", ours.where != instead.where, {"risk": risk})
    yield from _own_points(trial)
    lets_go = trial.other_takes and instead.exceeds(ours)
    # Beside a trump that is spared or a trick that is let go, a rare void is a side event.
    is_more_at_stake = lets_go or trial.other in trial.spot.trumps
    if not is_more_at_stake or trial.good("you_trump", trial.card.suit).chance > _LIKELY:
        yield from _void(trial)
    yield from _free_to_smear(trial)
    if lets_go:
        yield from _trick_let_go(trial)
    if not lets_go or ours.chance > _LIKELY:
        yield from _winner_kept(trial)
    yield from _guard(trial)
    yield from _cheap_winners(trial)
    yield from _trump_forced(trial)
    yield from _top_forced(trial)
    yield from _last_chance(trial)
    if not (ours.exceeds(instead) or instead.exceeds(ours)):
        # For a ten or an ace, its points are the plainer cause.
        if trial.card.points < FAT:
            yield from _stronger_kept(trial)
        yield from _next_lead(trial)


def _leads(trial: Trial) -> Findings:
    yield from _winners_shielded(trial, (trial.other,))
    yield from _trumped_lead(trial)
    yield from _own_points(trial)
    yield from _round_of_trumps(trial)
    yield from _cheap_winners(trial)
    yield from _lost_lead(trial)
    yield from _too_few_trumps(trial)
    yield from _winner_kept(trial)
    yield from _guard(trial)
    yield from _void(trial)
    yield from _trump_forced(trial)
    yield from _driven_out(trial)
    yield from _top_forced(trial)
    yield from _last_chance(trial)
    is_let_go = trial.bad("ours", trial.other).exceeds(trial.good("ours", trial.card))
    if is_let_go and trial.bad("wins", trial.other).chance > _LIKELY:
        yield from _trick_let_go(trial)


def _own_points(trial: Trial) -> Findings:
    """The richer of the two cards gets home more often if it is played now, or if it waits."""
    card, other = trial.card, trial.other
    if not _counts_points(trial) or max(card.points, other.points) < KING_POINTS:
        return
    are_both_rich = min(card.points, other.points) >= FAT and not trial.are_alike
    if are_both_rich and trial.good("ours", card).chance > _LIKELY:
        exposed, safer = trial.bad("theirs", card), trial.good("theirs", other)
        yield from trial.more("save-the-exposed-card", exposed, safer)
    if are_both_rich and not _are_both_safer(trial):
        return
    if _is_worth_its_points(trial, other, than=card):
        # The hint has just said that such a trick is lost, so only the later chance is news.
        is_hopeless = not any(tenths(trial.bench.trick_chance(it)) for it in (card, other))
        if not trial.is_lead and trial.other_takes and not trial.takes and trial.dangers:
            yield from trial.rarer(
                "points-would-be-beaten", "theirs", other, points=other.points, who=trial.dangers
            )
        elif not trial.is_lead and is_hopeless:
            yield from trial.likelier("keep-points-out", "ours", other, points=other.points)
        yield from trial.rarer("hold-points-back", "theirs", other, points=other.points)
    if _is_worth_its_points(trial, card, than=other):
        now, later = trial.good("ours", card), trial.bad("ours", card)
        if later.chance < 1 - _RISKY - NOTICEABLE:
            yield from trial.more("bring-points-home", now, later, points=card.points)
        elif now.far_exceeds(later):
            facts: dict[str, Fact] = {"risk": trial.bad("theirs", card).odds, "points": card.points}
            yield Finding("points-safer-now", now.where != later.where, facts)


def _are_both_safer(trial: Trial) -> bool:
    """Saving one rich card is no reason if the other is lost in its place."""
    cards = (trial.card, trial.other)
    saved = sum(trial.good("ours", it).chance - trial.bad("ours", it).chance for it in cards)
    return saved >= _SLIM


def _points_in_this_trick(trial: Trial) -> Findings:
    """Only where so few points are enough to account for the gain."""
    extra = trial.card.points - trial.other.points
    least = 1 if trial.are_neighbours else KING_POINTS if extra > 0 else KING_POINTS - 1
    is_same_trick = trial.is_same_suit or not trial.is_lead
    if abs(extra) < least or not (is_same_trick and _counts_points(trial)):
        return
    if trial.is_lead and trial.card in trial.spot.trumps and not trial.are_neighbours:
        return  # What tells two trump leads apart is their rank.
    if not trial.are_neighbours and abs(extra) < trial.bench.mean(trial.points_gain):
        return
    ours, instead = trial.good("ours", trial.card), trial.bad("ours", trial.other)
    lost = trial.bad("theirs", trial.other)
    if extra < 0 and min(lost.chance, 1 - ours.chance) > _LIKELY - NOTICEABLE:
        name = "give-less" if tenths(ours.chance) or tenths(instead.chance) else "hand-over-less"
        if trial.are_neighbours and trial.other.points < FAT and trial.other in trial.spot.trumps:
            name = "as-strong-but-dearer"
        yield Finding(name, lost.where, {"extra": -extra})
    elif extra > 0 and ours.chance > _LIKELY and not ours.exceeds(instead):
        later = trial.bad("ours", trial.card)
        if ours.chance > 1 - _RISKY:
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


def _only_hope(trial: Trial) -> Findings:
    """Points are staked on a doubtful trick, because the game is hardly won without it."""
    bench, card, other = trial.bench, trial.card, trial.other
    ours = trial.good("ours", card)
    if card.points - other.points < KING_POINTS or not _counts_points(trial):
        return
    if trial.is_lead and not trial.is_same_suit:
        return
    if not 0 < bench.mean(ours.where) < _LIKELY + NOTICEABLE:
        return
    with_it = bench.mean(bench.outcomes(card)["win"] * ours.where) / bench.mean(ours.where)
    without = bench.mean(bench.outcomes(other)["win"] * ~ours.where) / bench.mean(~ours.where)
    if without < _SLIM and with_it - without >= _RISKY:
        yield Finding("only-hope", ours.where, {})


def _is_stronger(trial: Trial, card: Card, than: Card) -> bool:
    order, higher_out = trial.spot.order, trial.tracker.higher_out
    if order.is_trump(card) != order.is_trump(than):
        return order.is_trump(card) or not higher_out(card)
    return len(higher_out(card)) < len(higher_out(than))


def _winner_kept(trial: Trial) -> Findings:
    card, other = trial.card, trial.other
    # Which of two side suits will still be led, only the deals can tell.
    are_two_suits = {card, other} <= {*trial.spot.side_cards} and not trial.is_same_suit
    if not (_is_stronger(trial, other, than=card) or (are_two_suits and not trial.is_lead)):
        return
    kept, now = trial.good("wins", other), trial.bad("wins", other)
    if trial.other_takes:
        yield from _wasted(trial)
    if trial.is_lead and not kept.exceeds(now):
        return
    name = "keep-a-winner"
    if trial.other_takes and not trial.is_lead and trial.good("ours", card).chance > _LIKELY:
        name = "not-needed-here"
    # The stronger card may also get its trick for a partner, by forcing the others higher.
    helps = trial.good("ours", other).where != trial.bad("ours", card).where
    for found in trial.more(name, kept, trial.bad("wins", card)):
        yield found._replace(where=found.where | helps)


def _stronger_kept(trial: Trial) -> Findings:
    """Both do alike in this trick and no points are lost, so what differs is which one stays."""
    if not trial.is_same_suit or trial.is_higher or trial.other.points > KING_POINTS:
        return
    ours, instead = trial.good("ours", trial.card), trial.bad("ours", trial.other)
    is_harmless = trial.card.points <= KING_POINTS or ours.chance > 1 - NOTICEABLE
    if is_harmless and instead.chance - ours.chance < NOTICEABLE:
        yield Finding("keep-the-stronger", ours.where == instead.where, {})


def _trick_let_go(trial: Trial) -> Findings:
    """`other` would get this trick more often, so something later must be worth more."""
    bench, card, other = trial.bench, trial.card, trial.other
    if not _counts_points(trial):
        return
    kept, loser = trial.good("wins", other), trial.bad("theirs", card)
    is_given_up = trial.is_lead or not trial.takes
    if card in trial.spot.side_cards and is_given_up and loser.chance > _LIKELY:
        cost = bench.mean(bench.trace(other).points_with(card) * loser.where) / loser.chance
        given = round(bench.mean(bench.trace(card).points_with(card)))
        if cost >= given + _RICHER:
            facts: dict[str, Fact] = {"risk": loser.odds, "later": round(cost), "now": given}
            yield Finding("shed-a-loser", loser.where, facts)
    if kept.chance > _LIKELY:
        now = round(bench.mean(bench.trace(other).points_with(other)))
        later = bench.mean(bench.trace(card).points_with(other) * kept.where) / kept.chance
        if later >= now + _RICHER:
            facts = {"often": kept.odds, "later": round(later), "now": now}
            yield Finding("wait-for-a-richer-trick", kept.where, facts)
    yield from _wasted(trial)


def _wasted(trial: Trial) -> Findings:
    """`other` would not take this trick, but may well take a later one."""
    kept, now = trial.good("wins", trial.other), trial.bad("wins", trial.other)
    if now.chance < _LIKELY and kept.chance > _WORTH_KEEPING:
        # "It seldom wins" would read as a lost trick where a friend takes it.
        is_friends = trial.bad("ours", trial.other).chance - now.chance > _LIKELY
        name = "would-fall-to-a-friend" if is_friends else "would-be-wasted"
        yield from trial.more(name, kept, now)


def _guard(trial: Trial) -> Findings:
    spot, other = trial.spot, trial.other
    top, *guards = spot.suit_of(other)
    is_needed = 0 < len(guards) <= len(spot.tracker.higher_out(top))
    if other in guards and is_needed and not trial.is_same_suit:
        if top.points >= FAT and _counts_points(trial):
            yield from trial.likelier("keep-a-guard", "ours", top, guarded=top)
        yield from trial.likelier("keep-a-stopper", "wins", top, guarded=top)


def _void(trial: Trial) -> Findings:
    spot, card = trial.spot, trial.card
    if card in spot.side_cards and spot.suit_of(card) == (card,) and spot.held(TRUMP):
        yield from trial.likelier("make-a-void", "you_trump", card.suit, suit=card.suit)


def _free_to_smear(trial: Trial) -> Findings:
    """A useless last trump would have to follow on a trump trick of the seat's side."""
    spot = trial.spot
    if spot.trumps == (trial.card,) and not trial.takes and _counts_points(trial):
        for own in spot.side_cards:
            if own.points >= FAT and own != trial.other:
                yield from trial.likelier("free-to-smear", "ours", own, third=own)


def _cheap_winners(trial: Trial) -> Findings:
    """A ten or an ace that is still out beats `other`, and not `card`."""
    order = trial.spot.order
    between = (top for top in trial.above if order.beats(trial.card, top))
    is_lean = max(trial.card.points, trial.other.points) < FAT and _counts_points(trial)
    if trial.takes and is_lean and trial.is_same_suit and any(top.points >= FAT for top in between):
        yield from trial.rarer("shut-out-fat-cards", "fat_takes_it")


def _trumped_lead(trial: Trial) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    ours, instead = trial.good("ours", card), trial.bad("ours", other)
    if trial.is_same_suit or not ours.far_exceeds(instead):
        return
    if not trial.above:
        yield from _likelier_trumped(trial)
    if card in spot.side_cards:
        helped, unaided = trial.good("friend_trumps", card), trial.bad("friend_trumps", other)
        yield from trial.more("friend-trumps", helped, unaided, suit=card.suit)


def _lost_lead(trial: Trial) -> Findings:
    spot, card, other = trial.spot, trial.card, trial.other
    lost, instead = trial.bad("theirs", other), trial.good("theirs", card)
    if not lost.far_exceeds(instead):
        return
    spares_a_trump = other in spot.trumps and card in spot.side_cards
    is_stronger = _is_stronger(trial, card, than=other) and not _is_only_put_off(trial)
    if trial.above and lost.chance > _LIKELY and (spares_a_trump or is_stronger):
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
        elif trumped.chance > _RISKY and not trial.above:
            yield Finding("would-be-trumped", trumped.where, {"risk": trumped.odds})


def _draws(trial: Trial) -> bool:
    """The better lead is a trump, the worse is not, and a player would call that drawing."""
    spot, card = trial.spot, trial.card
    if not (card in spot.trumps and trial.other in spot.side_cards and spot.rival_trumps):
        return False
    # A trump that loses the lead is too late with two cards left, and too dear as a ten or an ace.
    may_lose = len(trial.view.hand) > 2 and card.points < FAT
    return may_lose or trial.bench.trick_chance(card) > _LIKELY


def _winners_shielded(trial: Trial, side_cards: Cards) -> Findings:
    if _draws(trial):
        for own in filter(trial.tracker.is_highest, side_cards):
            yield from trial.rarer("draw-before-the-winner", "trumped", own, third=own)


def _round_of_trumps(trial: Trial) -> Findings:
    """Only one of the two leads is a trump."""
    spot, card, other = trial.spot, trial.card, trial.other
    yield from _winners_shielded(trial, spot.side_cards)
    if _draws(trial):
        yield from _in_any_trick(
            trial, "trumps-first", trial.bad("they_trump"), trial.good("they_trump")
        )
    if other in spot.trumps and card in spot.side_cards:
        kept, drawn = trial.good("we_trump"), trial.bad("we_trump")
        yield from _in_any_trick(trial, "keep-trumps-for-trumping", kept, drawn)


def _in_any_trick(trial: Trial, name: str, high: Event, low: Event) -> Findings:
    """It may also happen after both cards, but more often after one."""
    for found in trial.more(name, high, low):
        yield found._replace(where=high.where | low.where)


def _too_few_trumps(trial: Trial) -> Findings:
    spot = trial.spot
    if spot.is_declaring and trial.other in spot.trumps and trial.card in spot.side_cards:
        outlasted = trial.bad("outlasted")
        if spot.rival_trumps and outlasted.chance > _LIKELY:
            yield Finding("too-few-to-draw", outlasted.where, {"often": outlasted.odds})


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
    if is_unlike and forced.chance > _LIKELY:
        yield from trial.more("cost-declarer-a-trump", forced, instead, who=Seat(declarer))


def _top_forced(trial: Trial) -> Findings:
    """Whoever goes over a high trump spends one of the few above it."""
    card, tops = trial.card, trial.few_tops
    is_same_trick = trial.is_same_suit or not trial.is_lead
    if not (tops and trial.takes and trial.is_higher and is_same_trick):
        return
    if trial.good("beaten_from_above", card).chance > _RISKY:
        yield from trial.likelier("force-out-a-top-trump", "beaten_from_above", card, tops=tops)
    if not trial.is_lead:
        yield from trial.rarer("spare-a-top-trump", "saved_from_above", card, tops=tops)


def _last_chance(trial: Trial) -> Findings:
    """`card` takes a trick now, and would hardly take one later."""
    now, later = trial.good("wins", trial.card), trial.bad("wins", trial.card)
    if trial.takes and later.chance < _LIKELY and _is_stronger(trial, trial.card, trial.other):
        yield from trial.more("use-it-now", now, later)


def _driven_out(trial: Trial) -> Findings:
    """The lead costs the others the one card above a card of the seat's."""
    spot, card, other = trial.spot, trial.card, trial.other
    if trial.is_same_suit and not trial.is_higher:
        return
    third = next((own for own in spot.suit_of(card) if own not in (card, other)), None)
    tops = spot.tracker.higher_out(third) if third else ()
    is_friends = spot.is_declaring and spot.game.called in tops
    if third and len(tops) == 1 and not is_friends and spot.order.beats(tops[0], card):
        yield from trial.likelier("drive-out", "wins", third, third=third, top=tops[0])


def _is_spared(trial: Trial) -> bool:
    """Whether keeping `other` is worth a trick, which would explain more than the lead does."""
    return trial.good("wins", trial.other).exceeds(trial.bad("wins", trial.card))


def _next_lead(trial: Trial) -> Findings:
    """The trick goes to the same side either way, so what differs is who leads to the next."""
    card, other = trial.card, trial.other
    good, bad = trial.good("wins", card), trial.bad("wins", other)
    are_as_rich = abs(card.points - other.points) < KING_POINTS
    if good.chance - bad.chance > _LIKELY and card.points < FAT:
        leads = {own: trial.good("leads_next", own) for own in trial.view.hand if own != card}
        then = max(leads, key=lambda own: leads[own].chance)
        if leads[then].chance > _LIKELY and trial.tracker.is_highest(then):
            yield from trial.more("lead-next", good, bad, third=then)
    elif bad.chance - good.chance > _LIKELY and are_as_rich and not _is_spared(trial):
        yield from trial.more("leave-the-lead", bad, good)
