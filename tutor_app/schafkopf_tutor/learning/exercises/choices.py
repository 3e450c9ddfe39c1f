"""Answers that name a seat or a figure."""

from collections.abc import Iterable, Sequence
from random import Random

from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.shared.scene import Answer


def clockwise(rules: Rules, first: int) -> tuple[Seat, ...]:
    return tuple(Seat((first + step) % rules.seats) for step in range(rules.seats))


def seat_id(seat: int) -> str:
    return f"seat-{seat:d}"


def seat_of(choice: str | None) -> Seat:
    return Seat(int((choice or "").removeprefix("seat-")))


def seat_choices(seats: Iterable[Seat], key: str = "exercise.name") -> dict[str, Statement]:
    return {seat_id(seat): Statement(key, who=seat) for seat in seats}


def is_figure(answer: Answer) -> bool:
    return (answer.choice or "").lstrip("+-").isdecimal()


def figure_of(answer: Answer) -> int:
    return int(answer.choice or 0)


def figure_choices(figures: Iterable[int], key: str = "exercise.figure") -> dict[str, Statement]:
    return {str(figure): Statement(key, figure=figure) for figure in figures}


def with_neighbours(
    figures: Sequence[int], count: int, step: int, least: int, rng: Random
) -> list[int]:
    """Filled up by a run with the first figure anywhere in it, so that its place says nothing."""
    found, room = list(figures), max(count - len(figures), 0)
    figure = max(figures[0] - step * rng.randint(0, room), least)
    while len(found) < count:
        if figure not in found:
            found.append(figure)
        figure += step
    return sorted(found)
