"""The learner's plan for the deal, as a message beside the table."""

from schafkopf.coach.plan import has_changed, plan
from schafkopf.rules.actions import Play
from schafkopf.rules.view import View
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.story import Beat
from schafkopf_tutor.shared.scene import Message


def plan_messages(
    view: View, beats: list[Beat], words: Wording, is_asked: bool
) -> tuple[Message, ...]:
    """With every hint; unasked, only at the first card and when the aim has changed."""
    lines = plan(view)
    own = [b.before for b in beats if b.move.seat == view.seat and isinstance(b.move.action, Play)]
    is_changed = bool(own) and has_changed(plan(own[-1]), lines)
    if not lines or (own and not (is_changed or is_asked)):
        return ()
    title = words("coach.new-plan" if is_changed else "coach.plan")
    return (Message("\n".join(map(words.say, lines)), "plan", title),)
