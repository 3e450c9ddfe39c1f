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
CELL = ".st-key-cell-find-them"


def until(driver, condition):
    """A page that is being drawn replaces and moves its elements, so errors mean "not yet"."""
    wait = WebDriverWait(driver, 60, 0.5, ignored_exceptions=[WebDriverException, IndexError])
    return wait.until(lambda _: condition())


def on_table(driver, selector):
    return until(driver, lambda: driver.execute_script(IN_TABLES, CELL, selector))


def tap(driver, selector, result):
    """Selenium clicks where an element was, even if the page still moves. So it may take two."""

    def has_worked():
        if found := driver.execute_script(IN_TABLES, CELL, result):
            return found
        targets = driver.execute_script(IN_TABLES, CELL, selector)
        (targets or driver.find_elements("css selector", selector))[0].click()
        return False

    return until(driver, has_worked)


@pytest.mark.long
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_lesson_goes_on_through_a_restart_and_a_reload(app, launch):
    with launch() as driver:
        driver.set_window_size(900, 1000)
        driver.get(f"{app.url}/learn?lesson=trump-order")
        tap(driver, ".st-key-continue-fourteen button", ".card")
        tap(driver, '[data-card="GO"]', ".card.selected")
        assert "Gras Ober" in tap(driver, "[data-confirm]", ".message.bad")[0].text

        app.restart()
        assert len(tap(driver, '[data-choice="reveal"]', ".card.right")) == 4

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
