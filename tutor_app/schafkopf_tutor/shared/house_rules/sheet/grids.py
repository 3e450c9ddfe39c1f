"""The parts of a rule sheet that are read at a glance: trumps, points, games and payouts."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from schafkopf.cards import TOTAL_POINTS, Rank
from schafkopf.rules.contracts import Contract, Goal, Level
from schafkopf.rules.facts import in_words
from schafkopf.rules.game import Game, usual_game
from schafkopf.rules.results import Verdict, least_runners, runner_trumps
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.house_rules.sheet.prices import (
    outcomes,
    payees,
    sample_contracts,
    value_of,
)
from schafkopf_tutor.shared.html import (
    Content,
    emphasised,
    picture,
    rank_letters,
    sign,
    tag,
)

OURS = "†"
"""Marks a rule that has no authority behind it, here and in the catalogue."""


def trumps(words: Wording, rules: Rules) -> Element:
    order = usual_game(rules).order
    points = ", ".join(f"{words.label(rank)} {rank.points}" for rank in Rank if rank.points)
    notes = [tag("p", *emphasised(words("sheet.points", points=points, total=TOTAL_POINTS)))]
    if not rules.ladder:
        notes.append(tag("p", *_fail_suits(words, rules)))
    return tag(
        "section",
        tag("h2", words("sheet.trumps-title")),
        tag("div", *(picture(words, card) for card in order.trumps), css="trumps"),
        *notes,
    )


def _fail_suits(words: Wording, rules: Rules) -> list[Content]:
    line = emphasised(words("sheet.fail-suits"))
    for suit, cards in usual_game(rules).order.side_suits.items():
        letters = rank_letters(words, (card.rank for card in cards))
        line.append(tag("span", sign(words, suit), " ", letters, css="suit"))
    return line


def games(words: Wording, rules: Rules) -> Element:
    heads = ("game", "trumps", "side-suits", "runners", "price", "tout")
    return _grid(
        "games",
        words("sheet.games-title"),
        [words(f"sheet.column-{head}") for head in heads],
        [_game_row(words, Game(rules, contract)) for contract in sample_contracts(rules)],
        words("sheet.games-note", twice=2 * rules.tariff.bonus),
    )


def _game_row(words: Wording, game: Game) -> Element:
    rules, contract, kind = game.rules, game.contract, game.contract.kind
    side_suit = next(iter(game.order.side_suits.values()))
    ours = OURS if contract.goal is Goal.NO_TRICK else ""
    most = len(runner_trumps(game))
    tout = Contract(kind, contract.suit, tout=True)
    return tag(
        "tr",
        tag("th", words.label(Level(kind)) + ours),
        tag("td", _trumps_in_words(words, game)),
        tag("td", rank_letters(words, (card.rank for card in side_suit)) + ours),
        tag("td", f"{least_runners(game)}–{most}" if most else "–"),
        tag("td", str(value_of(rules, contract))),
        tag("td", str(value_of(rules, tout)) if tout.level in rules.ladder else "–"),
    )


def _trumps_in_words(words: Wording, game: Game) -> str:
    contract = game.contract
    parts = [words("sheet.trump-rank", rank=rank) for rank in contract.trump_ranks]
    if suit := contract.trump_suit:
        is_fixed = contract.definition.trump_suit is not None
        parts.append(words.label(suit) if is_fixed else words("sheet.named-suit"))
    return ", ".join(parts) or words("sheet.no-trumps")


def payouts(words: Wording, rules: Rules) -> Element:
    columns = payees(rules)
    rows = [
        tag(
            "tr",
            tag("th", words.say(what)),
            tag("td", _result(words, result)),
            *(tag("td", words.fill("{n:signed}", n=it.payout(rules, result))) for it in columns),
            css="won" if result.won else "lost",
        )
        for what, result in outcomes(rules)
    ]
    heads = ("points", "result", *(payee.name for payee in columns))
    notes = [words(f"sheet.schwarz-{rules.schwarz}")] if rules.schwarz else []
    if rules.ladder:
        notes.append(words("sheet.before-runners"))
    if rules.double_on_the_bump:
        notes.append(words("sheet.bump"))
    if columns[-1].name == "alone":
        notes.append(words("sheet.alone-pays", count=in_words(rules.seats - 1)))
    return _grid(
        "payouts",
        words("sheet.payouts-title"),
        [words(f"sheet.column-{head}") for head in heads],
        rows,
        " ".join(notes),
    )


def _result(words: Wording, result: Verdict) -> str:
    outcome = words("sheet.won" if result.won else "sheet.lost")
    if not result.schneider:
        return outcome
    return words("sheet.schwarz" if result.schwarz else "sheet.schneider", outcome=outcome)


def _grid(css: str, title: str, heads: list[str], rows: Iterable[Element], note: str) -> Element:
    head = tag("thead", tag("tr", *(tag("th", text) for text in heads)))
    return tag(
        "section",
        tag("h2", title),
        tag("div", tag("table", head, tag("tbody", *rows)), css="grid"),
        tag("p", note, css="note"),
        css=css,
    )
