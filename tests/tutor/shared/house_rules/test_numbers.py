import pytest

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.shared.house_rules.numbers import read_whole


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("20", 20),
        (" 020\u00a0", 20),
        ("２０", 20),
        ("+20", 20),
        ("0", 0),
        ("1.000", 1000),
        ("1,000", 1000),
    ],
)
def test_a_whole_number_is_read_in_either_language(typed, number):
    assert read_whole(typed, 10_000) == number


@pytest.mark.parametrize(
    ("typed", "cents"), [("0.20", 20), ("2,50", 250), ("1,00", 100), (",5", 50)]
)
def test_a_price_with_decimals_is_refused_with_what_to_type(typed, cents):
    with pytest.raises(RuleError) as refused:
        read_whole(typed, 10_000, is_price=True)
    assert (refused.value.why.key, refused.value.why.facts["cents"]) == ("number.in-cents", cents)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "empty"),
        ("twenty", "unreadable"),
        ("NaN", "unreadable"),
        ("9" * 9999, "unreadable"),
        ("60", "out-of-range"),
        ("-1", "out-of-range"),
        ("1e999999", "out-of-range"),
        ("29,5", "fraction"),
    ],
    ids=lambda value: value[:12],
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(RuleError, match=cause):
        read_whole(typed, 59)
