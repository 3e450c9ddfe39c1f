"""In the middle of an auction: what may the learner say, and what does it bind him to?"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from schafkopf.records.replay import AUCTION_WORDS
from schafkopf.rules.actions import Action, Announce, Bid, Hold, Pass
from schafkopf.rules.auction import Auction
from schafkopf.rules.contracts import LEVELS_BY_CODE, contracts_at, parse_contract
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.game import Game, sie_cards
from schafkopf.rules.refusals import Rule
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import YesOrNo
from schafkopf_tutor.learning.exercises.kinds.basis.round_table import round_table
from schafkopf_tutor.learning.exercises.kinds.talk.auction import PASS, AboutAuction
from schafkopf_tutor.learning.exercises.random_cards import sample
from schafkopf_tutor.learning.exercises.rule_model import Facts, RuleModel
from schafkopf_tutor.learning.exercises.rule_model_talk import (
    Said,
    at_stake,
    staying_in,
    word_refusal,
)
from schafkopf_tutor.shared.content.faults import clipped, content_error, invalid, suggestion
from schafkopf_tutor.shared.content.fields import CardList, Ids, check_count
from schafkopf_tutor.shared.scene import Answer, Row, Scene, faces

_WORDS = {action: word for word, action in AUCTION_WORDS.items()}


class _InAuction(AboutAuction):
    """The learner is the one to speak after `said`, or else the winner."""

    card_fields = ("hand",)

    said: Annotated[Ids, Field(max_length=60)] = ()
    """As a record's ``auction``."""
    hand: CardList = ()

    def check(self) -> None:
        super().check()
        if self.auction.to_move is None and self.auction.leader is None:
            raise content_error("ask-auction.nobody-to-speak", "said")
        if self.hand:
            check_count(self.hand, self.table.hand_size, "hand")
        if set(self.hand) == set(sie_cards(self.table)):
            raise content_error("ask-auction.hand-is-a-sie", "hand")

    @cached_property
    def course(self) -> tuple[Auction, Said]:
        auction, said = Auction(self.table), []
        for number, word in enumerate(self.said, start=1):
            if word not in AUCTION_WORDS:
                known = suggestion(word, AUCTION_WORDS)
                raise content_error(
                    "ask-auction.unknown-word", "said", word=clipped(word), known=known
                )
            if auction.to_move is None:
                raise content_error("ask-auction.too-long", "said", number=number)
            if why := auction.refusal(AUCTION_WORDS[word]):
                raise content_error("ask-auction.refused-word", "said", number=number, why=why)
            said.append((auction.to_move, AUCTION_WORDS[word]))
            auction = auction.after(AUCTION_WORDS[word])
        return auction, tuple(said)

    @property
    def auction(self) -> Auction:
        return self.course[0]

    @property
    def moment(self) -> str:
        return _moment(self.auction)

    @property
    def learner(self) -> int:
        auction = self.auction
        return (auction.leader or 0) if auction.to_move is None else auction.to_move

    @property
    def can_be_explored(self) -> bool:
        return False

    def facts(self) -> Facts:
        auction = self.auction
        facts: dict[str, Fact] = {"earlier": len(auction.volunteers)}
        facts["least"] = at_stake(auction) or self.table.ladder[-1]
        if auction.leader is not None and auction.level:
            rival = auction.volunteers[auction.met] if self.moment == "hold" else auction.leader
            facts.update(rival=Seat(rival), held=auction.level)
        return facts

    def layout(self, words: Wording, solved: bool) -> Scene:
        seats, said = self.table.seats, self.course[1]
        says = {seat: words.say(self.spoken(action)) for seat, action in said[:seats]}
        tags = self.places(words, self.learner if self.moment == "announce" else None)
        hand = Row(faces(self.game.order.sort(self.hand)), words("exercise.your-hand"))
        felt = round_table(self.table, self.learner, words, says, tags, self.learner)
        return Scene(felt=felt, rows=(hand,) if self.hand else ())

    def after_bidding(self, question: Statement) -> Statement:
        """The felt shows the first round, so the rest is told."""
        told = tuple(
            self.say("line", who=Seat(seat), word=self.spoken(action))
            for seat, action in self.course[1][self.table.seats :]
        )
        return self.say("after-bidding", told=told, question=question) if told else question

    def standing(self) -> Statement:
        """Why the learner is bound to as much as he is."""
        if self.moment == "volunteer" and not self.auction.volunteers:
            return self.say("least-first")
        return self.say(f"least-{self.moment}" if at_stake(self.auction) else "at-the-top")

    def hints(self) -> tuple[Statement, ...]:
        return (self.ranks(), self.say(f"hint-{self.moment}"))


