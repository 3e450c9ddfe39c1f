"""What the board says about a change: what it has kept, and what it had to drop."""

from schafkopf.rules.facts import Seat
from schafkopf.text.moves import action_label
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import move_name
from schafkopf_tutor.games.board.commands import Tool
from schafkopf_tutor.games.board.comments import told
from schafkopf_tutor.games.board.desk import Desk
from schafkopf_tutor.games.board.edits import Edit
from schafkopf_tutor.shared.scene import Choice, Message


def reports(desk: Desk, words: Wording) -> tuple[Message, ...]:
    lines = [words.say(desk.notice)] if desk.notice else []
    if desk.edit:
        lines += _account(desk.edit, words)
    if not lines:
        return ()
    undo = Choice.of(Tool.UNDO, words("board.undo")) if desk.earlier else None
    return (Message(" ".join(lines), "plan" if undo else "bad", tool=undo),)


def _account(edit: Edit, words: Wording) -> list[str]:
    if edit.dropped:
        lines = [words("board.dropped", kept=edit.kept, dropped=edit.dropped)]
    else:
        lines = [] if edit.loss else [words("board.all-kept" if edit.kept else "board.changed")]
    if loss := edit.loss:
        # The rules speak to the player, and the board about him.
        is_rule = not loss.why.key.startswith("board.")
        who, name = Seat(loss.move.seat), move_name(loss.deal, loss.move.action, words)
        why = told(who, loss.why, words) if is_rule else words.say(loss.why)
        lines += [words("board.first-lost", who=who, move=name), why]
    if edit.lost_auction:
        lines.append(words("board.no-auction"))
    for move in edit.put_away:
        label = action_label(edit.board.deal, move.action)
        lines.append(words("board.put-away", who=Seat(move.seat), move=label))
    return lines
