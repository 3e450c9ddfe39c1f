"""What a learner has solved, his streak and his rating. All of it is derived from his attempts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, datetime
from typing import Literal, NamedTuple, get_args

from schafkopf_tutor.games.own_rules.choice import last_choice
from schafkopf_tutor.learning.exercises.commands import Tool
from schafkopf_tutor.learning.exercises.work import Work
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.difficulty import learners_ratings
from schafkopf_tutor.learning.puzzles.index import Entry
from schafkopf_tutor.learning.puzzles.scenario import Scenario, game_of
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.store.progress import Attempt, Progress

SOURCE = "puzzle"
"""Of the attempts at single moves. Their `cell` is the date for a daily puzzle."""
RESULT = "puzzle-result"
"""Of the attempt that ends a puzzle. Its `hints` count all hints and wrong answers."""
_GAME = "puzzles/game"

State = Literal["new", "tried", "solved"]
DayState = Literal["open", "late", "on-time"]


class Standing:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        """`attempts` of both sources, oldest first."""
        self.last_met: dict[str, date] = {}
        self.failed: dict[str, date] = {}
        """The day of the latest slip, until the puzzle is solved without one on a later day."""
        self.finished_at: dict[str, datetime] = {}
        """When it was last solved, or its solution shown."""
        self._solved: set[str] = set()
        self._first_results: dict[str, tuple[date, bool]] = {}
        self._dailies: set[str] = set()
        # As ordinals, which have a day before and after every date.
        self._on_time: set[int] = set()
        for attempt in attempts:
            self._note(attempt)

    def _note(self, attempt: Attempt) -> None:
        id, day = attempt.item, attempt.day
        self.last_met[id] = day
        if attempt.hints or not attempt.correct:
            self._first_results.setdefault(id, (day, False))
            self.failed[id] = day
        if attempt.source == RESULT:
            self.finished_at[id] = attempt.at
        if attempt.source == RESULT and attempt.correct:
            self._first_results.setdefault(id, (day, True))
            self._solved.add(id)
            if self.failed.get(id, day) < day:
                del self.failed[id]
            self._dailies.add(attempt.cell)
            if attempt.cell == day.isoformat():
                self._on_time.add(day.toordinal())

    def state(self, puzzle: Scenario | Entry) -> State:
        if puzzle.id in self._solved:
            return "solved"
        return "tried" if puzzle.id in self.last_met else "new"

    def rating(self, entries: Mapping[str, Entry], game: GameName) -> int:
        return self.ratings(entries, game)[1][-1]

    def ratings(self, entries: Mapping[str, Entry], game: GameName) -> tuple[list[date], list[int]]:
        """The days of the results, and the ratings around them. Only a first meeting counts."""
        met = [
            (day, entry.rating, is_flawless)
            for id, (day, is_flawless) in self._first_results.items()
            if (entry := entries.get(id)) and entry.game == game
        ]
        return [it[0] for it in met], learners_ratings(it[1:] for it in met)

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


def attempts_at(progress: Progress, id: str | None = None) -> list[Attempt]:
    """At one puzzle or at all, oldest first."""
    attempts = progress.attempts(SOURCE, id) + progress.attempts(RESULT, id)
    return sorted(attempts, key=lambda attempt: attempt.at)


def standing_of(progress: Progress) -> Standing:
    return Standing(attempts_at(progress))


def result_of(work: Work, id: str, cell: str, now: datetime) -> Attempt:
    """For finished `work`. `now` is in the learner's time zone."""
    return Attempt(
        source=RESULT,
        item=id,
        cell=cell,
        answer="",
        correct=work.solved,
        hints=work.slips + work.hints + len(work.wrong),
        at=now,
        day=now.date(),
    )


def shown_move(work: Work, id: str, cell: str, now: datetime) -> Attempt:
    """For a move that he had shown instead of making it, with the hints that he took first."""
    return replace(
        result_of(work, id, cell, now), source=SOURCE, answer=Tool.REVEAL.id, hints=work.hints
    )


def chosen_game(progress: Progress) -> GameName:
    """That of his last puzzle, or else that of his table."""
    saved = (progress.bookmark(_GAME) or {}).get("game")
    games: tuple[GameName, ...] = get_args(GameName)
    return next((it for it in games if it == saved), None) or game_of(last_choice(progress).rules)


def choose_game(progress: Progress, game: GameName) -> None:
    progress.set_bookmark(_GAME, {"version": 1, "game": game})


def todays_puzzle(progress: Progress, today: date) -> Today:
    standing = standing_of(progress)
    solved = standing.day_state(today) == "on-time"
    return Today(all_puzzles().daily(today, chosen_game(progress)), solved, standing.streak(today))
