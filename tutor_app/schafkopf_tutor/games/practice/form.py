"""What the learner has filled in, and the deal that it stands for."""

import re
from random import Random
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from schafkopf.cards import Pattern
from schafkopf.rules.actions import action_code
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.practice.arrangement import Layout, declared, passed_out, undeclared
from schafkopf_tutor.games.practice.entry import Entry
from schafkopf_tutor.games.practice.exchange import offer_taken
from schafkopf_tutor.games.practice.games import games_at
from schafkopf_tutor.games.practice.situations import situations_at
from schafkopf_tutor.store.progress import Progress

AUCTION, ANY_GAME = "auction", "any"
MAX_SEED_DIGITS = 20
Source = Literal["shuffled", "entered", "seed"]
_BOOKMARK = "practice/form"


class Form(BaseModel):
    """It is stored after every change, so a reload loses nothing."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    seat: int | None = None
    """None leaves it to chance."""
    open_hands: bool = False
    watch: bool = False
    game: str = AUCTION
    call: str = ""
    """The code of one of the game's calls; empty for whichever fits."""
    declarer: int = 0
    """Counted from the learner."""
    source: Source = "shuffled"
    typed: dict[str, str] = {}
    seed: str = ""
    situation: str = ""
    """The one that was dealt last; empty if the last deal was set up by hand."""
    is_playing: bool = False

    def changed(self, **changes: object) -> "Form":
        return self.model_copy(update=changes)

    def shows_others(self, rules: Rules) -> bool:
        """Whether the learner himself enters cards that are not his."""
        _, *others = Entry(rules, {}).places
        is_entered = self.source == "entered" and not self.situation
        return is_entered and any(self.typed.get(at, "").strip() for at in others)

    def at(self, rules: Rules) -> "Form":
        """Without the choices, made at another table, that this one does not offer."""
        games = games_at(rules)
        return self.changed(
            seat=self.seat if self.seat in range(rules.seats) else None,
            declarer=self.declarer if self.declarer < rules.seats else 0,
            game=self.game if self.game in (*games, ANY_GAME) else AUCTION,
            call=self.call if self.call in map(action_code, games.get(self.game, ())) else "",
            situation=self.situation if self.situation in situations_at(rules) else "",
        )


def stored_form(progress: Progress) -> Form:
    try:
        return Form.model_validate(progress.bookmark(_BOOKMARK) or {})
    except ValidationError:
        return Form()


def store_form(progress: Progress, form: Form) -> None:
    progress.set_bookmark(_BOOKMARK, form.model_dump())


def choose_seat(form: Form, rules: Rules, rng: Random) -> int:
    if form.seat is not None:
        return form.seat
    if form.situation:
        best = situations_at(rules)[form.situation].best_seat
    else:
        best = 0 if form.source == "seed" else None
    return rng.randrange(rules.seats) if best is None else best


def arrange(
    form: Form, rules: Rules, seat: int, rng: Random, pattern: Pattern | None = None
) -> Deal:
    """The deal for a learner at `seat`. Raises `RuleError` if the form asks the impossible.

    Typed cards are read for the deck that he sees: `pattern`, or else the table's.
    """
    if form.situation:
        return situations_at(rules)[form.situation].deal(rules, seat, rng)
    layout, declarer = _layout(form, rules, seat, pattern), (seat + form.declarer) % rules.seats
    if form.game == AUCTION:
        return Deal.start(layout.filled(rng))
    if form.game == ANY_GAME:
        return undeclared(layout, declarer, rng)
    calls = games_at(rules)[form.game]
    if not calls[0].contract.has_sides:
        return passed_out(layout, rng)
    if calls[0].contract.definition.is_offered:
        return offer_taken(layout, declarer, rng)
    chosen = tuple(call for call in calls if form.call in ("", action_code(call)))
    return declared(layout, chosen, declarer, rng)


def read_seed(typed: str) -> int:
    """A deal's number, however it is grouped. Raises `RuleError`."""
    # A point or comma before digits must group three of them, or ``1.5`` would be deal 15.
    digits = re.sub(r"(?i)^\s*(no|nr)\b\.?|[\s#'’_]|[.,](?=\d{3}\b|\s*$)", "", typed)
    if not (digits.isdecimal() and len(digits) <= MAX_SEED_DIGITS):
        key = "practice.seed-unreadable" if typed.strip() else "practice.seed-empty"
        raise RuleError(Statement(key, typed=typed.strip()[:30], most=MAX_SEED_DIGITS))
    return int(digits)


def _layout(form: Form, rules: Rules, seat: int, pattern: Pattern | None) -> Layout:
    if form.source == "seed":
        return Layout.of_seed(rules, read_seed(form.seed))
    entry = Entry(rules, form.typed if form.source == "entered" else {}, pattern)
    if any(map(entry.mistakes, entry.places)):
        raise RuleError(Statement("practice.mend-first"))
    return entry.layout(seat)
