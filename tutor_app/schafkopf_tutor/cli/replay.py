"""``replay``: where a deal stands, or what it paid."""

from collections.abc import Iterator
from functools import partial

from schafkopf.records.summary import Summary, summarise
from schafkopf.rules.actions import action_code
from schafkopf.rules.bill import Bill
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import Answer, Row


def replay_answer(deal: Deal, words: Wording) -> Answer:
    summary = summarise(deal)
    legal = summary.legal and [action_code(move, deal.rules.pattern) for move in summary.legal]
    fields = {
        "phase": deal.phase,
        "points": summary.points,
        "payout": summary.payout,
        "to_move": summary.to_move,
        "legal": legal,
    }
    known = {name: value for name, value in fields.items() if value is not None}
    return Answer(known, partial(_rows, deal, summary, ", ".join(legal or ()), words))


def heading(deal: Deal, words: Wording) -> Row:
    if deal.contract is None:
        return Row(words("cli.passed-out" if deal.is_over else "cli.no-game-yet"))
    if deal.declarer is None:
        return Row(words.label(deal.contract))
    return Row(words("cli.game", game=deal.contract, who=Seat(deal.declarer)))


def _rows(deal: Deal, summary: Summary, legal: str, words: Wording) -> Iterator[Row]:
    yield heading(deal, words)
    if summary.points and deal.tricks:
        yield Row(words("cli.points", points=" / ".join(map(str, summary.points))))
    if summary.bill:
        yield from _bill_rows(summary.bill, words)
    if summary.payout:
        amounts = (words.fill("{amount:signed}", amount=amount) for amount in summary.payout)
        yield Row(words("cli.payout", amounts=" / ".join(amounts)), "green")
    elif summary.to_move is None:
        yield Row(words("cli.payout-unknown"))
    else:
        key = "cli.to-move" if legal else "cli.to-move-unseen"
        yield Row(words(key, who=Seat(summary.to_move), legal=legal), "green")


def _bill_rows(bill: Bill, words: Wording) -> Iterator[Row]:
    yield Row(words.say(bill.result))
    for line in bill.lines:
        amount = f"+{line.add}" if line.times == 1 else f"×{line.times}"
        yield Row(f"{amount:>6}  {words.say(line.what)}")
    yield from (Row(words.say(note), "dim") for note in bill.notes)
