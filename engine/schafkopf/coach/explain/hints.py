"""A hint in steps, and what is wrong with the other moves."""

from dataclasses import dataclass, replace

from schafkopf.coach.assessment import Assessment
from schafkopf.coach.explain.card_hints import CardExplainer
from schafkopf.coach.explain.claims import Claim, claims_in
from schafkopf.coach.explain.layouts import Layout
from schafkopf.coach.explain.talk_hints import TalkExplainer
from schafkopf.coach.explain.themes import THEMES
from schafkopf.coach.plan import goal_in, hope_in, plan_beside, purpose
from schafkopf.rules.actions import Action, Phase
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.view import View

_SAID_ALIKE = {
    "seek": ("seek", "seek-the-partner"),
    "draw": ("lead-trump", "lead-trump-as-partner", "lead-trump-as-a-sign", "trumps-first"),
    "save-trumps": ("lead-a-side-suit", "keep-trumps-for-trumping"),
    "run-away": ("run-away",),
    "through": ("long-suit",),
    "up-to": ("short-suit",),
    "make-trump": ("cost-declarer-a-trump",),
    "unload": ("unload-points",),
    "shed": ("shed-a-loser",),
}
"""For a purpose, the reasons that repeat the plan themselves."""
_DEPARTURES = ("draw-later", "seek-later")
_SOME_HOPE = 0.25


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


def _purpose(told: CardExplainer, given: Hint) -> Statement | None:
    """None where it would only repeat the reason: a hint is read on a phone."""
    reason = given.reason
    if reason.id in ("equal-cards", "slight-difference") or told.assessment.exception:
        return None
    if any(remark.id.startswith("win-") for remark in given.remarks):
        return None
    if given.remarks and reason.key.startswith("convention."):
        return None
    said = purpose(told.view, told.card)
    if said is None or _is_beside_the_point(told, said):
        is_points = THEMES.get(reason.id) == "points" or reason.id == "keep-a-guard"
        return None if given.remarks else hope_in(given.plan, told.kept, is_points)
    return None if reason.id in _SAID_ALIKE.get(said.id, ()) else said


def _is_beside_the_point(told: CardExplainer, said: Statement) -> bool:
    if said.id in _DEPARTURES:
        return not told.is_against_the_plan or THEMES[told.reason.id] in ("lie", "alike")
    if said.id == "trump-instead":
        return any(card in told.bench.spot.side_cards for card in told.equals)
    return said.id.startswith("contest") and told.bench.trick_chance(told.card) < _SOME_HOPE


def _is_over(assessment: Assessment) -> bool:
    """With best play the result stands, and no card changes it."""
    is_alike = assessment.is_exact and all(choice.is_equal for choice in assessment.choices)
    return is_alike and len(assessment.choices) > 1 and assessment.chosen.win in (0, 1)


def hint(view: View, assessment: Assessment) -> Hint:
    told = _explainer_for(view, assessment)
    aims = plan_beside(view, assessment.action)
    if _is_over(assessment):
        aims = goal_in(aims)
    given = Hint(assessment.action, told.think, told.reason, told.remarks(), plan=aims)
    if isinstance(told, CardExplainer):
        given = replace(given, equal=told.equal, layout=told.layout)
        given = replace(given, purpose=_purpose(told, given))
    said = (given.think, *given.plan, *given.sentences)
    return replace(given, claims=claims_in(view.seat, given.action, *said))


def why_not(view: View, assessment: Assessment, action: Action) -> Statement:
    """What `action` risks, or that it is as good. Raises `RuleError` if it is not allowed."""
    if refusal := view.refusal(action):
        raise RuleError(refusal)
    told = _explainer_for(view, assessment)
    return told.reason if action == assessment.action else told.why_not(assessment[action])
