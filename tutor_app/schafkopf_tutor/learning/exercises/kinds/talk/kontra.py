"""May the learner say Kontra, or answer it, just now?"""

from random import Random
from typing import Any, Literal

from schafkopf.rules.bill import kontra_name
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import YesOrNo
from schafkopf_tutor.learning.exercises.kinds.basis.playouts import random_play, random_start
from schafkopf_tutor.learning.exercises.kinds.basis.position import FromSeat
from schafkopf_tutor.learning.exercises.position_fields import deal_fields
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.scene import Answer, Scene


class MayKontra(YesOrNo, FromSeat):
    """`kontras` are the calls made so far; the question is about the next."""

    section = "ask-kontra"
    topics = ("kontra",)
    card_fields = ()

    ask: Literal["may-kontra"]

    def check(self) -> None:
        self.check_is_schafkopf()
        self.check_view()
        if not self.play:
            raise invalid("missing-key", name="play")
        if self.deal.is_over:
            raise invalid("nobody-to-play", "play")

    def is_allowed(self, model: RuleModel) -> bool:
        return model.may_say_kontra(self.deal, self.seat)

    def facts(self) -> Facts:
        called = {"called": self.game.called} if self.game.called else {}
        second = {"second": self.play[1]} if len(self.play) > 1 else {}
        last = {"last": Seat(self.kontras[-1])} if self.kontras else {}
        return {"call": kontra_name(len(self.kontras)), **called, **second, **last}

    def prompt(self) -> Statement:
        return self.say("prompt-answer" if self.kontras else "prompt")

    def layout(self, words: Wording, solved: bool) -> Scene:
        return self.on_felt(words, self.hand_row(words), sides_shown=solved)

    def explanation(self) -> tuple[Statement, ...]:
        most, said = self.table.max_kontras, len(self.kontras)
        if self.is_allowed(ENGINE):
            return (self._role(), self._whose_turn(), self.say("in-time"))
        if not self.contract.has_sides:
            return (self.say("no-sides"),)
        if most is not None and said >= most:
            return (self.say("limit" if most else "not-here", most=most),)
        if len(self.play) > 1:
            return (self.say("too-late"),)
        return (self._role(), self._whose_turn())

    def _role(self) -> Statement:
        if self.seat == self.deal.declarer:
            return self.say("you-declare")
        if self.seat == self.deal.partner:
            return self.say("you-are-partner")
        return self.say("you-lack-the-sow" if self.game.called else "you-defend")

    def _whose_turn(self) -> Statement:
        if len(self.kontras) % 2 == 0:
            return self.say("for-defenders")
        return self.say("for-declarers" if self.game.called else "for-the-declarer")

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-who"), self.say("hint-when"))

    def correction(self, answer: Answer) -> Statement:
        first, *rest = self.explanation()
        return self.say("both", first=first, then=rest[0]) if rest else first

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        deal = random_start(game, rng)
        if deal is None:
            return {}
        deal = random_play(deal, rng, cards=rng.choice((1, 1, 1, 2, 3)), kontra_chance=0.25)
        return {**deal_fields(deal), "seat": rng.randrange(game.rules.seats)}

    @property
    def is_dull(self) -> bool:
        """Nobody doubles his own game, or answers himself."""
        return self.seat == (self.kontras[-1] if self.kontras else self.declarer)
