"""The ships part of the way through a step. Only its two ends are known, so each event brings its part of the last."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bridge.tui.game.panels.viewscreen import salvo, scene_of
from bridge.tui.game.session import Session
from bridge.tui.viewscreen.scene import Fate, Scene, Shield
from rules.public.game import View
from rules.public.sheets import AFT, Ship
from rules.public.words import Act, Damaged, Deed, Event, Mended

SHIELDS, FATE = ("fore", "aft"), ("fate", "fore", "aft", "engines", "note")
# The fields of its own ship, and of its target, that a deed settles.
SETTLES: dict[Act, tuple[tuple[str, ...], tuple[str, ...]]] = {
    Act.SCANS: ((), ("picture", "hull", *SHIELDS)),
    Act.COVERS: (SHIELDS, ("covered_by",)),
    Act.UNCOVERS: (SHIELDS, ("covered_by",)),
    **dict.fromkeys((Act.JAMS, Act.SCRAMBLES, Act.UNNERVES), ((), ("note",))),
    **dict.fromkeys((Act.EVADES, Act.FLEES, Act.PURSUES, Act.STOPS_FLEEING, Act.STOPS_PURSUING), (("note",), ())),
    **dict.fromkeys((Act.SHIELDS_UP, Act.SHIELDS_DOWN, Act.REINFORCES, Act.EVENS_OUT), (SHIELDS, ())),
    **dict.fromkeys((Act.SYSTEM_DAMAGED, Act.SECTION_HIT, Act.REPAIRS), (("fires", "engines"), ())),
    **dict.fromkeys((Act.DESTROYED, Act.SURRENDERED, Act.ESCAPED, Act.WARPED, Act.REMOVED), (FATE, ())),
}


class Space:
    def __init__(self, before: Session, own: Ship, after: View) -> None:
        target = before.target.id if before.target else ""
        self.scene = scene_of(before.view, own, target)
        self.own = replace(own, damage=dict(own.damage))  # for the ship's panel
        self._last = scene_of(after, after.own_ship(own.id) or own, target).ships
        self._ships = self.scene.ships
        self._ships |= {id: replace(ship, fate=Fate.GONE) for id, ship in self._last.items() if id not in self._ships}
        self._segment = before.view.segment
        self._salvos = [(each, self._segment + each.due) for each in self.scene.salvos]
        self.advance(())

    def advance(self, events: Iterable[Event]) -> None:
        for event in events:
            self._segment = max(self._segment, event.segment)
            match event:
                case Damaged():
                    self._damage(event)
                case Mended():
                    self._charge(event.ship, event.what, -event.points)
                    self._settle(event.ship, SHIELDS if event.what == "shields" else ())
                case Deed() if event.ship:
                    self._deed(event, event.ship.id, event.target.id if event.target else "")
        ships = dict(self._ships)
        salvos = tuple(salvo(each.source, each.target, each.count, due, self._segment) for each, due in self._salvos)
        self.scene = replace(self.scene, ours=ships.pop(self.own.id), contacts=tuple(ships.values()), salvos=salvos)

    def _change(self, id: str, **fields: Any) -> None:
        if id in self._ships:
            self._ships[id] = replace(self._ships[id], **fields)

    def _settle(self, id: str, fields: Iterable[str]) -> None:
        if id in self._last:
            self._change(id, **{name: getattr(self._last[id], name) for name in fields})

    def _charge(self, id: str, what: str, points: int) -> None:
        if id == self.own.id:
            left: dict[str, Any] = {what: max(0, getattr(self.own, what) - points)}
            self.own = replace(self.own, **left)
            self._change(id, hull=self.own.hull / self.own.max_hull)
        elif what == "hull" and points:
            self._settle(id, ("hull", "fires"))

    def _damage(self, hit: Damaged) -> None:
        self._charge(hit.screen, "shields", hit.shields)
        self._charge(hit.ship, "hull", hit.hull)
        struck = self._ships.get(hit.screen)
        if struck and hit.shields and struck.fore is Shield.UNKNOWN:
            self._change(hit.screen, fore=Shield.FULL, aft=Shield.FULL)
        if hit.hull:
            self._settle(hit.screen, SHIELDS)
        if hit.cause == "torpedo":
            self._salvos = [(each, due) for each, due in self._salvos if each.target != hit.ship or due > hit.segment]

    def _deed(self, deed: Deed, ship: str, target: str) -> None:
        own = self.own
        for id, fields in zip((ship, target), SETTLES.get(deed.act, ((), ())), strict=True):
            self._settle(id, fields)
        if deed.band is not None and own.id in (ship, target):
            ours, theirs = deed.arcs if ship == own.id else reversed(deed.arcs)
            other = target if ship == own.id else ship
            self._change(other, band=deed.band, astern=ours == AFT, turned_away=theirs == AFT)
        match deed.act:
            case Act.LAUNCHES:
                self._salvos.append((salvo(ship, target, deed.amount, deed.due, deed.segment), deed.due))
            case Act.ARRIVES | Act.RETURNS if not deed.who:
                self._change(ship, fate=Fate.ACTIVE)
            case Act.SYSTEM_DAMAGED | Act.REPAIRS if ship == own.id and deed.system in own.damage:
                self.own = replace(own, damage=own.damage | {deed.system: deed.amount})
            case Act.SHIELDS_UP | Act.SHIELDS_DOWN if ship == own.id:
                self.own = replace(own, raised=deed.act is Act.SHIELDS_UP)
            case Act.DESTROYED | Act.SURRENDERED | Act.ESCAPED | Act.WARPED | Act.REMOVED:
                self._salvos = [(each, due) for each, due in self._salvos if each.target != ship]


def with_shields_of(scene: Scene, earlier: Scene, id: str) -> Scene:
    """A ship keeps the shields that a hit has broken until the beat in which they are seen to go."""
    was, ships = earlier.ships.get(id), scene.ships
    if was is None:
        return scene
    fore, aft = (Shield.FULL if state is Shield.UNKNOWN else state for state in (was.fore, was.aft))
    ships[id] = replace(ships[id], fore=fore, aft=aft)
    return replace(scene, ours=ships.pop(scene.ours.id), contacts=tuple(ships.values()))
