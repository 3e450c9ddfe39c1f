"""A visitor's lesson in Firefox and in WebKit, the engine of every browser on an iPhone."""

from base64 import b64decode
from io import BytesIO

import pytest
from pypdf import PdfReader
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from schafkopf.rules.presets import load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.house_rules.sheet import sheet_html
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.browsers import firefox, webkit

IN_TABLES = """const [cell, selector] = arguments;
const roots = [...document.querySelectorAll(`${cell} *`)].flatMap((it) => it.shadowRoot ?? []);
return roots.flatMap((root) => [...root.querySelectorAll(`[data-state="ready"] ${selector}`)])"""
IS_AT_REST = """const [element, answer] = arguments;
element.scrollIntoView({block: "nearest"});
const {top} = element.getBoundingClientRect();
setTimeout(() => answer(top === element.getBoundingClientRect().top), 1100)"""
"""The page scrolls to a new step for up to a second."""
CELL, CONTINUE = ".st-key-cell-find-them", ".st-key-continue-fourteen button"


def until(driver, condition):
    """A page that is being drawn replaces and moves its elements, so errors mean "not yet"."""
    wait = WebDriverWait(driver, 60, 0.2, ignored_exceptions=[WebDriverException])
    return wait.until(lambda _: condition())


def on_table(driver, selector, cell=CELL):
    return until(driver, lambda: driver.execute_script(IN_TABLES, cell, selector))


def tap(driver, element):
    """Once, as a person does. Selenium would aim even while the page still moves, and miss."""
    until(driver, lambda: driver.execute_async_script(IS_AT_REST, element))
    element.click()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_lesson_goes_on_through_a_restart_and_a_reload(app, launch):
    with launch() as driver:
        driver.set_window_size(900, 1000)
        driver.get(f"{app.url}/learn?lesson=trump-order")
        on_table(driver, ".card", ".st-key-cell-fourteen")
        tap(driver, until(driver, lambda: driver.find_element("css selector", CONTINUE)))
        tap(driver, on_table(driver, '[data-card="GO"]')[0])
        tap(driver, on_table(driver, "[data-confirm]:enabled")[0])
        assert "Gras Ober" in on_table(driver, ".message.bad")[0].text

        app.restart()
        tap(driver, on_table(driver, '[data-choice="reveal"]')[0])
        assert len(on_table(driver, ".card.right")) == 4

        driver.refresh()
        pictures = on_table(driver, ".card.right img")
        until(driver, lambda: all(it.get_property("naturalWidth") for it in pictures))
        assert [round(it.rect["height"] / it.rect["width"], 1) for it in pictures] == [1.6] * 4


def test_firefox_prints_a_rule_sheet_on_one_page(tmp_path):
    file = tmp_path / "sheet.html"
    with firefox() as driver:
        for preset in ("wirtshaus", "sheepshead"):
            rules = load_rules(preset)
            words = Wording("de", "french", rules.family, catalogue=CATALOGUE)
            file.write_text(sheet_html(words, "Freitag", rules), "utf-8")
            driver.get(file.as_uri())
            (page,) = PdfReader(BytesIO(b64decode(driver.print_page()))).pages
            assert "Freitag" in page.extract_text()
