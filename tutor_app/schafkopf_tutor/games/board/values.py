"""The two values of a card: with all cards open, and from what its player knows."""

from functools import lru_cache

from schafkopf.cards import Card
from schafkopf.coach import Assessment
from schafkopf.coach.open_cards import Values, best_cards, open_line, open_values
from schafkopf.rules.actions import Phase, Play, cards_of
from schafkopf.rules.contracts import Goal
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.results import points_to_win
from schafkopf.text.formats import percent
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.board.moves import after, move_at, settled
from schafkopf_tutor.games.board.tree import Line
from schafkopf_tutor.shared.scene import Value
from schafkopf_tutor.shared.search_pool import KEPT_POSITIONS, POOL


# With room for the positions along the best lines.
@lru_cache(maxsize=8 * KEPT_POSITIONS)
def solved(deal: Deal) -> Values:
    """Empty unless a card is to be played."""
    with POOL.place():
        return open_values(deal) if deal.phase is Phase.PLAYING else {}


@lru_cache(maxsize=KEPT_POSITIONS)
def best_line(deal: Deal) -> tuple[Line, Deal]:
    """With the deal at its end. Only where a card is to be played."""
    line = []
    for card in open_line(deal, solved):
        line.append(move_at(settled(deal), Play(card)))
        deal = after(deal, line[-1])
    return tuple(line), deal


def measure(deal: Deal) -> str:
    """What the value with open cards counts, as the catalogue's keys name it."""
    assert deal.contract is not None
    if not deal.contract.has_sides:
        return "own"
    return "tricks" if deal.contract.is_by_tricks else "points"


def badges(deal: Deal, found: Assessment, words: Wording) -> dict[Card, tuple[Value, ...]]:
    """For each card that is a move of its own."""
    values = solved(deal)
    best = best_cards(values) if values else ()
    shown: dict[Card, tuple[Value, ...]] = {}
    for choice in found.choices if deal.phase is not Phase.BURYING else ():
        (card,) = cards_of(choice.action) or (None,)
        if card is None:
            continue
        chance = percent(choice.win, words.language)
        spoken = words("board.known-spoken", chance=chance)
        shown[card] = (Value("known", chance, spoken, choice.action == found.action),)
        if card in values:
            figure = values[card].figure
            spoken = words(f"board.open-spoken-{measure(deal)}", count=figure)
            shown[card] = (Value("open", str(figure), spoken, card in best), *shown[card])
    return shown


def legend(deal: Deal, words: Wording) -> tuple[Value, ...]:
    assert deal.to_move is not None
    who = Seat(deal.to_move)
    known = Value("known", words("board.known", who=who), words("board.known-means", who=who))
    if deal.phase is not Phase.PLAYING:
        return (known,)
    counted = Seat(deal.declarers[0]) if measure(deal) == "tricks" else who
    means = words(f"board.open-means-{measure(deal)}", who=counted, need=_need(deal))
    return Value("open", words("board.open"), means), known


def _need(deal: Deal) -> int:
    """The value that wins."""
    assert deal.contract is not None
    tricks = {Goal.NO_TRICK: 0, Goal.EVERY_TRICK: deal.rules.hand_size}
    return tricks.get(deal.contract.goal, points_to_win(deal.to_move in deal.declarers))


def with_open_cards(deal: Deal, card: Card) -> Statement:
    """How `card` does against the best, as the cards really lie."""
    values = solved(deal)
    best = best_cards(values)
    name = f"board.really-{measure(deal)}{'-best' if card in best else ''}"
    assert deal.to_move is not None
    who = Seat(deal.declarers[0] if measure(deal) == "tricks" else deal.to_move)
    top = values[best[0]].figure
    return Statement(name, card=card, count=values[card].figure, best=best[0], top=top, who=who)
