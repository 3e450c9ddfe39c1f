from importlib.util import find_spec

import pytest

from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.ui.sitemap import GROUPS, PAGES, listed_in, marked_at

RELEASED = "home learn puzzles play practice progress table lookup exam review bring code"


def test_a_phone_fits_the_groups_with_the_settings_and_the_pages_of_each():
    assert len([*GROUPS, "settings"]) <= 5
    assert all(1 <= len(listed_in(group)) <= 5 for group in GROUPS)


def test_every_released_address_is_a_page():
    assert set(RELEASED.split()) <= {page.address for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.address)
def test_a_page_has_code_a_title_and_a_place(page):
    assert find_spec(f"schafkopf_tutor.ui.{page.package}")
    assert Wording("de", catalogue=CATALOGUE)(f"shell.{page.address}")
    assert marked_at(page.address).group in GROUPS or not (page.group or page.under)
