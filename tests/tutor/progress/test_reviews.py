"""Reviews are made without a click, kept apart by learner and manner, and follow their deal."""

from dataclasses import replace

import pytest

from schafkopf.coach.warming import load_kernels
from schafkopf_tutor.progress.games import DealKey, Games
from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.review.backlog import Backlog
from schafkopf_tutor.review.stored import load_stored, store_brought
from schafkopf_tutor.review.summing import keep, sum_up, sum_up_running
from tests.support.reviewed import carelessly_played, stored


@pytest.fixture
def games(database, learner):
    return Games(database, learner)


def test_the_backlog_sums_up_every_deal(database, games, now, caplog):
    sitting = carelessly_played()
    running = replace(sitting, current=sitting.current.rewind(9))
    keys = [stored(games, it, now) for it in (sitting, sitting.with_help("hint"), running)]
    brought = store_brought(games, running.deal, 0, now)
    assert store_brought(games, running.deal, 0, now) == brought
    damaged = [DealKey(games.start({"mode": "match"}, {"record": 1}, now), 0) for _ in range(2)]
    assert games.reviews.count_waiting() == 6
    load_kernels()
    backlog = Backlog()
    backlog.catch_up(games)
    backlog.join()
    found = games.reviews.summaries()
    manners = [found[key].manner for key in (*keys, brought, *damaged)]
    assert manners == ["unaided", "helped", "", "brought", "", ""]
    assert games.reviews.waiting(9) == [] and "could not be reviewed" in caplog.text
    own, unfinished = found[keys[0]], found[keys[2]]
    assert (own.contract, own.payout) == (sitting.deal.contract.code, sitting.deal.bill.payout[0])
    assert sum(games.reviews.kinds_of_mistake("unaided").values()) == own.mistakes > 0
    assert len(games.reviews.mistake_times()) == own.mistakes
    assert games.reviews.mistake(next(iter(games.reviews.mistake_times()))).at == now
    trumps = sum(map(sitting.deal.rewind(0).order.is_trump, sitting.deal.setup.hands[0]))
    assert (unfinished.pack, unfinished.trumps, found[brought].trumps) == ("14/32/8", trumps, None)
    other = Games(database, Learners(database).add("Anna", now).id)
    assert (other.reviews.summaries(), other.reviews.mistake_times()) == ({}, {})
    assert load_stored(other, keys[0]) is None


def test_a_deal_that_changes_loses_its_review_even_one_under_way(games, now):
    sitting = carelessly_played()
    key = stored(games, sitting, now)
    before = load_stored(games, key)
    sum_up_running(games)
    assert games.reviews.waiting(1) == [key]
    sum_up(games, key)
    games.save(key.sitting, 0, 0, sitting.undo().current.to_json(), now)
    keep(games, before, None)
    assert (games.reviews.summaries(), games.reviews.mistake_times()) == ({}, {})
