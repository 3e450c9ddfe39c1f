"""Pressing the keys of the pub tools in a browser."""


def key(page, group, value):
    return page.locator(f'[data-group="{group}"]:not([hidden]) button[value="{value}"]')


def press(page, **groups):
    """Several values of a group are given with spaces between them."""
    for group, values in groups.items():
        for value in str(values).split():
            key(page, group, value).click()


def summary(page):
    """It is found once the server has answered the latest tap."""
    return page.locator('[data-keypad="answered"] .summary')
