"""A slide: one question for the whole class, with the words around it.

It is a copy, so its votes keep their meaning when the lesson is edited or removed.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal

from pydantic import field_serializer

from schafkopf.cards import parse_cards, spell
from schafkopf.rules.actions import Phase
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import Position, known_to
from schafkopf_tutor.learning.course.cell import Display
from schafkopf_tutor.learning.exercises.kinds import AnyQuestion
from schafkopf_tutor.learning.exercises.kinds.tactics.guided import GuidedDeal
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.several import SeveralMoves
from schafkopf_tutor.learning.positions import position_of
from schafkopf_tutor.learning.puzzles.kinds.scenes import named_tricks
from schafkopf_tutor.learning.puzzles.scenario import Scenario
from schafkopf_tutor.learning.puzzles.story import (
    history_of,
    idea_of,
    lines_of,
    model_moves,
    story_of,
    title_of,
)
from schafkopf_tutor.learning.room.move import MOVES, Move
from schafkopf_tutor.shared.content.fields import CHECKED, Content, Text
from schafkopf_tutor.shared.content.markdown import for_the_page
from schafkopf_tutor.shared.content.markup import markdown_html
from schafkopf_tutor.shared.html import Content as Html
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.scene import Answer, Row, Scene

_KEPT = 200


class Slide(Content):
    version: Literal[1] = 1
    file: Path | None = None
    """Where the paths of its pictures start."""
    step: int = 0
    """Which move it asks for, of a question that has several."""

    @property
    def whole(self) -> Question:
        raise NotImplementedError

    def heading(self, words: Wording) -> str:
        raise NotImplementedError

    def intro(self, words: Wording) -> list[Html]:
        return []

    def afterword(self, words: Wording) -> list[Html]:
        """It belongs to the solution, and may ask the coach."""
        return []

    def sequels(self, words: Wording) -> list[Scene]:
        """The tricks that the `afterword` speaks of."""
        return []

    def extra_rows(self, words: Wording) -> tuple[Row, ...]:
        return ()

    @property
    def position(self) -> Position | None:
        """For the board and for studies, with no card that a later slide may still hide."""
        if isinstance(self.whole, GuidedDeal):
            return known_to(self.whole.stops[self.step].deal, self.whole.learner)
        return position_of(self.whole)

    @cached_property
    def _earlier(self) -> list[Answer]:
        return model_moves(self.whole)[: self.step]

    @cached_property
    def asked(self) -> Question:
        return self.whole.stage(self._earlier) or self.whole

    def scene(self, words: Wording, solved: bool = False) -> Scene:
        scene = self.asked.solved_scene(words) if solved else self.asked.scene(words)
        if isinstance(self.whole, SeveralMoves):
            scene = self.whole.framed(scene, self._earlier, words)
        return replace(scene, rows=(*self.extra_rows(words), *scene.rows))

    def vote(self, answer: Answer) -> str:
        """An answer as it is stored. Equal answers give equal votes."""
        cards = answer.cards if self.asked.shape == "order" else sorted(answer.cards)
        return json.dumps([answer.choice, spell(cards)])

    def answer(self, vote: str) -> Answer:
        choice, cards = json.loads(vote)
        return Answer(choice, parse_cards(cards))

    def to_json(self) -> dict[str, Any]:
        kind = next(name for name, model in _KINDS.items() if model is type(self))
        fields = self.model_dump(mode="json", exclude_defaults=True)
        return {**fields, "version": self.version, "kind": kind}

    def _prose(self, markdown: str) -> list[Html]:
        return markdown_html(for_the_page(markdown, self.file))


class CellSlide(Slide):
    """From a lesson's cell, or a question by itself."""

    question: AnyQuestion
    title: Text | None = None
    say: Text | None = None
    show: tuple[Display, ...] = ()
    then: Text | None = None

    @property
    def whole(self) -> Question:
        return self.question

    def heading(self, words: Wording) -> str:
        return self.title.worded(words) if self.title else words("room.a-question")

    def intro(self, words: Wording) -> list[Html]:
        return self._prose(self.say.worded(words)) if self.say else []

    def afterword(self, words: Wording) -> list[Html]:
        return self._prose(self.then.worded(words)) if self.then else []

    def extra_rows(self, words: Wording) -> tuple[Row, ...]:
        return tuple(it.row(self.question.game, words) for it in self.show)


class PuzzleSlide(Slide):
    puzzle: Scenario

    @field_serializer("puzzle")
    def _as_in_a_file(self, puzzle: Scenario) -> dict[str, Any]:
        fields = puzzle.model_dump(mode="json", exclude_defaults=True)
        return {**fields, "version": str(puzzle.version)}

    @property
    def whole(self) -> Question:
        return self.puzzle.question

    def heading(self, words: Wording) -> str:
        return title_of(self.puzzle, words)

    def intro(self, words: Wording) -> list[Html]:
        story = story_of(self.puzzle, words)
        return [tag("p", story)] if story else []

    def afterword(self, words: Wording) -> list[Html]:
        return self._prose(idea_of(self.puzzle, model_moves(self.whole), words))

    def sequels(self, words: Wording) -> list[Scene]:
        seat = self.whole.learner
        return [
            Scene(
                (words.say(caption),),
                rows=tuple(named_tricks(end.view(seat), words, len(start.tricks))),
            )
            for start, end, caption in lines_of(self.puzzle, model_moves(self.whole))
        ]

    def extra_rows(self, words: Wording) -> tuple[Row, ...]:
        return history_of(self.puzzle, words)


class MoveSlide(Slide):
    """From a position."""

    move: dict[str, Any]

    @cached_property
    def whole(self) -> Move:
        return MOVES[self.move["ask"]].model_validate(self.move, context=CHECKED)

    def heading(self, words: Wording) -> str:
        view = self.whole.seen
        if view.phase is Phase.PLAYING:
            return words("room.in-trick", number=len(view.tricks) + 1)
        return words("room.a-position")

    @property
    def position(self) -> Position:
        return known_to(self.whole.deal, self.whole.learner)


_KINDS: Mapping[str, type[Slide]] = {"cell": CellSlide, "puzzle": PuzzleSlide, "move": MoveSlide}


def read_slide(data: Mapping[str, Any]) -> Slide:
    return _read(json.dumps(data))


@lru_cache(maxsize=_KEPT)
def _read(text: str) -> Slide:
    """A whole class shares one slide, and with it whatever its question has worked out."""
    data = json.loads(text)
    return _KINDS[data.pop("kind")].model_validate(data, context=CHECKED)
