"""Named mistakes. Each is a deliberately wrong rule, so wrong answers are computed too."""

from collections.abc import Mapping

from schafkopf_tutor.learning.exercises.discovery import subclasses
from schafkopf_tutor.learning.exercises.rule_model import Misconception
from schafkopf_tutor.shared.content.faults import clipped, invalid, suggestion

_FIRST = (
    "tricks",
    "order",
    "partner",
    "results",
    "american",
    "american_calls",
    "house",
    "payments",
)
MISCONCEPTIONS: Mapping[str, Misconception] = {
    kind.id: kind() for kind in subclasses(__name__, Misconception, _FIRST) if "id" in vars(kind)
}
"""By id. Where several explain an answer the earlier replies first, so narrow ones come first."""


def check_misconceptions(names: tuple[str, ...], at: str) -> None:
    for name in names:
        if name not in MISCONCEPTIONS:
            known = suggestion(name, MISCONCEPTIONS)
            raise invalid("unknown-trap", at, name=clipped(name), known=known)
