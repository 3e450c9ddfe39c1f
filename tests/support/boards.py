"""Analysis boards of every game, and taps on them."""

from functools import cache
from random import Random

from schafkopf.cards import parse_card
from schafkopf.rules.actions import Phase
from schafkopf.rules.presets import load_rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.games import ready_to_lead
from schafkopf_tutor.games.board.scenes import board_scene
from schafkopf_tutor.games.practice.form import Form, arrange
from schafkopf_tutor.games.practice.games import games_at
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.shared.scene import Answer
from tests.support.games import deal_of
from tests.support.playouts import playout

SOLO_HANDS = [
    "EO GO HO SO HA HZ GA S7",
    "EU GU EA EZ E9 G9 G8 SA",
    "HU SU HK EK E8 GZ G7 SZ",
    "H9 H8 H7 E7 GK SK S9 S8",
]
_EXTRAS = ["bettel", "farbgeier", "farbwenz", "geier", "hochzeit"]
_TABLES = [
    load_rules("schafkopf", {"extra_games": _EXTRAS, "all_pass": "ramsch"}),
    load_rules("sheepshead"),
    load_rules("sheepshead", {"partner": "jack"}),
    *map(load_rules, ("home-3", "home-4", "home-5", "kurz")),
]


def _each_game_once():
    """And the everyday game of every table."""
    seen = set()
    for rules in _TABLES:
        for number, name in enumerate(games_at(rules)):
            if not number or name not in seen:
                yield f"{rules.preset}/{name}", (rules, name)
            seen.add(name)


GAMES = dict(_each_game_once())


@cache
def played_game(game, seed=0):
    """Every stage of a random deal of one of `GAMES`, from before its first lead."""
    (rules, name), rng = GAMES[game], Random(seed)
    return list(playout(ready_to_lead(arrange(Form(game=name), rules, 0, rng)), rng))


def late_board(game, cards_left=7):
    """With the rest of the deal as its main line."""
    stages = played_game(game)
    board = Board.of(stages[-1], seat=1)
    has_play = any(move.phase is Phase.PLAYING for move in board.line)
    return board.step_to(len(board.line) - cards_left) if has_play else board


def solo_board(play=""):
    return Board.of(deal_of(hands=SOLO_HANDS, contract="solo-H", declarer=0, play=play), seat=0)


def words_for(board, language="en"):
    rules = board.setup.rules
    names = seat_names(rules.seats, board.seat)
    return Wording(language, rules.pattern, rules.family, names, board.seat, CATALOGUE)


def scene_of(desk, language="en", has_coach=False):
    return board_scene(desk, words_for(desk.board, language), has_coach)


def tap(desk, *taps, has_coach=False):
    """Each is the id of a button that is shown, or else the code of a card."""
    for code in taps:
        buttons = {it.id: it.answer for it in scene_of(desk, has_coach=has_coach).buttons}
        desk = desk.answered(buttons.get(code) or Answer(cards=(parse_card(code),)), Random(0))
    return desk


def said(desk, language="en", has_coach=False):
    messages = scene_of(desk, language, has_coach).messages
    return " ".join(f"{it.title} {it.text}".strip() for it in messages)
