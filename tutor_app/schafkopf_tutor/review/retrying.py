"""Playing on against the bots from a point of a reviewed deal."""

from datetime import datetime

from schafkopf.rules.deal import Deal
from schafkopf_tutor.play.plan import Plan
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.play.sitting import Sitting
from schafkopf_tutor.practice.form import store_form, stored_form
from schafkopf_tutor.progress.games import Games
from schafkopf_tutor.progress.progress import Progress


def retry(games: Games, progress: Progress, deal: Deal, seat: int, now: datetime) -> None:
    """Make `deal` the running practice deal. It counts as helped, since its cards are known."""
    plan = Plan.at("practice", deal.rules, "", seat=seat, bots=progress.settings().bots)
    Session.begin(games, Sitting.start(plan, deal).with_help("undo"), lambda: now)
    store_form(progress, stored_form(progress).changed(is_playing=True, situation=""))
