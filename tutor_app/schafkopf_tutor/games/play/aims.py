"""The learner's plan for the deal, as a message beside the table."""

from schafkopf.coach.plan import has_changed, plan, plan_beside
from schafkopf.rules.actions import Play
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.hints import HintState, Step, hint_of
from schafkopf_tutor.games.play.story import Beat
from schafkopf_tutor.shared.scene import Message


def plan_messages(hint_state: HintState, beats: list[Beat], words: Wording) -> tuple[Message, ...]:
    """In full at the first card, when the aim has changed, and as food for thought.

    Beside a hinted move the aim is reminder enough.
    """
    view, step = hint_state.view, hint_state.step
    lines = plan(view)
    own = [b.before for b in beats if b.move.seat == view.seat and isinstance(b.move.action, Play)]
    is_changed = bool(own) and has_changed(plan(own[-1]), lines)
    is_known = bool(own) and not is_changed
    if not lines or (is_known and step is Step.NONE):
        return ()
    if step is not Step.NONE:
        found = hint_state.assessment
        lines = hint_of(found).plan if found else plan_beside(view, hint_state.advised)
    if is_known and step is not Step.THINK:
        lines = lines[:1]
    title = words("coach.new-plan" if is_changed else "coach.plan")
    return (Message("\n".join(map(words.say, lines)), "plan", title),)
