"""``mine``: new puzzles into a folder, with its index and, if asked, more weeks of its schedule."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from schafkopf.coach.startup import load_kernels
from schafkopf.coach.workers import workers
from schafkopf.rules.refusals import RuleError
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import Fault, output_for
from schafkopf_tutor.learning.puzzles.collection import read_shelves
from schafkopf_tutor.learning.puzzles.index import MINED_FOLDER, Entry, write_index
from schafkopf_tutor.learning.puzzles.miner.files import shape_of
from schafkopf_tutor.learning.puzzles.miner.mine import ROUND, Mapper, Order, mine
from schafkopf_tutor.learning.puzzles.scenario import PuzzleKind
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.learning.puzzles.weeks import extend
from schafkopf_tutor.shared.content.files import yaml_files
from schafkopf_tutor.shared.content.folders import SCHEDULE_FOLDER, sort_files
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.shared.search_pool import cores


class Request(NamedTuple):
    folder: Path
    games: Sequence[GameName]
    kinds: Sequence[PuzzleKind]
    wanted: int
    weeks: int
    seed: int
    jobs: int | None


def run_mine(request: Request, as_json: bool, language: Language) -> int:
    """Returns the exit status: 1 after a fault, or if less was found than asked."""
    words, mined = Wording(language, catalogue=CATALOGUE), request.folder / MINED_FOLDER
    scenarios, schedules = read_shelves(sort_files(yaml_files(request.folder)))
    # The index would lose a broken puzzle, and a broken schedule would be written over.
    if faults := scenarios.faults + schedules.faults:
        for it in faults:
            fault = Fault(None, str(it.file), it.line, it.why.id, words.say(it.why))
            output_for(as_json).fault(fault)
        return 1
    known = {name for it in scenarios.loaded for name in (it.content.id, shape_of(it.content))}
    published = [it for it in scenarios.loaded if not it.content.is_gone]
    entries = [Entry.of(it.content) for it in published]
    written = {it.content.id for it in published if mined not in it.file.parents}
    shortfalls = []

    def report(key: str, wanted: int, **fields: str | int) -> None:
        shortfalls.append(fields["count"] != wanted)
        line = json.dumps(fields) if as_json else words(f"mine.{key}", wanted=wanted, **fields)
        print(line, flush=True)

    mined.mkdir(parents=True, exist_ok=True)
    try:
        with _mapper(request.jobs if request.wanted else 1) as mapper:
            for game, kind in product(request.games, request.kinds) if request.wanted else ():
                order, before = Order(game, kind, request.wanted, request.seed), len(entries)
                entries.extend(_saved(order, known, mapper, mined, words))
                report("found", order.wanted, game=game, kind=kind, count=len(entries) - before)
    except RuleError as error:
        output_for(as_json).fault(Fault(None, "mine", None, error.code, words.say(error.why)))
        return 1
    finally:
        write_index(mined, (entry for entry in entries if entry.id not in written))
    for game in request.games if request.weeks else ():
        plan = next((it for it in schedules.loaded if it.content.id == game), None)
        file = plan.file if plan else request.folder / SCHEDULE_FOLDER / f"{game}.yaml"
        if plan is None and file.exists():
            why = words("content.no-schedule")
            output_for(as_json).fault(Fault(None, str(file), 1, "no-schedule", why))
            return 1
        own = (it for it in entries if it.game == game and not it.withdrawn_on)
        today = datetime.now().astimezone().date()
        weeks = extend(file, plan.content if plan else None, own, today, request.weeks)
        report("scheduled", request.weeks, game=game, schedule=str(file), count=weeks)
    return int(any(shortfalls))


def _saved(
    order: Order, known: set[str], mapper: Mapper, folder: Path, words: Wording
) -> Iterator[Entry]:
    console, name = Console(stderr=True), words("mine.mining", game=order.game, kind=order.kind)
    finds, is_quiet = mine(order, known, mapper), not console.is_terminal
    for found in track(
        finds, name, order.wanted, console=console, transient=True, disable=is_quiet
    ):
        file = found.entry.file(folder)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(found.text, "utf-8", newline="\n")
        yield found.entry


@contextmanager
def _mapper(jobs: int | None) -> Iterator[Mapper]:
    jobs = min(jobs or cores(), ROUND)
    if jobs == 1:
        yield map
        return
    # Compile once here, so that the others only load.
    load_kernels()
    with workers(jobs) as shared_map:
        yield shared_map
