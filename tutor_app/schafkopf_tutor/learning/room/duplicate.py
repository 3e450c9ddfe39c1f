"""Running a duplicate: its deals, its seating, its parties, and gathering what they have played."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.cards import parse_cards, spell
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.party.duplicate import (
    bots_play,
    duplicate_result,
    open_duplicate,
)
from schafkopf_tutor.games.party.parties import close_party
from schafkopf_tutor.games.practice.arrangement import Layout, bid_as_wished
from schafkopf_tutor.learning.room.result import Result
from schafkopf_tutor.learning.room.sources import refusal
from schafkopf_tutor.store.classes import ClassRefusedError, Teacher
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.duplicates import (
    MOST_PARTIES,
    Chair,
    Duplicates,
    SavedDuplicate,
    duplicate_topic,
    keep_results,
)

MOST_DEALS = 16


class Pack(BaseModel):
    """The cards of one deal."""

    hands: tuple[str, ...]
    blind: str = ""
    par: Result
    """What four bots make of them, so that even a single party has something to compare with."""


class Programme(BaseModel):
    """What the teacher has chosen."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    preset: str
    options: dict[str, Any]
    table_name: str
    hints: bool
    packs: tuple[Pack, ...]

    @cached_property
    def rules(self) -> Rules:
        return load_rules(self.preset, self.options)

    def setup(self, number: int) -> Setup:
        pack = self.packs[number]
        return Setup(self.rules, tuple(map(parse_cards, pack.hands)), parse_cards(pack.blind))


def programme(
    rules: Rules, table_name: str, hints: bool, arranged: Sequence[Setup], count: int, rng: Random
) -> Programme:
    """The `arranged` deals, and shuffled ones up to `count`. Raises `RuleError`."""
    if max(count, len(arranged)) > MOST_DEALS:
        raise refusal("too-many-deals", most=MOST_DEALS)
    setups = [_at_table(rules, it, number) for number, it in enumerate(arranged, start=1)]
    # A deal in which nobody has reason to bid would compare nothing.
    setups += (
        bid_as_wished(Layout.empty(rules), rng, lambda deal: deal.declarer is not None)
        for _ in range(count - len(arranged))
    )
    return Programme(
        preset=rules.preset,
        options=changed_options(rules),
        table_name=table_name,
        hints=hints,
        packs=tuple(_pack(_at_table(rules, it, 0)) for it in setups),
    )


def random_seating(
    saved: SavedDuplicate, learners: Sequence[int], together: int, rng: Random
) -> list[tuple[int, Chair]]:
    """At new tables, `together` at each. They take the same chairs at each, and so are compared."""
    used = {chair.party for chair in saved.sitters} | saved.started.keys()
    parties = (it for it in range(1, MOST_PARTIES + 1) if it not in used)
    free = [Chair(party, player) for party in parties for player in range(together)]
    if len(free) < len(learners):
        raise ClassRefusedError("too-many-parties", most=MOST_PARTIES)
    return list(zip(rng.sample(learners, len(learners)), free, strict=False))


def start_parties(teacher: Teacher, saved: SavedDuplicate, now: datetime) -> None:
    """All in which somebody sits. Bots take the free chairs."""
    database, plan = teacher.progress.database, Programme.model_validate(saved.data)
    for party in saved.waiting:
        code = open_duplicate(
            database,
            teacher.progress.learner,
            plan.rules,
            plan.table_name,
            [plan.setup(number) for number in range(len(plan.packs))],
            [saved.sitters.get(Chair(party, player)) for player in range(plan.rules.seats)],
            now,
            hints=plan.hints,
            topic=duplicate_topic(teacher.class_id),
            back=f"room?class={teacher.class_id}",
        )
        if not Duplicates(teacher).start(saved, party, code):
            close_party(database, code)


def with_news(database: Database, saved: SavedDuplicate) -> SavedDuplicate:
    """With the deals that have been finished since, which are kept from then on."""
    started = dict(saved.started)
    for number, party in saved.started.items():
        is_playing = not saved.is_over and len(party.results) < len(saved.data["packs"])
        played = duplicate_result(database, party.code) if is_playing else None
        if played and (new := played.deals[len(party.results) :]):
            results = [*party.results, *(Result.of(it).model_dump(mode="json") for it in new)]
            keep_results(database, saved.id, number, results)
            started[number] = party._replace(results=results)
    return saved._replace(started=started)


def end_duplicate(teacher: Teacher, id: int) -> None:
    """Its parties are closed first, since from then on every pupil may see every deal."""
    database, duplicates = teacher.progress.database, Duplicates(teacher)
    if saved := duplicates.get(id):
        for party in with_news(database, saved).started.values():
            close_party(database, party.code)
        duplicates.end(id)


def _at_table(rules: Rules, setup: Setup, number: int) -> Setup:
    try:
        moved = Setup(rules, setup.hands, setup.blind)
    except RuleError:
        raise refusal("other-deck", number=number) from None
    if not moved.is_complete:
        raise refusal("not-all-cards", number=number)
    return moved


def _pack(setup: Setup) -> Pack:
    hands = tuple(spell(hand or ()) for hand in setup.hands)
    return Pack(hands=hands, blind=spell(setup.blind), par=Result.of(bots_play(setup)))
