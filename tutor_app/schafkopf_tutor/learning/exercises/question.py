"""What all kinds of question share. A question holds no answer: it asks the engine."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from random import Random
from typing import Any, ClassVar, Literal, NamedTuple, Self, get_args

from pydantic import ValidationInfo, model_validator

from schafkopf.cards import Card, Cards, spell
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.setup import shuffled
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_of, is_figure, with_neighbours
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS, check_misconceptions
from schafkopf_tutor.learning.exercises.rule_model import (
    ENGINE,
    Case,
    Facts,
    Misconception,
    RuleModel,
    Topic,
)
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.content.fields import (
    CHECKED,
    Ids,
    Text,
)
from schafkopf_tutor.shared.scene import Answer, Choice, Mark, Row, Scene, Selection

Shape = Literal["card", "cards", "order", "choice"]

NONE = "none"
"""The choice that answers with no card at all."""
_MOST_RULES = 2


class Judgement(NamedTuple):
    correct: bool
    reply: Statement | None = None
    """To a wrong answer."""
    misconception: str | None = None
    """Of several that lead to the answer, only one that the question was set to expose."""


class Question(Setting):
    section: ClassVar[str]
    """The catalogue file with this kind's sentences."""
    shape: ClassVar[Shape]
    topics: ClassVar[tuple[Topic, ...]]
    """Whose misconceptions may explain a wrong answer, besides the declared traps."""
    card_fields: ClassVar[tuple[str, ...]]
    """The rows of these fields carry the field's name as their id, and can be explored."""
    answer_rows: ClassVar[tuple[str, ...]] = ()
    may_be_none: ClassVar[bool] = False
    has_several_moves: ClassVar[bool] = False
    """Then each move is a question of its own: see `stage`."""

    ask: str
    traps: Ids = ()
    """Misconceptions that must lead to a wrong answer here."""
    nudge: Text | None = None
    """The author's own hint, which comes before the kind's."""

    # What each kind defines

    def answer_by(self, model: RuleModel) -> Answer:
        raise NotImplementedError

    def prompt(self) -> Statement:
        raise NotImplementedError

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        raise NotImplementedError

    def explanation(self) -> tuple[Statement, ...]:
        """The engine's result and its reasons, a line each."""
        raise NotImplementedError

    def hints(self) -> tuple[Statement, ...]:
        """From the general rule to these cards."""
        raise NotImplementedError

    @property
    def hint_count(self) -> int:
        """A question whose hints are slow to find knows this without them."""
        return len(self.hints())

    def correction(self, answer: Answer) -> Statement:
        """The reply to a wrong answer that no misconception explains."""
        raise NotImplementedError

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        """Fields for a drill. They may be invalid or dull; then it deals again."""
        return {}

    # What a kind may change

    def check(self) -> None:
        """Raise `ContentError` unless this could happen at a table, and has an answer."""

    def doubts(self) -> Iterator[Statement]:
        """Faults that are too slow to look for when loading. Only ``check`` asks."""
        yield from ()

    def stage(self, moves: Sequence[Answer]) -> "Question | None":
        """What is asked after these right answers; None when nothing is left."""
        return None if moves else self

    def explanation_after(self, answer: Answer) -> tuple[Statement, ...]:
        """For a learner who gave this right answer, which may be one of several."""
        return self.explanation()

    def choices(self) -> Mapping[str, Statement]:
        return {NONE: Statement("exercise.none")} if self.may_be_none else {}

    def oversights(self, answer: Answer, ideas: Sequence[Misconception]) -> list[Statement]:
        """Steps left out that lead to this wrong figure, unless one of `ideas` says the same."""
        return []

    def facts(self) -> Facts:
        """For this kind's sentences, and for the replies to misconceptions."""
        return {}

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        """Buttons for exploring, beyond cards and contracts: a label and the changed fields."""
        return {}

    def plain_texts(self) -> Iterator[tuple[str, Text | None]]:
        """What its author wrote, with the keys. None of it is read as Markdown."""
        yield "nudge", self.nudge

    def layout(self, words: Wording, solved: bool) -> Scene:
        return Scene(banner=(words.label(self.game.contract),), rows=self.rows(words, solved))

    @property
    def learner(self) -> int:
        """The seat that is called "you"."""
        return 0

    @property
    def is_dull(self) -> bool:
        """Not worth dealing in a drill."""
        return False

    @property
    def can_be_explored(self) -> bool:
        return True

    def fits(self, given: Answer, expected: Answer) -> bool:
        if self.shape == "choice":
            return given.choice == expected.choice
        if self.shape == "order":
            return given.cards == expected.cards
        if self.shape == "card":
            return len(given.cards) == 1 and given.cards[0] in expected.cards
        return set(given.cards) == set(expected.cards)

    # What follows from that

    @classmethod
    def asks(cls) -> tuple[str, ...]:
        """The value of `ask` that names this kind; none for a base of other kinds."""
        return get_args(cls.model_fields["ask"].annotation)

    @model_validator(mode="after")
    def _is_sound(self, info: ValidationInfo) -> Self:
        if info.context == CHECKED:
            return self
        seen: set[Card] = set()
        for name in self.card_fields:
            cards: Cards = getattr(self, name)
            self.check_deck(cards, name)
            if twice := seen.intersection(cards):
                raise invalid("card-twice", name, card=min(twice))
            seen.update(cards)
        self.check()
        check_misconceptions(self.traps, "traps")
        for name in self.traps:
            if self.trapped(MISCONCEPTIONS[name]) is None:
                raise invalid("trap-is-harmless", "traps", name=name)
        return self

    @cached_property
    def solution(self) -> Answer:
        """Where one card is asked for and several will do, all of them."""
        return self.answer_by(ENGINE)

    @property
    def model_answer(self) -> Answer:
        """A right answer as a learner gives it."""
        return Answer(cards=self.solution.cards[:1]) if self.shape == "card" else self.solution

    @property
    def held(self) -> Cards:
        return tuple(card for name in self.card_fields for card in getattr(self, name))

    @cached_property
    def fingerprint(self) -> int:
        """Changes when the question does."""
        asked = self.model_dump_json(exclude={"traps", "nudge"}, exclude_defaults=True)
        return zlib.crc32(asked.encode())

    def judge(self, answer: Answer) -> Judgement:
        if self.fits(answer, self.solution):
            return Judgement(True)
        causes = self._causes(answer)
        if len(causes) < 2:
            return causes[0] if causes else Judgement(False, self.correction(answer))
        trap = causes[0].misconception if causes[0].misconception in self.traps else None
        return Judgement(False, _numbered([it.reply for it in causes if it.reply]), trap)

    def _causes(self, answer: Answer) -> list[Judgement]:
        """The mistakes that lead to this wrong answer: traps, oversights, and then the rest."""
        replies = {
            idea: reply
            for idea in self.misconceptions()
            if self.fits(answer, self.answer_by(idea)) and (reply := self.reply_to(idea, answer))
        }
        found = [Judgement(False, reply, idea.id) for idea, reply in replies.items()]
        traps = [it for it in found if it.misconception in self.traps]
        if not is_figure(answer):
            # Each reply gives a rule that refutes this very card or choice, so a few are enough.
            return traps or found[:_MOST_RULES]
        overlooked = [Judgement(False, it) for it in self.oversights(answer, list(replies))]
        return traps + overlooked + found[len(traps) :]

    def misconceptions(self) -> list[Misconception]:
        known = MISCONCEPTIONS.values()
        usual = (idea.id for topic in self.topics for idea in known if idea.topic == topic)
        return [MISCONCEPTIONS[name] for name in dict.fromkeys((*self.traps, *usual))]

    def trapped(self, idea: Misconception) -> Answer | None:
        """A wrong answer that `idea` leads to here, and has a reply for."""
        believed = self.answer_by(idea)
        singly = [Answer(cards=(card,)) for card in believed.cards]
        for answer in singly if self.shape == "card" else [believed]:
            if not self.fits(answer, self.solution) and self.reply_to(idea, answer):
                return answer
        return None

    def scene(self, words: Wording) -> Scene:
        """The open question."""
        scene, selection = self.layout(words, solved=False), None
        if self.shape == "cards":
            selection = Selection(words("exercise.confirm"))
        elif self.shape == "order":
            selection = Selection(words("exercise.confirm"), len(self.held), ordered=True)
        return replace(
            scene,
            rows=clickable(scene.rows, self.answer_rows),
            prompt=words.say(self.prompt()),
            choices=tuple(Choice(id, words.say(label)) for id, label in self.choices().items()),
            selection=selection,
        )

    def solved_scene(self, words: Wording) -> Scene:
        """With the answer marked. Its rows keep their ids."""
        right = self.solution.choice or ("" if self.solution.cards else NONE)
        labels = self.choices()
        choices = (Choice(right, words.say(labels[right]), "right"),) if right in labels else ()
        scene = self.layout(words, solved=True)
        return replace(scene, prompt=words.say(self.prompt()), choices=choices)

    def changed(self, **changes: Any) -> Self:
        """Without its traps and nudge. Raises pydantic's `ValidationError`."""
        return self.model_validate({**self.written(), "traps": (), "nudge": None, **changes})

    def written(self) -> dict[str, Any]:
        """As it would stand in a file."""
        return {**self.model_dump(mode="json", exclude_defaults=True), "ask": self.ask}

    # Helpers for the kinds

    def say(self, name: str, /, **facts: Fact) -> Statement:
        known = {"game": self.game.contract, **self.facts(), **facts}
        return Statement(f"{self.section}.{name}", **known)

    def marks(self, solved: bool, mark: Mark = "right") -> dict[Card, Mark]:
        return dict.fromkeys(self.solution.cards if solved else (), mark)

    def mixed(self, cards: Cards) -> Cards:
        """Out of order, but the same way each time."""
        rng = Random(spell(sorted(cards)))
        while (found := shuffled(cards, rng)) == self.game.order.sort(cards) and len(cards) > 1:
            pass
        return found

    def figures(self, step: int, least: int = 0, count: int = 6) -> list[int]:
        """Numbers to choose from: the right one, those of misconceptions, and neighbours."""
        answers = (self.solution, *map(self.answer_by, self.misconceptions()))
        found = list(dict.fromkeys(map(figure_of, answers)))[: max(count - 2, len(self.traps) + 1)]
        return with_neighbours(found, count, step, least, Random(self.fingerprint))

    def reply_to(self, idea: Misconception, answer: Answer) -> Statement | None:
        """For a learner who is known to have given `answer` because of `idea`."""
        given, right = answer.cards, self.solution.cards
        astray = [card for card in (*given, *right) if (card in given) != (card in right)]
        return idea.reply(
            Case(self.game, tuple(dict.fromkeys((*astray, *self.held))), self.facts())
        )


def _numbered(replies: Sequence[Statement]) -> Statement:
    lines = (Statement("exercise.cause", number=n, reply=it) for n, it in enumerate(replies, 1))
    causes = reduce(lambda a, b: Statement("exercise.two-lines", first=a, second=b), lines)
    return Statement("exercise.several-causes", causes=causes)


def clickable(rows: Iterable[Row], ids: tuple[str, ...]) -> tuple[Row, ...]:
    """Only the rows with these `ids` keep theirs."""
    return tuple(row if row.id in ids else replace(row, id="") for row in rows)
