"""What the commands on records share: read each, answer or report it, and carry on."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from schafkopf.records.entry import Entry
from schafkopf.records.reader import read_file, read_stream
from schafkopf.records.replay import explain, load_deal
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import (
    Answer,
    Fault,
    Output,
    Row,
    output_for,
    printable,
)

STANDARD_INPUT = "-"

Command = Callable[[Deal, Wording], Answer]
"""Answers one deal, or raises `RuleError`."""


def answer_each(file: str, command: Command, as_json: bool, language: Language) -> int:
    """Run `command` on every deal in `file`. Returns the exit status."""
    return answer_to(output_for(as_json), file, command, language)


def answer_to(output: Output, file: str, command: Command, language: Language) -> int:
    source = "<stdin>" if file == STANDARD_INPUT else file
    words = Wording(language)
    try:
        entries = _entries(file)
    except RuleError as error:
        output.fault(Fault(None, source, None, error.code, words.say(error.why)))
        return 1
    outcomes = [_answer(entry, source, command, output, language) for entry in entries]
    if not outcomes:
        print(f"{source}: {words('problem.no-records')}", file=sys.stderr)
    return 0 if all(outcomes) else 1


def _entries(file: str) -> Iterable[Entry]:
    if file != STANDARD_INPUT:
        return read_file(Path(file))
    # Python has no `sys.stdin` when the caller has closed it.
    return read_stream(sys.stdin.buffer) if sys.stdin else ()


def _answer(
    entry: Entry, source: str, command: Command, output: Output, language: Language
) -> bool:
    try:
        deal = load_deal(entry.record_or_raise())
        words = _wording(deal.rules, language)
        answer = command(deal, words)
    except RuleError as error:
        message = _wording(_preset_of(entry), language).say(explain(error))
        output.fault(Fault(entry.id, source, entry.line, error.code, message))
        return False
    notes = [words.say(note) for note in entry.notes]
    output.answer(entry.id, words("cli.line", number=entry.line), _with_notes(answer, notes))
    return True


def _with_notes(answer: Answer, notes: list[str]) -> Answer:
    if not notes:
        return answer
    rows = [Row(printable(note), "dim") for note in notes]
    return Answer({**answer.fields, "notes": notes}, lambda: (*answer.rows(), *rows))


def _wording(rules: Rules, language: Language) -> Wording:
    return Wording(language, rules.pattern, rules.family)


def _preset_of(entry: Entry) -> Rules:
    """Whose cards and words an error uses."""
    if entry.record:
        with suppress(RuleError):
            return load_rules(entry.record.preset)
    return load_rules()
