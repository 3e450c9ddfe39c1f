"""What does the learner win or lose in all, in a Ramsch or with the pot?"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from schafkopf.rules.bill import Line
from schafkopf.rules.facts import Seat, Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import figure_of
from schafkopf_tutor.learning.exercises.kinds.basis.played_out import PlayedOut
from schafkopf_tutor.learning.exercises.kinds.money import bills
from schafkopf_tutor.learning.exercises.rule_model import ENGINE, Misconception, RuleModel
from schafkopf_tutor.shared.scene import Answer, Scene
from schafkopf_tutor.shared.scene_builder import view_scene


class Settle(PlayedOut):
    """What the learner wins or loses in all."""

    ask: Literal["settle"]

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer(str(model.deal_bill(self.deal).payout[self.seat]))

    def prompt(self) -> Statement:
        if not self.play or self.is_ramsch:
            return self.say("ramsch-prompt" if self.play else "passed-prompt")
        plain = ENGINE.deal_bill(self.deal.changed(doubles=(), kontras=(), doubler=False))
        is_doubled = self.doubles or self.kontras or self.doubler
        name = "doubled-prompt" if is_doubled else "settle-prompt"
        return self.say(name, result=self.bill.result, value=plain.value)

    def choices(self) -> Mapping[str, Statement]:
        step, right = bills.price_step(self.table, self.bill.lines), self.bill.payout[self.seat]
        figures = self.figures(step, least=-3 * abs(right), count=4)
        return bills.signed_choices((*figures, 0))

    def layout(self, words: Wording, solved: bool) -> Scene:
        price = [bills.price_sheet(self.bill.lines, words)] if self.bill.lines else []
        sheets = (*price, bills.payout_sheet(self.bill.payout, words)) if solved else ()
        house = tuple(map(words.say, bills.house_prices(self.table)))
        if self.is_ramsch:
            doubled = (words("bill.double", who=Seat(seat)) for seat in self.doubles)
            banner = (words.label(self.contract), *doubled, *house)
            return Scene(banner=banner, rows=self.piles(words), sheets=sheets)
        scene = view_scene(self.deal.view(self.seat), words, finished_trick=bool(self.play))
        assert scene.felt is not None
        felt = replace(scene.felt, last_trick=None)
        return Scene(banner=(*scene.banner, *house), felt=felt, sheets=sheets)

    def explanation(self) -> tuple[Statement, ...]:
        lines = list(super().explanation())
        if self.play and self.pot and not self.bill.pot_change:
            lines.append(self.say("pot-stays"))
        if self.doubles and not self.play:
            lines.append(self.say("doubles-lapse"))
        return (*lines, self.say("for-you", amount=self.bill.payout[self.seat]))

    def hints(self) -> tuple[Statement, ...]:
        if not self.play:
            return (Statement(f"ask-auction.all-pass-{self.table.all_pass}"),)
        if self.is_ramsch:
            return (self.say("hint-loser"), self.say("hint-ramsch-price"))
        said = [self.say("hint-game")]
        if self.pot:
            said.append(self.say("hint-pot"))
        return tuple(said)

    def oversights(self, answer: Answer, ideas: Sequence[Misconception]) -> list[Statement]:
        """The prompt gives the price before the calls, and they leave the pot alone."""
        calls = (
            line for line in self.bill.lines if line.what.id in ("double", "kontra", "doubler")
        )
        lines = (Line(self.bill.result, add=1), *calls)
        game = ENGINE.deal_bill(self.deal.changed(pot=0)).payout[self.seat]
        pot = self.bill.payout[self.seat] - game
        return bills.oversights(lines, game, figure_of(answer) - pot, ()) if self.play else []

    def correction(self, answer: Answer) -> Statement:
        figure = figure_of(answer)
        if figure * self.bill.payout[self.seat] < 0:
            return Statement("ask-price.wrong-side", figure=figure)
        return self.say("not-that", figure=figure, rule=self.hints()[-1])
