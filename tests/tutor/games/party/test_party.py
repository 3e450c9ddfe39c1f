from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from threading import Barrier

import pytest

from schafkopf.cards import parse_cards
from schafkopf.coach import Strength
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.actions import Play
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.games.analysis.stored import load_stored
from schafkopf_tutor.games.party import parties, seats
from schafkopf_tutor.games.party.duplicate import (
    bots_play,
    duplicate_result,
    open_duplicate,
)
from schafkopf_tutor.games.party.parties import Parties, close_party
from schafkopf_tutor.games.party.terms import MOST_OF_A_HOST, MOST_WATCHERS
from schafkopf_tutor.learning.mistakes.summary import sum_up
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.handover import hand_over
from schafkopf_tutor.store.learners import Learners, holdings
from schafkopf_tutor.store.live import following, key_of
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.transfer import Transfer
from tests.support.games import deal_of
from tests.support.party import Friend, Friends, terms_for
from tests.support.play_page import HANDS
from tests.support.postgres import empty_postgres


def second_trick():
    """Anna leads."""
    return deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, play="EO E7 SU H7")


@pytest.fixture
def friends(database):
    """Anna, Ben and Cilli with a bot."""
    return Friends(database, (0, 1, 2), deal=second_trick())


def card(code):
    return Answer(cards=parse_cards(code))


def refusal(deed):
    with pytest.raises(RefusedError) as refused:
        deed()
    return refused.value.why.id


def hand(friend):
    return [face.card for row in friend.scene.rows for face in row.cards]


def test_each_sees_the_others_by_name_and_only_the_one_who_is_due_can_tap(friends):
    assert [it.name for it in friends[1].scene.felt.players] == ["You", "Cilli", "Xaver", "Anna"]
    assert [it.text for it in friends[1].scene.felt.players[2].tags][-1] == "Bot"
    assert [bool(friends[it].scene.rows[0].id) for it in range(3)] == [True, False, False]
    with friends[2].wakes() as woken:
        friends[0].play()
    assert len(woken) == 1 and friends[2].scene.felt.players[2].played.card in friends.deal.played


def test_a_bot_gives_up_its_name_to_a_person(database):
    friends = Friends(database, (0,))
    party = friends.party.with_member(friends[0].learner, name="resi")
    assert party.names == ("resi", "Sepp", "Toni", "Xaver")


def test_the_hosts_choices_bind_everybody(database):
    load_kernels()
    friends = Friends(database, (0, 1), deal=second_trick(), hints=False, guard=False, undo=False)
    friends[0].viewer.keep_hint_open()
    assert friends[0].offered == [] and friends[0].scene.messages == ()
    friends[0].viewer.answer(card("GZ"), friends.rng, guard=True)
    assert len(friends.deal.played) == 5 and friends[0].offered == []
    assert friends[0].viewer.slip is None and not friends[0].viewer.member.help


def test_a_move_is_taken_back_only_if_all_agree(friends):
    before = friends.deal
    friends[0].play()
    friends[1].play()
    assert "undo" not in friends[2].offered
    friends[0].tap("undo")
    friends[1].tap("allow-undo")
    assert len(friends.deal.played) == 6
    assert "Cilli agrees" in friends[0].scene.messages[0].text
    friends[2].tap("allow-undo")
    assert friends.deal == before
    assert [friends.party.holder(it).help for it in range(3)] == [{"undo"}, set(), set()]


def test_after_a_no_nobody_is_asked_again_until_the_next_move(friends):
    friends[0].play()
    friends[0].tap("undo")
    friends[2].tap("refuse-undo")
    assert friends[0].offered == [] and "move stands" in friends[0].scene.messages[0].text
    friends[1].play()
    assert friends[0].offered == ["undo"]


