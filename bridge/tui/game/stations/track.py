"""The range track, which Helm and Tactical both draw."""

from collections.abc import Sequence
from functools import partial

from bridge.tui.game.panels.plot import contact_ink
from bridge.tui.game.session import Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import short_name, width_of
from rules.public.game import Contact
from rules.public.sheets import BANDS, FORE, Ship

SHORT_NAMES = ("point", "short", "medium", "long", "far")


def _posture(own: Ship, other: Contact) -> str:
    arcs = "bow on" if other.facing[own.id] == FORE else "stern on"
    chase = ", fleeing" if other.fleeing else ", in pursuit" if other.pursuing == own.id else ""
    return f"{other.name}, {arcs}{chase}"


def _torpedoes(canvas: Canvas, session: Session, own: Ship, other: Contact, start: int, end: int) -> None:
    for salvo in session.view.countdowns:
        if salvo.kind == "torpedoes" and {salvo.source, salvo.ship} == {own.id, other.id}:
            left = max(0, salvo.due - session.view.segment)
            share, incoming = min(0.9, (left + 1) / 11), salvo.ship == own.id
            x = start + round((end - start - 3) * (share if incoming else 1 - share))
            canvas.put(x, 0, f"<*{left}" if incoming else f"{left}*>", "bold bad" if incoming else "bold warn")


def draw_track(canvas: Canvas, session: Session, own: Ship, others: Sequence[Contact], ink: str) -> None:
    """The bands across the top, and a lane for each ship that there is room for."""
    tall, home = 2 if canvas.height > 2 * len(others) else 1, 5
    step = (canvas.width - home) // len(BANDS)
    for band, name in enumerate(BANDS if step > 11 else SHORT_NAMES):
        here = any(own.ranges[other.id] == band for other in others)
        canvas.centre(0, (name, f"bold {ink}" if here else "dim"), around=home + band * step + step // 2)
    room = max(1, (canvas.height - 1) // tall)
    first = max(0, others.index(session.target) - room + 1) if session.target in others and session.target else 0
    if hidden := max(0, len(others) - room):
        canvas.button(0, 0, partial(session.next_target, 1), (f"+{hidden}", f"bold {ink}"))
    for number, other in enumerate(others[first : first + room]):
        lane = canvas.part(y=1 + number * tall, height=tall)
        lane.on_click(partial(lambda ship, *_: session.aim_at(ship), other.id))
        x = home + own.ranges[other.id] * step + step // 2
        lane.put(home, 0, "".join("─" * (step // 2) + "┼" + "─" * (step - step // 2 - 1) for _ in BANDS), "faint")
        their_ink = contact_ink(session.view, other)
        ahead, bow_on = own.facing[other.id] == FORE, other.facing[own.id] == FORE
        lane.put(0, 0, "US ▶" if ahead else "◀ US", f"bold {ink}")
        name = f" {short_name(other.name, 2 * step - 2)} "
        name_at = x + 1 if own.ranges[other.id] < 3 else x - width_of(name)
        _torpedoes(lane, session, own, other, home, x if tall > 1 else min(x, name_at))
        lane.put(x, 0, "◀" if bow_on else "▶", f"bold {their_ink}")
        name_ink = f"{'bold ' * (other is session.target)}{their_ink}"
        if tall > 1:
            lane.centre(tall - 1, (_posture(own, other), name_ink), around=x)
        else:
            lane.put(name_at, 0, name, name_ink)
