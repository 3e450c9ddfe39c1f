"""A duplicate's comparison as tables in HTML, and the cards of one of its deals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from xml.etree.ElementTree import Element

from schafkopf.rules.contracts import parse_contract
from schafkopf.rules.game import usual_game
from schafkopf.text.formats import number as formatted
from schafkopf.text.formats import percent
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.room.comparison import BOTS, Comparison, Line, Standing, seat_of
from schafkopf_tutor.learning.room.duplicate import Programme
from schafkopf_tutor.learning.room.result import Result
from schafkopf_tutor.shared.html import tag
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


def deal_table(comparison: Comparison, number: int, words: Wording, own: Chair | None) -> Element:
    """A row for each party, with the names."""

    def row(line: Line) -> Element:
        cells = list(_cells(line, words))
        for player, cell in enumerate(cells if line.party != BOTS else ()):
            chair = Chair(line.party, player)
            cell.append(tag("small", _holder(comparison, chair, words), css="name"))
            cell.set("class", "own" if chair == own else "")
        return tag("tr", _head([line], number, words), *cells)

    return _deal_table(comparison, [row(it) for it in comparison.lines(number)], words)


def nameless_table(comparison: Comparison, number: int, words: Wording) -> Element:
    """For the projector. Parties with the same game and price share a row, which keeps it short."""
    alike = defaultdict(list)
    for line in comparison.lines(number):
        alike[line.result.contract, line.result.declarer, line.payouts].append(line)
    rows = [tag("tr", _head(it, number, words), *_cells(it[0], words)) for it in alike.values()]
    return _deal_table(comparison, rows, words)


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


def _deal_table(comparison: Comparison, rows: Sequence[Element], words: Wording) -> Element:
    chairs = (chair_name(words, it) for it in range(comparison.programme.rules.seats))
    return _table((words("duplicate.party-head"), *chairs), rows, "deal-scores")


def _cells(line: Line, words: Wording) -> Iterator[Element]:
    for payout, share in zip(line.payouts, line.shares, strict=True):
        score = "" if share is None else _percent(words, share)
        yield tag("td", tag("b", _signed(words, payout)), " ", tag("small", score))


def _head(lines: Sequence[Line], number: int, words: Wording) -> Element:
    """Of parties in which the same player played the same game."""
    numbers = tuple(it.party for it in lines if it.party != BOTS)
    names = [words("duplicate.parties", numbers=numbers)] if numbers else []
    names += [party_name(words, BOTS)] if len(numbers) < len(lines) else []
    game = _game([it.result for it in lines], number, words)
    return tag("th", " · ".join(names), " ", tag("small", game), scope="row")


def _game(results: Sequence[Result], number: int, words: Wording) -> str:
    result = results[0]
    if result.contract is None:
        return words("seating.passed-out")
    game = parse_contract(result.contract)
    said = words.label(game)
    if result.declarer is not None:
        said = f"{chair_name(words, (result.declarer + number) % len(result.payout))}: {said}"
    points = sorted({it.points for it in results if it.points is not None})
    if not points or game.is_by_tricks:
        return said
    lowest = f"{points[0]}–" if points[1:] else ""
    return f"{said}, {lowest}{words('seating.points', count=points[-1])}"


def _signed(words: Wording, amount: int) -> str:
    return formatted(amount, words.language, signed=amount != 0)


def _percent(words: Wording, share: Fraction) -> str:
    return percent(float(share), words.language)