def test_a_kontra_that_is_taken_back_opens_its_round_again(database):
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0)
    friends = Friends(database, (1, 3), deal=deal.apply(Play(*parse_cards("EO"))))
    friends[3].tap("kontra")
    friends[1].tap("pass")
    while friends.party.game.sealed is not None:
        friends.play_on()
    friends[3].tap("undo")
    friends[1].tap("allow-undo")
    assert friends.deal.kontras == () and "kontra" in friends[1].offered


def test_a_bot_stands_in_for_one_who_keeps_the_others_waiting_until_he_is_back(friends):
    friends[0].play()
    friends.wait(44)
    assert "stand-in:1" not in friends[2].offered and friends[2].sent["timer"] == 1
    friends.wait(1)
    assert "stand-in:1" not in friends[1].offered
    friends[2].tap("stand-in:1")
    assert friends.deal.to_move == 2 and friends[1].offered[0] == "come-back"
    friends[1].tap("come-back")
    friends.play_out()
    load_kernels()
    key = DealKey(friends[1].look() and friends[1].viewer.member.sitting, 0)
    review = load_stored(Games(friends.database, friends[1].learner), key).review()
    assert len(review.turns) == 6, "neither the card of the set-up nor the bot's"


def test_the_game_waits_while_everybody_is_away(friends):
    for player in (2, 1, 0):
        friends[player].viewer.set_away(True)
    assert friends.deal == second_trick()
    friends[1].tap("come-back")
    assert friends.deal.to_move == 1


def test_a_deleted_learner_leaves_his_seat_to_a_bot(friends):
    friends[0].play()
    Learners(friends.database).delete(friends[1].learner)
    friends.wait(5)
    assert friends[2].scene.rows[0].id and friends.party.names[1] == "Sepp"


def test_a_hard_bots_search_does_not_hold_back_a_persons_card(database):
    load_kernels()
    friends = Friends(database, (0, 3), deal=second_trick(), bots=Strength.HARD)
    with friends[3].wakes() as woken:
        friends[0].play()
    assert len(woken) == 3 and friends.deal.to_move == 3


def test_a_standing_hint_waits_until_the_felt_has_shown_the_others_moves(database):
    friends = Friends(database, (0, 3), deal=second_trick())
    friends[0].play()
    *lead_in, _ = friends[3].look()
    viewer = friends[3].viewer
    assert len(lead_in) == 2 and viewer.lacks_hint and not viewer.has_shown_all
    friends.wait(viewer.seconds_to_show_all)
    assert viewer.has_shown_all


def test_a_watcher_sees_one_hand_and_only_while_its_holder_agrees(friends):
    wally = friends.admit("Wally")
    assert hand(wally) == []
    friends.change(lambda party: seats.ask_to_watch(party, wally.learner, 1))
    assert hand(wally) == [] and "show-cards" not in friends[0].offered
    friends[1].tap("show-cards")
    assert hand(wally) == hand(friends[1]) and wally.offered == []
    friends.change(lambda party: seats.answer_watcher(party, 1, wally.learner, False))
    assert hand(wally) == [] and seats.may_ask(friends.party, wally.learner) == []


def test_a_newcomer_gets_a_bots_seat_with_the_next_deal_and_not_before(friends):
    dora = friends.admit("Dora", wants_seat=True)
    assert hand(dora) == [] and friends.party.free_players == []
    friends.play_out()
    for player in range(3):
        friends[player].tap("next")
    assert len(hand(dora)) == 8 and holdings(friends.database, dora.learner).deals == 0


def test_a_newcomer_can_go_on_where_everybody_has_left(friends):
    for player in (2, 1, 0):
        friends.change(lambda party, id=friends[player].learner: seats.leave(party, id))
    dora = friends.admit("Dora", wants_seat=True)
    dora.tap("next")
    assert len(hand(dora)) == 8


