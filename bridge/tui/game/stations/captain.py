"""The captain's instrument: the tactical plot, the crew in order, banked totals and objectives."""

from collections.abc import Iterator

from bridge.tui.game.panels.objectives import objective_rows
from bridge.tui.game.panels.plot import draw_plot
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, pad
from rules.public.sheets import Ship


def _crew(session: Session, own: Ship, width: int) -> Iterator[list[Span]]:
    view = session.view
    banked = {each.owner: each.amount for each in view.effects if each.kind in ("brilliance", "tribbles")}
    unordered = () if view.round else own.officers  # while they roll initiative
    for who in dict.fromkeys(each for each in (*view.order, *view.next_round, *unordered) if each in own.officers):
        officer, now = view.character(who), view.actor is not None and view.actor.id == who
        mark, ink = ("▸", "bold") if now else ("·", "") if who in view.still_to_act or unordered else ("✓", "dim")
        total = f" ★{banked[who]}" if who in banked else ""
        post = f" {officer.stations[0]}" if width > 20 and not total else ""
        name = pad(officer.name, min(14, width - 1 - (12 if width > 20 else len(total))))
        yield [(f"{mark}{name}", ink), (post, officer.stations[0]), (total, "bold captain")]


class CaptainTab(StationTab):
    name, label, key, instrument = "captain", "Captain", "1", "Command"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        goals = objective_rows(session.view, canvas.width if self.with_viewscreen else 999)
        if self.with_viewscreen:
            rows = list(_crew(session, ship, canvas.width // 2 - 1))
            tall = (len(rows) + 1) // 2
            crew, below = canvas.split_down(tall + (tall + len(goals) < canvas.height))
        else:
            above, below = canvas.split_down(canvas.height - min(len(goals), max(1, canvas.height - 3)))
            plot, crew = above.split_across(canvas.width - 22)
            draw_plot(plot.part(width=plot.width - 1), session, ship)
            rows = list(_crew(session, ship, 10))
            tall, goals = min(crew.height, (len(rows) + 1) // 2), goals[: below.height]
        left, right = crew.split_across(crew.width // 2)
        left.lines(rows[:tall])
        right.lines(rows[tall:])
        below.lines(goals)
