"""Hypothesis strategies for tables, deals, moves and damaged files."""

from typing import get_args

from hypothesis import strategies as st

from schafkopf.cards import ALL_CARDS
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import Action, Announce, Bid, Bury, LayUnder, Play
from schafkopf.rules.contracts import LEVELS_BY_CODE, contracts_at
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.setup import shuffle
from tests.support.playouts import OPTION_VALUES, playout

cards = st.sampled_from(ALL_CARDS)
_LEVELS = list(LEVELS_BY_CODE.values())
_CONTRACTS = [contract for level in _LEVELS for contract in contracts_at(level)]
_WITH_A_VALUE = {
    Play: st.builds(Play, cards),
    LayUnder: st.builds(LayUnder, cards),
    Bury: st.builds(Bury, st.lists(cards, max_size=3).map(tuple)),
    Bid: st.builds(Bid, st.sampled_from(_LEVELS)),
    Announce: st.builds(Announce, st.sampled_from(_CONTRACTS), st.booleans()),
}
actions = st.one_of(*(_WITH_A_VALUE.get(kind, st.builds(kind)) for kind in get_args(Action)))
"""Of every kind, whether or not they fit a table or a moment."""

_ODD_TEXTS = (*'":{[#ſİ٣²\t', "9" * 5000, " hat:", " von 1", " spielt ", "EO", "")


@st.composite
def tables(draw):
    """A preset with some of its options changed. It shrinks to the preset as it is."""
    preset = draw(st.sampled_from(PRESETS))
    values = OPTION_VALUES.get(type(load_rules(preset).options), {})
    optional = {name: st.sampled_from(choices) for name, choices in values.items()}
    return load_rules(preset, draw(st.fixed_dictionaries({}, optional=optional)))


class _Stages(list):
    def __repr__(self):
        """A failure shows the deal as a record, and not every field of every stage."""
        return f"stages of {write_record(self[-1]).to_json()}"


@st.composite
def histories(draw):
    """Every stage of one deal, from the shuffle to the bill."""
    setup = shuffle(draw(tables()), draw(st.integers(0, 2**32 - 1)))
    return _Stages(playout(Deal.start(setup), draw(st.randoms(use_true_random=True))))


@st.composite
def mangled_text(draw, text):
    """`text` with a few lines lost, doubled, broken, joined or soiled."""
    lines = text.split("\n")
    for _ in range(draw(st.integers(1, 3))):
        at, other = draw(st.sampled_from(range(len(lines)))), draw(st.sampled_from(lines))
        line = lines[at]
        cut, odd = draw(st.integers(0, len(line))), draw(st.sampled_from(_ODD_TEXTS))
        head, tail = line[:cut], line[cut:]
        soiled = head + odd + tail[draw(st.integers(0, 2)) :]
        damages = [[], [other, line], [head, tail], [head + other], [soiled]]
        lines[at : at + 1] = draw(st.sampled_from(damages))
    return "\n".join(lines)


@st.composite
def mangled_bytes(draw, data):
    """`data` with up to two bytes at one place replaced by up to two others."""
    at = draw(st.integers(0, len(data) - 1))
    return data[:at] + draw(st.binary(max_size=2)) + data[at + draw(st.integers(0, 2)) :]
