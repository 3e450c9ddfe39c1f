"""What each choice is worth. Importing this package loads Numba."""

import numpy as np

from schafkopf import maxims
from schafkopf.coach.assessment import Assessment
from schafkopf.coach.values.cards import value_cards
from schafkopf.coach.values.games import value_talk
from schafkopf.coach.values.needless import confirmed_gifts, dominated
from schafkopf.coach.values.outcomes import compare
from schafkopf.rules.actions import Phase
from schafkopf.rules.view import View


def assess(view: View, seed: int, effort: float) -> Assessment:
    conventional = maxims.advise(view)
    rng = np.random.default_rng([abs(seed), seed < 0])
    if view.phase is Phase.PLAYING:
        study = value_cards(view, rng, effort)
    else:
        study = value_talk(view, rng, effort, conventional.action)
    choices, stake = compare(study)
    gifts = confirmed_gifts(view, choices) if view.phase is Phase.PLAYING else {}
    close = [choice.action for choice in choices if choice.is_close and choice.action not in gifts]
    # Two players who trust their own cards could otherwise double each other for ever.
    has_doubled = view.phase is Phase.KONTRA and view.seat in view.kontras
    action = conventional.action if conventional.action in close or has_doubled else close[0]
    return Assessment(
        view,
        choices,
        action,
        conventional,
        study.is_exact,
        stake,
        study.belief,
        gifts,
        dominated(study, choices),
    )
