"""Writes the decisions that tactics drills draw from. Run it again when the coach has changed.

They come from seeded games among the rules of thumb. One is kept if the coach confirms the rule of
thumb, and finds another move much worse.
"""

import json
from collections import Counter
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from schafkopf.coach import assess
from schafkopf.maxims import advise, rate_contracts
from schafkopf.rules.actions import Phase, Volunteer
from schafkopf.rules.contracts import Kind
from schafkopf.rules.deal import Deal
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.learning.exercises.bank import BANK_FILE, BANK_VERSION
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.position_fields import decision_fields

FIRST_SEED, MOST_DEALS = 100_000, 4000
CLEAR_SHARE = 0.15
NEAR_MISS = {Kind.SAUSPIEL: -1.6, Kind.SOLO: -3.0, Kind.WENZ: -2.6}

SMEARS = ("smear", "give-no-points", "trump-with-points", "take-with-points", "discard-for-a-void")
DRAWS = ("draw-from-the-top", "lead-trump-for-declarer", "cash-after-trumps", "draw-trumps")
SEEKS = ("seek", "seek-with-points", "seek-to-trump")
# By kind of question and of game: the rules of thumb, which get equal shares.
SCHAFKOPF = {
    ("best-bid", "sauspiel"): ("volunteer", "pass-weak-sauspiel"),
    ("best-bid", "solo"): ("volunteer", "pass-behind-a-volunteer"),
    ("best-bid", "wenz"): ("volunteer", "pass-behind-a-volunteer"),
    ("best-call", "sauspiel"): ("call-the-shortest-suit",),
    ("best-kontra", "sauspiel"): ("kontra", "no-kontra"),
    ("declarers-lead", "sauspiel"): DRAWS,
    ("defenders-lead", "sauspiel"): SEEKS,
    ("best-follow", "sauspiel"): SMEARS,
    ("likely-partner", "sauspiel"): ("any",),
    ("best-defence", "solo"): ("smear", "give-no-points", "cash-top-card", "make-declarer-trump"),
    ("best-defence", "wenz"): ("ace-against-few-trumps", "smear", "keep-ten-guarded"),
    ("best-ending", "sauspiel"): ("decide-the-game", "cash-after-trumps", "draw-from-the-top"),
}
SHEEPSHEAD = {
    ("best-bid", ""): ("pick", "pass-few-trumps"),
    ("best-bury", ""): ("bury-for-a-void", "bury-and-keep-trumps"),
    ("best-card", ""): ("draw-from-the-top", "lead-trump-for-declarer", "seek", "smear"),
}
TABLES = (
    ("schafkopf", {}, SCHAFKOPF, 36),
    ("schafkopf", {"deck": "short"}, SCHAFKOPF, 12),
    ("sheepshead", {}, SHEEPSHEAD, 36),
)


def moments(rules, seed):
    """Each decision of one game, with the rule of thumb's advice."""
    deal = Deal.start(shuffle(rules, seed))
    while deal.to_move is not None:
        view = deal.view(deal.to_move)
        advice = advise(view)
        if len(view.legal_actions()) > 1:
            yield deal, view, advice
        deal = deal.apply(advice.action)


def subject(view, advice):
    """The game that a decision is about; None for one that nobody would think twice about."""
    trumps = sum(map(view.order.is_trump, view.hand))
    if view.rules.blind_size:
        return None if view.phase is Phase.AUCTION and trumps < 3 else view.rules.usual_contract
    if view.game:
        return None if view.phase is Phase.KONTRA and trumps < 4 else view.contract
    ratings = rate_contracts(view.rules, view.hand, view.seat)
    if view.auction.volunteers and view.phase is Phase.AUCTION:
        ratings = [rating for rating in ratings if not rating.contract.called]
    contract, margin = ratings[0]
    is_near = NEAR_MISS.get(contract.kind, 99) < margin < 2
    return contract if is_near else None


def proved(fields, view, advice, game):
    """The question with its proof, if it is clear enough for a drill."""
    try:
        question = parse_question(fields)
    except ValidationError:
        return None
    if fields["ask"] != "likely-partner":
        found = assess(question.seen)
        worst = max(found[action].loss for action in question.offered.values())
        if not found[advice.action].is_close or worst < CLEAR_SHARE * found.stake:
            return None
        if advice.action == Volunteer() and found.best.plan.kind is not game.kind:
            return None
    elif len(view.tricks) not in (1, 2, 3):
        return None
    proof = question.study()
    if not (proof and proof.poor):
        return None
    question = question.changed(proof=proof)
    is_usual = fields["ask"] == "likely-partner" or question.best == advice.action
    return question if is_usual and not list(question.doubts()) else None


def mined(preset, options, themes, size):
    rules, taken = load_rules(preset, options), Counter()
    shares = {theme: size // len(maxims) for theme, maxims in themes.items()}
    for seed in count(FIRST_SEED):
        if seed == FIRST_SEED + MOST_DEALS * size // 36 or taken.total() >= sum(
            shares[theme] * len(maxims) for theme, maxims in themes.items()
        ):
            return
        used = set()
        for deal, view, advice in moments(rules, seed):
            for (ask, about), maxims in themes.items():
                maxim = "any" if "any" in maxims else advice.reason.id
                is_full = taken[ask, about, maxim] >= shares[ask, about]
                if maxim not in maxims or is_full or (ask, about) in used:
                    continue
                game, fields = subject(view, advice), decision_fields(deal)
                if not (game and fields) or about not in ("", game.kind):
                    continue
                if fields["ask"] not in (ask, "best-card"):
                    continue
                shown = game if about in ("solo", "wenz") else "sauspiel"
                setting = {"rules": preset, "options": options, "contract": shown}
                if question := proved({**setting, **fields, "ask": ask}, view, advice, game):
                    taken[ask, about, maxim] += 1
                    used.add((ask, about))
                    yield about, {**setting, "contract": "sauspiel", **question.written()}


def main():
    lines = [
        json.dumps({"version": BANK_VERSION, "about": about, "question": fields})
        for table in TABLES
        for about, fields in mined(*table)
    ]
    Path(str(BANK_FILE)).write_text("\n".join(lines) + "\n", "utf-8")
    print(f"{len(lines)} decisions")


if __name__ == "__main__":
    main()
