"""The captain's instrument: the tactical plot, the crew in order, banked totals and objectives."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from math import cos, pi, sin

from bridge.desk.desk import Desk
from bridge.desk.objectives import objective_rows
from bridge.desk.ship_panel import contact_ink
from bridge.stations.tab import StationTab
from bridge.widgets.canvas import Canvas
from bridge.widgets.dots import draw_arc
from bridge.widgets.text import Span, fit, pad
from rules.starship.state import BANDS, FORE, Ship
from rules.view import Contact


def draw_plot(canvas: Canvas, desk: Desk, own: Ship) -> None:
    """We are in the middle, bow to the right, with a ring for each band."""
    view, roomy = desk.view, canvas.height >= 9
    for band in range(len(BANDS)) if roomy else (2, 4):
        draw_arc(canvas, "faint", (band + 1) / len(BANDS), spacing=1 if band == 4 else 3)
    mid_x, mid_y = (canvas.width - 1) / 2, (canvas.height - 1) / 2
    sides: dict[bool, list[Contact]] = defaultdict(list)
    for other in desk.others:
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
    for other in sorted(desk.others, key=lambda each: each is desk.target):
        x, y = map(round, places[other.id])
        ink, points_left = contact_ink(view, other), (own.facing[other.id] == FORE) == (other.facing[own.id] == FORE)
        if other is desk.target or (roomy and len(places) < 8):
            canvas.centre(y - 1 if y else 1, (fit(other.name, canvas.width // 2), ink), around=x)
        mark = "●" if not other.officers else "◀" if points_left else "▶"
        canvas.button(x, y, partial(desk.aim_at, other.id), (mark, f"bold {ink}"))
    canvas.put(round(mid_x), round(mid_y), "▶", "bold captain")
    if roomy:
        canvas.put(0, canvas.height - 1, "astern", "dim")
        canvas.right(canvas.height - 1, ("ahead", "dim"))


def _crew(desk: Desk, own: Ship, width: int) -> Iterator[list[Span]]:
    view = desk.view
    banked = {each.owner: each.amount for each in view.effects if each.kind in ("brilliance", "tribbles")}
    for who in dict.fromkeys(each for each in (*view.order, *view.next_round) if each in own.officers):
        officer, now = view.character(who), view.actor is not None and view.actor.id == who
        mark, ink = ("▸", "bold") if now else ("·", "") if who in view.still_to_act else ("✓", "dim")
        total = f" ★{banked[who]}" if who in banked else ""
        row: list[Span] = [
            (f"{mark}{pad(officer.name, min(14, width - 1 - len(total)))}", ink),
            (total, "bold captain"),
        ]
        if width > 24:
            row[1:1] = [(f" {pad(officer.stations[0], 11)}", officer.stations[0])]
        yield row


class CaptainTab(StationTab):
    name, label, key, instrument = "captain", "Captain", "1", "Tactical plot"

    def draw_instrument(self, canvas: Canvas, desk: Desk, ship: Ship) -> None:
        if canvas.height >= 12:
            plot, lists = canvas.split_across(canvas.width - min(32, canvas.width // 2) - 2, gap=2)
            y = lists.lines([[("CREW", "bold dim")], *_crew(desk, ship, lists.width)])
            lists.lines([[("OBJECTIVES", "bold dim")], *objective_rows(desk.view, lists.width)], y + 1)
            draw_plot(plot, desk, ship)
            return
        goals = objective_rows(desk.view, 999)[: max(1, canvas.height - 3)]
        above, below = canvas.split_down(canvas.height - len(goals))
        plot, crew = above.split_across(canvas.width - 23, gap=1)
        draw_plot(plot, desk, ship)
        rows = list(_crew(desk, ship, 10))
        tall = min(crew.height, (len(rows) + 1) // 2)
        crew.part(width=11).lines(rows[:tall])
        crew.part(x=11).lines(rows[tall:])
        below.lines(goals)
