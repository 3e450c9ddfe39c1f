"""What a track is called."""

from schafkopf.text.wording import Wording
from schafkopf_tutor.words import CATALOGUE


def track_title(words: Wording, track: str) -> str:
    """A teacher's own track is named after its id."""
    key = f"track.{track}"
    return words(key) if key in CATALOGUE else track.replace("-", " ").capitalize()
