"""The Engineering instrument: a diagram of the systems, with their damage and the flow of power."""

from bridge.tui.game.panels.ship_panel import damage_ink, known
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, gauge, health_ink, pips
from rules.public.game import SYSTEM_OF
from rules.public.sheets import OFFLINE, Ship
from rules.public.words import signed

LEFT, RIGHT = ("sensors", "shields", "weapons"), ("impulse", "warp", "transporter")
RATINGS = {"shields": ("SR", "sr"), "weapons": ("WR", "wr"), "impulse": ("speed", "impulse"), "warp": ("speed", "warp")}


def _flows(session: Session, ship: Ship) -> dict[str, int]:
    """What each system gains or gives up to re-routed power."""
    return {
        SYSTEM_OF[each.other]: each.amount
        for each in session.view.effects
        if each.kind == "power" and each.ship == ship.id
    }


def _conduit(length: int, flow: int | None, level: int, outward: str, inward: str) -> Span:
    if flow is not None:
        return (inward if flow < 0 else outward) * length, "bold warn" if flow < 0 else "bold good"
    return ("╌" * length, "bad") if level == OFFLINE else ("═" * length, "engineering")


def _condition(session: Session, ship: Ship, system: str, flow: int | None) -> list[list[Span]]:
    level = ship.damage[system]
    penalty = f"{signed(-level * session.view.tables.damage_penalty)} to checks"
    state = "working" if not level else "OFFLINE" if level == OFFLINE else penalty
    label, name = RATINGS.get(system, ("", ""))
    rating: list[Span] = [(f"{label} ", "dim"), (f"{known(session.view, ship.id, name)} ", "bold")] if label else []
    if flow is not None:
        rating.append(
            (signed(flow) if name in ("sr", "wr") else f"advantage {signed(flow)}", "warn" if flow < 0 else "good")
        )
    return [
        [(pips(OFFLINE - level, OFFLINE), damage_ink(level)), (f" {state}", damage_ink(level) if level else "dim")],
        rating,
    ]


class EngineeringTab(StationTab):
    name, label, key, instrument = "engineering", "Engineering", "6", "Systems"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        diagram, foot = canvas.split_down(canvas.height - 1)
        flows = _flows(session, ship)
        boxed = diagram.height >= 12 and diagram.width >= 60
        tall = diagram.height // 3 if boxed else max(1, min(3, (diagram.height - 1) // 2))
        wide, core = (min(24, canvas.width // 3), 10) if boxed else (16, 3)
        pipe = max(1, (canvas.width - core) // 2 - wide)
        for row, pair in enumerate(zip(LEFT, RIGHT, strict=True)):
            y = row * tall + (1 if boxed else 0)
            for system, x, pipe_x, arrows in zip(
                pair, (0, wide + 2 * pipe + core), (wide, wide + pipe + core), ("◂▸", "▸◂"), strict=True
            ):
                level, flow = ship.damage[system], flows.get(system)
                diagram.line(pipe_x, y, _conduit(pipe, flow, level, arrows[0], arrows[1]))
                if boxed:
                    box = diagram.part(x, row * tall, wide, min(tall, 5)).frame(
                        system.capitalize(), damage_ink(level) if level else "faint"
                    )
                    box.lines(_condition(session, ship, system, flow))
                else:
                    diagram.line(
                        x,
                        y,
                        (f"{'' if not x else ' '}{system.capitalize():{11 + (not x)}}", "" if level else "dim"),
                        " " * bool(x),
                        (pips(OFFLINE - level, OFFLINE), damage_ink(level)),
                    )
                    if tall > 2:
                        diagram.part(x + bool(x), y + 1, wide).lines(_condition(session, ship, system, flow)[1:])
        self._draw_core(diagram.part(wide + pipe, 0, core, 2 * tall + (min(tall, 5) if boxed else 1)), boxed)
        bar = gauge(ship.hull, ship.max_hull, max(5, canvas.width - 14), health_ink(ship.hull, ship.max_hull))
        foot.line(0, 0, ("Hull ", "dim"), *bar, f" {ship.hull}/{ship.max_hull}")

    def _draw_core(self, canvas: Canvas, boxed: bool) -> None:
        inside = canvas.frame("Core", "engineering") if boxed else canvas
        for y in range(inside.height):
            inside.put(0, y, ("▓" if y % 2 else "█") * inside.width, "engineering")
