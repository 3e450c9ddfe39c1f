"""The named tables, and how a preset and its options become `Rules`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, partial
from typing import Any

from pydantic import ValidationError

from schafkopf.cards import ALL_CARDS, LONG_DECK, SHORT_DECK, Cards, parse_cards
from schafkopf.rules.contracts import Kind, Level, bavarian
from schafkopf.rules.facts import Statement
from schafkopf.rules.options import (
    Options,
    SchafkopfOptions,
    SchneiderAt,
    SheepsheadOptions,
    Tariff,
)
from schafkopf.rules.refusals import RuleError, problem
from schafkopf.rules.ruleset import AllPass, Family, Partnering, Rules
from schafkopf.rules.validation import expectation

_ONE_POINT = Tariff(partner=1, single=1, bonus=1)
_BLIND_SIZES = {5: 2, 4: 4, 3: 2}
"""In Sheepshead, by the number of players."""
_PICKERS_GAMES = {
    Partnering.CALLED_ACE: (Kind.CALL, Kind.ALONE),
    Partnering.HIGHEST_MISSING: (Kind.CALL, Kind.ALONE),
    Partnering.LOW_TRUMP: (Kind.CALL, Kind.ALONE),
    Partnering.JACK: (Kind.JACK, Kind.ALONE),
    Partnering.NOBODY: (Kind.ALONE,),
}


def _bavarian(name: str, options: SchafkopfOptions) -> Rules:
    games = [it for it in bavarian.GAMES if not it.is_extra or it.kind in options.extra_games]
    levels = [Level(game.kind) for game in games if game.is_bid]
    touts = [Level(game.kind, tout=True) for game in games if game.has_tout]
    return Rules(
        preset=name,
        options=options,
        family=Family.BAVARIAN,
        seats=4,
        deck=LONG_DECK if options.deck == "long" else SHORT_DECK,
        match_length=8,
        partnering=Partnering.SOW,
        all_pass=AllPass(options.all_pass),
        tariff=options.tariff,
        games=tuple(game.kind for game in games if game.has_sides),
        ladder=(*levels, *touts),
        game_without_sides=Kind.RAMSCH,
        doubling=options.doubling,
        max_kontras=options.max_kontras,
        may_run_away=options.deck == "long",
        withhold_sow=options.withhold_sow and options.deck == "long",
        declarers_schneider_at=options.schneider_at.declarers,
        defenders_schneider_at=options.schneider_at.defenders,
        schwarz=options.schwarz,
        wenz_runners=options.wenz_runners,
    )


def _sheepshead(name: str, options: SheepsheadOptions) -> Rules:
    has_partner = options.players == 5
    partnering = Partnering(options.partner) if has_partner else Partnering.NOBODY
    return Rules(
        preset=name,
        options=options,
        family=Family.AMERICAN,
        seats=options.players,
        deck=LONG_DECK,
        match_length=10,
        partnering=partnering,
        all_pass=AllPass(options.all_pass),
        tariff=_ONE_POINT,
        games=_PICKERS_GAMES[partnering],
        game_without_sides=Kind.LEASTER,
        blind_size=_BLIND_SIZES[options.players],
        max_kontras=2 if options.cracking else 0,
        may_blitz=options.blitz,
        may_go_alone=has_partner,
        under_only_aces=options.under == "only-aces",
        bury_needs_trick=True,
        double_on_the_bump=options.double_on_the_bump,
        leaster_needs_trick=options.leaster_needs_trick,
    )


def _home(seats: int, deck: Cards, partnering: Partnering, name: str, options: Options) -> Rules:
    return Rules(
        preset=name,
        options=options,
        family=Family.AMERICAN,
        seats=seats,
        deck=deck,
        match_length=2 * seats,
        partnering=partnering,
        all_pass=AllPass.LEASTER,
        tariff=_ONE_POINT,
        games=_PICKERS_GAMES[partnering],
        game_without_sides=Kind.LEASTER,
        blind_size=2,
        for_tokens=True,
        may_go_alone=False,
        declarers_schneider_at=None,
        schwarz=None,
        double_on_the_bump=True,
    )


@dataclass(frozen=True)
class _Preset:
    build: Callable[[str, Any], Rules]
    options: Options


_PRESETS = {
    "schafkopf": _Preset(_bavarian, SchafkopfOptions()),
    "wirtshaus": _Preset(
        _bavarian,
        SchafkopfOptions(
            tariff=Tariff(partner=10, single=20, bonus=5),
            extra_games=("bettel", "farbgeier", "farbwenz", "geier"),
            doubling=True,
            max_kontras=None,
            all_pass="pot",
            schneider_at=SchneiderAt(declarers=29, defenders=29),
            schwarz="no-points",
            withhold_sow=True,
            wenz_runners=3,
        ),
    ),
    "kurz": _Preset(
        _bavarian,
        SchafkopfOptions(
            deck="short", extra_games=("farbwenz", "geier"), doubling=True, all_pass="ramsch"
        ),
    ),
    "sheepshead": _Preset(_sheepshead, SheepsheadOptions()),
    "home-3": _Preset(partial(_home, 3, LONG_DECK, Partnering.NOBODY), Options()),
    "home-4": _Preset(
        partial(_home, 4, LONG_DECK + parse_cards("6S 6D"), Partnering.LOW_TRUMP), Options()
    ),
    "home-5": _Preset(partial(_home, 5, ALL_CARDS, Partnering.HIGHEST_MISSING), Options()),
}
PRESETS = tuple(_PRESETS)
DEFAULT_PRESET = PRESETS[0]


def load_rules(preset: str = DEFAULT_PRESET, options: Mapping[str, Any] | None = None) -> Rules:
    """The rules of `preset`, with `options` changed. Raises `RuleError` for unknown ones."""
    if preset not in _PRESETS:
        raise problem("unknown-rules", name=preset[:40], known=_suggest(preset, PRESETS))
    return _PRESETS[preset].build(preset, _changed(preset, options)) if options else _usual(preset)


def changed_options(rules: Rules) -> dict[str, Any]:
    """The options that differ from the preset's, as `load_rules` takes them."""
    usual = _PRESETS[rules.preset].options.model_dump(mode="json")
    chosen = rules.options.model_dump(mode="json")
    return {name: value for name, value in chosen.items() if value != usual[name]}


@cache
def _usual(preset: str) -> Rules:
    return _PRESETS[preset].build(preset, _PRESETS[preset].options)


def _changed(preset: str, changes: Mapping[str, Any]) -> Options:
    usual = _PRESETS[preset].options
    values = usual.model_dump()
    for name, value in changes.items():
        if not values:
            raise problem("no-options", preset=preset)
        if name not in values:
            raise problem("unknown-option", name=str(name)[:40], known=_suggest(name, values))
        both_nested = isinstance(value, Mapping) and isinstance(values[name], dict)
        values[name] = {**values[name], **value} if both_nested else value
    try:
        return type(usual).model_validate(values)
    except ValidationError as error:
        raise _bad_option(error) from None


def _bad_option(error: ValidationError) -> RuleError:
    first = error.errors()[0]
    name = ".".join(part for part in first["loc"] if isinstance(part, str))
    if first["type"] == "extra_forbidden":
        return problem("unknown-option-part", name=name[:60])
    value = repr(first["input"])[:40]
    return problem("bad-option", name=name, value=value, detail=expectation(first))


def _suggest(name: object, known: Iterable[str]) -> Statement:
    names = tuple(known)
    if close := get_close_matches(str(name)[:40].lower(), names, n=1):
        return Statement("problem.did-you-mean", name=close[0])
    return Statement("problem.known-names", names=names)
