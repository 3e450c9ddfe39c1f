"""Cards and suit signs, drawn as self-contained SVG."""

from schafkopf.art.back import back_svg
from schafkopf.art.card import card_svg
from schafkopf.art.signs import suit_svg

__all__ = ["back_svg", "card_svg", "suit_svg"]
