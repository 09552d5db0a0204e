"""The panel beside every instrument: our ship, and what is known of the others."""

from collections.abc import Iterator
from functools import partial

from bridge.tui.game.panels.plot import contact_ink
from bridge.tui.game.session import Session
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Line, Span, fit, gauge, health_ink, pips, sentence, short_name, width_of, wrap
from rules.public.game import (
    Contact,
    Threat,
    View,
    arc_state,
    countdown_text,
    damage_word,
    effect_text,
    lost_contacts,
    named_effect_text,
    points_left,
    rating,
    shields_gone,
    threats,
)
from rules.public.sheets import ACTIVE, ARCS, BANDS, OFFLINE, Ship

CONTACT_ROWS = 3
VITALS_ROWS = 2
ARC_STATES = {
    "up": ("up", "shields"),
    "reinforced": ("strong", "bold good"),
    "covered": ("covered", "good"),
    "bare": ("BARE", "bold bad"),
}


def damage_ink(level: int) -> str:
    return "good" if not level else "warn" if level < OFFLINE else "bad"


def known(view: View, ship: str, name: str) -> str:
    value = view.fact(ship, name)
    return "?" if value is None else str(value)


def damage_spans(ship: Ship, width: int | None = None) -> list[Span]:
    """Where there is no room for all, the least damaged are only counted."""
    hurt = {system: level for system, level in ship.damage.items() if level}
    spans: dict[str, Span] = {}
    for system, level in hurt.items():
        # "Warp 1" would read as a speed, so the marks of the Engineering diagram stand in.
        state = damage_word(level) if len(hurt) == 1 else "OFF" if level == OFFLINE else pips(OFFLINE - level, OFFLINE)
        spans[system] = (f"{system.capitalize()} {state} ", damage_ink(level))
    more: list[Span] = []
    while width and len(spans) > 1 and width_of(*spans.values(), *more) > width:
        del spans[least := min(spans, key=hurt.__getitem__)]
        more = [(f"+{len(hurt) - len(spans)} more damaged", damage_ink(hurt[least]))]
    return [*spans.values(), *more]


def _bars(view: View, ship: Ship, width: int) -> Iterator[list[Span]]:
    digits = len(str(max(ship.max_hull, ship.max_shields)))
    long = max(3, width - 2 * digits - 17)
    shields = gauge(ship.shields if ship.raised else 0, ship.max_shields, long, "shields")
    strength: Span = f" {ship.shields:{digits}}/{ship.max_shields:<{digits}}"
    if not ship.raised and ship.max_shields:
        strength = (" DOWN".ljust(2 * digits + 2), "bold warn")
    sr, wr = (f" SR {known(view, ship.id, 'sr')}", "dim"), (f" WR {known(view, ship.id, 'wr')}", "dim")
    yield ["Shields ", *shields, strength, sr]
    hull = gauge(ship.hull, ship.max_hull, long, health_ink(ship.hull, ship.max_hull))
    yield ["Hull    ", *hull, f" {ship.hull:{digits}}/{ship.max_hull:<{digits}}", wr]


def _arcs(view: View, ship: Ship) -> list[Span]:
    states = {arc: ARC_STATES[arc_state(view, ship.id, arc)] for arc in ARCS}
    return [span for arc, state in states.items() for span in ((f" {arc} ", "dim"), state)]


def _worst(session: Session, ship: Ship) -> Threat | None:
    view = session.view
    return session.memo(("threat", ship.id), lambda: next(iter(threats(view, view.own_ship(ship.id) or ship)), None))


def _danger(session: Session, ship: Ship, width: int, room: int) -> list[list[Span]]:
    """The worst thing coming, in full if that fits."""
    threat = _worst(session, ship)
    if threat is None:
        return []
    lines = wrap(sentence(str(threat)), width)
    if len(lines) > room:
        lines = [threat.briefly(short_name(threat.name, max(5, width - len(threat.briefly("")))))]
    return [[(line, "bold bad" if round(threat.hull) else "warn")] for line in lines]


def draw_vitals(canvas: Canvas, session: Session) -> None:
    """Both bars in one row, and under them the arcs and the danger, for when there is no room for the panel."""
    if ship := session.ship:
        canvas.clear()
        half = canvas.width // 2
        for number, bar in enumerate(_bars(session.view, ship, half - 2)):
            canvas.part(number * half + 1, width=half - 1).line(0, 0, *bar)
        if canvas.height > 1:
            x = canvas.line(1, 1, (fit(ship.name, 16), "bold"), *_arcs(session.view, ship), "  ")
            canvas.part(x, 1).lines(_danger(session, ship, canvas.width - x - 1, 1))


def _ratings(view: View, ship: str, width: int) -> list[Span]:
    """What scans and hits have shown. The last give way where there is no room."""
    spans: list[Span] = []
    for label, name in (("Sh", "shields"), ("Hull", "hull"), ("SR", "sr"), ("WR", "wr")):
        points = name in ("shields", "hull")
        reading = view.readings(ship).get(name) if points and not view.own_ship(ship) else None
        value = points_left(view, ship, name) if points else rating(view, ship, name)
        gone = name == "shields" and shields_gone(view, ship)
        age = f" r{reading.round}" if reading and reading.round < view.round and not gone else ""
        more: list[Span] = [(f" {label} {value}", "bold good" if gone else ""), (age, "dim")]
        if width_of(*spans, *more) <= width:
            spans += more
    return spans


