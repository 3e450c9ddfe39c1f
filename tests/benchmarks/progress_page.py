"""CPU time for all that the progress page reads and adds up, with 10,000 stored deals."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from sqlalchemy import insert, select

from schafkopf_tutor.play.played import PlayedDeal
from schafkopf_tutor.progress import schema
from schafkopf_tutor.progress.database import open_database
from schafkopf_tutor.progress.games import DealKey, Games
from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.progress.progress import Progress
from schafkopf_tutor.review import statistics
from schafkopf_tutor.review.mistakes import agenda
from schafkopf_tutor.review.summing import sum_up, sum_up_running
from tests.benchmarks.review import played

NOW = datetime(2026, 3, 6, tzinfo=UTC)


def fill(database, games, deals):
    """One reviewed deal of random play, copied with its summary and its mistakes."""
    deal, seat = played("schafkopf", 0, "random")
    data = PlayedDeal(deal, (None,) * len(deal.moves)).to_json()
    sum_up(games, DealKey(games.start({"mode": "match", "seat": seat}, data, NOW), 0))
    with database.transaction() as db:
        for table in (schema.sittings, schema.deals, schema.reviews, schema.mistakes):
            rows = [row._asdict() for row in db.execute(select(table))]
            owner = "id" if table is schema.sittings else "sitting_id"
            copies = [
                row | {owner: id} | ({"key": f"{row['key']}{id}"} if "key" in row else {})
                for id in range(2, deals + 1)
                for row in rows
            ]
            db.execute(insert(table), copies)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        database = open_database(Path(folder) / "progress.sqlite")
        learner = Learners(database).current(NOW).id
        games = Games(database, learner)
        fill(database, games, 10_000)
        started = process_time()
        sum_up_running(games)
        games.reviews.waiting(1)
        summaries = games.reviews.summaries().values()
        for add_up in (statistics.stretches, statistics.records, statistics.dealt_trumps):
            add_up(summaries)
        mistakes = sum(games.reviews.kinds_of_mistake("unaided").values())
        agenda(games.reviews, Progress(database, learner), NOW + timedelta(days=1))
        print(f"{len(summaries)} deals, {mistakes} mistakes: {process_time() - started:.2f} s")
