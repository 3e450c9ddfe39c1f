import pytest

from schafkopf.coach.open_cards import best_cards, open_line, open_values
from schafkopf.rules.actions import Play
from schafkopf.rules.contracts import Goal
from schafkopf.rules.refusals import RuleError
from tests.support.boards import GAMES, played_game

PLAYED_OUT = [game for game in GAMES if not game.endswith("/sie")]


def ending(game, cards_left):
    return played_game(game)[-1 - cards_left]


def final_figure(end, seat):
    """Counted from the finished deal, by the rules alone."""
    if end.contract.is_by_tricks:
        return len(end.tricks_won(end.declarer))
    points = sum(end.points[it] for it in end.declarers)
    if any(map(end.tricks_won, end.declarers)) or not end.rules.bury_needs_trick:
        points += sum(card.points for card in end.bury)
    return points if seat in end.declarers else 120 - points


def minimax(deal, seat):
    if deal.is_over:
        return final_figure(deal, seat)
    if deal.contract.is_by_tricks:
        wants_more = (deal.to_move in deal.declarers) != (deal.contract.goal is Goal.NO_TRICK)
    else:
        wants_more = (deal.to_move in deal.declarers) == (seat in deal.declarers)
    figures = [minimax(deal.apply(action), seat) for action in deal.legal_actions()]
    return max(figures) if wants_more else min(figures)


@pytest.mark.parametrize("game", [it for it in PLAYED_OUT if ending(it, 1).contract.has_sides])
def test_values_and_line_are_those_of_trying_everything(game):
    deal = ending(game, 9)
    seat, values = deal.to_move, open_values(deal)
    assert {card: it.figure for card, it in values.items()} == {
        it.card: minimax(deal.apply(it), seat) for it in deal.legal_actions()
    }
    end, best = deal.apply_all(map(Play, open_line(deal))), values[best_cards(values)[0]]
    assert final_figure(end, seat) == best.figure == minimax(deal, seat)


@pytest.mark.parametrize("game", ["schafkopf/ramsch", "sheepshead/leaster"])
def test_without_sides_the_last_card_is_worth_what_its_player_ends_with(game):
    deal, end = ending(game, 1), ending(game, 0)
    (value,) = open_values(deal).values()
    blind = end.setup.blind if end.tricks[-1].winner == deal.to_move else ()
    assert value.figure == end.points[deal.to_move] + sum(card.points for card in blind)
    with pytest.raises(RuleError, match="deal-is-over"):
        open_values(end)
