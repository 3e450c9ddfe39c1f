"""A question that takes several moves on the felt. `work` leads the learner through them."""

from collections.abc import Sequence

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import Judgement, Question
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.shared.scene import Answer, Scene


class SeveralMoves(Question):
    """`moves` are always the right answers so far, from which alone the rest must follow.

    Asked like any other question, it stands for its first move.
    """

    has_several_moves = True
    shape = "card"
    topics = ()
    card_fields = ()

    def stage(self, moves: Sequence[Answer]) -> Question | None:
        raise NotImplementedError

    def ending(self, moves: Sequence[Answer], words: Wording) -> Scene:
        """The table after the last move, with the result."""
        raise NotImplementedError

    def passage(self, moves: Sequence[Answer], words: Wording) -> Sequence[Scene]:
        """The last of `moves` and the others' replies, a scene each."""
        raise NotImplementedError

    def framed(self, scene: Scene, moves: Sequence[Answer], words: Wording) -> Scene:
        """The scene of the stage after `moves`, as a part of the whole."""
        return scene

    def comment(self, moves: Sequence[Answer]) -> tuple[Statement, ...]:
        """On the last of `moves`."""
        asked = self.stage(moves[:-1])
        return asked.explanation_after(moves[-1]) if asked else ()

    @property
    def first(self) -> Question:
        asked = self.stage(())
        assert asked is not None
        return asked

    @property
    def model_answer(self) -> Answer:
        return self.first.model_answer

    @property
    def can_be_explored(self) -> bool:
        return False

    def answer_by(self, model: RuleModel) -> Answer:
        return self.first.answer_by(model)

    def judge(self, answer: Answer) -> Judgement:
        return self.first.judge(answer)

    def prompt(self) -> Statement:
        return self.first.prompt()

    def hints(self) -> tuple[Statement, ...]:
        return self.first.hints()

    def explanation(self) -> tuple[Statement, ...]:
        return self.first.explanation()

    def scene(self, words: Wording) -> Scene:
        return self.framed(self.first.scene(words), (), words)

    def solved_scene(self, words: Wording) -> Scene:
        return self.first.solved_scene(words)
