"""Number cards: German pips grow on a stem, French ones stand in the classic grid."""

from schafkopf.art import palette as ink
from schafkopf.art.pen import CENTRE_X, CENTRE_Y, disc, line, paired, placed, shape, stamp
from schafkopf.cards import Card, Rank, Suit

PIP_COUNTS = {Rank.TEN: 10, Rank.NINE: 9, Rank.EIGHT: 8, Rank.SEVEN: 7, Rank.SIX: 6, Rank.FIVE: 5}

_FRENCH_COLUMNS = (45.5, 74.5)
_GERMAN_COLUMNS = (47, 73)

# By number of pips: the heights of the pairs, and of the pips in the middle.
_FRENCH_GRIDS = {
    10: ((23, 71, 119, 167), (47, 143)),
    9: ((23, 71, 119, 167), (95,)),
    8: ((27, 95, 163), (61, 129)),
    7: ((27, 95, 163), (61,)),
    6: ((27, 95, 163), ()),
    5: ((27, 163), (95,)),
}
_GERMAN_GRIDS = {
    10: ((24, 55, 86, 117, 148), ()),
    9: ((52, 83, 114, 145), (23,)),
    8: ((30, 67, 104, 141), ()),
    7: ((64, 101, 138), (29,)),
    6: ((38, 85, 132), ()),
    5: ((80, 128), (36,)),
}

_LEAN = 8  # degrees by which a pip leans away from the stem
_FOOT = paired(shape("M0 0Q4-14 21-12 16 1 0 0Z", ink.LIME) + line("M0 0l15-9", ink.GREEN)) + disc(
    0, -3, 3, ink.RED
)


def french_pips(card: Card, sign_id: str) -> str:
    pairs, singles = _FRENCH_GRIDS[PIP_COUNTS[card.rank]]
    spots = [(x, y) for y in pairs for x in _FRENCH_COLUMNS] + [(CENTRE_X, y) for y in singles]
    return "".join(stamp(sign_id, x, y, 0.95, 180 if y > CENTRE_Y else 0) for x, y in spots)


def german_pips(card: Card, sign_id: str) -> str:
    pairs, singles = _GERMAN_GRIDS[PIP_COUNTS[card.rank]]
    left, right = _GERMAN_COLUMNS
    stem_top = singles[0] + 10 if singles else pairs[0] + 19
    stem = f"M{CENTRE_X} {stem_top}V178"
    twigs = "".join(f"M{left + 1} {y + 9}q2 6 12 10 10-4 12-10" for y in pairs)
    return (
        line(stem + twigs, ink.GREEN if card.suit is not Suit.EICHEL else ink.BROWN, 1.6)
        + placed(_FOOT, CENTRE_X, 182)
        + "".join(
            stamp(sign_id, left, y, turn=-_LEAN) + stamp(sign_id, right, y, turn=_LEAN)
            for y in pairs
        )
        + "".join(stamp(sign_id, CENTRE_X, y) for y in singles)
    )
