"""A hint in steps, and what is wrong with the other moves."""

from dataclasses import dataclass, replace

from schafkopf.coach.assessment import Assessment
from schafkopf.coach.explain.card_hints import CardExplainer
from schafkopf.coach.explain.claims import Claim, claims_in
from schafkopf.coach.explain.layouts import Layout
from schafkopf.coach.explain.talk_hints import TalkExplainer
from schafkopf.coach.plan import plan, purpose
from schafkopf.rules.actions import Action, Phase, Play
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
        return tuple(filter(None, (self.equal, self.reason, self.purpose, *self.remarks)))


def explainer(assessment: Assessment) -> CardExplainer | TalkExplainer:
    is_card = assessment.view.phase is Phase.PLAYING
    return CardExplainer(assessment) if is_card else TalkExplainer(assessment)


def _explainer_for(view: View, assessment: Assessment) -> CardExplainer | TalkExplainer:
    if view != assessment.view:
        raise ValueError("the assessment is of another position")
    return explainer(assessment)


def _purpose(view: View, given: Hint) -> Statement | None:
    assert isinstance(given.action, Play) and given.action.card
    return None if given.reason.id == "equal-cards" else purpose(view, given.action.card)


def hint(view: View, assessment: Assessment) -> Hint:
    told = _explainer_for(view, assessment)
    given = Hint(assessment.action, told.think, told.reason, told.remarks(), plan=plan(view))
    if isinstance(told, CardExplainer):
        given = replace(given, equal=told.equal, layout=told.layout, purpose=_purpose(view, given))
    said = (given.think, *given.plan, *given.sentences)
    return replace(given, claims=claims_in(view.seat, given.action, *said))


def why_not(view: View, assessment: Assessment, action: Action) -> Statement:
    """What `action` risks, or that it is as good. Raises `RuleError` if it is not allowed."""
    if refusal := view.refusal(action):
        raise RuleError(refusal)
    told = _explainer_for(view, assessment)
    return told.reason if action == assessment.action else told.why_not(assessment[action])
