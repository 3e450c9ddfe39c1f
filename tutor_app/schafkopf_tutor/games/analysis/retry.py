"""Playing on against the bots from a point of a review or of the board, and the way back."""

from datetime import datetime

from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.lobby import Lobby
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.games.practice.form import store_form, stored_form
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.progress import Progress

_BOOKMARK = "sitting/retry"
"""An import leaves bookmarks of this kind out, since their ids are those of another database."""


def retry(
    games: Games, progress: Progress, deal: Deal, seat: int, now: datetime, back: str = ""
) -> None:
    """Put `deal` on the practice table. It counts as helped, since its cards are known.

    `back` is the address of the page that it comes from.
    """
    agreement = Agreement.at("practice", deal.rules, "", seat=seat, bots=progress.settings().bots)
    sitting = Sitting.start(agreement, deal).with_help("undo")
    controller = Lobby(progress, games, "practice", lambda: now).begin(sitting)
    store_form(progress, stored_form(progress).changed(is_playing=True, situation=""))
    progress.set_bookmark(_BOOKMARK, {"version": 1, "id": controller.id, "back": back})


def origin_of(progress: Progress, sitting_id: int) -> str:
    """The address from which this sitting was begun, if it is the latest retry; else empty."""
    saved = progress.bookmark(_BOOKMARK) or {}
    return str(saved["back"]) if saved.get("id") == sitting_id else ""
