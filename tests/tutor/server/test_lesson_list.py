"""What a visit to the list of lessons costs a phone."""

from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from benchmarks.lesson_list import visit, write_lessons
from schafkopf.art import card_svg
from schafkopf.cards import parse_card
from schafkopf_tutor.server.card_pictures import picture_address
from tests.support.app import App
from tests.support.client import Tab


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    own = write_lessons(folder / "own", 445, tracks=5)
    with App(folder, flags=["--content", str(own)]) as started:
        yield started


def test_of_five_hundred_lessons_only_those_in_sight_are_sent(app):
    page, pictures = visit(app)
    assert page < 120_000 and pictures > 0
    with Tab(app) as tab:
        links = [link.label for link, _ in tab.open("learn").elements("page_link")]
        assert [it for it in links if "Evening" in it] == [f"Evening {5 * n}" for n in range(20)]
        ((parts, _),) = tab.elements("selectbox")
    assert parts.options[-1] == "Lessons 81 to 89"


def test_a_card_is_served_to_be_kept(app):
    card, opener = parse_card("EO"), build_opener(ProxyHandler({}))
    with opener.open(f"{app.url}/{picture_address(card, 'french', 'de')}") as reply:
        assert reply.read().decode() == card_svg(card, "french", "de")
        assert "immutable" in reply.headers["cache-control"]
    with pytest.raises(HTTPError, match="404") as refused:
        opener.open(f"{app.url}/cards/french/de/XX.svg")
    refused.value.close()
