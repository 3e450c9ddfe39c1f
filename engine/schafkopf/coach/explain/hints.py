"""A hint in steps, and what is wrong with the other moves."""

from dataclasses import dataclass, replace

from schafkopf.coach.assessment import Assessment
from schafkopf.coach.explain.card_hints import CardExplainer
from schafkopf.coach.explain.claims import Claim, claims_in
from schafkopf.coach.explain.layouts import Layout
from schafkopf.coach.explain.talk_hints import TalkExplainer
from schafkopf.coach.explain.themes import THEMES
from schafkopf.coach.plan import plan_beside, purpose
from schafkopf.rules.actions import Action, Phase, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View

_SAID_WITH_THE_CARD = (
    *("reach-game", "reach-schneider", "reach-escape"),
    *("stake-points", "give-points", "contest", "try-for-the-lead"),
    *("take-now", "duck", "pass-on", "cash", "cash-freely", "side-suit", "wait"),
)
"""Purposes that tell what becomes of the open trick, as the reason does with its chances."""
_SAID_ALIKE = (
    ("seek", "seek"),
    ("seek", "seek-the-partner"),
    ("save-trumps", "lead-a-side-suit"),
    ("save-trumps", "keep-trumps-for-trumping"),
    ("keep-points", "keep-the-points"),
    ("run-away", "run-away"),
    ("beat-the-call", "trump-the-called-card"),
    ("keep-points", "give-no-points"),
    ("void", "make-a-void"),
    ("unload", "unload-points"),
    ("shed", "shed-a-loser"),
)
"""A purpose and a reason."""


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


def _purpose(assessment: Assessment, given: Hint) -> Statement | None:
    """None where it would only repeat the reason: a hint is read on a phone."""
    action, reason = given.action, given.reason
    assert isinstance(action, Play) and action.card
    if THEMES.get(reason.id) == "alike" or assessment.exception:
        return None
    said = purpose(assessment.view, action.card)
    if said is None or said.id in _SAID_WITH_THE_CARD or (said.id, reason.id) in _SAID_ALIKE:
        return None
    if said.id in ("draw", "draw-and-win") and THEMES.get(reason.id) == "draw":
        return None
    # Beside another reason, some card to keep would read as a second, untested one.
    is_explained = given.remarks or given.layout or {"other", "dear"} & set(reason.facts)
    return None if "kept" in said.facts and is_explained else said


def hint(view: View, assessment: Assessment) -> Hint:
    told = _explainer_for(view, assessment)
    aims = plan_beside(view, assessment.action)
    given = Hint(assessment.action, told.think, told.reason, told.remarks(), plan=aims)
    if isinstance(told, CardExplainer):
        given = replace(given, equal=told.equal, layout=told.layout)
        given = replace(given, purpose=_purpose(assessment, given))
    said = (given.think, *given.plan, *given.sentences)
    return replace(given, claims=claims_in(view.seat, given.action, *said))


def why_not(view: View, assessment: Assessment, action: Action) -> Statement:
    """What `action` risks, or that it is as good. Raises `RuleError` if it is not allowed."""
    if refusal := view.refusal(action):
        raise RuleError(refusal)
    told = _explainer_for(view, assessment)
    return told.reason if action == assessment.action else told.why_not(assessment[action])
