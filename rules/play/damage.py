"""Hits, section rolls and mending."""

from typing import Literal

from rules.base.acts import Act
from rules.base.dice import Dice
from rules.base.events import PLAYERS, Damaged, Mended, favour
from rules.base.words import terms
from rules.mechanics.effects import shift_parts, without_secrets
from rules.mechanics.evidence import note_tier
from rules.mechanics.hits import Impact, impact, screen_of, shield_bearer
from rules.mechanics.ratings import effect_on, officer_at
from rules.play.deeds import did, ref
from rules.play.ships import damage_system, leave_fight
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import ACTIVE, Ship
from rules.state.world import World


def roller_for(world: World, ship: Ship) -> Person | None:
    """Who rolls a ship's own dice: its engineer, or else any officer whom a person plays."""
    engineer = officer_at(world, ship, "engineering")
    if engineer and not engineer.autopilot:
        return engineer
    return next((world.people[each] for each in ship.officers if not world.people[each].autopilot), None)


def hit(
    turn: Turn, by: Person | None, cause: str, target: Ship, arc: str, wr: int, critical: bool, source: Ship | None
) -> None:
    """One phaser or torpedo hit: find the tier, roll the damage, and perhaps a section."""
    world = turn.world
    blow = impact(world.tables, wr, screen_of(world, target), arc)
    points, working = turn.throw(by, blow.dice, f"deals {cause} damage to {target.name}")
    if cause == "torpedo" and effect_on(world, target, "brace"):
        points, working = points // 2, f"{working}, halved by bracing"
    strike(turn, by, cause, target, arc, points, working, source, blow, wr)
    if critical or points >= world.tables.section_damage + target.ruggedness:
        section_roll(turn, target)


def _rating_effects(world: World, source: Ship | None, bearer: Ship | None) -> list[str]:
    """Those that the players know of, which went into the tier."""
    known = without_secrets(world)
    shifts = {
        "WR": shift_parts(known, source, "wr") if source else (),
        "SR": shift_parts(known, bearer, "sr") if bearer else (),
    }
    return [f"{rating}{terms(parts)}" for rating, parts in shifts.items() if parts]


def strike(
    turn: Turn,
    by: Person | None,
    cause: str,
    target: Ship,
    arc: str,
    points: int,
    working: str,
    source: Ship | None = None,
    blow: Impact | None = None,
    wr: int = 0,
) -> None:
    """Take points off the shields of an arc and the rest off the hull. With no arc, the hull takes them all."""
    screen = shield_bearer(turn.world, target, arc) if arc else None
    stopped = min(points, screen.shields) if screen else 0
    if blow and source and (screen or target.side == PLAYERS):
        note_tier(turn.world, cause, source, screen or target, wr, blow)
    screen = screen or target
    seen, was_bare = screen.observed, screen.observed.bare
    screen.shields -= stopped
    seen.shield_damage += stopped
    through = min(points - stopped, target.hull)
    target.hull -= through
    target.observed.hull_damage += points - stopped
    if arc and points and (screen is not target or (not target.covering and target.reinforced in ("", arc))):
        seen.bare, seen.tested = stopped < points, turn.world.segment
    event = Damaged(
        target.id, target.name, target.side, cause, by.id if by else "", arc,
        working, "", screen.id, screen.name, points, stopped, through,
    )  # fmt: skip
    if turn.logging:
        event.source = ref(turn.world, source)
        if screen.side == PLAYERS:
            event.broke = stopped > 0 and not screen.shields
        else:  # a hit that they stop with their last point shows only when the next one gets through
            event.broke = 0 < stopped < points or (seen.bare and not was_bare and seen.shield_damage > 0)
        if blow:
            event.tier, event.dice, event.reinforced = blow.tier, str(blow.dice), blow.reinforced
            notes = [
                *(["reinforced"] if blow.reinforced else []),
                *_rating_effects(turn.world, source, screen if stopped else None),
            ]
            event.sum = f"tier {blow.tier}{f' ({", ".join(notes)})' if notes else ''}, {working}"
            event.secret_sum = f"WR {wr} − SR {blow.sr}, "
    turn.log(event, "table")
    if target.hull == 0 and target.status == ACTIVE:
        leave_fight(turn, target, "destroyed")


def section_roll(turn: Turn, ship: Ship) -> None:
    """Which system is struck is the ship's secret, so other sides learn only that one was."""
    world = turn.world
    if ship.status != ACTIVE:
        return
    if aim := effect_on(world, ship, "aim"):
        world.effects.remove(aim)
        system, how = aim.other, "Aimed fire"
    else:
        sections = world.tables.sections
        (face,) = turn.dice(roller_for(world, ship), 1, len(sections), f"makes {ship.name}'s section roll")
        system, how = sections[face - 1], f"Section roll {face}"
    if ship.side != PLAYERS:
        known = system if aim and world.people[aim.owner].side == PLAYERS else ""
        did(
            turn,
            Act.SECTION_HIT,
            ship,
            to="players",
            system=known,
            detail=f"its {known}" if known else "one of its systems",
        )
    damage_system(turn, ship, system, 1, how)


def mend(turn: Turn, what: Literal["hull", "shields"], each: Dice, times: int) -> None:
    """Bring back hull or shield strength, up to the maximum."""
    ship = turn.ship
    rolled, working = turn.throw(turn.actor, each.times(times), f"wins back {what} points")
    if what == "hull":
        points = min(rolled, ship.max_hull - ship.hull)
        ship.hull += points
    else:
        points = min(rolled, ship.max_shields - ship.shields)
        ship.shields += points
    if turn.logging:
        turn.log(Mended(ship.id, ship.name, turn.actor.id, what, working, points, favour(ship.side)))
