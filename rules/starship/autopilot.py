"""An officer who raises the shields, scans once, fires, evades and repairs."""

from collections.abc import Iterator

from rules.core.action import Order
from rules.core.questions import Answer, Question
from rules.starship.state import FORE, LONG, SYSTEMS
from rules.view import View
from rules.world import Person


def wishes(view: View, officer: Person) -> Iterator[Order]:
    ship = view.own_ship(officer.ship)
    assert ship is not None
    enemies = sorted(view.hostiles(ship.id), key=lambda each: (not each.officers, ship.ranges[each.id]))
    if not ship.raised and not any(each.ship == ship.id and each.kind == "shields-up" for each in view.countdowns):
        yield Order("shields", ("up",), "the shields are down")
    for enemy in enemies[:1]:
        yield Order("phasers", (enemy.id,), "the nearest enemy is in our sights")
        yield Order("torpedoes", (enemy.id,), "a launcher bears")
        if not view.readings(enemy.id):
            yield Order("scan", (enemy.id,), "we know nothing of it")
        if ship.facing[enemy.id] != FORE:
            yield Order("maneuver", (enemy.id, FORE, "aft"), "it is astern")
        if ship.ranges[enemy.id] >= LONG:
            yield Order("range", (enemy.id, "closer"), "it is too far away")
    for system in sorted(SYSTEMS, key=lambda each: -ship.damage[each]):
        yield Order("repair", (system,), "it is our worst damage")
    yield Order("evade", (), "it makes us harder to hit")
    yield Order("repair", ("hull",), "the hull is damaged")


def answer(view: View, officer: Person, question: Question) -> Answer:
    return tuple(question.options)[: question.count]
