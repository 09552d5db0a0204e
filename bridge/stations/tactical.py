"""The Tactical instrument: banks, lock, stock and the firing solution."""

from collections.abc import Iterator, Sequence

from bridge.desk.desk import Desk
from bridge.desk.plot import contact_ink
from bridge.stations.tab import StationTab
from bridge.stations.track import draw_track, shape_of
from bridge.widgets.canvas import Canvas
from bridge.widgets.dots import draw_arc, draw_hull
from bridge.widgets.text import Span, pips
from rules.knowledge.view import Contact
from rules.state.ships import ARCS, BEST_LOCK, FORE, Bank, Launcher, Ship


def _mounts(desk: Desk, ship: Ship, mounts: Sequence[Bank | Launcher]) -> list[Span]:
    """A ready mount is filled in, and the arc that bears on the target is in capitals."""
    spans: list[Span] = []
    for arc in ARCS:
        bears = desk.target is not None and ship.facing[desk.target.id] == arc
        if marks := "".join("○" if each.fired == desk.view.round else "●" for each in mounts if each.arc == arc):
            spans += [
                (f"{arc.upper() if bears else arc} ", "" if bears else "dim"),
                (f"{marks} ", "tactical" if bears else "dim"),
            ]
    return spans or [("none ", "dim")]


def _lock(desk: Desk, ship: Ship) -> list[Span]:
    elsewhere = ship.lock_target and desk.target and ship.lock_target != desk.target.id
    return [
        (pips(ship.lock, BEST_LOCK), "warn" if ship.lock else "faint"),
        f" +{ship.lock}",
        (" elsewhere" if elsewhere else "", "dim"),
    ]


def _stock(ship: Ship, room: int) -> list[Span]:
    return [("▮" * min(room, ship.torpedoes), "tactical"), f" {ship.torpedoes}"]


def _solution(desk: Desk, ship: Ship, target: Contact) -> Iterator[list[Span]]:
    view, arc = desk.view, target.facing[ship.id]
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

    def draw_instrument(self, canvas: Canvas, desk: Desk, ship: Ship) -> None:
        target = desk.target
        banks, launchers = _mounts(desk, ship, ship.banks), _mounts(desk, ship, ship.launchers)
        solution = list(_solution(desk, ship, target)) if target else []
        tall = max(3, canvas.height - 3) if canvas.height < 12 else 3
        draw_track(canvas.part(height=tall), desk, ship, [target] if target else [], "tactical")
        if canvas.height < 12:
            rows: list[list[Span]] = [
                [("Banks ", "dim"), *banks, (" Lock ", "dim"), *_lock(desk, ship)],
                [("Tubes ", "dim"), *launchers, " ", *_stock(ship, 12)],
            ]
            canvas.lines([*solution, *rows], tall)
            return
        sight, panel = canvas.part(y=4).split_across(canvas.width - 32, gap=2)
        rows = [
            *solution, [], [("PHASER BANKS", "bold dim")], banks, [], [("LAUNCHERS", "bold dim")], launchers,
            _stock(ship, 24), [], [("LOCK", "bold dim")], _lock(desk, ship),
        ]  # fmt: skip
        panel.lines(rows if len(rows) <= panel.height else filter(None, rows), max(0, (panel.height - len(rows)) // 2))
        if target:
            self._draw_sight(sight, desk, ship, target)

    def _draw_sight(self, canvas: Canvas, desk: Desk, ship: Ship, target: Contact) -> None:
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
            shape_of(desk, target),
            f"bold {contact_ink(desk.view, target)}",
            -1 if target.facing[ship.id] == FORE else 1,
        )
