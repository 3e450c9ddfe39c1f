"""The learner is to play: the position, and why its cards are allowed or not."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from schafkopf.cards import Card, Cards
from schafkopf.rules.duties import Turn, card_refusal, legal_cards
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.refusals import Rule
from schafkopf.rules.tricks import trick_of
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.exercises.kinds.basis.under import noted_under
from schafkopf_tutor.learning.exercises.kinds.tricks.random_turns import random_turn
from schafkopf_tutor.learning.exercises.kinds.tricks.turn_duties import (
    check_caller,
    duty_name,
    hint_name,
    is_bound,
    open_cards,
)
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel, Topic, called_cards
from schafkopf_tutor.shared.content.faults import content_error, invalid
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Mark, Row, Scene, faces

# The engine's refusals also say what to play instead, which would give the answer away.
RETOLD = (
    Rule.FOLLOW_SUIT,
    Rule.FOLLOW_TRUMP,
    Rule.TRUMP_IS_NOT_ITS_SUIT,
    Rule.CALLED_CARD_MUST_FALL,
    Rule.CALLED_CARD_NOT_DISCARDED,
    Rule.RUNNING_AWAY_NEEDS_FOUR,
)


class AboutTurn(InDeal):
    """Either a `hand` with the `trick` so far, or a whole deal up to the learner's turn.

    With a `hand`, ``declarer: 0`` says that the call was the learner's.
    """

    section = "ask-play"
    topics: ClassVar[tuple[Topic, ...]] = (
        "american-play",
        "hold-card",
        "american-order",
        "play",
        "order",
    )
    card_fields = ("trick", "hand")

    hand: CardList = ()
    trick: CardList = ()
    called_suit_led: bool = False

    def check(self) -> None:
        mixed = self.hand or self.trick or self.called_suit_led if self.hands else self.play
        if mixed or not (self.hand or self.hands):
            raise invalid("hand-or-hands")
        if self.hands:
            self.check_in_play()
            return
        for name, most in (("hand", self.table.hand_size), ("trick", self.table.seats - 1)):
            if (found := len(getattr(self, name))) > most:
                raise invalid("card-count", name, least=int(name == "hand"), most=most, found=found)
        if self.declarer:
            raise content_error("content-blind.learner-is-seat-0", "declarer")
        self._check_call()
        check_caller(self.turn)

    def _check_call(self) -> None:
        called, group = self.game.called, self.game.called_group
        if called is None or group is None or self.called_suit_led:
            return
        if called in self.trick and self.turn.led is not group and len(self.hand) > 1:
            raise invalid("sow-discarded", "trick", called=called)
        shown = self.game.order.select(self.held, group)
        is_callers_card_left = len(shown) < len(self.game.order.members(group))
        if called in self.hand and not (is_callers_card_left or set(shown) - set(self.hand)):
            raise invalid("nothing-left-to-call-with", "hand", called=called)

    @property
    def learner(self) -> int:
        return super().learner if self.hands else 0

    @cached_property
    def turn(self) -> Turn:
        if self.hands:
            return self.view.turn
        led, hand = trick_of(self.game, self.trick).led, self.game.order.sort(self.hand)
        under = next(iter(self.under), None)
        return Turn(self.game, hand, led, self.declarer == 0, self.called_suit_led, under)

    @property
    def has_special_rule(self) -> bool:
        return is_bound(self.turn)

    @property
    def lying(self) -> Cards:
        return self.view.trick.cards if self.hands else self.trick

    @property
    def held(self) -> Cards:
        return (*self.lying, *self.turn.hand)

    def legal_by(self, model: RuleModel) -> Cards:
        return self.game.order.sort(set(model.legal(self.turn, self.lying)))

    def facts(self) -> Facts:
        facts: dict[str, Fact] = {}
        if self.turn.led is not None:
            is_face_down = self.hands and self.view.trick.plays[0].under
            first = Statement("ask-play.under-card") if is_face_down else self.lying[0]
            facts.update(led=self.turn.led, first=first)
        called, group = self.game.called, self.game.called_group
        if called and group and (called_cards(self.turn) or self.is_american):
            own = self.game.order.select(self.turn.hand, group)
            facts.update(called=called, suit=group, count=len(own), own=own)
        special = {"under": self.turn.under, "kept": self.game.kept_ace}
        return facts | {name: card for name, card in special.items() if card}

    def layout(self, words: Wording, solved: bool) -> Scene:
        legal = legal_cards(self.turn)
        marks: dict[Card, Mark] = {c: "right" if c in legal else "dim" for c in self.turn.hand}
        shown = faces(self.turn.hand, self.game.order, marks if solved else None)
        hand = Row(noted_under(shown, self.under, words), words("exercise.your-hand"), id="hand")
        if self.hands:
            return self.on_felt(words, hand)
        banner = [self.game_name(words)]
        if self.turn.is_declarer:
            banner.append(words("ask-play.you-called"))
        if self.called_suit_led and self.game.called_group:
            banner.append(words("ask-play.led-before", suit=self.game.called_group))
        if len(self.hand) == 1:
            banner.append(words("ask-play.last-trick"))
        if not self.trick:
            return Scene(banner=(*banner, words("ask-play.you-lead")), rows=(hand,))
        label = words.say(self.say("trick-label"))
        trick = Row(faces(self.trick, self.game.order), label, id="trick", small=True)
        return Scene(banner=tuple(banner), rows=(trick, hand))

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        if not self.trick:
            spare = [card for card in reversed(self.table.deck) if card not in self.hand]
            sought = [
                card for card in spare if self.game.order.group(card) is self.game.called_group
            ]
            return {"follow": (self.say("let-another-lead"), {"trick": (sought or spare)[:1]})}
        return {"lead": (self.say("lead-yourself"), {"trick": ()})}

    def explanation(self) -> tuple[Statement, ...]:
        turn, legal = self.turn, legal_cards(self.turn)
        if turn.led is None:
            lines = [self.say("lead-anything" if legal == turn.hand else "lead-most")]
        elif legal == (turn.under,):
            lines = []
        elif followers := self.game.order.select(open_cards(turn), turn.led):
            is_forced = len(legal) < len(followers)
            lines = [] if is_forced else [self.say("follow", cards=followers)]
            if self._strays:
                lines.append(self.say("not-its-suit", cards=self._strays))
        else:
            lines = [self.say("not-its-suit", cards=self._strays)] if self._strays else []
            void = "no-trump" if turn.led is TRUMP else "void"
            lines.append(self.say(void if legal == turn.hand else f"{void}-but"))
        return (*lines, *self.duty(legal))

    @property
    def _strays(self) -> Cards:
        """Trumps that show the sign of the suit led."""
        trumps = self.game.order.select(open_cards(self.turn), TRUMP)
        return tuple(card for card in trumps if card.suit is self.turn.led)

    def duty(self, legal: Cards) -> tuple[Statement, ...]:
        turn, own = self.turn, called_cards(self.turn)
        if self.is_american:
            return tuple(map(self.say, filter(None, [duty_name(turn)])))
        refusals = (card_refusal(turn, card) for card in turn.hand)
        if other := next((why for why in refusals if why and why.id not in RETOLD), None):
            return (other,)
        if not own:
            return ()
        is_free = set(own) <= set(legal)
        if turn.called_suit_led:
            name = "sow-is-free"
        elif turn.led is None:
            name = "sow-may-be-led" if len(own) == 1 else "may-run" if is_free else "may-not-run"
        elif turn.led is self.game.called_group:
            name = "may-withhold" if is_free and len(own) > 1 else "sow-must-fall"
        elif len(turn.hand) == 1:
            name = "sow-in-last-trick"
        elif self.game.order.select(turn.hand, turn.led):
            return ()
        else:
            name = "sow-not-discarded"
        return (self.say(name),)

    def hints(self) -> tuple[Statement, ...]:
        if self.turn.led is None:
            is_limited = self.has_special_rule if self.is_american else called_cards(self.turn)
            first = self.say("hint-lead" if is_limited else "hint-free-lead")
        else:
            first = self.say("hint-trump-led" if self.turn.led is TRUMP else "hint-led")
        duty = map(self.say, filter(None, [hint_name(self.turn)]))
        return (first, *duty, self.say("hint-count", legal=len(legal_cards(self.turn))))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return random_turn(game, rng)
