"""``arena``: a duplicate match between two named players."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import track

from schafkopf.coach.arena import Contest, Duel, Score, estimate, recorded_deal
from schafkopf.coach.players import PLAYERS
from schafkopf.records.reader import read_file
from schafkopf.records.replay import explain, load_deal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.text.catalogue import Language
from schafkopf.text.formats import number, percent
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import Fault, output_for
from schafkopf_tutor.shared.search_pool import cores


class Order(NamedTuple):
    player: str
    rival: str
    rules: str
    deals: int
    contest: str
    records: Path | None
    seed: int
    jobs: int | None


def run_arena(order: Order, as_json: bool, language: Language) -> int:
    """Returns the exit status."""
    words, duel = (
        Wording(language),
        Duel(order.player, order.rival, Contest(order.contest), order.seed),
    )
    try:
        scores = _scores(duel, _deals(order, duel.contest), order.jobs or cores(), words)
    except RuleError as error:
        fault = Fault(None, str(order.records or "arena"), None, error.code, words.say(error.why))
        output_for(as_json).fault(fault)
        return 1
    result = _result(order, scores)
    print(json.dumps(result) if as_json else "\n".join(_lines(result, words)), flush=True)
    return 0


def _scores(duel: Duel, deals: Sequence[Deal | Rules], jobs: int, words: Wording) -> list[Score]:
    console = Console(stderr=True)
    progress = track(
        duel.scores(deals, min(jobs, len(deals))),
        words("arena.playing", player=duel.player, rival=duel.rival),
        total=len(deals),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    return list(progress)


def _deals(order: Order, contest: Contest) -> Sequence[Deal | Rules]:
    for name in (order.player, order.rival):
        if name not in PLAYERS:
            raise RuleError(Statement("arena.unknown-player", name=name[:40], known=tuple(PLAYERS)))
    if order.records is None:
        return [load_rules(order.rules)] * order.deals
    deals = []
    for entry in islice(read_file(order.records), order.deals):
        try:
            deals.append(recorded_deal(load_deal(entry.record_or_raise()), contest))
        except RuleError as error:
            why = Statement("arena.bad-record", number=entry.line, why=explain(error))
            raise RuleError(why) from None
    if len(deals) < 2:
        raise RuleError(Statement("arena.too-few-records"))
    return deals


def _result(order: Order, scores: list[Score]) -> dict[str, Any]:
    result: dict[str, Any] = {"player": order.player, "rival": order.rival, "seed": order.seed}
    result |= {"records": str(order.records)} if order.records else {"rules": order.rules}
    result |= {"contest": order.contest, "deals": len(scores)}
    for name in Score._fields:
        if values := [value for score in scores if (value := getattr(score, name)) is not None]:
            result[name], result[f"{name}_error"] = (round(each, 4) for each in estimate(values))
    return result


def _lines(result: dict[str, Any], words: Wording) -> Iterator[str]:
    language = words.language
    names = {"player": result["player"], "rival": result["rival"]}
    yield words("arena.heading", count=result["deals"], **names)
    if "won" in result:
        won, error = number(100 * result["won"], language, 1), result["won_error"]
        yield "  " + words("arena.won", share=f"{won} ± {percent(error, language, 1)}", half=50)
    gain, error = number(result["gain"], language, 2, signed=True), result["gain_error"]
    figure = f"{gain} ± {number(error, language, 2)}"
    yield "  " + words("arena.gain", gain=figure, rival=result["rival"])
    yield "  " + words("arena.errors")
