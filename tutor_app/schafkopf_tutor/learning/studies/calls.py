"""A cell as calls of the Python API. The app makes them, and a notebook has them as its code.

A call's name comes from this file alone. All that a user has typed is an argument, which is
passed as a value and written as a literal.
"""

from dataclasses import dataclass, field
from functools import reduce
from pprint import pformat
from textwrap import indent
from typing import Any, NamedTuple

import schafkopf
from schafkopf.cards import Pattern
from schafkopf.notebook.answers.prices import endings_of
from schafkopf.rules.report import most_doubles, most_kontras
from schafkopf.text.catalogue import Language
from schafkopf_tutor.games.practice.entry import BURY, TRICK
from schafkopf_tutor.learning.studies.cells import (
    OWN,
    CardsCell,
    DealCell,
    HandCell,
    Question,
    TrickCell,
)
from schafkopf_tutor.shared.i18n import BOT_NAMES, STAND_IN, seat_names

_WIDTH = 80


class Style(NamedTuple):
    """How the reader wants it shown."""

    language: Language
    deck: Pattern | None = None


@dataclass(frozen=True)
class Call:
    """Two are equal if their code is."""

    code: str
    name: str = field(compare=False)
    arguments: tuple[Any, ...] = field(compare=False)
    keywords: dict[str, Any] = field(compare=False)


Chain = tuple[Call, ...]
"""Each is called on the result of the one before, and the first on the package."""


def run(chain: Chain) -> Any:
    """Raises `SchafkopfError`."""

    def step(target: object, call: Call) -> Any:
        return getattr(target, call.name)(*call.arguments, **call.keywords)

    return reduce(step, chain, schafkopf)


def code_of(chain: Chain, target: str = "schafkopf") -> str:
    return ".".join((target, *(call.code for call in chain)))


def cards_chain(cell: CardsCell, style: Style) -> Chain:
    seats, shown = cell.table.seats, {"language": style.language, "pattern": style.deck}
    if isinstance(cell, TrickCell):
        # In an open trick the learner is next, as in a hand that it is laid before.
        laid = len(cell.cards(TRICK))
        names = list(seat_names(seats, laid)) if laid < seats else [*BOT_NAMES, STAND_IN][:seats]
        table = _call("Table", cell.rules, options=cell.options, **shown, names=names)
        return table, _call("trick", cell.text(TRICK), contract=cell.contract)
    seat = cell.seat_of(0)
    names = list(seat_names(seats, seat))
    if isinstance(cell, DealCell):
        return (_call("load", cell.record, **shown, names=names, you=seat),)
    hand = _call(
        "hand",
        cell.text(OWN),
        contract=cell.contract,
        seat=seat,
        declarer=None if cell.declarer is None else cell.seat_of(cell.declarer),
        trick=cell.text(TRICK),
        called_suit_led=cell.called_suit_led or None,
        bury=cell.text(BURY) if BURY in cell.rooms else None,
    )
    return _call("Table", cell.rules, options=cell.options, **shown, names=names), hand


def question_call(question: Question, cell: CardsCell) -> Call:
    ask, question = question.ask, fitted(question, cell)
    seat = (cell.seat_of(question.who),) if isinstance(cell, DealCell) else ()
    partner = question.partner if isinstance(cell, HandCell) else None
    match ask:
        case "bids" | "odds" | "review":
            return _call(ask, *seat)
        case "simulate":
            return _call(ask, *seat, deals=question.deals, seed=question.seed)
        case "runners":
            return _call(ask, partner=partner)
        case "price" if isinstance(cell, HandCell):
            calls = {"kontras": question.kontras or None, "doubles": question.doubles or None}
            return _call(ask, ending=question.ending, partner=partner, **calls)
        case "price":
            return _call(ask, ending=question.ending)
    return _call(ask)


def fitted(question: Question, cell: CardsCell) -> Question:
    """Without the choices, made for other cards, that these do not offer."""
    game = cell.game
    return question.changed(
        who=question.who % cell.table.seats,
        partner=question.partner if game and game.contract.has_partner else "",
        ending=question.ending if game and question.ending in endings_of(game) else None,
        kontras=min(question.kontras, most_kontras(game)) if game else 0,
        doubles=min(question.doubles, most_doubles(cell.table)),
    )


def _call(name: str, *arguments: Any, **keywords: Any) -> Call:
    """A keyword without a value is left to its default."""
    keywords = {key: it for key, it in keywords.items() if it not in (None, "", {})}
    written = [
        *map(_literal, arguments),
        *(f"{key}={_literal(it)}" for key, it in keywords.items()),
    ]
    inside = ", ".join(written)
    if len(inside) > _WIDTH:
        inside = "\n" + indent("".join(f"{it},\n" for it in written), "    ")
    return Call(f"{name}({inside})", name, arguments, keywords)


def _literal(value: Any) -> str:
    return pformat(value, width=_WIDTH, sort_dicts=False)
