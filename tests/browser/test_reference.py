import re

import pytest
from playwright.sync_api import expect

import schafkopf
from schafkopf.rules.presets import load_rules
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.cheat_sheet import SHEETS, cheat_sheet_html
from schafkopf_tutor.learning.reference.glossary import term_link, terms
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.app import choose

SIDEWAYS = "element => element.scrollWidth > element.clientWidth"


@pytest.mark.parametrize("preset", SHEETS)
def test_a_cheat_sheet_prints_on_one_page(browser, preset):
    rules = load_rules(preset)
    with browser.new_context() as context:
        page = context.new_page()
        for language in LANGUAGES:
            # Letter is the shorter paper, and French cards have the longer names.
            for pattern, paper in ((rules.pattern, "A4"), ("french", "Letter")):
                words = Wording(language, pattern, rules.family, catalogue=CATALOGUE)
                page.set_content(cheat_sheet_html(words, rules))
                pages = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
                assert len(pages) == 1, (language, pattern, paper)


def test_a_notebook_s_drawing_shows_its_cards_in_a_narrow_column(browser):
    deal = schafkopf.Table("home-3", names=["<i>Eva</i>", "W" * 80, "Tom"]).deal(1)
    with browser.new_context(viewport={"width": 390, "height": 800}) as context:
        page = context.new_page()
        page.set_content(deal._repr_html_())
        drawn = page.locator("[data-card]").evaluate_all("all => all.map(it => it.naturalWidth)")
        assert len(drawn) == 32 and all(drawn)
        expect(page.locator("body")).to_contain_text("<i>Eva</i>")
        assert not page.locator("html").evaluate(SIDEWAYS)


def link(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def test_a_beginner_searches_follows_links_and_prints(page):
    headwords, box = page.locator("article h3"), page.get_by_label("Search the glossary")
    page.goto("/lookup")
    box.wait_for()
    expect(headwords).to_have_count(len(terms()))
    link(page, "Winning and paying")
    expect(page.locator("#term-winning")).to_be_in_viewport()

    box.press_sequentially("stoss")
    expect(headwords).to_have_text(["Kontra"])
    link(page, "Retour")
    expect(page.locator(".featured h3")).to_have_text("Retour")
    expect(page).to_have_url(re.compile(r"/lookup\?term=retour$"))
    expect(box).to_have_value("")
    link(page, "Kontra")
    expect(page.locator(".featured h3")).to_have_text("Kontra")
    page.go_back()
    expect(page.locator(".featured h3")).to_have_text("Retour")

    box.fill("![](//a.b/c) qqqq")
    expect(page.get_by_text("No term fits that.")).to_be_visible()
    box.fill("")
    page.get_by_role("link", name="All terms").click()
    link(page, "Sheepshead")
    expect(page.locator("#term-wenz")).to_have_count(0)
    expect(page.locator('#term-ober [data-card="QC"]')).to_be_visible()

    link(page, "Cheat sheets")
    link(page, "Home game for four")
    sheet = page.frame_locator("iframe")
    expect(sheet.locator("h1")).to_have_text("Cheat sheet: Home game for four")
    page.reload()
    expect(sheet.locator("h1")).to_have_text("Cheat sheet: Home game for four")
    sheet.locator("body").evaluate("body => { window.print = () => (body.id = 'printed') }")
    page.get_by_role("button", name="Print").click()
    expect(sheet.locator("#printed")).to_have_count(1)

    page.goto("/lookup?part=nothing&game=chess&term=no-such-term")
    expect(page.get_by_text("a term that the glossary does not have")).to_be_visible()
    expect(headwords).to_have_count(len(terms()))


@pytest.mark.long
def test_every_part_fits_a_dark_german_phone(new_page):
    page = new_page(390, 844, "de-DE", color_scheme="dark")
    main = page.get_by_test_id("stMain")
    page.goto(term_link("trump"))
    page.locator(".featured").wait_for()
    expect(page.locator(".featured [data-card]")).to_have_count(14)
    assert not main.evaluate(SIDEWAYS)

    link(page, "Chancen")
    expect(page.locator(".barlayer")).to_have_count(4)
    expect(page.locator(".st-key-odds-split .bartext")).to_have_text(["69,6 %", "30,4 %"])
    link(page, "Sheepshead")
    expect(page.locator(".st-key-odds-blind .bartext").nth(4)).to_have_text("63,1 %")
    expect(page.locator(".modebar")).to_have_count(0)
    assert not main.evaluate(SIDEWAYS)

    link(page, "Spickzettel")
    sheet = page.frame_locator("iframe").locator("html")
    expect(sheet).to_contain_text("Faustregeln")
    assert not sheet.evaluate(SIDEWAYS)

    link(page, "Geschichte")
    expect(page.locator(".timeline")).to_contain_text("1983")
    assert not main.evaluate(SIDEWAYS)
    link(page, "Wenz")
    expect(page.locator(".featured h3")).to_have_text("Wenz")


@pytest.mark.long
def test_the_cheat_sheet_is_that_of_the_learners_game(page):
    page.goto("/")
    page.get_by_role("button", name="Sheepshead", exact=True).click()
    page.get_by_role("link", name="Start the lesson").wait_for()
    page.goto("/lookup?part=sheets")
    expect(page.locator(".st-key-game-sheepshead-chosen")).to_be_visible(timeout=60_000)


@pytest.mark.long
def test_every_way_back_from_look_up_leads_to_the_step_that_was_left(new_page):
    page = new_page(width=390, height=700)
    page.goto("/learn?lesson=trump-order")
    page.get_by_role("button", name="Continue").click()
    table, step = (
        page.locator(".st-key-cell-find-them .table"),
        page.locator(".st-key-cell-four-ober h4"),
    )
    choose(table, "hint")
    choose(table, "reveal")
    step.wait_for()
    back = page.get_by_role("link", name="Back to learning")
    for come_back in (page.go_back, page.locator(".st-key-to-learn a").click, back.click):
        page.locator(".st-key-to-lookup a").click()
        back.wait_for()
        come_back()
        expect(step).to_be_in_viewport()
    page.locator('[class*="st-key-to-learn"] a').click()
    expect(page.locator("h1")).to_have_text("All lessons")
