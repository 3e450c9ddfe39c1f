"""The plan as it is shown beside an advised move: without the parts that the move goes against.

A plan is a rule of thumb for the whole deal, and the advice knows this position better.
"""

from collections.abc import Mapping
from typing import Any

from schafkopf.cards import Card, Cards
from schafkopf.coach.plan.methods import DRAWING
from schafkopf.coach.plan.phrases import say, sentence
from schafkopf.coach.plan.plans import plan
from schafkopf.coach.plan.stock import Stock
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Action, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View


def plan_beside(view: View, action: Action | None) -> tuple[Statement, ...]:
    """For a legal `action`. The whole plan if that is no card."""
    lines = plan(view)
    if not (lines and isinstance(action, Play) and action.card) or action.card == view.under:
        return lines
    return tuple(filter(None, map(_Advised(view, action.card).trim, lines)))


def goal_in(lines: tuple[Statement, ...]) -> tuple[Statement, ...]:
    """What is at stake, without the advice on how to get it."""
    if not lines or lines[0].id != "aim":
        return lines[:1]
    goal: Any = lines[0].facts["goal"]
    return (say("clauses-1", first=goal),)


def aimed_at(goal: Statement, lines: tuple[Statement, ...]) -> tuple[Statement, ...]:
    """With another goal. The advice is on getting points, so it stays only if the goal has any."""
    if "missing" not in goal.facts:
        return (goal,)
    method = lines[0].facts.get("method")
    aim = say("aim", goal=goal, method=method) if method else say("clauses-1", first=goal)
    return aim, *lines[1:]


def planned_leads(view: View) -> Cards:
    """The legal cards with which the seat draws trumps or seeks, if its plan asks for that."""
    aim = next(iter(plan(view)), None)
    method = aim.facts.get("method") if aim and not view.trick.plays else None
    if not isinstance(method, Statement) or method.id not in (*DRAWING, "seek"):
        return ()
    group = method.facts.get("suit", TRUMP)
    return tuple(card for card in view.legal_cards() if view.order.group(card) is group)


