"""A teacher and his pupils, each in a browser of his own, all open at once."""

import csv
from pathlib import Path

import pytest
import segno
from playwright.sync_api import expect

from tests.support.app import App, click_card, select
from tests.support.classes import LESSON
from tests.support.play_page import hand

MARKUP = "=<b>![x](/x.png)"
HOSTILE = LESSON.replace(
    "Nothing beats {EO}.",
    "Hello ![a [b]](/b.png) <img src=/c.png> [run](javascript:alert(1))",
)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with App(tmp_path_factory.mktemp("class"), flags=["--shared"]) as started:
        yield started


def press(page, name):
    page.get_by_role("button", name=name).click()


def view(teacher, name):
    teacher.locator(".st-key-class-view").get_by_text(name).click()


def create_class(teacher):
    """Returns his personal code and that of the class."""
    teacher.goto("/class")
    teacher.get_by_label("Name of the class").fill("Evening *class*")
    teacher.get_by_label("Your name, as").fill("Frau Huber")
    press(teacher, "Create the class")
    teacher.get_by_text("Nobody is watching").click()
    personal = teacher.locator(".recovery-code").inner_text()
    press(teacher, "I have saved it")
    code = teacher.locator(".st-key-class-pupils .class-code").inner_text()
    expect(teacher.get_by_text(personal)).to_have_count(0)
    return personal, code


def join(pupil, name):
    expect(pupil.locator(".class-notice")).to_contain_text("What Frau Huber sees of you")
    pupil.get_by_label("Your name in this class").fill(name)
    press(pupil, "Agree and join")
    pupil.get_by_text("There is no homework yet.").wait_for()


def upload(teacher, text):
    file = {"name": "01.yaml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    teacher.locator("input[type=file]").set_input_files(file)


def test_a_class_from_its_creation_to_the_overview(new_page):
    teacher, anna, bert = new_page(), new_page(390, 800), new_page(390, 800)
    personal, code = create_class(teacher)
    anna.goto(f"/class?code={code}")
    join(anna, "Anna Weiß")
    bert.goto("/class")
    bert.get_by_label("The class code").fill(code.lower().replace("-", " "))
    press(bert, "Find the class")
    join(bert, MARKUP)
    expect(teacher.locator(".class-names li")).to_have_text([MARKUP, "Anna Weiß"])

    view(teacher, "Own files")
    upload(teacher, LESSON.replace("EK SU", "EK XX"))
    teacher.get_by_text("Line 12").wait_for()
    upload(teacher, HOSTILE)
    teacher.get_by_text("was added to the class").wait_for()
    view(teacher, "Homework")
    teacher.locator(".st-key-class-choices label").click(position={"x": 8, "y": 10})
    press(teacher, "Set as homework")

    # It arrives by itself.
    anna.locator(".st-key-grid-due").get_by_role("link").click()
    expect(anna.locator(".st-key-cell-hello")).to_contain_text("<img")
    expect(anna.locator('a[href^="javascript"], .st-key-cell-hello img')).to_have_count(0)
    anna.locator(".st-key-continue-hello button").click()
    table = anna.locator(".st-key-cell-predict .table")
    for wrong, card in enumerate(("EA", "EK"), start=1):
        click_card(table, card)
        expect(table.locator(".card.wrong")).to_have_count(wrong)

    view(teacher, "Overview")
    expect(teacher.locator(".class-grid td")).to_have_text(
        ["Not begun", "Stuck at step 2 of 32 wrong"]
    )
    expect(teacher.get_by_text("The Unter are plain cards of their suit.")).to_be_visible()
    with teacher.expect_download() as download:
        press(teacher, "Download as CSV")
    rows = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert [(it["Name"], it["State"]) for it in rows] == [
        (f"'{MARKUP}", "Not begun"),
        ("Anna Weiß", "Stuck"),
    ]

    bert.get_by_text("Change your name, or leave").click()
    press(bert, "Leave the class")
    bert.locator(".st-key-sure button").click()
    bert.get_by_text("Join a class").wait_for()

    teacher.context.clear_cookies()
    teacher.goto(f"/code?c={personal}")
    press(teacher, "Go on with this code")
    teacher.locator(".st-key-grid-classes").get_by_role("link").click()
    expect(teacher.locator(".class-grid tbody th")).to_have_text(["Anna Weiß0 of 1 done"])


@pytest.mark.long
def test_all_get_the_arranged_deal_with_one_tap_from_the_home_page(app, browser, new_page):
    # Chromium takes this name for this machine, and the app for an address that others can reach.
    address = f"http://club.localhost:{app.port}"
    with browser.new_page(base_url=address, locale="en-US") as teacher:
        teacher.set_default_timeout(60_000)
        _, code = create_class(teacher)
        picture = segno.make_qr(f"{address}/class?code={code}").png_data_uri(scale=10, border=2)
        expect(teacher.locator("img.qr")).to_have_attribute("src", picture)
        pupils = {name: new_page(390, 800) for name in ("Anna", "Bert")}
        for name, pupil in pupils.items():
            pupil.goto(f"/class?code={code}")
            join(pupil, name)
        view(teacher, "Homework")
        teacher.get_by_text("An arranged deal").click()
        select(teacher.get_by_role("combobox", name="Situation"), "I hold the called sow")
        teacher.get_by_text("You are the secret partner.").wait_for()
        press(teacher, "Deal and look at the cards")
        press(teacher, "Set as homework")
        teacher.get_by_text("1 of at most").wait_for()
        hands = []
        for pupil in (*pupils.values(), pupils["Anna"]):
            pupil.goto("/")
            pupil.get_by_role("link", name="Deal 1").click()
            hands.append(hand(pupil.locator(".table").first))
        assert hands[0] == hands[1] == hands[2]
        view(teacher, "Overview")
        expect(teacher.locator(".class-grid td")).to_have_text(["At trick 1"] * 2)
