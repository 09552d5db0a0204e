"""The Helm instrument: the range track with facings, chases and the warp countdown."""

from bridge.desk.desk import Desk
from bridge.desk.ship_panel import known
from bridge.stations.tab import StationTab
from bridge.stations.track import draw_track
from bridge.widgets.canvas import Canvas
from bridge.widgets.dots import draw_stars
from bridge.widgets.text import Span, gauge
from rules.base.words import counted
from rules.state.ships import Ship


def _course(desk: Desk, ship: Ship) -> list[Span]:
    view = desk.view
    spans: list[Span] = [
        ("Impulse ", "dim"),
        known(view, ship.id, "impulse"),
        ("  Warp ", "dim"),
        known(view, ship.id, "warp"),
    ]
    if desk.target and desk.target.officers:
        evading = any(each.kind == "evasion" and each.ship == ship.id for each in view.effects)
        spans += [("  To hit us ", "dim"), (f"{view.attack_dc(desk.target.id, ship.id)}{' evading' * evading}", "bold")]
    return spans


def _getaway(desk: Desk, ship: Ship) -> list[Span]:
    view = desk.view
    spans: list[Span] = []
    if ship.fleeing or ship.pursuing:
        spans.append(("FLEEING  " if ship.fleeing else f"PURSUING {view.contact(ship.pursuing).name}  ", "bold warn"))
    if ship.warp_round is not None:
        left, most = ship.warp_round - view.round + 1, view.tables.warp_rounds
        spans += [(f"Warp in {counted(left, 'round')} ", "bold helm"), *gauge(most - left + 1, most, 10, "helm")]
    return spans


class HelmTab(StationTab):
    name, label, key, instrument = "helm", "Helm", "4", "Range track"

    def draw_instrument(self, canvas: Canvas, desk: Desk, ship: Ship) -> None:
        rows = [row for row in (_getaway(desk, ship), _course(desk, ship)) if row]
        space, foot = canvas.split_down(canvas.height - len(rows))
        spare = max(0, space.height - 1 - 9 * len(desk.others)) if space.height > 8 else 0
        if space.height > 8 and len(desk.others) < 4:
            draw_stars(space, desk.view.at_warp)
        track = space.part(y=spare // 2)
        track.part(height=1).clear()
        draw_track(track, desk, ship, desk.others, "helm")
        foot.lines(rows)
