"""Cards that lose something and gain nothing for it."""

from collections.abc import Iterator, Mapping

from schafkopf.coach.assessment import Choice
from schafkopf.coach.gifts import Gift, gifts_of
from schafkopf.coach.values.outcomes import Study
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.view import View


def confirmed_gifts(view: View, choices: tuple[Choice, ...]) -> dict[Action, Gift]:
    """The gifts that the figures bear out. None counts once no card can change the payout."""
    spot, figures = Spot(view, view.legal_cards()), {it.action: it for it in choices}

    def confirmed() -> Iterator[Gift]:
        for card in spot.cards:
            gifts = (gift for gift in gifts_of(spot, card) if _is_borne_out(gift, figures))
            if gift := next(gifts, None):
                yield gift

    return {Play(gift.card): gift for gift in confirmed()}


def _is_borne_out(gift: Gift, figures: Mapping[Action, Choice]) -> bool:
    dear, cheap = figures[Play(gift.card)], figures[Play(gift.cheap)]
    if (dear.loss, dear.error) == (cheap.loss, cheap.error):
        return False
    return cheap.loss < dear.loss or (gift.is_plain and cheap.is_close)


def dominated(study: Study, choices: tuple[Choice, ...]) -> frozenset[Action]:
    """In a solved ending, the cards that pay no more than the best in any deal, and less in some.

    One that is close to the best is left out: the deals in which it fails are far-fetched.
    """
    if not study.is_exact:
        return frozenset()
    payouts = {action: it["payout"] for action, it in study.trials[-1].outcomes.items()}
    best = [payouts[choice.action] for choice in choices if choice.is_close]
    worse = (choice.action for choice in choices if not choice.is_close)
    return frozenset(it for it in worse if any((payouts[it] <= top).all() for top in best))
