"""The question "what would you do here?" about any position, graded as a hint or review would."""

from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from schafkopf.coach.explain import is_as_good, why_not
from schafkopf.coach.grades import Grade, grade_of
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Action, Phase, action_code, cards_of
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import changed_options
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.hints import hint_of
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.kinds.basis.position import numbered_tricks
from schafkopf_tutor.learning.exercises.passage import table_scene
from schafkopf_tutor.learning.exercises.proof import Proof, percent
from schafkopf_tutor.learning.exercises.question import Shape
from schafkopf_tutor.shared.scene import Answer, Scene, Selection
from schafkopf_tutor.shared.scene_builder import HAND
from schafkopf_tutor.shared.search_pool import POOL, assessed

_MOST_OBJECTIONS = 8


class Move(Decision):
    """It keeps what the coach has said, so that no phone waits for a search."""

    shape: ClassVar[Shape] = "choice"

    record: dict[str, Any]
    reasons: tuple[dict[str, Any], ...] = ()
    objections: dict[str, dict[str, Any]] = {}  # noqa: RUF012 (pydantic copies it)
    """To the most tempting of the poor moves, by their codes."""

    @cached_property
    def deal(self) -> Deal:
        return load_deal(parse_record(self.record))

    @cached_property
    def seen(self) -> View:
        assert self.deal.to_move is not None
        return self.deal.view(self.deal.to_move)

    @property
    def learner(self) -> int:
        return self.seen.seat

    def code(self, action: Action) -> str:
        return action_code(action)

    def action_of(self, answer: Answer) -> Action:
        return self.candidates[answer.choice or ""]

    def answer_for(self, action: Action) -> Answer:
        return Answer(self.code(action))

    def prompt(self) -> Statement:
        return question(self.seen)

    def choices(self) -> dict[str, Statement]:
        return {code: action_label(self.seen, action) for code, action in self.candidates.items()}

    def explanation(self) -> tuple[Statement, ...]:
        return tuple(map(Statement.from_json, self.reasons))

    def objection(self, action: Action) -> Statement:
        said = self.objections.get(self.code(action))
        return Statement.from_json(said) if said else self.say("pays-less")

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = table_scene(self.seen, words)
        assert scene.felt is not None
        hand = replace(scene.rows[-1], label=words("exercise.your-hand"))
        rows = (*numbered_tricks(self.seen, words), hand)
        return replace(scene, felt=replace(scene.felt, last_trick=None), rows=rows)


class CardMove(Move):
    shape: ClassVar[Shape] = "card"
    answer_rows = (HAND,)

    def action_of(self, answer: Answer) -> Action:
        return decision.action_of(self.seen, answer)

    def answer_for(self, action: Action) -> Answer:
        return Answer(cards=cards_of(action))

    def choices(self) -> dict[str, Statement]:
        return {}

    def prompt(self) -> Statement:
        if self.seen.phase is not Phase.PLAYING:
            return super().prompt()
        return self.say("card-prompt" if self.seen.trick.plays else "lead-prompt")


class BuryMove(CardMove):
    shape = "cards"

    def scene(self, words: Wording) -> Scene:
        selection = Selection(words("exercise.confirm"), self.table.blind_size)
        return replace(super().scene(words), selection=selection)


MOVES: dict[str, type[Move]] = {"word": Move, "card": CardMove, "bury": BuryMove}
"""By the value of their `ask`."""


def graded_move(deal: Deal) -> Move:
    """For whoever is to move, who must have a choice. This asks the coach, which takes long."""
    assert deal.to_move is not None
    view = deal.view(deal.to_move)
    found = assessed(view)
    good, fair, poor = dict[str, int](), dict[str, int](), dict[str, int]()
    objections = {}
    with POOL.place():
        for choice in sorted(found.choices, key=lambda it: it.action != found.action):
            action, code = choice.action, action_code(choice.action)
            if grade_of(found, action) is Grade.GOOD:
                is_best = action == found.action or is_as_good(found, action)
                (good if is_best else fair)[code] = percent(choice.win)
            elif len(poor) < _MOST_OBJECTIONS:
                poor[code] = percent(choice.win)
                objections[code] = why_not(view, found, action).to_json()
        reasons = tuple(it.to_json() for it in hint_of(found).sentences)
    ask = "card" if view.phase in decision.CARD_PHASES else "word"
    ask = "bury" if view.phase is Phase.BURYING else ask
    return MOVES[ask](
        ask=ask,
        rules=deal.rules.preset,
        options=changed_options(deal.rules),
        record=write_record(deal).to_json(),
        proof=Proof(good=good, fair=fair, poor=poor),
        reasons=reasons,
        objections=objections,
    )
