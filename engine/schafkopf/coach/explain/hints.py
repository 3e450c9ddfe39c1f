"""A hint in steps, and what is wrong with the other moves."""

from dataclasses import dataclass, replace

from schafkopf.coach.assessment import Assessment
from schafkopf.coach.explain.card_hints import CardExplainer
from schafkopf.coach.explain.claims import Claim, claims_in
from schafkopf.coach.explain.layouts import Layout
from schafkopf.coach.explain.links import link
from schafkopf.coach.explain.talk_hints import TalkExplainer
from schafkopf.coach.plan import goal_in, plan_beside
from schafkopf.rules.actions import Action, Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View


@dataclass(frozen=True)
class Hint:
    action: Action
    think: Statement
    """What to think about here, without giving the move away."""
    reason: Statement
    """The move with its reason. Its `id` is `search` if there is only a figure to give."""
    remarks: tuple[Statement, ...] = ()
    """On a convention that the move leaves, or a move that the reason does not rule out."""
    claims: tuple[Claim, ...] = ()
    """What all the sentences assert."""
    equal: Statement | None = None
    """Which cards are as good. It comes first; if all are, the reason itself says so."""
    layout: Layout | None = None
    """Where the card that tempts most goes wrong."""
    plan: tuple[Statement, ...] = ()
    """What the seat is trying to do."""
    purpose: Statement | None = None
    """What the card does for the plan."""

    @property
    def sentences(self) -> tuple[Statement, ...]:
        """What is said with the move, in the order of reading."""
        return tuple(filter(None, (self.equal, self.reason, *self.remarks, self.purpose)))


def explainer(assessment: Assessment) -> CardExplainer | TalkExplainer:
    is_card = assessment.view.phase is Phase.PLAYING
    return CardExplainer(assessment) if is_card else TalkExplainer(assessment)


def _explainer_for(view: View, assessment: Assessment) -> CardExplainer | TalkExplainer:
    if view != assessment.view:
        raise ValueError("the assessment is of another position")
    return explainer(assessment)


def _is_over(assessment: Assessment) -> bool:
    """With best play the result stands, and no card changes it or gives a hidden chance."""
    is_alike = assessment.is_exact and all(choice.is_equal for choice in assessment.choices)
    is_alike &= not assessment.edges
    return is_alike and len(assessment.choices) > 1 and assessment.chosen.win in (0, 1)


def hint(view: View, assessment: Assessment) -> Hint:
    told = _explainer_for(view, assessment)
    aims = plan_beside(view, assessment.action)
    if _is_over(assessment):
        aims = goal_in(aims)
    given = Hint(assessment.action, told.think, told.reason, told.remarks(), plan=aims)
    if isinstance(told, CardExplainer):
        given = replace(given, equal=told.equal, layout=told.layout)
        if not _is_over(assessment):
            given = replace(given, purpose=link(told.case, aims, given.remarks))
    said = (given.think, *given.plan, *given.sentences)
    return replace(given, claims=claims_in(view.seat, given.action, *said))


def why_not(view: View, assessment: Assessment, action: Action) -> Statement:
    """What `action` risks, or that it is as good. Raises `RuleError` if it is not allowed."""
    if refusal := view.refusal(action):
        raise RuleError(refusal)
    told = _explainer_for(view, assessment)
    return told.reason if action == assessment.action else told.why_not(assessment[action])
