import pytest

from schafkopf.cards import parse_cards
from schafkopf.records.replay import load_deal
from schafkopf.records.summary import summarise
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Phase
from schafkopf.rules.refusals import RuleError
from tests.support.games import deal_of, rows

FINISHED = ["human.jsonl", "settled.jsonl", "settled-house.jsonl", "sheepshead.jsonl"]


def cards(written):
    return set(parse_cards(written if isinstance(written, str) else " ".join(written)))


@pytest.mark.parametrize("name", FINISHED)
def test_points_and_payouts(name):
    for row in rows(name):
        summary = summarise(deal_of(row))
        for field in {"points", "payout"} & set(row["expect"]):
            assert list(getattr(summary, field)) == row["expect"][field], row["id"]


def test_every_legal_set_in_sheepshead():
    for row in rows("sheepshead.jsonl"):
        whole = deal_of(row)
        deal, found = whole.rewind(0), []
        for action in whole.actions:
            if deal.phase is Phase.PLAYING:
                found.append(set(deal.view(deal.to_move).legal_cards()))
            deal = deal.apply(action)
        assert found == [cards(legal) for legal in row["expect"]["legal"]], row["id"]


def test_corners():
    for row in rows("corners.jsonl"):
        expect = row["expect"]
        if "error" in expect:
            with pytest.raises(RuleError):
                deal_of(row)
                pytest.fail(row["id"])
            continue
        summary = summarise(deal_of(row))
        if "payout" in expect:
            assert list(summary.payout) == expect["payout"], row["id"]
        else:
            assert summary.to_move == expect["to_move"], row["id"]
            assert {play.card for play in summary.legal} == cards(expect["legal"]), row["id"]


@pytest.mark.parametrize("name", [*FINISHED, "corners.jsonl"])
def test_records_survive_writing(name):
    for row in rows(name)[:300]:
        if "error" not in row["expect"]:
            deal = deal_of(row)
            assert load_deal(write_record(deal)) == deal, row["id"]


def as_seen_by(row, seat):
    """The record as `seat` would write it down."""
    seen = {**row, "hands": [hand if s == seat else None for s, hand in enumerate(row["hands"])]}
    if seat != row.get("declarer") and row.get("bury"):
        seen.update(blind=None, bury=None, under=None)
        if under := row.get("under"):
            seen["play"] = " ".join("??" if c == under else c for c in row["play"].split())
    return seen


@pytest.mark.parametrize("name", FINISHED)
def test_one_known_hand_never_gives_a_wrong_figure(name):
    paid = 0
    for row in rows(name)[:90]:
        truth = summarise(deal_of(row))
        for seat in range(len(row["hands"])):
            partial = summarise(deal_of(as_seen_by(row, seat)))
            assert partial.points in (None, truth.points), row["id"]
            assert partial.payout in (None, truth.payout), row["id"]
            paid += partial.payout is not None
    assert paid > len(rows(name)[:90])
