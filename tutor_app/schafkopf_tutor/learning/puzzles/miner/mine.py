"""The search: game after game, until there are enough puzzles, and of all sorts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple, get_args

from pydantic import ValidationError

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.learning.puzzles.check import puzzle_faults
from schafkopf_tutor.learning.puzzles.difficulty import Difficulty, difficulty_of
from schafkopf_tutor.learning.puzzles.index import Entry
from schafkopf_tutor.learning.puzzles.miner import decisions, endings, inferences, rulings
from schafkopf_tutor.learning.puzzles.miner.files import shape_of, written
from schafkopf_tutor.learning.puzzles.miner.finds import Finder, played
from schafkopf_tutor.learning.puzzles.scenario import PuzzleKind
from schafkopf_tutor.learning.puzzles.themes import GameName


class Vein(NamedTuple):
    finder: Finder
    theme_share: float
    """No theme may have more of the puzzles."""
    motif_share: float
    level_shares: tuple[float, float, float]
    """Likewise for the easy, the medium and the hard ones."""


VEINS: Mapping[PuzzleKind, Vein] = {
    "rule": Vein(rulings.prospects, 0.24, 0.1, (0.46, 0.48, 0.3)),
    "deduce": Vein(inferences.prospects, 0.4, 0.23, (0.38, 0.52, 0.35)),
    "open": Vein(endings.prospects, 0.12, 0.12, (0.24, 0.42, 0.45)),
    "hidden": Vein(decisions.prospects, 0.18, 0.18, (0.25, 0.55, 0.5)),
}
_COSTLY_SHARES = {"choosing-the-game": 0.05, "burying": 0.1}
"""Whole deals take long to solve."""
OBVIOUS_SHARE = 0.3
"""Of open and hidden puzzles, at most this share is solved by the rules of thumb."""
ROUND = 16
"""Games between two tallies. It is fixed, so the number of processes changes no result."""
PATIENCE = 1500
"""After so many games without a find, the search ends."""
_DRY_SPELL, _MORE_SLACK = 3 * ROUND, 0.05
_MOST_DIGS = 12
_LEVELS: tuple[Difficulty, ...] = get_args(Difficulty)


class Order(NamedTuple):
    game: GameName
    kind: PuzzleKind
    wanted: int
    seed: int = 0
    theme: str | None = None
    """Only puzzles on this theme, however many that makes."""
    most_games: float = inf


class Mined(NamedTuple):
    entry: Entry
    text: str
    shape: str
    motif: str
    is_obvious: bool


@dataclass
class Tally:
    order: Order
    counts: Counter[str] = field(default_factory=Counter)
    """Of themes, motifs and difficulties."""
    obvious: int = 0
    slack: float = 1
    """Widens the shares of themes and difficulties when what is still wanted is too rare."""

    def has_room(self, theme: str, motif: str, is_obvious: bool, rating: int | None = None) -> bool:
        if self.order.theme:
            return theme == self.order.theme
        vein, count = VEINS[self.order.kind], float(self.order.wanted)
        if is_obvious and self.obvious >= OBVIOUS_SHARE * count:
            return False
        count *= self.slack
        if rating is not None:
            level = difficulty_of(rating)
            if self.counts[level] >= vein.level_shares[_LEVELS.index(level)] * count:
                return False
        if self.counts[f"motif {motif}"] >= _COSTLY_SHARES.get(motif, vein.motif_share) * count:
            return False
        return self.counts[f"theme {theme}"] < vein.theme_share * count

    def take(self, found: Mined) -> bool:
        theme, rating = found.entry.themes[0], found.entry.rating
        if has_room := self.has_room(theme, found.motif, found.is_obvious, rating):
            self.counts.update((f"theme {theme}", f"motif {found.motif}", difficulty_of(rating)))
            self.obvious += found.is_obvious
        return has_room


Mapper = Callable[[Callable[[int], Mined | None], Iterable[int]], Iterable[Mined | None]]


def mine(order: Order, known: set[str], mapper: Mapper = map) -> Iterator[Mined]:
    """`known` holds the ids and shapes to avoid, and gains those of the new puzzles."""
    tally, left, first, last_find = Tally(order), order.wanted, 0, 0
    while left and first - last_find < PATIENCE and first < order.most_games:
        numbers, first = range(first, first + ROUND), first + ROUND
        for found in list(mapper(partial(from_game, tally), numbers)):
            is_new = found and known.isdisjoint((found.entry.id, found.shape))
            if found and is_new and left and tally.take(found):
                known.update((found.entry.id, found.shape))
                left, last_find = left - 1, first
                yield found
        tally.slack += _MORE_SLACK * (first - last_find >= _DRY_SPELL)


def game_seeds(game: GameName, kind: PuzzleKind, seed: int, number: int) -> tuple[int, Random]:
    """For one game of a run: the seed of its cards, and the chance that picks its puzzle."""
    rng = Random(f"{game} {kind} {seed} {number}")
    return int(rng.random() * 2**52), rng


def from_game(tally: Tally, number: int) -> Mined | None:
    """At most one puzzle, since two from the same game would give each other away."""
    game, kind, _, seed, theme, _ = tally.order
    finder = decisions.talk_prospects if theme in _COSTLY_SHARES else VEINS[kind].finder
    rules, (deal_seed, rng) = load_rules(game), game_seeds(game, kind, seed, number)
    moments = played(rules, deal_seed)
    wanted = (it for it in finder(moments) if tally.has_room(it.theme, it.motif, it.is_obvious))
    ranked = sorted(wanted, key=lambda it: (tally.counts[f"motif {it.motif}"], rng.random()))
    for prospect in ranked[:_MOST_DIGS]:
        find = prospect.dig()
        if find is None or not tally.has_room(
            find.themes[0], find.motif, find.is_obvious, find.rating
        ):
            continue
        try:
            puzzle, text = written(find, kind, rules)
        except ValidationError:
            continue
        if not any(puzzle_faults(puzzle)):
            return Mined(Entry.of(puzzle), text, shape_of(puzzle), find.motif, find.is_obvious)
    return None
