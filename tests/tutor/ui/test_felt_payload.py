import pytest

from schafkopf.cards import parse_card, parse_cards
from schafkopf.rules.actions import Play
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import WhyNot
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.scene import Answer, Choice, Row, Scene, Selection, Sheet, faces
from schafkopf_tutor.ui.felt.payload import payload, read_answer

ROWS = (Row(faces(parse_cards("EO GA H7")), id="hand"), Row(faces(parse_cards("S9"))))
ONE = Scene(rows=ROWS, choices=(Choice("pass", "Pass"),))
TWO = Scene(rows=ROWS, selection=Selection("Bury", count=2))


def test_what_a_scene_offers_is_read():
    assert read_answer({"choice": "pass"}, ONE, "german") == Answer(choice="pass")
    assert read_answer({"cards": ["AS"], "row": "hand"}, ONE, "french") == Answer(
        cards=parse_cards("GA"), row="hand"
    )
    assert read_answer({"cards": ["H7", "EO"]}, TWO, "german").cards == parse_cards("H7 EO")


def test_a_button_answers_with_its_command_which_never_leaves_the_server():
    command = WhyNot(Play(parse_card("H7")))
    scene = Scene(sheets=(Sheet("", (("",),), tools=(Choice.of(command, "Why not?"),)),))
    [sent] = payload([scene], Wording(catalogue=CATALOGUE))["scenes"][0]["sheets"][0]["tools"]
    assert sent.keys() == {"id", "label", "mark"}
    assert read_answer({"choice": sent["id"]}, scene, "german") == Answer(command=command)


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
