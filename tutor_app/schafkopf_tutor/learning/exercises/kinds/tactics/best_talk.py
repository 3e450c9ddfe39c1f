"""Play or pass, which call, which game, which bury, and Kontra or not."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from schafkopf.cards import spell
from schafkopf.maxims.hands import Holding
from schafkopf.maxims.prospects import holding_in
from schafkopf.rules.actions import Action, Announce, Bury, Pass, Phase, Pick
from schafkopf.rules.contracts import Contract, Kind
from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.learning.exercises.kinds.basis.position import Seats
from schafkopf_tutor.learning.exercises.kinds.tactics.buries import (
    Remainder,
    bury_fault,
    bury_hints,
)
from schafkopf_tutor.shared.content.faults import invalid
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL, CardList
from schafkopf_tutor.shared.scene import Answer, Scene, Selection
from schafkopf_tutor.shared.scene_builder import HAND

_HINTS = {Kind.SAUSPIEL: "sauspiel", Kind.SOLO: "solo", Kind.WENZ: "wenz"}


class BestBid(TalkDecision):
    """The hand is shown in the order of `contract`."""

    phase = Phase.AUCTION

    ask: Literal["best-bid"]
    volunteers: Seats = ()
    """The earlier seats that want to play. The others have passed."""

    def so_far(self) -> dict[str, Any]:
        said = ("play" if seat in self.volunteers else "pass" for seat in range(self.seat))
        return {"auction": " ".join(said)}

    @property
    def plan(self) -> Contract:
        """The single game that the rules of thumb would play, else the one that is shown."""
        game = self.usual.reason.facts.get("game")
        return game if isinstance(game, Contract) else self.game.contract

    @property
    def holding(self) -> Holding:
        return holding_in(self.table, self.hand, self.plan)

    def hints(self) -> tuple[Statement, ...]:
        name = "pick" if self.table.has_picking else _HINTS.get(self.plan.kind, "game")
        name = "second" if self.volunteers and name == "sauspiel" else name
        return (self.say(f"think-{name}"), self.say("fact", fact=self.holding.describe()))

    @property
    def _win(self) -> int | None:
        return next(self.chance(it) for it in self.candidates.values() if it != Pass())

    def objection(self, action: Action) -> Statement:
        name = "too-timid" if action == Pass() else "too-bold"
        if isinstance(action, Pick) and isinstance(self.best, Pick):
            name = "blitz-too-bold" if action.blitz else "blitz-missed"
        return self.say(name, hand=self.holding.describe(with_voids=False), win=self._win or 0)

    def explanation(self) -> tuple[Statement, ...]:
        chance = () if self._win is None else (self.say("own-chance", win=self._win),)
        return (*super().explanation(), *chance)


class _DeclarerDecision(TalkDecision):
    """The learner has the game, and nobody else wanted it."""

    phase = Phase.ANNOUNCING
    card_fields = (HAND, "blind")

    blind: CardList = ()

    def check(self) -> None:
        if self.table.has_blind and not self.blind:
            raise invalid("missing-key", name="blind")
        super().check()

    def so_far(self) -> dict[str, Any]:
        return {"auction": self.unopposed_auction(), "blind": spell(self.blind)}


class BestCall(_DeclarerDecision):
    ask: Literal["best-call"]

    def is_offered(self, action: Action) -> bool:
        return isinstance(action, Announce) and action.contract.called is not None

    def prompt(self) -> Statement:
        return self.say("call-prompt")

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("think-call"), self.say("think-call-more"))

    def objection(self, action: Action) -> Statement:
        assert isinstance(action, Announce) and action.contract.called
        called = action.contract.called
        cards = self.holding.suits[called.suit]
        out = len(self.game.order.members(called.suit)) - len(cards) - 1
        name = "call-leaves" if cards else "call-without"
        return self.costed(self.say(name, called=called, cards=cards, out=out), action)


class BestGame(_DeclarerDecision):
    ask: Literal["best-game"]

    def is_offered(self, action: Action) -> bool:
        """No Tout, and no trump suit of which he holds nothing."""
        assert isinstance(action, Announce)
        contract = action.contract
        if contract.called or not contract.suit:
            return not contract.tout
        plain = (card for card in self.hand if card.rank not in contract.trump_ranks)
        return not contract.tout and any(card.suit is contract.suit for card in plain)

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("think-game"), self.say("think-solo"), self.say("think-wenz"))

    def objection(self, action: Action) -> Statement:
        assert isinstance(action, Announce)
        contract = action.contract
        if contract.called and isinstance(self.best, Announce) and not self.best.contract.called:
            return self.say("too-modest")
        game = contract.level if contract.called else contract
        return self.costed(self.hand_in(contract, game), action)


class BestBury(_DeclarerDecision):
    shape = "cards"
    answer_rows = (HAND,)
    phase = Phase.BURYING

    ask: Literal["best-bury"]

    def check(self) -> None:
        self.check_has_blind()
        if self.contract == ANY_SAUSPIEL:
            raise invalid("missing-key", name="contract")
        super().check()

    def so_far(self) -> dict[str, Any]:
        return {**super().so_far(), "contract": self.contract.code}

    def action_of(self, answer: Answer) -> Action:
        return Bury(self.seen.order.sort(answer.cards))

    def answer_for(self, action: Action) -> Answer:
        assert isinstance(action, Bury)
        return Answer(cards=action.cards)

    def choices(self) -> Mapping[str, Statement]:
        return {}

    def scene(self, words: Wording) -> Scene:
        selection = Selection(words("ask-best.bury"), self.table.blind_size)
        return replace(super().scene(words), selection=selection)

    def hints(self) -> tuple[Statement, ...]:
        return bury_hints(self._left(self.best), self._left(self._nearest_miss))

    @property
    def _nearest_miss(self) -> Action:
        if self.proof and self.proof.poor:
            return self.candidates[next(iter(self.proof.poor))]
        return next(it for it in self.candidates.values() if it != self.best)

    def _left(self, action: Action) -> Remainder:
        return Remainder(self.seen, self.answer_for(action).cards)

    def objection(self, action: Action) -> Statement:
        return self.costed(bury_fault(self._left(action), self._left(self.best)), action)


class BestKontra(TalkDecision):
    """Kontra or, once it has been said, Retour."""

    phase = Phase.KONTRA

    ask: Literal["best-kontra"]
    declarer: int
    play: CardList = ()
    """The opening lead."""
    kontras: Seats = ()

    def check(self) -> None:
        if self.contract == ANY_SAUSPIEL:
            raise invalid("missing-key", name="contract")
        super().check()

    def so_far(self) -> dict[str, Any]:
        said = {"contract": self.contract.code, "declarer": self.declarer, "kontras": self.kontras}
        return {**said, "play": spell(self.play), "asking": self.seat}

    def hints(self) -> tuple[Statement, ...]:
        return (self.say("think-kontra"), self.say("fact", fact=self.holding.describe()))

    def objection(self, action: Action) -> Statement:
        name = "doubling-pays" if action == Pass() else "doubling-costs"
        return self.say(name, win=self.chance(action) or 0)

    def explanation(self) -> tuple[Statement, ...]:
        win = self.chance(self.best)
        chance = () if win is None else (self.say("side-chance", win=win),)
        return (*super().explanation(), *chance)
