"""One page for a beginner to take to the table. Its rules and prices are the rule sheet's."""

from collections.abc import Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element

from schafkopf.cards import TOTAL_POINTS, Cards
from schafkopf.rules.game import usual_game
from schafkopf.rules.results import WINNING_POINTS
from schafkopf.rules.ruleset import Partnering, Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.entries import pictures
from schafkopf_tutor.shared.house_rules.sheet import grids
from schafkopf_tutor.shared.house_rules.sheet.page import prose
from schafkopf_tutor.shared.house_rules.sheet.sections import sections
from schafkopf_tutor.shared.house_rules.titles import preset_title
from schafkopf_tutor.shared.html import document, emphasised, tag

SHEETS = ("schafkopf", "sheepshead", "home-3", "home-4", "home-5")
"""The presets that have a cheat sheet. A table with house rules has its rule sheet."""

_STYLE = "\n".join(
    (files(f"schafkopf_tutor.{package}") / name).read_text("utf-8")
    for package, name in (
        ("shared.house_rules.sheet", "sheet.css"),
        ("learning.reference", "cheat_sheet.css"),
    )
)
_BORROWED = ("sheet.sow-title", "sheet.stakes-title", "sheet.pick-title", "sheet.partner-title")
_ROOMY_CHARACTERS = 3100
"""A sheet with no more text than this, and no table of games, prints in larger type."""
_CALLING = (Partnering.CALLED_ACE, Partnering.HIGHEST_MISSING)


def cheat_sheet_html(words: Wording, rules: Rules) -> str:
    """A whole HTML file that needs nothing else."""
    title = words("cheat.title", game=preset_title(words, rules.preset))
    size = words("cheat.size", seats=rules.seats, cards=rules.hand_size)
    borrowed = (prose(words, it) for it in sections(rules) if it.title.key in _BORROWED)
    main = tag(
        "main",
        tag("header", tag("h1", title), tag("p", size)),
        *_card_order(words, rules),
        tag("div", _table_talk(words, rules), _rules_of_thumb(words, rules), css="advice"),
        *([grids.games(words, rules)] if rules.ladder else []),
        tag("div", *borrowed, css="prose"),
        grids.payouts(words, rules),
    )
    ours = f"{grids.OURS} {words('sheet.ours')} " if grids.OURS in "".join(main.itertext()) else ""
    main.append(tag("footer", tag("span", ours + words("cheat.ask")), tag("b", "Schafkopf Tutor")))
    is_roomy = sum(map(len, main.itertext())) <= _ROOMY_CHARACTERS and not rules.ladder
    return document(words, title, _STYLE, main, css="roomy" if is_roomy else "")


def _card_order(words: Wording, rules: Rules) -> Iterator[Element]:
    order = usual_game(rules).order
    yield tag("h2", words("sheet.trumps-title"), tag("small", words("cheat.points-below")))
    yield _with_points(words, order.trumps)
    suits = tuple(order.side_suits)
    longest = max(order.side_suits.values(), key=len)
    is_uneven = any(len(cards) < len(longest) for cards in order.side_suits.values())
    note = words("cheat.side-suits", suits=suits)
    if is_uneven:
        note += f" {words('cheat.lone-six', card=longest[-1])}"
    goal = words("cheat.goal", total=TOTAL_POINTS, winning=WINNING_POINTS, rest=WINNING_POINTS - 1)
    following = f"{words('sheet.following')} {words('cheat.lead')}"
    yield tag(
        "div",
        tag("section", tag("h2", words("cheat.side-suits-title")), _with_points(words, longest)),
        tag("section", *(tag("p", *emphasised(text)) for text in (note, goal, following))),
        css="side-suit",
    )


def _with_points(words: Wording, cards: Cards) -> Element:
    figures = (
        tag("figure", image, tag("figcaption", str(card.points)))
        for card, image in zip(cards, pictures(words, cards), strict=True)
    )
    return tag("div", *figures, css="order")


def _table_talk(words: Wording, rules: Rules) -> Element:
    if rules.ladder:
        names = ["pass", "volunteer", "hold", "sow", "single", "kontra"]
    else:
        names = ["no-pick", "pick"]
        if rules.partnering in _CALLING:
            names.append("call")
        if rules.partnering is Partnering.CALLED_ACE:
            names.append("under")
        if rules.partnering is Partnering.LOW_TRUMP:
            names.append("seven")
        if rules.may_go_alone:
            names.append("alone")
    lines = (tag("p", *emphasised(words(f"cheat.say-{name}"))) for name in (*names, "nothing"))
    return tag("section", tag("h2", words("cheat.say-title")), *lines)


def _rules_of_thumb(words: Wording, rules: Rules) -> Element:
    if rules.ladder:
        names = ["sauspiel", "solo", "declarers", "defenders", "smear"]
    else:
        calls = rules.partnering in _CALLING
        names = [
            f"pick-among-{rules.seats}" if rules.for_tokens else "pick",
            "bury-with-hold-card" if calls else "bury",
            "picker",
            "opponents-seek" if calls else "opponents",
            "smear",
            "leaster",
        ]
    tips = (tag("li", *emphasised(words(f"cheat.tip-{name}"))) for name in names)
    return tag("section", tag("h2", words("cheat.tips-title")), tag("ul", *tips))
