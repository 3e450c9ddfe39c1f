"""The parts of a hint for a card, and what is wrong with another card."""

from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.comparison import finding
from schafkopf.coach.explain import conventions, think
from schafkopf.coach.explain.deeds import instead
from schafkopf.coach.explain.grounds import Case
from schafkopf.coach.explain.layouts import Layout
from schafkopf.coach.explain.phrases import cost, in_turn
from schafkopf.coach.explain.remarks import Remarks
from schafkopf.coach.explain.rivals import CLEAR, COSTLY, SLIGHT, card_of
from schafkopf.coach.explain.ties import Tie, tie_remark
from schafkopf.maxims.conventions import Convention
from schafkopf.rules.facts import Statement

_AGAINST_THE_OUTLOOK = (
    "give-up-the-trick",
    "fight-for-the-trick",
    "fight-for-the-points",
    "too-low",
    "less-safe",
    "points-safer-now",
    "bring-points-home",
    "lesser-risk",
    "loses-the-lead",
    "give-less",
    "hand-over-less",
    "no-safer-later",
    "as-strong-but-dearer",
    "add-more",
    "as-strong-but-richer",
    "use-it-now",
)
"""These leave out the better card's chance of the trick, because a hint has just given it."""


class CardExplainer:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.chosen, self.case = assessment, assessment.chosen, Case(assessment)
        self.rivals, self.bench, self.card = self.case.rivals, self.case.bench, self.case.card
        self._remarks = Remarks(self.case)

    @property
    def equal(self) -> Statement | None:
        return self._remarks.before()

    @property
    def reason(self) -> Statement:
        return self.case.reason

    def remarks(self) -> tuple[Statement, ...]:
        return self._remarks.after()

    @property
    def think(self) -> Statement:
        if len(self.assessment.choices) == 1:
            return Statement("think.forced")
        return think.about_cards(self.bench.spot, self.case.point)

    @property
    def layout(self) -> Layout | None:
        rival = self.case.grounds.rival
        is_told = self.reason.id == "likely-layout"
        is_wanted = is_told or self.assessment.exception
        layout = self.case.layout(rival) if rival and is_wanted else None
        return layout if layout and (is_told or layout.has_cause) else None

    def why_not(self, choice: Choice) -> Statement:
        assessment = self.assessment
        if kind := self.rivals.ties.get(choice):
            return tie_remark(assessment, kind, [choice])
        if gift := assessment.gifts.get(choice.action):
            return gift.reason
        if convention := assessment.broken_by(choice.action):
            opening = self._against_a_convention(choice, convention)
            return conventions.kept(self.bench, convention, self.card, opening, is_reply=True)
        figure = cost(assessment, choice)
        if found := finding(self.rivals.trial(choice)):
            if found.name in _AGAINST_THE_OUTLOOK:
                figure = in_turn(figure, instead(self.bench, self.card))
            return self.case.say(found.name, choice, figure, **found.facts)
        if self.rivals.has_edge(choice):
            return figure
        if not (self.rivals.loses(choice, CLEAR) or assessment.is_needless(choice.action)):
            if choice.loss - self.chosen.loss > COSTLY * assessment.stake:
                return tie_remark(assessment, Tie.UNSURE, [choice])
            return Statement("hint.slightly-worse", card=self.card, other=card_of(choice))
        if (layout := self.case.layout(choice)) and layout.shows_a_loss:
            return Statement("finding.likely-layout", opening=figure, layout=layout.caption)
        return self.case.bare_figure(choice)

    def _against_a_convention(self, choice: Choice, convention: Convention) -> Statement:
        if self.rivals.loses(choice, SLIGHT):
            return cost(self.assessment, choice)
        pays = "pays-more" if self.chosen.loss - choice.loss > self.chosen.error else "pays-alike"
        is_alone = self.bench.spot.is_declarer and self.bench.spot.is_single_game
        return in_turn(
            Statement(f"hint.{pays}", other=card_of(choice), card=self.card),
            Statement(
                "hint.rule-stands" if is_alone else "hint.partner-counts",
                rule=conventions.rule(convention),
            ),
        )
