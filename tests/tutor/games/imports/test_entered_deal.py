from itertools import pairwise
from random import Random

import pytest

from schafkopf.cards import parse_cards
from schafkopf.records.replay import load_deal
from schafkopf.records.summary import summarise
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import (
    UNSEEN,
    Bury,
    GiveBack,
    LayUnder,
    Offer,
    Play,
    Take,
    action_code,
    parse_action,
)
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.imports.entered_deal import (
    EnteredDeal,
    store_entered_deal,
    stored_entered_deal,
)
from schafkopf_tutor.games.imports.scenes import gap_scene, question_scene, table_scene
from schafkopf_tutor.games.imports.taps import answered
from schafkopf_tutor.games.play import hints
from schafkopf_tutor.games.play.commands import Button, MakeMove, NameMussSeat
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.progress import Progress
from tests.support.playouts import random_deal, random_rules

HAND = "EO GO HA HZ G7 E7 SA S7"
SEPP_CALLS_GRAS = "pass, play, pass, pass, announce sauspiel-G"


def words_for(entered, language="en"):
    rules, seat = entered.rules, entered.seat
    names = seat_names(rules.seats, seat)
    return Wording(language, rules.pattern, rules.family, names, seat, CATALOGUE)


def answer_for(step):
    if step.isupper():
        return Answer(cards=parse_cards(step))
    is_button = step in [button.id for button in Button]
    return Answer(command=Button(step) if is_button else MakeMove(parse_action(step)))


def enter(moves, hand=HAND, rules="schafkopf"):
    """The learner is forehand. Cards are tapped, all else is a button."""
    entered, turn_state = EnteredDeal(preset=rules), TurnState()
    for step in (*hand.split(), *filter(None, moves.split(", "))):
        assert turn_state.refusal is None, step
        entered, turn_state = answered(entered, turn_state, answer_for(step))
    return entered, turn_state


def offered(entered):
    words = words_for(entered)
    scenes = [table_scene(entered, TurnState(), words), question_scene(entered, TurnState(), words)]
    choices = {choice.id for scene in scenes for choice in scene.choices}
    cards = {face.card for it in scenes for row in it.rows if row.id for face in row.cards}
    return choices, cards


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seed", range(2))
def test_any_real_deal_can_be_entered_and_taken_back(preset, seed):
    rules = random_rules(Random(seed), preset)
    real = random_deal(rules, seed, lambda deal: deal.is_over and deal.tricks)
    seat = (real.declarer or 0) if seed else rules.seats - 1
    check_entering(real, seat)


def test_another_players_under_call_can_be_entered():
    real = random_deal(load_rules("sheepshead"), 0, lambda deal: deal.is_over and deal.went_under)
    check_entering(real, (real.declarer + 1) % 5)


@pytest.mark.parametrize(
    ("after_the_offerer", "is_taken"), [(0, True), (1, True), (2, True), (3, True), (1, False)]
)
def test_a_hochzeit_can_be_entered_from_every_seat(after_the_offerer, is_taken):
    def is_wanted(deal):
        was_offered = deal.is_over and deal.tricks and deal.offerer is not None
        return was_offered and deal.is_offer_taken == is_taken

    real = random_deal(load_rules("schafkopf", {"extra_games": ["hochzeit"]}), 0, is_wanted)
    check_entering(real, (real.offerer + after_the_offerer) % 4)


@pytest.mark.parametrize(("card", "said"), [("S8", "is no trump"), ("HA", "in your own hand")])
def test_the_card_that_was_taken_is_another_players_trump(card, said):
    moves = ("pass", "pass", "offer ??", "pass", "pass", "pass")
    asked = EnteredDeal(options={"extra_games": ["hochzeit"]}, dealt=HAND.split(), moves=moves)
    assert offered(asked)[0] == {"pass"}
    entered, turn_state = answered(asked, TurnState(), answer_for(card))
    assert entered is asked and said in words_for(entered).say(turn_state.refusal)


def is_told(real, seat, move):
    if move.seat == seat:
        return real.is_seen_by(move, seat)
    if isinstance(move.action, GiveBack):
        return real.offerer == seat
    return not isinstance(move.action, Bury | LayUnder)


