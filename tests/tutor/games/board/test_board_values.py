from dataclasses import replace

import pytest

from schafkopf.coach.grades import grade_of
from schafkopf.coach.open_cards import best_cards, open_values
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.rules.actions import Play, action_code
from schafkopf.text.formats import percent
from schafkopf_tutor.games.board.desk import Desk
from schafkopf_tutor.games.board.holders import chances, holders_tables
from schafkopf_tutor.games.board.moves import settled
from schafkopf_tutor.games.board.notation import Notation
from schafkopf_tutor.games.board.values import best_line
from schafkopf_tutor.games.play.hints import hint_of
from schafkopf_tutor.shared.search_pool import assessed
from tests.support.boards import GAMES, late_board, said, scene_of, solo_board, tap, words_for

PLAYED_OUT = [game for game in GAMES if not game.endswith("/sie")]


@pytest.mark.parametrize("game", PLAYED_OUT)
def test_each_legal_card_has_both_values_in_every_game(game):
    board = late_board(game)
    deal = settled(board.deal)
    found, values = assessed(deal.view(deal.to_move)), open_values(deal)
    for language in ("en", "de"):
        (hand,) = scene_of(Desk(board), language, has_coach=True).rows
        shown = {it.card: [(v.kind, v.text, v.is_best) for v in it.values] for it in hand.cards}
        assert {card: it for card, it in shown.items() if it} == {
            card: [
                ("open", str(value.figure), card in best_cards(values)),
                ("known", percent(found[Play(card)].win, language), Play(card) == found.action),
            ]
            for card, value in values.items()
        }
        assert [it.kind for it in hand.legend] == ["open", "known"]
    assert best_line(deal)[1].is_over
    assert scene_of(tap(Desk(board), "end"), has_coach=True).prompt == "The end"


@pytest.mark.parametrize("game", PLAYED_OUT)
def test_the_chances_of_a_card_add_up_and_never_rule_out_its_true_place(game):
    board = late_board(game)
    deal = settled(board.deal)
    found = assessed(deal.view(deal.to_move))
    table, where = chances(deal, found), Whereabouts(found.view)
    assert tuple(table) == where.unseen and holders_tables(deal, found, words_for(board))
    for card, row in table.items():
        (true,) = (it for it in row.values() if it.is_true)
        assert true.per_cent > 0
        assert (true.per_cent == 100) == (len(where.places(card)) == 1)
        assert sum(it.per_cent for it in row.values()) == pytest.approx(100, abs=4)


def test_the_value_at_the_table_does_not_change_with_hidden_cards_but_the_open_one_does():
    def values(desk, kind):
        cards = scene_of(desk, has_coach=True).rows[0].cards
        return [it.text for face in cards for it in face.values if it.kind == kind]

    desk = Desk(solo_board())
    swapped = tap(desk, "cards", "H7", "GZ", "H8", "G7", "H9", "E8", "E7", "GU", "done")
    assert values(desk, "known") == values(swapped, "known")
    assert values(desk, "open") != values(swapped, "open")


def test_advice_grade_and_why_not_are_those_of_a_hint_and_a_review():
    desk = Desk(solo_board("EO GU SU H7 GO EU HU H8 HO E9 HK H9 GA G8"))
    found = assessed(desk.board.deal.view(2))
    words = words_for(desk.board)
    reason = replace(words, me=2).say(hint_of(found).reason)
    assert reason in said(desk, has_coach=True)
    (other,) = (it.action for it in found.choices if it.action != found.action)
    grade, name = words(f"grade.{grade_of(found, other)}"), words.label(other.card)
    asked = said(tap(desk, f"why-not:{action_code(other)}", has_coach=True), has_coach=True)
    assert asked.startswith(f"Why not “{name}”? {grade}. To Resi") and "With open cards" in asked
    played = said(tap(desk, other.card.code()), has_coach=True)
    assert played.startswith(f"Resi: {name}. {grade}.")


def test_each_move_of_the_tree_is_a_button_that_leads_there():
    board = tap(Desk(solo_board("EO GU SU")), "back", "back", "EU").board
    notation = Notation(board, words_for(board))
    buttons = list(notation.tree().iter("button"))
    assert [it.get("aria-label") for it in buttons][1:] == [
        *("You: Eichel Ober", "Sepp: Gras Unter", "Sepp: Eichel Unter", "Resi: Schellen Unter")
    ]
    (current,) = (it for it in buttons if it.get("aria-current"))
    assert notation.targets[current.get("value")] == board.made
    assert [it for it in buttons if it.get("tabindex") == "0"] == [current]
