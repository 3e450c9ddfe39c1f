"""A deal as the learner has seen it, move by move."""

from dataclasses import dataclass
from functools import cached_property

from schafkopf.coach.commentary import comment, findings
from schafkopf.rules.actions import Move
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.view import View
from schafkopf_tutor.games.play.played import PlayedDeal


@dataclass(frozen=True)
class Beat:
    """One move that the learner saw."""

    index_seen: int
    """Counts only such moves, since the true number would show who was asked for a Kontra."""
    move: Move
    before: View
    after: View
    deal: Deal
    """After the move; for open hands."""
    reason: Statement | None

    @cached_property
    def comment(self) -> Statement:
        return comment(self.before, self.after)

    @cached_property
    def findings(self) -> list[Statement]:
        return findings(self.before, self.after)

    @property
    def ends_trick(self) -> bool:
        return len(self.after.tricks) > len(self.before.tricks)


def story(played: PlayedDeal, seat: int) -> list[Beat]:
    """Each beat ends where the next seen move begins, so unseen moves leave no trace."""
    deals = [Deal.start(played.deal.setup)]
    for action in played.deal.actions:
        deals.append(deals[-1].apply(action))
    seen = played.seen_moves(seat)
    views = [deals[number].view(seat) for number in (*seen, -1)]
    ends = [deals[number] for number in (*seen[1:], -1)]
    return [
        Beat(i, views[i + 1].moves[-1], views[i], views[i + 1], ends[i], played.reasons[number])
        for i, number in enumerate(seen)
    ]
