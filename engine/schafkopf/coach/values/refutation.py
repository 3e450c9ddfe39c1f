"""A likely deal in which an inferior card goes wrong."""

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.coach.assessment import Assessment, Counterexample
from schafkopf.coach.values.cards import NODES, is_solvable
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.search.kernels.layout import Array
from schafkopf.search.rollouts import likely_line, roll_out
from schafkopf.search.solver import best_line, solve_positions


def counterexample(assessment: Assessment, card: Card) -> Counterexample | None:
    belief, view, chosen = assessment.belief, assessment.view, assessment.action
    if not isinstance(chosen, Play) or chosen.card in (None, card):
        return None
    assert chosen.card is not None
    cards, order = (chosen.card, card), _most_typical_first(assessment)
    positions = belief.positions[order]
    rolled = np.array([roll_out(belief.code, positions, view.seat, each) for each in cards])
    harm = _harm(rolled)
    is_solved = False
    if is_solvable(view):
        # Look first where the rollouts go wrong: the best example holds however one plays on.
        first = np.argsort(-harm, kind="stable")
        solved = _harm(solve_positions(belief.code, positions[first], cards, 4 * NODES))
        if solved.max() > 0 and (solved.max() >= harm.max() or assessment.is_exact):
            order, harm, is_solved = order[first], solved, True
    if harm.max() <= 0:
        return None
    world = order[harm.argmax()]
    deal, styles = belief.deal(world), belief.positions["styles"][world]
    right, wrong = (
        _solved_out(deal, each) if is_solved else _after(deal, likely_line(deal, each, styles))
        for each in cards
    )
    return Counterexample(deal, wrong, right, is_solved)


def _most_typical_first(assessment: Assessment) -> Array:
    """A world is typical if its cards lie where the belief as a whole expects them."""
    belief = assessment.belief
    lies = belief.worlds[:, :, None] >> np.arange(len(belief.code.deck)) & 1
    chances = np.tensordot(belief.weights, lies, 1)
    return np.argsort(-np.tensordot(lies, np.log(chances + 1e-9), 2), kind="stable")


def _harm(outcomes: Array) -> Array:
    """2 where the second card loses a game that the first wins, 1 where it only pays less."""
    right, wrong = outcomes
    harm: Array = (right["payout"] > wrong["payout"]) * (1 + (right["win"] > wrong["win"]))
    return harm


def _solved_out(deal: Deal, card: Card) -> Deal:
    deal = _after(deal, (card,))
    return _after(deal, best_line(deal))


def _after(deal: Deal, cards: Cards) -> Deal:
    for card in cards:
        deal = deal.apply(Play(card)).without_kontra()
    return deal
