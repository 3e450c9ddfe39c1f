"""From a finished deal to its bill."""

from dataclasses import replace

from schafkopf.cards import TOTAL_POINTS, count_points
from schafkopf.rules.bill import Bill, Line, doublings, price, share_out, total, unnamed_doublings
from schafkopf.rules.contracts import Goal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.results import runners, verdict
from schafkopf.rules.ruleset import AllPass, Rules
from schafkopf.rules.state import State


def settle(state: State) -> Bill | None:
    """The bill, or None if it depends on cards that are not known."""
    game = state.game
    if game is None:
        return passed_out(state.rules, state.pot)
    if not state.setup.is_complete and game.contract.is_played_out:
        return None
    match game.contract.goal:
        case Goal.NOT_MOST_POINTS:
            return _ramsch(state, game)
        case Goal.FEWEST_POINTS:
            return _leaster(state, game)
    return with_pot(_two_sides(state, game), game, state.pot)


def passed_out(rules: Rules, pot: int) -> Bill:
    stake = rules.tariff.partner if rules.all_pass is AllPass.POT else 0
    paid_in = stake * rules.seats
    return Bill(
        result=Statement(f"result.{rules.all_pass}", stake=stake, pot=pot + paid_in),
        payout=(-stake,) * rules.seats,
        pot_change=paid_in,
        counts_as_game=False,
    )


def _two_sides(state: State, game: Game) -> Bill:
    rules, side, contract = state.rules, state.declarers, game.contract
    tricks = sum(len(state.tricks_won(seat)) for seat in side)
    points = sum(state.points[seat] for seat in side)
    notes = []
    if state.bury:
        counts = tricks > 0 or not rules.bury_needs_trick
        buried = count_points(state.bury)
        points += buried * counts
        key = "note.bury" if counts else "note.bury-lost"
        notes.append(Statement(key, cards=game.order.sort(state.bury), points=buried))
    if contract.definition.partner_card and len(side) == 1:
        notes.append(Statement("note.own-jack", who=Seat(side[0])))
    result = verdict(game, points, tricks)
    run = runners(game, state.declarers_cards if contract.is_played_out else game.order.trumps)
    lines = price(game, result, run)
    lines += doublings(state.doubles, state.kontras, state.doubler, state.blitz)
    lines += unnamed_doublings(rules.billing)
    return Bill(
        result=Statement(
            f"result.{contract.goal}-{'won' if result.won else 'lost'}",
            who=tuple(map(Seat, side)),
            points=points,
            others=TOTAL_POINTS - points,
            tricks=tricks,
            missed=rules.hand_size - tricks,
        ),
        payout=share_out(total(lines) * (1 if result.won else -1), rules.seats, side),
        lines=lines,
        notes=tuple(notes),
        winners=tuple(seat for seat in range(rules.seats) if (seat in side) == result.won),
        declarers=side,
        points=points if contract.is_played_out else None,
    )


def with_pot(bill: Bill, game: Game, pot: int) -> Bill:
    if not pot or not game.contract.definition.price.plays_for_pot:
        return bill
    won, half = bill.declarers[0] in bill.winners, pot // 2
    share = half if won else -half
    note = Statement(
        "note.pot-won" if won else "note.pot-doubled",
        who=tuple(map(Seat, bill.declarers)),
        pot=pot,
        half=half,
    )
    payout = (paid + share * (seat in bill.declarers) for seat, paid in enumerate(bill.payout))
    return replace(bill, payout=tuple(payout), pot_change=-2 * share, notes=(*bill.notes, note))


_TIE_BREAKS = ("that-table", "tricks", "trumps", "highest-trump", "later-trick")


def _ramsch_burden(state: State, seat: int) -> tuple[int, ...]:
    """Points, then the tie-breaks: whoever has the most loses."""
    order, won = state.order, state.tricks_won(seat)
    trumps = [card for trick in won for card in order.select(trick.cards, TRUMP)]
    highest = -min(map(order.place, trumps), default=len(order.trumps))
    latest = state.tricks.index(won[-1]) if won else -1
    is_named = seat == state.rules.billing.ramsch_loser
    return (state.points[seat], is_named, len(won), len(trumps), highest, latest)


def _ramsch(state: State, game: Game) -> Bill:
    rules, seats = state.rules, range(state.rules.seats)
    burdens = {seat: _ramsch_burden(state, seat) for seat in seats}
    most, second = sorted(seats, key=burdens.__getitem__, reverse=True)[:2]
    jungfrauen = [seat for seat in seats if not state.tricks_won(seat)]
    durchmarsch = len(jungfrauen) == rules.seats - 1
    lines = (
        Line(Statement("bill.game", game=game.contract), add=game.base_price),
        *(
            Line(Statement("bill.jungfrau", who=Seat(seat)), times=2)
            for seat in ([] if durchmarsch else jungfrauen)
        ),
        *doublings(state.doubles),
        *unnamed_doublings(rules.billing),
    )
    decisive = next(i for i, own in enumerate(burdens[most]) if own != burdens[second][i])
    notes = []
    if decisive:
        key = f"note.tie-{_TIE_BREAKS[decisive - 1]}"
        notes.append(Statement(key, who=Seat(most), other=Seat(second)))
    key = "result.durchmarsch" if durchmarsch else "result.ramsch-lost"
    return Bill(
        result=Statement(key, who=Seat(most), points=state.points[most]),
        payout=share_out(total(lines) * (1 if durchmarsch else -1), rules.seats, (most,)),
        lines=lines,
        notes=tuple(notes),
        winners=tuple(seat for seat in seats if (seat == most) == durchmarsch),
    )


def _leaster(state: State, game: Game) -> Bill:
    rules, blind, last = state.rules, state.setup.blind, state.tricks[-1].winner
    points = list(state.points)
    points[last] += count_points(blind)
    seats = range(rules.seats)
    out = tuple(Seat(s) for s in seats if rules.leaster_needs_trick and not state.tricks_won(s))
    fewest = min(points[seat] for seat in seats if seat not in out)
    best = tuple(Seat(seat) for seat in seats if seat not in out and points[seat] == fewest)
    notes = [Statement("note.blind", who=Seat(last), cards=blind, points=count_points(blind))]
    if out:
        notes.append(Statement("note.no-trick", who=out))
    if len(best) > 1:
        result = Statement("result.leaster-tied", who=best, points=fewest)
        return Bill(result=result, payout=(0,) * rules.seats, notes=tuple(notes))
    lines = (Line(Statement("bill.game", game=game.contract), add=game.base_price),)
    return Bill(
        result=Statement("result.leaster-won", who=best[0], points=fewest),
        payout=share_out(total(lines), rules.seats, best),
        lines=lines,
        notes=tuple(notes),
        winners=(int(best[0]),),
    )
