"""Terse SVG markup: cards travel with every move, so each byte counts."""

from schafkopf.art.palette import EDGE, INK, PAPER

WIDTH = 120
HEIGHT = 190
CENTRE_X = WIDTH // 2
CENTRE_Y = HEIGHT // 2


def shape(outline: str, fill: str) -> str:
    """A filled path with the pen's contour."""
    return f'<path d="{outline}" fill="{fill}"/>'


def wash(outline: str, fill: str) -> str:
    """A filled path without contour."""
    return f'<path d="{outline}" fill="{fill}" stroke="none"/>'


def line(course: str, colour: str | None = None, width: float | None = None) -> str:
    """An open path, by default in the pen's own ink and width."""
    stroke = f' stroke="{colour}"' if colour else ""
    stroke += f' stroke-width="{width:g}"' if width else ""
    return f'<path d="{course}"{stroke}/>'


def rod(course: str, colour: str, width: float) -> str:
    """A thick line with a contour."""
    return line(course, width=width + 1.6) + line(course, colour, width)


def beads(course: str, colour: str, size: float, pitch: float) -> str:
    """Dots along a path."""
    stroke = f'stroke="{colour}" stroke-width="{size:g}" stroke-dasharray="0 {pitch:g}"'
    return f'<path d="{course}" {stroke}/>'


def scallops(course: str, colour: str, size: float) -> str:
    """Overlapping puffs with one contour: curls, ruffs, foam and clouds."""
    pitch = round(size * 0.75, 1)
    return beads(course, INK, size + 1.6, pitch) + beads(course, colour, size, pitch)


def shadow(outline: str) -> str:
    """Darkens whatever lies below."""
    return f'<path d="{outline}" fill="{INK}" opacity=".2" stroke="none"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def placement(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    steps = f"translate({x:g} {y:g})"
    steps += f"scale({scale:g})" if scale != 1 else ""
    return steps + (f"rotate({turn:g})" if turn else "")


def placed(markup: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="{placement(x, y, scale, turn)}">{markup}</g>'


def flipped(markup: str) -> str:
    """Mirrored about x = 0."""
    return f'<g transform="scale(-1 1)">{markup}</g>'


def paired(markup: str) -> str:
    """The markup and its mirror image about x = 0."""
    return markup + flipped(markup)


def stamp(name: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A copy of the element with that id."""
    return f'<use href="#{name}" transform="{placement(x, y, scale, turn)}"/>'


def double_headed(name: str, markup: str) -> str:
    """The markup, and a copy turned about the middle of the card."""
    turned = f'<use href="#{name}" transform="rotate(180 {CENTRE_X} {CENTRE_Y})"/>'
    return f'<g id="{name}">{markup}</g>{turned}'


def document(view_box: str, markup: str) -> str:
    """A standalone SVG, with the pen set to a thin round line."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">'
        f'<g fill="none" stroke="{INK}" stroke-width=".8" stroke-linecap="round" '
        f'stroke-linejoin="round">{markup}</g></svg>'
    )


def on_card(markup: str) -> str:
    """A standalone SVG of a blank card with the markup printed on it."""
    blank = (
        f'<rect x=".5" y=".5" width="{WIDTH - 1}" height="{HEIGHT - 1}" rx="9" '
        f'fill="{PAPER}" stroke="{EDGE}"/>'
    )
    return document(f"0 0 {WIDTH} {HEIGHT}", blank + markup)
