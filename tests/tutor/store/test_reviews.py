"""Reviews are made without a click, kept apart by learner and manner, and follow their deal."""

from dataclasses import replace

from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.games.analysis.stored import load_stored, store_brought
from schafkopf_tutor.learning.mistakes.backlog import Backlog
from schafkopf_tutor.learning.mistakes.summary import keep, sum_up, sum_up_running
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.reviews import VERSION, Summary
from tests.support.reviewed import carelessly_played, stored


def test_the_backlog_sums_up_every_deal(database, games, now, caplog):
    sitting = carelessly_played()
    running = replace(sitting, current=sitting.current.rewind(9))
    keys = [stored(games, it, now) for it in (sitting, sitting.with_help("hint"), running)]
    brought = store_brought(games, running.deal, 0, now)
    assert store_brought(games, running.deal, 0, now) == brought
    for _ in range(2):
        games.start({"mode": "match"}, {"record": 1}, now)
    assert games.reviews.count_waiting() == 6
    load_kernels()
    backlog = Backlog()
    backlog.catch_up(games)
    backlog.join()
    found = games.reviews.newest(9)
    manners = [(key, it.manner) for key, it in found.items()]
    assert manners == [(brought, "brought"), (keys[1], "helped"), (keys[0], "unaided")]
    assert list(games.reviews.newest(1, skipped=1)) == [keys[1]]
    assert games.reviews.manners() == {"brought": 1, "helped": 1, "unaided": 1}
    assert games.reviews.waiting(9) == [] and "could not be reviewed" in caplog.text
    own = found[keys[0]]
    assert (own.contract, own.payout) == (sitting.deal.contract.code, sitting.deal.bill.payout[0])
    assert sum(games.reviews.kinds_of_mistake("unaided").values()) == own.mistakes > 0
    assert len(games.reviews.mistake_keys()) == own.mistakes
    assert games.reviews.mistake(games.reviews.mistake_keys()[0]).at == now
    trumps = sum(map(sitting.deal.rewind(0).order.is_trump, sitting.deal.setup.hands[0]))
    assert games.reviews.hands() == [("14/32/8", trumps, 3)]
    other = Games(database, Learners(database).add("Anna", now).id)
    assert (other.reviews.newest(9), other.reviews.mistake_keys()) == ({}, [])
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
    assert (games.reviews.waiting(9), games.reviews.mistake_keys()) == ([key], [])


def test_a_new_grading_makes_every_deal_wait_again(database, learner, games, now, monkeypatch):
    sitting = carelessly_played()
    key = stored(games, sitting, now)
    games.reviews.keep(key, sitting.current.to_json(), Summary(now, "unaided"))
    assert games.reviews.waiting(9) == []
    monkeypatch.setattr("schafkopf_tutor.store.reviews.VERSION", VERSION + 1)
    later = Games(database, learner).reviews
    assert (later.waiting(9), later.count_waiting(), later.manners()) == ([key], 1, {})
