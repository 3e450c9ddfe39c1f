"""What speaks for a card where the figures hardly tell it from another."""

from schafkopf.coach.comparison.odds import odds, tenths
from schafkopf.coach.comparison.trial import NOTICEABLE, Trial
from schafkopf.coach.plan.stock import Stock
from schafkopf.coach.plan.targets import Prize, target_of
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.order import TRUMP

_SELDOM, _UNLIKELY, _LIKELY = 0.15, 0.45, 0.55
_RESULTS = {0: "lost", 10: "won"}
"""By the chance of winning, in tenths."""


def _say(trial: Trial, name: str, **facts: Fact) -> Statement:
    return Statement(f"same.{name}", card=trial.card, other=trial.other, **facts)


def contrast(trial: Trial) -> tuple[int, int]:
    """How unlike the two cards look: by the open trick, and then by their points."""
    good, bad = map(trial.bench.trick_chance, (trial.card, trial.other))
    return tenths(abs(good - bad)), abs(trial.card.points - trial.other.points)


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
        return shape(trial)
    is_one_trick = trial.is_same_suit or not trial.is_lead
    found = _in_one_trick(trial, good, bad) if is_one_trick else _of_a_lead(trial)
    return found or shape(trial) or _stronger_kept(trial, good, bad)


def _in_one_trick(trial: Trial, good: float, bad: float) -> Statement | None:
    """Both cards go into the same kind of trick, which the side gets with these chances."""
    extra = trial.card.points - trial.other.points
    if trial.takes and good - bad >= _SELDOM:
        points = trial.view.trick.points
        is_rich = points >= KING_POINTS and not trial.other_takes and bad < _UNLIKELY
        return _say(trial, "contest", points=points) if is_rich else None
    if trial.takes and not trial.other_takes and trial.is_same_suit and 0 <= extra < KING_POINTS:
        return _say(trial, "force") if trial.spot.later else None
    if extra < 0 and good < _UNLIKELY and (bad < _UNLIKELY or not trial.other_takes):
        is_rank = trial.is_same_suit and trial.card in trial.spot.trumps and -extra < KING_POINTS
        stronger = _stronger_kept(trial, good, bad) if is_rank else None
        return stronger or _say(trial, "give-less", extra=-extra)
    if extra > 0 and min(good, bad) > _LIKELY and trial.takes == trial.other_takes:
        return _say(trial, "add-more", extra=extra)
    is_exposed = (
        trial.keeps_fat and trial.other_takes and trial.dangers and bad <= good + NOTICEABLE
    )
    return _say(trial, "risk-less", points=trial.other.points) if is_exposed else None


def _of_a_lead(trial: Trial) -> Statement | None:
    spot, card, other, out = trial.spot, trial.card, trial.other, trial.tracker.out
    if other not in spot.side_cards or not spot.rival_trumps:
        return None
    if card in spot.trumps:
        return _say(trial, "free-round") if trial.tracker.is_highest(card) else None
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
    does_more = trial.other_takes and bad - good >= NOTICEABLE
    if trial.are_neighbours or does_more or card.points >= FAT > other.points:
        return None
    if other in spot.trumps and card in spot.side_cards:
        return _say(trial, "keep-the-trump")
    if not trial.is_same_suit or trial.is_higher:
        return None
    is_enough = trial.takes and spot.is_ours(card)
    return _say(trial, "high-enough" if is_enough else "keep-the-stronger")


def sameness(trial: Trial) -> Statement | None:
    """Why it hardly matters, where there is no plain reason."""
    card, other, contract = trial.card, trial.other, trial.spot.game.contract
    if contract.is_by_tricks or contract.is_for_ducking:
        return _chance_to_win(trial)
    now, otherwise = trial.good("ours", card), trial.bad("ours", other)
    is_unlike = now.far_exceeds(otherwise) or otherwise.far_exceeds(now)
    if is_unlike and (trade := _trade(trial, is_better_now=now.chance > otherwise.chance)):
        return trade
    if abs(card.points - other.points) >= KING_POINTS:
        return _points_later(trial) or _result(trial)
    kept, left = trial.good("wins", other), trial.bad("wins", card)
    is_apart = kept.exceeds(left) or left.exceeds(kept) or now.exceeds(otherwise)
    if is_apart or otherwise.exceeds(now) or card.points != other.points or trial.is_lead:
        return _result(trial)
    return _say(trial, "no-winner" if max(kept.chance, left.chance) < _SELDOM else "as-strong")


def _points_later(trial: Trial) -> Statement | None:
    rich = max(trial.card, trial.other, key=lambda it: it.points)
    good, bad = trial.good("ours", rich), trial.bad("ours", rich)
    if bad.exceeds(good):
        return None
    if rich == trial.card:
        return _say(trial, "no-safer", often=bad.odds) if bad.chance < 1 - _SELDOM else None
    name = "safer-later" if good.exceeds(bad) else "points-now-or-later"
    return _say(trial, name, rich=rich, often=good.odds)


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


def _trade(trial: Trial, is_better_now: bool) -> Statement | None:
    """The card that does more for this trick is also the one that would do more later."""
    kept = {trial.card: trial.bad("wins", trial.card), trial.other: trial.good("wins", trial.other)}
    strong, weak = (trial.card, trial.other) if is_better_now else (trial.other, trial.card)
    if not kept[strong].exceeds(kept[weak]) or kept[strong].chance < _UNLIKELY:
        return None
    return Statement("same.now-or-later", strong=strong, weak=weak, often=kept[strong].odds)
