from datetime import date
from decimal import Decimal

import pytest

from schafkopf.text import formats
from schafkopf.text.wording import Wording


@pytest.mark.parametrize(
    ("value", "places", "signed", "english", "german"),
    [
        (1234.5, 1, False, "1,234.5", "1.234,5"),
        (10518300, 0, False, "10,518,300", "10.518.300"),
        (Decimal("-2.5"), 2, False, "−2.50", "−2,50"),
        (20, 0, True, "+20", "+20"),
        (-20, 1, True, "−20.0", "−20,0"),
        (-0.04, 1, True, "0.0", "0,0"),
        (0.04, 1, True, "0.0", "0,0"),
    ],
)
def test_a_number_has_the_marks_of_its_language(value, places, signed, english, german):
    assert formats.number(value, "en", places, signed) == english
    assert formats.number(value, "de", places, signed) == german


def test_german_keeps_the_per_cent_sign_apart_but_on_the_same_line():
    assert formats.percent(0.125, "en", 1) == "12.5%"
    assert formats.percent(0.125, "de", 1) == "12,5\u00a0%"


def test_dates_put_the_day_first_and_the_week_begins_on_monday():
    day = date(2026, 3, 1)
    assert formats.short_date(day, "en") == "1 Mar 2026"
    assert formats.short_date(day, "de") == "1. März 2026"
    assert formats.long_date(day, "de") == "Sonntag, 1. März 2026"
    assert formats.long_date(day, "en", with_year=False).endswith(" 1 March")
    assert formats.weekday_abbreviations("en") == ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")


def test_braces_in_a_listed_name_stay_text():
    assert formats.listed(["{0}", "{1}", "{"], "de", either=True) == "{0}, {1} oder {"


def test_a_placeholder_asks_for_the_form_of_its_number():
    text = Wording("de").fill("{n} {n:grouped} {n:signed} {p:percent}", n=5110, p=57)
    assert text == "5110 5.110 +5.110 57\u00a0%"
