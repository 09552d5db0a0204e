"""The instrument of someone with a post of their own: how everyone aboard is, and what is broken."""

from bridge.tui.game.session import Session
from bridge.tui.game.stations.tab import StationTab
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.text import Span, gauge, health_ink, pad
from rules.public.game import damage_list
from rules.public.sheets import INCAPACITATED, LEVELS, Person, Ship


def _row(session: Session, person: Person) -> list[Span]:
    level = session.view.level_of(person)
    left = max(0, INCAPACITATED - LEVELS.index(level)) if level in LEVELS else 0
    ink = health_ink(left, INCAPACITATED)
    return [pad(person.name, 13), *gauge(left, INCAPACITATED, 4, ink), (f" {'away' if person.deck else level}", ink)]


class PostTab(StationTab):
    name, label, key, instrument = "post", "Post", "9", "Sickbay and damage control"

    def draw_instrument(self, canvas: Canvas, session: Session, ship: Ship) -> None:
        crew = [each for each in session.view.crew if each.ship == ship.id and not each.relieves]
        crew.sort(key=lambda each: -each.ground.wounds - each.ground.stun)
        broken = ", ".join(damage_list(ship.damage))
        canvas.line(0, 0, (f"Damage: {broken}", "bad") if broken else ("All systems are whole", "dim"))
        canvas.lines((_row(session, each) for each in crew), 1)
