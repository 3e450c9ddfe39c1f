"""All cards face up: reach the target, or stop it, against the solver's best play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, InstanceOf

from schafkopf.cards import TOTAL_POINTS, Card, Cards, count_points
from schafkopf.coach import is_ready
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.results import WINNING_POINTS, schneider_limit
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.learning.exercises.several import SeveralMoves
from schafkopf_tutor.learning.puzzles.kinds.proved import (
    ProvedQuestion,
    Refutation,
    without_coach,
)
from schafkopf_tutor.learning.puzzles.kinds.scenes import open_scene, played_scenes, summary_scene
from schafkopf_tutor.learning.puzzles.lines import Goal, Node, grow, solved_lines
from schafkopf_tutor.learning.puzzles.sides import declarers_tricks
from schafkopf_tutor.learning.puzzles.solutions.causes import Cause
from schafkopf_tutor.learning.puzzles.solutions.hints import hint_at
from schafkopf_tutor.learning.puzzles.solutions.ledger import Ledger
from schafkopf_tutor.learning.puzzles.solutions.line import Line, ShownLine, say
from schafkopf_tutor.learning.puzzles.solutions.rivals import best_cause, is_unlike
from schafkopf_tutor.learning.puzzles.temptation import tempting_card
from schafkopf_tutor.shared.content.faults import ContentError, content_error
from schafkopf_tutor.shared.content.fields import CardList, Content
from schafkopf_tutor.shared.scene import Answer, Message, Scene
from schafkopf_tutor.shared.scene_builder import HAND

MOST_TRICKS = 5
_MOST_NAMED = 4
_MOST_LINES = 2


class Lines(Content):
    lines: Annotated[tuple[CardList, ...], Field(min_length=2, max_length=200)]
    """The rest of the deal after each card that the learner can choose."""


class OpenMove(Question):
    """One of the learner's choices."""

    section = "ask-open"
    shape = "card"
    topics = ()
    card_fields = ()
    answer_rows = (HAND,)

    node: InstanceOf[Node]

    @property
    def learner(self) -> int:
        return self.node.goal.seat

    def facts(self) -> Facts:
        need, points = self.node.goal.need, self.node.points
        return {"need": need, "points": points, "missing": need - points}

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(cards=self.node.winners)

    def prompt(self) -> Statement:
        return self.say("play-prompt" if self.node.deal.trick.plays else "lead-prompt")

    def layout(self, words: Wording, solved: bool) -> Scene:
        scene = open_scene(self.node.deal, self.learner, words)
        deal, called, notes = self.node.deal, self.game.called, [self.say("standing")]
        # The earlier tricks are out of sight, and they decide whether it is still bound.
        if called and called not in deal.played:
            name = "called-free" if deal.called_suit_led else "called-bound"
            notes.append(self.say(name, called=called, suit=called.suit))
        return replace(scene, banner=(*scene.banner, *map(words.say, notes)))

    @cached_property
    def tempting(self) -> Card:
        return tempting_card(self.node.view, self.node.losers)

    def cause(self, end: Node) -> Cause | None:
        """Of the line that leads to `end`. None while the coach is starting up."""
        return best_cause(self.node, end, self.tempting) if is_ready() else None

    @property
    def hint_count(self) -> int:
        return 1 + (not self.nudge) + (len(self.node.branches) > 2) if self.node.losers else 1

    def hints(self) -> tuple[Statement, ...]:
        node = self.node
        if not node.losers:
            return (self.say("any-card"),)
        cards = [*node.deal.trick.cards, *(card for hand in node.deal.hands for card in hand or ())]
        rich = node.deal.order.sort(card for card in cards if card.points >= FAT)
        cause = None if self.nudge else self.cause(node.end)
        return (
            self.say("count-rich" if 0 < len(rich) <= _MOST_NAMED else "count", cards=rich),
            *(() if self.nudge else (hint_at(cause.told if cause else None),)),
            self.say("not-this", card=cause.wrong.card if cause else self.tempting),
        )[: self.hint_count]

    def correction(self, answer: Answer) -> Statement:
        card = answer.cards[0]
        if refusal := self.node.view.refusal(Play(card)):
            return refusal
        return self.say("falls-short", card=card, final=self.node.branches[card].points)

    def explanation(self) -> tuple[Statement, ...]:
        winners = self.node.winners
        name = "all-win" if not self.node.losers else "these-win" if winners[1:] else "one-wins"
        return (self.say(name, cards=winners),)


