"""What speaks for a card where the figures hardly tell it from another."""

from collections.abc import Collection

from schafkopf.cards import Card, Cards
from schafkopf.coach.comparison.blame import is_shared
from schafkopf.coach.comparison.odds import odds, only, tenths
from schafkopf.coach.comparison.trial import NOTICEABLE, Bench, Trial
from schafkopf.coach.plan.stock import Stock
from schafkopf.coach.plan.targets import Prize, target_of
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.order import TRUMP

_SELDOM, _RISKY, _UNLIKELY, _LIKELY = 0.15, 0.25, 0.45, 0.55
_MOSTLY = 0.65
_BEHIND = 0.35
"""A chance of winning."""
_RESULTS = {0: "lost", 10: "won"}
"""By the chance of winning, in tenths."""


def _say(trial: Trial, name: str, **facts: Fact) -> Statement:
    return Statement(f"same.{name}", card=trial.card, other=trial.other, **facts)


def plain_reason(trial: Trial) -> Statement | None:
    """What a club player would say for the card. It rests on the cards, not on a measured gain."""
    contract = trial.spot.game.contract
    if (
        contract.is_by_tricks
        or contract.is_for_ducking
        or trial.view.under in (trial.card, trial.other)
    ):
        return None
    good, bad = map(trial.bench.trick_chance, (trial.card, trial.other))
    if bad - good >= _SELDOM:
        return _top_kept(trial) or shape(trial)
    is_one_trick = trial.is_same_suit or not trial.is_lead
    found = _in_one_trick(trial, good, bad) if is_one_trick else _of_a_lead(trial)
    if found and found.facts.get("extra") == 1:
        found = None  # One point decides nothing.
    return found or shape(trial) or _stronger_kept(trial, good, bad) or _top_kept(trial)


def argument(trial: Trial, equals: Collection[Card] = ()) -> Statement | None:
    """Against a card that is worse: a plain reason, or a chance that speaks for the better one.

    `equals` are as good as the better card, so their chance of the trick is no fault.
    """
    contract, chance = trial.spot.game.contract, trial.bench.trick_chance
    if contract.is_by_tricks or contract.is_for_ducking or trial.are_alike:
        return None
    if (plain := plain_reason(trial)) and not is_shared(trial, plain.id, equals):
        return plain
    is_rarer = all(chance(it) - chance(trial.other) >= NOTICEABLE for it in equals)
    instead = trial.bad("ours", trial.other)
    if trial.takes and is_rarer and trial.good("ours", trial.card).far_exceeds(instead):
        if instead.chance > 1 - _RISKY or trial.bench.fate(trial.other) is False:
            return _say(trial, "less-safe", risk=trial.bad("theirs", trial.other).odds)
        return _say(trial, "less-often", seldom=only(instead.odds))
    if top := _also_beaten_by(trial, equals):
        return _say(trial, "also-beaten", top=top)
    extra = trial.card.points - trial.other.points
    is_about_points = extra >= KING_POINTS or (extra and trial.are_neighbours)
    return _points_apart(trial) if is_about_points else None


def better_spent_later(trial: Trial) -> Statement | None:
    """Against a stronger card that would get this trick more often."""
    contract = trial.spot.game.contract
    if contract.is_by_tricks or contract.is_for_ducking or (trial.is_lead and trial.is_same_suit):
        return None
    kept, chance = trial.good("wins", trial.other), trial.bench.trick_chance
    is_surer = trial.other_takes and chance(trial.other) - chance(trial.card) >= _SELDOM
    is_worth_more = kept.chance > _LIKELY and kept.exceeds(trial.bad("wins", trial.card))
    return (
        _say(trial, "better-spent-later", often=kept.odds) if is_surer and is_worth_more else None
    )


def worth_the_points(trial: Trial) -> Statement | None:
    """For a ten or an ace that does clearly better than a cheap card, in a doubtful trick."""
    spot, card = trial.spot, trial.card
    if spot.game.contract.is_for_ducking or not (trial.counts_points and trial.adds_fat):
        return None
    if trial.takes and not trial.other_takes and spot.later and not spot.is_ours(card):
        return _say(trial, "force")
    if (trial.is_same_suit or not trial.is_lead) and stake_it(trial.bench, card):
        return _say(trial, "rich-trick", extra=card.points - trial.other.points)
    return None


