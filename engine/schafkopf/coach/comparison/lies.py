"""How the worse of two cards usually goes wrong, and on which hidden cards that turns."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.coach.comparison.trial import NOTICEABLE, Trial
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Seat
from schafkopf.rules.order import Group
from schafkopf.search.kernels.layout import Array

_MOST_CONDITIONS = 2
_HIGH_CARDS = 3
_MUCH_OF_THE_GAIN = 0.4
_RARE, _USUAL = 0.07, 0.9
_BEYOND_CHANCE = 9
"""The square of three standard errors: among a hundred conditions, some fit by chance."""
_WORTH_WORDS = 0.07
"""A condition must explain this share of how the gain varies."""


class Mishap(Enum):
    """What goes wrong after the worse card."""

    LOSES_THIS_TRICK = auto()
    SPENDS_A_WINNER = auto()
    KEEPS_A_LOSER = auto()
    LOSES_POINTS = auto()


class Condition(NamedTuple):
    """That `seat` holds one of `cards`, or none. `about` is the one card, or their group."""

    seat: Seat
    cards: Cards
    is_held: bool
    about: Card | Group


class Lie(NamedTuple):
    conditions: tuple[Condition, ...]
    where: Array
    """The deals in which all of them hold."""
    mishap: Mishap
    strikes: Array
    """The deals in which the mishap happens."""


def where_it_holds(trial: Trial, condition: Condition) -> Array:
    positions = trial.bench.positions
    mask = trial.bench.assessment.belief.code.mask(condition.cards)
    held = positions["hands"][:, condition.seat] & ~positions["under"] & mask
    return np.asarray((held != 0) == condition.is_held)


def _conditions(trial: Trial) -> Iterator[Condition]:
    """A small card matters only as one of its suit, unless it ranks between the two cards."""
    order, tracker = trial.spot.order, trial.tracker
    between = {*tracker.higher_out(trial.card)} ^ {*tracker.higher_out(trial.other)}
    for seat in (Seat(seat) for seat in range(trial.view.rules.seats) if seat != trial.view.seat):
        for group in order.groups:
            cards, out = tracker.possible(seat, group), tracker.out(group)
            for card in cards:
                is_high = card in (out[:_HIGH_CARDS] if order.is_trump(card) else out[:1])
                if is_high or card.points >= FAT or (trial.is_same_suit and card in between):
                    yield Condition(seat, (card,), True, card)
            if cards:
                yield Condition(seat, cards, False, group)
                yield Condition(seat, cards, True, group)


def _usual_mishap(trial: Trial) -> tuple[Mishap, Array]:
    """One that befalls either of the two cards, if that accounts for much of the gain."""
    bench, card, other = trial.bench, trial.card, trial.other
    contract, pays_less = trial.spot.game.contract, trial.payout_gain > 0
    if contract.is_by_tricks or bench.assessment.is_exact:
        return Mishap.LOSES_THIS_TRICK, pays_less
    good, bad = bench.trace(card), bench.trace(other)
    spared = {
        Mishap.LOSES_THIS_TRICK: (good.ours(card), bad.ours(other)),
        Mishap.SPENDS_A_WINNER: (good.wins(other), bad.wins(other) | bad.wins(card)),
        Mishap.KEEPS_A_LOSER: (good.ours(other) | good.ours(card), bad.ours(card)),
    }
    for mishap, (right, wrong) in spared.items() if contract.has_sides else ():
        strikes = right & ~wrong
        is_much = bench.mean(trial.gain * strikes) >= _MUCH_OF_THE_GAIN * bench.mean(trial.gain)
        is_usual = bench.mean(right) - bench.mean(wrong) >= NOTICEABLE
        if is_much and is_usual and (strikes & pays_less).any():
            return mishap, strikes
    lost = (it for it in losses(trial).values() if (it & pays_less).any())
    return Mishap.LOSES_POINTS, next(lost, pays_less)


def telling_lie(trial: Trial) -> Lie:
    """The conditions that best set apart the deals with the usual mishap. There may be none."""
    bench, conditions = trial.bench, list(_conditions(trial))
    lie = Lie((), np.ones(len(bench.weights), bool), *_usual_mishap(trial))
    harm = trial.gain * lie.strikes
    excess = harm - bench.mean(harm)
    variance = bench.mean(excess**2)
    if not conditions or not variance:
        return lie
    holds = np.array([where_it_holds(trial, condition) for condition in conditions])
    noise = 0 if bench.assessment.is_exact else _BEYOND_CHANCE * bench.mean(bench.weights)
    explained = 0.0
    for _ in range(_MOST_CONDITIONS):
        narrowed = holds & lie.where
        chances, gains = narrowed @ bench.weights, narrowed @ (bench.weights * excess)
        has_example = (narrowed & lie.strikes & (trial.payout_gain > 0)).any(axis=1)
        fits = has_example & (gains > 0) & (chances >= _RARE) & (chances <= _USUAL)
        shares = np.divide(
            gains**2, chances * (1 - chances) * variance, out=np.zeros(len(gains)), where=fits
        )
        best = int(shares.argmax())
        if shares[best] - explained <= max(noise, _WORTH_WORDS):
            break
        lie = lie._replace(conditions=(*lie.conditions, conditions[best]), where=narrowed[best])
        explained = shares[best]
    return lie


def losses(trial: Trial) -> dict[Card, Array]:
    """For each ten and ace, the deals in which the worse card turns it against the seat.

    The card that costs most comes first.
    """
    bench, view = trial.bench, trial.view
    good, bad = bench.trace(trial.card), bench.trace(trial.other)
    if trial.spot.game.contract.is_for_ducking:
        good, bad = bad, good
    cards = (*view.hand, *view.trick.cards, *trial.tracker.unseen)
    swings = {it: good.ours(it).astype(int) - bad.ours(it) for it in cards if it.points >= FAT}
    costliest = sorted(swings, key=lambda it: -it.points * bench.mean(swings[it]))
    return {card: swings[card] > 0 for card in costliest}