class _Advised:
    def __init__(self, view: View, card: Card) -> None:
        self.stock, self.card = Stock(view), card
        spot = Spot(view, view.legal_cards())
        self.group = view.order.group(card)
        self.is_lead = not view.trick.plays
        self.goes_under = not self.is_lead and card not in spot.takers
        self.is_safe = self.stock.game.contract.has_sides and spot.is_ours(card)
        self.goes_to_a_foe = self.goes_under and view.trick.winner in self.stock.foes
        self.is_thin = spot.after(card).points < FAT
        self.spares_a_trump = self.goes_under and any(map(view.order.is_trump, spot.takers))
        self.is_last_trump = self.stock.trumps == (card,)

    def trim(self, line: Statement) -> Statement | None:
        parts = {name: it for name, it in line.facts.items() if isinstance(it, Statement)}
        if line.id == "aim" and self._defies_method(parts["method"]):
            if self._still_leads_a_side_suit(parts["method"]):
                return say("aim", goal=parts["goal"], method=say("side-suits"))
            return sentence(parts["goal"])
        if line.id.startswith("clauses-"):
            return sentence(*(it for it in parts.values() if not self._defies_clause(it)))
        return None if self._defies_clause(line) else line

    def _still_leads_a_side_suit(self, method: Statement) -> bool:
        """The defender's lead is of another suit than planned, and spares his trumps."""
        is_a_suit_chosen = method.id in ("short-suit", "long-suit", "make-trump")
        spares_trumps = self.group != TRUMP and self.stock.trumps and not self.stock.has_few_trumps
        return is_a_suit_chosen and self.is_lead and bool(spares_trumps)

    def _defies_method(self, method: Statement) -> bool:
        stock, card = self.stock, self.card
        match method.id:
            case "draw" | "draw-last" | "lead-trumps" | "outlast":
                if self.is_lead:
                    return self.group != TRUMP
                return self.is_last_trump or card == method.facts.get("card")
            case "trump-in" if self.group == TRUMP and self.is_thin:
                return True
            case "keep-last" | "own-trumps" | "trump-in":
                return self.is_last_trump and (self.is_lead or self.goes_under)
            case "trump-the-call":
                return self.is_last_trump
            case "wait-with-trumps":
                return card == stock.trumps[0]
            case "keep-high-cards":
                return self.goes_under and card == stock.held(self.group)[0]
            case "hold-suits":
                held = stock.held(self.group)
                is_spent = self.goes_under or self.is_lead or not self.is_safe
                return is_spent and (card == held[0] or len(held) == 2)
            case "leave-last" if self.is_lead:
                return self.group != TRUMP or card.points >= FAT
            case "leave-last":
                return self.spares_a_trump
            case "feed" | "support" | "rely-on-partner":
                if self.is_safe and self.goes_under and not card.points:
                    return any(it.points for it in stock.view.legal_cards())
                return (self.goes_to_a_foe or self.is_lead) and card.points >= FAT
            case "make-trump" if not self.is_lead:
                suits: Any = method.facts["suits"]
                return all(set(stock.held(suit)) <= {card} for suit in suits)
            case "seek" if not self.is_lead:
                return stock.held(self.group) == (card,) and self.group is method.facts["suit"]
        return self.is_lead and self._is_another_lead(method)

    def _is_another_lead(self, method: Statement) -> bool:
        stock, group = self.stock, self.group
        facts: Mapping[str, Any] = method.facts
        match method.id:
            case "seek" | "run-away":
                return bool(group != facts["suit"] or self.card == facts["called"])
            case "make-trump":
                return group not in facts["suits"]
            case "cash" | "aces-first":
                return self.card not in (*stock.winners, *stock.sure)
            case "side-suits":
                return group == TRUMP
            case "short-suit" | "long-suit":
                lengths = [len(held) for it in stock.order.side_suits if (held := stock.held(it))]
                wanted = min(lengths) if method.id == "short-suit" else max(lengths)
                return group == TRUMP or len(stock.held(group)) != wanted
        return False

    def _defies_clause(self, clause: Statement) -> bool:
        stock, card = self.stock, self.card
        facts: Mapping[str, Any] = clause.facts
        match clause.id:
            case "sure" | "sure-down-to" | "sure-among" | "sure-count" | "be-smeared":
                return self.goes_under and card in stock.trump_tricks.cards
            case "winners" | "free-winners" | "winners-in" | "free-winners-in" | "own-points-in":
                return self.goes_under and card in stock.winners
            case "late-winners" if self.is_lead:
                return card not in facts["cards"]
            case "own-points" | "set-up" | "late-winners" | "stoppers":
                return self.goes_under and card in facts["cards"]
            case "bare-ten":
                # It goes now, or it stays although another ten or ace goes in its place.
                is_passed_over = card.points >= FAT and facts["card"] in stock.view.legal_cards()
                return self.goes_under and is_passed_over
            case "catch-ten" | "trumped" | "guarded-stopper" | "trump-stopper":
                return self.goes_under and card == facts["card"]
            case "smear" | "smear-to":
                return card in facts["cards"] and (self.is_lead or not self.is_safe)
            case "trump-with-points":
                is_trumping = not (self.goes_under or stock.view.trick.led in (None, TRUMP))
                return card in facts["cards"] and not is_trumping
            case "fat-trumps":
                return card in facts["cards"] and not self.is_safe
            case "catch-by-trumping":
                is_led = stock.view.trick.led == facts["suit"]
                return self.group != TRUMP if is_led else self.is_last_trump
            case "call-trumped":
                return self.is_lead and self.group == facts["suit"]
            case "guarded-ten":
                return card in (facts["guard"], facts["card"])
            case "tout-weak":
                return bool(card == facts["card"])
        return False
