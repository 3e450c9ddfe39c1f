"""Number cards: German pips grow on a stem, French ones stand in the classic grid."""

from schafkopf.art import palette as ink
from schafkopf.art.pen import CENTRE_X, CENTRE_Y, line, stamp
from schafkopf.cards import Card, Rank

PIP_COUNTS = {Rank.TEN: 10, Rank.NINE: 9, Rank.EIGHT: 8, Rank.SEVEN: 7, Rank.SIX: 6, Rank.FIVE: 5}

_COLUMNS = (45, 75)

# Heights of the pairs, and of the pips in the middle.
_FRENCH_GRIDS = {
    10: ((32, 74, 116, 158), (53, 137)),
    9: ((32, 74, 116, 158), (95,)),
    8: ((32, 95, 158), (63, 127)),
    7: ((32, 95, 158), (63,)),
    6: ((32, 95, 158), ()),
    5: ((32, 158), (95,)),
}
_GERMAN_GRIDS = {
    10: ((24, 55, 86, 117, 148), ()),
    9: ((52, 83, 114, 145), (23,)),
    8: ((30, 67, 104, 141), ()),
    7: ((64, 101, 138), (29,)),
    6: ((38, 85, 132), ()),
    5: ((80, 128), (36,)),
}


def french_pips(card: Card, sign_id: str) -> str:
    pairs, singles = _FRENCH_GRIDS[PIP_COUNTS[card.rank]]
    spots = [(x, y) for y in pairs for x in _COLUMNS] + [(CENTRE_X, y) for y in singles]
    return "".join(stamp(sign_id, x, y, turn=180 if y > CENTRE_Y else 0) for x, y in spots)


def german_pips(card: Card, sign_id: str) -> str:
    pairs, singles = _GERMAN_GRIDS[PIP_COUNTS[card.rank]]
    spots = [(x, y) for y in pairs for x in _COLUMNS] + [(CENTRE_X, y) for y in singles]
    return line("M60 30V175", ink.GREEN, 2) + "".join(stamp(sign_id, x, y) for x, y in spots)
