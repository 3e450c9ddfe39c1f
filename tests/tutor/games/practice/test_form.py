from dataclasses import replace
from random import Random

import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.practice.deck import deck_scene
from schafkopf_tutor.games.practice.entry import BLIND, Entry
from schafkopf_tutor.games.practice.form import Form, arrange, read_seed, store_form, stored_form
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names

WORDS = Wording(names=seat_names(5, 0), me=0, catalogue=CATALOGUE)


def entry(typed, preset="schafkopf", pattern=None):
    return Entry(load_rules(preset), typed, pattern)


@pytest.mark.parametrize(
    "typed",
    [
        "EO HZ G7",
        " eo,h10;\tg7 ",
        "QC 10H 7S",
        "Q♣ 10♥️ 7♠",
        "\ufeffEO\u00a0HZ\u3000Ｇ７",
        '["EO", "HZ", "G7"]',
        "[ EO, HZ - G7. ]",
        "Eichel-Ober, Herz Zehn und Gras Sieben",
        "queen of clubs, ten of hearts, seven of spades",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    read = entry({"0": typed})
    assert (read.cards("0"), read.mistakes("0")) == (parse_cards("EO HZ G7"), [])


@pytest.mark.parametrize(
    ("preset", "place", "typed", "message"),
    [
        ("schafkopf", "1", "GO X9", "Sepp’s hand: “X9” is not a card."),
        ("kurz", "2", "G7", "Resi’s hand: the Gras seven is not in this table’s deck."),
        ("schafkopf", "3", "QC", "Xaver’s hand: the Eichel Ober is already in your hand."),
        ("schafkopf", "1", "GO QS", "Sepp’s hand: the Gras Ober is entered twice."),
        ("sheepshead", BLIND, "7C 8C 9C", "The blind: that is 3 cards, and there is room for 2."),
        ("schafkopf", "1", "GO " * 9999, "Sepp’s hand: that is more than 300 characters."),
    ],
    ids=["no-card", "not-in-deck", "elsewhere", "twice", "too-many", "too-long"],
)
def test_a_mistake_names_its_cause_and_place(preset, place, typed, message):
    read = entry({"0": "EO", place: typed}, preset)
    (mistake,) = read.mistakes(place)
    assert WORDS.say(mistake).startswith(message)
    assert read.mistakes("0") == []


def test_a_leading_s_is_not_taken_for_diamonds_at_a_sheepshead_table():
    typed, rules = {"0": "SK S7 SA"}, load_rules("sheepshead")
    doubted = entry(typed, "sheepshead")
    said = replace(WORDS, pattern="french").say(doubted.mistakes("0")[0])
    assert (doubted.cards("0"), len(doubted.mistakes("0"))) == ((), 3)
    assert "Your hand" in said and "KS" in said and "KD" in said
    with pytest.raises(RuleError, match="mend-first"):
        arrange(Form(source="entered", typed=typed), rules, 0, Random(0))
    assert entry({**typed, "1": "CQ"}, "sheepshead").cards("0") == parse_cards("KS 7S AS")
    assert entry(typed, "sheepshead", "german").cards("0") == parse_cards("KD 7D AD")


def test_only_cards_entered_for_others_count_as_seen():
    rules, own = load_rules(), Form(source="entered", typed={"0": "EO", "1": " ", "4": "GO"})
    others = own.changed(typed={"2": "GO"})
    assert others.shows_others(rules)
    assert not own.shows_others(rules)
    assert not others.changed(source="shuffled").shows_others(rules)


def test_tapping_adds_and_takes_back_without_losing_what_was_typed():
    added = entry({"0": "oops qc"}, pattern="french").tapped(parse_card("HZ"), "0")
    assert added.typed == {"0": "oops qc 10H"}
    assert added.tapped(parse_card("EO"), "2").typed == {"0": "oops 10H"}


def test_a_full_hand_takes_no_more_and_passes_on_to_the_next():
    full = entry({BLIND: "7C 8C"}, "home-3")
    assert full.tapped(parse_card("9C"), BLIND).typed == full.typed
    assert (full.next_open(BLIND), full.next_open("1")) == ("0", "1")


def test_the_deck_shows_who_holds_each_card():
    scene = deck_scene(entry({"0": "EO", "1": "GA"}), "1", WORDS)
    faces = [face for row in scene.rows for face in row.cards]
    marked = {face.card.code(): (face.note, face.mark) for face in faces if face.note}
    assert (len(faces), marked) == (32, {"EO": ("You", "dim"), "GA": ("Sepp", "chosen")})
    assert [choice.label for choice in scene.choices[:3]] == ["You 1/8", "Sepp 1/8", "Resi 0/8"]


@pytest.mark.parametrize(
    "typed", ["1234567", " 1 234 567. ", "1,234,567", "#1234567", "Nr. 1.234.567"]
)
def test_a_deals_number_is_read_however_it_is_grouped(typed):
    assert read_seed(typed) == 1234567


@pytest.mark.parametrize("typed", ["", "twelve", "-5", "1e9", "1.5", "2,50", "²", "9" * 21])
def test_anything_else_is_no_deals_number(typed):
    with pytest.raises(RuleError, match="seed-"):
        read_seed(typed)


def test_choices_from_another_table_are_dropped_and_typed_cards_kept():
    form = Form(seat=4, declarer=4, game="call-ten", call="announce call-10C", typed={"4": "QC"})
    assert form.at(load_rules("sheepshead")) == form
    assert form.changed(situation="under").at(load_rules()) == Form(typed={"4": "QC"})


def test_the_form_is_stored_and_an_unreadable_one_starts_afresh(progress):
    form = Form(source="entered", typed={"0": "EO ??"}, watch=True)
    store_form(progress, form)
    assert stored_form(progress) == form
    progress.set_bookmark("practice/form", {"version": 2})
    assert stored_form(progress) == Form()
