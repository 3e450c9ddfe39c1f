"""From a record to the deal that it describes, judging every move on the way."""

from contextlib import suppress
from dataclasses import replace

from schafkopf.cards import Card, Cards, split_codes
from schafkopf.records.blitz import read_blitz
from schafkopf.records.fields import FieldReader, RecordMoveError, apply_field
from schafkopf.records.hochzeit import has_offer, replay_exchange, replay_offer
from schafkopf.records.record import Record
from schafkopf.records.spoken import is_foreign_game
from schafkopf.rules.actions import (
    BLITZES,
    UNSEEN,
    Action,
    Announce,
    Bid,
    Bury,
    Double,
    Hold,
    Kontra,
    LayUnder,
    Pass,
    Phase,
    Pick,
    Play,
    Volunteer,
)
from schafkopf.rules.calls import is_gesperrt, needs_under
from schafkopf.rules.contracts import LEVELS_BY_CODE, Contract, Step
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.muss import as_announced, faces_muss
from schafkopf.rules.options import Billing
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import Rule, RuleError, problem
from schafkopf.rules.ruleset import AllPass, Rules
from schafkopf.rules.setup import Assignment, Setup

AUCTION_WORDS: dict[str, Action] = {
    "pass": Pass(),
    "play": Volunteer(),
    "pick": Pick(),
    "hold": Hold(),
    **{code: Bid(level) for code, level in LEVELS_BY_CODE.items()},
}


def explain(error: RuleError) -> Statement:
    """Why a record was refused, with the move at which that happened."""
    if isinstance(error, RecordMoveError):
        return Statement("problem.refused-move", place=error.place, why=error.why)
    return error.why


def load_deal(record: Record) -> Deal:
    """The deal as far as the record goes. Raises `RuleError` for a record that cannot be."""
    try:
        return _replay(record)
    except RuleError as error:
        if error.code != "blitz-needs-colour":
            raise
        # The cards played may tell which queens were shown.
        fitting = []
        for colour in BLITZES:
            with suppress(RuleError):
                fitting.append(_replay(record.model_copy(update={"blitz": colour})))
        if len(fitting) != 1:
            raise
        return fitting[0]


def _replay(record: Record) -> Deal:
    rules = load_rules(record.preset, record.options)
    if record.billing != rules.billing:
        rules = replace(rules, billing=record.billing)
    read = _reader(record)
    contract = read.contract(record.contract) if record.contract else None
    play = read.laid_cards("play", record.play)
    _check_fields(record, rules, contract)
    if record.blitz and record.auction is None and record.declarer is not None:
        # A blitz is part of the pick, and only one auction leads to that.
        record = record.model_copy(update={"auction": "pass " * record.declarer + "pick"})
    if record.auction is None and _can_only_be_a_muss(record, rules, contract):
        record = record.model_copy(update={"auction": " ".join(["pass"] * rules.seats)})
    deal = Deal.start(_setup(record, rules, contract, bool(play)))
    deal = _auction(replay_offer(_doubling(deal, record), record, read), record)
    deal = replay_exchange(deal, record, read, contract)
    _check_declarer(deal, record)
    deal = _declaration(deal, record, contract)
    if play and deal.phase not in (Phase.PLAYING, Phase.KONTRA, Phase.OVER):
        raise problem("missing-field", name="contract")
    for number, card in enumerate(play, start=1):
        deal = _kontras(deal, record, stop_at=None)
        is_under = card is None and deal.to_move == deal.declarer
        deal = apply_field(deal, Play(deal.under if is_under else card), "play", number)
    deal = _kontras(deal, record, stop_at=record.asking)
    if len(deal.kontras) < len(record.kontras):
        raise problem("kontra-not-allowed", who=Seat(record.kontras[len(deal.kontras)]))
    if record.asking not in (None, deal.to_move):
        raise problem("not-asked", who=Seat(record.asking or 0))
    return deal


