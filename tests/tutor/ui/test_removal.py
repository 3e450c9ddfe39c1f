from schafkopf_tutor.games.analysis.stored import store_brought
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from tests.support.app import App
from tests.support.client import Tab
from tests.support.games import deal_of


def test_a_review_removes_its_deal_and_goes_back_to_the_list(tmp_path, now):
    database = open_database(tmp_path / "progress.sqlite")
    games = Games(database, Learners(database).current(now).id)
    deal = deal_of(hands=["EO GO HA HZ G7 E7 SA S7", None, None, None], auction="")
    key = store_brought(games, deal, 0, now)
    with App(tmp_path) as app, Tab(app) as tab:
        assert tab.open("review?game=1-0").errors == [] and games.deal(key)
        assert tab.press("remove-deal").errors == []
        assert b"The deal has been removed." in tab.received and tab.has_button("delete-progress")
    assert games.deal(key) is None
    database.engine.dispose()
