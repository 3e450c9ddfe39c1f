"""A class with its teacher and some pupils, for tests of what they do in one room."""

from random import Random
from typing import NamedTuple

from schafkopf.text.wording import Wording
from schafkopf_tutor.games.party.commands import Signal
from schafkopf_tutor.games.party.parties import Parties
from schafkopf_tutor.games.party.viewer import PartyViewer
from schafkopf_tutor.games.play.commands import Button, MakeMove
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.classes import Class, Classes, Teacher
from schafkopf_tutor.store.duplicates import read_duplicate
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.visitors import Browser


class Room(NamedTuple):
    group: Class
    teacher: Teacher
    pupils: dict[str, Progress]


def token_of(name):
    """The cookie of that pupil's browser."""
    return name.ljust(43, "x")


def open_room(progress, now, names=("Anna", "Bert", "Cleo")):
    group = Classes(progress).create("Evening class", "Frau Huber", now)
    browsers = {name: Browser(progress.database, token_of(name)) for name in names}
    for name, browser in browsers.items():
        Classes(browser.progress(now)).join(group.code, name, now)
    pupils = {name: browser.progress(now) for name, browser in browsers.items()}
    return Room(group, Teacher(progress, group.id), pupils)


def words_for(question, language="en"):
    table, seat = question.table, question.learner
    names = seat_names(table.seats, seat)
    return Wording(language, table.pattern, table.family, names, seat, CATALOGUE)


def play_deals(room, name, count, choose, now):
    """A pupil who sits with bots alone plays until so many deals are over."""
    database, learner = room.teacher.progress.database, room.pupils[name].learner
    saved, rng = read_duplicate(database, room.group.id), Random(1)
    code = saved.started[saved.chair_of(learner).party].code
    parties = Parties(database, lambda: now, rng)
    viewer = PartyViewer(parties, parties.find(code), learner)
    viewer.change(lambda party: party)
    while viewer.sitting.number + viewer.sitting.deal.is_over < count:
        sitting = viewer.sitting
        command = Button.NEXT if sitting.deal.is_over else Signal.GO_ON
        if sitting.view.to_move == sitting.seat:
            command = MakeMove(choose(sitting.view))
        viewer.answer(Answer(command=command), rng)
        assert viewer.sitting != sitting
