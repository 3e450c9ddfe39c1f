"""The two rules for a deal in which all pass: what they allow, and what the others may conclude."""

import pytest

import schafkopf
from schafkopf import maxims
from schafkopf.cards import parse_card, parse_cards, spell
from schafkopf.coach import assess
from schafkopf.coach.commentary import comment
from schafkopf.coach.explain import known
from schafkopf.knowledge.whereabouts import Whereabouts
from schafkopf.records.replay import load_deal
from schafkopf.records.spoken import parse_game
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Announce, Pass, Phase, Volunteer, parse_action
from schafkopf.rules.match import Match
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from tests.support.games import deal_of

MUSS = {"all_pass": "muss"}
PASSED = "pass pass pass pass"
USUAL = "EO HU H8 EA E9 GK G7 G8"
GESPERRT = "EO SU HK H7 GA GZ G9 G7"
THREE_SOWS = "EO H9 EA EZ GA G8 SA S7"
THREE_TENS = "EO EA EZ EK GA GZ SA SZ"


def hands_with(hand):
    """`hand` sits at seat 2."""
    rest = [card for card in load_rules("schafkopf").deck if card not in parse_cards(hand)]
    return [spell(rest[0::3]), spell(rest[1::3]), hand, spell(rest[2::3])]


def forced(hand, **fields):
    return deal_of(**{"hands": hands_with(hand), "options": MUSS, "auction": PASSED, **fields})


def played_out(deal):
    while not deal.is_over:
        deal = deal.apply(maxims.advise(deal.view(deal.to_move)).action)
    return deal


@pytest.mark.parametrize(
    ("hand", "calls"),
    [(USUAL, "GA"), (GESPERRT, "EA SA"), (THREE_SOWS, "GZ SZ"), (THREE_TENS, "GK SK")],
)
def test_the_holder_of_the_eichel_ober_must_play_and_always_finds_a_partner(hand, calls):
    deal = forced(hand)
    assert (deal.to_move, deal.phase) == (2, Phase.ANNOUNCING) and deal.refusal(Pass())
    games = [action.contract for action in deal.legal_actions()]
    assert spell([game.called for game in games if game.called]) == calls
    assert any(game.code == "wenz" for game in games)
    over = played_out(deal.apply(maxims.advise(deal.view(2), single_games=False).action))
    assert over.contract.called in parse_cards(calls) and over.bill.counts_as_game
    assert load_deal(write_record(over)) == over


@pytest.mark.parametrize(
    ("hand", "contract", "rule"),
    [
        (USUAL, "sauspiel-S", "call-needs-the-suit"),
        (GESPERRT, "muss-EZ", "muss-call-too-low"),
        (GESPERRT, "sauspiel-H", "called-card-is-trump"),
        (THREE_SOWS, "muss-EZ", "called-card-is-own"),
        (THREE_SOWS, "muss-HZ", "called-card-is-trump"),
        (THREE_SOWS, "muss-GK", "muss-call-too-low"),
    ],
)
def test_a_forbidden_call_names_its_rule(hand, contract, rule):
    assert forced(hand).refusal(parse_action(f"announce {contract}")).id == rule


def test_a_volunteer_has_none_of_the_freedom_of_a_muss():
    deal = forced(GESPERRT, auction="pass pass play pass")
    assert not any(action.contract.called for action in deal.legal_actions())
    assert forced(THREE_SOWS, auction="pass pass play pass").refusal(
        parse_action("announce muss-GZ")
    )


@pytest.mark.parametrize("contract", ["sauspiel-G", "wenz"])
def test_there_is_no_kontra_in_a_muss(contract):
    deal = forced(USUAL, contract=contract)
    assert deal.apply(deal.legal_actions()[0]).phase is Phase.PLAYING
    with pytest.raises(RuleError, match="kontra-in-a-muss"):
        forced(USUAL, contract=contract, kontras=[1])


