from random import Random

import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import Moment, Sketch, known_to
from schafkopf_tutor.games.imports.codes import encode, pack
from schafkopf_tutor.learning.studies import moves
from schafkopf_tutor.learning.studies.calls import Style
from schafkopf_tutor.learning.studies.cells import DealCell, HandCell, Note, Question, TrickCell
from schafkopf_tutor.learning.studies.examples import EXAMPLES, example
from schafkopf_tutor.learning.studies.link import read_study_code, study_code
from schafkopf_tutor.learning.studies.outputs import (
    Output,
    Trouble,
    cards_output,
    question_output,
    words_for,
)
from schafkopf_tutor.learning.studies.positions import (
    cells_of,
    deal_in,
    filled,
    position_in,
    with_entry,
)
from schafkopf_tutor.learning.studies.study import MOST_CELLS, edited, read_study
from schafkopf_tutor.learning.studies.subjects import offered
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.scene import Answer
from tests.support.studies import STRONG, every_kind, hand, played, study_of

ENGLISH = Style("en")


def answer(study, place, style=ENGLISH):
    return question_output(study, place, study.cells[place], style)


def test_an_answer_follows_the_cards_above_it():
    study = study_of(hand(trick="E7"), Note(), Question(ask="legal"), hand(trick="GK"))
    assert answer(study, 2).text.startswith("You may play the Eichel sow.")
    moved = study.moved(study.cells[2].id, 1)
    assert answer(moved, 3).text.startswith("You may play the Gras nine or the Gras seven.")
    assert "needs cards above" in answer(study.moved(study.cells[2].id, -2), 0).text


def test_an_open_trick_beneath_a_hand_is_laid_before_it():
    trick = TrickCell(typed={"trick": "GK"}, contract="wenz")
    study = study_of(hand(), trick, Question(ask="legal"), Question(ask="bids"))
    assert "the Gras Ober, the Gras nine or the Gras seven" in answer(study, 2).text
    assert "Cell 2 is only a trick" in answer(study, 3).text
    assert offered(study, 2) == ["legal", "taker", "advice", "values"]


def test_a_deal_is_offered_the_questions_that_its_stage_can_answer():
    rules = load_rules("schafkopf")
    for position in (
        Moment(played(rules, 8, 9), 0),
        Moment(played(rules, 8, 32), 0),
        known_to(played(rules, 8, 0), played(rules, 8, 0).declarer),
    ):
        [cell] = cells_of(position)
        asks = [ask for ask in offered(study_of(cell), 1) if ask != "review"]
        study = study_of(cell, *(Question(ask=ask, deals=10) for ask in asks))
        assert len(asks) > 3
        assert {type(answer(study, place + 1)) for place in range(len(asks))} == {Output}


def test_a_bad_cell_has_its_own_error_and_breaks_no_other():
    study = study_of(hand("EO Hertz"), Question(ask="legal"), hand(), Question(ask="legal"))
    assert "“Hertz” is not a card" in cards_output(study.cells[0], ENGLISH).text
    assert answer(study, 1) == Trouble("This answer waits for the cards of cell 1.", False)
    assert isinstance(answer(study, 3), Output)


def test_the_price_is_that_of_the_own_table_and_drops_choices_that_no_longer_fit():
    question = Question(ask="price", ending="won-schneider", doubles=2)
    own = {"tariff": {"single": 70}}
    study = study_of(hand(contract="solo-H", options=own), question)
    assert "110  Value" in answer(study, 1).text


@pytest.mark.parametrize("preset", EXAMPLES)
@pytest.mark.parametrize("style", [Style("en"), Style("de", "german"), Style("de", "french")])
def test_every_cell_of_an_example_has_an_answer(preset, style):
    words = Wording(style.language, family=load_rules(preset).family, catalogue=CATALOGUE)
    study = example(preset, words)
    places = [place for place, cell in enumerate(study.cells) if isinstance(cell, Question)]
    assert [type(answer(study, place, style)) for place in places] == [Output] * 4


def test_two_tabs_that_change_different_things_both_have_their_way():
    study = study_of(hand())
    [cell], rng = study.cells, Random(1)
    study = edited(study, cell, cell.changed(typed={**cell.typed, "trick": "E7"}), rng).study
    study, twin = edited(study, cell, cell.changed(typed={**cell.typed, "0": "EO"}), rng)
    assert (twin, study.cells[0].typed) == (None, {"0": "EO", "trick": "E7"})


def test_two_tabs_that_change_the_same_note_keep_both_texts():
    study = study_of(Note(text="old"), Note(text="last"))
    cell, rng = study.cells[0], Random(1)
    study = edited(study, cell, cell.changed(text="first"), rng).study
    study, twin = edited(study, cell, cell.changed(text="second"), rng)
    assert [it.text for it in study.cells] == ["first", "second", "last"]
    assert study.cells[1].id == twin
    revived = edited(study.without(cell.id), cell, cell.changed(text="third"), rng).study
    assert revived.cells[-1].text == "third"


