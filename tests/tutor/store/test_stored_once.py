"""However a deal from elsewhere arrives, it counts once."""

from datetime import timedelta

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations

from schafkopf.records.writer import write_record
from schafkopf_tutor.games.analysis.stored import load_stored, store_brought
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.migrations.versions import v3_deals_once
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.removal import remove_deal
from schafkopf_tutor.store.reviews import SavedMistake, Summary
from schafkopf_tutor.store.transfer import Transfer
from tests.support.games import deal_of

HANDS = [
    "HK SA GA H7 H9 E9 GO SK",
    "G9 SO E8 GK E7 EA GZ SU",
    "HU GU EZ S9 S8 S7 EU G8",
    "EO EK G7 H8 HZ SZ HA HO",
]
PLAY = (
    "SA GZ S7 SZ SK E7 S8 HA EK E9 EA EZ SO HU EO GO "
    "G7 GA G9 G8 H7 SU GU HZ S9 H8 H9 GK HK E8 EU HO"
)
LOGGED = {"hands": HANDS, "contract": "sauspiel-E", "declarer": 0, "play": PLAY}
DOUBLED = {**LOGGED, "options": {"doubling": True}, "doubles": [1], "kontras": [2]}


def remembered(cards, last=""):
    play = " ".join([*PLAY.split()[:cards], last])
    lone = [HANDS[0], None, None, None]
    return deal_of(LOGGED, hands=lone, auction="play pass pass pass", play=play)


def transfer(games):
    return Transfer(Progress(games.database, games.learner))


def records(games):
    return [deal.record for it in transfer(games).export().sittings for deal in it.deals]


def written(*deals):
    return [write_record(deal).to_json() for deal in deals]


def give_puzzle(games, key, now):
    mistake = SavedMistake(f"puzzle-{key.sitting}", now, "brought", "smearing", {})
    games.reviews.keep(key, games.deal(key).data, Summary(now, "brought"), [mistake])


def store_unchecked(games, deal, now):
    agreement = Agreement.at("brought", deal.rules, "").model_dump(mode="json")
    return DealKey(games.start(agreement, PlayedDeal.start(deal).to_json(), now), 0)


@pytest.fixture
def elsewhere(database, now):
    return Games(database, Learners(database).add("Elsewhere", now).id)


def test_a_deal_from_memory_grows_in_its_place(games, now):
    key = store_brought(games, remembered(4), 0, now, is_from_memory=True)
    give_puzzle(games, key, now)
    for cards in (12, 32, 8):
        assert store_brought(games, remembered(cards), 0, now, is_from_memory=True) == key
    assert records(games) == written(remembered(32))
    assert games.reviews.mistake_keys() == []


def test_bringing_the_same_again_keeps_its_review(games, now):
    key = store_brought(games, deal_of(LOGGED), 0, now)
    give_puzzle(games, key, now)
    assert store_brought(games, deal_of(LOGGED), 0, now + timedelta(days=1)) == key
    assert games.reviews.mistake_keys() and games.deal(key).at == now


def test_a_corrected_card_replaces_the_entry_also_on_another_machine(games, elsewhere, now):
    key = store_brought(games, remembered(8), 0, now, is_from_memory=True)
    transfer(elsewhere).add(transfer(games).export())
    corrected = remembered(4, "GA")
    assert store_brought(games, corrected, 0, now, is_from_memory=True) == key
    assert transfer(games).add(transfer(elsewhere).export()) == (0, 0, False, 0)
    assert transfer(elsewhere).add(transfer(games).export()) == (0, 0, True, 0)
    assert records(games) == records(elsewhere) == written(corrected)


def test_another_seat_or_line_of_a_file_is_another_deal(games, now):
    other_line = deal_of(LOGGED, play="GA")
    brought = [(deal_of(LOGGED), 0), (deal_of(LOGGED), 1), (other_line, 0)]
    keys = {store_brought(games, deal, seat, now) for deal, seat in brought}
    keys.add(store_brought(games, remembered(0, "H7"), 0, now, is_from_memory=True))
    assert len(keys) == len(records(games)) == 4


def test_a_log_that_is_read_with_its_doubles_is_the_same_deal_with_the_right_bill(games, now):
    key = store_brought(games, deal_of(LOGGED), 0, now)
    plain = load_stored(games, key).deal.bill.value
    assert store_brought(games, deal_of(DOUBLED), 0, now) == key
    assert load_stored(games, key).deal.bill.value == 4 * plain


def test_a_log_reviewed_on_both_machines_is_imported_once(games, elsewhere, now):
    store_brought(games, deal_of(LOGGED), 0, now + timedelta(days=1))
    store_brought(elsewhere, deal_of(DOUBLED), 0, now)
    assert transfer(elsewhere).add(transfer(games).export()) == (0, 0, False, 0)
    assert transfer(games).add(transfer(elsewhere).export()) == (0, 0, True, 0)
    assert records(games) == records(elsewhere) == written(deal_of(DOUBLED))


def test_the_doubles_in_a_file_arrive_as_one_deal(games, elsewhere, now):
    for minutes, cards in enumerate((4, 12, 12, 8)):
        store_unchecked(elsewhere, remembered(cards), now + timedelta(minutes=minutes))
    assert transfer(games).add(transfer(elsewhere).export()).deals == 1
    assert records(games) == written(remembered(12))


def test_an_upgrade_keeps_the_fullest_of_the_doubles_and_every_other_deal(games, elsewhere, now):
    stored = [*map(remembered, (4, 12, 12, 8)), remembered(4, "GA")]
    keys = [store_unchecked(games, deal, now) for deal in stored]
    for key in keys:
        give_puzzle(games, key, now)
    store_unchecked(elsewhere, remembered(4), now)
    with games.database.transaction() as db, Operations.context(MigrationContext.configure(db)):
        v3_deals_once.upgrade()
    assert set(games.reviews.newest(9)) == {keys[2], keys[4]}
    assert len(games.reviews.mistake_keys()) == 2
    assert records(games) == written(stored[2], stored[4])
    assert records(elsewhere) == written(remembered(4))


def test_the_record_of_a_deal_played_here_opens_that_deal(games, now):
    deal = deal_of(LOGGED, auction="play pass pass pass")
    agreement = Agreement.at("practice", deal.rules, "").model_dump(mode="json")
    played = DealKey(games.start(agreement, PlayedDeal.start(deal).to_json(), now), 0)
    assert store_brought(games, deal, 0, now) == played
    assert store_brought(games, deal, 1, now) != played


def test_a_removed_deal_takes_its_puzzles_along_and_spares_the_others(games, now):
    gone, kept = (store_brought(games, deal_of(LOGGED), seat, now) for seat in (0, 1))
    for key in (gone, kept):
        give_puzzle(games, key, now)
    remove_deal(games, gone)
    assert games.deal(gone) is None and list(games.reviews.newest(9)) == [kept]
    assert games.reviews.mistake_keys() == [f"puzzle-{kept.sitting}"]
