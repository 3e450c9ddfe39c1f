import pytest

from schafkopf_tutor.server.guesses import (
    MOST_FROM_ALL,
    MOST_FROM_ONE,
    PERIOD,
    Guesses,
)
from schafkopf_tutor.shared.refusals import RefusedError


def miss():
    return None


def hit():
    return "Anna"


def test_a_guesser_must_wait_even_with_the_right_code_and_others_need_not():
    time = 0.0
    guesses = Guesses(lambda: time)
    for _ in range(MOST_FROM_ONE):
        assert guesses.attempt("a", miss) is None
    with pytest.raises(RefusedError):
        guesses.attempt("a", hit)
    assert guesses.attempt("b", hit) == "Anna"
    time = PERIOD
    assert guesses.attempt("a", hit) == "Anna"


def test_changing_the_address_does_not_lift_the_limit():
    guesses = Guesses(lambda: 0.0)
    for number in range(MOST_FROM_ALL):
        guesses.attempt(str(number), miss)
    with pytest.raises(RefusedError):
        guesses.attempt("new", miss)


def test_a_class_behind_one_address_can_all_enter_their_codes():
    guesses = Guesses(lambda: 0.0)
    assert all(guesses.attempt("school", hit) for _ in range(2 * MOST_FROM_ALL))
