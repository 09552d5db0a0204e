"""The Sensors instrument: a dossier for each contact, with the age of each reading."""

from functools import partial

from bridge.tui.game.panels.plot import contact_ink
from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, fit, pad, wrap
from rules.public.game import Contact, View, damage_list, lost_contacts, points_left, rating, shields_gone
from rules.public.sheets import BAND_NAMES, SYSTEMS, Ship

# Each line of a dossier: its label, the reading that dates it, and how it is written.
LINES = (
    ("Shields", "raised", None), ("Strength", "shields", "{shields}"), ("SR", "sr", "{sr}"),
    ("Hull", "hull", "{hull}/{max-hull}"), ("Weapons", "armed", None), ("WR", "wr", "{wr}"),
    ("Impulse", "impulse", "{impulse}/{max-impulse}"), ("Warp", "warp", "{warp}/{max-warp}"),
    ("Crew", "crew", "{crew}"),
)  # fmt: skip
STATES = {"raised": ("down", "up"), "armed": ("cold", "armed")}


def _age(view: View, ship: str, name: str) -> str:
    reading = None if view.own_ship(ship) else view.readings(ship).get(name)
    return "" if reading is None else "now" if reading.round == view.round else f"r{reading.round}"


def _from_the_hits(view: View, ship: str, name: str) -> str:
    if name in ("sr", "wr"):
        return str(rating(view, ship, name))
    return points_left(view, ship, name) if name in ("shields", "hull") else "?"


def _line(view: View, ship: str, label: str, name: str, form: str | None) -> list[Span]:
    value = view.fact(ship, name)
    if value is None or (name == "shields" and not view.own_ship(ship) and shields_gone(view, ship)):
        seen = _from_the_hits(view, ship, name)
        return [(f"{label:9}", "dim"), (seen, "dim")]
    facts = {name: value, f"max-{name}": view.fact(ship, f"max-{name}")} if form and "max-" in form else {name: value}
    text = form.format_map(facts) if form else STATES[name][bool(value)]
    age = _age(view, ship, name)
    return [(f"{label:9}", "dim"), (f"{text:7}", "bold"), (age, "sensors" if age == "now" else "warn")]


def _remarks(view: View, ship: str) -> list[str]:
    remarks = []
    if weapons := view.fact(ship, "weapons"):
        remarks.append(f"Mounts: {weapons} {_age(view, ship, 'weapons')}")
    if (maneuver := view.known(ship, "maneuver")) is not None:
        levels = {system: view.known(ship, f"damage.{system}") or 0 for system in SYSTEMS}
        hurt = "".join(f"{each}, " for each in damage_list(levels))
        sheet = f"maneuver {maneuver:+}, ruggedness {view.fact(ship, 'ruggedness')} {_age(view, ship, 'maneuver')}"
        remarks.append(hurt + sheet)
    if ship in (each.id for each in view.fleet) and not view.gm:
        return remarks
    return [*remarks, f"“{note}”"] if (note := view.fact(ship, "note")) else remarks


def _dossier(canvas: Canvas, session: Session, own: Ship, ship: Contact) -> None:
    view, ink = session.view, contact_ink(session.view, ship)
    kind = view.fact(ship.id, "type")
    about = "not scanned" if kind is None else str(kind) or "not in the data banks"
    edge = canvas.right(0, (f" {BAND_NAMES[own.ranges[ship.id]]}", "dim")) if canvas.width > 36 else canvas.width
    name = "▸" * (ship is session.target and len(session.others) > 1) + fit(ship.name, 22)
    canvas.part(width=edge).line(0, 0, (name, f"bold {ink}"), (f" · {about}", "dim"))
    rows = [_line(view, ship.id, *line) for line in LINES]
    remarks = [[(line, "notice")] for remark in _remarks(view, ship.id) for line in wrap(remark, canvas.width)]
    if canvas.height >= 12:
        canvas.lines(remarks, canvas.lines(rows, 1))
        return
    half = canvas.width // 2
    canvas.part(width=half).lines(rows[:4], 1)
    canvas.part(x=half).lines(rows[4:8], 1)
    crew = view.fact(ship.id, "crew")
    more = "; ".join(
        [f"Crew {'?' if crew is None else crew} {_age(view, ship.id, 'crew')}".strip(), *_remarks(view, ship.id)]
    )
    canvas.lines([[(pad(line, canvas.width), "notice" if remarks else "dim")] for line in wrap(more, canvas.width)], 5)


class SensorsTab(StationTab):
    name, label, key, instrument = "sensors", "Sensors", "2", "Dossier"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        others, lost = session.others, lost_contacts(session.view)[: canvas.height // 3]
        canvas.lines([[(line, "warn")] for line in lost], canvas.height - len(lost))
        canvas = canvas.part(height=canvas.height - len(lost))
        if session.target is None:
            canvas.centre(canvas.height // 2, ("No contacts.", "dim"))
            return
        across = max(1, min(len(others), canvas.width // 26)) if canvas.height >= 12 else 1
        first = max(0, others.index(session.target) - across + 1)
        width = (canvas.width + 2) // across
        for number, other in enumerate(others[first : first + across]):
            card = canvas.part(number * width, 0, width - 2)
            card.on_click(partial(lambda ship, *_: session.aim_at(ship), other.id))
            _dossier(card, session, ship, other)
