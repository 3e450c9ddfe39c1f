"""What a learner has solved, and his streak. All of it is derived from his attempts."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple, get_args

from schafkopf_tutor.progress.progress import Attempt, Progress
from schafkopf_tutor.puzzles.collection import Collection, all_puzzles
from schafkopf_tutor.puzzles.scenario import THEMES, Difficulty, Scenario

SOURCE = "puzzle"
"""Of its attempts. Their `cell` is the date for a daily puzzle, and otherwise empty."""

State = Literal["new", "tried", "solved"]
DayState = Literal["open", "late", "on-time"]


class Standing:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self._states: dict[str, State] = {}
        self._dailies: set[str] = set()
        # As ordinals, which have a day before and after every date.
        self._on_time: set[int] = set()
        for attempt in attempts:
            self._states.setdefault(attempt.item, "tried")
            if attempt.correct:
                self._states[attempt.item] = "solved"
                self._dailies.add(attempt.cell)
                if attempt.cell == attempt.day.isoformat():
                    self._on_time.add(attempt.day.toordinal())

    def state(self, puzzle: Scenario) -> State:
        return self._states.get(puzzle.id, "new")

    def day_state(self, day: date) -> DayState:
        if day.toordinal() in self._on_time:
            return "on-time"
        return "late" if day.isoformat() in self._dailies else "open"

    def streak(self, today: date) -> int:
        """Days in a row solved on the day. Today does not break it until it is over."""
        last = today.toordinal()
        return self._run_up_to(last) or self._run_up_to(last - 1)

    @property
    def best_streak(self) -> int:
        ends = (day for day in self._on_time if day + 1 not in self._on_time)
        return max(map(self._run_up_to, ends), default=0)

    def next_puzzle(self, collection: Collection, after: Scenario) -> Scenario | None:
        """The next one unsolved: as hard as `after` if there is one, and of another theme."""
        others = (it for it in collection.puzzles.values() if it.game == after.game)
        unsolved = [it for it in others if it.id != after.id and self.state(it) != "solved"]
        levels, themes = get_args(Difficulty), list(THEMES)

        def distance(puzzle: Scenario) -> tuple[bool, int, int]:
            harder = levels.index(puzzle.difficulty) - levels.index(after.difficulty)
            onward = themes.index(puzzle.theme) - themes.index(after.theme) - 1
            return self.state(puzzle) == "tried", harder % len(levels), onward % len(themes)

        return min(unsolved, key=distance, default=None)

    def _run_up_to(self, last: int) -> int:
        length = 0
        while last - length in self._on_time:
            length += 1
        return length


class Today(NamedTuple):
    puzzle: Scenario | None
    """None only if no scheduled puzzle could be read."""
    solved: bool
    streak: int


def standing_of(progress: Progress) -> Standing:
    return Standing(progress.attempts(SOURCE))


def todays_puzzle(progress: Progress, today: date) -> Today:
    standing = standing_of(progress)
    solved = standing.day_state(today) == "on-time"
    return Today(all_puzzles().daily(today), solved, standing.streak(today))