def test_a_called_ten_keeps_its_rank_and_must_fall():
    deal = forced(THREE_SOWS, contract="muss-GZ")
    assert deal.order.beats(parse_card("GA"), parse_card("GZ"))
    assert deal.game.base_price == deal.rules.tariff.partner
    hands = ["HO EU H7 EZ E8 G9 SK S7", "EO SU HK EA E7 GA GK SA"]
    hands += ["GO HU HZ E9 G8 G7 SZ S8", "SO GU HA H9 H8 EK GZ S9"]
    deal = deal_of(hands=hands, options=MUSS, contract="muss-SZ", play="S7 SA")
    refusal = deal.refusal(parse_action("S8"))
    assert "you hold the called ten" in Wording().say(refusal)
    assert "Die Ruf-Zehn wird gesucht" in Wording("de").say(refusal)


def test_the_others_know_what_the_call_shows_and_no_more():
    view = forced(THREE_SOWS, contract="muss-GZ").view(0)
    assert all(Whereabouts(view).places(card) == (2,) for card in parse_cards("EO EA GA SA"))
    assert parse_cards("EO EA GA SA") in [line.facts.get("cards") for line in known(view).lines]
    before = forced(GESPERRT)
    after = before.apply(parse_action("announce sauspiel-E"))
    other = next(seat for seat in range(4) if seat not in after.declarers)
    assert not Whereabouts(after.view(other)).caller_has_suit
    assert "does not prove" in Wording().say(comment(before.view(other), after.view(other)))


def test_a_record_without_an_auction_is_a_muss_if_nothing_else_allows_its_call():
    assert forced(GESPERRT, auction=None, contract="sauspiel-E", declarer=2).is_muss
    assert not forced(USUAL, auction=None, contract="sauspiel-G", declarer=2).is_muss
    spoken = forced(USUAL, auction=None, contract="Muss-Spiel mit der Blauen")
    assert spoken.is_muss and spoken.contract.code == "sauspiel-G"
    assert parse_game("Muss mit dem Eichel-König").code == "muss-EK"


def test_a_record_names_the_declarer_of_a_muss_where_no_hand_does():
    hands = [hands_with(USUAL)[0], None, None, None]
    deal = forced(USUAL, hands=hands, declarer=2, contract="sauspiel-G")
    assert deal.declarer == 2 and load_deal(write_record(deal)) == deal
    with pytest.raises(RuleError, match="missing-field"):
        forced(USUAL, hands=hands)
    with pytest.raises(RuleError, match="muss-without-the-ober"):
        forced(USUAL, declarer=1)


def test_the_python_api_plays_a_muss():
    table = schafkopf.Table(options=MUSS)
    deal = table.deal(seed=8).play(PASSED)
    assert "must play" in str(deal) and deal.play("announce muss-GA").contract == "sauspiel-G"
    assert table.trick("G9 GZ GA GK", contract="muss-GZ").winner == 2


def test_the_coach_reckons_with_the_muss_that_a_last_pass_brings():
    hands = hands_with("EO H7 E9 E8 G9 G8 S8 S7")
    hands[2], hands[3] = hands[3], hands[2]
    deal = deal_of(hands=hands, options=MUSS, auction="pass pass pass")
    assert assess(deal.view(3))[Pass()].payout < -2
    assert isinstance(assess(deal.apply(Pass()).view(3)).action, Announce)


def test_each_passed_deal_doubles_the_next_four_played_games():
    match, doubled = Match(load_rules("schafkopf", {"all_pass": "bock"})), []
    for seed, is_passed in enumerate([False, True, False, False, True, *[False] * 5]):
        deal = match.next_deal(seed)
        if is_passed:
            deal = deal.apply_all([Pass()] * 4)
        else:
            deal = played_out(deal.apply_all([Volunteer(), Pass(), Pass(), Pass()]))
            doubled.append(deal.doubler)
            plain = deal.changed(doubler=False).bill.value
            assert deal.bill.value == plain * (2 if deal.doubler else 1)
            assert load_deal(write_record(deal)) == deal
        match = match.after(deal)
    assert doubled == [False, *[True] * 7]
    assert match.doublers == 1
