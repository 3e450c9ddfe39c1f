from random import Random

import pytest

from schafkopf.cards import parse_cards
from schafkopf.rules.actions import Phase
from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.analysis.position import (
    Moment,
    Sketch,
    known_to,
    position_code,
    position_json,
    read_position_code,
)
from schafkopf_tutor.games.imports.codes import encode, pack
from tests.support.playouts import random_rules, random_stages, reshuffled


def some_stages(seed):
    rng = Random(seed)
    stages = random_stages(random_rules(rng), seed)
    return [(deal, rng.randrange(deal.rules.seats)) for deal in rng.sample(stages, 4)]


@pytest.mark.parametrize("seed", range(40))
def test_a_link_gives_the_moment_back(seed):
    for deal, seat in some_stages(seed):
        found = read_position_code(position_code(Moment(deal, seat)))
        assert (found.deal.moves, found.deal.hands, found.seat) == (deal.moves, deal.hands, seat)


@pytest.mark.parametrize("seed", range(40))
def test_what_a_seat_knows_does_not_depend_on_the_hidden_cards(seed):
    for deal, seat in some_stages(seed):
        known = known_to(deal, seat)
        if deal.phase is Phase.DOUBLING:
            assert known.hand == deal.view(seat).hand
        elif not deal.is_over:
            other = known_to(reshuffled(deal, seat, Random(seed)), seat)
            assert position_json(other) == position_json(known)
            assert known.deal.view(seat).hand == deal.view(seat).hand


def test_a_link_gives_a_lone_hand_and_trick_back():
    rules = load_rules("schafkopf", {"extra_games": ["geier"]})
    sketch = Sketch(rules, parse_cards("EO GA G7"), parse_cards("GK"), parse_contract("geier"))
    assert read_position_code(position_code(sketch)) == sketch


@pytest.mark.parametrize(
    "body",
    [b"no deflate", pack([1]), pack({"rules": "schafkopf", "hand": "XX"}), pack(" " * 500_000)],
)
def test_a_link_that_holds_no_position_is_refused(body):
    with pytest.raises(RuleError, match="mangled"):
        read_position_code(encode(body))
