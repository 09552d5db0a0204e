"""The Tactical instrument: banks, lock, stock and the firing solution."""

from collections.abc import Iterator, Sequence

from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.game.stations.track import draw_track
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, pips
from rules.public.game import Contact, sr_met
from rules.public.sheets import ARCS, BEST_LOCK, Bank, Launcher, Ship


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
    sr = sr_met(view, target.id, arc)
    state = "bare" if not sr.high else "reinforced" if target.reinforced == arc else f"SR {sr}"
    yield [
        ("DC ", "dim"),
        (str(view.attack_dc(ship.id, target.id)), "bold"),
        (f"  on its {arc}: ", "dim"),
        (state, "" if sr.high else "bold good"),
    ]


class TacticalTab(StationTab):
    name, label, key, instrument = "tactical", "Tactical", "5", "Firing solution"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        target = session.target
        banks, launchers = _mounts(session, ship, ship.banks), _mounts(session, ship, ship.launchers)
        solution = list(_solution(session, ship, target)) if target else []
        rows: list[list[Span]] = [
            *solution,
            [("Banks ", "dim"), *banks, (" Lock ", "dim"), *_lock(session, ship)],
            [("Tubes ", "dim"), *launchers, " ", *_stock(ship, 12)],
        ]
        if canvas.height >= 9:
            rows = [line for row in rows for line in ([], row)]
        tall = max(3, min(5, canvas.height - len(rows)))
        draw_track(canvas.part(height=tall), session, ship, [target] if target else [], "tactical")
        canvas.lines(rows, tall)
