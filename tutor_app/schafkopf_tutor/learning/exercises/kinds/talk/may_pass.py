"""May the learner pass, at a table where the blind is picked?"""

from dataclasses import replace
from random import Random
from typing import Any, Literal

from schafkopf.rules.actions import Pass
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.setup import Setup
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.hand_decision import bids_heard
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import YesOrNo
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.shared.content.fields import CardList, check_count
from schafkopf_tutor.shared.scene import Row, Scene, faces
from schafkopf_tutor.shared.scene_builder import view_scene


class MayPass(YesOrNo):
    section = "ask-may-pass"
    topics = ()
    card_fields = ("hand",)

    ask: Literal["may-pass"]
    hand: CardList
    seat: int = 0
    """All before it have passed."""

    def check(self) -> None:
        self.check_has_blind()
        self.check_seat(self.seat)
        check_count(self.hand, self.table.hand_size, "hand")

    @property
    def learner(self) -> int:
        return self.seat

    @property
    def can_be_explored(self) -> bool:
        return False

    @property
    def _view(self) -> View:
        hands = tuple(self.hand if at == self.seat else None for at in range(self.table.seats))
        deal = Deal.start(Setup(self.table, hands))
        return deal.apply_all(Pass() for _ in range(self.seat)).view(self.seat)

    def is_allowed(self, model: RuleModel) -> bool:
        return self._view.refusal(Pass()) is None

    def prompt(self) -> Statement:
        return self.say("prompt")

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        return (Row(faces(self._view.hand, self._view.order), words("exercise.your-hand")),)

    def layout(self, words: Wording, solved: bool) -> Scene:
        view = self._view
        scene = view_scene(view, words, says=bids_heard(view, words))
        rule = words.say(self.say(f"table-{self.table.all_pass}"))
        return replace(scene, banner=(rule,), rows=self.rows(words, solved))

    def explanation(self) -> tuple[Statement, ...]:
        if why := self._view.refusal(Pass()):
            return (why,)
        if later := self.table.seats - 1 - self.seat:
            return (self.say("others-follow", count=later),)
        return (self.say(f"then-{self.table.all_pass}"),)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint"),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        rules = game.rules
        seat = rng.choice((rules.seats - 1, rng.randrange(rules.seats - 1)))
        return {"hand": sample(rules.deck, rules.hand_size, rng), "seat": seat}