def play_card(deal: Deal, card: Card, place: Statement) -> Deal:
    """The next card of a game in which nobody says Kontra. An error names `place`."""
    try:
        return deal.without_kontra().apply(Play(card))
    except RuleError as error:
        raise RecordMoveError(error.why, place) from None


def _can_only_be_a_muss(record: Record, rules: Rules, contract: Contract | None) -> bool:
    """The holder of the Eichel Ober makes a call that no auction would allow him."""
    if rules.all_pass is not AllPass.MUSS or contract is None or contract.called is None:
        return False
    if has_offer(record):
        return False
    if contract.definition.is_forced:
        return True
    text = dict(enumerate(record.hands)).get(-1 if record.declarer is None else record.declarer)
    hand = _reader(record).cards("hands", text or "")
    return faces_muss(rules, hand) and is_gesperrt(rules, hand)


def _reader(record: Record) -> FieldReader:
    return FieldReader(beside=" ".join([*filter(None, record.hands), record.play]))


def _check_fields(record: Record, rules: Rules, contract: Contract | None) -> None:
    seats = {
        "declarer": (record.declarer,),
        "asking": (record.asking,),
        "offerer": (record.offerer,),
        "doubles": record.doubles,
        "kontras": record.kontras,
    }
    for name, values in seats.items():
        for seat in values:
            if seat is not None and not 0 <= seat < rules.seats:
                raise problem("no-such-seat", name=name, value=str(seat)[:20], last=rules.seats - 1)
    if contract and contract.definition.is_offered:
        if contract != rules.offered_contract:
            raise RuleError(Rule.GAME_NOT_PLAYED.refuse(game=contract))
        if not has_offer(record):
            raise problem("missing-field", name="offered")
    has_sides = contract is None or contract.has_sides
    steps = contract.definition.steps if contract else ()
    unused = {
        "doubles": record.doubles and not rules.doubling,
        "pot": record.pot and rules.all_pass is not AllPass.POT,
        "blitz": record.blitz and not rules.may_blitz,
        "doubler": record.doubler and not rules.doubled_per_pass,
        "billing": rules.has_picking and record.billing != Billing(),
        "declarer": record.declarer is not None and not has_sides,
        "bury": record.bury and Step.BURY not in steps,
        "under": record.under and Step.UNDER not in steps,
        "offered": has_offer(record) and not rules.offered_contract,
        "returned": record.returned and Step.GIVE_BACK not in steps,
    }
    for name, is_unused in unused.items():
        if is_unused:
            raise problem("field-does-not-apply", name=name)
    if len(set(record.doubles)) < len(record.doubles):
        raise problem("doubled-twice")
    if record.pot % 2:
        raise problem("odd-pot", pot=record.pot)
    if rules.max_kontras is not None and len(record.kontras) > rules.max_kontras:
        raise problem("too-many-kontras", found=len(record.kontras), most=rules.max_kontras)


def _setup(record: Record, rules: Rules, contract: Contract | None, has_play: bool) -> Setup:
    read = _reader(record)
    hands = tuple(None if text is None else read.cards("hands", text) for text in record.hands)
    blind = read.cards("blind", record.blind)
    assignment = None
    # A Sie is shown before the auction, and in a hand that is not known only the record says so.
    unseen_sie = contract and not contract.is_played_out and None in hands
    skips_talk = record.auction is None and not has_offer(record)
    if unseen_sie or (skips_talk and (contract or record.declarer is not None)):
        if record.declarer is None and contract and contract.has_sides:
            raise problem("missing-field", name="declarer")
        early = bool(record.kontras) and not has_play and not rules.has_picking
        assignment = Assignment(record.declarer, tuple(sorted(record.doubles)), early)
    setup = Setup(rules, hands, blind, record.pot, record.doubler, record.seed, assignment)
    is_unseen = record.declarer is not None and hands[record.declarer] is None
    all_passed = set(split_codes((record.auction or "").lower())) == {"pass"}
    return replace(setup, muss_seat=record.declarer) if is_unseen and all_passed else setup


