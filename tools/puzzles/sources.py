"""Where each mined puzzle comes from, and how to dig it out again.

Which puzzles a run of the miner takes depends on what it has found before, and on the coach. So a
puzzle is not rebuilt by repeating its run, but from its own game.
"""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import TypeAdapter, ValidationError

from schafkopf.cards import spell
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.learning.puzzles.index import Entry
from schafkopf_tutor.learning.puzzles.miner.files import written
from schafkopf_tutor.learning.puzzles.miner.finds import Prospect, played
from schafkopf_tutor.learning.puzzles.miner.mine import VEINS, game_seeds
from schafkopf_tutor.learning.puzzles.scenario import PuzzleKind
from schafkopf_tutor.learning.puzzles.themes import GameName

MOST_GAMES = 10_000
"""Of one run, that `trace` looks through."""


class Source(NamedTuple):
    id: str
    game: GameName
    kind: PuzzleKind
    seed: int
    number: int
    """Of the game in the run with that seed."""
    cards: int
    """Played before the question; 0 for one about the whole game."""
    motif: str
    """Empty for a puzzle that the miner does not find in its game as it was published."""
    rank: int
    """Among the prospects of that moment and motif."""
    rating: int
    """As published, since the weekday in the schedule follows from it."""


def read_sources(file: Path) -> dict[str, Source]:
    with file.open(encoding="utf-8", newline="") as lines:
        sources = TypeAdapter(list[Source]).validate_python(list(csv.DictReader(lines)))
    return {source.id: source for source in sources}


def write_sources(file: Path, sources: Iterable[Source]) -> None:
    with file.open("w", encoding="utf-8", newline="") as lines:
        csv.writer(lines, lineterminator="\n").writerows([Source._fields, *sorted(sources)])


def regenerate(source: Source) -> str | None:
    """The text of its file. None if there is no such puzzle at that place."""
    alike = [it for it in _prospects(source) if it.motif == source.motif]
    return _text(source, alike[source.rank]) if source.rank < len(alike) else None


def candidates(source: Source) -> Iterator[tuple[Source, str]]:
    """Every puzzle at the moment of `source`, whatever its motif, with the text of its file."""
    motifs: list[str] = []
    for prospect in _prospects(source):
        if text := _text(source, prospect):
            yield source._replace(motif=prospect.motif, rank=motifs.count(prospect.motif)), text
        motifs.append(prospect.motif)


def trace(entry: Entry, data: dict[str, Any], seeds: Sequence[int]) -> Source | None:
    """The game and the moment of a mined file with this `data`, found by its hands."""
    rules, question = load_rules(entry.game), data["question"]
    hands, cards = data.get("origin", question)["hands"], len(question.get("play", "").split())
    for number, seed in product(range(MOST_GAMES), seeds):
        setup = shuffle(rules, game_seeds(entry.game, entry.kind, seed, number)[0])
        if [spell(hand, rules.pattern) for hand in setup.hands] == hands:
            return Source(*entry[:3], seed, number, cards, "", 0, entry.rating)
    return None


def parse(text: str) -> dict[str, Any]:
    """Without the checks of loading a puzzle, which take a hundred times as long."""
    return yaml.load(text, yaml.CSafeLoader)


def _prospects(source: Source) -> Iterator[Prospect]:
    seed, _ = game_seeds(source.game, source.kind, source.seed, source.number)
    *moments, end = played(load_rules(source.game), seed)
    return VEINS[source.kind].finder(
        [*(it for it in moments if len(it.played) == source.cards), end]
    )


def _text(source: Source, prospect: Prospect) -> str | None:
    if (find := prospect.dig()) is None:
        return None
    try:
        return written(
            find._replace(rating=source.rating), source.kind, load_rules(source.game)
        ).text
    except ValidationError:
        return None
