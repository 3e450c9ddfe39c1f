"""From a review to what is kept of it."""

import logging

from schafkopf.coach.review import Review
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import usual_game
from schafkopf_tutor.games.analysis.stored import StoredDeal, load_stored
from schafkopf_tutor.learning.mistakes.puzzles import mistakes_in
from schafkopf_tutor.store.database import StoreError
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.reviews import Summary

_SHUFFLED = ("match", "exam")
"""Practice deals may be arranged or repeated, and say nothing about the shuffle."""
_RUNNING = 12
"""More matches, practice deals and exams than a learner usually has unfinished."""


def sum_up_running(games: Games) -> None:
    """The deals that are still being played: they need no search."""
    for key in games.reviews.waiting(_RUNNING):
        sum_up(games, key, may_search=False)


def sum_up(games: Games, key: DealKey, may_search: bool = True) -> None:
    """Review a deal and keep the summary. One that is hidden or unreadable gets an empty one."""
    try:
        stored = load_stored(games, key)
        if stored is None:
            _keep_nothing(games, key)
        elif not stored.can_be_reviewed:
            keep(games, stored, None)
        elif may_search:
            keep(games, stored, stored.review())
    except StoreError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("Deal %s could not be reviewed.", key)
        _keep_nothing(games, key)


def _keep_nothing(games: Games, key: DealKey) -> None:
    if saved := games.deal(key):
        games.reviews.keep(key, saved.data, Summary(saved.at, manner=""))


def keep(games: Games, stored: StoredDeal, review: Review | None) -> None:
    found = mistakes_in(stored, review) if review and not stored.agreement.watch else ()
    games.reviews.keep(stored.key, stored.data, _summary(stored, review), found)


def _summary(stored: StoredDeal, review: Review | None) -> Summary:
    deal, seat = stored.deal, stored.seat
    summary = Summary(stored.saved_at, manner="")
    # An abandoned hand counts too, or giving up on poor ones would bend the figures.
    if stored.agreement.mode in _SHUFFLED and deal.setup.seed is not None:
        rules, trumps = deal.rules, usual_game(deal.rules).order.trumps
        held = sum(card in trumps for card in deal.setup.hands[seat] or ())
        pack = f"{len(trumps)}/{len(rules.deck)}/{rules.hand_size}"
        summary = summary._replace(pack=pack, trumps=held)
    if review is None:
        return summary
    decisions = review.decisions.values()
    return summary._replace(
        manner=stored.manner,
        contract=deal.contract.code if deal.contract else "",
        role=_role(deal, seat),
        payout=review.payout,
        decisions=len(decisions),
        mistakes=sum(it.is_mistake for it in decisions),
        loss=sum(it.share for it in decisions),
    )


def _role(deal: Deal, seat: int) -> str:
    if deal.declarer is None or deal.contract is None:
        return ""
    return (
        "declarer" if seat == deal.declarer else "partner" if seat == deal.partner else "defender"
    )
