"""Hints, "why not?" and the panel: what they say, and that it is true."""

import json
from random import Random

import pytest

from benchmarks.explanations import measure, real_positions, self_play
from schafkopf.cards import Card, parse_card
from schafkopf.coach import Strength, advise, assess
from schafkopf.coach.explain import Certainty, claims_in, hint, is_as_good, known, why_not
from schafkopf.coach.explain.claims import CERTAIN, GUESSES
from schafkopf.coach.explain.themes import THEMES
from schafkopf.maxims.conventions import NAMES as CONVENTIONS
from schafkopf.rules.actions import Phase, Play
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.search.rollouts import likely_line, position_of
from schafkopf.search.traces import Trace
from schafkopf.text.catalogue import ENGINE_CATALOGUE
from schafkopf.text.wording import Wording
from tests.support.advised import parts, sample
from tests.support.games import deal_of
from tests.support.positions import tout_on_lead

NAMES = ("Anna", "Sepp", "Resi", "Toni", "Vroni")
HANDS = [
    "EO GO HO SO HA HZ GZ S7",
    "GK G7 EA EZ EK E9 E8 E7",
    "EU GU HU SU GA G8 SZ SK",
    "HK H9 H8 H7 G9 SA S9 S8",
]


def sauspiel(play):
    return deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, play=play)


def asked(deal):
    view = deal.view(deal.to_move)
    return view, assess(view), Wording(names=NAMES, me=view.seat).say


def card(code):
    return Play(parse_card(code))


def test_a_sample_of_the_benchmark():
    rng = Random(1)
    tally = measure([*real_positions(30, rng), *self_play(40, rng, share=0.1)], rng, afresh=5)
    assert (tally.false, tally.changed) == ([], [])
    assert tally.counts["certain claims"] > 400
    assert tally.reasons["search"] <= 7 and max(tally.reasons.values()) <= 30


def test_what_the_rules_of_thumb_state_as_certain_is_true():
    checked = set()
    for deal, (action, reason) in sample()[::3]:
        for claim in claims_in(deal.to_move, action, reason):
            if claim.certainty is Certainty.CERTAIN:
                assert claim.holds(deal), (claim, deal.setup, deal.actions)
                checked.add(claim.statement.id)
    assert len(checked) > 100


def test_a_false_claim_is_noticed():
    deal = sauspiel("EO E7")
    top = Statement("clause.top-trump", best=parse_card("EO"))
    beaten = Statement("clause.top-trump", best=parse_card("HK"))
    assert [c.holds(deal) for c in claims_in(2, card("SU"), top, beaten)] == [True, False]


def test_every_check_and_theme_has_its_sentences():
    sections = {"reason": ("reason", "clause"), "clause": ("reason", "clause")}
    for section, checks in CERTAIN.items():
        for name in checks:
            assert any(f"{s}.{name}" in ENGINE_CATALOGUE for s in sections.get(section, [section]))
    for deal, (_, reason) in sample():
        is_choice = deal.phase is Phase.PLAYING and len(deal.legal_actions()) > 1
        if is_choice and (deal.contract.is_by_tricks or deal.contract.is_for_ducking):
            assert reason.id in THEMES
    conventions = (key for key in ENGINE_CATALOGUE if key.startswith("convention."))
    assert {key.partition(".")[2] for key in conventions} <= set(THEMES)
    assert all(f"rule.{name}" in ENGINE_CATALOGUE for name in CONVENTIONS)
    assert all(f"think.{theme}" in ENGINE_CATALOGUE for theme in set(THEMES.values()) - {"points"})


def test_a_guess_is_worded_as_one():
    for key in GUESSES:
        text = ENGINE_CATALOGUE.entry(key)["en"].lower()
        assert any(word in text for word in ("probably", "likely", "odds", "should")), key


def test_a_trace_agrees_with_the_rules():
    stages = [deal for deal, _ in sample() if deal.phase is Phase.PLAYING and deal.tricks]
    under = [deal for deal in stages if deal.went_under]
    for deal in Random(0).sample(stages, 40) + under[:: len(under) // 15]:
        first = deal.legal_actions()[0].card
        trace = Trace(deal, position_of(deal), first)
        end = deal.apply_all(map(Play, likely_line(deal, first)))
        side = [
            s
            for s in range(deal.rules.seats)
            if (s in deal.declarers) == (deal.to_move in deal.declarers)
        ]
        for trick in end.tricks[len(deal.tricks) :]:
            is_ours = trick.winner in (side if deal.declarers else [deal.to_move])
            for each in trick.cards:
                assert trace.ours(each)[0] == is_ours
                assert trace.wins(each)[0] == (each == trick.best.card)
                assert trace.points_with(each)[0] == trick.points


def test_a_hint_says_whose_trick_it_is_and_what_the_worse_card_gives_away():
    view, found, say = asked(sauspiel("GZ G7 GA G9 EU H7 HA E7 GU H8 EO"))
    given = hint(view, found)
    assert "(no points). The trick stays with the opponents" in say(given.reason)
    assert "hands them 11 points, and the Eichel eight would give them none" in say(
        why_not(view, found, card("EA"))
    )
    assert not is_as_good(found, card("EA"))


def test_the_first_step_names_no_card_of_the_hand():
    for deal in self_play(25, Random(2)):
        view = deal.view(deal.to_move)
        think = hint(view, assess(view, effort=0.1)).think
        facts = [fact for part in parts(think) for fact in part.facts.values()]
        assert {fact for fact in facts if isinstance(fact, Card)}.isdisjoint(view.hand)


def test_twins_are_called_equal_and_a_blunder_is_not():
    view, found, say = asked(tout_on_lead())
    assert "exactly as good" in say(why_not(view, found, card("GO")))
    assert "and 0% with the Herz seven" in say(why_not(view, found, card("H7")))
    assert why_not(view, found, found.action) == hint(view, found).reason
    with pytest.raises(RuleError):
        why_not(view, found, card("SU"))


def test_the_hard_bot_gives_the_hints_reason_and_it_can_be_saved():
    for deal in self_play(6, Random(3)):
        view, found, _ = asked(deal)
        reason = advise(view, Strength.HARD).reason
        assert reason == hint(view, found).reason
        assert Statement.from_json(json.loads(json.dumps(reason.to_json()))) == reason


def test_the_panel_gives_trumps_points_voids_and_the_partner():
    def lines(play, seat):
        return list(map(Wording(names=NAMES, me=seat).say, known(sauspiel(play).view(seat)).lines))

    assert lines("GZ G7 GA G9 EU H7 HA E7", 3) == [
        "The others still hold 8 trumps. You hold 3.",
        "Your side has 0 points, and wins with 60. The other side has 34.",
        "Sepp has no trump.",
        "Resi is the partner, having played the Gras sow.",
    ]
    assert lines("S7 E7 SZ S8 EU", 0)[-2:] == [
        "The partner is whoever holds the Gras sow: Sepp, Resi or Toni.",
        "Probably it is Resi. The signs: Resi led trump (as partners do).",
    ]
