"""Seating the learner at a prepared deal in a browser, and playing there."""

from datetime import UTC, datetime
from random import Random

from schafkopf.coach import Strength, advise
from schafkopf_tutor.games.own_rules.choice import ChosenTable, remember_choice
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.sitting import Sitting, start_match
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from tests.support.app import ready
from tests.support.games import deal_of

NOW = datetime(2026, 3, 6, tzinfo=UTC)
SKIP_UNTIL_READY = """table => {
    table.querySelector("[data-skip]")?.click();
    return table.dataset.state === "ready";
}"""
HANDS = [
    "EO GO HO SO HA HZ GZ S7",
    "GK G7 EA EZ EK E9 E8 E7",
    "EU GU HU SU GA G8 SZ SK",
    "HK H9 H8 H7 G9 SA S9 S8",
]
SIX_TRICKS = "EO E7 SU H7 GO E8 HU H8 HO E9 GU H9 SO EK EU HK HA EZ G8 S8 HZ EA SK S9"
"""Of a Gras-Sauspiel by seat 0 with those hands."""


def sit_down(app, page, sitting, address="/play", **settings):
    database = open_database(app.data_folder / "progress.sqlite")
    learner = Learners(database).current(NOW).id
    progress = Progress(database, learner)
    progress.change_settings(pace="fast", **settings)
    remember_choice(progress, ChosenTable("", sitting.agreement.rules))
    Controller.begin(Games(database, learner), sitting, lambda: NOW)
    page.goto(address)
    return ready(page.locator(".table").first)


def as_declarer(play=""):
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, play=play)
    return Sitting.start(Agreement(mode="match", preset="schafkopf"), deal)


def worth_playing(preset):
    """A match whose first hand makes the learner play, so that no deal is thrown in."""
    for seed in range(500):
        first = sitting = start_match(Agreement(mode="match", preset=preset), Random(seed))
        while not (sitting.deal.game or sitting.deal.is_over):
            sitting = sitting.move(advise(sitting.view, Strength.NORMAL).action)
        if sitting.deal.declarer == sitting.seat and not first.view.went_under:
            return first
    raise AssertionError("the rules of thumb never play")


def hand(table):
    cards = ready(table).locator('[data-row="hand"] [data-card]')
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def follow_hint(table):
    """Makes one move. False once the bill is shown."""
    table.page.wait_for_function(SKIP_UNTIL_READY, arg=table.element_handle())
    if table.locator(".sheet").count():
        return False
    if table.locator(".choice.hint").count():
        table.locator(".choice.hint").click()
        return True
    for card in table.locator(".card.hint").all():
        card.click(position={"x": 10, "y": 30})
    if table.locator("[data-confirm]").count():
        table.locator("[data-confirm]").click()
    return True
