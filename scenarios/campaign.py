"""One fight after another, with the ship and crew as the last one left them."""

from copy import deepcopy
from dataclasses import fields, replace

from rules.base.words import counted, listed
from rules.mechanics.condition import level_number
from rules.mechanics.ratings import damage_list, damage_word
from rules.state.people import BONUSES, KILLED, LEVELS, RANKS, Ground, Person
from rules.state.ships import Launcher, Ship
from rules.state.world import World
from scenarios.models import GroundModel
from scenarios.sheets import SHIP_KEYS
from scenarios.stand_in import flagship, party, replace_crew, replace_ship

LOST = ("destroyed", "surrendered")
SUCCESSOR_RANK = 2


def carry_over(world: World, earlier: World) -> list[str]:
    """Put the players' ship and crew from the end of an earlier game into a world that has not begun.

    Hull, system damage, torpedoes and wounds stay. Shields recharge, and stun wears off. The result says what came.
    """
    earlier = deepcopy(earlier)
    ship, berth = flagship(earlier) or earlier.story.berth.ship, earlier.story.berth
    lines = []
    if ship and ship.status in LOST:
        ours = flagship(world)
        lines.append(f"{ship.name} was lost ({ship.status}).{f' Its crew take over {ours.name}.' if ours else ''}")
    elif ship:
        replace_ship(world, _between_fights(ship))
        world.story.berth.magazine = max(berth.magazine, ship.torpedoes)
        lines.append(_condition(ship))
    crew = []
    for person in party(earlier):
        stations = berth.stations.get(person.id, person.stations)
        level = level_number(earlier, replace(person.ground, stun=0))
        if level == KILLED or person.gone:
            fate = f"{person.name} is lost ({person.gone or 'killed'})"
            lines.append(f"{fate}, and a junior officer takes {listed(stations)}." if stations else f"{fate}.")
            crew += [_successor(person, stations)] if stations else []
        else:
            crew.append(_rested(person, stations))
            if person.ground.wounds:
                lines.append(f"{person.name} has {counted(person.ground.wounds, 'wound')} ({LEVELS[level]}).")
    if not crew:
        return [*lines, "Nobody is left from that fight, so this scenario's own people play."]
    held = {weapon for each in crew for weapon in (each.ground.weapon, *each.ground.carries)}
    staying = replace_crew(world, crew, [weapon for id, weapon in earlier.weapons.items() if id in held])
    lines.append(f"The crew: {listed([each.name for each in crew])}.")
    if staying:
        lines.append(f"The autopilot plays {listed([each.name for each in staying])}, whose place nobody takes.")
    return lines


def _between_fights(ship: Ship) -> Ship:
    return Ship(
        ship.id,
        ship.name,
        ship.side,
        ship.max_hull,
        ship.hull,
        ship.max_shields,
        shields=ship.max_shields,
        damage=ship.damage,
        banks=[replace(bank, fired=0) for bank in ship.banks],
        launchers=[Launcher(launcher.arc) for launcher in ship.launchers],
        **{key: getattr(ship, key) for key in SHIP_KEYS},
    )


def _condition(ship: Ship) -> str:
    broken = damage_list(ship.damage)
    state = [f"hull {ship.hull} of {ship.max_hull}", *broken, counted(ship.torpedoes, "torpedo", "torpedoes")]
    return f"{ship.name}: {', '.join(state)}."


def _rested(person: Person, stations: list[str]) -> Person:
    """Their sheets, wounds and seat, and nothing else of the fight."""
    kept = (GroundModel.model_fields.keys() | {"wounds"}) - {"initiative"}
    ground = Ground(**{each.name: getattr(person.ground, each.name) for each in fields(Ground) if each.name in kept})
    return Person(person.id, person.name, person.side, "", stations, person.bridge, ground, player=person.player)


def _successor(person: Person, stations: list[str]) -> Person:
    sheet = dict.fromkeys(BONUSES, 0) | dict.fromkeys(RANKS, SUCCESSOR_RANK)
    return Person(
        f"new-{stations[0]}", f"New {stations[0]} officer", person.side, "", stations, sheet, player=person.player
    )


def refit_lines(world: World) -> list[tuple[str, list[str]]]:
    """What the GM could mend now: a label for each, and the commands that do it."""
    refits = []
    if ship := flagship(world):
        if ship.hull < ship.max_hull:
            refits.append((f"Mend the hull ({ship.hull} of {ship.max_hull})", [f"set {ship.id}.hull {ship.max_hull}"]))
        for system, level in ship.damage.items():
            if level:
                refits.append((f"Mend the {system}: {damage_word(level)}", [f"set {ship.id}.damage.{system} 0"]))
        if ship.torpedoes < (full := world.story.berth.magazine):
            refits.append((f"Restock torpedoes ({ship.torpedoes} of {full})", [f"set {ship.id}.torpedoes {full}"]))
    for person in party(world):
        if wounds := person.ground.wounds:
            refits.append((f"Heal {person.name} ({counted(wounds, 'wound')})", [f"set {person.id}.wounds 0"]))
    return refits
