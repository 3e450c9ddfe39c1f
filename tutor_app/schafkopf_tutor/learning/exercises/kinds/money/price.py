"""What is the game worth, and who pays what?"""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from schafkopf.cards import TOTAL_POINTS
from schafkopf.rules.bill import Line, doublings, total
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.results import Verdict
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_choices, figure_of
from schafkopf_tutor.learning.exercises.kinds.money import bills
from schafkopf_tutor.learning.exercises.kinds.money.outcome import (
    CardPoints,
    check_outcome,
    house_limits,
    random_outcome,
    took,
)
from schafkopf_tutor.learning.exercises.kinds.money.runners import AboutSide
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Facts, Misconception, RuleModel
from schafkopf_tutor.shared.content.faults import content_error, invalid
from schafkopf_tutor.shared.scene import Answer, Scene, Sheet

Calls = Annotated[int, Field(ge=0, le=4)]
_DEFENDER, _PARTNER = 1, 2
"""Their seats; the learner declares from seat 0."""


class _AboutBill(AboutSide):
    section = "ask-price"
    shape = "choice"
    topics = ("payout", "price", "runners", "result")

    points: CardPoints | None = None
    """None only in a Sie, which is not played."""
    tricks: int | None = None
    kontras: Calls = 0
    """1 for Kontra, 2 for Kontra and Retour."""
    doubles: Calls = 0
    """How many players doubled on their first cards."""

    def check(self) -> None:
        self.check_hands(needs_runners=self.contract.goal is not Goal.NO_TRICK)
        most = self.game.max_kontras
        if most is not None and self.kontras > most:
            raise invalid("too-many-kontras", "kontras", most=most)
        if self.doubles and not self.table.doubling:
            raise content_error("ask-price.no-doubling", "doubles")
        if not self._is_sie:
            self._check_play()

    def _check_play(self) -> None:
        points, tricks, trumps = self.points, self.tricks, self.game.order.trumps
        if points is None or (tricks is None and self.contract.is_by_tricks):
            raise invalid("missing-key", name="points" if points is None else "tricks")
        check_outcome(self.table, points, tricks)
        if not trumps:
            return
        sure = len(list(takewhile(self.hand.__contains__, trumps))) or int(self.run.held)
        is_lacking = points == 0 if self.run.held else points == TOTAL_POINTS
        if is_lacking or (tricks is not None and tricks < sure):
            raise invalid("top-trumps-take-tricks", "tricks", card=trumps[0])

    @property
    def _is_sie(self) -> bool:
        return not self.contract.is_played_out

    def verdict_by(self, model: RuleModel) -> Verdict:
        return model.verdict_after(self.kontras, self.game, self.points or 0, self.tricks)

    def lines_by(self, model: RuleModel) -> tuple[Line, ...]:
        lines = model.price(self.game, self.verdict_by(model), self.run_by(model))
        return model.with_doublings(lines, self._calls)

    @property
    def _calls(self) -> tuple[Line, ...]:
        """Kontra comes from the learner's left, and he answers it."""
        doublers = tuple(range(self.table.seats - self.doubles, self.table.seats))
        return doublings(doublers, tuple((number + 1) % 2 for number in range(self.kontras)))

    def facts(self) -> Facts:
        base = self.game.base_price
        taken = took(self.points or 0, self.tricks)
        taken = Statement("ask-price.shown") if self._is_sie else taken
        return {**super().facts(), "base": base, "took": taken}

    def layout(self, words: Wording, solved: bool) -> Scene:
        house = (*bills.house_prices(self.table), *self.house_runners())
        if not (self._is_sie or self.contract.is_by_tricks):
            house += tuple(house_limits(self.table))
        said = (*(line.what for line in self._calls), *house)
        return Scene(
            banner=(words.label(self.contract), *map(words.say, said)),
            rows=self.rows(words, solved and self.run.paid > 0),
            sheets=self.sheets(words) if solved else (),
        )

    def sheets(self, words: Wording) -> tuple[Sheet, ...]:
        return (bills.price_sheet(self.lines_by(ENGINE), words),)

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say("value", value=total(self.lines_by(ENGINE))),)

    def hints(self) -> tuple[Statement, ...]:
        goal = self.contract.goal
        hints = [f"hint-{goal}" if self.contract.is_by_tricks or self._is_sie else "hint-rule"]
        if self._calls:
            hints.append("hint-doubling")
        if self.run.cards:
            hints.append("hint-runners" if self.run.paid else "hint-no-runners")
        return tuple(map(self.say, hints))

    def oversights(self, answer: Answer, ideas: Sequence[Misconception]) -> list[Statement]:
        right, explained = figure_of(self.solution), [self.lines_by(idea) for idea in ideas]
        return bills.oversights(self.lines_by(ENGINE), right, figure_of(answer), explained)

    def correction(self, answer: Answer) -> Statement:
        figure, right = figure_of(answer), figure_of(self.solution)
        if figure * right < 0:
            return self.say("wrong-side", figure=figure)
        name = "too-much" if abs(figure) > abs(right) else "too-little"
        return self.say(name, figure=abs(figure))

    @property
    def step(self) -> int:
        return bills.price_step(self.table, self.lines_by(ENGINE))

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        most = self.table.max_kontras
        limits = {
            "kontras": 4 if most is None else min(most, 4),
            "doubles": 4 * self.table.doubling,
        }
        return {
            name: (self.say(f"more-{name}"), {name: (getattr(self, name) + 1) % (limit + 1)})
            for name, limit in limits.items()
            if limit
        }

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        fields = super().dealt(game, rng)
        if game.rules.doubling:
            fields["doubles"] = rng.choice((0, 1, 1, 2, 3))
        if not game.contract.is_played_out:
            return {**fields, "hand": game.order.trumps[: game.rules.hand_size]}
        return {**fields, **random_outcome(game, rng), "kontras": rng.choice((0, 0, 0, 1, 1, 2))}

    @property
    def is_dull(self) -> bool:
        """Nobody plays a Tout without the top trump."""
        return self.contract.tout and not self.run.held


