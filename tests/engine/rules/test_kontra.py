from schafkopf.rules.actions import Phase
from tests.support.positions import after, dealt, sheepshead

SAUSPIEL = "play,pass,pass,pass,announce sauspiel-G,EO"
PICKED = "pass,pick,announce call-AH,bury 8S 10C"


def asked(deal):
    """The seats that are asked in turn, when all say no."""
    seats = []
    while deal.phase is Phase.KONTRA:
        seats.append(deal.to_move)
        deal = after(deal, "pass")
    return seats


def test_the_defenders_are_asked_once_after_the_opening_lead():
    deal = after(dealt(), SAUSPIEL)
    assert asked(deal) == [1, 3]
    assert after(deal, "pass,pass,HK").phase is Phase.PLAYING


def test_the_first_call_ends_the_round_and_the_other_side_is_asked():
    assert asked(after(dealt(), SAUSPIEL + ",kontra")) == [0, 2]


def test_retour_is_the_last_call_unless_the_table_allows_more():
    moves = SAUSPIEL + ",kontra,pass,kontra"
    deal = after(dealt(), moves)
    assert (deal.kontras, deal.phase, deal.to_move) == ((1, 2), Phase.PLAYING, 1)
    assert asked(after(dealt(max_kontras=None), moves)) == [1, 3]


def test_tournaments_have_no_kontra():
    assert asked(after(dealt(max_kontras=0), SAUSPIEL)) == []


def test_a_ramsch_has_no_kontra():
    assert after(dealt(all_pass="ramsch"), "pass,pass,pass,pass,EO").phase is Phase.PLAYING


def test_views_hide_who_is_asked_and_who_was():
    deal = after(dealt(), SAUSPIEL)
    assert [deal.view(seat).to_move for seat in range(4)] == [None, 1, None, None]
    assert after(deal, "pass").view(0) == deal.view(0)
    done = after(deal, "pass,pass")
    answers = [[m.seat for m in done.view(s).moves if m.phase is Phase.KONTRA] for s in range(4)]
    assert answers == [[], [1], [], [3]]


def test_only_opponents_behind_the_picker_may_crack():
    assert asked(after(sheepshead(cracking=True), PICKED)) == [2, 4]
    assert asked(after(sheepshead(), PICKED)) == []


def test_the_picker_is_asked_for_the_recrack_before_his_partner():
    picked = "pass,pick,announce call-AS,bury 8H 7H"
    assert asked(after(sheepshead(cracking=True), picked + ",kontra")) == [1, 2]
    late = "pass,pass,pass,pick,announce call-AC,bury 8S 7H,kontra"
    assert asked(after(sheepshead(cracking=True), late)) == [3, 1]
