"""The tactical plot: every ship around ours, by range and facing."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import cos, pi, sin

from bridge.tui.game.session import Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.dots import draw_arc
from bridge.tui.kit.text import fit
from rules.public.game import Contact, View
from rules.public.sheets import BANDS, FORE, Ship, hostile


def contact_ink(view: View, ship: Contact) -> str:
    return "bad" if hostile(view.side, ship.side) else "good" if ship.side == view.side else "notice"


def draw_plot(canvas: Canvas, session: Session, own: Ship, pick: Callable[[str], object] | None = None) -> None:
    """We are in the middle, bow to the right, with a ring for each band. A click aims, unless it is to `pick`."""
    view, roomy = session.view, canvas.height >= 9
    for band in range(len(BANDS)) if roomy else (2, 4):
        draw_arc(canvas, "faint", (band + 1) / len(BANDS), spacing=1 if band == 4 else 3)
    mid_x, mid_y = (canvas.width - 1) / 2, (canvas.height - 1) / 2
    sides: dict[bool, list[Contact]] = defaultdict(list)
    for other in session.others:
        sides[own.facing[other.id] == FORE].append(other)
    places = {own.id: (mid_x, mid_y)}
    for ahead, ships in sides.items():
        for number, other in enumerate(ships):
            angle = (0 if ahead else pi) + ((number + 1) / (len(ships) + 1) - 0.5) * 0.85 * pi
            reach = (own.ranges[other.id] + 1) / len(BANDS)
            places[other.id] = (mid_x + mid_x * reach * cos(angle), mid_y + mid_y * reach * sin(angle))
    for salvo in view.countdowns:
        if salvo.kind == "torpedoes" and salvo.ship in places and salvo.source in places:
            (x0, y0), (x1, y1) = places[salvo.ship], places[salvo.source]
            share = min(0.85, (salvo.due - view.segment + 2) / 12)
            canvas.put(round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share), "*", "bold warn")
    for other in sorted(session.others, key=lambda each: each is session.target):
        x, y = map(round, places[other.id])
        ink, points_left = contact_ink(view, other), (own.facing[other.id] == FORE) == (other.facing[own.id] == FORE)
        if other is session.target or (roomy and len(places) < 8):
            canvas.centre(y - 1 if y else 1, (fit(other.name, canvas.width * 2 // 3), ink), around=x)
        mark = "●" if not other.officers else "◀" if points_left else "▶"
        canvas.button(x, y, partial(pick or session.aim_at, other.id), (mark, f"bold {ink}"))
    canvas.put(round(mid_x), round(mid_y), "▶", "bold captain")
    if roomy:
        canvas.put(0, canvas.height - 1, "astern", "dim")
        canvas.right(canvas.height - 1, ("ahead", "dim"))