class OpenEnding(ProvedQuestion, SeveralMoves, InDeal):
    """The learner plays one seat. The solver plays all others, friend and foe."""

    section = "ask-open"

    ask: Literal["open-ending"]
    target: Annotated[int, Field(ge=1, le=TOTAL_POINTS)] = WINNING_POINTS
    """What the declaring side must reach, or be kept under."""
    proof: Lines | None = None

    def check(self) -> None:
        self.check_in_play()
        deal, contract = self.deal, self.game.contract
        if not deal.declarers or contract.is_by_tricks or deal.went_under:
            raise content_error("scenario.needs-plain-game", "contract")
        if len(self.view.hand) > MOST_TRICKS:
            raise content_error("scenario.too-early", "play", count=MOST_TRICKS)
        if self.root.deal is not deal or not self.root.winners:
            raise content_error("scenario.nothing-to-find", "target")

    @cached_property
    def goal(self) -> Goal:
        return Goal.of(self.deal, self.target)

    @cached_property
    def root(self) -> Node:
        lines = self.proof.lines if self.proof else solved_lines(self.deal, self.goal)
        try:
            return grow(self.deal, self.goal, lines)
        except RuleError as error:
            raise ContentError(error.why, ("proof",)) from None

    def fresh_proof(self, seed: int = 0, effort: float = 1) -> Lines:
        return Lines(lines=tuple(solved_lines(self.deal, self.goal)))

    def node_after(self, moves: Sequence[Answer]) -> Node:
        node = self.root
        for move in moves:
            node = node.branches[move.cards[0]]
        return node

    def stage(self, moves: Sequence[Answer]) -> OpenMove | None:
        node = self.node_after(moves)
        return self._move(node) if node.branches else None

    def _move(self, node: Node) -> OpenMove:
        own = {"ask": self.ask, "node": node, "nudge": self.nudge if node is self.root else None}
        return OpenMove.model_validate(self.setting_fields() | own)

    def facts(self) -> Facts:
        return {
            **self._move(self.root).facts(),
            "who": Seat(self.declarer or 0),
            "game": self.game.contract.level
            if self.game.called and self.table.ladder
            else self.contract,
            "tricks": len(self.view.hand),
        }

    def passage(self, moves: Sequence[Answer], words: Wording) -> Sequence[Scene]:
        before, after = self.node_after(moves[:-1]), self.node_after(moves)
        return list(played_scenes(before.deal, after.deal, self.learner, words))

    def ending(self, moves: Sequence[Answer], words: Wording) -> Scene:
        end = self.node_after(moves)
        result = Message(words.say(self.say("reached", final=end.points)), "good")
        return replace(summary_scene(self.deal, end.deal, self.learner, words), messages=(result,))

    def refutation(self, moves: Sequence[Answer], wrong: Answer) -> Refutation | None:
        node = self.node_after(moves)
        if (end := node.branches.get(wrong.cards[0])) is None:
            return None
        return Refutation(node.deal, end.deal, self.say("refuted", card=wrong.cards[0]))

    def title(self) -> Statement:
        return self.say(f"title-{self._aim}")

    def story(self) -> Statement:
        friends = tuple(Seat(seat) for seat in sorted(self.goal.side) if seat != self.learner)
        side = self.say("with-friends" if friends else "alone", friends=friends)
        story = self.say("story", side=side, aim=self.say(f"aim-{self._aim}"))
        has_trick = declarers_tricks(self.deal) > 0
        if (buried := count_points(self.bury)) and self.table.bury_needs_trick and not has_trick:
            return self.say("bury-waits", story=story, buried=buried)
        return story

    @property
    def _aim(self) -> str:
        is_declaring = self.declarer in self.goal.side
        if self.target == WINNING_POINTS:
            return "make" if is_declaring else "stop"
        limit = schneider_limit(self.table, declarers_won=not is_declaring)
        return "escape" if limit == self.goal.need - 1 else "points"

    def idea(self, moves: Sequence[Answer]) -> tuple[Statement, ...]:
        """About the first choice that matters, in the line that was played."""
        choices = self._choices(moves)
        return tuple(self._told(choices, self.node_after(moves))) if choices else ()

    def shown_lines(self, moves: Sequence[Answer]) -> tuple[ShownLine, ...]:
        """The refuting ones. The winning one is on the table, as the learner has played it."""
        end, choices = self.node_after(moves), self._choices(moves)
        lines = self._refuted(choices[0][0], end)[0] if choices else ()
        return tuple(line.shown() for line in lines)

    def lines_after(self, cards: Cards) -> tuple[ShownLine, ...]:
        wrong = [card for card in cards if card in self.root.losers][:_MOST_LINES]
        return tuple(Line(self.deal, self.root.branches[card].deal).shown() for card in wrong)

    def _refuted(self, node: Node, end: Node) -> tuple[list[Line], Statement]:
        """The lines of wrong cards, and why the one that leads to `end` beats the first."""
        move = self._move(node)
        tempting = Line(node.deal, node.branches[move.tempting].deal)
        if (cause := move.cause(end)) is None:
            return [tempting], without_coach()
        return [cause.wrong, *[tempting] * is_unlike(tempting, cause.wrong)], cause.told

    def _choices(self, moves: Sequence[Answer]) -> list[tuple[Node, Card]]:
        """Where he could go wrong, and what he played there."""
        nodes = (self.node_after(moves[:done]) for done in range(len(moves)))
        played = zip(nodes, (move.cards[0] for move in moves), strict=True)
        return [(node, card) for node, card in played if node.losers]

    def _told(self, choices: Sequence[tuple[Node, Card]], end: Node) -> Iterator[Statement]:
        (node, card), *later = choices
        right, ((wrong, *more), why) = Line(node.deal, end.deal), self._refuted(node, end)
        other = wrong.card
        yield say("right", card=card, outcome=right.outcome())
        yield say("wrong", other=other, outcome=wrong.outcome())
        yield why
        totals = self.say("totals", other=other, final=right.points, short=wrong.points)
        rest = ((it, node.branches[it].points) for it in node.losers if it != other)
        shorts = tuple(self.say("short", card=it, short=points) for it, points in rest)
        yield self.say("also-short", totals=totals, shorts=shorts) if shorts else totals
        yield from (Ledger(right, line).loss() for line in more)
        for node, card in later:
            other, number = self._move(node).tempting, len(node.deal.tricks) + 1
            short = node.branches[other].points
            yield self.say("later", number=number, card=card, other=other, short=short)
