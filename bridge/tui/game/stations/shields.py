"""The Shields instrument: the ship with its two arcs, and what is coming at each."""

from collections.abc import Iterator

from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.dots import draw_arc, draw_hull
from bridge.tui.kit.text import Span, short_name
from rules.public.game import countdown_text, hit_dice, is_shielded, rating
from rules.public.sheets import AFT, BANDS, FORE, Ship, hostile
from rules.public.words import counted


def _state(ship: Ship, arc: str) -> tuple[str, str]:
    if not is_shielded(ship, arc):
        return "BARE", "bold bad"
    return ("REINFORCED", "bold good") if ship.reinforced == arc else ("shielded", "shields")


def _threats(session: Session, ship: Ship, arc: str, width: int) -> Iterator[list[Span]]:
    view = session.view
    for salvo in sorted(view.countdowns, key=lambda each: each.due):
        if salvo.kind == "torpedoes" and salvo.ship == ship.id and salvo.arc == arc:
            due = salvo.due - view.segment
            forms = (counted(salvo.count, "torpedo", "torpedoes"), f"torp×{salvo.count}", f"×{salvo.count}")
            lines = [f"* {what} in {due}" for what in forms]
            yield [(next((line for line in lines if len(line) <= width), lines[-1]), "bold bad")]
    for other in session.others:
        if other.officers and hostile(ship.side, other.side) and ship.facing[other.id] == arc:
            dice = hit_dice(view, ship.id, arc, rating(view, other.id, "wr"))
            yield [(f"◆{short_name(other.name, width - 1)}", "bad")]
            yield [
                (
                    f"{BANDS[ship.ranges[other.id]].removesuffix('-blank')}, {dice or '?'}{' a hit' * (width > 17)}",
                    "dim",
                )
            ]


def _status(session: Session, ship: Ship) -> tuple[str, str]:
    view = session.view
    for each in view.countdowns:
        if each.ship == ship.id and each.kind.startswith("shields"):
            return countdown_text(view, each).removeprefix(f"{ship.name}: ").capitalize(), "bold warn"
    if ship.covering:
        return f"Covering {view.contact(ship.covering).name}", "bold warn"
    if not ship.raised:
        return "Shields are down" if ship.max_shields else "No shields fitted", "bold bad"
    return f"Strength {ship.shields} of {ship.max_shields}", "shields" if ship.shields else "bold bad"


class ShieldsTab(StationTab):
    name, label, key, instrument = "shields", "Shields", "3", "Shield arcs"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        above, foot = canvas.split_down(canvas.height - 1)
        wide = min(above.height * 3 + 1, canvas.width - 24)
        side = (canvas.width - wide) // 2
        bubble = above.part(side, 0, wide)
        for arc, middle in ((FORE, 0), (AFT, 180)):
            up = is_shielded(ship, arc)
            layers = (1, 0.96, 0.92, 0.88) if up and ship.reinforced == arc else (1,)
            for scale in layers:
                draw_arc(
                    bubble, _state(ship, arc)[1] if up else "faint", scale, middle - 78, middle + 78, 1 if up else 4
                )
        margin = max(1, bubble.height // 4)
        draw_hull(bubble.part(wide // 5, margin, wide - 2 * (wide // 5), bubble.height - 2 * margin), "ours", "text")
        for arc, column in ((AFT, above.part(width=side - 1)), (FORE, above.part(x=side + wide + 1))):
            threats = list(_threats(session, ship, arc, column.width)) or [[("clear", "dim")]]
            heading: list[list[Span]] = [[(arc.upper(), "bold")], [_state(ship, arc)]]
            top = max(0, (column.height - len(threats) - 3) // 2)
            column.lines([*heading, *[[""]] * (column.height > 8), *threats], top)
        text, ink = _status(session, ship)
        foot.centre(0, (text, ink))
