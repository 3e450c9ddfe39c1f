import threading

import pytest
from streamlit.testing.v1 import AppTest

from schafkopf.coach import startup


def puzzles_of_mistakes():
    from schafkopf.text.wording import Wording
    from schafkopf_tutor.shared.i18n import CATALOGUE
    from schafkopf_tutor.ui.review.delay import await_coach

    words = Wording(catalogue=CATALOGUE)
    await_coach(words, words("mistakes.warming"))


def games_to_review():
    from unittest.mock import Mock

    from schafkopf.text.wording import Wording
    from schafkopf_tutor.shared.i18n import CATALOGUE
    from schafkopf_tutor.ui.progress.games import catch_up

    visit = Mock(words=Wording(catalogue=CATALOGUE))
    visit.games.reviews.waiting.return_value = []
    visit.games.reviews.count_waiting.return_value = 2
    catch_up(visit)


@pytest.mark.parametrize("page", [puzzles_of_mistakes, games_to_review])
def test_a_page_stops_waiting_for_a_coach_that_has_failed(page, monkeypatch):
    monkeypatch.setattr(startup, "_ready", threading.Event())
    monkeypatch.setattr(startup, "_failed", threading.Event())
    app = AppTest.from_function(page, default_timeout=120).run()
    assert "still warming up" in app.info[0].value and not app.error
    startup._failed.set()
    app.run()
    assert "could not start" in app.error[0].value and not app.info
