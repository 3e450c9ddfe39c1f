"""The learner's open decision as buttons and cards, and his answer as a move."""

from dataclasses import replace

from schafkopf.cards import Rank
from schafkopf.rules import muss
from schafkopf.rules.actions import (
    Action,
    Announce,
    Bid,
    Bury,
    GiveBack,
    LayUnder,
    Phase,
    Pick,
    Play,
)
from schafkopf.rules.contracts import Level, contracts_at
from schafkopf.rules.facts import in_words
from schafkopf.rules.view import View
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.commands import Button, MakeMove, OpenLevel
from schafkopf_tutor.shared.scene import Answer, Choice, Mark, Selection

CARD_PHASES = (Phase.PLAYING, Phase.BURYING, Phase.UNDER, Phase.GIVING_BACK)


def choices(
    view: View, words: Wording, opened: Level | None, hinted: Action | None
) -> tuple[Choice, ...]:
    """Forbidden calls are offered too, so that trying one teaches its rule."""
    if view.to_move != view.seat or view.phase in CARD_PHASES:
        return ()
    if view.phase is Phase.ANNOUNCING and view.rules.ladder:
        return _announcements(view, words, opened, hinted)
    offered = (action for action in view.candidates() if _is_worth_offering(view, action))
    return tuple(_choice(view, words, action, hinted) for action in offered)


def selection(view: View, words: Wording) -> Selection | None:
    if view.to_move == view.seat and view.phase is Phase.BURYING:
        size = view.rules.blind_size
        return Selection(words("play.bury", count=in_words(size)), count=size)
    return None


def action_of(view: View, answer: Answer) -> Action:
    if isinstance(answer.command, MakeMove):
        return answer.command.action
    if view.phase is Phase.BURYING:
        return Bury(view.order.sort(answer.cards))
    if view.phase is Phase.GIVING_BACK:
        return GiveBack(answer.cards[0])
    return LayUnder(answer.cards[0]) if view.phase is Phase.UNDER else Play(answer.cards[0])


def _is_worth_offering(view: View, action: Action) -> bool:
    if view.refusal(action) is None:
        return True
    if isinstance(action, Announce):
        return bool(action.contract.card and action.contract.card.rank is Rank.ACE)
    return not isinstance(action, Bid | Pick)


def _choice(view: View, words: Wording, action: Action, hinted: Action | None) -> Choice:
    named = action
    if isinstance(action, Announce) and view.refusal(action):
        named = replace(action, under=False)
    mark: Mark | None = "hint" if action == hinted else None
    return Choice.of(MakeMove(action), words.say(action_label(view, named)), mark)


def _announcements(
    view: View, words: Wording, opened: Level | None, hinted: Action | None
) -> tuple[Choice, ...]:
    if opened:
        suits = (_choice(view, words, Announce(each), hinted) for each in contracts_at(opened))
        return (*suits, Choice.of(Button.CLOSE_LEVEL, words("play.other-game"), "dim"))
    hinted_level = hinted.contract.level if isinstance(hinted, Announce) else None

    def rank(level: Level) -> Choice:
        first, *others = contracts_at(level)
        if not others:
            return _choice(view, words, Announce(first), hinted)
        mark: Mark | None = "hint" if level == hinted_level else None
        return Choice.of(OpenLevel(level), f"{words.label(level)} …", mark)

    lower = (call for call in muss.lower_calls(view.rules) if view.is_muss and _may_be(view, call))
    return (
        *(_choice(view, words, call, hinted) for call in lower),
        *map(rank, view.rules.ladder[view.auction.height :]),
    )


def _may_be(view: View, call: Announce) -> bool:
    """A view without a hand stands in for a player whose cards are not known."""
    return not view.hand or view.refusal(call) is None
