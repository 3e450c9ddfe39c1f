"""``hint``: the coach's move for the seat to move, and its reason."""

from dataclasses import replace

from schafkopf.coach.advice import Strength, advise_in_full
from schafkopf.rules.actions import action_code
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Seat
from schafkopf.rules.refusals import Rule, RuleError
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.output import Answer, Row
from schafkopf_tutor.cli.replay import heading


def hint_answer(deal: Deal, words: Wording, level: Strength, seed: int) -> Answer:
    seat = deal.to_move
    if seat is None:
        raise RuleError(Rule.DEAL_IS_OVER.refuse())
    view = deal.view(seat)
    advice = advise_in_full(view, level, seed)
    code = action_code(advice.action, deal.rules.pattern)
    say = replace(words, me=seat).say
    text, plan = (" ".join(map(say, said)) for said in (advice.sentences, advice.plan))
    label = words.say(action_label(view, advice.action))
    move = words("cli.hint", who=Seat(seat), move=label, code=code)
    planned = [Row(words("cli.plan", plan=plan))] if plan else []
    return Answer(
        {"to_move": seat, "move": code, "reason": advice.reason.id, "text": text, "plan": plan},
        lambda: (heading(deal, words), Row(move, "green"), Row(text), *planned),
    )
