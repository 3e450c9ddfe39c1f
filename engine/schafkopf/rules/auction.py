"""Who plays: volunteering, naming ranks and holding them, or picking the blind."""

from dataclasses import dataclass, replace

from schafkopf.rules import exchange
from schafkopf.rules.actions import BLITZES, Action, Bid, Hold, Pass, Pick, Volunteer
from schafkopf.rules.contracts import Level
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import Rule
from schafkopf.rules.ruleset import AllPass, Rules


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
    offerer: int | None = None
    """Who has offered a Hochzeit. He has no say, and the others can bid only single games."""

    @property
    def speakers(self) -> tuple[int, ...]:
        return tuple([seat for seat in range(self.rules.seats) if seat != self.offerer])

    @property
    def lowest(self) -> int:
        """The ladder step to which the first volunteer is bound."""
        return 0 if self.offerer is None else 1

    def after_offer(self, seat: int) -> "Auction":
        return replace(self, offerer=seat, height=1)

    @property
    def in_first_round(self) -> bool:
        picked = self.rules.has_picking and self.volunteers
        return self.spoken < len(self.speakers) and not picked

    @property
    def is_forced(self) -> bool:
        """All before the last seat have passed, at a table where he must then pick."""
        last = self.rules.seats - 1
        has_reached_him = self.spoken >= last and self.leader in (None, last)
        return self.rules.all_pass is AllPass.FORCED_PICK and has_reached_him

    @property
    def to_move(self) -> int | None:
        if self.in_first_round:
            return self.speakers[self.spoken]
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
        return self.rules.ladder[self.lowest + sum(earlier < seat for earlier in self.volunteers)]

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
            return exchange.not_biddable(self.rules, action.level)
        if action not in self.candidates():
            return Rule.NOT_NOW.refuse()
        if self.is_forced and isinstance(action, Pass):
            return Rule.MUST_PICK.refuse()
        if self.in_first_round or self.named is not None:
            return None
        # The n-th volunteer is bound to the n-th step of the ladder.
        if not isinstance(action, Bid):
            bound = self.lowest + self.met
            return Rule.MUST_BID.refuse(level=ladder[bound]) if self.height < bound else None
        if ladder.index(action.level) > self.height:
            return None
        instead = Statement("refusal.only-pass")
        if least := self.least_bid:
            instead = Statement("refusal.bid-at-least", level=least)
        return Rule.BID_TOO_LOW.refuse(bid=action.level, level=ladder[self.height], instead=instead)

    def after(self, action: Action) -> "Auction":
        if self.in_first_round:
            seat = self.speakers[self.spoken]
            volunteers = self.volunteers + (() if isinstance(action, Pass) else (seat,))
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
