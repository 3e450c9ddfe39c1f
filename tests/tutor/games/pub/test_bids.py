from dataclasses import replace
from random import Random

import pytest

from schafkopf.cards import parse_cards
from schafkopf.coach.startup import load_kernels
from schafkopf.rules.actions import Offer, Pass, Phase, Volunteer
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import shuffle
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.pub.bids import TappedHand, advice, advice_scene, hand_keys, headline
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.keypad import read_taps
from tests.support.playouts import random_rules


@pytest.fixture(scope="module", autouse=True)
def coach():
    load_kernels()


def words_at(rules, language="en"):
    return Wording(language, rules.pattern, rules.family, catalogue=CATALOGUE)


def tap(rules, cards, seat=0, volunteers=()):
    codes = [card.code() for card in parse_cards(cards)]
    taps = {"cards": codes, "seat": [str(seat)], "volunteers": list(map(str, volunteers))}
    pressed = read_taps(hand_keys(rules, words_at(rules)), taps)
    return pressed and TappedHand.of(rules, pressed)


def first_word(rules, rng):
    """A whole deal, at some seat's first word in the auction."""
    deal, seat = Deal.start(shuffle(rules, rng.randrange(10**6))), rng.randrange(rules.seats)
    while (deal.phase, deal.to_move) != (Phase.AUCTION, seat):
        wants = deal.phase is Phase.AUCTION and not rules.has_picking and rng.random() < 0.3
        deal = deal.apply(Volunteer() if wants else Pass())
    return deal


def tapped_from(deal, rng):
    cards = rng.sample(deal.hands[deal.to_move], deal.rules.hand_size)
    codes = " ".join(card.code() for card in cards)
    return tap(deal.rules, codes, deal.to_move, deal.auction.volunteers)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_coach_sees_what_it_would_see_in_a_deal_here(preset):
    rng = Random(preset)
    for _ in range(20):
        deal = first_word(random_rules(rng, preset), rng)
        assert tapped_from(deal, rng).deal.view(deal.to_move) == deal.view(deal.to_move)


@pytest.mark.parametrize("preset", ["schafkopf", "sheepshead"])
def test_the_answer_is_the_hint(preset):
    rules, rng = load_rules(preset), Random(3)
    deal, words = first_word(rules, rng), words_at(rules, "de")
    (hint,) = HintState.of(deal.view(deal.to_move)).at(Step.MOVE).messages(words)
    tapped = tapped_from(deal, rng)
    assert advice_scene(tapped, advice(tapped), words).messages[-1] == replace(hint, title="")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_card_has_a_key_and_only_a_whole_hand_is_answered(preset):
    rules = load_rules(preset)
    (deck,) = (it for it in hand_keys(rules, words_at(rules)) if it.name == "cards")
    codes = [key.value for key in deck.keys]
    assert sorted(codes) == sorted(card.code() for card in rules.deck)
    answered = [n for n in range(15) if tap(rules, " ".join(codes[:n]))]
    assert answered == sorted({rules.hand_size, rules.hand_size + rules.blind_size})


def said(rules, cards, **where):
    return headline(advice(tap(rules, cards, **where)), words_at(rules))


def test_a_sauspiel_is_named_and_gives_way_to_an_earlier_volunteer():
    rules, cards = load_rules(), "EO GO HU HA H9 G7 EA E8"
    assert said(rules, cards, seat=1) == "I want to play\nSauspiel with the Gras sow"
    assert said(rules, cards, seat=1, volunteers=[0]) == "Pass"


def test_a_pass_shows_the_figures_of_the_game_that_its_reason_names():
    rules = load_rules()
    tapped = tap(rules, "EO HO GU HZ H9 G7 EA SK", seat=3, volunteers=[1])
    said = advice_scene(tapped, advice(tapped), words_at(rules)).messages[-1]
    assert "Your best try, a Herz Solo" in said.text
    assert said.rows[0].label.startswith("Herz Solo")


def test_a_pick_comes_with_its_chance():
    rules = load_rules("sheepshead")
    tapped = tap(rules, "QC QH JS AD AC 8S")
    (sheet,) = advice_scene(tapped, advice(tapped), words_at(rules)).sheets
    assert sheet.lines[0][0] == "★ Pick" and sheet.lines[0][1].endswith("%")


def test_a_sie_is_shown_with_its_price():
    rules = load_rules()
    tapped = tap(rules, "EO GO HO SO EU GU HU SU", seat=2)
    assert headline(advice(tapped), words_at(rules)).startswith("A Sie!")
    assert advice_scene(tapped, [], words_at(rules)).sheets[0].total[1] == "520"


def test_a_lone_trump_is_first_a_question_of_the_hochzeit():
    rules = load_rules(options={"extra_games": ["hochzeit"]})
    first, *_ = advice(tap(rules, "EO EA GA SA GZ E9 S8 S7", seat=1))
    assert Offer(*parse_cards("EO")) in first.view.legal_actions()


def test_whoever_faces_a_muss_is_told_what_to_play_then():
    rules = load_rules(options={"all_pass": "muss"})
    assert said(rules, "EO H7 G7 G8 E9 E8 S9 S7").startswith("Pass\nIf all pass: Sauspiel with")


def test_with_the_blind_a_picker_is_told_what_to_call_and_to_bury():
    call, bury = said(load_rules("sheepshead"), "QC QS JD AD 7H 10C 9D 10S", seat=3).split("\n")
    assert call.startswith("Call the ace of") and bury.startswith("Bury")
