"""Who loses the Ramsch?"""

from collections.abc import Mapping
from typing import Literal

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import clockwise, seat_choices, seat_id, seat_of
from schafkopf_tutor.learning.exercises.kinds.basis.played_out import PlayedOut
from schafkopf_tutor.learning.exercises.rule_model import RuleModel
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.scene import Answer, Scene

THREE = "three"


class RamschLoser(PlayedOut):
    ask: Literal["ramsch-loser"]

    def check(self) -> None:
        if not self.is_ramsch:
            raise content_error("ask-played-out.needs-ramsch", "contract")
        super().check()

    def answer_by(self, model: RuleModel) -> Answer:
        first, *more = set(range(self.table.seats)) - set(model.deal_bill(self.deal).winners)
        return Answer(THREE if more else seat_id(first))

    def prompt(self) -> Statement:
        return self.say("loser-prompt")

    def choices(self) -> Mapping[str, Statement]:
        return {**seat_choices(clockwise(self.table, self.seat)), THREE: self.say("three")}

    def layout(self, words: Wording, solved: bool) -> Scene:
        return Scene(banner=(words.label(self.contract),), rows=self.piles(words))

    def hints(self) -> tuple[Statement, ...]:
        said = [self.say("hint-loser")]
        if self.bill.notes:
            said.append(self.say("hint-tie"))
        return tuple(said)

    def correction(self, answer: Answer) -> Statement:
        if answer.choice == THREE:
            return self.say("no-durchmarsch")
        if self.solution.choice == THREE:
            return self.say("look-again")
        seat, points = seat_of(answer.choice), self.deal.points
        name = "tied" if points[seat] == max(points) else "not-the-most"
        return self.say(name, who=seat, points=points[seat], rule=self.say("hint-tie"))
