from threading import Thread

from schafkopf_tutor.shared.search_pool import Pool


def test_a_search_waits_for_a_free_place():
    pool, order = Pool(1), []

    def search():
        with pool.place():
            order.append("second")

    waiting = Thread(target=search)
    with pool.place():
        waiting.start()
        waiting.join(0.05)
        order.append("first")
    waiting.join()
    assert order == ["first", "second"]


def test_a_search_within_a_search_keeps_the_one_place():
    pool, done = Pool(1), []

    def search_twice():
        for _ in range(2):
            with pool.place(), pool.place():
                done.append(True)

    nested = Thread(target=search_twice, daemon=True)
    nested.start()
    nested.join(10)
    assert len(done) == 2
