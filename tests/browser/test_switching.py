"""Cards follow a change of language or deck at once."""

from playwright.sync_api import expect

from tests.support.app import choose, click_card


def test_shown_and_tapped_cards_follow_the_language_and_the_deck(page):
    page.goto("/learn?lesson=sheepshead-cards")
    for cell in ("points", "trumps"):
        table = page.locator(f".st-key-cell-{cell} .table").last
        choose(table, "hint")
        choose(table, "reveal")
    tables = page.locator(".st-key-cell-trump-order .table")
    shown, asked = tables.nth(0).locator(".card").first, tables.nth(1)
    click_card(asked, "QS")
    click_card(asked, "JC")
    expect(shown).to_have_attribute("aria-label", "Queen of clubs")
    picture = shown.locator("img").get_attribute("src")

    page.get_by_role("button", name="Settings").click()
    # The lesson may still scroll to its step, and take the menu out of sight.
    page.get_by_text("Deutsch", exact=True).dispatch_event("click")
    expect(shown).to_have_attribute("aria-label", "Kreuz-Dame")
    expect(shown.locator("img")).not_to_have_attribute("src", picture)
    page.locator(".st-key-setting-deck label", has_text="Bayerisch").dispatch_event("click")
    expect(shown).to_have_attribute("aria-label", "Eichel-Ober")
    expect(asked.locator('.selected[data-card="GO"] .note')).to_have_text("1")
    expect(asked.locator('.selected[data-card="EU"] .note')).to_have_text("2")
