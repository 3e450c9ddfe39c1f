"""Which comments teach something. A player at the table is spared the others."""

from collections.abc import Hashable

from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View

_PLAIN = {
    *("no-double", "no-offer", "no-kontra", "pass-later", "give-back", "last-card"),
    *("follows", "follows-friend", "follows-under", "overtakes", "overtakes-safely"),
    *("leads-side", "leads-into-void", "trick", "trick-with-under"),
    *("duck-leads", "duck-takes", "duck-goes-over", "duck-stays-under"),
}
"""These say only what the felt shows."""
_VOIDS = {
    *("trumps", "overtrumps", "discards", "no-trumps", "duck-dumps", "duck-sheds"),
    *("smears-void", "loses-fat-void"),
}
_HABITS = {
    *("pass", "no-pick", "no-take", "double", "smears", "loses-fat", "draws-trumps"),
    *("leads-top-trump", "leads-top-side", "duck-leads-top", "duck-gives-points"),
}
"""These teach the same, whoever moves."""
_LAST_CARDS = 2
"""With fewer cards in hand, nothing that a move shows can be put to use."""


def _topic(said: Statement) -> Hashable:
    if said.id in _VOIDS:
        return "void", said.facts["who"], said.facts["led"]
    if said.id in _HABITS:
        return said.id
    return said.id, said.facts["who"], said.facts.get("level")


class Topics:
    """What has come up in one deal. Each topic comes up once."""

    def __init__(self) -> None:
        self._raised = set[Hashable]()

    def is_new(self, said: Statement, view: View) -> bool:
        """Whether `said` has something to teach the onlooker. If so, its topic is used up."""
        if said.id in _PLAIN or len(view.hand) < _LAST_CARDS or _topic(said) in self._raised:
            return False
        self._raised.add(_topic(said))
        return True
