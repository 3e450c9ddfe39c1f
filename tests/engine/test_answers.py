"""The questions that a hand or a deal answers through ``import schafkopf``."""

import json
import re
from contextlib import suppress
from functools import partial
from random import Random

import pytest

import schafkopf
from schafkopf import SchafkopfError, Table
from schafkopf.text.markdown import as_markdown
from tests.support.games import rows

STRONG = "EO HO GU HK H8 EA G9 G7"


@pytest.fixture
def deal():
    return Table().deal(8).play("pass pass pass play", "announce sauspiel-G", "G8 G7 GA G9")


def test_a_hand_may_play_what_it_may_in_its_deal():
    for row in rows("settled.jsonl")[:40]:
        deal = schafkopf.load({**row, "play": row["play"].split()[:2], "kontras": []})
        if deal.to_move is None:
            continue
        facts = {"contract": deal.contract, "declarer": deal.declarer, "trick": deal.trick.cards}
        table = Table(row.get("rules", "schafkopf"), options=row.get("options"))
        hand = table.hand(deal.hand(deal.to_move).cards, **facts)
        assert hand.legal().cards == deal.legal().cards == deal.legal_moves
        assert {*hand.legal().refusals, *deal.legal_moves} == set(hand.cards)


def test_the_duty_to_follow_suit_is_said_once():
    assert repr(Table().hand(STRONG, trick="GK").legal()).count("must follow suit") == 1


def test_a_picker_keeps_his_hold_card():
    hand = partial(Table("sheepshead").hand, "QC JD 7D 9C KS", contract="call-AC", trick="AH")
    assert "9C" in hand().legal().refusals
    assert "9C" in hand(declarer=0).legal().cards


@pytest.mark.parametrize(
    ("cards", "seat", "why"),
    [("EA H7 EK", 1, "only trump"), ("EA H7 SU", 2, "highest trump"), ("E7 GA EK", 2, "suit led")],
)
def test_the_taker_has_a_reason(cards, seat, why):
    taker = Table().trick(cards).taker()
    assert taker.seat == seat and why in taker.text


def test_the_price_of_an_ending_is_the_bill_of_a_deal_that_ends_so():
    compared = 0
    for row in [*rows("settled.jsonl")[:60], *rows("sheepshead.jsonl")[:60]]:
        deal = schafkopf.load(row)
        if deal.declarer is None:
            continue
        payouts = []
        for result in ("won", "lost"):
            for ending in (result, f"{result}-schneider", f"{result}-schwarz"):
                with suppress(SchafkopfError):
                    payouts.append(deal.price(ending).payout)
        assert deal.price().payout == deal.bill.payout and deal.bill.payout in payouts
        compared += 1
    assert compared > 80


def test_the_partners_cards_count_among_the_runners():
    hand = Table().hand("GO HO HK H8 H7 EA G9 G7", contract="sauspiel-G")
    alone, helped = hand.runners(), hand.runners(partner="EO")
    assert (alone.held, alone.paid, helped.held, helped.paid) == (False, 0, True, 3)
    assert "partner" in repr(alone)
    assert hand.price(partner="EO").value == hand.price().value + 30


@pytest.mark.parametrize(
    ("preset", "cards"), [("schafkopf", STRONG), ("sheepshead", "QC QH JD AD 7S AH")]
)
def test_a_simulation_repeats_and_agrees_with_the_bid(preset, cards):
    hand = Table(preset).hand(cards)
    bids, deals = hand.bids(), hand.simulate()
    assert len(deals.won) == len(deals.points) == len(deals.payouts) == 1000
    assert abs(sum(deals.won) / 1000 - bids.wins[bids.best]) < 0.06
    assert all(won == (points > 60) for won, points in zip(deals.won, deals.points, strict=True))
    assert deals.points == hand.simulate().points != hand.simulate(seed=1).points
    assert sum(map(int, re.findall(r"\d–\d+ +(\d+)", repr(deals)))) == 1000


def test_the_bids_name_only_side_sows_that_cannot_be_called():
    text = repr(Table().hand(STRONG).bids())
    assert "cannot call the Eichel sow" in text and "cannot call the Schellen sow" in text
    assert "Herz sow" not in text


