import pytest

from schafkopf_tutor.store.classes import Classes, Teacher
from schafkopf_tutor.store.visitors import Browser


@pytest.fixture
def group(progress, now):
    return Classes(progress).create("Evening class", "Frau Huber", now)


@pytest.fixture
def teacher(progress, group):
    return Teacher(progress, group.id)


@pytest.fixture
def join(database, group, now):
    """Gives the progress of a new pupil, whose browser's token is his name."""

    def joined(name):
        browser = Browser(database, name)
        Classes(browser.progress(now)).join(group.code, name, now)
        return browser.progress(now)

    return joined
