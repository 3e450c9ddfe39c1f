"""No new sitting ends another."""

from datetime import timedelta
from itertools import count
from random import Random

import pytest

from schafkopf import maxims
from schafkopf.rules.presets import load_rules
from schafkopf_tutor.games.analysis.retry import retry
from schafkopf_tutor.games.own_rules.choice import ChosenTable
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.commands import Button, MakeMove
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.lobby import Lobby
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.reviews import Summary
from schafkopf_tutor.store.sittings import Sittings
from schafkopf_tutor.store.transfer import Transfer


@pytest.fixture(autouse=True)
def search_is_warming_up(monkeypatch):
    monkeypatch.setattr("schafkopf_tutor.games.play.hints.is_ready", lambda: False)


@pytest.fixture
def clock(now):
    seconds = count()
    return lambda: now + timedelta(seconds=next(seconds))


@pytest.fixture
def matches(progress, games, clock):
    return Lobby(progress, games, "match", clock)


def dealt(mode="match", preset="schafkopf", seed=0):
    return start_match(Agreement(mode=mode, preset=preset), Random(seed))


def play(controller, until):
    rng = Random(0)
    while not until(controller.sitting):
        is_over = controller.sitting.deal.is_over
        command = (
            Button.NEXT if is_over else MakeMove(maxims.advise(controller.sitting.view).action)
        )
        controller.answer(Answer(command=command), rng)
    return controller


def in_second_deal(sitting):
    return sitting.number == 1


def waiting(lobby, **only):
    return [it.controller.id for it in lobby.unfinished(**only)]


def test_a_match_outlasts_a_new_one_and_goes_on_at_the_same_card(matches):
    first = play(matches.begin(dealt()), in_second_deal)
    matches.leave()
    assert matches.current() is None
    second = matches.begin(dealt(preset="sheepshead"))
    assert (matches.current(), waiting(matches)) == (second.id, [second.id, first.id])
    (found,) = matches.unfinished(at=ChosenTable("", load_rules()))
    matches.take_up(found.controller.id)
    assert (matches.current(), found.controller.sitting) == (first.id, first.sitting)


@pytest.mark.parametrize("has_chosen", [True, False], ids=["today", "from-the-first-release"])
def test_an_imported_later_match_waits_beside_the_running_one(
    database, progress, games, matches, clock, has_chosen
):
    running = matches.begin(dealt()) if has_chosen else Controller.begin(games, dealt(), clock)
    play(running, in_second_deal)
    elsewhere = Progress(database, Learners(database).add("Laptop", clock()).id)
    Lobby(elsewhere, Games(database, elsewhere.learner), "match", clock).begin(dealt(seed=1))
    Transfer(progress).add(Transfer(elsewhere).export())
    assert Controller.resume(games, matches.current(), clock).sitting == running.sitting
    assert len(waiting(matches)) == 2


def test_trying_again_keeps_the_unfinished_practice_deal(progress, games, clock):
    deals = Lobby(progress, games, "practice", clock)
    first = deals.begin(dealt("practice"))
    retry(games, progress, dealt(seed=1).deal, 0, clock())
    assert waiting(deals) == [deals.current(), first.id]


def test_a_finished_sitting_is_closed_until_a_move_is_taken_back(progress, games, clock):
    deals = Lobby(progress, games, "practice", clock)
    controller = play(deals.begin(dealt("practice")), lambda sitting: sitting.deal.is_over)
    assert (waiting(deals), Sittings(progress, "practice").unclosed()) == ([], [])
    assert deals.current() == controller.id
    controller.answer(Answer(command=Button.UNDO), Random(0))
    assert waiting(deals) == [controller.id]


def test_only_a_graded_practice_deal_is_taken_for_finished_unread(progress, games, clock):
    deals = Lobby(progress, games, "practice", clock)
    ids = {}
    for manner in ("unaided", ""):
        controller = deals.begin(dealt("practice"))
        key = DealKey(ids.setdefault(manner, controller.id), 0)
        games.reviews.keep(key, games.deal(key).data, Summary(clock(), manner=manner))
    assert waiting(deals) == [ids[""]]


def test_giving_up_keeps_the_finished_deals_and_yields_to_a_later_move(matches, games, clock):
    controller = matches.begin(dealt())
    stale = Controller.resume(games, controller.id, clock)
    play(controller, in_second_deal)
    matches.give_up(stale)
    assert waiting(matches) == [controller.id]
    matches.give_up(controller)
    assert (matches.current(), waiting(matches)) == (None, [])
    assert games.deal(DealKey(controller.id, 0))


def test_a_match_that_lacks_a_deal_is_not_offered(matches, games, clock):
    controller = Controller.begin(games, dealt(), clock)
    assert games.save(controller.id, 0, 2, controller.sitting.current.to_json(), clock())
    assert (matches.current(), waiting(matches)) == (None, [])
