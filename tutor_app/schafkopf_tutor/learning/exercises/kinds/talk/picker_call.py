"""Whom may the picker call?"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Literal

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import PARTNER_TRUMPS, call_refusal
from schafkopf.rules.contracts import Contract, Kind
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.order import CardOrder
from schafkopf.rules.refusals import Rule
from schafkopf.rules.ruleset import Partnering
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.blind_deals import announced, picker_hand
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import AtAnyTable
from schafkopf_tutor.learning.exercises.question import NONE
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel, Topic
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import CardList, check_count
from schafkopf_tutor.shared.scene import Answer, Mark, Row, Scene, faces

_OFFERED_RANKS = {Partnering.CALLED_ACE: 2, Partnering.HIGHEST_MISSING: 3}


def calling(card: Card) -> Contract:
    return Contract(Kind.CALL, card=card)


class WithBlind(AtAnyTable):
    """The learner has picked, and `hand` includes the blind."""

    card_fields: ClassVar[tuple[str, ...]] = ("hand",)

    hand: CardList

    def check(self) -> None:
        self.check_has_blind()
        check_count(self.held, self.table.declarer_hand_size, "hand")

    @property
    def order(self) -> CardOrder:
        return usual_game(self.table).order

    def hand_row(self, words: Wording, marks: Mapping[Card, Mark] | None = None) -> Row:
        cards = faces(self.order.sort(self.hand), self.order, marks)
        return Row(cards, words("ask-picker-call.with-blind"), id="hand")


class AboutCall(WithBlind):
    section = "ask-picker-call"
    topics: ClassVar[tuple[Topic, ...]] = ("picker-call",)

    def check(self) -> None:
        super().check()
        if self.table.partnering in (Partnering.JACK, Partnering.NOBODY):
            raise content_error("content-blind.nothing-is-called", "rules")

    def layout(self, words: Wording, solved: bool) -> Scene:
        banner = [words(f"preset.{self.table.preset}")]
        if self.table.under_only_aces:
            banner.append(words.say(self.say("only-aces")))
        return Scene(banner=tuple(banner), rows=self.rows(words, solved))

    def facts(self) -> Facts:
        aces = (suit[0] for suit in self.order.side_suits.values())
        lacking = tuple(ace for ace in aces if not self.suit_of(ace) and not self.allows(ace))
        return {"lacking": lacking} if lacking else {}

    @property
    def is_asked_under(self) -> bool:
        return False

    def suit_of(self, card: Card) -> Cards:
        return self.order.sort(self.order.select(self.held, card.suit))

    def call_of(self, card: Card) -> Announce:
        return announced(self.table, self.held, calling(card))

    def allows(self, card: Card) -> bool:
        return call_refusal(self.table, self.held, self.call_of(card)) is None

    def verdict(self, call: Announce) -> Statement:
        """Why `call` is allowed or not. The engine's refusals would name the right call."""
        why, card = call_refusal(self.table, self.held, call), call.contract.called
        if card is None:
            is_free = self.table.may_go_alone
            return self.say(why.id if why else "may-go-alone" if is_free else "is-alone")
        own, partnering = self.suit_of(card), self.table.partnering
        if why is None:
            name = f"may-{partnering}" if card.rank is not Rank.ACE else "may-ace"
            name = "may-low-trump" if self.order.is_trump(card) else name
            name = "may-under" if call.under else name
        elif why.id == Rule.CALL_NEEDS_THE_SUIT and self.is_asked_under:
            name = Rule.UNDER_NOT_NEEDED
        elif why.id == Rule.CALL_MUST_BE_ACE:
            name = f"{why.id}-{partnering}"
        elif why.id == Rule.CALLED_CARD_IS_OWN and card not in self.hand:
            name = "called-card-is-buried"
        else:
            name = why.id
        return self.say(name, card=card, suit=card.suit, cards=own)

    def hints(self) -> tuple[Statement, ...]:
        rule = self.say(f"hint-{self.table.partnering}")
        if self.table.partnering is Partnering.LOW_TRUMP:
            return (rule, self.say("hint-line", cards=PARTNER_TRUMPS))
        fail = self.order.sort(card for card in self.held if not self.order.is_trump(card))
        return (rule, self.say("hint-fail" if fail else "hint-no-fail", cards=fail))

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"hand": picker_hand(game.rules, rng)}


class CallableCards(AboutCall):
    shape = "cards"
    card_fields = ("hand", "bury")
    answer_rows = ("offer",)
    may_be_none = True

    ask: Literal["callable-cards"]
    bury: CardList = ()
    """Set apart from `hand`, for a picker who has already chosen what to bury."""

    @cached_property
    def offer(self) -> Cards:
        """Every card that could be right, and the usual near misses."""
        if self.table.partnering is Partnering.LOW_TRUMP:
            due = next(place for place, card in enumerate(PARTNER_TRUMPS) if self.allows(card))
            return self.mixed(PARTNER_TRUMPS[: max(due + 2, 6)])
        count, suits = _OFFERED_RANKS[self.table.partnering], self.order.side_suits.values()
        cards = [c for suit in suits for at, c in enumerate(suit) if at < count or self.allows(c)]
        return tuple(sorted((*cards, Card(Suit.SCHELLEN, Rank.ACE)), key=lambda it: it.rank))

    def answer_by(self, model: RuleModel) -> Answer:
        may_call = model.picker_may_call
        cards = (card for card in self.offer if may_call(self.table, self.held, self.call_of(card)))
        return Answer(cards=tuple(cards))

    def prompt(self) -> Statement:
        is_fixed = self.table.partnering is Partnering.LOW_TRUMP
        return self.say("prompt-fixed" if is_fixed else "prompt")

    def choices(self) -> Mapping[str, Statement]:
        return {} if self.table.partnering is Partnering.LOW_TRUMP else {NONE: self.say("none")}

    def rows(self, words: Wording, solved: bool) -> tuple[Row, ...]:
        marks: dict[Card, Mark] = dict.fromkeys(self.offer if solved else (), "dim")
        cards = faces(self.offer, marks=marks | self.marks(solved))
        offer = Row(cards, words.say(self.say("offer")), id="offer", small=True)
        if not self.bury:
            return (self.hand_row(words), offer)
        kept = faces(self.order.sort(self.hand), self.order)
        bury = Row(faces(self.bury, self.order), words("seating.bury"), id="bury", small=True)
        return (Row(kept, words("exercise.your-hand"), id="hand"), bury, offer)

    def explanation(self) -> tuple[Statement, ...]:
        cards = self.solution.cards
        if not cards:
            aces = (card for card in self.offer[:3] if card not in self.held)
            reasons = (self.verdict(self.call_of(ace)) for ace in aces)
            return (*list(reasons)[:1], self.say("is-alone"))
        if self.call_of(cards[0]).under:
            return (self.say("under", cards=cards),)
        if self.table.partnering is Partnering.CALLED_ACE and cards[0].rank is Rank.TEN:
            return (self.say("tens", cards=cards),)
        is_lower = cards[0].rank is not Rank.ACE and not self.order.is_trump(cards[0])
        verdicts = (self.verdict(self.call_of(card)) for card in cards)
        return (self.say("no-ace"), *verdicts) if is_lower else tuple(verdicts)

    def correction(self, answer: Answer) -> Statement:
        if wrong := [card for card in answer.cards if card not in self.solution.cards]:
            return self.verdict(self.call_of(wrong[0]))
        return self.say("more" if answer.cards else "some", cards=answer.cards)