def test_afterwards_all_see_everything_and_each_has_his_own_deal(friends):
    games = Games(friends.database, friends[1].learner)
    export = Transfer(Progress(friends.database, friends[1].learner)).export
    friends[0].tap("hint")
    assert games.latest("party") is None and not list(export().sittings)
    friends.play_out()
    scene = friends[1].scene
    shown = [face.card for it in scene.felt.players for face in it.cards] + hand(friends[1])
    assert sorted(shown) == sorted(friends.rules.deck)
    assert scene.sheets[1].head == ("Game", "Anna", "You", "Cilli", "Xaver")
    stored = load_stored(games, DealKey(friends[1].viewer.member.sitting, 0))
    assert (stored.deal, stored.seat, stored.manner) == (friends.deal, 1, "unaided")
    assert stored.names == ("Anna", "Ben", "Cilli", "Xaver")
    load_kernels()
    sum_up(games, stored.key)
    assert games.reviews.manners() == {"unaided": 1}
    close_party(friends.database, friends.code)
    elsewhere = friends.new_learner()
    Transfer(Progress(friends.database, elsewhere)).add(export())
    assert holdings(friends.database, elsewhere).deals == 1


def test_all_step_through_the_deal_together_and_each_may_drop_out(friends):
    friends.play_out()
    wally = friends.admit("Wally")
    friends[0].tap("walk")
    (forward,) = (it for it in friends[2].scene.choices if it.id == "walk-forward")
    friends[1].tap("walk-forward")
    friends[2].viewer.answer(forward.answer, friends.rng)
    assert friends.party.wait.step == 1, "two taps at once count once"
    friends[1].tap("leave-walk")
    for _ in range(8):
        wally.tap("walk-later")
        assert friends[0].scene.felt.players[1].played == wally.scene.felt.players[1].played
    assert hand(friends[0]) == [] and "next" in friends[1].offered


def test_the_next_deal_waits_for_all_and_a_new_match_follows_the_last(database):
    friends = Friends(database, (0, 2), load_rules("home-3"))
    while not friends.party.game.is_finished:
        friends.play_out()
        over = friends.deal
        friends[0].tap("next")
        assert friends.deal == over and "Waiting for Cilli" in friends[0].scene.prompt
        if not friends.party.game.is_finished:
            friends[2].tap("next")
    friends.wait(45)
    friends[0].tap("stand-in:2")
    assert friends.party.game.number == 0 and friends.party.records == ()


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_moves_at_once_from_several_stores_count_once_and_none_is_lost(kind, tmp_path, monkeypatch):
    # As between processes, which share nothing but the database.
    monkeypatch.setattr(parties, "_remember", lambda party: party)

    def at_once(*deeds):
        gate = Barrier(len(deeds))
        with ThreadPoolExecutor(len(deeds)) as pool:
            list(pool.map(lambda deed: (gate.wait(), deed()), deeds))

    def play(address):
        one, two = open_database(address), open_database(address)
        deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0)
        friends = Friends(one, (0, 1, 2, 3), deal=deal)
        elsewhere = Parties(two, lambda: friends.now, Random(1))
        tabs = {it: Friend(friends, friends[it].learner, elsewhere) for it in range(4)}
        at_once(
            lambda: friends[0].viewer.answer(card("EO"), friends.rng),
            lambda: tabs[0].viewer.answer(card("GO"), friends.rng),
        )
        assert len(friends.deal.played) == 1
        at_once(friends[1].play, tabs[2].play, lambda: friends[3].tap("kontra"))
        assert friends.deal.kontras == (3,)
        friends.play_out()
        assert [holdings(two, it.learner).deals for it in tabs.values()] == [1] * 4
        one.engine.dispose()
        two.engine.dispose()

    if kind == "sqlite":
        play(tmp_path / "progress.sqlite")
    else:
        with empty_postgres() as url:
            play(url)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (" \u200b ", "name-empty"),
        ("x" * 17, "name-too-long"),
        ("x" * 100_000, "name-too-long"),
        ("an\u202ena ", "name-taken"),
        ("Du", "name-is-you"),
    ],
    ids=range(5),
)
def test_a_bad_name_is_refused(friends, typed, why):
    assert refusal(lambda: friends.admit(typed)) == why
    assert len(friends.party.members) == 3


