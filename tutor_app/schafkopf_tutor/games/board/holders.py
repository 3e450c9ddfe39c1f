"""Who probably holds which card, as the player to move must reckon it."""

from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from schafkopf.cards import Card
from schafkopf.coach import Assessment
from schafkopf.knowledge.whereabouts import ASIDE, Whereabouts
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.board.notation import chip
from schafkopf_tutor.shared.html import tag


class Chance(NamedTuple):
    per_cent: int
    """0 and 100 only where the rules prove it."""
    is_true: bool


def chances(deal: Deal, found: Assessment) -> dict[Card, dict[int, Chance]]:
    """For each card that the seat has not seen, by place: the seats from his left, and `ASIDE`."""
    view, where = found.view, Whereabouts(found.view)
    seats = [(view.seat + step) % view.rules.seats for step in range(1, view.rules.seats)]

    def row(card: Card) -> dict[int, Chance]:
        shares = {seat: found.belief.holds(seat, card) for seat in seats}
        if where.sizes[ASIDE]:
            shares[ASIDE] = 1 - sum(shares.values())
        holders = (seat for seat in seats if card in (deal.hands[seat] or ()))
        real = ASIDE if card == deal.under else next(holders, ASIDE)
        possible = where.places(card)
        return {
            place: Chance(_per_cent(share, place, possible), place == real)
            for place, share in shares.items()
        }

    return {card: row(card) for card in where.unseen}


def _per_cent(share: float, place: int, possible: tuple[int, ...]) -> int:
    if place not in possible:
        return 0
    return 100 if len(possible) == 1 else min(max(round(100 * share), 1), 99)


def holders_tables(deal: Deal, found: Assessment, words: Wording) -> list[Element]:
    """One for the trumps and one for each suit: a column a card, and a row a place."""
    table, tables = chances(deal, found), []
    for group, members in groupby(table, key=deal.order.group):
        cards = list(members)
        heads = (_head(card, words) for card in cards)
        rows = (
            tag(
                "tr",
                tag("th", _place_name(place, deal, words), scope="row"),
                *(_cell(table[card][place], words) for card in cards),
            )
            for place in table[cards[0]]
        )
        tables.append(tag("table", tag("tr", tag("td", words.label(group)), *heads), *rows))
    return tables


def _head(card: Card, words: Wording) -> Element:
    spoken = tag("span", words.label(card), css="spoken")
    return tag("th", *chip(card, words), spoken, title=words.label(card), scope="col")


def _place_name(place: int, deal: Deal, words: Wording) -> str:
    if place != ASIDE:
        return words.label(Seat(place))
    if not deal.rules.has_blind:
        return words("board.not-yet-seen")
    return words("seating.blind" if deal.declarer is None else "seating.bury")


def _cell(chance: Chance, words: Wording) -> Element:
    text = str(chance.per_cent) if chance.per_cent else "–"
    cell = tag(
        "td", text, css="true" if chance.is_true else "", style=f"--share: {chance.per_cent}"
    )
    if chance.is_true:
        cell.set("title", words("board.really-here"))
    return cell
