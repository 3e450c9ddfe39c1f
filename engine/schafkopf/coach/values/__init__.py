"""What each choice is worth. Importing this package loads Numba."""

import numpy as np

from schafkopf import maxims
from schafkopf.coach.assessment import Assessment
from schafkopf.coach.values.cards import value_cards
from schafkopf.coach.values.needless import confirmed_gifts, dominated
from schafkopf.coach.values.outcomes import compare
from schafkopf.coach.values.talk import assess_talk
from schafkopf.rules.actions import Phase
from schafkopf.rules.view import View


def assess(view: View, seed: int, effort: float) -> Assessment:
    rng = np.random.default_rng([abs(seed), seed < 0])
    if view.phase is not Phase.PLAYING:
        return assess_talk(view, rng, effort)
    conventional, study = maxims.advise(view), value_cards(view, rng, effort)
    choices, stake = compare(study)
    gifts = confirmed_gifts(view, choices)
    close = [choice.action for choice in choices if choice.is_close and choice.action not in gifts]
    action = conventional.action if conventional.action in close else close[0]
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
