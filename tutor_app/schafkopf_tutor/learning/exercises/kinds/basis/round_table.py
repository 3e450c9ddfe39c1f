"""Players round the felt, for questions without a deal."""

from collections.abc import Mapping

from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import clockwise
from schafkopf_tutor.shared.scene import Face, Felt, Player, Tag


def round_table(
    rules: Rules,
    learner: int,
    words: Wording,
    says: Mapping[int, str],
    tags: Mapping[int, Tag],
    to_move: int | None = None,
) -> Felt:
    players = (
        Player(
            name=words.label(seat),
            tags=(tags[seat],) if seat in tags else (),
            cards=(Face(None),) * rules.hand_size if seat != learner else (),
            says=says.get(seat, ""),
            to_move=seat == to_move,
        )
        for seat in clockwise(rules, learner)
    )
    return Felt(tuple(players))
