"""What a tap does to an entered deal."""

from dataclasses import replace

from schafkopf.rules.actions import Phase
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.imports.entered_deal import EnteredDeal
from schafkopf_tutor.games.play import decision
from schafkopf_tutor.games.play.commands import Button, NameMussSeat, OpenLevel, WhyNot
from schafkopf_tutor.games.play.hints import HintState, Step
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.scene import Answer

_DECK_PHASES = (Phase.PLAYING, Phase.TAKING, Phase.GIVING_BACK)


def answered(
    entered: EnteredDeal, turn_state: TurnState, answer: Answer
) -> tuple[EnteredDeal, TurnState]:
    if answer.command is Button.UNDO:
        return entered.undone(), TurnState()
    if entered.gap:
        return entered.tapped(answer.cards[0]), TurnState()
    view, calm = entered.deal.view(entered.seat), replace(turn_state, refusal=None, refused=())
    try:
        match answer.command:
            case OpenLevel(level):
                return entered, replace(calm, opened=level)
            case NameMussSeat(seat):
                return entered.with_muss_seat(seat), TurnState()
            case Button.CLOSE_LEVEL:
                return entered, replace(calm, opened=None)
            case Button.HINT:
                return entered, replace(calm, hint_state=HintState.of(view).at(Step.OPTIONS))
            case WhyNot(action) if turn_state.hint_state:
                hint_state = replace(turn_state.hint_state, doubted=action)
                return entered, replace(calm, hint_state=hint_state)
        if view.phase is Phase.TAKING and answer.cards:
            return entered.after_taking(answer.cards[0]), TurnState()
        return entered.after(decision.action_of(view, answer)), TurnState()
    except RuleError as error:
        is_card = view.phase in _DECK_PHASES
        return entered, replace(calm, refusal=error.why, refused=answer.cards if is_card else ())
