"""Who plays: volunteering, naming ranks and holding them, or picking the blind."""

from dataclasses import dataclass, replace

from schafkopf.rules.actions import BLITZES, Action, Bid, Hold, Pass, Pick, Volunteer
from schafkopf.rules.contracts import Level
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import Rule
from schafkopf.rules.ruleset import Rules


@dataclass(frozen=True)
class Auction:
    rules: Rules
    spoken: int = 0
    """How many players have answered the first question."""
    volunteers: tuple[int, ...] = ()
    leader: int | None = None
    """The earlier of the two who are bidding; at the end, the winner."""
    height: int = 0
    """The ladder step that the leader is bound to."""
    met: int = 1
    """How many volunteers have had their contest, the leader included."""
    named: int | None = None
    """The step that the later player has just named, for the leader to hold."""

    @property
    def in_first_round(self) -> bool:
        picked = self.rules.has_picking and self.volunteers
        return self.spoken < self.rules.seats and not picked

    @property
    def to_move(self) -> int | None:
        if self.in_first_round:
            return self.spoken
        if self.met >= len(self.volunteers):
            return None
        return self.volunteers[self.met] if self.named is None else self.leader

    @property
    def level(self) -> Level | None:
        """The least that the leader must play."""
        return self.rules.ladder[self.height] if self.rules.ladder else None

    @property
    def named_level(self) -> Level | None:
        return None if self.named is None else self.rules.ladder[self.named]

    @property
    def least_bid(self) -> Level | None:
        """The lowest rank that the later player may name; None at the top of the ladder.

        It always reaches his commitment: the volunteer before him was bound to one step less.
        """
        return next(iter(self.rules.ladder[self.height + 1 :]), None)

    def commitment(self, seat: int) -> Level:
        """What `seat` has promised, or would promise, by wanting to play."""
        return self.rules.ladder[sum(earlier < seat for earlier in self.volunteers)]

    def candidates(self) -> tuple[Action, ...]:
        """The answers that fit the open question, allowed or not."""
        if self.rules.has_picking:
            return (Pass(), Pick(), *(BLITZES.values() if self.rules.may_blitz else ()))
        if self.in_first_round:
            return (Pass(), Volunteer())
        if self.named is not None:
            return (Pass(), Hold())
        return (Pass(), *map(Bid, self.rules.ladder))

    def refusal(self, action: Action) -> Statement | None:
        ladder = self.rules.ladder
        if isinstance(action, Bid) and action.level not in ladder:
            return Rule.GAME_NOT_PLAYED.refuse(game=action.level)
        if action not in self.candidates():
            return Rule.NOT_NOW.refuse()
        if self.in_first_round or self.named is not None:
            return None
        # The n-th volunteer is bound to the n-th step of the ladder.
        if not isinstance(action, Bid):
            return Rule.MUST_BID.refuse(level=ladder[self.met]) if self.height < self.met else None
        if ladder.index(action.level) > self.height:
            return None
        instead = Statement("refusal.only-pass")
        if least := self.least_bid:
            instead = Statement("refusal.bid-at-least", level=least)
        return Rule.BID_TOO_LOW.refuse(bid=action.level, level=ladder[self.height], instead=instead)

    def after(self, action: Action) -> "Auction":
        if self.in_first_round:
            volunteers = self.volunteers + (() if isinstance(action, Pass) else (self.spoken,))
            leader = volunteers[0] if volunteers else None
            return replace(self, spoken=self.spoken + 1, volunteers=volunteers, leader=leader)
        if isinstance(action, Bid):
            return replace(self, named=self.rules.ladder.index(action.level))
        if self.named is None:
            return replace(self, met=self.met + 1)
        raised = replace(self, height=self.named, named=None)
        if isinstance(action, Hold):
            return raised
        return replace(raised, leader=self.volunteers[self.met], met=self.met + 1)
