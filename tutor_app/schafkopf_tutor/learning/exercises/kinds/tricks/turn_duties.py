"""Which duty of a call matters at a turn. The names are entries of ``ask-play.yaml``."""

from schafkopf.cards import Cards
from schafkopf.rules.duties import Turn, legal_cards
from schafkopf_tutor.learning.exercises.kinds.basis.under import may_go_under
from schafkopf_tutor.shared.content.faults import content_error


def open_cards(turn: Turn) -> Cards:
    return tuple(card for card in turn.hand if card != turn.under)


def is_bound(turn: Turn) -> bool:
    """Whether more than following suit decides what may be played."""
    unbound = turn._replace(called_suit_led=True)
    return turn.under in turn.hand or legal_cards(turn) != legal_cards(unbound)


def _of_called_suit(turn: Turn) -> Cards:
    group = turn.game.called_group
    return turn.game.order.select(turn.hand, group) if group else ()


def _tied_card(turn: Turn) -> str | None:
    """Which card with duties the player holds, or would before the called suit's first lead."""
    game = turn.game
    if game.called in turn.hand:
        return "called"
    if turn.under in turn.hand:
        return "under"
    if game.kept_ace in turn.hand:
        return "kept"
    return "hold" if turn.is_declarer and game.has_hold_card and _of_called_suit(turn) else None


def duty_name(turn: Turn) -> str | None:
    """At a table with a blind: what the call asks of the player now, if it is worth a word."""
    game, tied = turn.game, _tied_card(turn)
    if game.contract.definition.partner_card in turn.hand:
        return "jack-is-free"
    if tied is None:
        return None
    if turn.called_suit_led:
        return "duties-are-over"
    if len(turn.hand) == 1:
        return "last-card-is-free"
    has_spare = len(_of_called_suit(turn)) > 1
    if turn.led is None:
        if tied in ("called", "kept"):
            return f"{tied}-leads" if has_spare else f"{tied}-may-be-led"
        return None if has_spare else f"{tied}-may-be-led"
    if turn.led is game.called_group:
        return None if tied == "hold" else f"{tied}-falls"
    if tied != "under" and game.order.select(turn.hand, turn.led):
        return None
    return "hold-is-spare" if tied == "hold" and has_spare else f"{tied}-waits"


def hint_name(turn: Turn) -> str | None:
    tied = _tied_card(turn)
    if tied is None:
        return None
    if turn.called_suit_led:
        return "hint-sow-earlier"
    if tied == "called":
        return "hint-sow-withheld" if turn.game.rules.withhold_sow else "hint-sow"
    return f"hint-{tied}"


def check_caller(turn: Turn) -> None:
    """Raise `ContentError` unless the hand fits its holder's part in the call."""
    game, own = turn.game, _of_called_suit(turn)
    if turn.under:
        if turn.under not in turn.hand:
            raise content_error("content-blind.not-among", "under", card=turn.under, name="hand")
        if own or turn.called_suit_led or not (may_go_under(game) and turn.is_declarer):
            raise content_error("content-blind.no-under", "under")
    if game.called is None:
        return
    if turn.is_declarer and game.called in turn.hand:
        raise content_error("content-blind.caller-holds-it", "hand", called=game.called)
    if turn.called_suit_led:
        return
    if game.kept_ace and turn.is_declarer != (game.kept_ace in turn.hand):
        raise content_error(
            "content-blind.picker-keeps-ace", "hand", card=game.kept_ace, suit=game.called.suit
        )
    if turn.is_declarer and game.has_hold_card and not (own or turn.under):
        raise content_error("content-blind.picker-keeps", "hand", suit=game.called.suit)
