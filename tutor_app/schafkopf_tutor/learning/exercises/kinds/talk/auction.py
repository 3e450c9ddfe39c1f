"""Who gets to play, when each knows what he wants?"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from schafkopf.rules.actions import Action, Phase
from schafkopf.rules.auction import Auction
from schafkopf.rules.contracts import Contract, Level, contracts_at
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.game import Game
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.table import Table
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.choices import clockwise, seat_choices, seat_id, seat_of
from schafkopf_tutor.learning.exercises.kinds.basis.round_table import round_table
from schafkopf_tutor.learning.exercises.question import NONE, Question
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.learning.exercises.rule_model_talk import Said, bid_out
from schafkopf_tutor.shared.content.faults import content_error
from schafkopf_tutor.shared.content.fields import ContractCode, one_or_many
from schafkopf_tutor.shared.scene import Answer, Scene, Sheet, Tag

PASS = "pass"


class AboutAuction(Question):
    section = "ask-auction"
    shape = "choice"
    topics = ("auction",)

    def check(self) -> None:
        if not self.table.ladder:
            raise content_error("ask-auction.no-auction", "rules")

    def spoken(self, action: Action) -> Statement:
        table = Table(rules=self.table, auction=Auction(self.table), phase=Phase.AUCTION, to_move=0)
        return action_label(table, action)

    def ranks(self) -> Statement:
        plain = tuple(level for level in self.table.ladder if not level.tout)
        return self.say("ranks", levels=plain)

    def places(self, words: Wording, declarer: int | None) -> dict[int, Tag]:
        tags = {0: Tag(words("seating.forehand"))}
        tags[self.table.seats - 1] = Tag(words("seating.dealer"))
        if declarer is not None:
            tags[declarer] = Tag(words("seating.declarer"), "declarer")
        return tags


def games_at(level: Level) -> tuple[Contract, ...]:
    """Which sow would be called is nobody's business during the auction."""
    return (Contract(level.kind),) if level.definition.has_partner else contracts_at(level)


def _passing(value: Any) -> Any:
    return None if value == PASS else value


Wish = Annotated[ContractCode | None, BeforeValidator(_passing)]


class WhoPlays(AboutAuction):
    card_fields = ()

    ask: Literal["who-plays"]
    wishes: Annotated[tuple[Wish, ...], Field(max_length=10), BeforeValidator(one_or_many)]
    """From forehand clockwise: the highest game that each would play, or ``pass``."""
    seat: int = 0
    """The learner's."""

    def check(self) -> None:
        super().check()
        self.check_seat(self.seat)
        if len(self.wishes) != self.table.seats:
            raise content_error("ask-auction.wish-count", "wishes", count=self.table.seats)
        for wish in filter(None, self.wishes):
            self.check_played(wish, "wishes")
            if wish.level not in self.table.ladder:
                raise content_error("ask-auction.never-bid", "wishes", game=wish)

    @property
    def learner(self) -> int:
        return self.seat

    @cached_property
    def course(self) -> tuple[Auction, Said]:
        return bid_out(self.table, self.wishes)

    @cached_property
    def contenders(self) -> list[tuple[Seat, Contract]]:
        """The winner, then the others from the highest wish down."""
        wishing = [(Seat(seat), wish) for seat, wish in enumerate(self.wishes) if wish]
        return sorted(wishing, key=lambda it: (-self.table.ladder.index(it[1].level), it[0]))

    def answer_by(self, model: RuleModel) -> Answer:
        winner = model.auction_winner(self.table, self.wishes)
        return Answer(NONE if winner is None else seat_id(winner))

    def facts(self) -> Facts:
        if not self.contenders:
            return {}
        (winner, best), *others = self.contenders
        is_own_tie = winner == self.seat and others and others[0][1].level == best.level
        return {"game": best.level, **({"rival": others[0][0]} if is_own_tie else {})}

    def prompt(self) -> Statement:
        return self.say("who-prompt")

    def choices(self) -> Mapping[str, Statement]:
        return {**seat_choices(clockwise(self.table, self.seat)), NONE: self.say("nobody")}

    def layout(self, words: Wording, solved: bool) -> Scene:
        auction, said = self.course
        says = {
            seat: words.label(wish) if wish else words("move.pass")
            for seat, wish in enumerate(self.wishes)
        }
        tags = self.places(words, auction.leader if solved else None)
        lines = tuple((words.label(Seat(seat)), words.say(self.spoken(it))) for seat, it in said)
        is_told = solved and len(self.contenders) > 1
        return Scene(
            banner=(words("ask-auction.wishes"),),
            felt=round_table(self.table, self.seat, words, says, tags),
            sheets=(Sheet(words("ask-auction.course"), lines),) if is_told else (),
        )

    def explanation(self) -> tuple[Statement, ...]:
        if not self.contenders:
            return (self.say(f"all-pass-{self.table.all_pass}"),)
        (who, wish), *others = self.contenders
        why = self._outbid(*others[0]) if others else self.say("only-one", who=who)
        return (why, self.say("plays", who=who, wish=wish))

    def _outbid(self, loser: Seat, lower: Contract) -> Statement:
        best = self.contenders[0][1]
        if lower.level != best.level:
            return self.say("outranked", lower=lower.level, who=loser)
        return self.say("tie" if lower == best else "tie-of-suits", who=loser)

    def hints(self) -> tuple[Statement, ...]:
        return (self.ranks(), self.say("hint-tie"))

    def correction(self, answer: Answer) -> Statement:
        if answer.choice == NONE:
            return self.say("somebody")
        seat = seat_of(answer.choice)
        wish = self.wishes[seat]
        return self._outbid(seat, wish) if wish else self.say("passes", who=seat)

    def variations(self) -> Mapping[str, tuple[Statement, dict[str, Any]]]:
        found = {}
        for seat, wish in enumerate(self.wishes):
            games = [games_at(level) for level in self.table.ladder]
            steps = [None, *(each[seat % len(each)] for each in games), None]
            height = self.table.ladder.index(wish.level) + 1 if wish else 0
            wishes = (*self.wishes[:seat], steps[height + 1], *self.wishes[seat + 1 :])
            found[f"raise-{seat}"] = (self.say("raise", who=Seat(seat)), {"wishes": wishes})
        return found

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        rules = game.rules
        if not rules.ladder:
            return {}
        levels = _close_levels(rules, rng)
        wishes = [
            rng.choice(games_at(rng.choice(levels))) if rng.random() < 0.65 else None
            for _ in range(rules.seats)
        ]
        return {"wishes": wishes, "seat": rng.randrange(rules.seats)}

    @property
    def is_dull(self) -> bool:
        return len(self.contenders) < 2


def _close_levels(rules: Rules, rng: Random) -> tuple[Level, ...]:
    """Three neighbours on the ladder, with at most one Tout among them."""
    top = rng.randint(2, sum(not level.tout for level in rules.ladder))
    return rules.ladder[top - 2 : top + 1]
