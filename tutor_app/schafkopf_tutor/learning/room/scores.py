"""A duplicate's comparison as tables in HTML, and the cards of one of its deals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from xml.etree.ElementTree import Element

from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.facts import Seat
from schafkopf.rules.game import usual_game
from schafkopf.text.formats import number as formatted
from schafkopf.text.formats import percent
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.room.comparison import BOTS, Comparison, Line, Standing, seat_of
from schafkopf_tutor.learning.room.duplicate import Programme
from schafkopf_tutor.learning.room.result import Result
from schafkopf_tutor.shared.html import Content, tag
from schafkopf_tutor.shared.scene import Row, Scene, faces
from schafkopf_tutor.store.duplicates import Chair


def chair_name(words: Wording, player: int) -> str:
    return words("duplicate.chair", number=player + 1)


def party_name(words: Wording, party: int) -> str:
    return words("duplicate.bots" if party == BOTS else "duplicate.party", number=party)


def hands_scene(programme: Programme, number: int, words: Wording) -> Scene:
    setup, order = programme.setup(number), usual_game(programme.rules).order
    rows = []
    for player in range(programme.rules.seats):
        seat, label = seat_of(player, number, programme.rules.seats), chair_name(words, player)
        if seat == 0:
            label += f" · {words('seating.forehand')}"
        rows.append(Row(faces(order.sort(setup.hands[seat] or ())), label, small=True))
    if setup.blind:
        rows.append(Row(faces(setup.blind), words("seating.blind"), small=True))
    return Scene(rows=tuple(rows))


def deal_table(
    comparison: Comparison, number: int, words: Wording, names: bool, own: Chair | None = None
) -> Element:
    players = range(comparison.programme.rules.seats)
    heads = (words("duplicate.party-head"), *(chair_name(words, it) for it in players))

    def cell(line: Line, player: int) -> Element:
        chair, share = Chair(line.party, player), line.shares[player]
        parts: list[Content] = [tag("b", _signed(words, line.payouts[player]))]
        parts += [] if share is None else [" ", tag("small", _percent(words, share))]
        if names and line.party != BOTS:
            parts.append(tag("small", _holder(comparison, chair, words), css="name"))
        return tag("td", *parts, css="own" if chair == own else "")

    def row(line: Line) -> Element:
        game = tag("small", _game(line.result, number, words))
        head = tag("th", party_name(words, line.party), " ", game, scope="row")
        return tag("tr", head, *(cell(line, it) for it in players))

    return _table(heads, [row(it) for it in comparison.lines(number)], "deal-scores")


def standings_table(standings: Sequence[Standing], words: Wording, own: Chair | None) -> Element:
    def cells(it: Standing) -> Iterator[Element]:
        where = f"{party_name(words, it.chair.party)}, {chair_name(words, it.chair.player)}"
        yield tag("th", f"{it.place}. {it.name} ", tag("small", where), scope="row")
        yield tag("td", tag("b", _percent(words, it.share)))
        yield tag("td", _signed(words, it.payout))
        yield tag("td", str(it.deals))

    heads = [words(f"duplicate.head-{it}") for it in ("name", "share", "payout", "deals")]
    rows = [tag("tr", *cells(it), css="own" if it.chair == own else "") for it in standings]
    return _table(heads, rows, "standings")


def _table(heads: Sequence[str], rows: Sequence[Element], css: str) -> Element:
    head = tag("thead", tag("tr", *(tag("th", it, scope="col") for it in heads)))
    return tag("table", head, tag("tbody", *rows), css=css)


def _holder(comparison: Comparison, chair: Chair, words: Wording) -> str:
    if sitter := comparison.saved.sitters.get(chair):
        return sitter.name
    has_left = chair.player in comparison.saved.started[chair.party].people
    return words("duplicate.has-left" if has_left else "duplicate.bot")


def _game(result: Result, number: int, words: Wording) -> str:
    if result.contract is None:
        return words("seating.passed-out")
    seats, game = len(result.payout), parse_contract(result.contract)
    if result.declarer is None:
        return words.label(game)
    names = tuple(chair_name(words, (seat + number) % seats) for seat in range(seats))
    said = replace(words, names=names, me=None)(
        "duplicate.game", who=Seat(result.declarer), game=game
    )
    if result.points is None or game.is_by_tricks:
        return said
    return f"{said}, {words('seating.points', count=result.points)}"


def _signed(words: Wording, amount: int) -> str:
    return formatted(amount, words.language, signed=amount != 0)


def _percent(words: Wording, share: Fraction) -> str:
    return percent(float(share), words.language)
