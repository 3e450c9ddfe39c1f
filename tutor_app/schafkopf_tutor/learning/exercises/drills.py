"""Fresh questions, on which a chosen wrong rule and the right one differ."""

from collections.abc import Sequence
from random import Random

from pydantic import ValidationError

from schafkopf_tutor.learning.exercises.kinds import KINDS
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.situation import Setting

MAX_DEALS = 2000


def deal_question(
    kind: str, settings: Sequence[Setting], trap: str | None, rng: Random, tries: int = MAX_DEALS
) -> Question | None:
    """A question under one of `settings` that exposes `trap`; None if no deal does."""
    model = KINDS[kind]
    for _ in range(tries):
        setting = rng.choice(settings)
        fields = {**setting.setting_fields(), **model.dealt(setting.game, rng)}
        try:
            question = model.model_validate({**fields, "ask": kind, "traps": trap})
        except ValidationError:
            continue
        if not question.is_dull:
            return question
    return None