class Price(_AboutBill):
    ask: Literal["price"]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(total(self.lines_by(model))))

    def prompt(self) -> Statement:
        return self.say("price-prompt")

    def choices(self) -> Mapping[str, Statement]:
        return figure_choices(self.figures(self.step, least=self.step))


class Payout(_AboutBill):
    """What one player wins or loses."""

    ask: Literal["payout"]
    whose: Literal["declarer", "defender"] = "declarer"

    def payout_by(self, model: RuleModel) -> tuple[int, ...]:
        value = total(self.lines_by(model)) * (1 if self.verdict_by(model).won else -1)
        side = (0, _PARTNER) if self.contract.has_partner else (0,)
        return model.payout(value, self.table.seats, side)

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(self.payout_by(model)[_DEFENDER if self.whose == "defender" else 0]))

    def prompt(self) -> Statement:
        return self.say(f"{self.whose}-prompt", who=Seat(_DEFENDER))

    def choices(self) -> Mapping[str, Statement]:
        right = figure_of(self.solution)
        is_alone = self.whose == "declarer" and self.contract.is_alone
        step = self.step * (self.table.seats - 1 if is_alone else 1)
        figures = self.figures(step, least=-abs(right) * 3, count=4)
        return bills.signed_choices(figure for figure in figures if figure or not right)

    def sheets(self, words: Wording) -> tuple[Sheet, ...]:
        return (*super().sheets(words), bills.payout_sheet(self.payout_by(ENGINE), words))

    def explanation(self) -> tuple[Statement, ...]:
        declarers = "pair" if self.contract.has_partner else "alone"
        who = "defender" if self.whose == "defender" else declarers
        name = f"{who}-{'won' if self.verdict_by(ENGINE).won else 'lost'}"
        amount, value = figure_of(self.solution), total(self.lines_by(ENGINE))
        paid = self.say(name, value=value, amount=amount, who=Seat(_DEFENDER))
        return (*super().explanation(), paid)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        whose = "defender" if rng.random() < 0.25 else "declarer"
        return {**super().dealt(game, rng), "whose": whose}
