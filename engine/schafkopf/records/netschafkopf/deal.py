"""From the lines of one deal to its record, checked against all that the log states twice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from schafkopf.cards import SHORT_DECK, TOTAL_POINTS, spell, split_codes
from schafkopf.records.netschafkopf.lines import DealLines, Said
from schafkopf.records.netschafkopf.prices import billing_of, price_notes
from schafkopf.records.one_line import cards_in, holds_cards
from schafkopf.records.record import Record
from schafkopf.records.replay import load_deal, play_card
from schafkopf.records.spoken import names_an_offered_game, options_for, parse_game
from schafkopf.rules.contracts import Contract, Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.options import Tariff
from schafkopf.rules.refusals import problem

_SEATS = 4
_QUOTED = 60
_PLACEHOLDER = "du"
_PLAYS = re.compile(r"(.+) spielt (.+)", re.I)
_WAS_PLAYED = re.compile(r"es wurde (.+) gespielt\.?", re.I)
_THROWN_IN = re.compile(r"ge(?:worfen|schmissen)|kein(?:er)? spiel|niemand|\balle\b", re.I)
_VERDICT = re.compile(r"\b(?:gewinns?t|verliers?t)\b", re.I)
_DEFENDERS_HAVE = re.compile(r"gegner haben (\d{1,9}) auge", re.I)
_LOSES_RAMSCH = re.compile(r"(.+) (verliers?t) den ramsch", re.I)
_LOSER_HAS = re.compile(r"den ramsch\. .{1,80}? has?t (\d{1,9}) auge", re.I)


class Judged(NamedTuple):
    record: Record
    notes: tuple[Statement, ...]


def judge(lines: DealLines, tariff: Tariff, writer: str) -> Judged:
    """Raises `RuleError` for a deal that is damaged, or that we cannot play."""
    if lines.is_overlong:
        raise problem("log-overlong")
    players = [hand.player.casefold() for hand in lines.hands]
    if len(players) != _SEATS:
        raise problem("log-hands", found=len(players))
    if len(set(players)) < _SEATS:
        raise problem("log-same-names")
    _refuse_unplayed(lines)
    said, declarer, contract = _game(lines, players)
    if gap := next((it for it in (*lines.hands, *lines.tricks) if _has_placeholder(it)), None):
        raise problem("log-placeholder", line=gap.line)
    hands = [cards_in(hand.line, hand.text) for hand in lines.hands]
    options = options_for(contract, {card for hand in hands for card in hand} <= set(SHORT_DECK))
    if tariff != Tariff():
        options["tariff"] = tariff.model_dump()
    start = Record(
        options=options, hands=tuple(map(spell, hands)), contract=contract.code, declarer=declarer
    )
    deal = load_deal(start)
    for trick in lines.tricks:
        deal = _play(deal, trick, lines.hands)
    loser = _ramsch_loser(lines, players, writer)
    billing = billing_of(lines.outcome, deal, loser if _lost_a_tie(deal, loser) else None)
    if billing.kontras:
        # Otherwise the record would have everybody decline it, and a review would grade that.
        options["max_kontras"] = 0
    changes = {"options": options, "play": spell(deal.played), "billing": billing}
    record = start.model_copy(update=changes)
    if billing != start.billing:
        deal = load_deal(record)
    skipped = [it for it in lines.talk if it != said and lines.tricks]
    skipped += [it for it in lines.rest if lines.tricks and it.line < lines.tricks[-1].line]
    notes = (
        *(Statement("log.skipped", line=it.line, text=it.text[:_QUOTED]) for it in skipped),
        *_check_result(deal, lines, loser),
        *price_notes(lines.outcome, deal),
        *_pot_notes(lines),
    )
    return Judged(record, notes)


def _has_placeholder(said: Said) -> bool:
    return _PLACEHOLDER in split_codes(said.text.casefold())


def _refuse_unplayed(lines: DealLines) -> None:
    """Where a deal was thrown in, the program fills hands or tricks with placeholders."""
    was_played = any(holds_cards(trick.text) for trick in lines.tricks)
    if not was_played and any(map(_has_placeholder, (*lines.hands, *lines.tricks))):
        raise problem("thrown-in")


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
    if names_an_offered_game(name):
        raise problem("exchange-not-told")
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


def _ramsch_loser(lines: DealLines, players: list[str], writer: str) -> int | None:
    for said in lines.rest:
        if loses := _LOSES_RAMSCH.match(said.text):
            name = (writer if loses[2].casefold() == "verlierst" else loses[1]).casefold()
            return players.index(name) if name in players else None
    return None


def _lost_a_tie(deal: Deal, loser: int | None) -> bool:
    """Whether `loser` has the most points, and yet our rule for a tie would spare him."""
    if loser is None or deal.bill is None or deal.points[loser] < max(deal.points):
        return False
    return loser in deal.bill.winners and deal.points.count(deal.points[loser]) > 1


def _pot_notes(lines: DealLines) -> Iterator[Statement]:
    before, after = lines.pot_before, lines.pot
    if before is not None and after is not None and before != after:
        yield Statement("log.pot", before=before, after=after)


def _check_result(deal: Deal, lines: DealLines, loser: int | None) -> Iterator[Statement]:
    bill = deal.bill
    if bill is None:
        if not (_is_lost_already(deal) and _VERDICT.search(lines.outcome)):
            raise problem("log-cut-off", found=len(deal.tricks), size=deal.rules.hand_size)
        yield Statement("log.ended-early", count=len(deal.tricks))
    elif bill.points is not None and (have := _DEFENDERS_HAVE.search(lines.outcome)):
        if int(have[1]) != TOTAL_POINTS - bill.points:
            raise problem("log-points", stated=int(have[1]), counted=TOTAL_POINTS - bill.points)
    else:
        counted = max(deal.points) if loser is None else deal.points[loser]
        if (has := _LOSER_HAS.search(lines.outcome)) and int(has[1]) != counted:
            raise problem("log-points", stated=int(has[1]), counted=counted)
        if loser in bill.winners:
            yield Statement("log.other-loser")


def _is_lost_already(deal: Deal) -> bool:
    """Some tables stop a Tout or a Bettel at the trick that loses it."""
    contract = deal.contract
    if contract is None or deal.declarer is None:
        return False
    taken = len(deal.tricks_won(deal.declarer))
    return (
        taken > 0 if contract.goal is Goal.NO_TRICK else contract.tout and taken < len(deal.tricks)
    )
