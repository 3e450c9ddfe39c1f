"""What went wrong with a learner's move, and which lesson is about it."""

from typing import NamedTuple

from schafkopf import maxims
from schafkopf.coach import Assessment
from schafkopf.coach.grades import grade_of
from schafkopf.knowledge.sides import sides
from schafkopf.rules.actions import BLITZES, Action, Announce, Pass, Phase
from schafkopf.rules.contracts import Kind
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label

_ENDING = 3
_JUDGING = {
    Kind.SAUSPIEL: "judging-a-sauspiel",
    Kind.SOLO: "judging-a-solo",
    Kind.WENZ: "judging-a-wenz",
    Kind.BETTEL: "bettel",
}
_PLAYING = {Kind.BETTEL: "bettel", Kind.RAMSCH: "ramsch-and-pot"}
_DEFENDING = {Kind.SOLO: "defending-a-solo", Kind.WENZ: "defending-a-wenz"}


class Slip(NamedTuple):
    why: Statement
    rule: str = ""
    """The id of the rule that forbade the move."""
    lesson: str = ""
    """For a legal mistake, the id of the lesson on such decisions."""
    tried: Action | None = None
    """The forbidden move."""


def is_worth_a_look(view: View, action: Action) -> bool:
    """No lesson would call the move of the rules of thumb a mistake."""
    return len(view.legal_actions()) > 1 and action != maxims.advise(view).action


def mistake(assessment: Assessment, action: Action) -> Slip | None:
    grade = grade_of(assessment, action)
    if not grade.is_mistake:
        return None
    made, better = (action_label(assessment.view, each) for each in (action, assessment.action))
    why = Statement(f"play.{grade}", made=made, better=better)
    return Slip(why, lesson=lesson_on(assessment, action))


def lesson_on(assessment: Assessment, action: Action) -> str:
    """The id of the lesson on such decisions, which also names the kind of a mistake."""
    view = assessment.view
    if view.rules.has_picking:
        if view.contract and not view.contract.has_sides:
            return "leasters-and-doublers"
        if view.phase is Phase.KONTRA:
            return "cracking-and-the-bump"
        if {action, assessment.action} & set(BLITZES.values()) and action != Pass():
            return "blitz"
        return "sheepshead-tactics" if view.phase is Phase.PLAYING else "sheepshead-picking"
    match view.phase:
        case Phase.DOUBLING:
            return "doubling"
        case Phase.OFFERING | Phase.TAKING | Phase.GIVING_BACK:
            return "hochzeit"
        case Phase.KONTRA:
            return "when-to-kontra"
        case Phase.PLAYING:
            return _card_lesson(assessment)
    if view.is_muss:
        return "muss-and-bock"
    games = [
        each.contract if isinstance(each, Announce) else assessment[each].plan
        for each in (action, assessment.action)
    ]
    kinds = [game.kind for game in games if game]
    if view.phase is Phase.ANNOUNCING and set(kinds) == {Kind.SAUSPIEL}:
        return "which-sow"
    kind = next((kind for kind in kinds if kind is not Kind.SAUSPIEL), Kind.SAUSPIEL)
    return _JUDGING.get(kind, "farbwenz-and-geier")


def _card_lesson(assessment: Assessment) -> str:
    view = assessment.view
    assert view.contract is not None
    kind, declares = view.contract.kind, view.seat in (view.declarer, sides(view).partner)
    if kind in _PLAYING:
        return _PLAYING[kind]
    if len(view.hand) <= _ENDING:
        return "endings"
    if not declares and kind in _DEFENDING:
        return _DEFENDING[kind]
    if view.trick.plays:
        return "smearing-and-shedding"
    if declares:
        return "declarer-leads"
    may_seek = view.contract.called and not view.called_suit_led
    return "seeking-the-sow" if may_seek else "counting-trumps"
