"""What is the game worth, and who pays what?"""

from collections.abc import Mapping
from itertools import takewhile
from math import gcd
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from schafkopf.rules.bill import Line, doublings, total
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.content.faults import invalid
from schafkopf_tutor.exercises.kinds.outcome import CardPoints, check_outcome, random_outcome, took
from schafkopf_tutor.exercises.kinds.runners import AboutSide
from schafkopf_tutor.exercises.question import figure_label
from schafkopf_tutor.exercises.reading import ENGINE, Facts, Reading
from schafkopf_tutor.scene import Answer, Scene, Sheet


class _AboutBill(AboutSide):
    section = "ask-price"
    shape = "choice"
    topics = ("payout", "price", "runners", "result")

    points: CardPoints
    tricks: int | None = None
    kontras: Annotated[int, Field(ge=0, le=4)] = 0
    """1 for Kontra, 2 for Kontra and Retour."""

    def check(self) -> None:
        super().check()
        most, size = self.table.max_kontras, self.table.hand_size
        if most is not None and self.kontras > most:
            raise invalid("too-many-kontras", "kontras", most=most)
        if self.tricks is None and self.contract.tout:
            raise invalid("missing-key", name="tricks")
        check_outcome(self.table, self.points, self.tricks)
        trumps = self.game.order.trumps
        sure = len(list(takewhile(self.hand.__contains__, trumps))) or int(self.run.held)
        taken = self.tricks
        if taken is not None and (taken < sure or (taken == size and not self.run.held)):
            raise invalid("top-trumps-take-tricks", "tricks", card=trumps[0])

    def lines_by(self, reading: Reading) -> tuple[Line, ...]:
        verdict = reading.verdict(self.game, self.points, self.tricks)
        return reading.price(self.game, verdict, self.run_by(reading)) + self._calls

    @property
    def _calls(self) -> tuple[Line, ...]:
        """Kontra comes from the learner's left, and he answers it."""
        return doublings((), tuple((number + 1) % 2 for number in range(self.kontras)))

    def facts(self) -> Facts:
        tariff = self.table.tariff
        base = tariff.partner if self.game.called else tariff.single
        return {**super().facts(), "base": base, "took": took(self.points, self.tricks)}

    def layout(self, words: Wording, solved: bool) -> Scene:
        calls = (words.say(line.what) for line in self._calls)
        banner, sheets = (
            (words.label(self.contract), *calls),
            (self._sheet(words),) if solved else (),
        )
        return Scene(banner=banner, rows=self.rows(words, solved), sheets=sheets)

    def _sheet(self, words: Wording) -> Sheet:
        lines = self.lines_by(ENGINE)
        items = (
            (words.say(what), f"×{times}" if times > 1 else f"+{add}") for what, add, times in lines
        )
        value = (words("ask-price.total"), str(total(lines)))
        return Sheet(words("ask-price.bill"), tuple(items), total=value)

    def explanation(self) -> tuple[Statement, ...]:
        return (self.say("value", value=total(self.lines_by(ENGINE))),)

    def hints(self) -> tuple[Statement, ...]:
        rule = self.say("hint-tout" if self.contract.tout else "hint-rule")
        runners = self.say("hint-runners" if self.run.paid else "hint-no-runners")
        return (rule, *[self.say("hint-kontra")] * bool(self.kontras), runners)

    def correction(self, answer: Answer) -> Statement:
        figure, right = int(answer.choice or 0), int(self.solution.choice or 0)
        if figure * right < 0:
            return self.say("wrong-side", figure=figure)
        return self.say(
            "too-much" if abs(figure) > abs(right) else "too-little", figure=abs(figure)
        )

    @property
    def step(self) -> int:
        tariff = self.table.tariff
        return (gcd(tariff.bonus, tariff.partner, tariff.single) or 1) << self.kontras

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {**super().dealt(game, rng), **random_outcome(game, rng)}


class Price(_AboutBill):
    ask: Literal["price"]

    def answer_by(self, reading: Reading) -> Answer:
        return Answer(str(total(self.lines_by(reading))))

    def prompt(self) -> Statement:
        return self.say("price-prompt")

    def choices(self) -> Mapping[str, Statement]:
        return {str(it): figure_label(it) for it in self.figures(self.step, least=self.step)}


class Payout(_AboutBill):
    """What the declarer wins or loses."""

    ask: Literal["payout"]

    def answer_by(self, reading: Reading) -> Answer:
        won = reading.verdict(self.game, self.points, self.tricks).won
        value = total(self.lines_by(reading)) * (1 if won else -1)
        side = (0, 1) if self.game.called else (0,)
        return Answer(str(reading.payout(value, self.table.seats, side)[0]))

    def prompt(self) -> Statement:
        return self.say("payout-prompt")

    def choices(self) -> Mapping[str, Statement]:
        right, shares = (
            int(self.solution.choice or 0),
            1 if self.game.called else self.table.seats - 1,
        )
        figures = self.figures(self.step * shares, least=-abs(right) * 3, count=4)
        # Each amount with both signs, so that the offer does not tell who has won.
        signed = sorted(
            {sign * figure for figure in figures if figure for sign in (1, -1)} | {right}
        )
        return {str(figure): self.say("signed", figure=figure) for figure in signed}

    def explanation(self) -> tuple[Statement, ...]:
        amount = int(self.solution.choice or 0)
        name = f"{'pair' if self.game.called else 'alone'}-{'won' if amount > 0 else 'lost'}"
        value = total(self.lines_by(ENGINE))
        return (*super().explanation(), self.say(name, value=value, amount=amount))