def thriftier(trial: Trial) -> Statement | None:
    """What a reader sees for the other card: it gives less to a trick that is probably lost."""
    spot, extra = trial.spot, trial.card.points - trial.other.points
    is_one_trick = trial.is_same_suit or not trial.is_lead
    if spot.game.contract.is_for_ducking or not (trial.counts_points and is_one_trick):
        return None
    good, bad = map(trial.bench.trick_chance, (trial.card, trial.other))
    is_idle = good < _RISKY and good - bad < NOTICEABLE
    return _say(trial, "thriftier", extra=extra) if is_idle and extra > 1 else None


def lost_later(trial: Trial) -> Statement | None:
    """Why points go into a trick that is probably lost, where a cheaper card could."""
    if trial.card.points < KING_POINTS or not thriftier(trial):
        return None
    kept = trial.bad("theirs", trial.card)
    said = Statement("hint.lost-later", card=trial.card, often=kept.odds)
    return said if kept.chance >= _MOSTLY else None


def no_richer_later(trial: Trial) -> Statement | None:
    """Why the top trump is not saved for another trick."""
    bench, card = trial.bench, trial.card
    now, later = (
        round(bench.mean(bench.trace(it).points_with(card))) for it in (card, trial.other)
    )
    return _say(trial, "no-richer-later", later=later) if later < now + KING_POINTS else None


def costs_a_top_trump(trial: Trial) -> Statement | None:
    """Against a lower card, where a high trump will probably be beaten all the same."""
    if trial.spot.game.contract.is_for_ducking:
        return None
    card, tops = trial.card, trial.few_tops
    is_beaten = tops and trial.good("beaten_from_above", card).chance > _UNLIKELY
    return _say(trial, "costs-a-top-trump", tops=tops) if trial.takes and is_beaten else None


def stake_it(bench: Bench, card: Card) -> Statement | None:
    """Points that are as unsafe now as later are staked only by a side that has to gamble."""
    is_behind = bench.assessment[Play(card)].win < _BEHIND
    is_a_gamble = card.points >= FAT and tenths(bench.trick_chance(card)) > 0
    is_open = target_of(Stock(bench.spot.view)).missing
    return (
        Statement("same.needs-a-rich-trick", card=card)
        if is_behind and is_a_gamble and is_open
        else None
    )


def _also_beaten_by(trial: Trial, equals: Collection[Card]) -> Card | None:
    """A trump that tells the lead of a high trump from that of a lower one."""
    if not (trial.is_lead and trial.is_same_suit and trial.card in trial.spot.trumps):
        return None
    beats = trial.spot.order.beats
    return next(
        (it for it in trial.above if all(beats(own, it) for own in (trial.card, *equals))), None
    )


def _in_one_trick(trial: Trial, good: float, bad: float) -> Statement | None:
    """Both cards go into the same kind of trick, which the side gets with these chances."""
    extra = trial.card.points - trial.other.points
    if trial.takes and good - bad >= _SELDOM:
        points = trial.view.trick.points
        is_rich = points >= KING_POINTS and not trial.other_takes and bad < _UNLIKELY
        if is_rich:
            return _say(trial, "contest", points=points)
        return _risk_less(trial, good, bad)
    if trial.takes and not trial.other_takes and trial.is_same_suit and 0 <= extra < KING_POINTS:
        return (
            _say(trial, "force")
            if trial.spot.later and not trial.spot.is_ours(trial.card)
            else None
        )
    if extra < 0 and good < _UNLIKELY and (bad < _UNLIKELY or not trial.other_takes):
        is_rank = trial.other in trial.spot.trumps and -extra < KING_POINTS
        stronger = _stronger_kept(trial, good, bad) if is_rank else None
        exposed = _risk_less(trial, good, bad) if trial.takes else None
        return stronger or exposed or _gives_least(trial, good)
    if extra > 0 and min(good, bad) > _LIKELY and trial.takes == trial.other_takes:
        return _more_points(trial, good)
    return _risk_less(trial, good, bad)


def _more_points(trial: Trial, chance: float) -> Statement | None:
    """A card is not praised for adding much while a like one would add more."""
    card = trial.card
    if trial.is_lead and not trial.tracker.out(TRUMP) and trial.spot.trumps == trial.spot.cards:
        return None  # Every card takes its own points home, in any order.
    rich = max(_like_cards(trial), key=lambda it: it.points)
    is_too_much = card.points < FAT <= rich.points and chance < 1 - _RISKY
    if is_too_much and not trial.bench.assessment[Play(rich)].is_close:
        return Statement("same.middle-course", card=card, other=rich, cheap=trial.other)
    return _say(trial, "add-more", extra=card.points - trial.other.points)


