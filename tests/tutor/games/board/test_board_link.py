from random import Random

import pytest

from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.games.board.board import MOST_MOVES, Board
from schafkopf_tutor.games.board.link import board_code, read_board_code
from schafkopf_tutor.games.board.moves import line_of
from schafkopf_tutor.games.imports.codes import decode, encode, pack, unpack
from tests.support.boards import solo_board
from tests.support.playouts import playout, random_rules


def grown(rules, rng, moves):
    """With random variations, until the next would bring it beyond so many `moves`."""
    board = Board.of(Deal.start(shuffle(rules, rng.getrandbits(32))), rng.randrange(rules.seats))
    for _ in range(200):
        start = board.step_to(rng.randint(0, len(board.line))).deal
        line = line_of(list(playout(start, rng))[: rng.randint(1, 40)][-1])
        if board.tree.with_line(line).size > moves:
            break
        board = board.at(line)
    return board.step_to(rng.randint(0, len(board.line)))


@pytest.mark.parametrize("seed", range(25))
def test_a_link_carries_the_cards_the_variations_and_the_place(seed):
    rng = Random(seed)
    board = grown(random_rules(rng), rng, 120)
    assert read_board_code(board_code(board)) == board


@pytest.mark.parametrize("preset", ["wirtshaus", "home-5"])
def test_the_link_of_a_full_board_fits_into_a_chat_message(preset):
    board = grown(load_rules(preset), Random(0), MOST_MOVES)
    assert board.tree.size > MOST_MOVES - 40
    assert len(board_code(board)) < 1800
    assert read_board_code(board_code(board)) == board


def test_a_link_of_the_first_version_still_opens():
    board = read_board_code(
        "1-pdnbldv5bkcdaeeel5s5qoqhcyd745aweeaqxc4qi2yrbdnhlqxiuomlin6pow7bmofj3glfj3na73zccukipo"
        "m733vtnenaxehshx22si2vidk5yoyjnuankqezg4seliuawwkcg2idsfetygkoy2almoqswsbgqpre4cwt3rha5h"
        "kbu6icsvafypsdaglvql5brf2x7c4pbjpcutiq3pw73vhek4qj6jf3qf5wnxblsegwemga44pv5nbqwwilmwc3dv"
        "hrspg77kdylz76lnz267g3ni6f"
    )
    assert board == solo_board("EO GU SU")


@pytest.mark.parametrize(
    "change",
    [
        {"lines": [[0, "announce solo-H,EO,EA"]]},
        {"lines": [[0, "announce solo-H,EO,9:kontra"]]},
        {"lines": [[0, "announce solo-H,EO,1:GU"]]},
        {"lines": [[0, "announce solo-H"]] * (MOST_MOVES + 1)},
        {"lines": [[0, "announce solo-H,EO,GU"]] * 200},
        {"lines": [[0, [[[["EO"]]]]]]},
        {"lines": []},
        {
            "options": {"max_kontras": None},
            "lines": [[0, "announce solo-H,EO" + ",1:kontra,0:kontra" * 60]],
        },
        {"line": 7},
        {"pot": 10**400},
        {"seat": 4},
        {"guessed": [-1]},
        {"hands": ["EO"]},
        {"assignment": {"declarer": 9}},
        {"assignment": {"declarer": 0, "doubles": [1, 1]}},
        {"script": "x"},
    ],
)
def test_a_changed_link_is_refused(change):
    written = decode(board_code(solo_board("EO")), unpack)
    with pytest.raises(RuleError, match="mangled"):
        read_board_code(encode(pack(written | change)))


def test_a_cut_link_and_a_later_one_each_get_their_own_error():
    code = board_code(solo_board("EO"))
    with pytest.raises(RuleError, match="mangled"):
        read_board_code(code[:-9])
    with pytest.raises(RuleError, match="newer"):
        read_board_code(f"2{code[1:]}")