def check_entering(real, seat):
    stages = [EnteredDeal().at(real.rules, seat)]

    def tap(cards):
        for card in cards:
            assert gap_scene(stages[-1], words_for(stages[-1])).rows
            stages.append(stages[-1].tapped(card))

    tap(real.setup.hands[seat])
    for mover, phase, action in (move for move in real.moves if is_told(real, seat, move)):
        if stages[-1].gap:
            tap(real.setup.blind)
        # Without seeing the hands, the learner is also asked about players who had no say.
        while (stages[-1].deal.to_move, stages[-1].deal.phase) != (mover, phase):
            assert stages[-1].deal.phase == "kontra"
            stages.append(answered(stages[-1], TurnState(), answer_for("pass"))[0])
        if mover != seat and real.under and action == Play(real.under):
            action = Play(None)
        if mover != seat and isinstance(action, Offer):
            action = Offer(None)
        choices, cards = offered(stages[-1])
        if mover == seat and action == Take():
            stages.append(answered(stages[-1], TurnState(), Answer(cards=(real.offered,)))[0])
            continue
        code = action_code(action)
        is_suit = code.startswith("announce") and real.rules.ladder
        assert code in choices or is_suit or (cards and code != UNSEEN)
        stages.append(stages[-1].after(action))
    entered = stages[-1].deal
    assert [trick.winner for trick in entered.tricks] == [trick.winner for trick in real.tricks]
    assert summarise(entered).payout in (real.bill.payout, None)
    assert question_scene(stages[-1], TurnState(), words_for(stages[-1])).banner
    assert load_deal(write_record(entered)).played == entered.played
    for earlier, later in pairwise(stages):
        assert later.undone().model_dump() == earlier.model_dump()


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("G7, pass, pass, pass, GA", "Sepp called the Gras sow, and nobody may call"),
        ("G7, pass, pass, pass, EA", "To call the Gras sow, Sepp must hold a Gras card"),
        ("G7, pass, pass, pass, G8, G9, GK", "must fall on the first Gras lead, and only Xaver"),
        ("E7, pass, pass, pass, E8, GA", "Resi may discard it only in the last trick"),
        ("E7, pass, pass, pass, HZ", "The Herz ten is in your own hand."),
        ("E7, pass, pass, pass, E8, E8", "Sepp has already played the Eichel eight."),
        ("E7, pass, pass, pass, EA, S8, E8, EZ, EK", "Resi did not follow an earlier Eichel lead"),
        ("E7, pass, pass, pass, S8, S9, SK", "would fit no hands"),
        ("E7, pass, pass, pass, EA, E9, E8, SZ, S8, S9, HA", "You must follow suit"),
    ],
)
def test_a_card_that_cannot_have_fallen_is_answered_with_its_rule(moves, said):
    *legal, last = f"{SEPP_CALLS_GRAS}, {moves}".split(", ")
    before, _ = enter(", ".join(legal))
    entered, turn_state = answered(before, TurnState(), Answer(cards=parse_cards(last)))
    assert entered is before
    assert said in words_for(entered).say(turn_state.refusal)
    assert "{" not in words_for(entered, "de").say(turn_state.refusal)


def test_the_coach_answers_from_one_hand(monkeypatch):
    monkeypatch.setattr(hints, "is_ready", lambda: False)
    entered, turn_state = enter(f"{SEPP_CALLS_GRAS}, hint")
    words = words_for(entered)
    [hinted] = [face for face in table_scene(entered, turn_state, words).rows[0].cards if face.mark]
    assert Play(hinted.card) == turn_state.hint_state.hinted
    assert words.label(hinted.card) in question_scene(entered, turn_state, words).messages[0].text


def test_what_was_entered_is_stored_and_nonsense_is_dropped(database, learner):
    progress, (entered, _) = Progress(database, learner), enter(f"{SEPP_CALLS_GRAS}, G7")
    store_entered_deal(progress, entered)
    assert stored_entered_deal(progress).deal == entered.deal
    store_entered_deal(progress, entered.model_copy(update={"moves": ("EO",)}))
    assert stored_entered_deal(progress).dealt == ()


def test_another_table_keeps_the_cards_that_fit():
    entered, _ = enter("", "EO G7 HA E8 GO SA HZ")
    assert entered.at(load_rules("kurz"), 4).hand == parse_cards("EO HA GO SA HZ")


def test_after_four_passes_at_a_muss_table_it_asks_who_held_the_eichel_ober():
    hand = ("GO", "HO", "HA", "HZ", "G7", "E7", "SA", "S7")
    entered = EnteredDeal(options={"all_pass": "muss"}, dealt=hand, moves=("pass",) * 4)
    assert offered(entered)[0] == {"muss-seat:1", "muss-seat:2", "muss-seat:3"}
    named, _ = answered(entered, TurnState(), Answer(command=NameMussSeat(2)))
    assert named.deal.to_move == 2 and "announce muss-GZ" in offered(named)[0]
    assert named.undone().model_dump() == entered.model_dump()
    # A ten is called only with all three sows, and the learner has one of them.
    _, turn_state = answered(named, TurnState(), answer_for("announce muss-GZ"))
    assert turn_state.refusal.id == "call-does-not-fit"
    led = named.after(parse_action("announce sauspiel-G")).after(parse_action("HO"))
    _, turn_state = answered(led, TurnState(), answer_for("EO"))
    assert turn_state.refusal.id == "cannot-hold"
