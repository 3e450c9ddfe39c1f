import pytest
from streamlit.testing.v1 import AppTest


def moments(loss):
    from types import SimpleNamespace

    from schafkopf.text.wording import Wording
    from schafkopf_tutor.shared.i18n import CATALOGUE
    from schafkopf_tutor.ui.review.summary import show_moments

    turns = dict.fromkeys((0, 4), SimpleNamespace(loss=loss, is_good=True))
    review = SimpleNamespace(turns=turns, decisions=turns, moments=())
    show_moments(review, Wording(catalogue=CATALOGUE), print)


@pytest.mark.parametrize(
    ("loss", "addition"),
    [(0, ""), (2.6, " Small differences from the coach’s moves add up to 5.2.")],
)
def test_good_decisions_account_for_what_they_cost(loss, addition):
    app = AppTest.from_function(moments, args=[loss], default_timeout=120).run()
    assert [it.value for it in app.markdown] == [f"All your decisions were good.{addition}"]
