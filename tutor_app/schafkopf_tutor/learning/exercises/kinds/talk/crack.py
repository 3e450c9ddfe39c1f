"""May the learner crack, or recrack?"""

from dataclasses import replace
from random import Random
from typing import Any, Literal

from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.blind_deals import picked_deal
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import YesOrNo
from schafkopf_tutor.learning.exercises.kinds.basis.position import FromSeat
from schafkopf_tutor.learning.exercises.position_fields import deal_fields
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Scene, Tag
from schafkopf_tutor.shared.scene_builder import view_scene


class MayCrack(YesOrNo, FromSeat):
    """Everyone who is asked before the learner declines."""

    section = "ask-crack"
    topics = ("crack",)
    card_fields = ()

    ask: Literal["may-crack"]

    def check(self) -> None:
        if not (self.table.has_picking and self.table.max_kontras):
            raise content_error("content-blind.needs-option", "options", name="cracking")
        self.check_view()
        if self.deal.declarer is None:
            raise content_error("content-blind.needs-picker", "contract")
        if self.play:
            raise content_error("content-blind.before-the-lead", "play")

    def is_allowed(self, model: RuleModel) -> bool:
        return model.may_crack(self.deal, self.seat)

    def facts(self) -> Facts:
        return {"picker": Seat(self.declarer or 0)}

    def prompt(self) -> Statement:
        if len(self.kontras) == 1:
            is_picker = self.seat == self.declarer
            return self.say("prompt-recrack" if is_picker else "prompt-recrack-next")
        return self.say("prompt-again" if self.kontras else "prompt")

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = view_scene(replace(self.view, to_move=None), words, aids=False)
        assert scene.felt is not None
        passed = (Tag(words.say(self.say("passed"))),)
        players = tuple(
            replace(player, tags=passed + player.tags)
            if (self.seat + step) % self.table.seats < (self.declarer or 0)
            else player
            for step, player in enumerate(scene.felt.players)
        )
        hand = self.hand_row(words)
        return replace(scene, felt=replace(scene.felt, players=players), rows=(hand,))

    def explanation(self) -> tuple[Statement, ...]:
        is_allowed, card = self.is_allowed(ENGINE), self.game.contract.partner_card
        if len(self.kontras) > 1:
            return (self.say("no-third"),)
        if self.seat == self.declarer:
            return (self.say("picker-recracks" if is_allowed else "picker-cannot-crack"),)
        if card and self.seat in self.deal.declarers:
            name = "partner-recracks" if is_allowed else "partner-cannot-crack"
            return (self.say(name, card=card),)
        if self.kontras:
            return (self.say("opponent-cannot-recrack"),)
        return (self.say("behind" if is_allowed else "passed-before"),)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("hint-recrack" if self.kontras else "hint-crack"),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        deal = picked_deal(game, rng)
        if deal is None:
            return {}
        seats = range(game.rules.seats)
        crackers = [seat for seat in seats if ENGINE.may_crack(deal, seat)]
        kontras = crackers[:1] if rng.random() < 0.3 else []
        seat = rng.choice([seat for seat in seats if seat not in kontras])
        return {**deal_fields(deal), "kontras": kontras, "seat": seat}
