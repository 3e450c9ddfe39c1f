"""The best card, the best game and the best bury."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from schafkopf.cards import Card, spell
from schafkopf.coach import counterexample, is_ready
from schafkopf.coach.comparison import Tactic, compare, effect
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.hands import Holding
from schafkopf.maxims.prospects import holding_in
from schafkopf.rules.actions import Action, Announce, Bury, Phase, Play
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.hand_decision import TalkDecision
from schafkopf_tutor.learning.exercises.kinds.tactics import buries
from schafkopf_tutor.learning.exercises.kinds.tactics.best_card import CardDecision
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.learning.puzzles.kinds.hidden import Hidden
from schafkopf_tutor.learning.puzzles.kinds.proved import Refutation, without_coach
from schafkopf_tutor.learning.puzzles.kinds.scenes import named_tricks
from schafkopf_tutor.learning.puzzles.solutions.aims import aim_between
from schafkopf_tutor.learning.puzzles.solutions.causes import Cause
from schafkopf_tutor.learning.puzzles.solutions.hints import hidden_hint
from schafkopf_tutor.learning.puzzles.solutions.line import ShownLine, joined, say
from schafkopf_tutor.learning.puzzles.temptation import tempting_card
from schafkopf_tutor.shared.content.fields import CardList
from schafkopf_tutor.shared.scene import Answer, Row, Scene

if TYPE_CHECKING:
    from schafkopf_tutor.learning.puzzles.solutions.layouts import Layouts

_AFTER_THE_OUTCOMES = ("enough", "enough-now", "wait", "lost-anyway", "now-or-never", "ledger")


class HiddenCard(Hidden, CardDecision):
    ask: Literal["hidden-card"]

    @property
    def can_be_proved(self) -> bool:
        """Any earlier, its solution could not be played out with open cards."""
        from schafkopf.coach.values.cards import is_solvable

        return is_solvable(self.view)

    @cached_property
    def rival(self) -> Play:
        assert self.proof is not None
        poor = (
            card for card in self.view.legal_cards() if self.code(Play(card)) in self.proof.poor
        )
        return Play(tempting_card(self.view, tuple(poor)))

    @property
    def pair(self) -> tuple[Card, Card]:
        """The best card and its rival."""
        return self.answer_for(self.best).cards[0], self.answer_for(self.rival).cards[0]

    @cached_property
    def tactic(self) -> Tactic | None:
        return compare(self.view, *self.pair).tactic if self.proof and self.proof.poor else None

    @cached_property
    def layouts(self) -> "Layouts":
        from schafkopf_tutor.learning.puzzles.solutions.layouts import Layouts

        return Layouts(self.assessment, *self.pair, self.is_about_winning)

    @property
    def _example(self) -> Cause | None:
        """An under card could not be shown in a line."""
        can_show = self.proof and self.proof.poor and is_ready() and not self.deal.went_under
        return self.layouts.example if can_show else None

    def answer_by(self, model: RuleModel) -> Answer:
        good = (self.candidates[code] for code in self.proof.good) if self.proof else (self.best,)
        return Answer(cards=tuple(self.answer_for(action).cards[0] for action in good))

    def fits(self, given: Answer, expected: Answer) -> bool:
        return len(given.cards) == 1 and given.cards[0] in expected.cards

    @property
    def hint_count(self) -> int:
        return len(super().hints()) - bool(self.nudge)

    def hints(self) -> tuple[Statement, ...]:
        think, out, *choice = super().hints()
        if choice and self.proof and self.proof.poor:
            choice = [Statement("ask-best.between", cards=self.game.order.sort(self.pair))]
        if self.nudge:
            return (out, *choice)
        return (out, self._hint_at(self.tactic) if self.tactic else think, *choice)

    def _hint_at(self, tactic: Tactic) -> Statement:
        good = (self.candidates[code] for code in self.proof.good) if self.proof else ()
        cards = tuple(self.answer_for(action).cards[0] for action in good)
        return hidden_hint(self._example.told if self._example else None, tactic, self.view, cards)

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = super().layout(words, solved)
        return replace(scene, rows=scene.rows[-1:])

    def history(self, words: Wording) -> tuple[Row, ...]:
        return tuple(named_tricks(self.view, words))

    def reasons(self) -> Iterator[Statement]:
        card, other = self.pair
        if self.view.under not in self.pair:
            done = effect(self.view, card)
            yield say("best-despite" if _is_drawback(done) else "best", effect=done)
            yield say("worse", effect=effect(self.view, other))
        if not is_ready():
            yield without_coach()
            return
        if self._example:
            yield from self.layouts.condition()
            yield _in_one_layout(self._example)
        yield Statement("ask-hidden.fair")

    def shown_lines(self, moves: Sequence[Answer]) -> tuple[ShownLine, ...]:
        example = self._example
        return (example.right.shown(), example.wrong.shown()) if example else ()

    def refutation(self, moves: Sequence[Answer], wrong: Answer) -> Refutation | None:
        card = wrong.cards[0]
        if not is_ready() or card not in self.view.legal_cards():
            return None
        found = counterexample(self.assessment, card)
        caption = Statement("ask-hidden.refuted", card=card)
        return Refutation(found.deal, found.wrong, caption, is_imagined=True) if found else None

    def title(self) -> Statement:
        trick = self.view.trick
        if trick.best is None or trick.best.card is None:
            return Statement("ask-hidden.title-lead", number=len(self.view.tricks) + 1)
        name = "title-rich" if trick.points >= FAT else "title-follow"
        return Statement(f"ask-hidden.{name}", card=trick.best.card, points=trick.points)

    def story(self) -> Statement:
        role = "partner" if self.is_declaring else "defender"
        role = "declarer" if self.learner == self.declarer else role
        who = Statement(f"ask-hidden.you-{role}", who=Seat(self.declarer or 0))
        return Statement("ask-hidden.story", role=who, tricks=len(self.view.hand))


def _in_one_layout(cause: Cause) -> Statement:
    """Some causes take for granted that the reader knows who gets the open trick."""
    right, wrong, told = cause.right, cause.wrong, [cause.told]
    if cause.told.id in _AFTER_THE_OUTCOMES:
        good = say("right", card=right.card, outcome=right.outcome())
        told = [good, say("wrong", other=wrong.card, outcome=wrong.outcome()), *told]
    if aim := aim_between(right, wrong).told:
        told = [aim, *told]
    return say("example", cause=joined(*told))


def _is_drawback(done: Statement) -> bool:
    """Whether an effect begins by saying that a lead can be beaten."""
    if isinstance(first := done.facts.get("first"), Statement):
        return _is_drawback(first)
    return done.id in ("below", "trump-below", "low-trump")


class HiddenTalk(Hidden, TalkDecision):
    among: Annotated[tuple[str, ...], Field(min_length=2, max_length=6)]
    """The answers on offer. Among all games or buries, some are always nearly as good."""

    def is_offered(self, action: Action) -> bool:
        return self.code(action) in self.among

    def title(self) -> Statement:
        return Statement(f"ask-hidden.title-{self.ask}")

    def story(self) -> Statement:
        return Statement(f"ask-hidden.story-{self.ask}", count=len(self.among))


class HiddenGame(HiddenTalk):
    phase = Phase.ANNOUNCING

    ask: Literal["hidden-game"]

    def so_far(self) -> dict[str, Any]:
        return {"auction": self.unopposed_auction()}

    def hints(self) -> tuple[Statement, ...]:
        if self.proof and self.proof.poor and not self._has_less_to_draw:
            return (self.say("think-game"), Statement("ask-hidden.side-cards-by-game"))
        games = tuple(self._trumps_in(_game(it)) for it in self.candidates.values())
        return (self.say("think-game"), Statement("ask-hidden.trumps-by-game", games=games))

    def _holding(self, game: Contract) -> Holding:
        return holding_in(self.table, self.seen.hand, game)

    def _trumps_in(self, game: Contract) -> Statement:
        holding = self._holding(game)
        count, total = len(holding.trumps), len(holding.order.trumps)
        return Statement("ask-hidden.trumps-in", game=game, count=count, total=total)

    def _result(self, game: Contract) -> Statement:
        holding = self._holding(game)
        out = [card for card in holding.order.trumps if card not in holding.trumps]
        own = self._trumps_in(game).facts
        trumps = Statement("ask-hidden.all-trumps", **own)
        if out:
            trumps = Statement("ask-hidden.trumps-against", top=out[0], **own)
        name = "losers" if holding.losers else "no-losers"
        return Statement(f"ask-hidden.{name}", trumps=trumps, cards=holding.losers)

    def objection(self, action: Action) -> Statement:
        return self.costed(self._result(_game(action)), action)

    def reasons(self) -> Iterator[Statement]:
        game, other = _game(self.best), _game(self.rival)
        yield say("best", effect=self._result(game))
        yield say("worse", effect=self._result(other))
        best, rival = self._holding(game), self._holding(other)
        games: dict[str, Fact] = {"game": game, "other": other}
        count, more = len(best.losers), len(rival.losers)
        if self._has_less_to_draw:
            out = {"out": _trumps_out(best), "more": _trumps_out(rival)}
            told = Statement("ask-hidden.fewer-against", **games, **out)
            yield Statement("ask-hidden.despite-losers", told=told) if count > more else told
        if count < more:
            name = "fewer-losers" if count else "losers-only-there"
            told = Statement(f"ask-hidden.{name}", count=count, more=more, **games)
            if cards := tuple(it for it in rival.losers if it in best.trumps):
                told = Statement("ask-hidden.trumps-instead", told=told, cards=cards, **games)
            yield told

    @property
    def _has_less_to_draw(self) -> bool:
        """Whether the best game leaves the others fewer trumps, also beside the own ones."""
        best, rival = (self._holding(_game(it)) for it in (self.best, self.rival))
        out, more = _trumps_out(best), _trumps_out(rival)
        return len(best.trumps) - out > len(rival.trumps) - more and out < more


def _trumps_out(holding: Holding) -> int:
    return len(holding.order.trumps) - len(holding.trumps)


def _game(action: Action) -> Contract:
    assert isinstance(action, Announce)
    return action.contract


class HiddenBury(HiddenTalk):
    phase = Phase.BURYING

    ask: Literal["hidden-bury"]
    blind: CardList

    def so_far(self) -> dict[str, Any]:
        said = self.unopposed_auction()
        return {"auction": said, "blind": spell(self.blind), "contract": self.contract.code}

    def hints(self) -> tuple[Statement, ...]:
        best = self._left(self.best)
        others = (it for it in self.candidates.values() if it != self.best)
        rival = self.rival if self.proof and self.proof.poor else next(others)
        return buries.bury_hints(best, self._left(rival))

    def _left(self, action: Action) -> buries.Remainder:
        assert isinstance(action, Bury)
        return buries.Remainder(self.seen, action.cards)

    def objection(self, action: Action) -> Statement:
        return self.costed(buries.bury_fault(self._left(action), self._left(self.best)), action)

    def reasons(self) -> Iterator[Statement]:
        best, rival = self._left(self.best), self._left(self.rival)
        yield from (say("best", effect=best.result()), say("worse", effect=rival.result()))
        causes = buries.bury_causes(best, rival)
        yield reduce(lambda first, second: self.say("joined", first=first, second=second), causes)
