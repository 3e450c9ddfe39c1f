from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.games.imports.link import Invitation, invitation_to, link_code, read_deal_code
from schafkopf_tutor.games.imports.table_link import read_table_code, table_code
from schafkopf_tutor.games.own_rules.choice import ChosenTable
from tests.support.games import deal_of, rows
from tests.support.strategies import tables

CODE = link_code(Invitation(replace(shuffle(load_rules(), 1), seed=None), 2))


@given(tables(), st.integers(0, 1000), st.integers(0, 4))
def test_a_link_carries_rules_cards_and_seat(rules, seed, seat):
    invitation = Invitation(replace(shuffle(rules, seed), seed=None), seat % rules.seats)
    assert read_deal_code(link_code(invitation)) == invitation


def test_links_that_are_out_there_keep_their_meaning():
    assert CODE == (
        "1-lmzcyittmnugcztln5ygmirmpn6v2abgguregnbbcfauimkii4kdqqreiutrmfkggylsqjitdarremzxgkcbiwwo"
    )


@pytest.mark.parametrize("sent", [CODE.upper(), f"{CODE}).", f" {CODE[:30]}\n{CODE[30:]}"])
def test_what_chat_programs_do_to_a_link_is_undone(sent):
    assert read_deal_code(sent) == read_deal_code(CODE)


def test_a_mangled_link_never_gives_other_cards():
    rng = Random(3)
    cut = [CODE[:end] for end in range(len(CODE))]
    changed = [CODE[:at] + rng.choice("abz27ä%") + CODE[at + 1 :] for at in range(2, len(CODE) - 1)]
    for code in {*cut, *changed} - {CODE}:
        with pytest.raises(RuleError, match="mangled"):
            read_deal_code(code)
    with pytest.raises(RuleError, match="newer"):
        read_deal_code("2" + CODE[1:])


def test_a_table_link_carries_name_and_rules_and_is_no_deal():
    table = ChosenTable("VHS Würzburg", load_rules("wirtshaus", {"tariff": {"bonus": 7}}))
    code = table_code(table)
    assert read_table_code(code) == table
    for read, wrong in (
        (read_table_code, CODE),
        (read_table_code, code[:-5]),
        (read_deal_code, code),
    ):
        with pytest.raises(RuleError, match="mangled"):
            read(wrong)


def test_there_is_a_link_only_after_the_deal_and_it_tells_nothing_of_the_play():
    row = rows("human.jsonl")[0]
    whole, own = deal_of(row), deal_of(row, hands=[row["hands"][0], None, None, None])
    assert invitation_to(whole.rewind(9), 0) is None
    for deal in (whole, own):
        setup = read_deal_code(link_code(invitation_to(deal, 0))).setup
        assert list(map(set, setup.hands)) == list(map(set, whole.setup.hands))
        assert setup.assignment is None
