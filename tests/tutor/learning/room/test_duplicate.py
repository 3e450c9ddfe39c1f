"""The same cards at every table, from the seating to the standings."""

from fractions import Fraction
from random import Random

import pytest

from schafkopf.coach import Strength, advise
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffle
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.link import board_code
from schafkopf_tutor.games.party.duplicate import duplicate_result
from schafkopf_tutor.games.party.parties import find_party
from schafkopf_tutor.learning.room.comparison import BOTS, Comparison, share_of
from schafkopf_tutor.learning.room.duplicate import (
    MOST_DEALS,
    end_duplicate,
    programme,
    random_seating,
    start_parties,
    with_news,
)
from schafkopf_tutor.learning.room.links import linked_setups
from schafkopf_tutor.learning.room.scores import deal_table, nameless_table
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.class_register import delete_classes
from schafkopf_tutor.store.classes import Classes, ClassRefusedError, Teacher
from schafkopf_tutor.store.duplicates import MOST_PARTIES, Chair, Duplicates, read_duplicate
from schafkopf_tutor.store.live import following, key_of
from tests.support.room import open_room, play_deals

WORDS = Wording(catalogue=CATALOGUE)


@pytest.fixture
def room(progress, now):
    return open_room(progress, now)


def like_a_bot(view):
    return advise(view, Strength.NORMAL).action


def recklessly(view):
    return view.legal_actions()[-1]


def begin(room, now, chairs, preset="schafkopf", deals=3):
    plan = programme(load_rules(preset), "", False, [], deals, Random(4))
    duplicates, database = Duplicates(room.teacher), room.teacher.progress.database
    duplicates.create(plan.model_dump(mode="json"), now)
    wishes = [(room.pupils[name].learner, chair) for name, chair in chairs.items()]
    duplicates.seat(read_duplicate(database, room.group.id).id, wishes)
    start_parties(room.teacher, read_duplicate(database, room.group.id), now)


def compared(room):
    database = room.teacher.progress.database
    return Comparison(with_news(database, read_duplicate(database, room.group.id)))


@pytest.mark.parametrize(
    ("own", "others", "share"),
    [(20, [10, -50], 1), (20, [20, 30], Fraction(1, 4)), (-10, [0], 0), (5, [], None)],
)
def test_a_share_is_the_part_of_the_others_that_one_beats(own, others, share):
    assert share_of(own, others) == share


@pytest.mark.parametrize("preset", ["schafkopf", "sheepshead"])
def test_each_seat_is_compared_with_those_who_held_its_cards(room, now, database, preset):
    begin(room, now, {"Anna": Chair(1, 1), "Bert": Chair(2, 1)}, preset)
    play_deals(room, "Anna", 3, like_a_bot, now)
    play_deals(room, "Bert", 3, recklessly, now)
    comparison = compared(room)
    for number in range(3):
        anna, bert, bots = comparison.lines(number)
        assert bots.party == BOTS
        assert anna.result.deal.setup.hands == bert.result.deal.setup.hands
        assert anna.payouts == bots.payouts
        assert anna.shares[1] == share_of(anna.payouts[1], [bert.payouts[1], bots.payouts[1]])
    by_name = {it.name: it for it in comparison.standings(range(3))}
    assert [(it.name, it.place) for it in by_name.values()] == [("Anna", 1), ("Bert", 2)]
    for name, party in (("Anna", 1), ("Bert", 2)):
        deals = duplicate_result(database, comparison.saved.started[party].code).deals
        seats = [(1 - number) % deals[0].rules.seats for number in range(3)]
        assert by_name[name].payout == sum(map(lambda d, s: d.bill.payout[s], deals, seats))


