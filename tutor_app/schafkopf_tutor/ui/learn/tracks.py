"""What a track is called."""

from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.i18n import CATALOGUE


def is_shipped(track: str) -> bool:
    return f"track.{track}" in CATALOGUE


def track_title(words: Wording, track: str) -> str:
    return words(f"track.{track}") if is_shipped(track) else track
