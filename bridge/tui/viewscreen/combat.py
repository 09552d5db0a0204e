"""The beats that do harm."""

from dataclasses import replace
from math import pi, sin

from bridge.tui.viewscreen.colours import AMBER, BLUE, DIM, FIRE, RED, TEAL, faded, hot
from bridge.tui.viewscreen.effects import beam, blast, ease, flare, number, ring, swell
from bridge.tui.viewscreen.moment import Moment
from bridge.tui.viewscreen.pixels import Point, noise
from bridge.tui.viewscreen.scene import Fate, Shield, Side
from bridge.tui.viewscreen.sprites import arc, ball, wreckage
from bridge.tui.viewscreen.stage import SHIELD_COLOURS


def _struck(m: Moment, start: float, force: float = 1) -> Point:
    """Draw the scene with the target taking the beat's damage. The result is where it is hit."""
    age, beat, source = m.age(start), m.beat, m.here.at
    if beat.hull:
        m.shift(m.target.id, (-1 if source.real > m.there.at.real else 1) * sin(age * 2 * pi) * (1 - age) * 2.5)
    m.draw()
    rim, plate = m.rim(m.target.id, source), m.rim(m.target.id, source, 0.45)
    colour, scale = SHIELD_COLOURS[m.target.side], max(0.45, m.there.scale) * force
    if beat.shields or not beat.hull:
        flare(m.pixels, m.there, source, colour, age)
        blast(m.pixels, rim, 6 * scale, m.age(start, 0.85), colour)
    if beat.hull:
        m.tint(FIRE, lambda x, y: swell(age) * (0.8 - abs(m.there.at + complex(x, y) - plate) / (24 * scale)))
        blast(m.pixels, plate, 10 * scale, age)
    return plate if beat.hull else rim


def _tally(m: Moment, start: float) -> None:
    beat, way = m.beat, 1 if m.here.at.real > m.there.at.real else -1
    apart = way * max(m.there.radii.real * 0.6, 13 * m.there.scale, 8)
    number(m.pixels, m.there.at + apart, -beat.shields, "shields", AMBER, m.age(start))
    number(m.pixels, m.there.at - (apart * 0.8 if beat.shields else 0), -beat.hull, "hull", RED, m.age(start + 0.05))
    if not beat.shields and not beat.hull:
        m.say("NO DAMAGE", DIM, start, "MISS")


def phaser(m: Moment) -> None:
    muzzle, scale = m.rim(m.actor.id, m.there.at, 0.76), max(0.6, m.here.scale)
    if m.beat.success:
        end = _struck(m, 0.3)
    else:
        m.draw()
        end = muzzle + (m.there.at + m.there.radii.imag * 1.45j - muzzle) * 1.8
    colour = 0xFF9020 if m.actor.side is not Side.HOSTILE else 0x50FF40
    head, tail = (muzzle + (end - muzzle) * age for age in (m.age(0.14, 0.3), m.age(0.6, 0.75)))
    beam(m.pixels, tail, head, colour, 2.8 * scale)
    m.pixels.glow(muzzle, ball(4 * scale, colour, 2), m.age(0, 0.14) - m.age(0.55, 0.7))
    _tally(m, 0.35)


def launch(m: Moment) -> None:
    m.draw()
    muzzle = m.rim(m.actor.id, m.there.at, 0.76)
    blast(m.pixels, muzzle, 7 * m.here.scale, m.age(0, 0.8), TEAL if m.actor.side is Side.OURS else FIRE)
    if not m.beat.success:
        wide = m.there.at + (m.there.radii.imag + 2) * 1j - muzzle
        m.pixels.glow(muzzle + wide * m.now * 1.4, ball(2.4, FIRE, 2), 1 - m.age(0.7))
        m.say("", DIM, 0.5, "MISS")


def strike(m: Moment) -> None:
    if m.now < 0.3:
        landed = (salvo for salvo in m.before.salvos if salvo.id not in {each.id for each in m.after.salvos})
        m.salvos += [replace(each, flown=each.flown + (1 - each.flown) * m.age(0, 0.3) ** 2) for each in landed]
    at = _struck(m, 0.3, force=1.5)
    if 0 < (age := m.age(0.3, 0.8)) < 1:
        ring(m.pixels, at, 24 * m.there.scale * age**0.6, hot(FIRE, 1.8 * (1 - age)))
    _tally(m, 0.35)


def hit(m: Moment) -> None:
    _struck(m, 0)
    _tally(m, 0.05)


def collapse(m: Moment) -> None:
    m.draw()
    colour, now, old = SHIELD_COLOURS[m.target.side], m.now, m.before.ships.get(m.target.id, m.target)
    for was, state, stern in ((old.fore, m.target.fore, False), (old.aft, m.target.aft, True)):
        if was is not state:
            for x, y, shade in arc(m.there.radii, Shield.REINFORCED, stern != (m.there.turn > 0.5), colour):
                shard = complex(x, y) * (1 + m.age(0.15) * noise(x // 2, y // 2) * 0.7)
                m.pixels.glow(m.there.at + shard, [(0, 0, faded(shade, swell(now)))])
    m.say("SHIELDS DOWN", RED, 0.15)


def system(m: Moment) -> None:
    m.draw()
    m.darken()
    for n in range(3):
        at = m.there.at + complex((n - 1.2) * 0.4 * m.there.radii.real, (noise(n) - 0.5) * 0.5 * m.there.radii.imag)
        blast(m.pixels, at, 5 * m.there.scale, m.age(n * 0.1, 0.8 + n * 0.1))
    m.say("DAMAGE", RED, 0.1)


def ram(m: Moment) -> None:
    contact = m.rim(m.target.id, m.here.at, 0.7)
    charge = contact - m.rim(m.actor.id, m.there.at, 0.7) + (0 if m.beat.success else m.there.radii.imag * 1j)
    m.shift(m.actor.id, charge * (m.age(0, 0.4) ** 2.5 - ease(m.age(0.5, 0.95))))
    m.draw()
    if m.beat.success:
        blast(m.pixels, contact, 15 * m.there.scale, m.age(0.38))
    _tally(m, 0.42)


def destroy(m: Moment) -> None:
    pose, age = m.there, m.age(0.3)
    if age:
        m.ships.pop(m.target.id, None)
    m.draw()
    if age:
        spread = round(1 - (1 - age) ** 2, 1)
        m.pixels.cover(pose.at, wreckage(m.sprite(replace(m.target, fate=Fate.WRECK)).body, spread))
        for lag, colour in ((1, 0xBFE4FF), (0.95, BLUE), (0.9, 0x18306A)):
            ring(m.pixels, pose.at, pose.radii.real * 2.6 * age**0.6 * lag, faded(colour, 1 - age * 1.2))
    else:
        m.tint(FIRE, lambda x, y: m.now * 1.5)
    for n in range(4):
        at = complex((noise(n, 6) - 0.5) * 1.3 * pose.radii.real, (noise(n, 7) - 0.5) * 0.8 * pose.radii.imag)
        blast(m.pixels, pose.at + at, 6 * pose.scale, m.age(n * 0.06, 0.35 + n * 0.06))
    blast(m.pixels, pose.at, pose.radii.real * 0.9, m.age(0.27, 0.8))
    m.say("DESTROYED", RED, 0.55)
