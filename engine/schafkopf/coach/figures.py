"""The coach's figures. Numba is loaded on the first call, not on import."""

from schafkopf.cards import Card
from schafkopf.coach.assessment import Assessment, Counterexample
from schafkopf.rules.actions import Play
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View
from schafkopf.search.company import Company

MOST_EFFORT = 100


def assess(
    view: View, seed: int = 0, effort: float = 1.0, company: Company = Company.MIXED
) -> Assessment:
    """Value every legal action of the seat to move. Raises `RuleError` if it is not to move.

    The result depends on the arguments alone. `effort` multiplies all samples and node budgets.
    A hint is what the defaults give; the other arguments are for a second opinion.
    """
    if not 0 < effort <= MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {MOST_EFFORT}, not {effort}")
    from schafkopf.coach import values

    return values.assess(view, seed, effort, company)


def counterexample(assessment: Assessment, card: Card) -> Counterexample | None:
    """A likely deal in which `card` pays less than the coach's card; None if none was found.

    Raises `RuleError` if `card` may not be played.
    """
    if refusal := assessment.view.refusal(Play(card)):
        raise RuleError(refusal)
    from schafkopf.coach.values import refutation

    return refutation.counterexample(assessment, card)
