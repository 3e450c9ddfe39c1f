"""Who is on each court card: what they look like, wear and hold."""

from typing import NamedTuple

from schafkopf.art import clothes, hats, heads, props
from schafkopf.art.clothes import FALLING_COLLAR, RUFF
from schafkopf.art.palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    LIME,
    NAVY,
    OCHRE,
    ORANGE,
    RED,
    SKY,
    STEEL,
    TAN,
    WHITE,
    WINE,
)
from schafkopf.art.pen import flipped, placed
from schafkopf.art.props import gripped, held, raised
from schafkopf.cards import Card, Pattern, parse_card

_SILVER = "#eee"
_BLOND = "#f0c060"
_AUBURN = "#b5501e"
_DARK = "#543"


class Figure(NamedTuple):
    """A half-figure, drawn about the middle of the face."""

    features: heads.Features
    hair: heads.Hair
    hat: str
    dress: str
    props: str
    beard: str = ""
    looks_left: bool = False

    def markup(self) -> str:
        back = self.hair.behind
        head = heads.face(self.features) + self.beard + self.hair.in_front + self.hat
        if self.looks_left:
            back, head = back and flipped(back), flipped(head)
        return back + self.dress + head + self.props


_GERMAN = {
    "EK": Figure(
        heads.STERN,
        heads.bobbed(_SILVER),
        hats.arched_crown(RED),
        clothes.ermine_robe(RED, GREEN),
        held(props.LILY_SCEPTRE, 29, 42, 6) + placed(props.ORB, -35, 47),
        beard=heads.long_beard(_SILVER),
    ),
    "GK": Figure(
        heads.KIND,
        heads.curly(_AUBURN),
        hats.leafy_crown(RED),
        clothes.ermine_robe(GREEN, RED),
        held(props.STAR_SCEPTRE, 29, 42, 6) + placed(props.shield(GREEN), -41, 40, 0.8),
        beard=heads.forked_beard(_AUBURN),
        looks_left=True,
    ),
    "HK": Figure(
        heads.MERRY,
        heads.bobbed(_BLOND),
        hats.pointed_crown(BLUE),
        clothes.ermine_robe(WINE, BLUE),
        held(props.ORB_SCEPTRE, 29, 42, 6) + placed(props.shield(RED), -41, 40, 0.8),
        beard=heads.round_beard(_BLOND),
    ),
    "SK": Figure(
        heads.PROUD,
        heads.cropped(_DARK),
        hats.turban_crown(RED),
        clothes.ermine_robe(BLUE, RED),
        held(props.JEWEL_SCEPTRE, 29, 42, 6) + placed(props.ORB, -35, 47),
        beard=heads.square_beard(_DARK),
        looks_left=True,
    ),
    "EO": Figure(
        heads.STERN,
        heads.cropped(BROWN),
        hats.helmet(RED),
        clothes.cuirass(RED, GREEN),
        held(props.sword(44), 31, 43, 8) + placed(props.shield(BLUE), -35, 40, 0.8),
        beard=heads.walrus(BROWN),
    ),
    "GO": Figure(
        heads.KIND,
        heads.bobbed(_DARK),
        hats.slouch_hat(GREEN, WHITE),
        clothes.doublet(GREEN, GOLD, FALLING_COLLAR),
        props.arm("M30 30q13-2 12-16", GOLD)
        + placed(props.drum(RED), 30, 36)
        + props.arm("M-28 46q12 3 26 0", GOLD)
        + gripped(props.DRUMSTICK, 2, 43, 62)
        + gripped(props.DRUMSTICK, 41, 9, -160),
        beard=heads.moustache(_DARK),
    ),
    "HO": Figure(
        heads.PROUD,
        heads.curly(_AUBURN),
        hats.slashed_beret(RED, WHITE),
        clothes.caped(RED, BLUE, RUFF),
        held(props.halberd(26), 34, 43, 6),
        beard=heads.goatee(_AUBURN),
    ),
    "SO": Figure(
        heads.MERRY,
        heads.curly(_BLOND),
        hats.tall_hat(NAVY, RED),
        clothes.doublet(BLUE, GOLD, RUFF),
        held(props.sabre(44), 31, 43, 6),
        beard=heads.moustache(TAN),
        looks_left=True,
    ),
    "EU": Figure(
        heads.STERN,
        heads.curly(_DARK),
        hats.flat_cap(BROWN, LIME),
        clothes.jerkin(TAN, RED, RUFF),
        raised(props.sword(46), RED) + held(props.sword(28), -27, 45, -65),
        beard=heads.goatee(_DARK),
    ),
    "GU": Figure(
        heads.YOUNG,
        heads.bobbed(_BLOND),
        hats.hunters_hat(GREEN, RED),
        clothes.jerkin(GREEN, LIME, FALLING_COLLAR),
        props.arm("M40 24l-1-12M28 24l-3-9", LIME) + props.FIFE,
    ),
    "HU": Figure(
        heads.MERRY,
        heads.cropped(BROWN),
        hats.bonnet(RED, GOLD),
        clothes.jerkin(RED, GREEN, FALLING_COLLAR),
        raised(props.pike(31, RED), GREEN),
    ),
    "SU": Figure(
        heads.PROUD,
        heads.bobbed(_AUBURN),
        hats.slouch_hat(OCHRE, SKY),
        clothes.jerkin(GOLD, BLUE, FALLING_COLLAR),
        raised(props.sabre(46), BLUE),
    ),
}

