"""A position: a moment of a deal, or a lone hand and trick. The board and studies start from it."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, StrictBool, StrictInt

from schafkopf.cards import Cards, parse_cards, spell
from schafkopf.records.record import Codes, parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.writer import write_record
from schafkopf.rules.actions import UNSEEN, Phase, Play, spell_card
from schafkopf.rules.contracts import Contract, parse_contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import changed_options, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import check_cards
from schafkopf_tutor.games.imports.codes import decode, encode, pack, unpack

PARAMETER = "position"
_NOT_YET_KNOWN = ("unknown-", "bad-option", "newer-version", "foreign-")


@dataclass(frozen=True)
class Moment:
    """A deal as far as it has gone, looked at from `seat`. Any of its hands may be unknown."""

    deal: Deal
    seat: int

    @property
    def rules(self) -> Rules:
        return self.deal.rules


@dataclass(frozen=True)
class Sketch:
    """Cards without a deal around them, as lessons show them. Hand or trick may be empty."""

    rules: Rules
    hand: Cards = ()
    trick: Cards = ()
    """In the order played. If there is a hand too, its holder plays next."""
    contract: Contract | None = None
    """None while no game has been announced."""
    declarer: int | None = None
    """Counted clockwise from the holder. None leaves open which of the others it is."""
    called_suit_led: bool = False
    seat: int = 0
    """The holder's, from forehand. Cards in the trick overrule it."""

    def __post_init__(self) -> None:
        check_cards(self.rules, (*self.hand, *self.trick))
        if len(self.hand) > self.rules.declarer_hand_size or len(self.trick) > self.rules.seats:
            raise ValueError("too many cards for one hand and one trick")
        if not {self.seat, self.declarer or 0} <= set(range(self.rules.seats)):
            raise ValueError("no such seat")


Position = Moment | Sketch


def known_to(deal: Deal, seat: int) -> Position:
    """`deal` with nothing in it that `seat` has not seen."""
    view = deal.view(seat)
    if deal.phase is Phase.DOUBLING:
        return Sketch(deal.rules, view.hand)
    record, is_declarer = write_record(deal), seat == deal.declarer
    plays = (move.action.card for move in view.moves if isinstance(move.action, Play))
    is_secret = deal.phase is Phase.KONTRA and deal.to_move != seat
    known = {
        "seed": None,
        "hands": tuple(hand if at == seat else None for at, hand in enumerate(record.hands)),
        "blind": record.blind if is_declarer else "",
        "bury": record.bury if is_declarer else "",
        "under": record.under if is_declarer else record.under and UNSEEN,
        "offered": record.offered if view.offered else record.offered and UNSEEN,
        "returned": record.returned if view.returned else record.returned and UNSEEN,
        "play": " ".join(spell_card(card, "german") for card in plays),
        "asking": None if is_secret else record.asking,
    }
    return Moment(load_deal(record.model_copy(update=known)), seat)


class _WrittenSketch(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: str
    options: dict[str, Any] = {}
    hand: Codes = ""
    trick: Codes = ""
    contract: str | None = None
    declarer: StrictInt | None = None
    called_suit_led: StrictBool = False
    seat: StrictInt = 0


def position_json(position: Position) -> dict[str, Any]:
    if isinstance(position, Moment):
        record = write_record(position.deal).model_copy(update={"seed": None})
        return {"record": record.to_json(), "seat": position.seat}
    written = _WrittenSketch(
        rules=position.rules.preset,
        options=changed_options(position.rules),
        hand=spell(position.hand),
        trick=spell(position.trick),
        contract=position.contract.code if position.contract else None,
        declarer=position.declarer,
        called_suit_led=position.called_suit_led,
        seat=position.seat,
    )
    return written.model_dump(exclude_defaults=True)


def read_position(data: dict[str, Any]) -> Position:
    """The reverse of `position_json`. Raises `ValueError`, of which `RuleError` is one."""
    if "record" in data:
        deal = load_deal(parse_record(data["record"]))
        return Moment(deal, range(deal.rules.seats).index(data.get("seat", 0)))
    written = _WrittenSketch.model_validate(data)
    return Sketch(
        load_rules(written.rules, written.options),
        parse_cards(written.hand),
        parse_cards(written.trick),
        parse_contract(written.contract) if written.contract else None,
        written.declarer,
        written.called_suit_led,
        written.seat,
    )


def position_code(position: Position) -> str:
    return encode(pack(position_json(position)))


def read_position_code(code: str) -> Position:
    """Raises `RuleError`."""
    return decode(code, _position)


def _position(body: bytes) -> Position:
    try:
        return read_position(unpack(body))
    except RuleError as error:
        # `decode` takes a `RuleError` for the work of a later version.
        if error.code.startswith(_NOT_YET_KNOWN):
            raise
        raise ValueError(error.code) from error
