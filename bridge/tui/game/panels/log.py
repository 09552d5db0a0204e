"""The log panel. It reads only as far back as it shows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile

from bridge.tui.game.session import Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, width_of, wrap
from bridge.voices import remarks
from rules.public.sheets import hostile
from rules.public.words import INITIATIVE, Damaged, Event, Rolled, RoundBegan, SceneBegan, Wounded, counted

INKS = {
    "plain": "text", "quiet": "dim", "good": "good", "bad": "bad", "notice": "notice", "story": "italic story",
    "ruling": "gm", "round": "bold dim",
}  # fmt: skip
MOST_COUNTED = 200  # events
SMALL = 14  # rows, up to which a run of initiative rolls is folded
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


def _with_voices(event: Event, session: Session, width: int, fresh: bool) -> list[list[Span]]:
    said = remarks(event, session.view)

    def spoken(parting: bool) -> list[list[Span]]:
        lines = (line for remark in said if remark.parting == parting for line in wrap(str(remark), width - 3))
        return [[("▌" if fresh else " ", "notice"), INDENT, (line, INKS["story"])] for line in lines]

    return spoken(True) + _rows(event, session.view.gm, width, fresh) + spoken(False)


def _is_ground_initiative(event: Event) -> bool:
    return isinstance(event, Rolled) and event.action == INITIATIVE and event.pool


def _entries(events: Iterable[Event], folded: bool) -> Iterator[list[Event]]:
    """One event each, but for a run of initiative rolls, which would bury whatever started the fight."""
    for is_run, group in groupby(events, lambda each: folded and _is_ground_initiative(each)):
        if is_run:
            yield list(group)
        else:
            yield from ([each] for each in group)


def _folded_row(rolls: int, fresh: bool) -> list[Span]:
    return [("▌" if fresh else " ", "notice"), "", (f"{rolls} roll initiative. PgUp shows the dice.", "dim")]


def _has_waited(session: Session) -> bool:
    return len(session.since_their_turn()) > len(session.fresh)


def _news(session: Session) -> list[Event]:
    """What has happened since this player last acted, in order. Their own shots were no part of their wait."""
    since = session.since_their_turn()[::-1]
    if not _has_waited(session):
        return since
    theirs = session.characters_of_the_player()
    return [each for each in since if not (isinstance(each, Damaged) and each.by in theirs)]


def _totals(hits: Iterable[Damaged]) -> list[str]:
    """Of the two ships that took the most."""
    taken: Counter[str] = Counter()
    for each in hits:
        taken[each.name] += each.rolled
    return [f"{name} −{points}" for name, points in taken.most_common(2)]


def _digest(session: Session) -> str:
    """What our side has lost, as the lines that say so may have scrolled away."""
    side, news, own = session.view.side, _news(session), session.ship.id if session.ship else ""
    damage = [each for each in news if isinstance(each, Damaged)]
    hits = [each for each in damage if own in (each.ship, each.screen)]
    losses = {
        "shields": sum(each.shields for each in hits if each.screen == own),
        "hull": sum(each.hull for each in hits if each.ship == own),
    }
    lost = ", ".join(f"{what} −{points}" for what, points in losses.items() if points)
    told = [f"{counted(len(hits), 'hit')} on us: {lost or 'no harm'}"] if hits else []
    told += _totals(each for each in damage if each.side == side and own not in (each.ship, each.screen))
    hurt = {each.name: each.level for each in news if isinstance(each, Wounded) and each.side == side and each.points}
    told += [f"{name} {'hurt' if level == 'healthy' else level}" for name, level in hurt.items()]
    return ", ".join(told)


def _dealt(session: Session) -> str:
    """And what the others have."""
    hits = (each for each in _news(session) if isinstance(each, Damaged) and hostile(each.side, session.view.side))
    return ", ".join(_totals(hits))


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
        self._fresh_rows = 0  # of the last step
        self._unread_rows = 0  # since this player last acted
        self._result = ("", 0)  # in brief, and the rows that its first roll takes in full

    def _read(self, session: Session, width: int, wanted: int) -> None:
        if self._made_for == (session.version, len(session.fresh), width, wanted):
            return
        self._made_for, self._rows, self._fresh_rows = (session.version, len(session.fresh), width, wanted), [], 0
        self._unread_rows = 0
        gm, fresh = session.view.gm, len(session.fresh)
        result, since = _own_result(session), max(fresh, len(session.since_their_turn()))
        self._result = (result, len(_rows(session.fresh[0], gm, width, True)) if result else 0)
        index = 0
        for entry in _entries(session.log_backwards(), folded=self.page <= SMALL and not self.back):
            if len(self._rows) >= wanted and (index >= since or index > MOST_COUNTED):
                break
            if len(entry) > 1:
                self._rows.append(_folded_row(len(entry), index < since))
            else:
                self._rows += reversed(_with_voices(entry[0], session, width, index < since))
            self._fresh_rows = len(self._rows) if index < fresh else self._fresh_rows
            self._unread_rows = len(self._rows) if index < since else self._unread_rows
            index += len(entry)

    def draw(self, canvas: Canvas, session: Session) -> None:
        self.page = room = max(1, canvas.height - 1)
        self._read(session, canvas.width, self.back + room)
        self.back = max(0, min(self.back, len(self._rows) - room))
        canvas.put(0, 0, "─" * canvas.width, "faint")
        unseen = 0 if session.just_begun else self._fresh_rows - room
        hidden = 0 if session.just_begun else self._unread_rows - room
        heading = canvas.part(width=canvas.width - width_of(self._more(hidden + 1 if hidden > 0 else 0)) - 1)
        digest = _digest(session)
        x = heading.line(1, 0, (" Log ", "bold"), (f" {digest} " * bool(digest), "bold reverse bad"))
        rows = self._rows[self.back : self.back + room]
        result, its_rows = self._result
        if result and unseen >= its_rows and not self.back:
            if x + width_of(result) + 2 <= heading.width:
                x = heading.line(x, 0, (f" {result} ", "notice"))
            elif room > 2:
                rows[-1], hidden = [(f"↑{result}", "notice")], hidden + 1
                if rows[-2][1] == INDENT:  # the end of some other line would read as the end of this one
                    rows[-2] = [rows[-2][0], (f"{INDENT}…", "dim")]
        if (dealt := _dealt(session)) and x + width_of(dealt) + 3 <= heading.width:
            x = heading.line(x, 0, " " if digest else "", (f" {dealt} ", "bold reverse good"))
        if (digest or dealt) and _has_waited(session):
            since = f" while {session.view.character(session.up).name} waited "
            heading.put(x, 0, since if x + width_of(since) <= heading.width else "", "dim")
        canvas.right(0, (self._more(hidden), "bold notice"), ("─", "faint"))
        canvas.part(y=1).lines(reversed(rows))

    def _more(self, hidden: int) -> str:
        if self.back:
            return f" ↓ {self.back} newer: PgDn "
        return f" ↑ {hidden} more: PgUp " if hidden > 0 else ""
