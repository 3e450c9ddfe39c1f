from dataclasses import replace
from random import Random

import pytest

from schafkopf.cards import parse_cards
from schafkopf.rules.actions import Phase
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis.position import Moment, Sketch, known_to
from schafkopf_tutor.games.board.dealer import board_of
from schafkopf_tutor.games.board.moves import line_of, settled
from tests.support.boards import solo_board
from tests.support.playouts import random_rules, random_stages

RULES = load_rules()


@pytest.mark.parametrize("seed", range(40))
def test_unknown_cards_are_dealt_so_that_the_seat_sees_what_it_saw(seed):
    rng = Random(seed)
    deal = rng.choice(random_stages(random_rules(rng), seed))
    seat = rng.randrange(deal.rules.seats)
    position = known_to(deal, seat)
    board = board_of(position, rng)
    assert board.setup.is_complete
    if isinstance(position, Moment):
        mine, real = board.deal.view(seat), deal.view(seat)
        assert (mine.hand, mine.game, mine.kontras) == (real.hand, real.game, real.kontras)
        assert set(real.played) <= set(board.deal.played)
        assert [it[:2] for it in board.line] == [it[:2] for it in line_of(deal)]
        assert seat not in board.guessed


def test_every_hand_that_is_known_stays_and_only_the_others_are_called_guessed():
    whole = solo_board("EO GU SU H7 GA G8").deal
    hands = (whole.setup.hands[0], None, whole.setup.hands[2], None)
    deal = Deal.start(replace(whole.setup, hands=hands)).apply_all(whole.actions)
    board = board_of(Moment(deal, 1), Random(0))
    assert (board.setup.hands[0], board.setup.hands[2]) == (hands[0], hands[2])
    assert (board.guessed, board.deal.played) == ((1, 3), whole.played)


def test_the_declarer_of_a_solo_is_dealt_the_trumps_for_it():
    position = known_to(solo_board().deal, 3)
    dealt = [board_of(position, Random(seed)).deal for seed in range(8)]
    assert sum(it.order.is_trump(card) for it in dealt for card in it.hands[0]) > 5 * len(dealt)


@pytest.mark.parametrize(
    ("hand", "trick", "contract", "was_led"),
    [
        ("GA G7 EO", "GK", "sauspiel-G", False),
        ("GA S8", "EO H7", "sauspiel-G", True),
        ("EU SA S7 E9 GZ", "SK SZ", "wenz", False),
    ],
)
def test_a_lone_hand_and_trick_become_the_end_of_a_deal(hand, trick, contract, was_led):
    hand, trick, contract = parse_cards(hand), parse_cards(trick), parse_contract(contract)
    board = board_of(Sketch(RULES, hand, trick, contract, None, was_led), Random(0))
    deal = settled(board.deal)
    assert (deal.to_move, set(deal.hands[board.seat])) == (board.seat, set(hand))
    assert (deal.trick.cards, deal.contract, deal.called_suit_led) == (trick, contract, was_led)
    assert board.guessed == (0, 1, 2, 3)


def test_a_hand_without_a_game_stands_in_the_auction():
    hand = parse_cards("EO GO HU HA H9 EA G7 S7")
    board = board_of(Sketch(RULES, hand), Random(0))
    assert (board.deal.phase, board.deal.hands[0], board.guessed) == (
        Phase.AUCTION,
        hand,
        (1, 2, 3),
    )


def test_cards_that_cannot_lie_so_get_a_clear_error():
    sketch = Sketch(RULES, parse_cards("GA EO"), parse_cards("GK"), parse_contract("sauspiel-G"), 0)
    with pytest.raises(RuleError, match="no-deal"):
        board_of(sketch, Random(0))


@pytest.mark.parametrize("seat", range(4))
def test_a_lone_hand_keeps_its_seat_and_its_declarer(seat):
    hand = parse_cards("EO GO SO SU HA HZ E9 G7")
    for preset in ("schafkopf", "wirtshaus"):
        board = board_of(Sketch(load_rules(preset), hand, seat=seat), Random(0))
        assert (board.seat, board.deal.to_move, board.deal.phase) == (seat, seat, Phase.AUCTION)
    against = Sketch(RULES, hand, (), parse_contract("wenz"), declarer=2, seat=seat)
    board = board_of(against, Random(seat))
    assert (board.seat, board.deal.declarer) == (seat, (seat + 2) % 4)
