"""The Helm instrument: the range track with facings, chases and the warp countdown."""

from bridge.tui.game.panels.ship_panel import known
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.game.stations.track import draw_track
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, gauge
from rules.public.sheets import Ship
from rules.public.words import counted


def _course(session: Session, ship: Ship) -> list[Span]:
    view = session.view
    spans: list[Span] = [
        ("Impulse ", "dim"),
        known(view, ship.id, "impulse"),
        ("  Warp ", "dim"),
        known(view, ship.id, "warp"),
    ]
    if session.target and session.target.officers:
        evading = any(each.kind == "evasion" and each.ship == ship.id for each in view.effects)
        spans += [
            ("  To hit us ", "dim"),
            (f"{view.attack_dc(session.target.id, ship.id)}{' evading' * evading}", "bold"),
        ]
    return spans


def _getaway(session: Session, ship: Ship) -> list[Span]:
    view = session.view
    spans: list[Span] = []
    if ship.fleeing or ship.pursuing:
        spans.append(("FLEEING  " if ship.fleeing else f"PURSUING {view.contact(ship.pursuing).name}  ", "bold warn"))
    if ship.warp_round is not None:
        left, most = ship.warp_round - view.round + 1, view.tables.warp_rounds
        spans += [(f"Warp in {counted(left, 'round')} ", "bold helm"), *gauge(most - left + 1, most, 10, "helm")]
    return spans


class HelmTab(StationTab):
    name, label, key, instrument = "helm", "Helm", "4", "Range track"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        rows = [row for row in (_getaway(session, ship), _course(session, ship)) if row]
        space, foot = canvas.split_down(canvas.height - len(rows))
        draw_track(space, session, ship, session.others, "helm")
        foot.lines(rows)
