"""The links that a teacher may paste to bring cards into the room."""

from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.analysis import position
from schafkopf_tutor.games.analysis.position import Moment, Position
from schafkopf_tutor.games.board import link as board_link
from schafkopf_tutor.games.imports import link as deal_link
from schafkopf_tutor.games.imports.codes import code_in
from schafkopf_tutor.learning.room.sources import first_choice, refusal


def linked_position(link: str) -> Position:
    """What the board shows, or the first decision with a friend's cards. Raises `RuleError`."""
    if code := code_in(link, board_link.PARAMETER):
        board = board_link.read_board_code(code)
        return Moment(board.deal, board.seat)
    if code := code_in(link, position.PARAMETER):
        return position.read_position_code(code)
    if code := code_in(link, deal_link.PARAMETER):
        setup, seat = deal_link.read_deal_code(code)
        return first_choice(Moment(Deal.start(setup), seat))
    raise refusal("not-a-link")


def linked_setups(links: str, most: int) -> list[Setup]:
    """The cards as they were dealt, for each of the `links`. Raises `RuleError`."""
    if len(links.split()) > most:
        raise refusal("too-many-deals", most=most)
    setups = []
    for number, link in enumerate(links.split(), start=1):
        try:
            setups.append(_setup(link))
        except RuleError as error:
            raise refusal("in-link", number=number, why=error.why) from None
    return setups


def _setup(link: str) -> Setup:
    if code := code_in(link, deal_link.PARAMETER):
        return deal_link.read_deal_code(code).setup
    found = linked_position(link)
    if isinstance(found, Moment):
        return found.deal.setup
    return Setup(found.rules, (None,) * found.rules.seats)
