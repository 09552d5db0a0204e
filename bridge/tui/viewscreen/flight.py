"""The beats in which a ship moves."""

from math import pi, sin

from bridge.tui.viewscreen.colours import AMBER, BLUE, VIOLET, WHITE, blend, faded
from bridge.tui.viewscreen.effects import beam, callout, ring, sparks, swell
from bridge.tui.viewscreen.moment import Moment
from bridge.tui.viewscreen.pixels import Point


def evade(m: Moment) -> None:
    def weave(now: float) -> Point:
        return sin(now * 2 * pi) * sin(now * pi) * m.there.radii.imag * -0.6j

    for lag in (0.2, 0.1):
        echo = ((x, y, BLUE) for x, y, _ in m.sprite(m.target).body)
        m.pixels.glow(m.there.at + weave(max(0, m.now - lag)) - 20 * lag, echo, (0.45 - lag) * swell(m.now))
    rest = m.there
    m.shift(m.target.id, weave(m.now))
    m.draw()
    callout(m.pixels, rest, m.beat.text or "EVADING", VIOLET, m.age(0.1))


def move(m: Moment) -> None:
    m.draw()
    m.say("", VIOLET, 0.1)


def _streak(m: Moment, gone: float, way: int) -> None:
    """Draw the scene with the target stretched into a line of light, `gone` of the way off the screen."""
    m.ships.pop(m.target.id, None)
    m.draw()
    at, body = (
        m.there.at + way * (gone**2 * m.pixels.width + int(gone * 4) * m.there.radii.real * 0.7),
        m.sprite(m.target).body,
    )
    if gone < 1:
        beam(m.pixels, m.there.at, at, BLUE, 3 * m.there.scale + 1, 1.9 * sin(gone * pi))
        stretch = 1 + int(gone * 4)
        shades = (
            (x * stretch, round(y * (1 - gone) ** 2), blend(shade, 0xC0E4FF, min(1, gone * 1.6)))
            for x, y, shade in body
        )
        m.pixels.cover(at, ((x + n, y, shade) for x, y, shade in shades for n in range(stretch)))


def arrive(m: Moment) -> None:
    if m.now < 0.5:
        _streak(m, 1 - m.age(0, 0.5), 1 if m.there.turn > 0.5 else -1)
    else:
        m.draw()
    if 0 < (age := m.age(0.45)) < 1:
        m.tint(WHITE, lambda x, y: 0.7 * (1 - age))
        ring(m.pixels, m.there.at, m.there.radii.real * (0.4 + age), faded(BLUE, 1 - age))
    m.say("NEW CONTACT", AMBER, 0.5)


def warp(m: Moment) -> None:
    surge = round(sin(m.now * pi), 1) if m.beat.success else 0
    m.speed += 1.6 * surge
    m.shift(m.actor.id, (-6 if m.here.turn > 0.5 else 6) * surge)
    stern = m.here.radii.real * (1 if m.here.turn > 0.5 else -1)
    beam(m.pixels, m.here.at, m.here.at + stern * 3, BLUE, 7 * m.here.scale, 1.8 * surge)
    m.draw()
    m.tint(BLUE, lambda x, y: surge * 0.5)
    m.say("WARP" if m.after.warp else "OUT OF WARP", BLUE, 0.1)


def escape(m: Moment) -> None:
    _streak(m, m.age(0.1, 0.7), -1 if m.there.turn > 0.5 else 1)
    sparks(m.pixels, m.there.at, m.there.radii.real, BLUE, m.age(0.35))
    m.say("ESCAPED", AMBER, 0.4)
