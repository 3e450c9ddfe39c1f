from itertools import pairwise
from random import Random

import pytest

from schafkopf.cards import parse_cards
from schafkopf.records.loading import load_deal
from schafkopf.records.summary import summarise
from schafkopf.records.writing import write_record
from schafkopf.rules.actions import UNSEEN, Bury, LayUnder, Play, action_code
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.bringing.answering import answered
from schafkopf_tutor.bringing.recollection import (
    Recollection,
    store_recollection,
    stored_recollection,
)
from schafkopf_tutor.bringing.scenes import gap_scene, question_scene, table_scene
from schafkopf_tutor.play import coaching, commands
from schafkopf_tutor.play.extras import Extras
from schafkopf_tutor.progress.progress import Progress
from schafkopf_tutor.scene import Answer
from schafkopf_tutor.words import CATALOGUE, seat_names
from tests.support.playouts import random_deal, random_rules

HAND = "EO GO HA HZ G7 E7 SA S7"
SEPP_CALLS_GRAS = "pass, play, pass, pass, announce sauspiel-G"


def words_for(entered, language="en"):
    rules, seat = entered.rules, entered.seat
    names = seat_names(rules.seats, seat)
    return Wording(language, rules.pattern, rules.family, names, seat, CATALOGUE)


def enter(moves, hand=HAND, rules="schafkopf"):
    """The learner is forehand. Cards are tapped, all else is a button."""
    entered, extras = Recollection(preset=rules), Extras()
    for step in (*hand.split(), *filter(None, moves.split(", "))):
        assert extras.refusal is None, step
        is_card = step.isupper()
        answer = Answer(cards=parse_cards(step)) if is_card else Answer(choice=step)
        entered, extras = answered(entered, extras, answer)
    return entered, extras


def offered(entered):
    words = words_for(entered)
    scenes = [table_scene(entered, Extras(), words), question_scene(entered, Extras(), words)]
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


def check_entering(real, seat):
    stages = [Recollection().at(real.rules, seat)]

    def tap(cards):
        for card in cards:
            assert gap_scene(stages[-1], words_for(stages[-1])).rows
            stages.append(stages[-1].tapped(card))

    tap(real.setup.hands[seat])
    moves = [
        it for it in real.moves if it.seat == seat or not isinstance(it.action, Bury | LayUnder)
    ]
    for mover, phase, action in moves:
        if stages[-1].gap:
            tap(real.setup.blind)
        # Without seeing the hands, the learner is also asked about players who had no say.
        while (stages[-1].deal.to_move, stages[-1].deal.phase) != (mover, phase):
            assert stages[-1].deal.phase == "kontra"
            stages.append(answered(stages[-1], Extras(), Answer(choice="pass"))[0])
        if mover != seat and real.under and action == Play(real.under):
            action = Play(None)
        choices, cards = offered(stages[-1])
        code = action_code(action)
        is_suit = code.startswith("announce") and real.rules.ladder
        assert code in choices or is_suit or (cards and code != UNSEEN)
        stages.append(stages[-1].after(action))
    entered = stages[-1].deal
    assert [trick.winner for trick in entered.tricks] == [trick.winner for trick in real.tricks]
    assert summarise(entered).payout in (real.bill.payout, None)
    assert question_scene(stages[-1], Extras(), words_for(stages[-1])).banner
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
    entered, extras = answered(before, Extras(), Answer(cards=parse_cards(last)))
    assert entered is before
    assert said in words_for(entered).say(extras.refusal)
    assert "{" not in words_for(entered, "de").say(extras.refusal)


def test_the_coach_answers_from_one_hand(monkeypatch):
    monkeypatch.setattr(coaching, "is_ready", lambda: False)
    entered, extras = enter(f"{SEPP_CALLS_GRAS}, {commands.HINT}")
    words = words_for(entered)
    [hinted] = [face for face in table_scene(entered, extras, words).rows[0].cards if face.mark]
    assert Play(hinted.card) == extras.coaching.hinted
    assert words.label(hinted.card) in question_scene(entered, extras, words).messages[0].text


def test_what_was_entered_is_stored_and_nonsense_is_dropped(database, learner):
    progress, (entered, _) = Progress(database, learner), enter(f"{SEPP_CALLS_GRAS}, G7")
    store_recollection(progress, entered)
    assert stored_recollection(progress).deal == entered.deal
    store_recollection(progress, entered.model_copy(update={"moves": ("EO",)}))
    assert stored_recollection(progress).dealt == ()


def test_another_table_keeps_the_cards_that_fit():
    entered, _ = enter("", "EO G7 HA E8 GO SA HZ")
    assert entered.at(load_rules("kurz"), 4).hand == parse_cards("EO HA GO SA HZ")
