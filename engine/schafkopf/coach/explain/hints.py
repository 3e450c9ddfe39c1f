"""A hint in steps, and what is wrong with the other moves."""

from dataclasses import dataclass, replace

from schafkopf.coach.assessment import Assessment
from schafkopf.coach.explain.card_hints import CardExplainer
from schafkopf.coach.explain.claims import Claim, claims_in
from schafkopf.coach.explain.layouts import Layout
from schafkopf.coach.explain.links import is_a_count, link
from schafkopf.coach.explain.talk_hints import TalkExplainer
from schafkopf.coach.plan import aimed_at, goal_in, plan_beside
from schafkopf.coach.plan.targets import Prize, goal_in_reach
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


def _lesser_goal(assessment: Assessment) -> Statement | None:
    """The plan counts points without a search, so it may ask for more than any card can bring."""
    if assessment.view.phase is not Phase.PLAYING or len(assessment.view.hand) < 2:
        return None
    choices = assessment.choices
    chances = {
        Prize.GAME: max([it.win for it in choices] + [it.win for it in assessment.edges]),
        Prize.SCHNEIDER: max(it.schneider for it in choices),
        Prize.ESCAPE: 1 - min(it.schneidered for it in choices),
    }
    return goal_in_reach(assessment.view, chances)


def hint(view: View, assessment: Assessment) -> Hint:
    told = _explainer_for(view, assessment)
    aims = plan_beside(view, assessment.action)
    if lesser := _lesser_goal(assessment):
        aims = aimed_at(lesser, aims)
    if _is_over(assessment):
        aims = goal_in(aims)
    given = Hint(assessment.action, told.think, told.reason, told.remarks(), plan=aims)
    if isinstance(told, CardExplainer):
        given = replace(given, equal=told.equal, layout=told.layout)
        is_idle = _is_over(assessment) or (lesser and "missing" not in lesser.facts)
        purpose = None if is_idle else link(told.case, aims, given.remarks)
        # A count sets the trick against the points of the goal that was given up.
        if purpose and not (lesser and is_a_count(purpose)):
            given = replace(given, purpose=purpose)
    said = (given.think, *given.plan, *given.sentences)
    return replace(given, claims=claims_in(view.seat, given.action, *said))


def why_not(view: View, assessment: Assessment, action: Action) -> Statement:
    """What `action` risks, or that it is as good. Raises `RuleError` if it is not allowed."""
    if refusal := view.refusal(action):
        raise RuleError(refusal)
    told = _explainer_for(view, assessment)
    return told.reason if action == assessment.action else told.why_not(assessment[action])
