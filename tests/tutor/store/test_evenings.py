from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

from schafkopf.rules.refusals import RuleError
from schafkopf.rules.report import Ending
from schafkopf_tutor.games.pub.evenings import Evenings
from schafkopf_tutor.store.archive_file import read_archive, write_archive
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.transfer import Transfer
from tests.support.evenings import NOW, PUB, begun, passed, sauspiel


def write(evenings, line, minute=0):
    evenings.change("fri", lambda it: it.with_line(line), NOW + timedelta(minutes=minute))


def test_two_phones_lose_no_line_and_a_repeated_one_counts_once(progress):
    evenings = Evenings(progress)
    evenings.add("fri", begun(PUB))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda id: write(evenings, sauspiel(id)), "abcdefab"))
    assert evenings.get("fri").totals == (60, 60, -60, -60)


def test_a_line_that_does_not_fit_is_refused_and_loses_nothing(progress):
    evenings = Evenings(progress)
    evenings.add("fri", begun(PUB, sauspiel("a")))
    with pytest.raises(RuleError):
        write(evenings, sauspiel("b", out=0))
    assert [line.id for line in evenings.get("fri").lines] == ["a"]


def test_evenings_are_kept_apart_and_deleted_one_by_one(progress):
    evenings = Evenings(progress)
    for id in ("fri", "sat"):
        evenings.add(id, begun(PUB))
    progress.set_bookmark("evening/later", {"version": 2})
    write(evenings, passed("a"), minute=5)
    assert [(id, len(it.lines)) for id, it in evenings.all().items()] == [("fri", 1), ("sat", 0)]
    evenings.delete("fri")
    write(evenings, passed("b"))
    assert list(evenings.all()) == ["sat"]


def test_an_import_keeps_the_lines_and_corrections_of_both_copies(database, progress):
    other = Progress(database, Learners(database).add("Other", NOW).id)

    def carry():
        file = write_archive(Transfer(progress).export())
        return Transfer(other).add(read_archive(file).archive)

    here, there = Evenings(progress), Evenings(other)
    here.add("fri", begun(PUB, sauspiel("a")))
    carry()
    assert there.get("fri").model_dump() == here.get("fri").model_dump()
    write(there, sauspiel("a", Ending.LOST), minute=1)
    write(there, passed("b"), minute=2)
    write(here, sauspiel("c"), minute=3)
    carry()
    merged = there.get("fri")
    assert [line.id for line in merged.lines] == ["a", "c", "b"]
    assert merged.line("a").report == replace(sauspiel("a").report, ending=Ending.LOST)
    assert not carry().changed