def test_the_values_are_those_behind_the_hint_and_the_review(deal):
    values = deal.values()
    assert values.best == deal.advice().move and set(values.payouts) == set(deal.legal_moves)
    for move in ("SZ", "GZ"):
        assert deal.play(move).review(2).decisions[-1].grade == values.grades[move]


def test_the_best_line_reaches_the_best_value(deal):
    solution = deal.solve()
    assert deal.play(*solution.line).bill.points == max(solution.values.values())


def test_odds_rest_on_what_the_seat_has_seen(deal):
    odds = deal.odds(0)
    assert set(odds.cards).isdisjoint(deal.hand(0).cards)
    assert all(sum(chances) == pytest.approx(1) for chances in odds.cards.values())
    record = json.loads(deal.record())
    hidden = schafkopf.load({**record, "hands": [record["hands"][0], None, None, None]})
    assert hidden.odds(0).cards == odds.cards


@pytest.mark.parametrize("preset", ["wirtshaus", "kurz", "sheepshead", "home-4"])
def test_every_question_is_answered_or_refused_in_words(preset):
    rng = Random(preset)
    table = Table(preset, language=rng.choice(("en", "de")))
    stages = [table.deal(rng.randrange(100))]
    while not stages[-1].is_over:
        stages.append(stages[-1].play(rng.choice(stages[-1].legal_moves)))
    answers = []
    for deal in (stages[1], stages[len(stages) * 2 // 3], stages[-1]):
        seat = rng.randrange(table.seats)
        hand = table.hand(stages[0].hand(seat).cards, contract=deal.contract, seat=seat)
        questions = [deal.legal, deal.taker, deal.runners, deal.price, deal.values, deal.solve]
        questions += [partial(deal.odds, seat), partial(deal.simulate, seat, deals=20)]
        questions += [hand.legal, hand.odds, hand.runners, hand.price, hand.advice]
        for question in (*questions, partial(hand.simulate, deals=20)):
            with suppress(SchafkopfError):
                answers.append(question())
    assert len(answers) > 12
    for answer in answers:
        assert "{" not in repr(answer) + answer._repr_markdown_() and answer._repr_html_()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Table().hand("EO GO").bids(), "whole hand of 8 cards, and this one has 2"),
        (lambda: Table().hand("").legal(), "hand of 1 to 8 cards"),
        (lambda: Table().hand("EO", trick="EO"), "more than once"),
        (lambda: Table().hand("EO", trick="E7 E8 E9 EK"), "at most 3 cards"),
        (lambda: Table().hand(STRONG).price(), "needs a game"),
        (lambda: Table().hand(STRONG, trick="E7").advice(), "needs a game"),
        (lambda: Table().hand(STRONG, contract="wenz").price("drawn"), "'won', 'won-schneider'"),
        (lambda: Table().hand(STRONG, contract="wenz", declarer=1).runners(), "declarer’s hand"),
        (lambda: Table().hand(STRONG, contract="sauspiel-E").runners(), "hold it yourself"),
        (lambda: Table().hand(STRONG, contract="wenz", seat=2).advice(), "not your turn"),
        (lambda: Table().hand(STRONG).simulate(deals=0), "from 1 to 100000"),
        (
            lambda: Table("sheepshead").hand("QC QH JD AD 7S AH", contract="alone").advice(),
            "buried",
        ),
        (lambda: Table().hand("EO GO HO SO EU GU HU SU").bids(), "a Sie"),
        (lambda: Table().deal(1).legal(), "has not begun"),
        (lambda: Table().deal(1).review(4), "0, 1, 2 or 3"),
        (lambda: Table().trick("").taker(), "No card"),
    ],
)
def test_a_question_that_does_not_fit_says_what_is_missing(call, message):
    with pytest.raises(SchafkopfError, match=re.escape(message)):
        call()


def test_text_makes_no_markup_in_markdown():
    escaped = as_markdown("![a](http://x/y.png) <img src=x>\n    # $1$\n---")
    assert escaped == "!\\[a\\](http://x/y.png) \\<img src=x\\>  \n\\# \\$1\\$  \n\\---"
