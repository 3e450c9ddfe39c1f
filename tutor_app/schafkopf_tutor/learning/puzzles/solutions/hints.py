"""The second hint of a puzzle on a card. It must point to where the solution goes."""

from schafkopf.cards import Cards
from schafkopf.coach.comparison import Tactic
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf_tutor.learning.puzzles.solutions.causes import motif_of

_CAUSES_BY_HINT = {
    "keep": (
        *("keep", "keep-the-higher", "cleared-by-kept", "keep-to-draw"),
        *("keep-to-lead", "keep-to-follow", "hand-over", "guard", "both-score", "keep-both"),
        *("leave-to-friend", "low-will-do", "stopper", "keep-for-trumps"),
    ),
    "wait": ("wait", "lost-anyway"),
    "smear": ("more-points", "smear-now", "no-room"),
    "cheaply": ("fewer-points",),
    "use-now": ("now", "cash"),
    "void": ("own-void", "void-and-rid"),
    "shed": ("shed", "shed-loser"),
    "trumps": ("trumps-first", "last-trump", "catches-trump", "wears-down"),
    "in-the-way": ("cleared-now", "drives-out", "spends"),
    "set-up": ("set-up",),
    "this-trick": ("this-trick", "out-of-reach", "enough", "enough-now"),
    "catch": ("now-or-never",),
    "friend-trumps": ("lets-trump", "friend-trumps-now"),
    "lead": (
        *("lead-to-draw", "lead-to-clear", "lead-for-a-trump", "lead-for-a-winner"),
        *("be-led-to", "trick-and-lead", "one-suit-left", "lead-for-a-discard"),
    ),
    "throw-in": ("throw-in",),
    "unblock": ("unblock",),
    "apart": ("apart",),
    "in-time": ("before-the-discard",),
    "off-lead": ("foe-gets-in", "foe-draws", "foe-leads-trump"),
    "friends-card": ("friend-uses", "friend-saves", "friend-void", "discard-first"),
    "foes-card": ("foe-stuck", "foe-void", "left-to-lead", "no-discard-left"),
}
_OF_THE_OWN_HAND = ("keep", "wait", "smear", "cheaply", "use-now", "void", "shed")
_HINTS = {cause: hint for hint, causes in _CAUSES_BY_HINT.items() for cause in causes}


def hint_at(cause: Statement | None) -> Statement:
    """Without a `cause` it only says how to go about any card."""
    return Statement(f"look.{_HINTS.get(motif_of(cause) if cause else '', 'each-card')}")


def hidden_hint(cause: Statement | None, tactic: Tactic, view: View, right: Cards) -> Statement:
    """It gives no hidden card away, and rules out none of the `right` cards."""
    if cause and _HINTS.get(cause.id) in _OF_THE_OWN_HAND:
        return hint_at(cause)
    if tactic.theme == "which-trump" and not all(map(view.order.is_trump, right)):
        return Statement("tactic.which-lead")
    return tactic.hint