def _like_cards(trial: Trial) -> Cards:
    """Those that do the same to the trick as the better card, which is one of them."""
    spot = trial.spot
    like = (it for it in spot.cards if (it in spot.trumps) == (trial.card in spot.trumps))
    return tuple(it for it in like if (it in spot.takers) == trial.takes)


def _risk_less(trial: Trial, good: float, bad: float) -> Statement | None:
    is_exposed = trial.keeps_fat and trial.other_takes and trial.dangers
    is_no_surer = bad <= good + NOTICEABLE
    return (
        _say(trial, "risk-less", points=trial.other.points) if is_exposed and is_no_surer else None
    )


def _gives_least(trial: Trial, chance: float) -> Statement | None:
    """A card is not praised for giving little while a like one would give less."""
    card = trial.card
    if trial.takes and not trial.other_takes and not trial.keeps_fat:
        return None
    cheap = min(_like_cards(trial), key=lambda it: it.points)
    if card.points - cheap.points <= 1:
        return fewer_points(trial)
    return _say(trial, "middle-course", cheap=cheap) if chance > _SELDOM else None


def fewer_points(trial: Trial) -> Statement:
    """Against a card that puts more into a trick that is probably lost."""
    fates = {trial.bench.fate(it) for it in (trial.card, trial.other)}
    name = "give-less" if trial.is_lead else "stake-less"
    extra = trial.other.points - trial.card.points
    return _say(trial, "hand-over-less" if fates == {False} else name, extra=extra)


def _of_a_lead(trial: Trial) -> Statement | None:
    spot, card, other, out = trial.spot, trial.card, trial.other, trial.tracker.out
    if other not in spot.side_cards or not spot.rival_trumps:
        return None
    if card in spot.trumps:
        if trial.tracker.is_highest(card):
            return _say(trial, "free-round")
        is_cheap = len(out(TRUMP)) == 1 and card.points < KING_POINTS and len(spot.trumps) > 1
        return _say(trial, "last-trump", top=out(TRUMP)[0]) if is_cheap else None
    is_dead = out(card.suit) and not out(other.suit)
    return _say(trial, "dead-suit", suit=other.suit) if is_dead else None


def shape(trial: Trial) -> Statement | None:
    """The card empties a suit, or the other one guards a ten."""
    spot, card, other = trial.spot, trial.card, trial.other
    if guarded := not trial.is_same_suit and spot.guarded_ten(other):
        return _say(trial, "guard", guarded=guarded)
    is_last = card in spot.side_cards and spot.suit_of(card) == (card,)
    is_alike = other in spot.side_cards and spot.suit_of(other) == (other,)
    if not is_last or is_alike or card.points >= FAT or not spot.held(TRUMP):
        return None
    good, bad = trial.good("you_trump", card.suit), trial.bad("you_trump", card.suit)
    is_of_use = good.chance > max(bad.chance, NOTICEABLE)
    return _say(trial, "void", suit=card.suit) if is_of_use else None


def _stronger_kept(trial: Trial, good: float, bad: float) -> Statement | None:
    spot, card, other = trial.spot, trial.card, trial.other
    does_more = trial.other_takes and abs(bad - good) >= NOTICEABLE
    # Points in a trick that is probably won do something for it, too.
    does_more |= other.points - card.points >= KING_POINTS and bad > _UNLIKELY
    if trial.are_neighbours or does_more or card.points >= FAT > other.points:
        return None
    if other in spot.trumps and card in spot.side_cards:
        # The declaring side would lead it to draw trumps, not to get this trick.
        would_draw = trial.is_lead and spot.is_declaring and spot.rival_trumps
        return None if would_draw else _say(trial, "keep-the-trump")
    if not trial.is_same_suit or trial.is_higher:
        return None
    is_enough = trial.takes and spot.is_ours(card)
    return _say(trial, "high-enough" if is_enough else "keep-the-stronger")


def _top_kept(trial: Trial) -> Statement | None:
    """No reason to let a rich trick go, nor to draw trumps from below: it fits any top trump."""
    other = trial.other
    if trial.is_lead and trial.is_same_suit:
        return _low_lead(trial)
    is_top = other in trial.spot.trumps and trial.tracker.is_highest(other)
    is_rich = trial.other_takes and trial.view.trick.points >= FAT
    is_fit = is_top and not (is_rich or trial.are_neighbours or trial.is_higher)
    return _say(trial, "keep-the-top") if is_fit else None


