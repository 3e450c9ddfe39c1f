from dataclasses import replace

import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Bury, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.games.board import board as board_module
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.commands import Tool
from schafkopf_tutor.games.board.desk import Desk
from schafkopf_tutor.shared.scene import Answer
from tests.support.boards import late_board, said, scene_of, solo_board, tap

TWO_TRICKS = "EO GU SU H7 GA G8 G7 GK"


def cards_of_lines(desk):
    lines = desk.board.tree.lines()
    return [
        " ".join(it.action.card.code() for it in line if it.phase is Phase.PLAYING)
        for line in lines
    ]


def test_cards_are_played_for_every_seat_without_a_word_about_kontra():
    desk = tap(Desk(solo_board()), "EO", "GU", "SU", "H7")
    assert desk.board.deal.points == (7, 0, 0, 0)


def test_another_card_starts_a_variation_and_the_arrows_stay_in_it():
    desk = tap(Desk(solo_board("EO GU SU")), "back", "back", "EU", "HK")
    assert cards_of_lines(desk) == ["EO GU SU", "EO EU HK"]
    assert tap(desk, "start", "end").board.deal.played == parse_cards("EO EU HK")
    assert cards_of_lines(tap(desk, "back", "back", "GU")) == ["EO GU SU", "EO EU HK"]


def test_a_kontra_is_a_variation_that_any_defender_can_start():
    desk = tap(Desk(solo_board("EO GU")), "back", "2:kontra", "0:kontra", "GU")
    assert desk.board.deal.kontras == (2, 0)
    assert cards_of_lines(desk) == ["EO GU", "EO GU"]


def test_a_forbidden_card_is_refused_with_its_rule_and_a_card_out_of_turn_with_whose_turn_it_is():
    desk = Desk(solo_board("EO"))
    assert tap(desk, "EA").board == desk.board
    assert said(tap(desk, "EA")).startswith("To Sepp: “Trump")
    assert said(tap(desk, "HK")).startswith("It is Sepp’s turn.")


def test_a_deleted_variation_can_be_brought_back():
    desk = tap(Desk(solo_board("EO GU SU")), "back", "back", "EU", "HK", "back")
    pruned = desk.answered(Answer(command=Tool.PRUNE), None)
    assert (cards_of_lines(pruned), said(pruned)) == (["EO GU SU"], "2 moves deleted.")
    assert tap(pruned, "undo").board == desk.board


def test_a_full_board_says_so_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(board_module, "MOST_MOVES", 3)
    desk = tap(Desk(solo_board()), "EO", "GU", "SU")
    assert cards_of_lines(desk) == ["EO GU"]
    assert "holds 3 moves" in said(desk)


def test_a_change_that_would_overfill_the_board_is_refused(monkeypatch):
    desk = Desk(late_board("schafkopf/ramsch"))
    monkeypatch.setattr(board_module, "MOST_MOVES", desk.board.tree.size)
    refused = tap(desk, "game", "pass-out")
    assert refused.board == desk.board and "Delete a variation" in said(refused)


def test_swapping_cards_that_do_not_matter_keeps_every_line():
    desk = tap(Desk(solo_board(TWO_TRICKS)), "back", "back", "GZ", "cards", "SA", "SK")
    assert parse_card("SK") in desk.board.deal.hands[1]
    assert cards_of_lines(desk) == [TWO_TRICKS, "EO GU SU H7 GA G8 GZ"]
    assert desk.board.deal.played[-1] == parse_card("GZ")
    assert said(desk).endswith("All cards that were played still fit.")


def test_a_swap_cuts_a_line_where_it_stops_fitting_and_says_why():
    start = tap(Desk(solo_board(TWO_TRICKS)), "back", "back", "back")
    desk = tap(start, "cards", "G7", "S8")
    assert cards_of_lines(desk) == ["EO GU SU H7 GA G8"]
    assert said(desk).endswith(
        "Moves kept: 6. Dropped: 2. The first that does not fit is Resi’s “Gras seven”."
        " Resi does not hold the Gras seven."
    )
    assert tap(desk, "undo").board == start.board


def test_two_cards_of_one_hand_are_not_swapped():
    desk = tap(Desk(solo_board()), "cards", "EO", "GO")
    assert (desk.board, desk.picked) == (solo_board(), parse_card("GO"))