def _moment(auction: Auction) -> str:
    if auction.to_move is None:
        return "announce"
    return "volunteer" if auction.in_first_round else "hold" if auction.named_level else "name"


def _random_auction(game: Game, rng: Random) -> tuple[Auction, list[str]]:
    auction = Auction(game.rules)
    said: list[str] = []
    length = rng.randint(1, game.rules.seats + 4)
    while auction.to_move is not None and len(said) < length and game.rules.ladder:
        level = at_stake(auction)
        stays = auction.refusal(Pass()) or rng.random() < 0.6
        action = staying_in(auction, level) if level and stays else Pass()
        said.append(_WORDS[action])
        auction = auction.after(action)
    return auction, said


class LeastGame(_InAuction):
    ask: Literal["least-game"]

    def check(self) -> None:
        super().check()
        if at_stake(self.auction) is None:
            raise content_error("ask-auction.nothing-higher", "said")

    def answer_by(self, model: RuleModel) -> Answer:
        return Answer((model.least_game(self.auction) or self.table.ladder[-1]).code)

    def prompt(self) -> Statement:
        return self.after_bidding(self.say(f"prompt-{self.moment}"))

    def choices(self) -> Mapping[str, Statement]:
        # Not in the order of their rank, which is half of the question.
        levels = sorted(self.table.ladder, key=lambda level: (level.tout, level.code))
        return {level.code: Statement("move.game", game=level) for level in levels}

    def explanation(self) -> tuple[Statement, ...]:
        return (self.standing(),)

    def correction(self, answer: Answer) -> Statement:
        given, right = (LEVELS_BY_CODE[it.choice or ""] for it in (answer, self.solution))
        is_low = self.table.ladder.index(given) < self.table.ladder.index(right)
        rule = self.say(f"hint-{self.moment}")
        return self.say("too-low" if is_low else "too-high", given=given, rule=rule)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        return {"said": _random_auction(game, rng)[1]}

    @property
    def is_dull(self) -> bool:
        return not self.auction.volunteers


class MaySay(YesOrNo, _InAuction):
    """For the later of two who bid, or for the winner, whose `word` is a contract."""

    ask: Literal["may-say"]
    word: str

    def check(self) -> None:
        super().check()
        if self.moment not in ("name", "announce"):
            raise content_error("ask-auction.only-two-answers", "said")
        if isinstance(self.action, Announce) and not self.hand:
            raise invalid("missing-key", name="hand")

    @cached_property
    def action(self) -> Action:
        if self.word == PASS:
            return Pass()
        if self.moment == "name":
            action = AUCTION_WORDS.get(self.word)
            if action == Hold() or (isinstance(action, Bid) and action.level.definition.is_bid):
                return action
        try:
            if self.moment == "announce":
                return Announce(parse_contract(self.word))
        except ValueError:
            pass
        raise content_error(
            f"ask-auction.no-word-to-{self.moment}", "word", word=clipped(self.word)
        )

    def is_allowed(self, model: RuleModel) -> bool:
        return model.may_say(self.auction, self.hand, self.action)

    def prompt(self) -> Statement:
        return self.after_bidding(self.say(f"may-{self.moment}", word=self.spoken(self.action)))

    def explanation(self) -> tuple[Statement, ...]:
        why, action = word_refusal(self.auction, self.hand, self.action), self.action
        if why:
            return (self.say(f"not-to-{self.moment}") if why.id == Rule.NOT_NOW else why,)
        if isinstance(action, Pass):
            return (self.say("may-pass", promise=self.auction.commitment(self.learner)),)
        is_single = isinstance(action, Announce) and not action.contract.called
        said = [self.standing()]
        if is_single:
            said.append(self.say("no-minimum"))
        return tuple(said)

    @classmethod
    def dealt(cls, game: Game, rng: Random) -> dict[str, Any]:
        auction, said = _random_auction(game, rng)
        levels = game.rules.ladder[max(auction.height - 1, 0) : auction.height + 3]
        if not levels or rng.random() < 0.3:
            return {"said": said, "word": PASS}
        if auction.to_move is not None:
            return {"said": said, "word": rng.choice(levels).code}
        hand = sample(game.rules.deck, game.rules.hand_size, rng)
        return {
            "said": said,
            "hand": hand,
            "word": rng.choice(contracts_at(rng.choice(levels))).code,
        }
