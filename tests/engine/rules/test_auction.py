import pytest

from schafkopf.rules.actions import Phase, action_code
from schafkopf.rules.calls import is_gesperrt
from schafkopf.rules.contracts import Kind
from schafkopf.rules.presets import load_rules
from tests.support.positions import HANDS, after, dealt, refusal_of, sheepshead

SIE = ("EA EZ EK E9 E8 E7 GA GZ", "GK G9 G8 G7 HA HZ HK H9", "EO GO HO SO EU GU HU SU")
SIE += ("H8 H7 SA SZ SK S9 S8 S7",)


def legal(deal):
    return [action_code(action) for action in deal.legal_actions()]


def test_a_lone_volunteer_may_announce_any_game():
    deal = after(dealt(), "play,pass,pass,pass")
    assert (deal.phase, deal.declarer) == (Phase.ANNOUNCING, 0)
    assert {"announce sauspiel-G", "announce wenz", "announce solo-S-tout"} <= set(legal(deal))


def test_the_second_volunteer_must_name_at_least_a_wenz():
    deal = after(dealt(), "play,pass,play,pass")
    assert deal.to_move == 2
    assert legal(deal) == ["bid wenz", "bid solo", "bid wenz-tout", "bid solo-tout"]
    assert refusal_of(deal, "pass") == "must-bid"
    assert refusal_of(deal, "bid sauspiel") == "bid-too-low"
    assert refusal_of(deal, "bid geier") == "game-not-played"


@pytest.mark.parametrize(
    ("moves", "declarer", "least"),
    [
        ("play,play,pass,pass,bid wenz,pass", 1, "wenz"),
        ("play,play,pass,pass,bid wenz,hold,pass", 0, "wenz"),
        ("play,play,pass,pass,bid wenz,hold,bid solo,pass", 1, "solo"),
        ("play,play,pass,pass,bid wenz,hold,bid solo,hold,pass", 0, "solo"),
        ("play,play,play,pass,bid wenz,pass,bid solo,hold,pass", 1, "solo"),
        ("play,play,play,pass,bid solo,pass,pass", 1, "solo"),
        ("play,play,play,play,bid wenz,pass,bid solo,pass,bid wenz-tout,pass", 3, "wenz-tout"),
    ],
)
def test_hold_and_raise(moves, declarer, least):
    deal = after(dealt(), moves)
    assert (deal.phase, deal.declarer) == (Phase.ANNOUNCING, declarer)
    assert deal.auction.level.code == least
    assert deal.legal_actions()[0].contract.level.code == least
    assert refusal_of(deal, "announce sauspiel-S") == "game-too-low"


def test_the_third_volunteer_may_pass_only_once_his_commitment_is_reached():
    assert "pass" not in legal(after(dealt(), "play,play,play,pass,bid wenz,pass"))
    reached = after(dealt(), "play,play,play,pass,bid solo,pass")
    assert legal(reached) == ["pass", "bid wenz-tout", "bid solo-tout"]


def test_nothing_outbids_a_held_solo_tout():
    deal = after(dealt(), "play,play,pass,pass,bid solo-tout,hold")
    assert legal(deal) == ["pass"]


def test_extra_games_take_their_places_in_the_ladder():
    suited = ["farbgeier", "farbwenz", "geier", "wenz", "solo"]
    ladder = [level.code for level in load_rules("wirtshaus").ladder]
    assert ladder == ["sauspiel", "bettel", *suited, *(f"{game}-tout" for game in suited)]


def test_a_gesperrt_hand_can_only_play_a_single_game():
    hands = ("EO GO HA HZ EA E7 SA GU", "HO EU HK G7 EZ GK S8 S9", "SO S7 H9 GA GZ G9 G8 SK")
    deal = after(dealt((*hands, HANDS[3])), "play,pass,pass,pass")
    assert is_gesperrt(deal.rules, deal.hands[0])
    assert not is_gesperrt(deal.rules, deal.hands[1])
    assert {call.contract.kind for call in deal.legal_actions()} == {Kind.WENZ, Kind.SOLO}


def test_all_pass_throws_the_cards_in_and_doubles_lapse():
    bill = after(dealt(doubling=True), "double,pass,double,pass," + "pass," * 4).bill
    assert (bill.payout, bill.counts_as_game) == ((0, 0, 0, 0), False)


def test_a_sie_wins_before_the_auction():
    deal = dealt(SIE)
    assert (deal.is_over, deal.declarer) == (True, 2)
    assert deal.bill.payout == (-520, -520, 1560, -520)


def test_doubles_count_in_a_sie():
    assert after(dealt(SIE, doubling=True), "double,pass,pass,pass").bill.value == 1040


def test_the_short_sie_has_six_runners():
    hands = ("EO GO HO SO EU GU", "HU SU EA EZ EK E9", "GA GZ GK G9 HA HZ", "HK H9 SA SZ SK S9")
    assert dealt(hands, deck="short").bill.value == 4 * (50 + 6 * 10)


def test_doubling_shows_only_the_first_packet():
    assert set(dealt(doubling=True).view(1).hand) == set(dealt().hands[1][:4])


def test_the_first_to_pick_takes_the_blind():
    deal = after(sheepshead(), "pass,pick")
    assert (deal.phase, deal.declarer, len(deal.view(1).hand)) == (Phase.ANNOUNCING, 1, 8)
    assert deal.view(0).blind == ()
