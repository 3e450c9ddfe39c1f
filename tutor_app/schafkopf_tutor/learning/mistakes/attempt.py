"""A personal puzzle on the table: the old position, a new answer, and its grade."""

from collections.abc import Iterable
from dataclasses import replace

from schafkopf.coach import assess
from schafkopf.coach.review import Decision
from schafkopf.rules.actions import Action
from schafkopf.rules.contracts import Level
from schafkopf.rules.facts import Statement
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis import verdicts
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.commands import Button, OpenLevel
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.story import story
from schafkopf_tutor.learning.mistakes.puzzles import Puzzle, load_puzzle
from schafkopf_tutor.shared.scene import Answer, Choice, Message, Scene
from schafkopf_tutor.shared.scene_builder import view_scene
from schafkopf_tutor.shared.search_pool import POOL
from schafkopf_tutor.store.reviews import Reviews


class PuzzleTry:
    def __init__(self, puzzle: Puzzle) -> None:
        assert puzzle.deal.to_move is not None
        self.puzzle, self.view = puzzle, puzzle.deal.view(puzzle.deal.to_move)
        self.answered: Decision | None = None
        self._opened: Level | None = None
        self._refusal: Statement | None = None

    def answer(self, answer: Answer) -> Decision | None:
        """Its grade, if it was a legal move."""
        self._refusal = None
        match answer.command:
            case OpenLevel(level):
                self._opened = level
            case Button.CLOSE_LEVEL:
                self._opened = None
            case _:
                return self.grade(decision.action_of(self.view, answer))
        return None

    def grade(self, action: Action) -> Decision | None:
        self._refusal = self.view.refusal(action)
        if self._refusal is None:
            # A grade must not depend on the load, so it takes all its samples.
            with POOL.place():
                self.answered = Decision(assess(self.view), action)
        return self.answered

    def scene(self, words: Wording) -> Scene:
        view, answered = self.view, self.answered
        says = verdicts.table_talk(story(PlayedDeal.start(self.puzzle.deal), view.seat), words)
        marks = verdicts.marks(answered) if answered else None
        scene = replace(view_scene(view, words, marks=marks, says=says), steady=True)
        if answered is None:
            refusal = self._refusal
            return replace(
                scene,
                prompt=words.say(question(view)),
                choices=decision.choices(view, words, self._opened, None),
                selection=decision.selection(view, words),
                messages=(Message(words.say(refusal), "bad"),) if refusal else (),
            )
        then = words("mistakes.back-then", move=action_label(view, self.puzzle.made))
        return replace(
            scene,
            rows=tuple(replace(row, id="") for row in scene.rows),
            prompt=words("mistakes.answer", move=action_label(view, answered.action)),
            choices=(Choice.of(Button.NEXT, words("mistakes.next"), "chosen"),),
            messages=(*verdicts.messages(answered, words), Message(then)),
            sheets=verdicts.options(answered, words),
        )


def first_try(reviews: Reviews, keys: Iterable[str]) -> PuzzleTry | None:
    """A mistake that an earlier coach saw, and this one does not, is forgotten and passed over."""
    for puzzle in filter(None, (load_puzzle(reviews, key) for key in keys)):
        puzzle_try = PuzzleTry(puzzle)
        with POOL.place():
            is_mistake = Decision(assess(puzzle_try.view), puzzle.made).is_mistake
        if is_mistake:
            return puzzle_try
        reviews.forget_mistake(puzzle.key)
    return None
