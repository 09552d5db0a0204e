"""The debrief, which takes the instrument's place when the fight is over."""

from collections.abc import Callable, Iterator

from bridge.tui.game.layout import Layout
from bridge.tui.game.panels.objectives import objective_rows
from bridge.tui.game.session import Session, Tab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Menu, Prompt, Row
from bridge.tui.kit.text import Span, pad, width_of, wrap
from bridge.tui.viewscreen.lettering import draw_banner
from rules.public.game import level_number
from rules.public.sheets import ACTIVE, DRAW, KILLED, LEVELS
from rules.public.words import PLAYERS, counted, listed


def _report(session: Session, width: int) -> Iterator[list[Span]]:
    from bridge.export.decision import what_decided_it
    from bridge.export.moments import best_moments  # not needed until a fight ends

    view, events = session.view, session.game.scene_record()
    yield from objective_rows(view, 999)
    fates: dict[str, list[str]] = {}
    for ship in view.contacts:
        own = view.own_ship(ship.id)
        if ship.status != ACTIVE or own:
            state = f"{own.hull} of {own.max_hull} hull" if own and ship.status == ACTIVE else ship.status
            fates.setdefault(state, []).append(ship.name)
    for person in view.crew:
        if person.side == PLAYERS and level_number(view.world, person.ground) == KILLED:
            fates.setdefault(LEVELS[KILLED], []).append(person.name)
    told = " ".join(f"{listed(names)}: {state}." for state, names in fates.items())
    for line in filter(None, wrap(told, width)[:2]):
        yield [(line, "bold")]
    for line in filter(None, wrap(what_decided_it(events), width)):
        yield [line]
    yield []
    moments = list(best_moments(events, view))
    across = min(16, max((width_of(name) + 2 for name, _ in moments), default=0))
    for name, moment in moments:
        for index, line in enumerate(wrap(moment, width - across)):
            yield [pad(name * (not index), across), (line, "dim")]


class DebriefTab(Tab):
    name, label = "debrief", "Debrief"
    ink = "captain"

    def __init__(self, choices: Callable[[], list[Row]]) -> None:
        self._choices = choices
        self._made_for = (-1, 0)
        self._rows: list[list[Span]] = []

    def arrange(self, canvas: Canvas, prompt_rows: int) -> Layout:
        prompt = min(prompt_rows + 2, 5 if canvas.height < 30 else 8)
        top = max(0, canvas.height - prompt - max(3, canvas.height // 6))
        return Layout(canvas.part(height=top), canvas.part(y=top, height=prompt), canvas.part(y=top + prompt))

    def draw(self, canvas: Canvas, session: Session, flash: bool) -> None:
        view = session.view
        if self._made_for != (session.version, canvas.width):
            self._made_for, self._rows = (
                (session.version, canvas.width),
                list(_report(session, min(110, canvas.width - 4))),
            )
        word, ink = (
            ("VICTORY", "good")
            if view.winner == PLAYERS
            else ("DRAW", "warn")
            if view.winner == DRAW
            else ("DEFEAT", "bad")
        )
        inside = canvas.frame(f"Debrief: {word.capitalize()}", ink, f"{view.title}, {counted(view.round, 'round')}")
        if inside.height >= len(self._rows) + 4:
            tall = 5 if inside.height >= len(self._rows) + 8 else 3
            gap = (inside.height - len(self._rows) - tall) // 3
            draw_banner(inside.part(y=gap, height=tall), word, ink)
            inside = inside.part(max(0, inside.width - 110) // 2, tall + max(1, 2 * gap))
        inside.lines(self._rows)

    def root_prompt(self, session: Session) -> Prompt:
        return Menu(
            "The fight is over" if session.view.world.is_over else "The story goes on", self._choices(), column_width=37
        )
