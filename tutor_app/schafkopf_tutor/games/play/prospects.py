"""The games that a hand could play, each with its chance, its value and the cards sorted for it."""

from collections import defaultdict
from collections.abc import Iterator

from schafkopf.cards import Cards
from schafkopf.coach import Assessment
from schafkopf.coach.talk_assessment import WORTH_A_THOUGHT, Prospect, TalkAssessment
from schafkopf.rules.actions import Announce
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.scene import Row, faces

_MOST_ROWS = 5


def game_rows(assessment: Assessment, reason: Statement, words: Wording) -> tuple[Row, ...]:
    """Games with the same trumps share a row. A last one, without cards, sums up the others."""
    if not isinstance(assessment, TalkAssessment) or not assessment.prospects:
        return ()
    by_trumps: dict[Cards, list[Prospect]] = defaultdict(list)
    for prospect in _worth_showing(assessment, reason):
        by_trumps[Game(assessment.view.rules, prospect.contract).order.trumps].append(prospect)
    groups = list(by_trumps.values())[:_MOST_ROWS]
    rows = [_row(assessment, games, words) for games in groups]
    rest = [it for it in assessment.prospects if not any(it in games for games in groups)]
    if rest:
        is_hopeless = all(it.win < WORTH_A_THOUGHT for it in rest)
        rows.append(Row((), words("prospect.rest-hopeless" if is_hopeless else "prospect.rest")))
    return tuple(rows)


def _games_in(statement: Statement) -> Iterator[Contract]:
    for fact in statement.facts.values():
        if isinstance(fact, Contract):
            yield fact
        elif isinstance(fact, Statement):
            yield from _games_in(fact)


def _worth_showing(assessment: TalkAssessment, reason: Statement) -> list[Prospect]:
    """The coach's game first. A poor hand shows the game that `reason` names, or else its best.

    The figures of hopeless games are rough, so their best is often not the one in `reason`.
    """
    named, aim = set(_games_in(reason)), assessment.aim
    best = next(
        (it for it in assessment.prospects if it.contract in named), assessment.prospects[0]
    )
    shown = (
        it
        for it in assessment.prospects
        if it.win >= WORTH_A_THOUGHT or it is best or Announce(it.contract) == aim
    )
    return sorted(shown, key=lambda it: Announce(it.contract) != aim)


def _row(assessment: TalkAssessment, games: list[Prospect], words: Wording) -> Row:
    order = Game(assessment.view.rules, games[0].contract).order
    labels = (
        words(
            "prospect.advised" if Announce(it.contract) == assessment.aim else "prospect.game",
            game=it.contract,
            win=round(100 * it.win),
            payout=round(it.payout),
        )
        for it in games
    )
    return Row(faces(order.sort(assessment.view.hand), order), "\n".join(labels), small=True)
