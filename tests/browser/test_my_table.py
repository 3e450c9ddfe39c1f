import re

import pytest
from playwright.sync_api import expect

from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.house_rules.sheet import sheet_html
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.names import MAX_NAME

WORDIEST_SCHAFKOPF = {
    "tariff": {"partner": 10_000, "single": 10_000, "bonus": 10_000},
    "all_pass": "ramsch",
    "max_kontras": 99,
    "extra_games": ["bettel", "farbgeier", "farbwenz", "geier", "hochzeit"],
    "schwarz": "no-trick",
}
WORDIEST_SHEEPSHEAD = {
    "under": "only-aces",
    "cracking": True,
    "double_on_the_bump": True,
    "blitz": True,
}
TABLES = {
    **{preset: load_rules(preset) for preset in PRESETS},
    "wordiest-schafkopf": load_rules("wirtshaus", WORDIEST_SCHAFKOPF),
    "wordiest-sheepshead": load_rules("sheepshead", WORDIEST_SHEEPSHEAD),
}
NAME = "<b>Fr</b> **x** ![](//a.b/c) :red[y]"


@pytest.mark.parametrize("table", TABLES)
def test_the_sheet_prints_on_one_page(browser, table):
    rules = TABLES[table]
    # French cards have the longer names.
    readers = [("en", "french", "Letter"), ("de", "french", "Letter"), ("de", rules.pattern, "A4")]
    with browser.new_context() as context:
        page = context.new_page()
        for language, pattern, paper in [*readers, ("en", rules.pattern, "A4")]:
            words = Wording(language, pattern, rules.family, catalogue=CATALOGUE)
            page.set_content(sheet_html(words, "W" * MAX_NAME, rules))
            pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
            assert len(pages) == 1, (language, pattern, paper)


def press(page, key):
    page.locator(f".st-key-{key} button:visible").click()


@pytest.mark.long
def test_a_table_is_changed_refused_saved_printed_shared_played_and_deleted(page):
    sheet, name = page.frame_locator(".st-key-rule-sheet iframe"), page.get_by_label("Name of your")
    # As over plain HTTP.
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto("/table")
    press(page, "change-rules")
    name.fill(NAME)
    page.get_by_label("Price of a single game").press_sequentially(",70")
    press(page, "save-table")
    expect(page.get_by_role("alert")).to_contain_text("Not saved. Price of a single game")
    page.get_by_label("Price of a single game").fill("70")
    page.get_by_text("Withholding the called sow").click()
    expect(sheet.locator("body")).to_contain_text("may he keep it back")
    page.locator(".st-key-option-deck").get_by_text("Short", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("its holder never has four")
    press(page, "save-table")
    expect(page.get_by_role("alert")).to_contain_text("Not saved.")

    page.reload()
    expect(name).to_have_value(NAME)
    expect(page.get_by_label("Price of a single game")).to_have_value("70")
    page.locator(".st-key-options").get_by_text("Withholding the called sow").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    press(page, "save-table")
    expect(page.get_by_role("button", name="Play at this table")).to_be_visible()
    expect(sheet.locator("h1")).to_have_text(NAME)
    expect(page.locator(".st-key-differences li")).to_have_text(
        [re.compile("Deck.*Short.*Long"), re.compile("single game.*70.*50")]
    )

    sheet.locator("body").evaluate("body => { window.print = () => (body.id = 'printed') }")
    press(page, "print-sheet")
    expect(sheet.locator("#printed")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert "<h1>&lt;b&gt;Fr&lt;/b&gt; **x**" in download.value.path().read_text("utf-8")

    page.get_by_role("button", name="Share").click()
    page.locator(".st-key-copy-link button").click()
    page.goto("/bring")
    page.get_by_text("Or paste games or a link").click()
    page.get_by_role("textbox").press_sequentially("Our rules: ")
    page.keyboard.press("ControlOrMeta+V")
    page.keyboard.type(".")
    # The button moves while the box around it is still opening.
    page.wait_for_function("!document.getAnimations().length")
    press(page, "read-pasted")
    expect(page.get_by_text("Someone has sent you").filter(has_text="**x**")).to_be_visible()
    press(page, "keep-table")

    press(page, "play-here")
    expect(page.locator("[data-row] button.card")).to_have_count(6)
    page.locator(".st-key-group-pub a").click()
    page.locator('[class*="st-key-to-table"] a').click()
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Games played at it").filter(has_text="**x**")).to_be_visible()
    press(page, "delete-table")
    expect(sheet.locator("h1")).to_have_text("Classic Schafkopf")


@pytest.mark.long
def test_the_home_game_says_that_it_has_no_options_on_a_german_phone(new_page):
    page = new_page(390, 844, "de-DE")
    page.goto("/table")
    page.get_by_role("combobox").click()
    page.get_by_role("option", name="Familienrunde zu viert").click()
    expect(page.get_by_text("Die Familienrunde hat keine Optionen")).to_be_visible()
    sheet = page.frame_locator(".st-key-rule-sheet iframe").locator("html")
    expect(sheet).to_contain_text("34 Karten")
    assert sheet.evaluate("html => html.scrollWidth <= html.clientWidth")
