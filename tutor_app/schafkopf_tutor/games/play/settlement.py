"""The end of a deal: its result, its bill and the score sheet."""

from dataclasses import replace

from schafkopf.rules.bill import Bill, Line
from schafkopf.rules.facts import Seat
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.play.sitting import Sight, Sitting
from schafkopf_tutor.shared.scene import Message, Outcome, Scene, Sheet, Tone


def progress_line(sitting: Sitting, words: Wording) -> tuple[str, ...]:
    if not sitting.agreement.is_match:
        return ()
    if sitting.setups:
        return (words("play.game-of", n=sitting.number + 1, of=len(sitting.setups)),)
    number, length = sitting.earlier.games_played + 1, sitting.agreement.rules.match_length
    return (words("play.game-of" if number <= length else "play.tie-break", n=number, of=length),)


def settled(scene: Scene, sitting: Sitting, words: Wording) -> Scene:
    """`scene` with the bill of its finished deal."""
    bill, felt = sitting.deal.bill, scene.felt
    assert bill is not None and felt is not None
    is_own = sitting.sight is Sight.OWN
    own = bill.payout[sitting.seat] if is_own else 0
    tone: Tone = "good" if own > 0 else "bad" if own < 0 else "plain"
    payouts = bill.payout[sitting.seat :] + bill.payout[: sitting.seat]
    players = tuple(
        replace(player, says=_signed(words, paid) if paid else "")
        for player, paid in zip(
            felt.players, (0 if is_own else payouts[0], *payouts[1:]), strict=True
        )
    )
    key = f"play.{'gain' if own > 0 else 'loss'}"
    if sitting.agreement.rules.for_tokens:
        key += "-tokens"
    messages = [Message(words.say(bill.result), tone, words(key, amount=abs(own)) if own else "")]
    messages += [Message(words.say(note)) for note in bill.notes]
    sheets = [bill_sheet(bill, words)] if bill.lines else []
    title = words("replay.won" if own > 0 else "replay.lost")
    outcome = Outcome(title, _signed(words, own), tone) if own else None
    prompt = ""
    if sitting.agreement.is_match:
        sheets.append(score_sheet(sitting, words))
    if sitting.agreement.is_match and not sitting.setups:
        prompt = _match_result(sitting, words)
        outcome = _standing(sitting, words) if is_own and sitting.match.is_over else outcome
    return replace(
        scene,
        felt=replace(felt, players=players, outcome=outcome),
        prompt=prompt,
        messages=tuple(messages),
        sheets=tuple(sheets),
    )


def bill_sheet(bill: Bill, words: Wording) -> Sheet:
    def amount(line: Line) -> str:
        if line.times != 1:
            return f"× {line.times}"
        return str(line.add) if line is bill.lines[0] else f"+ {line.add}"

    lines = tuple((words.say(line.what), amount(line)) for line in bill.lines)
    return Sheet(words("play.bill"), lines, total=(words("play.value"), str(bill.value)))


def score_sheet(sitting: Sitting, words: Wording) -> Sheet:
    match = sitting.match
    lines, games = [], 0
    for bill, payouts in zip(match.bills, match.sheet, strict=True):
        games += bill.counts_as_game
        label = str(games) if bill.counts_as_game else words("play.passed")
        if bill.counts_as_game or any(payouts):
            lines.append((label, *(_signed(words, paid) for paid in payouts)))
    if match.is_over and match.pot:
        share = _signed(words, match.pot // match.rules.seats)
        lines.append((words("play.pot-shared"), *[share] * match.rules.seats))
    return Sheet(
        words("play.tokens" if match.rules.for_tokens else "play.score-sheet"),
        tuple(lines),
        head=(words("play.game"), *(words.label(seat) for seat in _seats_by_player(sitting))),
        total=(words("play.total"), *(_signed(words, total) for total in match.totals)),
    )


def _match_result(sitting: Sitting, words: Wording) -> str:
    match = sitting.match
    if not match.is_over:
        return words("play.tied") if match.games_played >= match.rules.match_length else ""
    best = max(match.totals)
    winner = _seats_by_player(sitting)[match.totals.index(best)]
    if sitting.sight is not Sight.OWN:
        return words("play.match-over", who=winner, total=best)
    key = "play.match-won" if winner == sitting.seat else "play.match-lost"
    return words(key, who=winner, total=best, place=_place(sitting), of=match.rules.seats)


def _standing(sitting: Sitting, words: Wording) -> Outcome:
    match = sitting.match
    place, total = _place(sitting), _signed(words, match.totals[sitting.player])
    if place == 1:
        return Outcome(words("play.first-place"), total, "good")
    return Outcome(words("play.place", place=place, of=match.rules.seats), total, "plain")


def _place(sitting: Sitting) -> int:
    totals = sitting.match.totals
    return 1 + sum(total > totals[sitting.player] for total in totals)


def _seats_by_player(sitting: Sitting) -> list[Seat]:
    return [
        Seat(sitting.earlier.seat_of(player)) for player in range(sitting.agreement.rules.seats)
    ]


def _signed(words: Wording, amount: int) -> str:
    return words.fill("{amount:signed}", amount=amount)
