"""A class votes on a puzzle while the server is killed again and again. Linux only.

It counts the acknowledged votes that are lost, and the server's processor time for a vote and for
showing a pupil the solution. Arguments: how many pupils, and how many kills.
"""

import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median

from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.room.sources import puzzle_slide
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.slides import Slides, Stage, current_poll
from tests.support.app import App
from tests.support.client import Tab, some_answer
from tests.support.room import open_room, token_of


def timed(app, action, *arguments, **named):
    before = app.milliseconds_used()
    action(*arguments, **named)
    return app.milliseconds_used() - before


def main(pupils=30, kills=5):
    now, rng, folder = datetime.now(UTC), Random(1), Path(tempfile.mkdtemp())
    database = open_database(folder / "progress.sqlite")
    names = [f"Pupil{number}-" for number in range(pupils)]
    room = open_room(Progress(database, Learners(database).current(now).id), now, names)
    slides, puzzles = Slides(room.teacher), all_puzzles().puzzles
    hidden = (it.id for it in puzzles.entries.values() if it.kind == "hidden")
    slides.add([puzzle_slide(puzzles[min(hidden)]).to_json()])
    (slide,) = slides.all()
    slides.show(slide.id)
    fatal, voting, showing = rng.sample(names, kills), [], []
    with App(folder) as app:
        for name in names:
            with Tab(app, token_of(name)) as tab:
                tab.open("room")
                voting.append(timed(app, tab.answer, **some_answer(tab.scene, rng)))
                assert b"Your answer is in" in tab.received
                if name in fatal:
                    app.restart()
        kept = current_poll(database, room.group.id).votes.total()
        slides.set_stage(slide.id, Stage.SOLVED)
        for name in names:
            with Tab(app, token_of(name)) as tab:
                showing.append(timed(app, tab.open, "room"))
    print(f"{pupils - kept} of {pupils} acknowledged votes lost in {kills} kills")
    print(f"median CPU time: a vote {median(voting):.0f} ms, a solution {median(showing):.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