def _doubling(deal: Deal, record: Record) -> Deal:
    is_open = not (record.auction or record.contract) and record.declarer is None
    is_open = is_open and not (record.offering or has_offer(record))
    while deal.phase is Phase.DOUBLING and not (is_open and deal.to_move == record.asking):
        deal = deal.apply(Double() if deal.to_move in record.doubles else Pass())
    if len(deal.doubles) < len(record.doubles):
        raise problem("field-does-not-apply", name="doubles")
    return deal


def _auction(deal: Deal, record: Record) -> Deal:
    for number, word in enumerate(split_codes((record.auction or "").lower()), start=1):
        if word not in AUCTION_WORDS:
            if is_foreign_game(word):
                raise problem("foreign-game", name=word[:20])
            raise problem("unknown-bid", value=word[:20])
        if deal.phase is not Phase.AUCTION:
            raise problem("auction-too-long", number=number)
        if AUCTION_WORDS[word] == Pick() and record.blitz:
            deal = apply_field(deal, read_blitz(deal, record.blitz), "blitz")
        else:
            deal = apply_field(deal, AUCTION_WORDS[word], "auction", number)
    if record.blitz and not deal.blitz:
        raise problem("field-does-not-apply", name="blitz")
    return deal


def _check_declarer(deal: Deal, record: Record) -> None:
    if record.declarer not in (None, deal.declarer):
        if deal.is_muss:
            raise problem("muss-without-the-ober", who=Seat(record.declarer or 0))
        raise problem("auction-disagrees", name="declarer")
    if deal.is_muss and deal.declarer is None:
        raise problem("missing-field", name="declarer")
    if deal.is_muss and record.kontras:
        raise problem("kontra-in-a-muss")


def _declaration(deal: Deal, record: Record, contract: Contract | None) -> Deal:
    rules, declarer = deal.rules, deal.declarer
    hand = None if declarer is None else deal.hands[declarer]
    if hand and rules.has_blind and not deal.setup.blind:
        raise problem("missing-field", name="blind")
    if contract is None:
        return deal
    if deal.phase is not Phase.ANNOUNCING:
        if contract == deal.contract:
            return deal
        if deal.setup.assignment:
            raise RuleError(Rule.GAME_NOT_PLAYED.refuse(game=contract))
        raise problem("auction-disagrees", name="contract")
    if deal.is_muss:
        contract = as_announced(rules, contract)
    under = bool(record.under) or UNSEEN in record.play
    under = under or bool(hand and needs_under(rules, hand, contract))
    return _put_away(apply_field(deal, Announce(contract, under), "contract"), record, hand)


def _put_away(deal: Deal, record: Record, hand: Cards | None) -> Deal:
    """Bury and lay under, as far as the record goes."""
    may_stop = not record.play.strip() and (
        record.auction is not None or record.asking == deal.declarer
    )
    read = _reader(record)
    bury = read.cards("bury", record.bury)
    under = read.laid_card("under", record.under) if record.under else None
    steps: list[tuple[Phase, str, bool, Action]] = [
        (Phase.BURYING, "bury", bool(bury), Bury(deal.order.sort(_in_deck(deal, bury)))),
        (Phase.UNDER, "under", bool(under), LayUnder(under)),
    ]
    for phase, name, is_given, action in steps:
        if deal.phase is phase:
            if not is_given and may_stop and (hand or record.asking == deal.declarer):
                break
            if not is_given and hand:
                raise problem("missing-field", name=name)
            deal = apply_field(deal, action, name)
    return deal


def _in_deck(deal: Deal, cards: Cards) -> Cards:
    for card in cards:
        if card not in deal.rules.deck:
            raise problem("not-in-deck", card=card)
    return cards


def _kontras(deal: Deal, record: Record, stop_at: int | None) -> Deal:
    """Records list only the calls: everyone else who was asked has said no."""
    while deal.phase is Phase.KONTRA:
        waiting = record.kontras[len(deal.kontras) :]
        if not waiting and deal.to_move == stop_at:
            break
        deal = deal.apply(Kontra() if waiting and waiting[0] == deal.to_move else Pass())
    return deal
