"""The app's sentences on top of the engine's."""

from importlib.resources import files

from schafkopf.text.catalogue import ENGINE_CATALOGUE, Catalogue

CATALOGUE = Catalogue(*ENGINE_CATALOGUE.folders, files("schafkopf_tutor") / "catalogues")

BOT_NAMES = ("Sepp", "Resi", "Xaver", "Vroni")
"""Clockwise from the learner's left."""
STAND_IN = "Toni"
"""What the bots call the learner, since in their thoughts "you" is the bot itself."""


def seat_names(seats: int, learner: int) -> tuple[str, ...]:
    """The players' names by seat, when the learner sits at seat `learner`."""
    players = (STAND_IN, *BOT_NAMES)
    return tuple(players[(seat - learner) % seats] for seat in range(seats))
