"""What each card is worth: rollouts, blended with open-card solutions once these are cheap."""

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured, unstructured_to_structured

from schafkopf.cards import Card, Cards
from schafkopf.coach.values.outcomes import Study, Trial, add_stakes
from schafkopf.rules.actions import Play
from schafkopf.rules.view import View
from schafkopf.search.belief import Belief, believe, thin
from schafkopf.search.company import Company
from schafkopf.search.kernels.layout import OUTCOME, Array
from schafkopf.search.rollouts import roll_out
from schafkopf.search.solver import NO_LIMIT, solve_positions

WORLDS = 1500
MOST_REPEATS = 12
"""A world that weighs much is rolled out up to so many times, with other styles in the seats."""
SOLVES = 200
NODES = 300_000
SOLVED_SHARE = 0.3
"""Rollouts miss good play, and solutions let everyone see all cards. Each corrects the other."""
HALF_TRUSTED = 30
"""So few solved worlds get half of that share."""
SOLVABLE_CARDS = 24
"""With more cards still to play, solving is too slow to help."""
ENDING_CARDS, ENDING_WORLDS = 12, 2000
"""Up to these, every world is solved. Trusting solutions alone any earlier plays worse."""


def cards_left(view: View) -> int:
    return (view.rules.hand_size - len(view.tricks)) * view.rules.seats - len(view.trick.plays)


def is_solvable(view: View) -> bool:
    return (
        view.contract is not None
        and view.contract.has_sides
        and (cards_left(view) <= SOLVABLE_CARDS)
    )


def value_cards(
    view: View,
    rng: np.random.Generator,
    effort: float,
    company: Company = Company.MIXED,
    cards: Cards = (),
) -> Study:
    """Of `cards`, or of all legal ones."""
    is_ending = is_solvable(view) and cards_left(view) <= ENDING_CARDS
    cards, size = cards or view.legal_cards(), max(2, round(WORLDS * effort))
    belief = believe(view, size, rng, ENDING_WORLDS if is_ending else 0, company)
    rolled = _trial(
        belief, cards, belief.positions, belief.weights, roll_cards(belief, cards, size)
    )
    if not is_solvable(view):
        return Study(belief, (rolled,))
    is_exact = is_ending and belief.is_complete
    size = len(belief.weights) if is_exact else max(2, round(SOLVES * effort))
    chosen, weights = thin(belief.weights, size, rng)
    positions, budget = belief.positions[chosen], NO_LIMIT if is_exact else round(NODES * effort)
    outcomes = solve_positions(belief.code, positions, cards, budget)
    done = outcomes.shape[1]
    solved = _trial(belief, cards, positions, weights[:done], outcomes)
    share = 1.0 if is_exact else SOLVED_SHARE * done / (done + HALF_TRUSTED)
    trials = rolled._replace(share=1 - share), solved._replace(share=share)
    return Study(belief, trials, is_exact=is_exact)


def roll_cards(belief: Belief, cards: Cards = (), size: int = 0) -> Array:
    """`OUTCOME` records by card and world, from about `size` rollouts but one for each world."""
    view, cards = belief.view, cards or belief.view.legal_cards()
    repeats = np.clip(np.round(belief.weights * size), 1, MOST_REPEATS).astype(int)
    positions = belief.seated(np.repeat(np.arange(len(repeats)), repeats))

    def rolled(card: Card) -> Array:
        figures = structured_to_unstructured(roll_out(belief.code, positions, view.seat, card))
        sums = np.add.reduceat(figures, repeats.cumsum() - repeats)
        return unstructured_to_structured(sums / repeats[:, None], OUTCOME)

    rows: list[Array] = []
    for before, card in zip((None, *cards), cards, strict=False):
        is_twin = before is not None and _are_twins(view, before, card)
        rows.append(rows[-1] if is_twin else rolled(card))
    return np.array(rows)


def _are_twins(view: View, higher: Card, lower: Card) -> bool:
    """Whether nothing can tell two cards apart, so that chance must not either."""
    order, game = view.order, view.turn.game
    special = (view.under, game.contract.partner_card, game.kept_ace)
    if higher in special or lower in special or higher.points != lower.points:
        return False
    suit = order.members(order.group(higher))
    gone = {*view.hand, *view.bury, *(card for trick in view.tricks for card in trick.cards)}
    # A Ramsch's ties are broken by the highest trump, but too seldom to matter.
    return lower in suit and gone.issuperset(suit[suit.index(higher) : suit.index(lower)])


def _trial(
    belief: Belief, cards: Cards, positions: Array, weights: Array, outcomes: Array
) -> Trial:
    add_stakes(belief.view, belief.code.game, positions, outcomes)
    return Trial(1.0, weights, dict(zip(map(Play, cards), outcomes, strict=True)))
