"""What ``check`` proves about scenarios and schedules, beyond their loading."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import get_args

from schafkopf.rules.facts import Statement
from schafkopf_tutor.content.faults import Fault, suggestion
from schafkopf_tutor.content.files import Checked, Loaded
from schafkopf_tutor.exercises.proof import question_faults
from schafkopf_tutor.puzzles.collection import read_shelves
from schafkopf_tutor.puzzles.scenario import GameName, Scenario
from schafkopf_tutor.puzzles.schedule import DIFFICULTY_BY_WEEKDAY, Schedule


def check_scenarios(files: Sequence[Path]) -> Checked:
    scenarios, schedules = read_shelves(files)
    faults = [*scenarios.faults, *schedules.faults]
    for each in scenarios.loaded:
        faults += (each.fault(why, "question") for why in question_faults(each.content.question))
    puzzles = {each.content.id: each.content for each in scenarios.loaded}
    # A broken file has been reported once already.
    broken = {fault.file.stem for fault in scenarios.faults}
    for schedule in schedules.loaded:
        faults += _schedule_faults(schedule, puzzles, broken)
    return Checked(sum(not puzzle.withdrawn for puzzle in puzzles.values()), tuple(faults))


def _schedule_faults(
    schedule: Loaded[Schedule], puzzles: Mapping[str, Scenario], broken: set[str]
) -> Iterator[Fault]:
    game = schedule.content.id
    if game not in get_args(GameName):
        known = suggestion(game, get_args(GameName))
        yield schedule.fault(Statement("scenario.unknown-game", name=game, known=known), "id")
        return
    for day, id in schedule.content.days.items():
        puzzle, due = puzzles.get(id), DIFFICULTY_BY_WEEKDAY[day.weekday()]
        if puzzle is None and id not in broken:
            code = "unknown-puzzle"
        elif puzzle and puzzle.game != game:
            code = "puzzle-of-other-game"
        elif puzzle and puzzle.difficulty != due:
            code = "wrong-difficulty"
        else:
            continue
        yield schedule.fault(Statement(f"scenario.{code}", name=id, due=due), "days", str(day))
