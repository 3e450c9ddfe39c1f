"""Why is one card better than another? Hints, reviews, lessons and puzzles all ask here.

`compare` answers at once, from the cards alone. Where the coach has sampled deals, `finding` plays
both cards on in them, and answers with chances.
"""

from collections.abc import Collection
from itertools import chain

from schafkopf.cards import Card
from schafkopf.coach.comparison import avoidance_causes, trick_causes
from schafkopf.coach.comparison.blame import is_shared
from schafkopf.coach.comparison.effects import effect
from schafkopf.coach.comparison.leads import compare_leads
from schafkopf.coach.comparison.pair import Difference, Pair, Tactic
from schafkopf.coach.comparison.replies import compare_replies
from schafkopf.coach.comparison.trial import Bench, Finding, Trial
from schafkopf.maxims.spot import Spot
from schafkopf.rules.deal import Deal
from schafkopf.rules.view import View

__all__ = ["Bench", "Difference", "Finding", "Tactic", "Trial", "compare", "effect", "finding"]


def compare(view: View, card: Card, other: Card, deal: Deal | None = None) -> Difference:
    """What sets `card` apart from the worse `other`. Pass `deal` only if all cards lie open."""
    pair = Pair(Spot(view, view.legal_cards()), card, other, deal)
    contract = pair.spot.game.contract
    if not contract.has_sides or contract.is_by_tricks or view.under in (card, other):
        return Difference(None, pair.fault("does-worse"))
    return compare_leads(pair) if pair.is_lead else compare_replies(pair)


def finding(trial: Trial, equals: Collection[Card] = ()) -> Finding | None:
    """The plainest difference between the two cards without which the advantage is gone.

    Failing that, one without which most of it is. `equals` are as good as the better card, so a
    kind of play that one of them shares with the worse card is not to blame.
    """
    if trial.view.under in (trial.card, trial.other):
        return None
    causes = avoidance_causes if trial.spot.game.contract.is_for_ducking else trick_causes
    whole = (it for it in causes.findings(trial) if trial.is_cause(it.where))
    main = (it for it in causes.findings(trial) if trial.is_main_cause(it.where))
    return next((it for it in chain(whole, main) if not is_shared(trial, it.name, equals)), None)
