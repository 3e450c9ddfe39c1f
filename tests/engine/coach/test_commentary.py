"""Every comment is checked against the real deal, which the commentator cannot see."""

import re
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from schafkopf.cards import Suit
from schafkopf.coach.commentary import Topics, comment, findings
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.presets import PRESETS
from schafkopf.rules.ruleset import Family
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES
from schafkopf.text.wording import Wording
from tests.support.games import deal_of
from tests.support.playouts import random_rules, random_stages

DEALS_PER_PRESET = 40
HANDS = [
    "GA GK G8 G7 EK E9 E8 E7",
    "EO GO HO SO HA HZ GZ S7",
    "EU GU HU SU EA SA SZ SK",
    "HK H9 H8 H7 G9 EZ S9 S8",
]


def stages_of(play):
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=1, play=play)
    return [deal.rewind(moves) for moves in range(1, len(deal.moves) + 1)]


@cache
def remarks():
    """Each statement, with the real deal before and after its move."""
    deals = [(stages_of("G7 GZ SU G9 HU"), 3)]
    for preset, seed in product(PRESETS, range(DEALS_PER_PRESET)):
        rules = random_rules(Random(seed), preset)
        deals.append((random_stages(rules, seed), seed % rules.seats))
    found = []
    for stages, seat in deals:
        for before, after in pairwise(stages):
            views = before.view(seat), after.view(seat)
            if len(views[1].moves) > len(views[0].moves):
                said = findings(*views) + ([comment(*views)] if before.to_move != seat else [])
                found += [(statement, before, after) for statement in said]
    return found


def still_held(deal, group):
    held = (card for hand in deal.hands for card in hand if card != deal.under)
    return deal.order.select(held, group)


def is_void(facts, deal):
    hand = [card for card in deal.hands[facts["who"]] if card != deal.under]
    return not deal.order.select(hand, facts["led"])


def is_highest(facts, deal):
    card = facts["card"]
    rivals = still_held(deal, deal.order.group(card))
    return not any(deal.order.beats(rival, card) for rival in rivals)


def same_side(facts, deal):
    return (facts["who"] in deal.declarers) == (facts["holder"] in deal.declarers)


def is_partner(facts, deal):
    return deal.partner == facts["who"]


def is_defender(facts, deal):
    return facts["who"] not in deal.declarers


def ran_away(facts, deal):
    tricks = (*deal.tricks, deal.trick)
    first = next(trick for trick in tricks if trick.led is deal.game.called_group)
    return first.leader == facts["who"] and facts["called"] not in first.cards


CLAIMS = {
    is_void: "trumps overtrumps smears-void loses-fat-void fat-unknown-void no-trumps discards "
    "duck-dumps duck-sheds",
    is_highest: "leads-top-trump leads-top-side overtakes-safely duck-leads-top",
    same_side: "smears smears-void follows-friend",
    lambda facts, deal: not same_side(facts, deal): "loses-fat loses-fat-void",
    is_partner: "called-falls shows-partner ran-away runs-away only-holder retour-partner",
    is_defender: "kontra kontra-single seeks leads-trump-defender",
    ran_away: "ran-away runs-away",
    lambda facts, deal: not is_defender(facts, deal): "draws-trumps retour",
    lambda facts, deal: not still_held(deal, TRUMP): "leads-last-trumps",
    lambda facts, deal: not deal.hands[facts["who"]]: "last-card",
    lambda facts, deal: deal.partner is None: "own-jack alone single tout",
    lambda facts, deal: deal.tricks[-1].points == facts["points"]: "trick",
    lambda f, deal: deal.order.beats(f["card"], f["best"]): "overtakes overtrumps duck-goes-over",
    lambda f, deal: not deal.order.beats(f["card"], f["best"]): "follows duck-stays-under",
}


@pytest.mark.parametrize(("holds", "ids"), CLAIMS.items(), ids=CLAIMS.values())
def test_what_a_comment_states_is_true(holds, ids):
    claims = [(said, after) for said, _, after in remarks() if said.id in ids.split()]
    assert claims
    assert [said for said, deal in claims if not holds(said.facts, deal)] == []


def test_every_comment_can_be_worded():
    samples = {(said.key, before.rules.family): said for said, before, _ in remarks()}
    for ((key, family), said), language in product(samples.items(), LANGUAGES):
        assert key in ENGINE_CATALOGUE
        assert "{" not in Wording(language, family=family).say(said)


def test_at_a_table_with_a_blind_comments_speak_of_picker_and_opponents():
    samples = {said.key: said for said, before, _ in remarks() if before.rules.blind_size}
    samples["alone"] = Statement("comment.kontra-single", who=Seat(1), call=kontra_name(0))
    for said, language in product(samples.values(), LANGUAGES):
        text = Wording(language, family=Family.AMERICAN).say(said)
        assert not re.search("declarer|defender|Spielmacher|Gegenspieler", text), text


def test_running_away_looks_like_seeking_until_the_sow_stays_out():
    views = [deal.view(3) for deal in stages_of("GK GZ SU G9")]
    words = Wording(names=("Sepp", "Resi", "Xaver", "Toni"), me=3)
    assert words.say(comment(*views[:2])) == (
        "Sepp leads the Gras king. Leading the called suit is meant to force out the Gras sow; "
        "that is usually a defender."
    )
    assert [words.say(found) for pair in pairwise(views) for found in findings(*pair)] == [
        "The Gras sow did not fall. So Sepp ran away with it, and is the partner.",
        "Xaver takes the trick, with 16 points.",
    ]


def test_a_topic_comes_up_once_and_plain_moves_never():
    topics, view = Topics(), stages_of("")[0].view(3)

    def is_new(name, seat, **facts):
        return topics.is_new(Statement(f"comment.{name}", who=Seat(seat), **facts), view)

    assert [is_new("pass", seat) for seat in range(3)] == [True, False, False]
    assert not any(is_new(name, 1) for name in ("pass-later", "follows", "trick"))
    voids = [("discards", 1), ("trumps", 1), ("trumps", 2)]
    assert [is_new(name, seat, led=Suit.GRAS) for name, seat in voids] == [True, False, True]
