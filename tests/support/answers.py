"""Answering an exercise in Chromium."""

from tests.support.app import choose, click_card, ready


def give(table, question, answer):
    """Click `answer` on `table`, a locator of ``.table``, with no card selected yet."""
    if not answer.cards:
        choose(table, answer.choice or "none")
        return
    for card in answer.cards[:1] if question.shape == "card" else answer.cards:
        click_card(table, card.code(question.table.pattern))
    if question.shape != "card":
        ready(table).locator("[data-confirm]").click()
