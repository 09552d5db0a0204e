"""A step on a deck: people walk and shots fly."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bridge.tui.game.playback.timing import LANDS
from bridge.tui.game.stations.away.board import Board
from bridge.tui.game.stations.away.chart import Chart
from bridge.tui.game.stations.away.panel import SidePanel, panel_width
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.dots import draw_line
from bridge.tui.viewscreen.colours import TEXT
from bridge.tui.viewscreen.effects import within
from rules.public.decks import DeckView, Figure
from rules.public.game import View, vista
from rules.public.sheets import AT_REST, DOOR, DOORS, INCAPACITATED, LEVELS, OPEN_DOOR, Square, put_mark
from rules.public.words import Act, Deed, Event, Ref, Rolled, Wounded

LEAVES = (Act.VANISHES, Act.REMOVED, Act.ESCAPED, Act.ADRIFT)
SWINGS = {Act.OPENS_DOOR: OPEN_DOOR, Act.CLOSES_DOOR: DOOR}


def _along(path: Sequence[Square], share: float) -> Square:
    """A leap gives only its ends, so the squares between are made up."""
    index, part = divmod(share * (len(path) - 1), 1)
    (x, y), (u, v) = path[int(index)], path[min(int(index) + 1, len(path) - 1)]
    return round(x + (u - x) * part), round(y + (v - y) * part)


class DeckPlay:
    def __init__(self, before: View, after: View, deck: str, shown: Chart | None) -> None:
        """`shown` is the map that was on screen, whose window, light and tags are kept if it is of this deck."""
        first, last = (
            DeckView(view, deck) if deck in view.world.decks and view.watches(deck) else None
            for view in (before, after)
        )
        self.scene = scene = first or last or DeckView(after, deck)
        self._first = {id: replace(each, drift=AT_REST) for id, each in (first.figures if first else {}).items()}
        later = {id: replace(each, drift=AT_REST, active=True) for id, each in (last.figures if last else {}).items()}
        self._cast = scene.figures = later | self._first
        shown = shown if shown and shown.board.deck.id == deck else None
        self._known, self._learnt = scene.deck.rows, (last or scene).deck.rows
        scene.deck = replace(scene.deck, rows=list(self._known))
        self.board = Board(scene, before=shown.board if shown else None)
        self.board.eye = shown.board.eye if shown else None
        self._told = 0
        self._chart = Chart(self.board, shown.corner if shown else None)
        self._panel = SidePanel(self.board) if shown else None

    def _figures(
        self, past: Sequence[Event], present: Sequence[Event], walked: float, landed: bool
    ) -> dict[str, Figure]:
        figures = dict(self._first)
        for event, share in (*((each, 1.0) for each in past), *((each, walked) for each in present)):
            if isinstance(event, Wounded) and event.person in figures and (landed or event in past):
                active = LEVELS.index(event.level) < INCAPACITATED
                figures[event.person] = replace(figures[event.person], level=event.level, active=active)
            elif isinstance(event, Deed) and (who := event.who) and who.id in self._cast:
                if event.act in LEAVES:
                    figures.pop(who.id, None)
                elif who.deck == self.scene.deck.id and who.at and (event.path or who.id not in figures):
                    at = _along(event.path, share) if event.path else who.at
                    figures[who.id] = replace(figures.get(who.id, self._cast[who.id]), at=at)
        return figures

    def _chart_what_shows(self, events: Sequence[Event]) -> bool:
        """Doors swing as they are worked, and the dark gives way as the team walks. Whether anything changed."""
        scene, learnt = self.scene, self._learnt
        if learnt == self._known:
            return False
        truth = list(learnt)
        for y, (old, new) in enumerate(zip(self._known, learnt, strict=True)):
            if old != new:
                truth[y] = "".join(was if was in DOORS else now for was, now in zip(old, new, strict=True))
        for each in events:
            if (
                isinstance(each, Deed)
                and each.act in SWINGS
                and self._here(each.who)
                and (at := self._here(each.target))
            ):
                put_mark(truth, at, SWINGS[each.act])
        rows, whole = list(scene.deck.rows), replace(scene.deck, rows=truth)
        for eye in (at for at, each in scene.standing.items() if each.side == self.board.side):
            for square in vista(whole, eye).shown:
                if scene.deck.mark(square) != whole.mark(square):
                    put_mark(rows, square, whole.mark(square))
        changed, scene.deck.rows = rows != scene.deck.rows, rows
        return changed

    def _stage(self, figures: dict[str, Figure], events: Sequence[Event]) -> None:
        scene, moved = self.scene, figures != self.scene.figures
        if not moved and len(events) == self._told:
            return
        self._told = len(events)
        scene.figures, scene.standing = figures, {each.at: each for each in figures.values() if each.active}
        if self._chart_what_shows(events) or moved:
            scene.look_again()
            self.board.count_again()
            self._chart = Chart(self.board, self._chart.corner)
            self._panel = self._panel and SidePanel(self.board)

    def _here(self, ref: Ref | None) -> Square | None:
        return ref.at if ref and ref.deck in ("", self.scene.deck.id) else None

    def _shots(self, events: Sequence[Event]) -> Iterator[tuple[Rolled, Square, Square]]:
        for each in events:
            if isinstance(each, Rolled) and each.attack and (start := self._here(each.source)):
                yield each, start, self._here(each.target) or start

    def draw(self, canvas: Canvas, past: Sequence[Event], present: Sequence[Event], progress: float) -> None:
        """All that is `present` happens at once: the walking, and then the shooting."""
        shots, scene = list(self._shots(present)), self.scene
        walks = [each for each in present if isinstance(each, Deed) and each.path and self._here(each.who)]
        walking = 0.4 if walks and shots else 0.9 if walks else 0
        walked, firing = within(progress, 0, walking) if walking else 1, within(progress, walking, 1)
        self._stage(self._figures(past, present, walked, firing >= LANDS), [*past, *present])
        if shots or walks:
            self.board.cursor = (
                shots[-1][2] if shots and firing else _along(walks[-1].path, walked) if walks else shots[-1][1]
            )
        canvas.clear()
        if self._panel:
            canvas, beside = canvas.split_across(canvas.width - panel_width(canvas, self.board))
            if beside.width:
                self._panel.draw(beside, playing=True)
        canvas.frame(scene.deck.name, "away")
        inside = canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
        passed = (_along(each.path, step / 20) for each in walks for step in range(int(20 * walked)))
        self._chart.draw(inside, {at: ("∙∙", TEXT) for at in passed if at not in scene.standing})
        if firing:
            self._draw_shots(inside, shots, firing)
        if firing >= LANDS:
            self._draw_results(inside, shots, present)

    def _draw_shots(self, canvas: Canvas, shots: list[tuple[Rolled, Square, Square]], firing: float) -> None:
        for roll, start, end in shots:
            muzzle, mark = self._chart.middle_of(start), self._chart.middle_of(end)
            way = mark - muzzle
            way *= 1 if roll.success else 1.2 + 0.12j
            clear = min(0.45, 3 / (abs(way) or 1))  # of the people at each end
            head, tail = (clear + (1 - 2 * clear) * within(firing, *span) for span in ((0, LANDS), (0.7, 1)))
            if tail < head:
                ink = "bold warn" if roll.side == self.board.side else "bold bad"
                draw_line(canvas, muzzle + way * tail, muzzle + way * head, ink)

    def _draw_results(
        self, canvas: Canvas, shots: list[tuple[Rolled, Square, Square]], events: Sequence[Event]
    ) -> None:
        words = {end: ("hit", "warn") for roll, _, end in shots if roll.success}
        words = {end: ("miss", "dim") for _, _, end in shots} | words
        for each in events:
            if isinstance(each, Wounded) and (at := self._here(each.target)):
                words[at] = each.harm, each.tone if each.points else "dim"
            elif isinstance(each, Deed) and each.act is Act.TENDS and (at := self._here(each.target)):
                words[at] = each.detail, "good"
        for square, (text, ink) in words.items():
            middle = self._chart.middle_of(square)
            row = int(middle.imag / 2)
            canvas.centre(row - 1 if row else 1, (f" {text} ", f"bold reverse {ink}"), around=int(middle.real))
