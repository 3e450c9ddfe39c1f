"""What ``check`` proves about scenarios and schedules, beyond their loading."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, get_args

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import TemplateError
from schafkopf_tutor.learning.exercises.check import question_faults, wordings
from schafkopf_tutor.learning.puzzles.claims import false_hints
from schafkopf_tutor.learning.puzzles.collection import shipped_puzzles
from schafkopf_tutor.learning.puzzles.difficulty import Difficulty
from schafkopf_tutor.learning.puzzles.index import INDEX_FILE, MINED_FOLDER, Entry, read_index
from schafkopf_tutor.learning.puzzles.kinds.hidden_moves import HiddenCard
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.schedule import DIFFICULTY_BY_WEEKDAY, Schedule
from schafkopf_tutor.learning.puzzles.story import idea_of, model_moves, story_of, title_of
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.shared.content.faults import Fault, suggestion
from schafkopf_tutor.shared.content.files import Checked, Loaded, Shelf, is_shipped


class Reproof(NamedTuple):
    """How to search again."""

    seed: int = 1
    effort: float = 1
    """Multiplies the samples for hidden cards."""


def check_shelves(
    scenarios: Shelf[Scenario], schedules: Shelf[Schedule], reproof: Reproof | None
) -> Checked:
    faults = [*scenarios.faults, *schedules.faults]
    offered = [each for each in scenarios.loaded if not each.content.withdrawn]
    for each in offered:
        is_quick = reproof is None and _mined_folder(each) is not None
        found = puzzle_faults(each.content, reproof, is_quick)
        faults += (each.fault(why, "question") for why in found)
    puzzles = scenarios.by_id
    # A broken file has been reported once already.
    broken = {fault.file.stem for fault in scenarios.faults}
    for schedule in schedules.loaded:
        faults += _schedule_faults(schedule, puzzles, broken)
    faults += _index_faults([each for each in scenarios.loaded if not each.content.is_gone])
    return Checked(len(offered), tuple(faults))


def puzzle_faults(
    puzzle: Scenario, reproof: Reproof | None = None, is_quick: bool = False
) -> Iterator[Statement]:
    """`is_quick` leaves out the replies to wrong answers, which the miner has tried already."""
    question = puzzle.question
    yield from question.doubts() if is_quick else question_faults(question)
    moves = model_moves(question)
    yield from (Statement("scenario.false-hint", hint=it) for it in false_hints(question))
    try:
        for words in wordings(question)[::3]:
            title_of(puzzle, words), story_of(puzzle, words)
            for statement in (question.prompt(), *question.hints(), *question.explanation()):
                words.say(statement)
            # That of a hidden card may ask the coach, which takes long.
            if not isinstance(question, HiddenCard):
                idea_of(puzzle, moves, words)
    except TemplateError as error:
        yield Statement("content.unworded", name=str(error))
    if reproof and isinstance(question, ProvedQuestion) and question.stored_proof:
        yield from question.disproofs(*reproof)


def _mined_folder(loaded: Loaded[Scenario]) -> Path | None:
    """Not one that a teacher merely calls so."""
    folder = loaded.file.parent.parent.parent
    is_ours = folder.name == MINED_FOLDER and ((folder / INDEX_FILE).exists() or is_shipped(folder))
    return folder if is_ours else None


def _index_faults(published: Sequence[Loaded[Scenario]]) -> Iterator[Fault]:
    """A line without a file does no harm, but a puzzle without its line is never offered."""
    indexes: dict[Path, Mapping[str, Entry]] = {}
    for each in published:
        if folder := _mined_folder(each):
            if folder not in indexes:
                indexes[folder] = read_index(folder)
            entry = Entry.of(each.content)
            if indexes[folder].get(entry.id) != entry or entry.file(folder) != each.file:
                yield each.fault(Statement("scenario.not-in-index", name=INDEX_FILE), "id")


def _schedule_faults(
    schedule: Loaded[Schedule], puzzles: Mapping[str, Scenario], broken: set[str]
) -> Iterator[Fault]:
    plan = schedule.content
    if plan.id not in get_args(GameName):
        known = suggestion(plan.id, get_args(GameName))
        yield schedule.fault(Statement("scenario.unknown-game", name=plan.id, known=known), "id")
        return

    def fault(id: str, due: Difficulty, *at: str) -> Iterator[Fault]:
        puzzle = puzzles.get(id) or shipped_puzzles().puzzles.linked(id)
        for code, is_so in (
            ("unknown-puzzle", puzzle is None and id not in broken),
            ("puzzle-of-other-game", puzzle and puzzle.game != plan.id),
            ("wrong-difficulty", puzzle and puzzle.difficulty != due),
        ):
            if is_so:
                yield schedule.fault(Statement(f"scenario.{code}", name=id, due=due), *at)
                return

    for day, id in plan.days.items():
        due = DIFFICULTY_BY_WEEKDAY[day.weekday()]
        yield from fault(id, due, "days", str(day))
        for old, new in pairwise(plan.line_of(id)):
            yield from fault(new, due, "successors", old)
    for due, spares in plan.spares.items():
        for id in spares:
            yield from fault(id, due, "spares", due)
    for day in plan.repeats():
        why = Statement("scenario.repeated", name=plan.days[day])
        yield schedule.fault(why, "days", str(day))
