"""On a phone the hint, the trick and the hand are in view together, without any scrolling."""

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.learning.course.library import library
from schafkopf_tutor.learning.course.status import pass_cell
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from tests.support.app import choose, ready
from tests.support.play_page import NOW, SKIP_UNTIL_READY, as_declarer, follow_hint, sit_down

SCREENS = [844, 664]
# Of a hint with pictures, all that comes before them.
HINT_IN_VIEW = """hint => {
  const text = new Range();
  text.selectNodeContents(hint);
  const rest = hint.querySelector("blockquote, .rows");
  if (rest) text.setEndBefore(rest);
  const {top, bottom} = text.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}"""


def expect_together(table, hint):
    expect(hint).to_be_visible()
    table.page.wait_for_function(HINT_IN_VIEW, arg=hint.element_handle())
    expect(table.locator(".trick")).to_be_in_viewport(ratio=0.99)
    expect(table.locator(".main > .row:not(.small) .fan")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("height", SCREENS)
def test_in_a_match(app, new_page, height):
    page = new_page(390, height, "de-DE", reduced_motion="reduce")
    table = sit_down(app, page, as_declarer("S7 E7 SK SA G9"), always_hint=True)
    for _ in range(2):
        expect_together(table, table.locator(".message.hint").first)
        follow_hint(table)
        page.wait_for_function(SKIP_UNTIL_READY, arg=table.element_handle())


@pytest.mark.parametrize("height", SCREENS)
def test_in_practice(new_page, height):
    page = new_page(390, height, "de-DE", reduced_motion="reduce")
    page.goto("/practice")
    page.locator(".st-key-tile-defend-solo button").click()
    table = page.locator(".table.with-felt")
    page.wait_for_function(SKIP_UNTIL_READY, arg=table.element_handle())
    choose(table, "hint")
    expect_together(ready(table), table.locator(".message.hint").first)


@pytest.mark.parametrize("height", SCREENS)
def test_in_a_lesson_with_four_earlier_tricks(app, new_page, height):
    database = open_database(app.data_folder / "progress.sqlite")
    progress = Progress(database, Learners(database).current(NOW).id)
    lesson = library().lessons["counting-trumps"]
    for cell in lesson.cells[: [it.id for it in lesson.cells].index("small-giant")]:
        pass_cell(progress, lesson, cell)
    page = new_page(390, height, "de-DE", reduced_motion="reduce")
    page.goto("/learn?lesson=counting-trumps")
    table = page.locator(".st-key-cell-small-giant .table.with-felt")
    for number in range(3):
        choose(table, "hint")
        expect_together(table, table.locator(".message.hint").nth(number))
