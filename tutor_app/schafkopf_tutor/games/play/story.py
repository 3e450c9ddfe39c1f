"""A deal as the learner has seen it, move by move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from schafkopf.coach.commentary import comment, findings
from schafkopf.rules.actions import Move
from schafkopf.rules.deal import ONLOOKER, Deal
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


def story(
    played: PlayedDeal, seat: int, is_public: bool = False, known: Sequence[Beat] = ()
) -> list[Beat]:
    """Each beat ends where the next seen move begins, so unseen moves leave no trace.

    Those of the `known` beats that still hold are kept, with all that was worked out about them.
    """
    whole, seen = played.deal, played.seen_moves(ONLOOKER if is_public else seat)
    ends = [*seen[1:], len(whole.moves)]
    view_of = Deal.public_view if is_public else Deal.view

    def holds(beat: Beat) -> bool:
        i = beat.index_seen
        is_same_deal = i < len(seen) and (beat.deal.setup, beat.after.seat) == (whole.setup, seat)
        is_same_move = is_same_deal and beat.reason == played.reasons[seen[i]]
        return is_same_move and beat.deal.moves == whole.moves[: ends[i]]

    beats = list(takewhile(holds, known))
    if len(beats) == len(seen):
        return beats
    deal = beats[-1].deal if beats else whole.rewind(seen[0])
    before = beats[-1].after if beats else view_of(deal, seat)
    for i in range(len(beats), len(seen)):
        deal = deal.apply_all(move.action for move in whole.moves[seen[i] : ends[i]])
        after = view_of(deal, seat)
        beats.append(Beat(i, after.moves[-1], before, after, deal, played.reasons[seen[i]]))
        before = after
    return beats
