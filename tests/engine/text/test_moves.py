import pytest

from schafkopf.rules.actions import Bury, LayUnder, Play, parse_action
from schafkopf.text.moves import action_label, question
from schafkopf.text.wording import Wording
from tests.support.positions import after, dealt, sheepshead

LED = "play,pass,pass,pass,announce sauspiel-G,EO"
CRACKABLE = "pick,announce call-AC,bury 7S 8S"


def said(deal, statement):
    return Wording("en", deal.rules.pattern, deal.rules.family).say(statement)


@pytest.mark.parametrize(
    ("deal", "moves", "move", "label"),
    [
        (dealt(), "", "pass", "Pass"),
        (dealt(), "", "play", "I want to play"),
        (dealt(), "", "bid wenz", "Wenz"),
        (dealt(), "", "hold", "I play myself"),
        (dealt(), "", "announce sauspiel-G", "Sauspiel with the Gras sow"),
        (dealt(), "", "GZ", "Play the Gras ten"),
        (dealt(doubling=True), "", "pass", "No double"),
        (dealt(), LED, "pass", "No Kontra"),
        (dealt(), LED + ",kontra", "kontra", "Retour!"),
        (dealt(), LED + ",kontra", "pass", "No Retour"),
        (dealt(max_kontras=None), LED + ",kontra,kontra", "kontra", "Kontra no. 3!"),
        (sheepshead(cracking=True), CRACKABLE, "kontra", "Crack!"),
        (sheepshead(), "pick", "announce call-AC under", "Call the ace of clubs, under"),
        (sheepshead(), "pick", "announce alone", "Go alone"),
        (sheepshead(), "pick", "bury 7S 7H", "Bury the seven of spades and the seven of hearts"),
    ],
)
def test_labels(deal, moves, move, label):
    deal = after(deal, moves)
    assert said(deal, action_label(deal, parse_action(move))) == label


def test_unseen_cards_are_not_named():
    deal = sheepshead()
    labels = [
        said(deal, action_label(deal, move)) for move in (Bury(()), LayUnder(None), Play(None))
    ]
    assert labels == ["Bury two cards", "Lay a card under", "Play the under card"]


@pytest.mark.parametrize(
    ("deal", "moves", "words"),
    [
        (dealt(), "", "binds you to at least a Sauspiel"),
        (dealt(), "play", "the second, so it must be at least a Wenz."),
        (dealt(extra_games=["bettel"]), "play,play", "the third, so it must be at least a Wenz."),
        (dealt(), "play,play,play", "the fourth, so it must be at least a Wenz Tout."),
        (dealt(), "play,play,pass,pass", "Name your game: at least a Wenz."),
        (dealt(), "play,play,pass,pass,bid solo", "Seat 1 names a Solo."),
        (dealt(), "play,play,pass,pass,bid wenz,hold", "Name at least a Solo, or pass."),
        (dealt(), "play,play,pass,pass,bid solo-tout,hold", "you can only pass"),
        (dealt(), "play,play,pass,pass,bid solo,pass", "It must be at least a Solo."),
        (dealt(), LED + ",kontra,pass", "shows that you are the partner"),
        (dealt(), LED + ",pass,pass", "Trump was led"),
        (sheepshead(), "pick,announce call-AC", "You must keep the seven of clubs."),
        (sheepshead(partner="jack"), "pass,pass,pass,pick", "alone either way"),
    ],
)
def test_questions(deal, moves, words):
    deal = after(deal, moves)
    assert words in said(deal, question(deal.view(deal.to_move)))


def test_the_question_does_not_tell_who_is_asked_for_a_kontra():
    deal = after(dealt(), LED)
    assert said(deal, question(deal.view(0))) == "Waiting for the others."
