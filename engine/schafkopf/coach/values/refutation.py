"""A likely deal in which an inferior card goes wrong."""

from collections.abc import Iterator

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Counterexample
from schafkopf.coach.comparison.lies import Lie, telling_lie
from schafkopf.coach.comparison.trial import Bench, Trial
from schafkopf.coach.values.cards import is_solvable
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.search.kernels.layout import Array
from schafkopf.search.solver import best_line, solve_positions

_SOLVED_DEALS, _NODES = 12, 60_000
_ONE_RICH_TRICK = 25


def counterexample(assessment: Assessment, card: Card) -> Counterexample | None:
    chosen = assessment.action
    if not isinstance(chosen, Play) or chosen.card is None or chosen.card == card:
        return None
    trial = Trial(Bench(assessment), chosen.card, card)
    return next(examples_of(trial, telling_lie(trial)), None)


def examples_of(trial: Trial, lie: Lie) -> Iterator[Counterexample]:
    """Typical deals with this lie in which the worse card pays less, played out both ways."""
    bench, cards = trial.bench, (trial.card, trial.other)
    for number in _confirmed_first(trial, _best_examples_first(trial, lie)[:_SOLVED_DEALS]):
        deal = bench.assessment.belief.deal(bench.worlds[number])
        if bench.assessment.is_exact:
            right, wrong = (_solved_out(deal, card) for card in cards)
        else:
            laid = len(deal.trick.plays)
            right, wrong = (_after(deal, bench.trace(card).line(number)[laid:]) for card in cards)
        yield Counterexample(deal, wrong, right, bench.assessment.is_exact)


def _best_examples_first(trial: Trial, lie: Lie) -> Array:
    """Those that lose the game, and among them the likeliest."""
    bench = trial.bench
    loses_game = bench.outcomes(trial.card)["win"] > bench.outcomes(trial.other)["win"]
    # A landslide comes from much else besides the mishap.
    is_modest = np.abs(trial.points_gain) <= _ONE_RICH_TRICK
    ranked = np.lexsort((_typicality(bench), loses_game, is_modest))[::-1]
    return np.asarray(ranked[(lie.where & lie.strikes & (trial.payout_gain > 0))[ranked]])


def _typicality(bench: Bench) -> Array:
    """A deal is typical if its cards lie where the belief as a whole expects them."""
    belief = bench.assessment.belief
    lies = belief.worlds[bench.worlds, :, None] >> np.arange(len(belief.code.deck)) & 1
    chances = np.tensordot(bench.weights, lies, 1)
    return np.tensordot(lies, np.log(chances + 1e-9), 2)


def _confirmed_first(trial: Trial, ranked: Array) -> Array:
    """First those that also hold with best play, where that is quick to find out."""
    bench = trial.bench
    if bench.assessment.is_exact or not (len(ranked) and is_solvable(trial.view)):
        return ranked
    code, positions = bench.assessment.belief.code, bench.positions[ranked]
    right, wrong = solve_positions(code, positions, (trial.card, trial.other), _NODES)["payout"]
    return np.asarray(ranked[np.argsort(~(right > wrong), kind="stable")])


def _solved_out(deal: Deal, card: Card) -> Deal:
    deal = _after(deal, (card,))
    return _after(deal, best_line(deal))


def _after(deal: Deal, cards: Cards) -> Deal:
    """A Tout or a Bettel may be over before its last card."""
    for card in cards:
        if not deal.is_over:
            deal = deal.apply(Play(card)).without_kontra()
    return deal
