"""A hint in steps, and what is wrong with the other moves."""

from dataclasses import dataclass
from functools import cached_property

from schafkopf.cards import Card
from schafkopf.coach.assessment import Assessment, Choice
from schafkopf.coach.explain import think
from schafkopf.coach.explain.claims import Claim, claims_in, is_borne_out
from schafkopf.coach.explain.contrasts import card_finding, cost, named
from schafkopf.coach.explain.talk import talk_finding
from schafkopf.coach.explain.themes import THEMES, speaks_against
from schafkopf.coach.explain.ties import Tie, tie_remark, tie_remarks, ties
from schafkopf.coach.explain.trial import Bench, Trial
from schafkopf.rules.actions import Action, Phase, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View

BLUNDER = 0.4
"""Of the stake."""
_WORTH_A_REMARK = 0.1
"""Of the stake."""
_ERRORS = 2
_MOST_RIVALS = 3


@dataclass(frozen=True)
class Hint:
    action: Action
    think: Statement
    """What to think about here, without giving the move away."""
    reason: Statement
    """The move with its reason. Its `id` is `search` if there is only a figure to give."""
    remarks: tuple[Statement, ...] = ()
    """On a rule of thumb that fails here, a card that the reason leaves open, and ties."""
    claims: tuple[Claim, ...] = ()
    """What all of these assert."""


def _card(choice: Choice) -> Card:
    assert isinstance(choice.action, Play) and choice.action.card
    return choice.action.card


class Explainer:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment, self.view, self.chosen = assessment, assessment.view, assessment.chosen
        self.is_card = self.view.phase is Phase.PLAYING
        self.ties = ties(assessment)
        others = (choice for choice in assessment.choices if choice is not self.chosen)
        self.worse = [choice for choice in others if choice not in self.ties]
        """The least bad first."""

    @cached_property
    def bench(self) -> Bench:
        return Bench(self.assessment)

    def contrast(self, worse: Choice, opening: Statement) -> Statement | None:
        """After `opening`, why the coach's move is better than `worse`."""
        if not self.is_card:
            if (talk := talk_finding(self.assessment, worse)) is None:
                return None
            return Statement(f"choice.{talk[0]}", opening=opening, **talk[1])
        card, other = _card(self.chosen), _card(worse)
        if (found := card_finding(Trial(self.bench, card, other))) is None:
            return None
        key = f"finding.{found.name}"
        return Statement(key, opening=opening, card=card, other=other, **found.facts)

    @cached_property
    def _opening(self) -> Statement:
        name = "do" if not self.is_card else "play" if self.view.trick.plays else "lead"
        return Statement(f"hint.{name}", move=named(self.view, self.chosen.action))

    @cached_property
    def _left_open(self) -> list[Choice]:
        """The worse choices of which the rule of thumb says nothing, the worst first."""
        if not self.is_card:
            return []
        spot, maxim, card = self.bench.spot, self.assessment.conventional.reason, _card(self.chosen)
        return [c for c in self.worse[::-1] if not speaks_against(spot, maxim, card, _card(c))]

    @cached_property
    def _maxim_serves(self) -> bool:
        """It must speak against most worse choices, and the deals must bear out its guesses."""
        assessment = self.assessment
        if not assessment.is_conventional or 2 * len(self._left_open) > len(self.worse):
            return False
        maxim = assessment.conventional.reason
        if self.is_card:
            return is_borne_out(maxim, self.bench)
        # These say "you have" of a hand from which the opening lead may be gone.
        has_led = any(laid.seat == self.view.seat for laid in self.view.trick.plays)
        return maxim.id not in ("kontra", "retour") or (self.chosen.win > 0.5 and not has_led)

    @cached_property
    def _grounds(self) -> tuple[Statement, Choice | None]:
        """The reason, and the worse choice that it names."""
        assessment, opening = self.assessment, self._opening
        if self.ties and not self.worse and set(self.ties.values()) == {Tie.TWINS}:
            twins = tie_remark(assessment, Tie.TWINS, list(self.ties))
            return Statement("finding.equal-cards", opening=opening, twins=twins), None
        if self._maxim_serves or len(assessment.choices) == 1:
            return assessment.conventional.reason, None
        usual = assessment[assessment.conventional.action]
        first = [usual] * (usual in self.worse) if usual is not self.chosen else self._left_open
        rivals = list(dict.fromkeys([*first, *self.worse[::-1]]))[:_MOST_RIVALS]
        for rival in rivals:
            if found := self.contrast(rival, opening):
                return found, rival
        figure = cost(assessment, rivals[0]) if rivals else Statement("hint.no-clear-best")
        return Statement("search.search", opening=opening, figure=figure), None

    @property
    def reason(self) -> Statement:
        return self._grounds[0]

    def remarks(self) -> tuple[Statement, ...]:
        assessment, (reason, rival) = self.assessment, self._grounds
        usual, said = assessment[assessment.conventional.action], list[Statement | None]()
        if usual in self.worse:
            said.append(self._departure(usual, is_explained=rival is usual))
        elif rival:
            said.append(cost(assessment, rival))
        elif self._maxim_serves and self._left_open:
            worst = self._left_open[0]
            if worst.loss - self.chosen.loss >= _WORTH_A_REMARK * assessment.stake:
                said.append(self.contrast(worst, Statement("hint.and-not", other=_card(worst))))
        if reason.id not in ("equal-cards", "already-decided"):
            said += tie_remarks(assessment, self.ties)
        return tuple(filter(None, said))

    def _departure(self, usual: Choice, is_explained: bool) -> Statement:
        facts = {"usual": named(self.view, usual.action)}
        if self.is_card:
            facts["rule"] = Statement(f"rule.{THEMES[self.assessment.conventional.reason.id].name}")
        name = "rule" if self.is_card else "habit"
        if self.reason.id == "search":
            return Statement(f"hint.{name}-trails", **facts)
        name += "-fails" if is_explained else "-costs"
        return Statement(f"hint.{name}", cost=cost(self.assessment, usual), **facts)


def _explainer(view: View, assessment: Assessment) -> Explainer:
    if view != assessment.view:
        raise ValueError("the assessment is of another position")
    return Explainer(assessment)


def hint(view: View, assessment: Assessment) -> Hint:
    told = _explainer(view, assessment)
    reason, remarks = told.reason, told.remarks()
    if told.is_card and reason.id in THEMES:
        first = think.about_cards(told.bench.spot, reason)
    else:
        first = (
            Statement("think.forced") if len(assessment.choices) == 1 else think.about_talk(view)
        )
    claims = claims_in(view.seat, assessment.action, first, reason, *remarks)
    return Hint(assessment.action, first, reason, remarks, claims)


def why_not(view: View, assessment: Assessment, action: Action) -> Statement:
    """What `action` risks, or that it is as good. Raises `RuleError` if it is not allowed."""
    if refusal := view.refusal(action):
        raise RuleError(refusal)
    told, choice = _explainer(view, assessment), assessment[action]
    if choice is told.chosen:
        return told.reason
    if kind := told.ties.get(choice):
        return tie_remark(assessment, kind, [choice])
    figure = cost(assessment, choice)
    return told.contrast(choice, figure) or Statement("hint.no-single-cause", figure=figure)


def is_blunder(assessment: Assessment, action: Action) -> bool:
    choice, chosen = assessment[action], assessment.chosen
    loss = choice.loss - chosen.loss - _ERRORS * choice.error
    return not choice.is_close and loss > 0 and loss >= BLUNDER * assessment.stake
