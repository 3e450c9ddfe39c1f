from threading import Thread
from time import sleep

from schafkopf_tutor.shared.search_pool import HURRIED, Pool


def test_a_search_that_has_to_wait_does_so_and_then_hurries():
    pool, efforts = Pool(1), []

    def search():
        with pool.place() as effort:
            efforts.append(effort)

    with pool.place() as first:
        waiting = Thread(target=search)
        waiting.start()
        while pool.busy < 2:
            sleep(0.001)
        assert efforts == []
    waiting.join()
    search()
    assert [first, *efforts] == [1, HURRIED, 1]


def test_a_search_within_a_search_keeps_the_one_place():
    pool = Pool(2)
    with pool.place(), pool.place() as effort:
        assert (pool.busy, effort) == (1, 1)
    assert pool.busy == 0
