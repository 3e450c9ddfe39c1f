"""Players round the felt, for questions without a deal, and their names as choices."""

from collections.abc import Mapping

from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.content.faults import invalid
from schafkopf_tutor.scene import Face, Felt, Player, Tag


def check_seat(rules: Rules, seat: int, at: str) -> None:
    if not 0 <= seat < rules.seats:
        raise invalid("no-such-seat", at, last=rules.seats - 1)


def clockwise(rules: Rules, first: int) -> list[int]:
    return [(first + step) % rules.seats for step in range(rules.seats)]


def seat_id(seat: int) -> str:
    return f"seat-{seat}"


def seat_of(choice: str | None) -> Seat:
    return Seat(int((choice or "").removeprefix("seat-")))


def seat_choices(rules: Rules, learner: int, key: str = "ask-auction.name") -> dict[str, Statement]:
    return {seat_id(seat): Statement(key, who=Seat(seat)) for seat in clockwise(rules, learner)}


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
            name=words.label(Seat(seat)),
            tags=(tags[seat],) if seat in tags else (),
            cards=(Face(None),) * rules.hand_size * (seat != learner),
            says=says.get(seat, ""),
            to_move=seat == to_move,
        )
        for seat in clockwise(rules, learner)
    )
    return Felt(tuple(players))
