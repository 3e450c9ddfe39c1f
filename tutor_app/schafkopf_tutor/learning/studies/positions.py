"""Between cells and the positions that the rest of the app passes around."""

from contextlib import suppress
from random import Random

from schafkopf.cards import Cards, spell
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal
from schafkopf.rules.setup import shuffled
from schafkopf_tutor.games.analysis.position import Moment, Position, Sketch
from schafkopf_tutor.games.practice.entry import BLIND, TRICK, Entry
from schafkopf_tutor.learning.studies.cells import (
    OWN,
    PLAY,
    CardsCell,
    DealCell,
    HandCell,
    TrickCell,
)

_NEXT_PLAYER = 1
"""Stands in for a declarer of whom a position says only that he is not the learner."""
_NOT_TALK = {
    "version",
    "rules",
    "options",
    "seed",
    "hands",
    "blind",
    "contract",
    "declarer",
    "play",
}


def cells_of(position: Position) -> list[CardsCell]:
    if isinstance(position, Moment):
        return [deal_cell(position.deal, position.seat)]
    rules, contract = position.rules, position.contract
    game = {"contract": contract.code if contract else None}

    def typed(**places: Cards) -> dict[str, str]:
        return {place: spell(cards, rules.pattern) for place, cards in places.items() if cards}

    kept, blind = position.hand[: rules.hand_size], position.hand[rules.hand_size :]
    if blind:
        # Only a deal can hold a picker who has yet to bury.
        picked = DealCell.at(rules, declarer=0, typed=typed(**{OWN: kept, BLIND: blind}))
        called = picked.changed(**game)
        # A lesson may ask about a call that is forbidden.
        return [called if position_in(called) else picked]
    cells: list[CardsCell] = []
    is_apart = not kept or len(position.trick) == rules.seats
    if is_apart and position.trick:
        cells.append(TrickCell.at(rules, **game, typed=typed(trick=position.trick)))
    if kept or not cells:
        named = _NEXT_PLAYER if position.declarer is None else position.declarer
        declarer = named if contract and contract.has_sides else None
        cards = typed(**{OWN: kept, TRICK: () if is_apart else position.trick})
        said = {"declarer": declarer, "called_suit_led": position.called_suit_led}
        cells.append(HandCell.at(rules, **game, **said, seat=position.seat, typed=cards))
    return cells


def deal_cell(deal: Deal, seat: int) -> DealCell:
    record, seats = write_record(deal), deal.rules.seats
    typed = {str((at - seat) % seats): hand for at, hand in enumerate(record.hands)}
    typed |= {BLIND: record.blind, PLAY: record.play}
    return DealCell.at(
        deal.rules,
        contract=record.contract,
        seat=seat,
        declarer=None if deal.declarer is None else (deal.declarer - seat) % seats,
        typed={place: text for place, text in typed.items() if text},
        talk={name: it for name, it in record.to_json().items() if name not in _NOT_TALK},
    )


def deal_in(cell: DealCell) -> Deal:
    """Raises `RuleError`."""
    return load_deal(parse_record(cell.record))


def position_in(cell: CardsCell) -> Position | None:
    """None if its cards cannot be."""
    with suppress(ValueError):
        if isinstance(cell, DealCell):
            return Moment(deal_in(cell), cell.seat)
        contract = cell.game.contract if cell.game else None
        if isinstance(cell, TrickCell):
            return Sketch(cell.table, trick=cell.cards(TRICK), contract=contract)
        cards = cell.cards(OWN), cell.cards(TRICK)
        return Sketch(cell.table, *cards, contract, cell.declarer, cell.called_suit_led, cell.seat)
    return None


def with_entry(cell: CardsCell, entry: Entry) -> CardsCell:
    """Cards without a mistake are spelled in the table's codes, which every reader reads alike."""
    typed = {
        place: text if entry.mistakes(place) else spell(entry.cards(place), cell.table.pattern)
        for place, text in entry.typed.items()
    }
    return cell.changed(typed={place: it for place, it in {**cell.typed, **typed}.items() if it})


def filled(entry: Entry, places: list[str], rng: Random) -> Entry:
    """With the gaps in `places` dealt at random. If there are none, those places are dealt anew."""
    if all(len(entry.cards(place)) >= entry.room(place) for place in places):
        for card in [card for place in places for card in entry.cards(place)]:
            entry = entry.tapped(card, places[0])
    stock = list(shuffled(tuple(it for it in entry.rules.deck if it not in entry.holders), rng))
    for place in places:
        for _ in range(entry.room(place) - len(entry.cards(place))):
            entry = entry.tapped(stock.pop(), place) if stock else entry
    return entry
