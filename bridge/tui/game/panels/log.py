"""The log panel. It reads only as far back as it shows."""

import re
from collections import Counter
from itertools import takewhile

from bridge.tui.game.session import Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, width_of, wrap
from bridge.voices import remarks
from rules.base.events import Damaged, Event, Rolled, RoundBegan, SceneBegan, Wounded
from rules.base.words import counted
from rules.state.world import hostile

INKS = {
    "plain": "text", "quiet": "dim", "good": "good", "bad": "bad", "notice": "notice", "story": "italic story",
    "ruling": "gm", "round": "bold dim",
}  # fmt: skip
INDENT = "  "
DRAMA_DIE = re.compile(r"(\[\d\])")


def _rows(event: Event, gm: bool, width: int, fresh: bool) -> list[list[Span]]:
    margin: Span = ("▌" if fresh else " ", "notice")
    if isinstance(event, RoundBegan | SceneBegan):
        return [[margin, (f"── {event.text(gm)} ──", INKS["round"])]]
    ink = INKS[event.tone] if fresh or event.tone != "plain" else "dim"
    result, working = event.line
    result = f"(secret) {result}" if event.audience == "gm" else result
    left = len("".join(result.split()))  # wrapping moves only spaces, so the rest count the way to the arithmetic
    rows = []
    for index, line in enumerate(wrap(f"{result} {working}", width - 3)):
        ends = [at + 1 for at, char in enumerate(line) if not char.isspace()][:left]
        cut, left = max(ends, default=0), left - len(ends)
        pieces = DRAMA_DIE.split(line[cut:]) if isinstance(event, Rolled) and event.pool else [line[cut:]]
        spans = [(piece, "bold reverse warn" if number % 2 else "dim") for number, piece in enumerate(pieces)]
        rows.append([margin, INDENT if index else "", (line[:cut], ink), *spans])
    return rows


def _said(event: Event, session: Session, width: int, fresh: bool) -> list[list[Span]]:
    lines = (line for remark in remarks(event, session.view) for line in wrap(str(remark), width - 3))
    return [[("▌" if fresh else " ", "notice"), INDENT, (line, INKS["story"])] for line in lines]


def _digest(session: Session) -> str:
    """What our side has lost since this player last acted, as the lines that say so may have scrolled away."""
    side, since = session.view.side, session.since_their_turn()[::-1]
    hits = [each for each in since if isinstance(each, Damaged) and each.side == side]
    losses = {"shields": sum(each.shields for each in hits), "hull": sum(each.hull for each in hits)}
    told = [f"{what} −{points}" for what, points in losses.items() if points]
    hurt = {each.name: each.level for each in since if isinstance(each, Wounded) and each.side == side and each.points}
    told += [f"{name} {'hurt' if level == 'healthy' else level}" for name, level in hurt.items()]
    return f"{counted(len(hits), 'hit')} on us: " * bool(hits) + ", ".join(told)


def _dealt(session: Session) -> str:
    """And what the others have."""
    taken: Counter[str] = Counter()
    for each in session.since_their_turn():
        if isinstance(each, Damaged) and hostile(each.side, session.view.side):
            taken[each.name] += each.rolled
    return ", ".join(f"{name} −{points}" for name, points in taken.most_common(2))


def _own_result(session: Session) -> str:
    """The roll that began the last step, in brief, for when the turns that followed have pushed it out of sight."""
    first = session.fresh[0] if session.fresh else None
    if not isinstance(first, Rolled) or first.side != session.view.side:
        return ""
    if first.who and session.view.character(first.who).autopilot:
        return ""
    later = (each for each in session.fresh if isinstance(each, Rolled))
    rolls = takewhile(lambda each: (each.who, each.deed) == (first.who, first.deed), later)
    return f"{first.name} {first.deed}: " + " ".join(f"{each.total}. {each.outcome}".strip() for each in rolls)


class LogPanel:
    def __init__(self) -> None:
        self.back = 0  # rows scrolled
        self.page = 1
        self._made_for = (-1, 0, 0, 0)
        self._rows: list[list[Span]] = []  # the newest first
        self._fresh_rows = 0
        self._result = ("", 0)  # in brief, and the rows that its first roll takes in full

    def _read(self, session: Session, width: int, wanted: int) -> None:
        if self._made_for == (session.version, len(session.fresh), width, wanted):
            return
        self._made_for, self._rows, self._fresh_rows = (session.version, len(session.fresh), width, wanted), [], 0
        gm, fresh = session.view.gm, len(session.fresh)
        result, since = _own_result(session), max(fresh, len(session.since_their_turn()))
        self._result = (result, len(_rows(session.fresh[0], gm, width, True)) if result else 0)
        for index, event in enumerate(session.log_backwards()):
            if len(self._rows) >= wanted and (index >= fresh or index > 200):
                break
            self._rows += reversed(_rows(event, gm, width, index < since) + _said(event, session, width, index < since))
            self._fresh_rows = len(self._rows) if index < fresh else self._fresh_rows

    def draw(self, canvas: Canvas, session: Session) -> None:
        self.page = room = max(1, canvas.height - 1)
        self._read(session, canvas.width, self.back + room)
        self.back = max(0, min(self.back, len(self._rows) - room))
        canvas.put(0, 0, "─" * canvas.width, "faint")
        unseen = 0 if session.just_begun else self._fresh_rows - room
        more = f" ↓ {self.back} newer: PgDn " if self.back else f" ↑ {unseen} more: PgUp " * (unseen > 0)
        heading = canvas.part(width=canvas.right(0, (more, "bold notice"), ("─", "faint")))
        digest = _digest(session)
        x = heading.line(1, 0, (" Log ", "bold"), (f" {digest} " * bool(digest), "bold reverse bad"))
        rows = self._rows[self.back : self.back + room]
        result, its_rows = self._result
        if result and unseen >= its_rows and not self.back:
            if x + width_of(result) + 2 <= heading.width:
                x = heading.line(x, 0, (f" {result} ", "notice"))
            elif room > 2:
                rows[-1] = [(f"↑{result}", "notice")]
                if rows[-2][1] == INDENT:  # the end of some other line would read as the end of this one
                    rows[-2] = [rows[-2][0], (f"{INDENT}…", "dim")]
        if (dealt := _dealt(session)) and x + width_of(dealt) + 3 <= heading.width:
            x = heading.line(x, 0, " " if digest else "", (f" {dealt} ", "bold reverse good"))
        if (digest or dealt) and len(session.since_their_turn()) > len(session.fresh):
            since = f" while {session.view.character(session.up).name} waited "
            heading.put(x, 0, since if x + width_of(since) <= heading.width else "", "dim")
        canvas.part(y=1).lines(reversed(rows))
