"""The server's CPU time for one step on the analysis board, with nothing computed before.

``python -m benchmarks.board [DEALS]`` steps through so many random deals of every game. A step is
the felt with both values and the coach's words; the best line follows it on the page.
"""

import sys
import time

import numpy as np

from schafkopf.coach.startup import load_kernels
from schafkopf.rules.actions import Phase
from schafkopf_tutor.games.board.board import Board
from schafkopf_tutor.games.board.desk import Desk
from schafkopf_tutor.games.board.moves import settled
from schafkopf_tutor.games.board.values import best_line
from tests.support.boards import GAMES, played_game, scene_of


def milliseconds(board):
    for ply in range(len(board.line)):
        desk = Desk(board.step_to(ply))
        if (deal := settled(desk.board.deal)).phase is Phase.PLAYING:
            start = time.process_time()
            scene_of(desk, has_coach=True)
            drawn = time.process_time()
            best_line(deal)
            yield 1000 * (drawn - start), 1000 * (time.process_time() - drawn)


def main(deals, games=tuple(GAMES)):
    load_kernels()
    boards = (Board.of(played_game(it, seed)[-1], 0) for it in games for seed in range(deals))
    times = np.array([pair for board in boards for pair in milliseconds(board)])
    for name, column in zip(("the felt", "the best line"), times.T, strict=True):
        median, most, worst = np.percentile(column, (50, 95, 100))
        figures = f"median {median:.0f} ms, 95th percentile {most:.0f}, at most {worst:.0f}"
        print(f"{name}, {len(column)} steps: {figures}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
