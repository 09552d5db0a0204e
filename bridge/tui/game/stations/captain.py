"""The captain's instrument: the tactical plot, the crew in order, banked totals and objectives."""

from collections.abc import Iterator

from bridge.tui.game.panels.objectives import objective_rows
from bridge.tui.game.panels.plot import draw_plot
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, pad
from rules.state.ships import Ship


def _crew(session: Session, own: Ship, width: int) -> Iterator[list[Span]]:
    view = session.view
    banked = {each.owner: each.amount for each in view.effects if each.kind in ("brilliance", "tribbles")}
    unordered = () if view.round else own.officers  # while they roll initiative
    for who in dict.fromkeys(each for each in (*view.order, *view.next_round, *unordered) if each in own.officers):
        officer, now = view.character(who), view.actor is not None and view.actor.id == who
        mark, ink = ("▸", "bold") if now else ("·", "") if who in view.still_to_act or unordered else ("✓", "dim")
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

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        if canvas.height >= 12:
            plot, lists = canvas.split_across(canvas.width - min(32, canvas.width // 2) - 2, gap=2)
            y = lists.lines([[("CREW", "bold dim")], *_crew(session, ship, lists.width)])
            lists.lines([[("OBJECTIVES", "bold dim")], *objective_rows(session.view, lists.width)], y + 1)
            draw_plot(plot, session, ship)
            return
        goals = objective_rows(session.view, 999)[: max(1, canvas.height - 3)]
        above, below = canvas.split_down(canvas.height - len(goals))
        plot, crew = above.split_across(canvas.width - 23, gap=1)
        draw_plot(plot, session, ship)
        rows = list(_crew(session, ship, 10))
        tall = min(crew.height, (len(rows) + 1) // 2)
        crew.part(width=11).lines(rows[:tall])
        crew.part(x=11).lines(rows[tall:])
        below.lines(goals)
