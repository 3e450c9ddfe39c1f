"""Simulated learners who click through lessons, puzzles and games in a `Tab`."""

from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from tests.support.client import some_answer


def tools(scene):
    return [tool["id"] for tool in scene["tools"]]


def sit_down(tab):
    tab.open("play")
    if tab.has_button("start-match"):
        tab.press("start-match")


def play_move(tab, rng, hint_share=0.0):
    """One click in a match. Returns what it was: a `hint` or a `click`."""
    scene = tab.scene
    if "hint" in tools(scene) and rng.random() < hint_share:
        tab.answer(choice="hint")
        return "hint"
    if answer := some_answer(scene, rng):
        tab.answer(**answer)
    elif tab.has_button("new-match"):
        tab.press("new-match").press("start-match")
    return "click"


def open_lesson(tab, rng):
    tab.open(f"learn?lesson={rng.choice(all_lessons()).id}")


def open_puzzle(tab, rng):
    tab.open(f"puzzles?p={rng.choice(list(all_puzzles().puzzles))}")


def work_on(tab, rng):
    """One click in a lesson or a puzzle: a try, or giving up. False if none is left."""
    if tab.has_button("continue-"):
        tab.press("continue-")
        return True
    try:
        scene = tab.scene
    except LookupError:
        return False
    if "reveal" in tools(scene) and rng.random() < 0.5:
        tab.answer(choice="reveal")
        return True
    if "again" in tools(scene) or not (answer := some_answer(scene, rng)):
        return False
    tab.answer(**answer)
    return True
