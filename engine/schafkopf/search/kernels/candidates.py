"""Which of the legal cards the solver need not try.

Two cards of a hand are neighbours if no other card in play ranks between them. They win the same
tricks, so they differ only by their points.
"""

from schafkopf.cards import TOTAL_POINTS
from schafkopf.search.kernels.compiler import highest, inlined, inner, lowest
from schafkopf.search.kernels.ending import side_of, special_cards
from schafkopf.search.kernels.layout import BETTEL, Record
from schafkopf.search.kernels.mechanics import beating, legal


@inlined
def _below_a_neighbour(game: Record, end: Record, cards: int, links: int) -> int:
    """Those of `cards` that have another of them above, with nothing but `links` on the way."""
    special = special_cards(game, end)
    gone = ~(end.held | 1 << end.best | special)
    # The carry runs from each card through those that are gone, to the next one in play.
    reached = ((cards & ~special) << 1) + (gone & links)
    found: int = reached & links & cards & ~special
    return found


@inlined
def candidates(game: Record, end: Record) -> int:
    """The legal cards, but only one of equal neighbours. If it is settled who gets the trick, only
    the neighbour with the most points for one's own side, or with the fewest for the other."""
    cards = legal(game, end)
    if cards & cards - 1 == 0:
        return cards
    if end.laid == 0 or game.aim == BETTEL:
        return cards ^ _below_a_neighbour(game, end, cards, end.like_previous)
    side, takers = side_of(end, end.turn), beating(game, end)
    threats, is_ours = end.threats[end.tricks_left, end.laid + 1], side_of(end, end.holder) == side
    won = takers & ~(-1 << threats[1 - side])
    won |= -1 if is_ours & (end.best <= threats[1 - side]) else 0
    lost = 0 if is_ours | (end.best > threats[side]) else ~takers
    cheaper = _below_a_neighbour(game, end, cards, end.within_previous)
    needless = cheaper & won | _below_a_neighbour(game, end, cards & ~lost, end.like_previous)
    cheaper &= lost
    while cheaper:
        needless |= 1 << lowest(cards & (cheaper & -cheaper) - 1)
        cheaper &= cheaper - 1
    return int(cards & ~needless)


@inlined
def are_neighbours(game: Record, end: Record, card: int, other: int) -> bool:
    dividers = end.held & ~end.hands[end.turn] | special_cards(game, end) | 1 << end.best
    span = (2 << max(card, other)) - (1 << min(card, other))
    return bool((dividers | ~game.group[card]) & span == 0)


@inner
def limit_by_neighbours(game: Record, end: Record, card: int, failed: int, results: Record) -> int:
    """The most that `card` can do for the side to move, to judge by the cards that have `failed`.

    More points help only if the trick can go to one's own side, and fewer only if to the other.
    """
    limit = TOTAL_POINTS + 1
    while failed:
        other = highest(failed)
        failed &= failed - 1
        if are_neighbours(game, end, card, other):
            more = 0 if end.by_tricks else game.points[card] - game.points[other]
            helpful = side_of(end, end.turn) ^ (game.aim == BETTEL) ^ (more < 0)
            gap = abs(more) if results.takers[other] >> helpful & 1 else 0
            limit = min(limit, results.bounds[other] + gap)
    return limit
