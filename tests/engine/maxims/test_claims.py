"""A reason is about its own card, and what it calls probable mostly happens."""

from benchmarks.arena import bot
from schafkopf.rules.actions import Play
from tests.support.advised import parts, sample


def test_a_reason_names_the_card_that_is_played():
    for _, advice in sample():
        if isinstance(advice.action, Play):
            assert advice.reason.facts["card"] == advice.action.card


def test_what_is_called_probable_mostly_happens():
    from_here = [
        (deal, a) for deal, a in sample() if any(p.id == "probably-ours" for p in parts(a.reason))
    ]
    won = 0
    for deal, _ in from_here:
        declares, done = deal.to_move in deal.declarers, len(deal.tricks)
        while len(deal.tricks) == done:
            deal = deal.apply(bot(deal.view(deal.to_move)))
        won += (deal.tricks[-1].winner in deal.declarers) == declares
    assert won > 0.7 * len(from_here) > 100
