"""One step, as frames. It is made from the screen before and after, and knows nothing of clocks or keys."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from bridge.pace import Pace
from bridge.tui.game.layout import CARD_ROWS, NOWHERE, Layout
from bridge.tui.game.painting import draw_header, draw_station, split
from bridge.tui.game.panels.header import draw_alert
from bridge.tui.game.panels.log import LogPanel
from bridge.tui.game.panels.ship_panel import draw_ship_panel, draw_vitals
from bridge.tui.game.playback.captions import caption_of
from bridge.tui.game.playback.cues import Cue, cut
from bridge.tui.game.playback.space import Space, with_shields_of
from bridge.tui.game.playback.timing import DICE, LANDS, timed
from bridge.tui.game.session import NO_PROMPT, Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen.beats import SCRIPTS, draw_beat
from bridge.tui.viewscreen.caption import draw_caption
from bridge.tui.viewscreen.effects import within
from bridge.tui.viewscreen.moment import Beat, Kind
from bridge.tui.viewscreen.scene import Scene
from bridge.tui.viewscreen.stage import draw_scene
from rules.public.game import View
from rules.public.sheets import Ship
from rules.public.words import Event

if TYPE_CHECKING:
    from bridge.tui.game.playback.deck import DeckPlay


class Standing(NamedTuple):
    """How things are between two cues."""

    told: int
    scene: Scene | None
    own: Ship | None


class Playback:
    def __init__(self, before: Session, after: View, events: Sequence[Event], pace: Pace, reserved: float = 0) -> None:
        """`before` is a session that is `held`. `after` and `events` are the table's, with no secret in them."""
        self.before, self.after, self.events = before, after, events
        cues = cut(events, after.deck_ships)
        if before.view.at_warp != after.at_warp and before.ship:
            cues.append(Cue([], len(events), None, False, Beat(Kind.WARP, before.ship.id)))
        shown = (each for each in cues if (self._watches(each.deck) if each.deck else before.ship))
        self.cues = timed(list(shown), pace, reserved)
        self.seconds = sum(each.seconds for each in self.cues)
        self._captions = [caption_of(each, after) for each in self.cues]
        self._standings = self._stand() if self.cues else []
        self._decks: dict[str, DeckPlay] = {}
        self._log = LogPanel()
        self._backdrop = NOWHERE

    def _watches(self, deck: str) -> bool:
        return any(deck in each.world.decks and each.watches(deck) for each in (self.before.view, self.after))

    def _stand(self) -> list[Standing]:
        if self.before.ship is None:
            return [Standing(told, None, None) for told in (0, *(each.told for each in self.cues))]
        space = Space(self.before, self.before.ship, self.after)
        standings = [Standing(0, space.scene, space.own)]
        for cue in self.cues:
            last = standings[-1]
            if cue.beat and cue.kind is Kind.COLLAPSE and last.scene and (earlier := standings[-2:][0].scene):
                standings[-1] = last._replace(scene=with_shields_of(last.scene, earlier, cue.beat.actor))
            space.advance(self.events[last.told : cue.told])
            if cue.kind is Kind.WARP:
                space.scene = replace(space.scene, warp=self.after.at_warp)
            standings.append(Standing(cue.told, space.scene, space.own))
        return standings

    def cue_at(self, seconds: float) -> tuple[int, float]:
        """Its number, and the progress through it."""
        for number, cue in enumerate(self.cues):
            if seconds < cue.seconds:
                return number, seconds / cue.seconds
            seconds -= cue.seconds
        return len(self.cues) - 1, 1

    def draw(self, canvas: Canvas, seconds: float, depth: Depth) -> None:
        number, progress = self.cue_at(seconds)
        cue, (start, end), shown = self.cues[number], self._standings[number : number + 2], self.before
        rolling = min(0.3, DICE / cue.seconds) if cue.rolls else 0
        now, result = within(progress, rolling, 1), _turning(cue)
        landed, drained = now > result, within(now, result, max(0.85, result + 0.1))
        layout = self._draw_backdrop(canvas, cue, depth)
        if cue.deck:
            past, present = self.events[: start.told], self.events[start.told : end.told]
            self._deck(cue.deck).draw(layout.viewscreen, past, present, now)
        elif start.scene and end.scene and cue.beat and now:
            draw_beat(layout.viewscreen, start.scene, end.scene, cue.beat, now, depth)
        elif start.scene and end.scene:
            draw_scene(layout.viewscreen, end.scene if landed else start.scene, depth)
        draw_caption(layout.card, self._captions[number], within(progress, 0, rolling) if rolling else 1, landed, depth)
        hurt = False
        if start.own and end.own:
            hurt = landed and end.own.hull + end.own.shields < start.own.hull + start.own.shields
            shown.ship = _between(start.own, end.own, drained)
            if layout.panel.height > 1:
                layout.panel.clear()
                draw_ship_panel(layout.panel, shown, hurt)
            elif layout.panel.height:
                draw_vitals(layout.panel, shown)
        draw_alert(canvas.part(height=1), shown, hurt and now < 0.85, cue.actor.name if cue.actor else "")
        shown.rewind_log(self.events, end.told if landed else start.told)
        layout.log.clear()
        self._log.draw(layout.log, shown)

    def _deck(self, deck: str) -> DeckPlay:
        from bridge.tui.game.playback.deck import DeckPlay
        from bridge.tui.game.stations.away.tab import AwayTab

        if deck not in self._decks:
            tab = self.before.tab
            chart = tab.chart(self.before) if isinstance(tab, AwayTab) else None
            self._decks[deck] = DeckPlay(self.before.view, self.after, deck, chart)
        return self._decks[deck]

    def _draw_backdrop(self, canvas: Canvas, cue: Cue, depth: Depth) -> Layout:
        """The acting station, which is drawn once. The result says where the moving parts go."""
        if (self._backdrop.width, self._backdrop.height) != (canvas.width, canvas.height):
            self._backdrop = Canvas.blank(canvas.width, canvas.height, depth)
            draw_header(self._backdrop, self.before)
            layout = split(self._backdrop, self.before)[1]
            draw_station(layout._replace(viewscreen=NOWHERE, card=NOWHERE), self.before, depth)
            layout.prompt.clear() if self.before.prompt is NO_PROMPT else layout.prompt.fade()
        canvas.paste(self._backdrop)
        body, layout = split(canvas, self.before)
        if cue.deck and (area := self.before.tab.map_area(layout.instrument, self.before)):
            layout = layout._replace(viewscreen=area)
        if not layout.viewscreen.height:
            return _in_place_of_the_station(body)
        if not layout.card.height:
            layout.prompt.clear()
            return layout._replace(card=layout.prompt.part(y=(layout.prompt.height - CARD_ROWS) // 2, height=CARD_ROWS))
        return layout


def _turning(cue: Cue) -> float:
    """The progress at which its result is seen."""
    return SCRIPTS[cue.beat.kind].turning if cue.beat else LANDS if cue.deck else 0


def _in_place_of_the_station(body: Canvas) -> Layout:
    body.clear()
    viewscreen, rest = body.split_down(body.height * 58 // 100)
    card, rest = rest.split_down(CARD_ROWS if rest.height >= 11 else 2)
    panel, log = rest.split_down(1)
    return Layout(NOWHERE, NOWHERE, log, panel, viewscreen, card)


def _between(start: Ship, end: Ship, share: float) -> Ship:
    hull, shields = start.hull + (end.hull - start.hull) * share, start.shields + (end.shields - start.shields) * share
    return replace(end if share else start, hull=round(hull), shields=round(shields))
