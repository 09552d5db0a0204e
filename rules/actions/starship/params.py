"""The arguments and requirements that several stations share."""

from collections.abc import Callable

from rules.base.words import Refused, find
from rules.knowledge.sight import Sight
from rules.mechanics.bridge_checks import Check, skill_parts
from rules.mechanics.effects import bonus_parts
from rules.play.action import Param
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import ACTIVE, OFFLINE, Ship
from rules.state.world import hostile

SYSTEM_IS_OFFLINE = {
    "sensors": "the sensors are offline",
    "shields": "the shields are offline",
    "impulse": "the impulse engines are offline",
    "warp": "the warp drive is offline",
    "weapons": "the weapons are offline",
    "transporter": "the transporter is offline",
}


def _other_ship(turn: Turn, word: str) -> Ship:
    ship = find(word, Sight(turn.world, turn.actor.side).ships, "ship")
    if ship is turn.ship:
        raise Refused(f"{ship.name} is your own ship.")
    if ship.status != ACTIVE:
        raise Refused(f"{ship.name} is out of the fight ({ship.status}).")
    return ship


def _other_ships(turn: Turn) -> list[str]:
    """Hostile ships come first, and of those the ones with officers."""
    own = turn.ship
    seen = Sight(turn.world, turn.actor.side).ships
    ships = [ship for ship in seen.values() if ship is not own and ship.status == ACTIVE]
    return [ship.id for ship in sorted(ships, key=lambda s: (not hostile(own.side, s.side), not s.officers))]


def _shipmates(turn: Turn) -> list[str]:
    return [officer for officer in turn.ship.officers if officer != turn.actor.id]


def _shipmate(turn: Turn, word: str) -> Person:
    return find(word, {each: turn.world.people[each] for each in _shipmates(turn)}, "other officer on this bridge")


OTHER_SHIP = Param("SHIP", "ship", _other_ship, _other_ships, ask="Which ship?")
SHIPMATE = Param("OFFICER", "person", _shipmate, _shipmates, ask="Which officer?")


def offline(ship: Ship, system: str) -> str | None:
    return SYSTEM_IS_OFFLINE[system] if ship.damage[system] >= OFFLINE else None


def online(system: str) -> Callable[[Turn], str | None]:
    return lambda turn: offline(turn.ship, system)


def used_this_round(turn: Turn, what: str) -> bool:
    return turn.ship.last_used.get(what) == turn.world.round


def skill_check(turn: Turn, deed: str, skill: str, attribute: str, dc: int | None = None, system: str = "") -> Check:
    """The acting officer's skill + attribute, less the damage to the system that they work."""
    parts = skill_parts(turn.world.tables, turn.actor, skill, attribute, turn.ship.damage[system] if system else 0)
    parts += bonus_parts(turn.world, turn.actor, turn.topic)
    return Check(turn.actor, deed, parts, () if dc is None else ((dc, "base"),))