def _contact_rows(session: Session, own: Ship, ship: Contact, width: int) -> list[list[Span]]:
    view = session.view
    aimed = "▸" if ship is session.target else " "
    place = f" {BANDS[own.ranges[ship.id]]}, {'ahead' if own.facing[ship.id] == 'fore' else 'astern'}"
    seen = ship.observed
    if view.own_ship(ship.id) or not (seen.shield_damage or seen.hull_damage):
        taken = "" if view.own_ship(ship.id) or view.readings(ship.id) else " not scanned"
    else:
        taken = f" has taken {seen.shield_damage} shields, {seen.hull_damage} hull"
    title: list[Span] = [(f"{aimed}{fit(ship.name, 16)}", f"bold {contact_ink(view, ship)}"), (place, "dim")]
    return [title, _ratings(view, ship.id, width), [(taken, "dim")]]


def _listed(session: Session, own: Ship, width: int, room: int) -> list[tuple[Contact, list[list[Span]]]]:
    """The target in full. The others give up rows, down to one each, before any is left out."""
    others, target = session.others, session.target
    if target is None:
        return []
    spare = max(0, room - CONTACT_ROWS)
    tall = max(1, spare // max(1, len(others) - 1))
    first = max(0, others.index(target) - spare // tall)
    shown = others[first : first + 1 + spare // tall]
    return [
        (each, _contact_rows(session, own, each, width)[: min(room, CONTACT_ROWS) if each is target else tall])
        for each in shown
    ]


def _systems(ship: Ship, width: int) -> Iterator[list[Span]]:
    across = max(1, width // 16)
    spans = [
        [
            (pips(OFFLINE - level, OFFLINE), damage_ink(level)),
            (f" {system:12}", "" if level else "dim"),
        ]
        for system, level in ship.damage.items()
    ]
    for start in range(0, len(spans), across):
        yield [span for each in spans[start : start + across] for span in each]


def under_way(view: View) -> Iterator[Line]:
    for contact in lost_contacts(view):
        yield [("? ", "warn"), contact]
    for countdown in view.countdowns:
        yield [("» ", "warn"), sentence(countdown_text(view, countdown))]
    for named in view.named_effects:
        yield [("• ", "notice"), named_effect_text(view.world, named)]
    for effect in view.effects:
        yield [("• ", "notice"), effect_text(view, effect)]


def _cut_to(lines: list[Line], room: int) -> list[Line]:
    if len(lines) <= room or room < 2:
        return lines[: max(0, room)]
    return [*lines[: room - 1], [(f"  and {len(lines) - room + 1} more", "dim")]]


def draw_ship_panel(canvas: Canvas, session: Session, flash: bool) -> None:
    view, ship = session.view, session.ship
    if ship is None:
        return
    if canvas.height <= VITALS_ROWS:
        draw_vitals(canvas, session)
        return
    others, arcs = session.others, _arcs(view, ship) if ship.status == ACTIVE else [(f" {ship.status}", "dim")]
    inside = canvas.frame(fit(ship.name, canvas.width - width_of(*arcs) - 5), "bad" if flash else "faint")
    canvas.part(width=canvas.width - 1).right(0, *arcs, " ")
    roomy = inside.height >= max(12, 10 + min(len(others), 6))
    y = inside.lines(_bars(view, ship, inside.width))
    hurt = damage_spans(ship, inside.width)
    danger = _danger(session, ship, inside.width, inside.height - y - bool(hurt) - (CONTACT_ROWS - 1))
    y = inside.lines(danger, y)
    if not roomy and (names := [each.name for each in view.named_effects if each.target in ("", ship.id)]):
        y = inside.lines([[("• ", "notice"), ", ".join(names)]], y)
    systems = list(_systems(ship, inside.width))
    running = list(under_way(view)) if roomy or not others else []
    most_running, for_contacts = max(1, inside.height // 3), CONTACT_ROWS * max(1, min(2, len(others)))
    spare = inside.height - y - len(systems) - for_contacts - min(len(running), most_running)
    if spare >= 0 and inside.width >= 32:
        y = inside.lines(systems, y + (spare > 1)) + (spare > 0)
    elif hurt or inside.height - y - min(len(running), most_running) > CONTACT_ROWS + max(0, len(others) - 1):
        y = inside.lines([hurt or [("All systems working", "dim")]], y)
    least_for_contacts = CONTACT_ROWS + min(2, len(others) - 1) if others else 0
    running = _cut_to(running, min(most_running, inside.height - y - least_for_contacts))
    contacts, below = inside.split_down(inside.height - len(running))
    listed = _listed(session, ship, contacts.width, max(0, contacts.height - y))
    for other, rows in listed:
        contacts.part(y=y, height=len(rows)).on_click(partial(_aim, session, other.id))
        y = contacts.lines(rows, y)
    if len(others) > 1:
        count = f"{len(listed)} of {len(others)}" if len(listed) < len(others) else len(others)
        canvas.part(1, canvas.height - 1, canvas.width - 2).line(
            0, 0, (" Tab", "bold"), (f" next · {count} contacts ", "dim")
        )
    below.lines(running)


def _aim(session: Session, ship: str, *_: int) -> None:
    session.aim_at(ship)
