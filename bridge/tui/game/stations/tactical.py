"""The Tactical instrument: banks, lock, stock and the firing solution."""

from collections.abc import Iterator, Sequence

from bridge.tui.game.panels.plot import contact_ink
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.game.stations.track import draw_track, shape_of
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.dots import draw_arc, draw_hull
from bridge.tui.kit.text import Span, pips
from rules.knowledge.view import Contact
from rules.state.ships import ARCS, BEST_LOCK, FORE, Bank, Launcher, Ship


def _mounts(session: Session, ship: Ship, mounts: Sequence[Bank | Launcher]) -> list[Span]:
    """A ready mount is filled in, and the arc that bears on the target is in capitals."""
    spans: list[Span] = []
    for arc in ARCS:
        bears = session.target is not None and ship.facing[session.target.id] == arc
        if marks := "".join("○" if each.fired == session.view.round else "●" for each in mounts if each.arc == arc):
            spans += [
                (f"{arc.upper() if bears else arc} ", "" if bears else "dim"),
                (f"{marks} ", "tactical" if bears else "dim"),
            ]
    return spans or [("none ", "dim")]


def _lock(session: Session, ship: Ship) -> list[Span]:
    elsewhere = ship.lock_target and session.target and ship.lock_target != session.target.id
    return [
        (pips(ship.lock, BEST_LOCK), "warn" if ship.lock else "faint"),
        f" +{ship.lock}",
        (" elsewhere" if elsewhere else "", "dim"),
    ]


def _stock(ship: Ship, room: int) -> list[Span]:
    return [("▮" * min(room, ship.torpedoes), "tactical"), f" {ship.torpedoes}"]


def _solution(session: Session, ship: Ship, target: Contact) -> Iterator[list[Span]]:
    view, arc = session.view, target.facing[ship.id]
    sr = view.sr_facing(ship.id, target.id)
    state = (
        "reinforced" if target.reinforced == arc and sr != 0 else "SR ?" if sr is None else f"SR {sr}" if sr else "bare"
    )
    yield [
        ("DC ", "dim"),
        (str(view.attack_dc(ship.id, target.id)), "bold"),
        (f"  on its {arc}: ", "dim"),
        (state, "bold good" if sr == 0 else ""),
    ]


class TacticalTab(StationTab):
    name, label, key, instrument = "tactical", "Tactical", "5", "Firing solution"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        target = session.target
        banks, launchers = _mounts(session, ship, ship.banks), _mounts(session, ship, ship.launchers)
        solution = list(_solution(session, ship, target)) if target else []
        tall = max(3, canvas.height - 3) if canvas.height < 12 else 3
        draw_track(canvas.part(height=tall), session, ship, [target] if target else [], "tactical")
        if canvas.height < 12:
            rows: list[list[Span]] = [
                [("Banks ", "dim"), *banks, (" Lock ", "dim"), *_lock(session, ship)],
                [("Tubes ", "dim"), *launchers, " ", *_stock(ship, 12)],
            ]
            canvas.lines([*solution, *rows], tall)
            return
        sight, panel = canvas.part(y=4).split_across(canvas.width - 32, gap=2)
        rows = [
            *solution, [], [("PHASER BANKS", "bold dim")], banks, [], [("LAUNCHERS", "bold dim")], launchers,
            _stock(ship, 24), [], [("LOCK", "bold dim")], _lock(session, ship),
        ]  # fmt: skip
        panel.lines(rows if len(rows) <= panel.height else filter(None, rows), max(0, (panel.height - len(rows)) // 2))
        if target:
            self._draw_sight(sight, session, ship, target)

    def _draw_sight(self, canvas: Canvas, session: Session, ship: Ship, target: Contact) -> None:
        """The target grows as the range closes, and a ring closes on it for each point of lock."""
        wide = min(canvas.width, canvas.height * 5 // 2)
        scope = canvas.part((canvas.width - wide) // 2, 0, wide)
        scope.put(0, scope.height // 2, "─" * wide, "faint")
        for y in range(scope.height):
            scope.put(wide // 2, y, "│", "faint")
        for corner in range(45, 360, 90):
            draw_arc(scope, "tactical", 1, corner - 35, corner + 35)
        for ring in range(ship.lock if ship.lock_target == target.id else 0):
            draw_arc(scope, "warn", 0.92 - 0.07 * ring, spacing=3)
        tall = max(3, scope.height * (6 - ship.ranges[target.id]) // 9)
        berth = scope.part((wide - tall * 7 // 2) // 2, (scope.height - tall + 1) // 2, tall * 7 // 2, tall)
        berth.clear()
        draw_hull(
            berth,
            shape_of(session, target),
            f"bold {contact_ink(session.view, target)}",
            -1 if target.facing[ship.id] == FORE else 1,
        )
