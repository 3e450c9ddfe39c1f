"""What each choice is worth. Importing this package loads Numba."""

import numpy as np

from schafkopf.coach.assessment import Assessment
from schafkopf.coach.values.card_choice import assess_cards
from schafkopf.coach.values.talk import assess_talk
from schafkopf.rules.actions import Phase
from schafkopf.rules.view import View
from schafkopf.search.company import Company


def assess(view: View, seed: int, effort: float, company: Company) -> Assessment:
    rng = np.random.default_rng([abs(seed), seed < 0])
    if view.phase is Phase.PLAYING:
        return assess_cards(view, rng, effort, company)
    return assess_talk(view, rng, effort)
