"""The few inks that both decks are printed with."""

from schafkopf.cards import Pattern, Suit

PAPER = "#fffaf0"
EDGE = "#9c8d72"
INK = "#321"
WHITE = "#fff"
CREAM = "#f7e9c6"
SKIN = "#fcd5b0"
SKIN_SHADE = "#f0bc94"
BLUSH = "#f5ad94"
RED = "#d62b2b"
WINE = "#a01b28"
ORANGE = "#e8590c"
GOLD = "#fc3"
OCHRE = "#e59a14"
LIME = "#6db33f"
GREEN = "#24783c"
SKY = "#7db8e8"
BLUE = "#2463b0"
NAVY = "#1b3570"
TAN = "#c4793a"
BROWN = "#7a421c"
STEEL = "#cdd6dd"
GREY = "#8e98a3"
BLACK = "#222"

SUIT_INKS: dict[Pattern, dict[Suit, str]] = {
    # Yellow lettering dark enough to read would look like the acorn's brown, so the bell's
    # index takes the blue of its band.
    "german": {Suit.EICHEL: BROWN, Suit.GRAS: GREEN, Suit.HERZ: RED, Suit.SCHELLEN: BLUE},
    # Four inks, yet still two dark suits and two red ones, as in a shop-bought deck.
    "french": {Suit.EICHEL: BLACK, Suit.GRAS: NAVY, Suit.HERZ: "#c81430", Suit.SCHELLEN: ORANGE},
}
