"""The options that a table may change, with their defaults and allowed values."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, field_validator

MAX_PRICE = 10_000
MAX_SCHNEIDER = 59
MAX_DOUBLINGS = 10

Price = Annotated[int, Field(strict=True, ge=0, le=MAX_PRICE)]
Threshold = Annotated[int, Field(strict=True, ge=0, le=MAX_SCHNEIDER)]
ExtraGame = Literal["bettel", "farbgeier", "farbwenz", "geier", "hochzeit"]


class Options(BaseModel):
    """No options at all, as in the home game; the base of the other sets."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Tariff(Options):
    partner: Price = 10
    single: Price = 50
    bonus: Price = 10


class SchneiderAt(Options):
    declarers: Threshold = 30
    defenders: Threshold = 29


class Billing(Options):
    """What a table elsewhere counted in one deal's bill, and no option or move can express."""

    doubles: Annotated[int, Field(strict=True, ge=0, le=MAX_DOUBLINGS)] = 0
    kontras: Annotated[int, Field(strict=True, ge=0, le=MAX_DOUBLINGS)] = 0
    """Like `doubles`, those of which nobody knows who said them."""
    least_runners: Annotated[int, Field(strict=True, ge=1)] | None = None
    ramsch_loser: Annotated[int, Field(strict=True, ge=0, le=3)] | None = None
    """Who loses if he is among those with the most points."""


class SchafkopfOptions(Options):
    tariff: Tariff = Tariff()
    extra_games: tuple[ExtraGame, ...] = ()
    deck: Literal["long", "short"] = "long"
    doubling: StrictBool = False
    max_kontras: Annotated[int, Field(strict=True, ge=0)] | None = 2
    all_pass: Literal["throw-in", "pot", "ramsch", "muss", "bock"] = "throw-in"
    schneider_at: SchneiderAt = SchneiderAt()
    schwarz: Literal["no-trick", "no-points"] = "no-trick"
    wenz_runners: Literal[2, 3] = 2
    withhold_sow: StrictBool = False

    @field_validator("extra_games")
    @classmethod
    def _each_once(cls, games: tuple[ExtraGame, ...]) -> tuple[ExtraGame, ...]:
        return tuple(sorted(set(games)))

    @field_validator("schneider_at", mode="before")
    @classmethod
    def _one_figure_for_both(cls, value: Any) -> Any:
        return {"declarers": value, "defenders": value} if isinstance(value, int) else value


class SheepsheadOptions(Options):
    players: Literal[5, 4, 3] = 5
    partner: Literal["called-ace", "jack"] = "called-ace"
    all_pass: Literal["leaster", "doubler", "forced-pick"] = "leaster"
    under: Literal["any", "only-aces"] = "any"
    leaster_needs_trick: StrictBool = True
    double_on_the_bump: StrictBool = False
    cracking: StrictBool = False
    blitz: StrictBool = False
