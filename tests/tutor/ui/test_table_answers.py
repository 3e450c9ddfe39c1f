import pytest

from schafkopf.cards import parse_cards
from schafkopf_tutor.shared.scene import Answer, Choice, Row, Scene, Selection, faces
from schafkopf_tutor.ui.felt.payload import read_answer

ROWS = (Row(faces(parse_cards("EO GA H7")), id="hand"), Row(faces(parse_cards("S9"))))
ONE = Scene(rows=ROWS, choices=(Choice("pass", "Pass"),))
TWO = Scene(rows=ROWS, selection=Selection("Bury", count=2))


def test_what_a_scene_offers_is_read():
    assert read_answer({"choice": "pass"}, ONE, "german") == Answer(choice="pass")
    assert read_answer({"cards": ["AS"], "row": "hand"}, ONE, "french") == Answer(
        cards=parse_cards("GA"), row="hand"
    )
    assert read_answer({"cards": ["H7", "EO"]}, TWO, "german").cards == parse_cards("H7 EO")


@pytest.mark.parametrize(
    ("scene", "event"),
    [
        (ONE, {}),
        (ONE, {"choice": "undo"}),
        (ONE, {"cards": ["S9"]}),
        (ONE, {"cards": ["EO", "GA"]}),
        (ONE, {"cards": "EO"}),
        (ONE, {"cards": [["EO"]]}),
        (ONE, {"cards": ["EO"], "row": "other"}),
        (TWO, {"cards": ["EO", "EO"]}),
    ],
)
def test_anything_else_is_ignored(scene, event):
    assert read_answer(event, scene, "german") is None
