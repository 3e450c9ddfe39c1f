"""Deals from records."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from schafkopf.cards import Pattern
from schafkopf.notebook.arguments import check_choice, plain_words, words_at
from schafkopf.notebook.deals import Deal
from schafkopf.notebook.errors import SchafkopfError, worded
from schafkopf.records.reader import read_file, read_text
from schafkopf.records.record import Record, parse_record
from schafkopf.records.replay import load_deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError, problem
from schafkopf.text.catalogue import Language


def load(
    record: str | Mapping[str, Any],
    *,
    language: Language = "en",
    pattern: Pattern | None = None,
    names: Sequence[str] | None = None,
    you: int | None = None,
) -> Deal:
    """The deal of one record, given as its JSON text or as a dict. Seat `you` is called so."""
    return _deal_of(partial(_only_record, record), language, pattern, names, you=you)


def read(
    path: str | os.PathLike[str],
    *,
    language: Language = "en",
    pattern: Pattern | None = None,
    names: Sequence[str] | None = None,
    on_error: Callable[[SchafkopfError], object] | None = None,
) -> list[Deal]:
    """The deals in a file of records.

    A bad record raises an error that names its line. With `on_error`, the error is passed to it
    instead, and the other records still load.
    """
    deals = []
    with worded(plain_words(language), place=str(path)):
        entries = read_file(Path(path))
    for entry in entries:
        try:
            place = f"{path}:{entry.line}"
            deals.append(_deal_of(entry.record_or_raise, language, pattern, names, place))
        except SchafkopfError as error:
            if on_error is None:
                raise
            on_error(error)
    return deals


def _only_record(given: object) -> Record:
    if not isinstance(given, str):
        return parse_record(given)
    entries = read_text(given)
    first = next(entries, None)
    if first is None:
        raise problem("not-a-record")
    record = first.record_or_raise()
    if next(entries, None):
        raise RuleError(Statement("api.several-records"))
    return record


def _deal_of(
    get_record: Callable[[], Record],
    language: Language,
    pattern: Pattern | None,
    names: Sequence[str] | None,
    place: str = "",
    you: int | None = None,
) -> Deal:
    with worded(plain_words(language), place):
        record = get_record()
        rules = load_rules(record.preset, record.options)
        check_choice("you", you, (*range(rules.seats), None))
        words = replace(words_at(rules, language, pattern, names), me=you)
    # From here on, an error can name the cards as this table does.
    with worded(words, place):
        return Deal(words, load_deal(record))
