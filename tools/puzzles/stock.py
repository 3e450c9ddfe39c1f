"""New puzzles in place of withdrawn ones, for the training and for the coming days."""

import re
from collections.abc import Iterator
from pathlib import Path

from schafkopf.coach.workers import SharedMap
from schafkopf_tutor.learning.puzzles.collection import read_collection
from schafkopf_tutor.learning.puzzles.difficulty import difficulty_of
from schafkopf_tutor.learning.puzzles.index import MINED_FOLDER, read_index, write_index
from schafkopf_tutor.learning.puzzles.miner.files import shape_of
from schafkopf_tutor.learning.puzzles.miner.mine import Order, mine
from schafkopf_tutor.shared.content.folders import SCHEDULE_FOLDER
from tools.manifest import Puzzles, Stock

_SUCCESSORS = re.compile(r"^(?:successors:\n(?:  .*\n)*)?(?=days:)", re.MULTILINE)


def shortfalls(plan: Puzzles, folder: Path) -> Iterator[tuple[Stock, int]]:
    """Each is counted only when it is its turn, so what was mined for those before counts."""
    for stock in plan.stocks:
        entries = read_index(folder / MINED_FOLDER).values()
        count = sum(
            (it.game, it.kind) == (stock.game, "hidden") and stock.theme in (None, *it.themes)
            for it in entries
            if not it.withdrawn_on
        )
        if count < stock.least:
            yield stock, stock.least - count


def restock(plan: Puzzles, folder: Path, mapper: SharedMap) -> None:
    mined = folder / MINED_FOLDER
    for stock, missing in shortfalls(plan, folder):
        puzzles, entries = read_collection(folder).puzzles, read_index(mined)
        alike = (it.id for it in entries.values() if (it.game, it.kind) == (stock.game, "hidden"))
        known = {*entries, *(shape_of(puzzle) for id in alike if (puzzle := puzzles.linked(id)))}
        order = Order(stock.game, "hidden", missing, plan.seed, stock.theme, stock.games)
        for number, found in enumerate(mine(order, known, mapper), start=1):
            file = found.entry.file(mined)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(found.text, "utf-8", newline="\n")
            entries[found.entry.id] = found.entry
            write_index(mined, entries.values())
            print(f"{stock}: {number} of {missing} are mined", flush=True)


def name_successors(folder: Path) -> None:
    """For each withdrawn puzzle whose day is yet to come: one as hard that has no day."""
    collection = read_collection(folder)
    published, offered = collection.puzzles.published, collection.puzzles.entries
    for game, schedule in collection.schedules.items():
        successors, used = dict(schedule.successors), schedule.used
        free = [it for it in offered.values() if it.game == game and it.id not in used]
        for day, first in schedule.days.items():
            *_, last = schedule.line_of(first)
            gone = published.get(last)
            if gone is None or gone.withdrawn_on is None or day <= gone.withdrawn_on:
                continue
            level = difficulty_of(gone.rating)
            fitting = (it for it in free if difficulty_of(it.rating) == level)
            if found := max(fitting, key=lambda it: it.kind == "hidden", default=None):
                successors[last] = found.id
                free.remove(found)
            else:
                print(f"{game} {day}: no {level} puzzle is free, so a spare stands in")
        if successors != schedule.successors:
            file = folder / SCHEDULE_FOLDER / f"{game}.yaml"
            lines = "".join(f"  {old}: {new}\n" for old, new in successors.items())
            text = _SUCCESSORS.sub(f"successors:\n{lines}", file.read_text("utf-8"), count=1)
            file.write_text(text, "utf-8", newline="\n")
