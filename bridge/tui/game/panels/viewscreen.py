"""The fight as one side sees it from its ship, for the viewscreen to draw."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from bridge.tui.game.session import Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from bridge.tui.viewscreen.scene import Fate, Salvo, Scene, Shield, Ship, Side
from bridge.tui.viewscreen.stage import draw_scene
from rules.public.game import Contact, View, is_shielded
from rules.public.sheets import ACTIVE, AFT, FORE, OFFLINE, hostile, ships
from scenarios.format import pictures
from scenarios.library import catalog

FATES = {ACTIVE: Fate.ACTIVE, "destroyed": Fate.WRECK, "surrendered": Fate.SURRENDERED}
NOTES = {"jam": "jammed", "scramble": "scrambled", "evasion": "evading", "hesitation": "hesitating"}
WEAK = 1 / 3  # of full strength
MOST_FIRES = 4
POINTS_A_FIRE = 15  # of damage seen, on a hull whose size is not known


@cache
def _classes() -> frozenset[str]:
    return frozenset(catalog.files("ships", bundled=True))


def _picture(view: View, ship: Contact) -> str:
    """A class's picture would name a ship that the data banks do not."""
    kind = view.fact(ship.id, "type")
    if kind is None:
        return pictures.UNKNOWN
    if kind == "" and not view.own_ship(ship.id) and ship.picture in _classes():
        return pictures.UNKNOWN
    return ship.picture or pictures.likeliest(str(kind), crewed=bool(ship.officers))


def _shield(view: View, ship: Contact, arc: str) -> Shield:
    if own := view.own_ship(ship.id):
        if not own.max_shields:
            return Shield.NONE
        if not is_shielded(own, arc):
            return Shield.BARE
        return (
            Shield.REINFORCED
            if own.reinforced == arc
            else Shield.WEAK
            if own.shields < WEAK * own.max_shields
            else Shield.FULL
        )
    raised = view.known(ship.id, "raised")
    if ship.covering or ship.reinforced not in ("", arc) or ship.observed.bare or view.known(ship.id, "shields") == 0:
        return Shield.BARE
    if ship.reinforced:
        return Shield.REINFORCED
    if raised or ship.observed.shield_damage:
        return Shield.FULL
    return Shield.NONE if not ship.officers else Shield.UNKNOWN if raised is None else Shield.BARE


def _hull(view: View, ship: Contact) -> float | None:
    left, most = view.known(ship.id, "hull"), view.known(ship.id, "max-hull")
    if left is None or not most:
        return None
    return (left if view.own_ship(ship.id) else max(1, min(left, most - ship.observed.hull_damage))) / most


def _ship(view: View, own: ships.Ship, ship: Contact, notes: dict[str, str], covers: dict[str, str]) -> Ship:
    ours, fate = ship.id == own.id, FATES.get(ship.status, Fate.GONE)
    side = Side.ALLY if ship.side == own.side else Side.HOSTILE if hostile(own.side, ship.side) else Side.NEUTRAL
    hull, sheet = _hull(view, ship), view.own_ship(ship.id)
    fires = sum(map(bool, sheet.damage.values())) if sheet else ship.observed.hull_damage // POINTS_A_FIRE
    fore, aft = (Shield.NONE if fate is Fate.SURRENDERED else _shield(view, ship, arc) for arc in (FORE, AFT))
    return Ship(
        ship.id,
        ship.name,
        _picture(view, ship),
        Side.OURS if ours else side,
        band=own.ranges.get(ship.id, 0),
        astern=own.facing.get(ship.id) == AFT,
        turned_away=ship.facing.get(own.id) == AFT,
        fore=fore,
        aft=aft,
        hull=hull,
        fires=min(MOST_FIRES, fires),
        engines=bool(ship.officers) and view.known(ship.id, "damage.impulse") != OFFLINE,
        fate=fate,
        covered_by=covers.get(ship.id, ""),
        note="fleeing" if ship.fleeing else "pursuing" if ship.pursuing else notes.get(ship.id, ""),
    )


def salvo(source: str, target: str, count: int, due: int, segment: int) -> Salvo:
    left = max(0, due - segment)
    return Salvo(f"{source} {target} {due}", source, target, count, left, max(0.25, 0.85 - 0.09 * left))


def scene_of(view: View, own: ships.Ship, target: str = "") -> Scene:
    notes = {each.ship: NOTES[each.kind] for each in view.effects if each.kind in NOTES}
    covers = {each.covering: each.id for each in view.contacts if each.covering}
    drawn = {each.id: _ship(view, own, each, notes, covers) for each in view.contacts}
    flights = (each for each in view.countdowns if each.kind == "torpedoes")
    return Scene(
        drawn.pop(own.id),
        tuple(drawn.values()),
        tuple(salvo(each.source, each.ship, each.count, each.due, view.segment) for each in flights),
        target,
        view.at_warp,
        sum(map(ord, view.title)),
    )


@lru_cache(maxsize=4)
def _drawn(scene: Scene, width: int, height: int, depth: Depth, aim: Callable[[str], object]) -> Canvas:
    canvas = Canvas.blank(width, height)
    draw_scene(canvas, scene, depth, aim)
    return canvas


def draw_viewscreen(canvas: Canvas, session: Session, depth: Depth) -> None:
    """It is drawn once for each state, so that moving a cursor costs only a copy."""
    if own := session.ship:
        target = session.target.id if session.target else ""
        scene = session.memo(("scene", target), partial(scene_of, session.view, own, target))
        canvas.paste(_drawn(scene, canvas.width, canvas.height, depth, session.aim_at))