_FRENCH = {
    "KC": Figure(
        heads.STERN,
        heads.curly(STEEL),
        hats.pointed_crown(RED),
        clothes.tabard(GREEN, RED),
        held(props.ORB_SCEPTRE, 32, 42, 4),
        beard=heads.square_beard(STEEL),
        looks_left=True,
    ),
    "KS": Figure(
        heads.PROUD,
        heads.bobbed(_SILVER),
        hats.leafy_crown(BLUE),
        clothes.tabard(NAVY, RED),
        held(props.sword(46), 33, 42, 4),
        beard=heads.long_beard(_SILVER),
    ),
    "KH": Figure(
        heads.KIND,
        heads.curly(_SILVER),
        hats.pointed_crown(WINE),
        clothes.tabard(RED, NAVY),
        held(props.sword(46), 33, 42, 4),
        beard=heads.round_beard(_SILVER),
    ),
    "KD": Figure(
        heads.MERRY,
        heads.bobbed(TAN),
        hats.arched_crown(BLUE),
        clothes.tabard(ORANGE, BLUE),
        held(props.LILY_SCEPTRE, 32, 42, 4),
        beard=heads.forked_beard(TAN),
        looks_left=True,
    ),
    "QC": Figure(
        heads.GENTLE,
        heads.braided(_AUBURN),
        hats.tiara(GREEN),
        clothes.gown(GREEN, RED),
        held(props.flower(WHITE, GOLD), 31, 43, 10),
    ),
    "QS": Figure(
        heads.GENTLE,
        heads.flowing(_DARK),
        hats.tiara(BLUE),
        clothes.gown(NAVY, SKY),
        held(props.tulip(GOLD), 31, 43, 10),
        looks_left=True,
    ),
    "QH": Figure(
        heads.GENTLE,
        heads.flowing(_BLOND),
        hats.tiara(RED),
        clothes.gown(RED, WHITE),
        held(props.flower(RED, WINE), 31, 43, 10),
    ),
    "QD": Figure(
        heads.GENTLE,
        heads.pinned_up(BROWN),
        hats.pearl_diadem(RED),
        clothes.gown(ORANGE, WHITE),
        held(props.fan(BLUE), 28, 44, 20),
        looks_left=True,
    ),
    "JC": Figure(
        heads.YOUNG,
        heads.bobbed(BROWN),
        hats.hunters_hat(GREEN, RED),
        clothes.doublet(GREEN, RED, FALLING_COLLAR),
        held(props.pike(29, RED), 32, 42),
    ),
    "JS": Figure(
        heads.PROUD,
        heads.curly(_DARK),
        hats.bonnet(NAVY, WHITE),
        clothes.caped(NAVY, SKY, RUFF),
        held(props.sabre(44), 32, 43, 4),
        looks_left=True,
    ),
    "JH": Figure(
        heads.MERRY,
        heads.bobbed(_BLOND),
        hats.flat_cap(RED, WHITE),
        clothes.jerkin(RED, NAVY, FALLING_COLLAR),
        held(props.halberd(29), 34, 42, 4),
    ),
    "JD": Figure(
        heads.YOUNG,
        heads.cropped(_AUBURN),
        hats.slashed_beret(BLUE, WHITE),
        clothes.doublet(ORANGE, BLUE, RUFF),
        held(props.sword(44), 33, 43, 4),
    ),
}

FIGURES: dict[Pattern, dict[Card, Figure]] = {
    "german": {parse_card(code): figure for code, figure in _GERMAN.items()},
    "french": {parse_card(code): figure for code, figure in _FRENCH.items()},
}
