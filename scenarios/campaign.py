"""What the table is told between one fight and the next, and what the GM may mend there."""

from collections.abc import Iterator

from rules.base.words import counted, listed
from rules.mechanics.condition import level_number
from rules.mechanics.ratings import damage_list, damage_word
from rules.state.party import Party
from rules.state.people import LEVELS
from rules.state.ships import OFFLINE
from rules.state.world import World
from rules.story.party import LOST
from rules.story.seating import seat


def carry_over(world: World, party: Party) -> list[str]:
    """Seat a party from an earlier game in a world that has not begun. The result says what came, and how it is."""
    lines = list(_losses(world, party))
    staying = seat(world, party)
    if not world.party.ids:
        return [*lines, "Nobody is left from that fight, so this scenario's own people play."]
    crew = [world.people[id] for id in world.party.ids]
    if present := [each.name for each in crew if not each.gone]:
        lines.append(f"The crew: {listed(present)}.")
    if staying:
        lines.append(f"The autopilot plays {listed([each.name for each in staying])}, whose place nobody takes.")
    return lines + condition_lines(world)


def _losses(world: World, party: Party) -> Iterator[str]:
    if (ship := party.ship) and ship.status in LOST:
        ours = world.ships.get(world.party.ship_id)
        yield f"{ship.name} was lost ({ship.status}).{f' Its crew take over {ours.name}.' if ours else ''}"
    for member in party.members.values():
        if member.id and (person := member.person) and member.fate == "killed":
            junior = f", and a junior officer takes {listed(person.stations)}" if person.stations else ""
            yield f"{person.name} is lost ({member.cause}){junior}."


def condition_lines(world: World) -> list[str]:
    """How the party stands now, which a refit changes."""
    lines = []
    if (ship := world.ships.get(world.party.ship_id) or world.party.ship) and ship.status not in LOST:
        torpedoes = counted(ship.torpedoes, "torpedo", "torpedoes")
        state = [f"hull {ship.hull} of {ship.max_hull}", *damage_list(ship.damage), torpedoes]
        lines.append(f"{ship.name}: {', '.join(state)}.")
    for member in world.party.members.values():
        if member.person is not None or (person := world.people.get(member.id)) is None:
            continue
        if person.gone:
            lines.append(f"{person.name} is missing ({member.cause or person.gone}).")
        elif wounds := person.ground.wounds:
            lines.append(
                f"{person.name} has {counted(wounds, 'wound')} ({LEVELS[level_number(world, person.ground)]})."
            )
    return lines


def is_badly_hurt(world: World) -> bool:
    """Half of the hull is gone, a system is offline, or someone is worse than stunned."""
    ship = world.ships.get(world.party.ship_id)
    crew = (world.people[id] for id in world.party.ids)
    if ship and (2 * ship.hull <= ship.max_hull or OFFLINE in ship.damage.values()):
        return True
    return any(level_number(world, each.ground) > LEVELS.index("stunned") for each in crew if not each.gone)


def refit_lines(world: World) -> list[tuple[str, list[str]]]:
    """What the GM could mend now: a label for each, and the commands that do it."""
    refits = []
    if ship := world.ships.get(world.party.ship_id):
        if ship.hull < ship.max_hull:
            refits.append((f"Mend the hull ({ship.hull} of {ship.max_hull})", [f"set {ship.id}.hull {ship.max_hull}"]))
        for system, level in ship.damage.items():
            if level:
                refits.append((f"Mend the {system}: {damage_word(level)}", [f"set {ship.id}.damage.{system} 0"]))
        if ship.torpedoes < (full := world.party.magazine):
            refits.append((f"Restock torpedoes ({ship.torpedoes} of {full})", [f"set {ship.id}.torpedoes {full}"]))
    for person in map(world.people.__getitem__, world.party.ids):
        if not person.gone and (wounds := person.ground.wounds):
            refits.append((f"Heal {person.name} ({counted(wounds, 'wound')})", [f"set {person.id}.wounds 0"]))
    return refits


def rescue_lines(world: World) -> list[tuple[str, list[str]]]:
    """Likewise for the missing. Each is a ruling of its own, which a full refit does not make."""
    missing = [world.people[id] for id in world.party.ids if world.people[id].gone]
    return [(f"Bring back {each.name}", [f"set {each.id}.present true"]) for each in missing]
