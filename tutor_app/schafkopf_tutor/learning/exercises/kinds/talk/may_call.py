"""May the picker make this call, go under, or go alone?"""

from random import Random
from typing import Any, Literal

from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import PARTNER_TRUMPS
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.ruleset import Partnering
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.blind_deals import announced, picker_hand
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import YesOrNo
from schafkopf_tutor.learning.exercises.kinds.talk.picker_call import AboutCall, calling
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Row


class MayCall(YesOrNo, AboutCall):
    """Is the `contract` allowed with this hand: a card called, perhaps `under`, or going alone?"""

    ask: Literal["may-call"]
    under: bool = False

    def check(self) -> None:
        super().check()
        if not self.game.contract.has_sides:
            raise content_error("content-blind.needs-picker", "contract")
        if self.under and not self.game.called:
            raise content_error("content-blind.no-under", "under")

    @property
    def call(self) -> Announce:
        return Announce(self.contract, self.under)

    @property
    def is_asked_under(self) -> bool:
        return self.under

    def is_allowed(self, model: RuleModel) -> bool:
        return model.picker_may_call(self.table, self.hand, self.call)

    def facts(self) -> Facts:
        lacking = super().facts().get("lacking")
        is_lacking = isinstance(lacking, tuple) and self.game.called in lacking
        return {"lacking": (self.game.called,)} if self.game.called and is_lacking else {}

    def prompt(self) -> Statement:
        if (card := self.game.called) is None:
            return self.say("may-prompt-alone")
        return self.say("may-prompt-under" if self.under else "may-prompt", card=card)

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        return (self.hand_row(words),)

    def explanation(self) -> tuple[Statement, ...]:
        return (self.verdict(self.call),)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        hand, order = picker_hand(game.rules, rng), usual_game(game.rules).order
        cards = [card for suit in order.side_suits.values() for card in suit[:2]]
        if game.rules.partnering is Partnering.LOW_TRUMP:
            cards = list(PARTNER_TRUMPS[:3])
        contract = rng.choice(
            (game.rules.lone_contract, *(calling(card) for card in cards if card not in hand))
        )
        under = announced(game.rules, hand, contract).under
        return {"hand": hand, "contract": contract, "under": under}
