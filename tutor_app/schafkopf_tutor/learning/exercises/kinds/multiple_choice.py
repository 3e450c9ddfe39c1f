"""A question whose answers its author writes, for what the rules engine cannot be asked."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from string import ascii_lowercase
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from schafkopf.rules.facts import Statement
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Quote, Wording
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.shared.content.faults import clipped, content_error
from schafkopf_tutor.shared.content.fields import CardList, Content, Text
from schafkopf_tutor.shared.scene import Answer, Row, Scene, faces

MAX_WRONG = 5
MAX_ANSWER_LENGTH = 200
_FIGURE = re.compile(r"[-+]?[0-9]+")


class WrongAnswer(Content):
    answer: Text
    reply: Text | None = None
    """To a learner who gives it."""


def _wrong_answers(value: Any) -> Any:
    """A single answer needs no list, and one without a reply no keys."""

    def has_keys(item: Any) -> bool:
        return isinstance(item, Mapping) and not WrongAnswer.model_fields.keys().isdisjoint(item)

    items = value if isinstance(value, list | tuple) else [value]
    return [it if has_keys(it) or isinstance(it, WrongAnswer) else {"answer": it} for it in items]


class MultipleChoice(Question):
    section = "ask-choice"
    shape = "choice"
    topics = ()
    card_fields = ("cards",)

    ask: Literal["multiple-choice"]
    text: Text
    right: Text
    wrong: Annotated[tuple[WrongAnswer, ...], Field(min_length=1), BeforeValidator(_wrong_answers)]
    because: Text | None = None
    cards: CardList = ()

    def check(self) -> None:
        if len(self.wrong) > MAX_WRONG:
            raise content_error("ask-choice.too-many", "wrong", limit=MAX_WRONG)
        places = [("right",), *(("wrong", number) for number in range(len(self.wrong)))]
        for words in map(Wording, LANGUAGES):
            labels = [it.worded(words).casefold() for it in self._answers]
            for number, (at, label) in enumerate(zip(places, labels, strict=True)):
                if len(label) > MAX_ANSWER_LENGTH:
                    raise content_error("ask-choice.too-long", *at, limit=MAX_ANSWER_LENGTH)
                if label in labels[:number]:
                    name = clipped(self._answers[number].worded(words))
                    raise content_error("ask-choice.twice", *at, name=name)

    @property
    def can_be_explored(self) -> bool:
        return False

    def plain_texts(self) -> Iterator[tuple[str, Text | None]]:
        yield from super().plain_texts()
        yield from (("text", self.text), ("right", self.right), ("because", self.because))
        yield from (("wrong", text) for it in self.wrong for text in (it.answer, it.reply))

    @property
    def _answers(self) -> list[Text]:
        return [self.right, *(it.answer for it in self.wrong)]

    @cached_property
    def _lettered(self) -> dict[str, Text]:
        """Neither its place nor its id tells the right answer. Figures ascend."""
        answers, words = self._answers, Wording()
        Random(self.fingerprint).shuffle(answers)
        if all(_FIGURE.fullmatch(it.worded(words)) for it in answers):
            answers.sort(key=lambda it: int(it.worded(words)))
        return dict(zip(ascii_lowercase, answers, strict=False))

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(next(id for id, it in self._lettered.items() if it == self.right))

    def prompt(self) -> Statement:
        return Quote(self.text.worded)

    def choices(self) -> Mapping[str, Statement]:
        return {id: Quote(it.worded) for id, it in self._lettered.items()}

    def layout(self, words: Wording, solved: bool) -> Scene:
        return Scene(rows=(Row(faces(self.cards)),) if self.cards else ())

    def explanation(self) -> tuple[Statement, ...]:
        return (Quote((self.because or self.right).worded),)

    def hints(self) -> tuple[Statement, ...]:
        return ()

    def correction(self, answer: Answer) -> Statement:
        given = self._lettered.get(answer.choice or "")
        reply = next((it.reply for it in self.wrong if it.answer == given), None)
        return Quote(reply.worded) if reply else self.say("another")
