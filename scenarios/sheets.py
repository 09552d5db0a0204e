"""One table of a file, as the rules' own record."""

from typing import Any

from rules.base.dice import parse_dice
from rules.state.decks import Deck
from rules.state.people import BONUSES, RANKS, Ground, Person, Weapon
from rules.state.ships import Bank, Launcher, Ship
from scenarios.fields import square_of
from scenarios.models import DeckModel, GroundModel, PersonModel, ShipModel, WeaponModel

SHIP_KEYS = (
    "type", "catalogued", "sr", "wr", "impulse", "warp", "crew", "maneuver", "ruggedness", "torpedoes", "torpedo_wr",
    "raised", "armed", "ewar", "fearless", "dc", "note", "temperament",
)  # fmt: skip


def ship_of(id: str, name: str, table: ShipModel) -> Ship:
    hull = table.hull or 1
    return Ship(
        id,
        name,
        table.side or "",
        max_hull=hull,
        hull=hull,
        max_shields=table.shields,
        shields=table.shields,
        banks=[Bank(bank.arc, bank.wr, bank.far) for bank in table.phasers],
        plan=list(table.plan),
        launchers=[Launcher(arc) for arc in table.launchers],
        **{key: getattr(table, key) for key in SHIP_KEYS},
    )


def person_of(id: str, name: str, table: PersonModel) -> Person:
    bridge = {key: getattr(table.bridge, key) for key in BONUSES + RANKS}
    if bridge["science"] is None:
        bridge["science"] = max(bridge["engineering"], bridge["knowledge"])
    return Person(
        id,
        name,
        table.side or "",
        stations=list(table.stations),
        bridge=bridge,
        ground=_ground_of(table.ground),
        initiative=table.initiative,
        autopilot=table.autopilot,
        player=table.player,
    )


def _ground_of(table: GroundModel) -> Ground:
    derived: dict[str, Any] = {
        "strength": table.strength or table.fitness,
        "resistance": table.resistance or table.fitness,
        "skills": dict(table.skills),
        "carries": list(table.carries),
    }
    return Ground(**vars(table) | derived)


def weapon_of(id: str, table: WeaponModel) -> Weapon:
    return Weapon(
        id,
        table.name or id,
        table.skill or "",
        parse_dice(table.damage or "0"),
        parse_dice(table.stun_damage) if table.stun_damage else None,
        tuple(table.ranges),
        table.autofire,
        table.kinetic,
        table.impact,
    )


def deck_of(id: str, table: DeckModel) -> Deck:
    generator = square_of(table.generator) if table.generator else None
    return Deck(id, table.name or id, (table.map or "").split(), "", table.gravity, generator, table.vital)
