"""A teacher's files, and pupils who work on them."""

from schafkopf_tutor.store.progress import Attempt

LESSON = """\
version: 1
id: first-evening
language: en
title: First evening
summary: Who takes the trick?
cells:
  - id: hello
    say: Nothing beats {EO}.
  - id: predict
    title: The small trump
    ask: trick-winner
    trick: EA E9 EK SU
    traps: [unter-is-a-plain-card]
  - id: practise
    drill: points
    rounds: 1
"""
PUZZLE = """\
version: 1
id: partner-wanted
language: en
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: easy
title: Partner wanted
question:
  ask: callable-sows
  hand: EO GO GU HA H9 EK S8 S7
idea: "{GO} and {GU} are trumps."
"""


def answer(progress, source, item, cell, now, correct=False, misconception=None):
    attempt = Attempt(
        source=source,
        item=item,
        cell=cell,
        answer="EA",
        correct=correct,
        misconception=misconception,
        at=now,
        day=now.date(),
    )
    progress.add_attempt(attempt)
