"""Whose turn it is, large enough to read from across a room."""

from bridge.tui.game.panels.header import whose_turn
from bridge.tui.game.session import ANYBODY, Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span
from bridge.tui.viewscreen.lettering import draw_banner, lettering

GAP = 6


def draw_turn_card(canvas: Canvas, session: Session) -> None:
    person = session.view.own_person(session.up) if session.up else None
    if person is None:
        draw_banner(canvas.part(height=4), whose_turn(session), "gm")
        return
    post = session.tabs[session.post_of(person)]
    player = "" if person.player in (*ANYBODY, person.name) else person.player
    name = player or person.name
    name_width, post_width = lettering(name)[0], lettering(post.label)[0]
    spare = canvas.width - name_width - GAP - post_width
    letters = canvas.part(y=(canvas.height - 5) // 2, height=min(4, canvas.height - 1))
    if name_width and spare >= 0:
        draw_banner(letters.part(spare // 2, width=name_width), name, "text")
        draw_banner(letters.part(spare // 2 + name_width + GAP, width=post_width), post.label, post.ink)
    else:
        draw_banner(letters, name, post.ink)
    playing: list[Span] = [(f" as {person.name}", "")] if player else []
    said = [(f"{name}'s turn", "bold"), *playing, (" · ", "dim"), (post.label, f"bold {post.ink}")]
    canvas.centre(letters.top - canvas.top + letters.height, *said)
