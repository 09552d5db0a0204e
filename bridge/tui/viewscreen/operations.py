"""The beats of sensors, communications, shields and engineering."""

from cmath import rect
from dataclasses import replace
from math import pi, sin

from bridge.tui.viewscreen.colours import AMBER, BLUE, DIM, FIRE, GREEN, TEAL, TEXT, VIOLET, WHITE, faded, hot
from bridge.tui.viewscreen.effects import beam, callout, ease, flare, number, ring, swell
from bridge.tui.viewscreen.moment import Moment
from bridge.tui.viewscreen.pixels import noise
from bridge.tui.viewscreen.scene import Shield
from bridge.tui.viewscreen.sprites import ball
from bridge.tui.viewscreen.stage import SHIELD_COLOURS


def scan(m: Moment) -> None:
    m.draw()
    m.waves(TEAL, m.there.radii.imag * 0.8, 0.6)
    if m.beat.success and 0 < (age := m.age(0.35)) < 1:
        m.tint(TEAL, lambda x, y: swell(age) * (0.7 if y % 2 else 0.2))
        edge, reach = m.there.at + (age * 2 - 1) * m.there.radii.real, m.there.radii.imag * 0.9j
        beam(m.pixels, edge - reach, edge + reach, TEAL, 2, 1.6 * swell(age))
    m.say("SCANNED", TEAL, 0.5, "SCAN FAILED")


def jam(m: Moment) -> None:
    m.draw()
    start, end = m.rim(m.actor.id, m.there.at, 0.76), m.rim(m.target.id, m.here.at, 0.6)
    knots = [start + (end - start) * n / 10 + (3j if n % 2 else -3j) * sin(n * pi / 10) for n in range(11)]
    for n in range(int(10 * m.age(0.6, 0.9)), int(10 * m.age(0, 0.3))):
        beam(m.pixels, knots[n], knots[n + 1], VIOLET, 1.3, 1.4)
    if m.beat.success and (strength := swell(m.age(0.3))):
        m.darken()
        body = m.sprite(m.target).body
        torn = ((x + int(5 * strength * sin(y * 2.1 + m.now * 5)), y, VIOLET) for x, y, _ in body if y % 3 == 0)
        m.pixels.glow(m.there.at, torn, strength)
    m.say("JAMMED", VIOLET, 0.35, "JAM FAILED")


def hail(m: Moment) -> None:
    m.draw()
    m.waves(AMBER, m.there.radii.imag * 0.6, 0.9)
    m.say("HAILING", AMBER, 0.1, "NO ANSWER")


def lock(m: Moment) -> None:
    m.draw()
    m.darken()
    closing, colour = 1 - ease(m.age(0, 0.55)), faded(AMBER if m.beat.success else DIM, min(1, 4 * swell(m.now)))
    radius = m.there.radii.imag * (0.7 + 1.2 * closing)
    for n in range(4):
        aim = (n + closing) * pi / 2
        ring(m.pixels, m.there.at, radius, colour, aim + pi / 4, 0.5)
        beam(m.pixels, m.there.at + rect(radius * 0.6, aim), m.there.at + rect(radius * 1.35, aim), colour, 1, 1)
    m.say("LOCKED", AMBER, 0.55, "NO LOCK")


def repair(m: Moment) -> None:
    m.draw()
    if m.beat.success:
        m.sweep(GREEN, m.now)
    for n in range(6):
        at = complex((n / 5 - 0.5) * 1.2 * m.there.radii.real, (n % 2 * 1.2 - 0.4) * m.there.radii.imag - 5 * m.now)
        cross = [(x, y, GREEN) for x, y in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))]
        m.pixels.glow(m.there.at + at, cross, swell(m.age(n * 0.08, 0.6 + n * 0.08)))
    number(m.pixels, m.there.at, m.beat.hull or m.beat.shields, "hull" if m.beat.hull else "shields", GREEN, m.age(0.3))
    if not m.beat.hull and not m.beat.shields:
        m.say("REPAIRED", GREEN)


def shields(m: Moment) -> None:
    m.draw()
    ahead, ship = -1 if m.there.turn > 0.5 else 1, m.target
    for state, way in ((ship.fore, ahead), (ship.aft, -ahead)):
        if ship.covered_by or state not in (Shield.BARE, Shield.NONE):
            flare(m.pixels, m.there, m.there.at + way, SHIELD_COLOURS[ship.side], m.now)
    m.say("SHIELDS", BLUE)


def reroute(m: Moment) -> None:
    m.draw()
    m.darken()
    strength, body = swell(m.now), m.sprite(m.target).body
    current = ((x, y, hot(FIRE, 0.6 + (x / 12 - m.now * 2) % 1)) for x, y, _ in body if y % 3 == 0)
    m.pixels.glow(m.there.at, current, strength)
    m.say("RE-ROUTED", AMBER, 0.15)


def transport(m: Moment) -> None:
    m.draw()
    way, strength = m.there.at - m.here.at, swell(m.now)
    beam(m.pixels, m.here.at, m.there.at, BLUE, 3, 0.45 * strength)
    for n in range(36):
        if 0 < (age := m.age(n / 90, 0.55 + n / 90)) < (1 if m.beat.success else 0.5):
            twist = sin(age * 9 + n % 2 * pi) * 3.5j
            m.pixels.glow(m.here.at + way * age + twist, [(0, 0, hot(TEAL, 1 + noise(n)))])
    m.pixels.glow(m.here.at, ball(5, TEAL, 1.8), swell(m.age(0, 0.6)))
    if m.beat.success:
        m.pixels.glow(m.there.at, ball(5, TEAL, 1.8), swell(m.age(0.5)))
    m.say("BEAMED OVER", TEAL, 0.5, "BEAM FAILED")


def surrender(m: Moment) -> None:
    m.draw()
    size, strength = max(3, round(6 * m.there.scale)), min(1, 3 * swell(m.now))
    m.darken()
    top = -round(size * 1.8 * ease(m.age(0, 0.4)))
    cloth = [
        (x, top + y + round(sin(x * 0.7 - m.now * 8) * 0.7), WHITE) for x in range(size * 3 // 2) for y in range(size)
    ]
    m.pixels.glow(m.there.at, cloth + [(-1, y, TEXT) for y in range(top, 1)], strength)
    below = replace(m.there, at=m.there.at + m.there.radii.imag * 1.5j)
    callout(m.pixels, below, m.beat.text or "SURRENDERS", TEXT, m.age(0.3))
