"""The parts of the bridge that both the settled screen and a playback draw."""

from bridge.tui.game.layout import Layout
from bridge.tui.game.panels.gambit import draw_gambit
from bridge.tui.game.panels.header import draw_alert, draw_tabs, draw_timeline
from bridge.tui.game.panels.ship_panel import VITALS_ROWS, draw_ship_panel
from bridge.tui.game.session import Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from rules.public.game import pending
from rules.public.sheets import ACTIVE

HEADER_ROWS = 3


def draw_header(canvas: Canvas, session: Session, flash: bool = False) -> None:
    draw_alert(canvas.part(height=1), session, flash)
    draw_tabs(canvas.part(y=1, height=1), session)
    draw_timeline(canvas.part(y=2, height=1), session)
    draw_gambit(canvas.part(y=HEADER_ROWS, height=1), session.view)


def under_the_header(canvas: Canvas, session: Session) -> Canvas:
    return canvas.part(y=HEADER_ROWS + (pending(session.view.world) is not None))


def split(canvas: Canvas, session: Session) -> tuple[Canvas, Layout]:
    """All that is under the header, and its parts. A prompt's rows depend on its width, which never depends on them."""
    body = under_the_header(canvas, session)
    width = session.tab.arrange(body, 0).prompt.width
    layout = session.tab.arrange(body, session.prompt.rows_for(width - 4))
    fighting = session.ship and session.ship.status == ACTIVE and not session.view.calm
    if session.tab.name == "away" and fighting and layout.log.height > 3:
        panel, log = layout.log.split_down(min(VITALS_ROWS, layout.log.height - 3))  # the ship fights on meanwhile
        layout = layout._replace(panel=panel, log=log)
    return body, layout


def draw_station(layout: Layout, session: Session, depth: Depth, flash: bool = False) -> None:
    """A small screen has no viewscreen, and its launch does not import one."""
    if layout.viewscreen.height:
        from bridge.tui.game.panels.viewscreen import draw_viewscreen

        draw_viewscreen(layout.viewscreen, session, depth)
    if layout.card.height:
        from bridge.tui.game.panels.turn_card import draw_turn_card

        draw_turn_card(layout.card, session)
    if layout.instrument.height:
        session.tab.draw(layout.instrument, session, flash)
    if layout.panel.width and layout.panel.height:
        draw_ship_panel(layout.panel, session, flash)
    session.prompt.panel(layout.prompt, session.tab.ink)
