"""``solve``: what each legal card is worth with open cards."""

from collections.abc import Iterator
from typing import Any

from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.search.solver import at_next_card, solve
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import Answer, Row
from schafkopf_tutor.cli.replay import heading


def solve_answer(deal: Deal, words: Wording) -> Answer:
    deal = at_next_card(deal)
    assert deal.contract is not None and deal.to_move is not None
    is_bettel, seat = deal.contract.goal is Goal.NO_TRICK, deal.to_move
    by_tricks = deal.contract.tout or is_bettel
    points = solve(deal).values
    deciding = solve(deal, tricks=True).values if by_tricks else points
    fields: dict[str, Any] = {"to_move": seat}
    for name, values in {"values": points, **({"tricks": deciding} if by_tricks else {})}.items():
        fields[name] = {card.code(deal.rules.pattern): value for card, value in values.items()}

    def rows() -> Iterator[Row]:
        yield heading(deal, words)
        yield Row(words("solve.tricks" if by_tricks else "solve.points", who=Seat(seat)))
        wants_more = (seat in deal.declarers) != is_bettel
        ranked = sorted(deciding.items(), key=lambda item: item[1], reverse=wants_more)
        for card, value in ranked:
            text = f"{value:>5}  {words.label(card)} ({card.code(deal.rules.pattern)})"
            yield Row(text, "green" if value == ranked[0][1] else "")

    return Answer(fields, rows)