def test_a_full_study_takes_no_cell_but_still_moves_them():
    study = study_of(*(Note(text=str(number)) for number in range(MOST_CELLS)))
    with pytest.raises(RuleError, match="full"):
        study.added(Note())
    assert study.moved(study.cells[0].id, 1).cells[1].text == "0"


def test_a_study_survives_being_stored_and_being_sent():
    study = every_kind()
    assert read_study(study.to_json()) == read_study_code(study_code(study) + ").") == study


def test_a_link_has_a_limit_and_a_bad_one_is_refused():
    rng = Random(0)
    assert study_code(study_of(*(Note(text=rng.randbytes(900).hex()) for _ in range(8)))) is None
    cell = {"kind": "hand", "id": "a"}
    for cells in (
        [{**cell, "seat": 7}],
        [{**cell, "rules": "skat"}],
        [{**cell, "contract": "grand"}],
        [{"kind": "question", "ask": "__class__"}],
        [{"kind": "question", "ask": "simulate", "deals": 10**9}],
        [cell, cell],
    ):
        with pytest.raises(RuleError):
            read_study_code(encode(pack({"title": "x", "cells": cells})))
    with pytest.raises(RuleError, match="mangled"):
        read_study_code(study_code(every_kind())[:-40])
    with pytest.raises(RuleError, match="newer"):
        read_study({"version": 2})


@pytest.mark.parametrize("preset", PRESETS)
def test_a_copied_deal_is_the_same_position(preset):
    rules = load_rules(preset)
    for seed, cards in ((1, 0), (2, 7), (3, 40)):
        deal = played(rules, seed, cards)
        for position in (Moment(deal, 1), known_to(deal, 2)):
            [cell] = cells_of(position)
            again = position_in(cell)
            assert (again.seat, again.deal.moves) == (position.seat, position.deal.moves)
            assert again.deal.hands == position.deal.hands
            assert isinstance(cards_output(cell, ENGLISH), Output)


def test_a_copied_sketch_becomes_a_hand_a_trick_or_a_pickers_deal():
    rules, sheepshead = load_rules("schafkopf"), load_rules("sheepshead")
    turn = Sketch(rules, parse_cards(STRONG), parse_cards("E7"), parse_contract("wenz"), 0)
    trick = Sketch(rules, trick=parse_cards("EA H7 EK SU"))
    against = Sketch(rules, parse_cards(STRONG), (), parse_contract("wenz"), declarer=2, seat=3)
    for sketch in (turn, trick, against):
        assert list(map(position_in, cells_of(sketch))) == [sketch]
    picked = Sketch(
        sheepshead, parse_cards("QC QH JD AD AH 7S 8S KC"), (), parse_contract("call-AS")
    )
    [cell] = cells_of(picked)
    assert "bury" in answer(study_of(cell, Question(ask="advice")), 1).text.lower()


@pytest.mark.parametrize("preset", ["schafkopf", "wirtshaus", "sheepshead"])
def test_a_deal_is_tapped_in_from_the_shuffle_to_the_bill_and_taken_back(preset):
    cell, rng = DealCell.at(load_rules(preset), seat=1), Random(4)
    cell = with_entry(cell, filled(cell.entry(None), list(cell.rooms), rng))
    words, stages = moves.at_the_table(cell, words_for(cell, ENGLISH)), []
    while scene := moves.move_scene(cell, words):
        stages.append(deal_in(cell))
        cards = [face.card for face in scene.rows[0].cards if face.mark is None]
        count = scene.selection.count if scene.selection else 1
        tap = scene.choices[-1].answer if scene.choices else Answer(cards=tuple(cards[:count]))
        cell = moves.after_move(cell, tap)
    assert deal_in(cell).bill
    for stage in reversed(stages):
        cell = moves.taken_back(cell)
        assert deal_in(cell).moves == stage.moves


def test_a_deal_that_cannot_be_is_mended_by_taking_a_card_back():
    [cell] = cells_of(Moment(played(load_rules("schafkopf"), 8, 2), 0))
    broken = moves.with_play(cell, cell.text("play") + " EO")
    assert "entry 3 (Resi)" in cards_output(broken, ENGLISH).text
    assert moves.taken_back(broken) == cell
    with pytest.raises(RuleError):
        moves.after_move(cell, Answer(cards=(parse_card("EO"),)))


def test_typed_names_are_stored_as_codes_that_every_deck_reads_alike():
    cell = HandCell.at(load_rules("sheepshead"), typed={"0": "Eichel-Ober SA"})
    stored = with_entry(cell, cell.entry("german"))
    assert stored.typed == {"0": "QC AD"}
    assert isinstance(cards_output(stored, Style("en", "french")), Output)
