"""What a tap does to an entered deal."""

from dataclasses import replace

from schafkopf.rules.actions import Play, parse_action
from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.bringing.recollection import Recollection
from schafkopf_tutor.play import commands, decision
from schafkopf_tutor.play.coaching import Coaching, Step
from schafkopf_tutor.play.extras import Extras
from schafkopf_tutor.scene import Answer


def answered(entered: Recollection, extras: Extras, answer: Answer) -> tuple[Recollection, Extras]:
    command, space, value = (answer.choice or "").partition(" ")
    if command == commands.UNDO:
        return entered.undone(), Extras()
    if entered.gap:
        return entered.tapped(answer.cards[0]), Extras()
    view, calm = entered.deal.view(entered.seat), replace(extras, refusal=None, refused=())
    try:
        match command + space:
            case commands.LEVEL:
                return entered, replace(calm, opened=decision.level_of(value))
            case commands.HINT:
                return entered, replace(calm, coaching=Coaching.of(view).at(Step.OPTIONS))
            case commands.WHY_NOT if extras.coaching:
                coaching = replace(extras.coaching, doubted=parse_action(value))
                return entered, replace(calm, coaching=coaching)
        return entered.after(decision.action_of(view, answer)), Extras()
    except RuleError as error:
        is_card = not answer.choice and isinstance(decision.action_of(view, answer), Play)
        return entered, replace(calm, refusal=error.why, refused=answer.cards * is_card)