def test_a_buried_card_can_be_swapped_and_the_play_stays():
    board = late_board("sheepshead/alone").at_first_card()
    buried, other = board.deal.bury[0], board.deal.hands[1][0]
    desk = tap(Desk(board), "cards", buried.code(), other.code())
    assert other in desk.board.deal.bury and buried in desk.board.deal.hands[1]
    assert desk.board.deal.phase is board.deal.phase


def test_another_game_keeps_the_cards_that_it_allows():
    desk = tap(Desk(solo_board(TWO_TRICKS)), "game", "level:sauspiel", "announce sauspiel-S")
    assert desk.board.deal.contract.code == "sauspiel-S"
    assert (cards_of_lines(desk), desk.board.deal.played) == ([TWO_TRICKS], parse_cards(TWO_TRICKS))
    wenz = tap(desk, "game", "declarer:1", "announce wenz")
    assert (wenz.board.deal.declarer, cards_of_lines(wenz)) == (1, ["EO"])
    assert "Moves kept: 1. Dropped: 7." in said(wenz) and "Sepp’s “Gras Unter”" in said(wenz)


def test_a_game_that_the_hand_may_not_announce_is_refused_with_the_rule():
    desk = tap(Desk(solo_board("EO")), "game", "level:sauspiel", "announce sauspiel-G")
    assert desk.board == solo_board("EO")
    assert "Gras sow" in said(desk)


def test_the_auction_stays_for_the_same_declarer_and_is_said_to_go_for_another():
    fresh = tap(Desk(solo_board()), "game", "reopen", "play", "pass", "pass", "pass")
    desk = tap(fresh, "level:solo", "announce solo-H", "EO")
    same, other = (
        tap(desk, "game", "announce wenz"),
        tap(desk, "game", "declarer:2", "announce wenz"),
    )
    assert same.board.line[:4] == desk.board.line[:4] and "auction" not in said(same)
    assert "The auction does not fit" in said(other)
    assert same.board.deal.played == other.board.deal.played == parse_cards("EO")


def test_a_new_picker_buries_by_rule_of_thumb_and_the_old_one_keeps_his_bury():
    board = late_board("sheepshead/call-ace").at_first_card()
    alone = tap(Desk(board), "game", "announce alone")
    assert alone.board.deal.bury == board.deal.bury and "rules of thumb" not in said(alone)
    other = tap(Desk(board), "game", "declarer:3", "announce alone")
    assert isinstance(other.board.made[-1].action, Bury)
    assert "The rules of thumb have chosen for Resi" in said(other)


@pytest.mark.parametrize("all_pass", ["ramsch", "muss"])
def test_all_can_be_made_to_pass(all_pass):
    rules = load_rules("schafkopf", {"all_pass": all_pass})
    deal = tap(Desk(Board.of(Deal.start(shuffle(rules, 1)), 0)), "game", "pass-out").board.deal
    assert deal.is_muss if all_pass == "muss" else deal.contract.code == "ramsch"
    assert load_deal(write_record(deal)).view(0) == deal.view(0)


def test_a_solo_becomes_a_hochzeit_where_a_hand_has_one_trump():
    board = solo_board()
    rules = load_rules("schafkopf", {"extra_games": ["hochzeit"]})
    desk = Desk(replace(board, setup=replace(board.setup, rules=rules)))
    assert "needs exactly one trump" in said(tap(desk, "game", "announce hochzeit"))
    deal = tap(desk, "cards", "GU", "S8", "done", "game", "announce hochzeit").board.deal
    assert (deal.declarers, deal.phase) == ((0, 1), Phase.PLAYING)


def test_dealing_anew_keeps_the_own_hand_and_the_cards_played():
    board = solo_board(TWO_TRICKS)
    new = tap(Desk(board), "cards", "redeal", has_coach=True).board
    assert new.deal.view(0) == board.deal.view(0)
    assert new.deal.hands != board.deal.hands and new.guessed == (1, 2, 3)


def test_the_felt_shows_every_hand_and_the_row_that_of_the_player_to_move():
    scene = scene_of(Desk(solo_board("EO")))
    assert [len(it.cards) for it in scene.felt.players] == [7, 8, 8, 8]
    playable = [it.card for it in scene.rows[0].cards if it.mark != "dim"]
    assert (scene.rows[0].label, playable) == ("Sepp’s turn", list(parse_cards("EU GU")))
