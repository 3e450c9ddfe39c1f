import pytest
from streamlit.testing.v1 import AppTest


def moments(loss):
    from types import SimpleNamespace

    from schafkopf.text.wording import Wording
    from schafkopf_tutor.shared.i18n import CATALOGUE
    from schafkopf_tutor.ui.review.summary import show_moments

    turns = dict.fromkeys((0, 4), SimpleNamespace(loss=loss, is_good=True))
    review = SimpleNamespace(turns=turns, decisions=turns, moments=(), loose=None)
    show_moments(review, Wording(catalogue=CATALOGUE), print)


@pytest.mark.parametrize(
    ("loss", "addition"),
    [(0, ""), (2.6, " Small differences from the coach’s moves add up to 5.2.")],
)
def test_good_decisions_account_for_what_they_cost(loss, addition):
    app = AppTest.from_function(moments, args=[loss], default_timeout=120).run()
    assert [it.value for it in app.markdown] == [f"All your decisions were good.{addition}"]


def summary_of_a_loose_bid():
    from schafkopf.coach.review import review
    from schafkopf.text.wording import Wording
    from schafkopf_tutor.shared.i18n import CATALOGUE
    from schafkopf_tutor.ui.review.summary import show_moments, show_split
    from tests.support.reviewed import loose_sauspiel, quickly

    found = review(loose_sauspiel(with_auction=False), 0, assessor=quickly)
    show_split(found, Wording(catalogue=CATALOGUE))
    show_moments(found, Wording(catalogue=CATALOGUE), print)


def test_a_loss_after_a_loose_bid_is_not_called_bad_luck():
    app = AppTest.from_function(summary_of_a_loose_bid, default_timeout=300).run()
    text = " ".join(it.proto.body for it in (*app.markdown, *app.get("html")))
    assert "Your bid was too bold" in text
    assert "Mostly bad luck" not in text and "All your decisions" not in text
