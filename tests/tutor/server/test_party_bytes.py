"""A party on two real servers that share PostgreSQL, judged by the bytes that they send."""

from contextlib import ExitStack
from datetime import timedelta
from urllib.request import ProxyHandler, build_opener

import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.actions import Play
from schafkopf_tutor.store.database import open_database
from tests.support.app import App
from tests.support.games import deal_of
from tests.support.guests import Guest, new_tokens, parties_in, seat_visitors
from tests.support.play_page import HANDS
from tests.support.postgres import empty_postgres


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("servers")
    with empty_postgres() as url:
        flags = ("--shared", "--database", url)
        with App(folder, flags=flags) as one, App(folder, flags=flags) as two:
            yield url, one, two
    assert "Traceback" not in one.log.read_text()


def drawn(guest):
    """Each element of the page, but for those that hold the party's keys and the time."""
    elements = [element.SerializeToString() for element, _ in guest.page]
    return [it for it in elements if b'"keys"' not in it and b"--time:" not in it]


def quoted(cards):
    return [f'"{card.code("german")}"'.encode() for card in cards]


def kontra_round(servers, tokens, partner):
    """What the declarer and a watcher get while three others are asked, or seem to be."""
    url, one, two = servers
    hands = list(HANDS)
    hands[2], hands[partner] = hands[partner], hands[2]
    deal = deal_of(hands=hands, contract="sauspiel-G", declarer=0).apply(Play(parse_card("EO")))
    code = seat_visitors(url, tokens, deal)
    database = open_database(url)
    party = parties_in(database).change(
        code, lambda it: it.with_wait(round_time=timedelta(hours=1))
    )
    database.engine.dispose()
    with ExitStack() as stack:
        guests = [
            stack.enter_context(Guest(two if number % 4 else one, token, code))
            for number, token in enumerate(tokens)
        ]
        declarer, *asked, watcher = guests
        for guest, hand in zip(guests, [*map(parse_cards, hands), ()], strict=True):
            sent = guest.open(f"friends?table={code}").received
            hidden = set(deal.rules.deck) - {*hand, *deal.played}
            assert all(it in sent for it in quoted(hand)), "so the search can find cards"
            assert not any(it in sent for it in quoted(hidden))
            assert party.terms.secret.encode() not in sent and guest.errors == []
        seen = [drawn(declarer), drawn(watcher)]
        while declarer.follow(0) or watcher.follow(0):
            pass
        declarer.heard.clear()
        for guest in asked:
            if "pass" in guest.choices:
                guest.answer(choice="hint")
            seen.append(drawn(declarer.look()))
            guest.answer(choice=guest.choices[0])
        # Told by the other process.
        while not declarer.follow(timeout=60):
            pass
        declarer.follow(timeout=0.2)
        assert declarer.heard.count("look") == 1 and set(declarer.heard) <= {"look", "beat"}
        assert declarer.scene["prompt"] == "It is Ben’s turn."
        return [*seen, drawn(declarer), drawn(watcher.look())]


def test_the_bytes_show_no_hidden_card_no_hint_and_not_who_is_asked_for_a_kontra(servers):
    tokens = new_tokens(5)
    worlds = (kontra_round(servers, tokens, partner) for partner in (1, 3))
    for one, other in zip(*worlds, strict=True):
        assert [it for it in one if it not in other] == [] and len(one) == len(other)


def test_a_tap_on_a_scene_that_another_tab_has_left_behind_does_not_count(servers):
    url, one, two = servers
    tokens = new_tokens(1)
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, play="EO E7 SU H7")
    code = seat_visitors(url, tokens, deal)
    with Guest(one, tokens[0], code) as first, Guest(two, tokens[0], code) as second:
        stamp = second.table["stamp"]
        first.answer(cards=["GO"])
        second.look().answer(cards=["HO"], stamp=stamp)
        assert "had just moved on" in second.scene["messages"][0]["text"]
        assert second.scene["rows"] == first.look().scene["rows"]
        assert len(first.scene["rows"][0]["cards"]) == 6


def test_a_stranger_with_the_link_gets_no_card_and_only_a_few_guesses(servers):
    url, one, _ = servers
    tokens = new_tokens(2)
    code = seat_visitors(url, tokens)
    fetch = build_opener(ProxyHandler({})).open
    assert fetch(f"{one.url}/friends?table={code}").read() == fetch(one.url).read()
    with Guest(one, "stranger", code) as stranger, Guest(one, tokens[1], code) as player:
        assert stranger.has_button("sit") and b"card_table" not in stranger.received
        for number in range(10):
            assert b"no such table" in stranger.open(f"friends?table={number:08}").received
        assert b"wait a minute" in stranger.open(f"friends?table={code}").received
        assert player.open(f"friends?table={code}").scene["rows"]
