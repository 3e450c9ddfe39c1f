"""Every rule that can forbid a move, by name."""

from enum import StrEnum, auto

from schafkopf.rules.facts import Fact, Statement


class Rule(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")

    DEAL_IS_OVER = auto()
    NOT_NOW = auto()

    GAME_NOT_PLAYED = auto()
    BID_TOO_LOW = auto()
    MUST_BID = auto()
    GAME_TOO_LOW = auto()
    SIE_NEEDS_THE_CARDS = auto()

    GAME_MUST_BE_OFFERED = auto()
    OFFER_NEEDS_ONE_TRUMP = auto()
    TAKE_NEEDS_A_SIDE_CARD = auto()
    GIVE_BACK_NO_TRUMP = auto()

    CALLED_CARD_IS_TRUMP = auto()
    CALLED_CARD_IS_OWN = auto()
    CALL_NEEDS_THE_SUIT = auto()
    CALL_MUST_BE_ACE = auto()
    CALL_MUST_BE_HIGHEST = auto()
    CALL_IS_FIXED = auto()
    MUSS_CALL_TOO_LOW = auto()
    MUST_CALL = auto()
    MUST_GO_UNDER = auto()
    UNDER_NOT_NEEDED = auto()
    UNDER_ONLY_ACES = auto()
    MUST_PICK = auto()
    BLITZ_NEEDS_THE_QUEENS = auto()
    BURY_TWO = auto()
    """Or as many as the blind has, which is four at a table of four."""
    BURY_KEEPS_HOLD_CARD = auto()
    BURY_KEEPS_ACE = auto()

    NOT_IN_HAND = auto()
    FOLLOW_SUIT = auto()
    FOLLOW_TRUMP = auto()
    TRUMP_IS_NOT_ITS_SUIT = auto()
    CALLED_CARD_MUST_FALL = auto()
    CALLED_CARD_NOT_DISCARDED = auto()
    CALLED_CARD_LEADS = auto()
    RUNNING_AWAY_NEEDS_FOUR = auto()
    KEPT_ACE_MUST_FALL = auto()
    KEPT_ACE_NOT_DISCARDED = auto()
    HOLD_CARD_NOT_DISCARDED = auto()
    UNDER_MUST_FALL = auto()
    UNDER_NOT_DISCARDED = auto()

    def refuse(self, **facts: Fact) -> Statement:
        return Statement(f"refusal.{self.value}", **facts)


class RuleError(ValueError):
    """A move, an option or a record that the rules do not allow. `why` can be worded."""

    def __init__(self, why: Statement) -> None:
        super().__init__(why)
        self.why = why

    @property
    def code(self) -> str:
        return self.why.id

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={fact!r}" for name, fact in self.why.facts.items())
        return f"{self.code} ({facts})" if facts else self.code


def problem(code: str, /, **facts: Fact) -> RuleError:
    """An error in the input rather than in a move."""
    return RuleError(Statement(f"problem.{code}", **facts))
