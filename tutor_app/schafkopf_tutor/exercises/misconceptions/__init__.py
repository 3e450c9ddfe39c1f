"""Named mistakes. Each is a deliberately wrong rule, so wrong answers are computed too."""

from collections.abc import Mapping

from schafkopf_tutor.exercises.misconceptions import calling, playing, ranking, settling
from schafkopf_tutor.exercises.reading import Misconception

MISCONCEPTIONS: Mapping[str, Misconception] = {
    kind.id: kind()
    for module in (playing, ranking, calling, settling)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Misconception) and "id" in vars(kind)
}
"""By id. Where several explain an answer the earlier replies, so narrow ones come first."""
