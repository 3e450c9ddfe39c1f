from concurrent.futures import ThreadPoolExecutor

import pytest

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.store import studies as module
from schafkopf_tutor.store.archive_file import read_archive, write_archive
from schafkopf_tutor.store.learners import Learners, holdings
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.studies import Studies
from schafkopf_tutor.store.transfer import Transfer

FIRST = {"title": "Größer ♣ '; DROP TABLE studies; --", "cells": [{"text": "a\nb"}]}


@pytest.fixture
def away(database, now):
    return Progress(database, Learners(database).add("Away", now).id)


def carry(source, target):
    contents = read_archive(write_archive(Transfer(source).export()))
    assert contents.studies == len(Studies(source).all())
    return Transfer(target).add(contents.archive).studies


def test_studies_travel_whole_and_only_once(progress, away, now):
    key = Studies(progress).add(FIRST, now)
    assert Studies(away).get(key) is None
    assert (carry(progress, away), carry(progress, away), carry(away, progress)) == (1, 0, 0)
    assert Studies(away).all() == Studies(progress).all()
    assert holdings(away.database, away.learner).studies == 1


def test_an_import_replaces_no_study(progress, away, now):
    key = Studies(progress).add(FIRST, now)
    carry(progress, away)
    Studies(progress).change(key, lambda data: {**data, "title": "there"}, now)
    Studies(away).change(key, lambda data: {**data, "title": "here"}, now)
    assert (carry(progress, away), carry(progress, away)) == (1, 0)
    assert Studies(away).get(key)["title"] == "here"
    assert {row.data["title"] for row in Studies(away).all()} == {"here", "there"}


def test_changes_from_several_tabs_all_count(progress, now):
    key = Studies(progress).add({"cells": []}, now)

    def append(number):
        Studies(progress).change(key, lambda data: {"cells": [*data["cells"], number]}, now)

    with ThreadPoolExecutor(4) as tabs:
        list(tabs.map(append, range(12)))
    assert sorted(Studies(progress).get(key)["cells"]) == list(range(12))


def test_a_deleted_study_can_come_back_under_its_key(progress, now):
    studies = Studies(progress)
    key = studies.add(FIRST, now)
    assert studies.add(FIRST, now) == key
    assert studies.delete(key) == FIRST and studies.all() == []
    assert studies.add(FIRST, now, key) == key
    Transfer(progress).delete()
    assert studies.all() == []


def test_the_limit_holds_for_new_studies_but_loses_none_in_an_import(
    progress, away, now, monkeypatch
):
    monkeypatch.setattr(module, "MOST_STUDIES", 1)
    Studies(progress).add(FIRST, now)
    Studies(away).add({"title": "own"}, now)
    with pytest.raises(RuleError, match="too-many"):
        Studies(away).add({"title": "second"}, now)
    assert carry(progress, away) == 1
