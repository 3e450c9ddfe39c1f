"""``puzzle``: the daily puzzles of some days. Only the JSON holds their solutions."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from typing import Any

from schafkopf.cards import spell
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import Answer, Fault, JsonOutput, Output, PeopleOutput, Row
from schafkopf_tutor.learning.exercises.kinds.multiple_choice import MultipleChoice
from schafkopf_tutor.learning.exercises.question import NONE
from schafkopf_tutor.learning.puzzles.collection import Collection
from schafkopf_tutor.learning.puzzles.kinds.endgame import OpenEnding
from schafkopf_tutor.learning.puzzles.links import PUZZLE
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.story import history_of, story_of, title_of
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Face
from schafkopf_tutor.shared.scene_builder import HAND


def print_puzzles(
    collection: Collection, first: date, days: int, game: str, as_json: bool, language: Language
) -> int:
    """Returns the exit status."""
    people, words = PeopleOutput(), Wording(language, catalogue=CATALOGUE)
    output: Output = JsonOutput() if as_json else people
    # To standard error even with JSON, whose lines are one a day.
    for file, line, why in ((it.file, it.line, it.why) for it in collection.faults):
        people.fault(Fault(None, str(file), line, why.id, words.say(why)))

    def refuse(code: str, **facts: str) -> int:
        output.fault(Fault(None, "puzzle", None, code, words(f"puzzle.{code}", **facts)))
        return 1

    if days - 1 > (date.max - first).days:
        return refuse("past-the-calendar", last=str(date.max))
    for day in (first + timedelta(days=number) for number in range(days)):
        puzzle = collection.daily(day, game)
        if puzzle is None:
            return refuse("none-for-game", name=game.capitalize())
        answer = Answer(_fields(puzzle, day, language), partial(_rows, puzzle, day, language))
        output.answer(puzzle.id, str(day), answer)
    return 0


def _words(puzzle: Scenario, language: Language) -> Wording:
    table, seat = puzzle.question.table, puzzle.question.learner
    names = seat_names(table.seats, seat)
    return Wording(language, table.pattern, table.family, names, seat, CATALOGUE)


def _fields(puzzle: Scenario, day: date, language: Language) -> dict[str, Any]:
    question, words = puzzle.question, _words(puzzle, language)
    solution, record = question.solution, puzzle.record
    answers = spell(solution.cards, words.pattern).split()
    target = {"target": question.target} if isinstance(question, OpenEnding) else {}
    if isinstance(question, MultipleChoice):
        answers = [question.right.worded(words)]
    return {
        "date": str(day),
        "theme": puzzle.theme,
        "kind": puzzle.kind,
        "difficulty": puzzle.difficulty,
        "title": title_of(puzzle, words),
        "ask": question.ask,
        "prompt": words.say(question.prompt()),
        "record": record.to_json() if record else None,
        "solutions": answers or [solution.choice or NONE],
        **target,
        **({} if record else {"question": question.written()}),
    }


def _rows(puzzle: Scenario, day: date, language: Language) -> Iterator[Row]:
    words = _words(puzzle, language)
    scene = puzzle.question.scene(words)

    def codes(*shown: Face) -> str:
        return spell((face.card for face in shown if face.card), words.pattern)

    yield Row(title_of(puzzle, words))
    labels = words(f"puzzle.{puzzle.difficulty}"), words(f"puzzle.kind-{puzzle.kind}")
    yield Row(" · ".join((str(day), *labels)), "dim")
    if story := story_of(puzzle, words):
        yield Row(story)
    yield from map(Row, scene.banner)
    for player in scene.felt.players if scene.felt else ():
        if cards := codes(*player.cards):
            yield Row(f"{player.name}: {cards}")
    for row in (*history_of(puzzle, words), *scene.rows):
        own = words("exercise.your-hand") if row.id == HAND else ""
        yield Row(": ".join(filter(None, (row.label or own, codes(*row.cards)))))
    if felt := scene.felt:
        players = (*felt.players[felt.leader :], *felt.players[: felt.leader])
        if laid := [f"{it.name} {codes(it.played)}" for it in players if it.played]:
            yield Row(words("puzzle.on-the-table", cards=", ".join(laid)))
    yield Row(scene.prompt, "green")
    if scene.choices:
        yield Row(" | ".join(choice.label for choice in scene.choices))
    yield Row(words("puzzle.solve-it", address=f"/puzzles?{PUZZLE}={puzzle.id}"), "dim")
