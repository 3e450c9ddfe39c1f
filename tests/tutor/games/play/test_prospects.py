from schafkopf.cards import spell
from schafkopf.coach import assess
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.prospects import game_rows
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.positions import bidding

WORDS = Wording("en", catalogue=CATALOGUE)


def rows_of(*position):
    found = assess(bidding(*position), effort=0.3)
    return game_rows(found, found.by_thumb.reason, WORDS)


def test_each_game_has_its_figures_and_the_hand_sorted_for_it():
    solo, *others, rest = rows_of("EO GO SO GU EA E9 E8 S7")
    assert solo.label.startswith("★ Eichel Solo: wins 9")
    assert spell(face.card for face in solo.cards if face.trump) == "EO GO SO GU EA E9 E8"
    (sauspiel,) = (row for row in others if "Sauspiel" in row.label)
    assert spell(face.card for face in sauspiel.cards if face.trump) == "EO GO SO GU"
    assert not rest.cards and rest.label.startswith("Any other game")


def test_the_calls_of_a_sauspiel_share_one_row():
    first = rows_of("EO HO GU HK H8 E9 G7 S7")[0]
    assert len(first.label.splitlines()) == 3 and first.label.count("★") == 1


def test_a_picker_has_no_games_to_choose_from():
    assert rows_of("QC QH JD 9D AS 7H", 0, "sheepshead") == ()
