"""The exam: no aid on the table, and counts and prices that agree with the bill."""

import re
from itertools import count, islice
from random import Random

import pytest

from schafkopf import maxims
from schafkopf.cards import TOTAL_POINTS
from schafkopf.rules.actions import Pass, Play
from schafkopf.rules.presets import PRESETS
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.scenes import SittingScenes
from schafkopf_tutor.games.play.sitting import Sitting, empty_match, start_match
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.learning.exam.rehearsal import (
    GAMES,
    Mark,
    Marks,
    Rehearsal,
    add_mark,
    saved_marks,
)
from schafkopf_tutor.learning.exam.scenes import question, reckoning, unaided
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names


def words_for(sitting, language="en"):
    rules = sitting.agreement.rules
    names = seat_names(rules.seats, sitting.seat)
    return Wording(language, rules.pattern, rules.family, names, sitting.seat, CATALOGUE)


def sit(progress, preset, errors=0):
    """Every state of an exam in which the first `errors` figures are one too high."""
    rng = Random(preset)
    sitting = start_match(Agreement(mode="exam", preset=preset), rng)
    while not (state := Rehearsal(sitting, saved_marks(progress, "1"))).is_finished:
        yield state
        if state.task:
            figure = state.answers[state.task] + (len(state.marks.marks) < errors)
            add_mark(progress, "1", state.marked(state.task, figure))
        elif sitting.deal.is_over:
            sitting = sitting.next_deal(rng)
        else:
            sitting = sitting.move(maxims.advise(sitting.view).action)
    yield state


@pytest.mark.parametrize("preset", PRESETS)
def test_the_figures_are_the_bills_and_are_not_shown_before_they_are_asked(progress, preset):
    for state in sit(progress, preset):
        sitting, bill = state.sitting, state.sitting.deal.bill
        if bill is None:
            continue
        scene = reckoning(state, words_for(sitting, "de"))
        assert bool(scene.sheets) == (state.task is None and bool(bill.lines))
        if state.task == "points":
            assert not scene.messages
            if bill.declarers:
                own = bill.points if sitting.seat in bill.declarers else TOTAL_POINTS - bill.points
                lost_bury = sitting.deal.bury and bill.points == 0
                assert lost_bury or state.answers["points"] == own
        if state.task == "price" and bill.declarers and not sitting.deal.pot:
            assert state.answers["price"] == min(map(abs, bill.payout))
    assert (state.is_passed, state.sitting.match.games_played) == (True, GAMES)


def test_no_trick_is_said_only_of_a_whole_side(progress):
    lonely = 0
    for state in sit(progress, "schafkopf"):
        if state.task == "price":
            deal, scene = state.sitting.deal, reckoning(state, words_for(state.sitting))
            sides = {trick.winner in deal.declarers for trick in deal.tricks}
            assert any("took no trick" in it.text for it in scene.messages) == (len(sides) == 1)
            lonely += len(sides) == 2 and not all(map(deal.tricks_won, range(4)))
    assert lonely


def test_the_table_gives_no_aid(progress):
    for state in sit(progress, "schafkopf"):
        words = words_for(state.sitting)
        scene = unaided(
            SittingScenes(state.sitting, words).scene(TurnState()), state.sitting.view, words
        )
        assert " led" not in scene.prompt
        assert not (scene.tools or scene.messages or scene.sheets)
        assert not any(face.trump for row in scene.rows for face in row.cards)
        assert not any(player.score for player in scene.felt.players)
        assert "Partner" not in [tag.text for it in scene.felt.players for tag in it.tags]


def test_the_price_is_asked_with_the_tariff_and_a_wrong_count_is_taken_apart(progress):
    states = sit(progress, "wirtshaus", errors=2 * GAMES)
    state = next(it for it in states if it.task == "price" and it.mark_of("points"))
    reply, *_, talk = reckoning(state, words_for(state.sitting)).messages
    _, right, fat, pictures = map(int, re.findall(r"\d+", reply.text))
    assert right == fat + pictures == state.answers["points"]
    assert "a Sauspiel costs 10, a single game 20, and each extra 5" in talk.text


@pytest.mark.parametrize(("errors", "passed"), [(1, True), (2, False)])
def test_one_slip_is_allowed(progress, errors, passed):
    *_, last = sit(progress, "kurz", errors)
    assert (len(last.marks.slips), last.is_passed) == (errors, passed)


def test_a_second_answer_or_the_same_forbidden_card_again_changes_nothing(progress):
    wrong = Mark(deal=0, task="points", given=60, right=False)
    forbidden = Mark(deal=0, task="move", right=False, rule="follow-suit")
    for mark in (wrong, Mark(deal=0, task="points", given=61, right=True), forbidden, forbidden):
        add_mark(progress, "1", mark)
    assert saved_marks(progress, "1").marks == (wrong, forbidden)


def is_following(view):
    return view.trick.plays and view.to_move == view.seat


def test_five_forbidden_cards_in_three_tricks_are_five_slips(progress):
    turns = (it for it in sit(progress, "schafkopf") if is_following(it.sitting.view))
    tried = []
    for state in turns:
        view = state.sitting.view
        for move in [Play(card) for card in view.hand if view.refusal(Play(card))][:2]:
            tried.append(state.forbidden(move, view.refusal(move).id))
        if len(tried) >= 5:
            break
    for mark in tried[:5] * 2:
        add_mark(progress, "1", mark)
    assert len({(it.deal, it.rule) for it in tried[:5]}) < 5
    assert len(saved_marks(progress, "1").slips) == 5


def without_sides(preset):
    """Finished deals that nobody wanted to play."""
    agreement = Agreement(mode="exam", preset=preset)
    for seed in count():
        deal, rng = empty_match(agreement).next_deal(seed), Random(seed)
        while not deal.is_over:
            deal = deal.apply(rng.choice(deal.legal_actions()) if deal.game else Pass())
        yield Rehearsal(Sitting.start(agreement, deal), Marks())


@pytest.mark.parametrize(("preset", "verb"), [("kurz", "pay to"), ("sheepshead", "get from")])
def test_the_price_of_a_game_without_sides_is_one_players_share(preset, verb):
    for state in islice((it for it in without_sides(preset) if "price" in it.answers), 8):
        payout, words = state.sitting.deal.bill.payout, words_for(state.sitting)
        lone = max(range(len(payout)), key=lambda seat: abs(payout[seat]))
        who = "do you" if lone == words.me else f"does {words.names[lone]}"
        assert question(state, "price", words).startswith(f"How much {who} {verb} each of")
        assert state.answers["price"] == abs(payout[lone - 1])


def test_a_wrong_count_on_a_tied_leaster_gets_its_reply():
    tied = next(it for it in without_sides("sheepshead") if list(it.answers) == ["points"])
    state = tied._replace(marks=Marks(marks=(tied.marked("points", 119),)))
    reply = reckoning(state, words_for(state.sitting)).messages[0]
    assert reply.text.startswith(f"You counted 119, but it is {state.answers['points']}.")
