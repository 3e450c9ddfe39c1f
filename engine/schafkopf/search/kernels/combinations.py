"""Counting the ways to deal unseen cards, and picking the n-th of them.

A state says how much room each place has left, in mixed radix. Cards are dealt in a fixed order,
so the state also says which card comes next.
"""

from schafkopf.search.kernels.compiler import kernel
from schafkopf.search.kernels.layout import PLACES, Array


@kernel
def count_deals(
    leans: Array, sizes: Array, strides: Array, least: Array, first: int, room: Array, ways: Array
) -> None:
    """Fill `ways`: for each state, the summed weight of all ways to finish it.

    A card weighs `leans[card, place]`, and each place gets `least[place]` of the `first` cards.
    """
    left = 0
    for state in range(len(ways)):
        card = len(leans) - left
        total = 0.0 if left else 1.0
        for place in range(PLACES):
            if room[place]:
                total += leans[card, place] * ways[state - strides[place]]
        if card == first:
            for place in range(PLACES):
                if sizes[place] - room[place] < least[place]:
                    total = 0.0
        ways[state] = total
        for place in range(PLACES):
            if room[place] < sizes[place]:
                room[place] += 1
                left += 1
                break
            left -= room[place]
            room[place] = 0


@kernel
def pick_deals(
    leans: Array,
    sizes: Array,
    strides: Array,
    bits: Array,
    ways: Array,
    marks: Array,
    room: Array,
    worlds: Array,
    weights: Array,
) -> None:
    """The deal at each mark, when all are laid end to end by weight, and that weight."""
    for number in range(len(marks)):
        mark, state, weight = marks[number], len(ways) - 1, 1.0
        for place in range(PLACES):
            room[place] = sizes[place]
        for card in range(len(bits)):
            chosen, share = 0, 0.0
            for place in range(PLACES):
                if room[place]:
                    own = leans[card, place] * ways[state - strides[place]]
                    if own > 0:
                        mark -= share
                        chosen, share = place, own
                        if mark < own:
                            break
            mark /= leans[card, chosen]
            weight *= leans[card, chosen]
            room[chosen] -= 1
            state -= strides[chosen]
            worlds[number, chosen] |= bits[card]
        weights[number] = weight
