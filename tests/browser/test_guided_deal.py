"""A guided deal in Chromium."""

import sys

import pytest
import yaml
from playwright.sync_api import expect

from schafkopf_tutor.shared.content.files import shipped
from tests.support.app import App, choose, click_card


@pytest.mark.long
def test_a_poor_card_gets_another_try_and_the_deal_resumes_after_a_reload(browser, tmp_path):
    lesson = yaml.safe_load((shipped("lessons") / "33-endings.yaml").read_text("utf-8"))
    (own := tmp_path / "own").mkdir()
    alone = {**lesson, "id": "only-the-deal", "cells": lesson["cells"][-1:]}
    (own / "deal.yaml").write_text(yaml.safe_dump(alone), "utf-8")
    command = (sys.executable, "-m", "schafkopf_tutor", "--content", str(own))
    with App(tmp_path, command) as app, browser.new_context(locale="en-US") as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.goto(f"{app.url}/learn?lesson=only-the-deal")
        table = page.locator(".table")

        def shows(text):
            expect(table).to_contain_text(text, timeout=30_000)

        click_card(table, "HU")
        shows("can beat the Herz Unter")
        click_card(table, "SO")
        shows("Step 2 of 3")
        page.reload()
        shows("Step 2 of 3")
        choose(table, "hint")
        choose(table, "reveal")
        shows("Step 3 of 3")
        click_card(table, "G8")
        shows("You win with 77 points")
    assert "Traceback" not in app.log.read_text()