def _low_lead(trial: Trial) -> Statement | None:
    """What a trump lead from below gains: a friend's trick, or a high trump of the opponents."""
    card, other = trial.card, trial.other
    if other not in trial.spot.trumps or trial.above or trial.are_neighbours or trial.is_higher:
        return None
    helped = trial.good("saved_from_above", card)
    if helped.chance > _RISKY:
        return _say(trial, "friend-takes-it", often=helped.odds)
    forced = trial.good("beaten_from_above", card)
    # An opponent who takes it with a ten or an ace is glad to.
    is_dear = forced.chance - trial.good("fat_takes_it").chance > _UNLIKELY
    return _say(trial, "forces-a-trump", often=forced.odds) if is_dear else None


def sameness(trial: Trial) -> Statement | None:
    """Why it hardly matters, where there is no plain reason."""
    card, other, contract = trial.card, trial.other, trial.spot.game.contract
    if contract.is_by_tricks or contract.is_for_ducking:
        return _chance_to_win(trial)
    now, otherwise = trial.good("ours", card), trial.bad("ours", other)
    if said := _trade(trial):
        return said
    if abs(card.points - other.points) >= KING_POINTS:
        result = _result(trial)
        is_decided = result is not None and result.id in _RESULTS.values()
        return _points_apart(trial) or (result if is_decided else _points_alike(trial) or result)
    kept, left = trial.good("wins", other), trial.bad("wins", card)
    is_apart = kept.exceeds(left) or left.exceeds(kept) or now.exceeds(otherwise)
    if is_apart or otherwise.exceeds(now) or card.points != other.points or trial.is_lead:
        return _result(trial)
    return _say(trial, "no-winner" if max(kept.chance, left.chance) < _SELDOM else "as-strong")


def _points_apart(trial: Trial) -> Statement | None:
    """The richer card's chance of getting home, if it speaks for the better card."""
    rich = max(trial.card, trial.other, key=lambda it: it.points)
    good, bad = trial.good("ours", rich), trial.bad("ours", rich)
    if rich != trial.card:
        return _say(trial, "safer-later", rich=rich, often=good.odds) if good.exceeds(bad) else None
    if tenths(good.chance) == tenths(bad.chance):
        return stake_it(trial.bench, rich)
    is_safer_now = bad.chance < min(good.chance, 1 - _SELDOM)
    return _say(trial, "no-safer", often=bad.odds) if is_safer_now else None


def _points_alike(trial: Trial) -> Statement | None:
    rich = max(trial.card, trial.other, key=lambda it: it.points)
    good, bad = trial.good("ours", rich), trial.bad("ours", rich)
    kept = bad if rich == trial.card else good
    if good.exceeds(bad) or bad.exceeds(good) or not tenths(kept.chance):
        return None
    return _say(trial, "points-now-or-later", rich=rich, often=kept.odds)


def _result(trial: Trial) -> Statement | None:
    """Of whatever is still at stake."""
    prize = target_of(Stock(trial.view)).prize
    if prize is Prize.GAME:
        return _chance_to_win(trial)
    return _say(trial, "schneider") if prize in (Prize.SCHNEIDER, Prize.ESCAPE) else None


def _chance_to_win(trial: Trial) -> Statement:
    move = Play(trial.card)
    chance = trial.bench.assessment[move].win
    return _say(trial, _RESULTS.get(tenths(chance), "open"), often=odds(chance, "win", move))


def _trade(trial: Trial) -> Statement | None:
    """The card that does more for this trick is also the one that would do more later."""
    now, otherwise = trial.good("ours", trial.card), trial.bad("ours", trial.other)
    is_better_now = now.far_exceeds(otherwise)
    if not (is_better_now or otherwise.far_exceeds(now)):
        return None
    kept = {trial.card: trial.bad("wins", trial.card), trial.other: trial.good("wins", trial.other)}
    strong, weak = (trial.card, trial.other) if is_better_now else (trial.other, trial.card)
    if not kept[strong].exceeds(kept[weak]) or kept[strong].chance < _UNLIKELY:
        return None
    return Statement("same.now-or-later", strong=strong, weak=weak, often=kept[strong].odds)
