"""What lies open on the table: the part of a deal that a `Deal` and every `View` share."""

from dataclasses import dataclass

from schafkopf.cards import Card, Cards
from schafkopf.rules.actions import Move, Phase
from schafkopf.rules.auction import Auction
from schafkopf.rules.contracts import Contract
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.order import CardOrder
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.tricks import Trick


@dataclass(frozen=True, kw_only=True)
class Table:
    rules: Rules
    auction: Auction
    pot: int = 0
    """What lies in the pot before this deal."""
    doubler: bool = False
    """This hand counts double, because an earlier one was passed out."""
    phase: Phase
    to_move: int | None
    """None once the deal is over; in a view also while someone else is asked for a Kontra."""
    moves: tuple[Move, ...] = ()
    doubles: tuple[int, ...] = ()
    declarer: int | None = None
    is_muss: bool = False
    """All have passed, and the declarer plays because he holds the Eichel Ober."""
    game: Game | None = None
    shown_partner: int | None = None
    """The declarer's partner, once all know him: by his card, a Retour or an offer."""
    went_under: bool = False
    blitz: Cards = ()
    """The queens that the picker has shown to all."""
    kontras: tuple[int, ...] = ()
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick = Trick(leader=0)  # noqa: RUF009 (immutable)
    called_suit_led: bool = False
    """In a finished trick."""

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def offerer(self) -> int | None:
        """Who offered a Hochzeit, whether or not it came about."""
        return self.auction.offerer

    @property
    def is_offer_taken(self) -> bool:
        return self.contract is not None and self.contract.definition.is_offered

    @property
    def contract(self) -> Contract | None:
        return self.game.contract if self.game else None

    @property
    def partner_card(self) -> Card | None:
        return self.contract.partner_card if self.contract else None

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        """The finished tricks and the open one, which may be empty."""
        return (*self.tricks, self.trick)

    @property
    def order(self) -> CardOrder:
        """The game's card order, or the everyday one until a game is announced."""
        return (self.game or usual_game(self.rules)).order

    @property
    def played(self) -> Cards:
        """The cards played so far, without an under card that this reader has not seen."""
        return tuple(card for trick in self.all_tricks for card in trick.cards)

    @property
    def points(self) -> tuple[int, ...]:
        """The card points seen in each seat's finished tricks."""
        points = [0] * self.rules.seats
        for trick in self.tricks:
            points[trick.winner] += trick.points
        return tuple(points)

    def tricks_won(self, seat: int) -> tuple[Trick, ...]:
        return tuple(trick for trick in self.tricks if trick.winner == seat)

    def player_of(self, card: object) -> int | None:
        """Who was seen to play `card`."""
        plays = (laid for trick in self.all_tricks for laid in trick.plays)
        return next((laid.seat for laid in plays if laid.card and laid.card == card), None)
