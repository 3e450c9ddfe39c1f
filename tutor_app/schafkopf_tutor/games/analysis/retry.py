"""Playing on against the bots from a point of a reviewed deal."""

from datetime import datetime

from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.lobby import Lobby
from schafkopf_tutor.games.play.sitting import Sitting
from schafkopf_tutor.games.practice.form import store_form, stored_form
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.progress import Progress


def retry(games: Games, progress: Progress, deal: Deal, seat: int, now: datetime) -> None:
    """Put `deal` on the practice table. It counts as helped, since its cards are known."""
    agreement = Agreement.at("practice", deal.rules, "", seat=seat, bots=progress.settings().bots)
    sitting = Sitting.start(agreement, deal).with_help("undo")
    Lobby(progress, games, "practice", lambda: now).begin(sitting)
    store_form(progress, stored_form(progress).changed(is_playing=True, situation=""))
