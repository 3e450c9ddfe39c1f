"""What an onlooker can say about a move: what it does, and what it suggests.

It is built from the onlooker's views alone, so it never gives a hidden card away.
"""

from schafkopf.coach.commentary.cards import card_comment
from schafkopf.coach.commentary.talk import talk_comment
from schafkopf.coach.commentary.topics import Topics
from schafkopf.knowledge.sides import sides
from schafkopf.rules.actions import Play
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.view import View

__all__ = ["Topics", "comment", "findings"]


def comment(before: View, after: View) -> Statement:
    """On the one move that `after` has seen more than `before`."""
    move = after.moves[-1]
    if isinstance(move.action, Play):
        return card_comment(before, after)
    return talk_comment(before, after)


def findings(before: View, after: View) -> list[Statement]:
    """What else that move has settled: who the partner is, and who took the trick."""
    found = []
    partner, card = sides(after).partner, after.partner_card
    is_news = partner not in (None, after.seat, sides(before).partner)
    # A partner who has just shown himself is named in the comment on his move.
    has_shown = partner in (after.player_of(card), *after.kontras)
    if card and partner is not None and is_news and not has_shown:
        suit = after.game.called_group if after.game else None
        first = next((t for t in after.all_tricks if t.led is suit), None)
        ran = first and first.leader == partner and after.rules.may_run_away
        key = "comment.ran-away" if ran else "comment.only-holder"
        found.append(Statement(key, who=Seat(partner), called=card))
    if len(after.tricks) > len(before.tricks):
        trick = after.tricks[-1]
        key = "comment.trick" if trick.is_all_seen else "comment.trick-with-under"
        found.append(Statement(key, who=Seat(trick.winner), points=trick.points))
    return found
