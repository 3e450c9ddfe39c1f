"""Which cards a hint has to argue against: those that people would play."""

from dataclasses import replace

from schafkopf.cards import Card
from schafkopf.coach.comparison.trial import Bench
from schafkopf.coach.explain.ties import are_twins
from schafkopf.search.kernels.layout import HUMAN


def appeal(bench: Bench) -> dict[Card, float]:
    """How often people would play each legal card here, or one that is just like it."""
    from schafkopf.search.rollouts import catch_up

    spot, view = bench.spot, bench.spot.view
    # The model sees only the seat's own cards, so any deal that fits will do.
    world = bench.assessment.belief.worlds[bench.worlds[:1]]
    fits = {
        card: float(catch_up(replace(view, trick=spot.after(card)), world, view.seat)[1][0, HUMAN])
        for card in view.legal_cards()
    }
    return {
        card: sum(fits[it] for it in fits if it == card or are_twins(spot.tracker, card, it))
        / sum(fits.values())
        for card in fits
    }
