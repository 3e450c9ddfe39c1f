"""The CSV file, as a spreadsheet reads it."""

import csv
from datetime import date

import pytest

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.classes.export import as_csv
from schafkopf_tutor.learning.classes.overview import Overview
from schafkopf_tutor.learning.classes.results import Result
from schafkopf_tutor.learning.classes.tasks import Task
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.classes import Pupil
from schafkopf_tutor.store.homework import Homework

LOST = Result("done", wrong=2, is_late=True, payout=-20)


def exported(name, title="Deal 1", language="en"):
    deal = Homework(1, "deal", title, "", {}, date(2026, 3, 13))
    overview = Overview([Task(deal, deal)], {Pupil(1, name): [LOST]})
    return as_csv(overview, Wording(language, catalogue=CATALOGUE), words_at=None)


def row(data, delimiter=","):
    heads, values = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=delimiter)
    return dict(zip(heads, values, strict=True))


def test_a_german_excel_gets_its_umlauts_and_its_semicolons():
    data = exported("Jörg Weiß", language="de")
    assert data.startswith(b"\xef\xbb\xbf")
    assert {head: value for head, value in row(data, ";").items() if value} == {
        "Name": "Jörg Weiß",
        "Aufgabe": "Deal 1",
        "Art": "Spiel",
        "Fällig": "2026-03-13",
        "Stand": "Erledigt",
        "Fehler": "2",
        "Verspätet": "ja",
        "Ausgang": "verloren",
    }


@pytest.mark.parametrize("text", ["=1+1", "+49", "-A1", "@SUM(A1)", "\uff1d1+1", "\u200b=A1", "'x"])
def test_neither_a_name_nor_a_title_becomes_a_formula(text):
    found = row(exported(text, text))
    assert found["Name"] == found["Task"] == f"'{text}"


@pytest.mark.parametrize("name", ["007", "1E5", "Jan 2", "TRUE", "Wahr"])
def test_a_name_becomes_no_number_date_or_truth_value(name):
    assert row(exported(name))["Name"] == f"'{name}"


@pytest.mark.parametrize("name", ['Anna "Annie", Huber', "Max;=A", "Zoë", "李", "Max {who}"])
def test_any_other_name_stays_as_it_is(name):
    assert row(exported(name))["Name"] == name
