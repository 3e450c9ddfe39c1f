"""``review``: the grades of one seat's decisions."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rich.console import Console
from rich.progress import Progress

from schafkopf.coach.review import Decision, Grade, LooseCall, Review, filled_in, hindsight, review
from schafkopf.rules.actions import Phase, action_code
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.rules.refusals import problem
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import Answer, Row
from schafkopf_tutor.cli.replay import heading
from schafkopf_tutor.games.analysis.phrases import amount, when, with_cost

_STYLES = {Grade.INACCURACY: "yellow", Grade.MISTAKE: "red", Grade.BLUNDER: "bold red"}


def review_answer(deal: Deal, words: Wording, seat: int, seed: int) -> Answer:
    if seat >= deal.rules.seats:
        raise problem(
            "no-such-seat", name="--seat", value=str(seat)[:20], last=deal.rules.seats - 1
        )
    deal, words = filled_in(deal), replace(words, me=seat)
    found = _with_progress(deal, seat, seed)
    decisions, split = found.decisions.values(), found.split
    fields = {
        "seat": seat,
        "decisions": [_fields(it) for it in decisions if it.view.phase is Phase.PLAYING],
        "calls": [_fields(it) for it in decisions if it.view.phase is not Phase.PLAYING],
        "payout": found.payout,
        "split": split and {name: float(part) for name, part in split._asdict().items()},
        "loose": found.loose and _loose_fields(found.loose),
    }
    return Answer(fields, lambda: _rows(deal, found, words, seat))


def _with_progress(deal: Deal, seat: int, seed: int) -> Review:
    console = Console(stderr=True)
    is_hidden = not console.is_terminal
    with Progress(console=console, transient=True, disable=is_hidden) as bar:
        task = bar.add_task("", total=1)
        return review(deal, seat, seed, on_progress=lambda done: bar.update(task, completed=done))


def _fields(decision: Decision) -> dict[str, Any]:
    pattern = decision.view.rules.pattern
    return {
        "ply": decision.ply,
        "phase": decision.view.phase,
        "played": action_code(decision.action, pattern),
        "best": action_code(decision.best, pattern),
        "loss": round(decision.loss, 3),
        "stake": round(decision.assessment.stake, 3),
        "grade": decision.grade,
    }


def _loose_fields(loose: LooseCall) -> dict[str, Any]:
    return {"call": "kontra" if loose.is_kontra else "bid", "win": round(loose.win, 3)}


def _rows(deal: Deal, found: Review, words: Wording, seat: int) -> Iterator[Row]:
    yield heading(deal, words)
    if not found.decisions:
        yield Row(words("grade.no-decisions", who=Seat(seat)))
    for number, decision in found.decisions.items():
        move = words.say(action_label(decision.view, decision.action))
        line = f"{when(decision.view, words)}: {move} – {words(f'grade.{decision.grade}')}"
        yield Row(line, _STYLES.get(decision.grade, "green"))
        if not decision.is_good and (objection := decision.objection()):
            yield Row(f"  {with_cost(words.say(objection), decision.loss, words)}")
        if (later := hindsight(deal, number)) and later.best != later.played:
            yield Row(f"  {words('grade.hindsight')} {words.say(later.text)}", "dim")
    if found.split and found.payout is not None:
        parts = {name: amount(it, words, signed=True) for name, it in found.split._asdict().items()}
        yield Row(words("grade.split", payout=found.payout, **parts), "bold")
    if found.loose and found.payout is not None:
        yield Row(" ".join(map(words.say, found.loose.verdict(found.payout > 0))), "yellow")
