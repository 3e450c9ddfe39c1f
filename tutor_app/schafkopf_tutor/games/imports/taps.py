"""What a tap does to an entered deal."""

from dataclasses import replace

from schafkopf.rules.actions import Play, parse_action
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.imports.entered_deal import EnteredDeal
from schafkopf_tutor.games.play import commands, decision
from schafkopf_tutor.games.play.hints import Coaching, Step
from schafkopf_tutor.games.play.turn_state import TurnState
from schafkopf_tutor.shared.scene import Answer


def answered(
    entered: EnteredDeal, turn_state: TurnState, answer: Answer
) -> tuple[EnteredDeal, TurnState]:
    command, space, value = (answer.choice or "").partition(" ")
    if command == commands.UNDO:
        return entered.undone(), TurnState()
    if entered.gap:
        return entered.tapped(answer.cards[0]), TurnState()
    view, calm = entered.deal.view(entered.seat), replace(turn_state, refusal=None, refused=())
    try:
        match command + space:
            case commands.LEVEL:
                return entered, replace(calm, opened=decision.level_of(value))
            case commands.HINT:
                return entered, replace(calm, coaching=Coaching.of(view).at(Step.OPTIONS))
            case commands.WHY_NOT if turn_state.coaching:
                coaching = replace(turn_state.coaching, doubted=parse_action(value))
                return entered, replace(calm, coaching=coaching)
        return entered.after(decision.action_of(view, answer)), TurnState()
    except RuleError as error:
        is_card = not answer.choice and isinstance(decision.action_of(view, answer), Play)
        return entered, replace(calm, refusal=error.why, refused=answer.cards * is_card)
