"""A teacher at the projector and pupils on their phones, each in a browser of his own."""

from datetime import UTC, datetime
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from schafkopf.coach import Strength, advise
from schafkopf_tutor.learning.room.sources import typed_slide
from schafkopf_tutor.server.gate import COOKIE
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.slides import Slides
from tests.support.app import choose, ready
from tests.support.client import Tab
from tests.support.room import open_room, play_deals, token_of

NOW = datetime.now(UTC)
REASON = "If nobody takes the card"


@pytest.fixture
def room(app):
    database = open_database(app.data_folder / "progress.sqlite")
    yield open_room(Progress(database, Learners(database).current(NOW).id), NOW)
    database.engine.dispose()


@pytest.fixture
def phone(app, new_page):
    def open_phone(name):
        page = new_page(390, 800)
        page.context.clear_cookies()
        page.context.add_cookies([{"name": COOKIE, "value": token_of(name), "url": app.url}])
        return page

    return open_phone


def received(page):
    """Gathers all that the server tells this page."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    return lambda: b"".join(it.encode() if isinstance(it, str) else it for it in frames)


def press(projector, label):
    """It ignores a press that comes hard on the last one."""
    button = projector.get_by_role("button", name=label)
    button.wait_for()
    projector.wait_for_timeout(750)
    button.click()


def add_lesson(teacher, title):
    teacher.get_by_role("combobox", name="Lesson").fill(title)
    teacher.get_by_role("option", name=title).first.click()
    teacher.get_by_text("Left at the altar").wait_for()
    teacher.get_by_role("button", name="Add").click()


def test_a_question_goes_from_the_phones_to_the_chart_to_its_solution(app, room, new_page, phone):
    teacher, anna, bert = new_page(1920, 1080), phone("Anna"), phone("Bert")
    heard = [received(it) for it in (teacher, anna)]
    teacher.goto(f"/room?class={room.group.id}")
    add_lesson(teacher, "Hochzeit")
    anna.goto("/room")
    expect(anna.get_by_text("The next question appears here")).to_be_visible()
    teacher.get_by_role("button", name="Put question 4 on the projector").click()
    wall = teacher.locator(".projector")
    expect(wall).to_contain_text("0 of 3 have answered")
    assert wall.bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}

    bert.goto("/class")
    bert.get_by_role("link", name="A question is on the projector").click()
    ready(anna.locator(".table")).get_by_role("button", name="The last one asked").click()
    expect(wall).to_contain_text("1 of 3 has answered")
    ready(bert.locator(".table")).get_by_role("button", name="The last one asked").click()
    choose(bert.locator(".table"), "again")
    ready(bert.locator(".table")).get_by_role("button", name="All have passed").click()
    expect(bert.locator(".side")).to_contain_text("Your answer is in")

    app.restart()
    teacher.reload()
    expect(wall).to_contain_text("2 of 3 have answered")
    teacher.keyboard.press("PageDown")
    expect(wall.locator(".bar").filter(has_text="All have passed").locator("b")).to_have_text("1")
    expect(anna.locator(".side")).to_contain_text("The answers are on the projector")
    assert not any(REASON.encode() in it() for it in heard)

    press(teacher, "Show the solution")
    expect(wall).to_contain_text("1 of 2 right")
    expect(anna.locator(".side")).to_contain_text("Taking the card is always a free choice")
    expect(bert.locator(".side")).to_contain_text("Right!")
    assert all(REASON.encode() in it() for it in heard)
    assert b"Anna" not in heard[0]() and b"Bert" not in heard[0]()

    teacher.get_by_role("link", name="Leave").click()
    teacher.get_by_role("link", name="Worksheet").click()
    teacher.get_by_text("With solutions").click()
    sheet = teacher.frame_locator(".st-key-rule-sheet iframe")
    sheet.get_by_role("heading", name="Solutions").wait_for()
    paper = new_page()
    paper.set_content(sheet.locator("html").evaluate("it => `<!doctype html>${it.outerHTML}`"))
    *tasks, solutions = (it.extract_text() for it in PdfReader(BytesIO(paper.pdf())).pages)
    assert solutions.startswith("Solutions") and REASON in solutions
    assert "Left at the altar" in "".join(tasks) and REASON not in "".join(tasks)


@pytest.mark.long
def test_pupils_take_seats_play_the_same_cards_and_see_only_what_they_have_played(
    room, new_page, phone
):
    teacher, anna, bert = new_page(), phone("Anna"), phone("Bert")
    for page in (anna, bert):
        page.goto("/room")
    teacher.goto(f"/room?class={room.group.id}&view=duplicate")
    teacher.get_by_role("button", name="On to the seating").click()
    anna.locator('.parties [value="1-0"]').click()
    bert.locator('.parties [value="2-0"]').click()
    teacher.get_by_role("button", name="Start 2 tables").click()
    hands = [ready(it.locator(".table").first).locator("[data-row] .card") for it in (anna, bert)]
    first, second = (it.evaluate_all("all => all.map(it => it.dataset.card)") for it in hands)
    assert first == second and len(first) == 8
    berts_table = bert.url

    for page in (anna, bert):
        page.goto("/room")
        page.get_by_role("link", name="To your game").wait_for()
    # Another process plays here, of which the server on SQLite hears nothing.
    play_deals(room, "Anna", 1, lambda view: advise(view, Strength.NORMAL).action, NOW)
    for page in (teacher, anna, bert):
        page.reload()
    expect(anna.locator(".deal-scores .own")).to_contain_text("50%")
    expect(teacher.locator(".parties")).to_contain_text("1 of 4 played")
    bert.get_by_role("link", name="To your game").wait_for()
    assert bert.locator(".scores, .card").count() == teacher.locator(".scores").count() == 0

    bert.goto(berts_table)
    ready(bert.locator(".table").first)
    teacher.get_by_role("button", name="End for everybody").click()
    teacher.get_by_role("button", name="End it").click()
    expect(bert.locator(".standings")).to_contain_text("1. Anna")
    teacher.get_by_role("link", name="On the projector").click()
    expect(teacher.locator(".projector table")).to_contain_text("Bots only")
    expect(teacher.locator(".projector")).not_to_contain_text("Anna")


def test_only_the_teacher_steers_and_only_the_code_lets_a_stranger_watch(app, room):
    slides, address = Slides(room.teacher), f"room?class={room.group.id}"
    slides.add([typed_slide(it, "Sepp", ["Resi"], "en").to_json() for it in ("Up?", "Later?")])
    slides.show(slides.all()[0].id)

    def sent(name, query):
        with Tab(app, token_of(name)) as tab:
            assert tab.open(f"{address}&{query}").errors == []
            return tab.received

    for view in ("questions", "worksheet", "duplicate", "projector"):
        pupils = sent("Anna", f"view={view}")
        assert b"Up?" in pupils and b"Later?" not in pupils and b"Show the answers" not in pupils
        assert b"Up?" not in sent("Stranger", f"view={view}&code=AAAAAAAA")
    screen = sent("Stranger", f"view=projector&code={room.group.code}")
    assert b"Up?" in screen and b"Show the answers" not in screen
    assert b"once every table has finished" in sent("Anna", "view=projector&deal=1&duplicate=x")


def test_a_new_code_shuts_out_a_projector_that_is_open_by_the_old_one(room, page, phone):
    address, stranger = f"/room?class={room.group.id}&view=projector", phone("Stranger")
    Slides(room.teacher).add([typed_slide("Up?", "Sepp", ["Resi"], "en").to_json()])
    stranger.goto(f"{address}&code={room.group.code}")
    expect(stranger.locator(".projector")).to_contain_text("Evening class")
    room.teacher.renew_code()
    # Only a change that the server itself makes wakes a page on SQLite.
    page.goto(address)
    press(page, "Ask a question")
    expect(stranger.locator(".projector")).to_have_count(0)


@pytest.mark.long
def test_a_teacher_adds_a_question_of_his_own_and_a_puzzle(room, page):
    page.goto(f"/room?class={room.group.id}")
    page.get_by_text("Your own", exact=True).click()
    for label, text in (("Question", "Who *pays*?"), ("The right answer", "I"), ("Up to 5", "i")):
        page.get_by_role("textbox", name=label).fill(text)
        page.keyboard.press("Tab")
    page.get_by_role("button", name="Add").click()
    expect(page.get_by_role("alert")).to_contain_text("is there twice")
    page.get_by_role("textbox", name="Up to 5").fill("You\n\nNobody")
    page.get_by_role("button", name="Add").click()
    expect(page.locator(".st-key-slides")).to_contain_text("Who *pays*?")
    page.get_by_text("Puzzle", exact=True).click()
    page.locator(".st-key-class-choices label").first.click(position={"x": 8, "y": 10})
    page.get_by_role("button", name="Add").click()
    page.get_by_role("button", name="Move question 2 up").click()
    expect(page.locator(".st-key-slides")).to_contain_text("2. A question")
