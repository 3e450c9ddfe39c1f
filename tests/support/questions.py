"""Short ways to write a question and an answer to it."""

from schafkopf.cards import parse_cards
from schafkopf_tutor.shared.scene import Answer

HANDS = [
    "SU H7 E9 E8 GA GK G9 G7",
    "SO HU H8 EK SA SK S8 S7",
    "EO GO EU HA HK H9 G8 EA",
    "HO GU HZ EZ E7 GZ SZ S9",
]
SOLO = {"contract": "solo-H", "hand": "EO GO HO EU HA H9 H8 SA"}


def ask(kind, **fields):
    return {"ask": kind, "contract": "sauspiel-G", **fields}


def legal(hand, trick="", **fields):
    return ask("legal-cards", hand=hand, trick=trick, **fields)


def answer_of(question, text):
    return Answer(text) if question.shape == "choice" else Answer(cards=parse_cards(text))
