"""From a deal to its record."""

from schafkopf.cards import spell
from schafkopf.records.blitz import write_blitz
from schafkopf.records.record import Record
from schafkopf.records.replay import AUCTION_WORDS
from schafkopf.rules.actions import BLITZES, GiveBack, LayUnder, Phase, Play, spell_card
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import changed_options

_WORDS = {action: word for word, action in AUCTION_WORDS.items()}
_WORDS.update(dict.fromkeys(BLITZES.values(), "pick"))
_OPEN_QUESTIONS = (
    Phase.DOUBLING,
    Phase.OFFERING,
    Phase.TAKING,
    Phase.GIVING_BACK,
    Phase.BURYING,
    Phase.UNDER,
    Phase.KONTRA,
)


def write_record(deal: Deal, id: str | None = None) -> Record:
    """The record from which `load_deal` gives `deal` back."""
    setup, pattern = deal.setup, deal.rules.pattern
    auction = [_WORDS[move.action] for move in deal.moves if move.phase is Phase.AUCTION]
    play = [spell_card(action.card, pattern) for action in deal.actions if isinstance(action, Play)]
    laid_under = any(isinstance(action, LayUnder) for action in deal.actions)
    gave_back = any(isinstance(action, GiveBack) for action in deal.actions)
    return Record(
        id=id,
        rules=deal.rules.preset,
        options=changed_options(deal.rules),
        seed=setup.seed,
        pot=setup.pot,
        doubler=setup.doubler,
        hands=tuple(None if hand is None else spell(hand, pattern) for hand in setup.hands),
        blind=spell(setup.blind, pattern),
        doubles=deal.doubles,
        offerer=deal.offerer,
        offered=None if deal.offerer is None else spell_card(deal.offered, pattern),
        returned=spell_card(deal.returned, pattern) if gave_back else None,
        auction=None if setup.assignment else " ".join(auction),
        contract=deal.contract.code if deal.contract else None,
        declarer=deal.declarer,
        blitz=write_blitz(deal),
        bury=spell(deal.bury, pattern),
        under=spell_card(deal.under, pattern) if laid_under else None,
        kontras=deal.kontras,
        play=" ".join(play),
        asking=deal.to_move if deal.phase in _OPEN_QUESTIONS else None,
        offering=deal.phase is Phase.OFFERING and deal.rules.doubling,
        billing=deal.rules.billing,
    )
