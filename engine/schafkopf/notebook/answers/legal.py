"""Which cards may be played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from schafkopf.cards import Card
from schafkopf.notebook.picture import Drawable, Face, Part, Row, Text
from schafkopf.notebook.rows import codes, trick_row
from schafkopf.rules.actions import Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.duties import Turn, card_refusal, legal_cards
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import Rule, RuleError
from schafkopf.rules.tricks import Trick
from schafkopf.text.wording import Wording


def in_play(deal: Deal) -> Deal:
    """At its next card, if nobody says Kontra. Raises `RuleError` before and after the play."""
    deal = deal.without_kontra()
    if deal.is_over:
        raise RuleError(Rule.DEAL_IS_OVER.refuse())
    if deal.phase is not Phase.PLAYING:
        raise RuleError(Statement("answer.not-begun"))
    return deal


@dataclass(frozen=True, repr=False)
class Legal(Drawable):
    """The cards that a seat may play, and the rule against each of the others."""

    _words: Wording
    _turn: Turn
    _trick: Trick
    _seat: int

    @property
    def cards(self) -> tuple[str, ...]:
        """Sorted as in the hand."""
        return codes(self._turn.game.rules, legal_cards(self._turn))

    @property
    def refusals(self) -> dict[str, str]:
        """For each other card of the hand, why it is forbidden."""
        pattern = self._turn.game.rules.pattern
        return {card.code(pattern): self._say(why) for card, why in self._refused().items()}

    def _refused(self) -> dict[Card, Statement]:
        return {card: why for card in self._turn.hand if (why := card_refusal(self._turn, card))}

    def _say(self, why: Statement) -> str:
        return replace(self._words, me=self._seat).say(why)

    def _parts(self) -> Iterator[Part]:
        words, refused = self._words, self._refused()
        key = "answer.may-play" if refused else "answer.may-play-any"
        yield Text(words(key, who=Seat(self._seat), cards=legal_cards(self._turn)), bold=True)
        if self._trick.plays:
            yield trick_row(words("api.on-the-table"), self._trick, words)
        yield Row("", tuple(Face(card, dim=card in refused) for card in self._turn.hand))
        one_for_each_rule = {why.id: why for why in refused.values()}
        if Rule.TRUMP_IS_NOT_ITS_SUIT in one_for_each_rule:
            # Its sentence says this too.
            one_for_each_rule.pop(Rule.FOLLOW_SUIT, None)
        yield from (Text(self._say(why)) for why in one_for_each_rule.values())