def test_seats_and_watchers_are_limited(friends):
    friends.admit("Dora", wants_seat=True)
    assert refusal(lambda: friends.admit("Emil", wants_seat=True)) == "full"
    watchers = [friends.admit(f"Watcher {number}") for number in range(MOST_WATCHERS)]
    assert refusal(lambda: friends.admit("Emil")) == "too-many-watchers"
    sit = lambda party: seats.sit(party, watchers[0].learner, 3)  # noqa: E731
    assert refusal(lambda: friends.change(sit)) == "seat-taken"


def test_a_locked_party_keeps_out_whoever_is_not_in_it_except_its_host(friends, monkeypatch):
    anna, ben = friends[0].learner, friends[1].learner
    friends.change(lambda party: seats.set_open(seats.leave(seats.leave(party, ben), anna), False))
    monkeypatch.setattr(parties, "_remembered", OrderedDict())

    def comes(learner, name, wants_seat=True):
        return friends.change(lambda party: seats.join(party, learner, name, wants_seat))

    assert refusal(lambda: comes(ben, "Ben")) == "locked"
    assert refusal(lambda: comes(friends.new_learner(), "Benno", False)) == "locked"
    assert anna in comes(anna, "Anna").members
    friends.change(lambda party: seats.set_open(party, True))
    assert ben in comes(ben, "Ben").members


def test_parties_are_limited_and_idle_ones_make_room(friends, monkeypatch):
    def open_one(host):
        return friends.parties.open(host, terms_for(friends.rules), lambda party: party)

    host = friends[0].learner
    for _ in range(MOST_OF_A_HOST - 1):
        open_one(host)
    assert refusal(lambda: open_one(host)) == "too-many-own"
    monkeypatch.setattr(parties, "MOST_OF_A_SERVER", MOST_OF_A_HOST)
    assert refusal(lambda: open_one(friends[1].learner)) == "too-many"
    friends.wait(31 * 24 * 3600)
    assert friends.parties.of(host)[1:] and [open_one(host)] == friends.parties.of(host)


def test_a_seat_follows_progress_that_joins_another_learners(friends):
    database, anna, other = friends.database, friends[0].learner, friends.new_learner()
    friends.play_out()
    Transfer(Progress(database, other)).add(Transfer(Progress(database, anna)).export())
    with database.transaction() as db:
        hand_over(db, anna, other)
    member = friends.party.members[other]
    assert (friends.party.host, member.name) == (other, "Anna")
    assert load_stored(Games(database, other), DealKey(member.sitting, 0)).deal == friends.deal


def test_a_duplicate_round_has_fixed_deals_and_seats(friends):
    database, rules, ends = friends.database, friends.rules, []
    setups = [shuffle(rules, seed) for seed in (3, 4)]
    people = [None, (friends[1].learner, "Ben"), None, None]
    choices = {"hints": False, "topic": "round", "back": "room"}
    host = friends[0].learner
    friends.code = open_duplicate(database, host, rules, "", setups, people, friends.now, **choices)
    friends.tabs = {1: Friend(friends, friends[1].learner)}
    assert refusal(lambda: friends.admit("Wally")) == "closed-round"
    with following([key_of("round")], lambda: ends.append(friends.now)):
        friends.play_out()
        friends[1].tap("next")
        assert len(duplicate_result(database, friends.code).deals) == 1
        friends.play_out()
    assert friends[1].offered[0] == "results" and len(ends) == 2
    par = tuple(bots_play(replace(setup, seed=None)) for setup in setups)
    assert duplicate_result(database, friends.code) == (par, (None, "Ben", None, None), True)
    close_party(database, friends.code)
    assert duplicate_result(database, friends.code) is None
    assert holdings(database, friends[1].learner).deals == 2