def test_a_deal_is_shown_only_to_those_who_have_finished_it(room, now, database):
    anna, bert, cleo = (it.learner for it in room.pupils.values())
    begin(room, now, {"Anna": Chair(1, 0), "Bert": Chair(2, 0)})
    play_deals(room, "Anna", 2, like_a_bot, now)
    play_deals(room, "Bert", 1, like_a_bot, now)
    comparison = compared(room)
    assert [len(comparison.open_to(it)) for it in (anna, bert, cleo)] == [2, 1, 0]
    assert comparison.open_to_all == range(1)
    assert [it.deals for it in comparison.standings(comparison.open_to(bert))] == [1, 1]

    Duplicates(room.teacher).seat(comparison.saved.id, [(cleo, Chair(3, 0))])
    assert not compared(room).open_to_all
    with pytest.raises(ClassRefusedError, match="not-yours"):
        end_duplicate(Teacher(room.pupils["Anna"], room.group.id), comparison.saved.id)
    assert duplicate_result(database, comparison.saved.started[1].code)
    end_duplicate(room.teacher, comparison.saved.id)
    ended = compared(room)
    assert duplicate_result(database, ended.saved.started[1].code) is None
    assert ended.open_to(cleo) == ended.open_to_all == range(3)
    assert [len(ended.lines(it)) for it in range(3)] == [3, 2, 1]


def test_names_stay_off_the_projector_and_leave_with_their_pupil(room, now):
    begin(room, now, {"Anna": Chair(1, 0)}, deals=1)
    play_deals(room, "Anna", 1, like_a_bot, now)

    def text(table):
        return " ".join(table.itertext())

    wall = text(nameless_table(compared(room), 0, WORDS))
    assert "Table 1 · Bots only" in wall and "Anna" not in wall
    assert "Anna" in text(deal_table(compared(room), 0, WORDS, None))
    Classes(room.pupils["Anna"]).leave(room.group.id)
    later = text(deal_table(compared(room), 0, WORDS, None))
    assert "Anna" not in later and "has left" in later


@pytest.mark.parametrize(
    "delete",
    [
        lambda room: room.teacher.delete_class(),
        lambda room: delete_classes(room.teacher.progress.database, [room.group.id]),
        lambda room: Duplicates(room.teacher).remove(compared(room).saved.id),
    ],
    ids=["class", "class by the server's host", "round"],
)
def test_running_parties_close_with_their_class_or_round(room, progress, now, database, delete):
    other = open_room(progress, now)
    for it in (room, other):
        begin(it, now, {"Anna": Chair(1, 0)}, deals=1)
    own, others = (compared(it).saved.started[1].code for it in (room, other))
    woken = []
    with following([key_of(find_party(database, own).topic)], lambda: woken.append(own)):
        delete(room)
    assert find_party(database, own) is None and woken
    assert find_party(database, others)


def test_starting_twice_opens_each_party_once(room, now, database):
    plan = programme(load_rules("kurz"), "", True, [], 1, Random(1))
    Duplicates(room.teacher).create(plan.model_dump(mode="json"), now)
    saved = read_duplicate(database, room.group.id)
    learners = [it.learner for it in room.pupils.values()]
    wishes = random_seating(saved, learners, 2, Random(1))
    assert [chair for _, chair in wishes] == [(1, 0), (1, 1), (2, 0)]
    Duplicates(room.teacher).seat(saved.id, wishes)
    saved = read_duplicate(database, room.group.id)
    start_parties(room.teacher, saved, now)
    first = compared(room).saved.started
    start_parties(room.teacher, saved, now)
    assert compared(room).saved.started == first
    with pytest.raises(ClassRefusedError, match="too-many-parties"):
        random_seating(saved, range(MOST_PARTIES), 1, Random(1))


def test_a_teachers_own_deals_come_first_and_must_fit_the_table():
    rules = load_rules("schafkopf")
    setup = shuffle(rules, 7)
    link = f"http://host/board?lines={board_code(Board.of(Deal.start(setup), 0))}"
    own = linked_setups(f" {link}\r\n\r\n", MOST_DEALS)
    plan = programme(rules, "", False, own, 2, Random(1))
    assert plan.setup(0).hands == setup.hands != plan.setup(1).hands
    for make, cause in (
        (lambda: programme(load_rules("kurz"), "", False, own, 2, Random(1)), "Your deal 1"),
        (lambda: linked_setups(f"{link}\nnonsense", MOST_DEALS), "Link 2: That is not a link"),
        (lambda: linked_setups(f"{link} " * 17, MOST_DEALS), "at most 16"),
    ):
        with pytest.raises(RuleError) as refused:
            make()
        assert cause in WORDS.say(refused.value.why)
