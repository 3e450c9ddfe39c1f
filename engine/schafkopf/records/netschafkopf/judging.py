"""From the lines of one deal to its record, checked against all that the log states twice."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from schafkopf.cards import SHORT_DECK, TOTAL_POINTS, spell
from schafkopf.records.loading import load_deal, play_card
from schafkopf.records.netschafkopf.lines import DealLines, Said
from schafkopf.records.netschafkopf.prices import price_notes
from schafkopf.records.one_line import cards_in
from schafkopf.records.record import Record
from schafkopf.records.spoken import options_for, parse_game
from schafkopf.rules.contracts import Contract, Kind
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.options import Tariff
from schafkopf.rules.refusals import problem

_SEATS = 4
_QUOTED = 60
_PLAYS = re.compile(r"(.+) spielt (.+)", re.I)
_WAS_PLAYED = re.compile(r"es wurde (.+) gespielt\.?", re.I)
_THROWN_IN = re.compile(r"ge(?:worfen|schmissen)|kein(?:er)? spiel|niemand|\balle\b", re.I)
_VERDICT = re.compile(r"\b(?:gewinns?t|verliers?t)\b", re.I)
_DEFENDERS_HAVE = re.compile(r"gegner haben (\d{1,9}) auge", re.I)
_LOSER_HAS = re.compile(r"den ramsch\. (.{1,80}?) (has?t) (\d{1,9}) auge", re.I)


class Judged(NamedTuple):
    record: Record
    notes: tuple[Statement, ...]


def judge(lines: DealLines, tariff: Mapping[str, int], writer: str) -> Judged:
    """Raises `RuleError` for a deal that is damaged, or that we cannot play."""
    if lines.is_overlong:
        raise problem("log-overlong")
    players = [hand.player.casefold() for hand in lines.hands]
    if len(players) != _SEATS:
        raise problem("log-hands", found=len(players))
    if len(set(players)) < _SEATS:
        raise problem("log-same-names")
    hands = [cards_in(hand.line, hand.text) for hand in lines.hands]
    said, declarer, contract = _game(lines, players)
    options = options_for(contract, {card for hand in hands for card in hand} <= set(SHORT_DECK))
    if tariff and tariff != Tariff().model_dump():
        options["tariff"] = dict(tariff)
    start = Record(
        options=options, hands=tuple(map(spell, hands)), contract=contract.code, declarer=declarer
    )
    deal = load_deal(start)
    for trick in lines.tricks:
        deal = _play(deal, trick, lines.hands)
    skipped = [it for it in lines.talk if it != said and lines.tricks]
    skipped += [it for it in lines.rest if lines.tricks and it.line < lines.tricks[-1].line]
    notes = (
        *(Statement("log.skipped", line=it.line, text=it.text[:_QUOTED]) for it in skipped),
        *_check_result(deal, lines, players, writer),
        *price_notes(lines.outcome, deal),
    )
    return Judged(start.model_copy(update={"play": spell(deal.played)}), notes)


def _game(lines: DealLines, players: list[str]) -> tuple[Said, int | None, Contract]:
    named = [(said, *found) for said in lines.talk if (found := _announced(said.text, players))]
    if not named:
        if lines.tricks:
            odd = [it for it in lines.talk if it.line > lines.hands[-1].line] or lines.tricks
            raise problem("log-no-game", line=odd[0].line)
        is_whole = lines.number is not None or _THROWN_IN.search(lines.outcome)
        raise problem("thrown-in") if is_whole else problem("log-only-hands")
    if len(named) > 1:
        raise problem("log-two-games", first=named[0][0].line, second=named[1][0].line)
    said, declarer, name = named[0]
    if not lines.tricks and _THROWN_IN.search(name):
        raise problem("thrown-in")
    contract = parse_game(name)
    if contract.has_sides and declarer is None:
        raise problem("log-no-game", line=said.line)
    return said, declarer if contract.has_sides else None, contract


def _announced(text: str, players: list[str]) -> tuple[int | None, str] | None:
    if (plays := _PLAYS.fullmatch(text)) and plays[1].casefold() in players:
        return players.index(plays[1].casefold()), plays[2]
    played = _WAS_PLAYED.fullmatch(text)
    return (None, played[1]) if played else None


def _play(deal: Deal, trick: Said, hands: list[Said]) -> Deal:
    cards, leader = cards_in(trick.line, trick.text), hands[deal.trick.leader].player
    if len(cards) != _SEATS:
        raise problem("log-trick", line=trick.line, found=len(cards))
    if trick.player.casefold() != leader.casefold() and not deal.is_over:
        raise problem(
            "log-leader", line=trick.line, stated=trick.player[:_QUOTED], due=leader[:_QUOTED]
        )
    for card in cards:
        deal = play_card(deal, card, Statement("problem.at-log-card", line=trick.line, card=card))
    return deal


def _check_result(
    deal: Deal, lines: DealLines, players: list[str], writer: str
) -> Iterator[Statement]:
    bill = deal.bill
    if bill is None:
        if not (_is_lost_already(deal) and _VERDICT.search(lines.outcome)):
            raise problem("log-cut-off", found=len(deal.tricks), size=deal.rules.hand_size)
        yield Statement("log.ended-early", count=len(deal.tricks))
    elif bill.points is not None and (have := _DEFENDERS_HAVE.search(lines.outcome)):
        if int(have[1]) != TOTAL_POINTS - bill.points:
            raise problem("log-points", stated=int(have[1]), counted=TOTAL_POINTS - bill.points)
    elif loser := _LOSER_HAS.search(lines.outcome):
        name = (writer if loser[2].casefold() == "hast" else loser[1]).casefold()
        stated = int(loser[3])
        seat = players.index(name) if name in players else None
        counted = max(deal.points) if seat is None else deal.points[seat]
        if stated != counted:
            raise problem("log-points", stated=stated, counted=counted)
        if seat in bill.winners:
            yield Statement("log.other-loser")


def _is_lost_already(deal: Deal) -> bool:
    """Some tables stop a Tout or a Bettel at the trick that loses it."""
    contract = deal.contract
    if contract is None or deal.declarer is None:
        return False
    taken = len(deal.tricks_won(deal.declarer))
    return taken > 0 if contract.kind is Kind.BETTEL else contract.tout and taken < len(deal.tricks)
