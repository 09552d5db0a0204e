"""What the table is told between one fight and the next, and what the GM may mend there."""

from collections.abc import Iterator

from rules.base.words import counted, listed
from rules.mechanics.condition import level_number
from rules.mechanics.ratings import damage_list, damage_word
from rules.state.party import Party
from rules.state.people import LEVELS
from rules.state.world import World
from rules.story.party import LOST
from rules.story.seating import seat


def carry_over(world: World, party: Party) -> list[str]:
    """Seat a party from an earlier game in a world that has not begun. The result says what came."""
    lines = [*_ship_news(world, party), *_crew_news(world, party)]
    staying = seat(world, party)
    if not world.party.ids:
        return [*lines, "Nobody is left from that fight, so this scenario's own people play."]
    crew = [world.people[id] for id in world.party.ids]
    if present := [each.name for each in crew if not each.gone]:
        lines.append(f"The crew: {listed(present)}.")
    if staying:
        lines.append(f"The autopilot plays {listed([each.name for each in staying])}, whose place nobody takes.")
    return lines


def _ship_news(world: World, party: Party) -> Iterator[str]:
    if (ship := party.ship) and ship.status in LOST:
        ours = world.ships.get(world.party.ship_id)
        yield f"{ship.name} was lost ({ship.status}).{f' Its crew take over {ours.name}.' if ours else ''}"
    elif ship:
        torpedoes = counted(ship.torpedoes, "torpedo", "torpedoes")
        state = [f"hull {ship.hull} of {ship.max_hull}", *damage_list(ship.damage), torpedoes]
        yield f"{ship.name}: {', '.join(state)}."


def _crew_news(world: World, party: Party) -> Iterator[str]:
    for member in party.members.values():
        if not (member.id and (person := member.person)):
            continue
        if member.fate == "killed":
            junior = f", and a junior officer takes {listed(person.stations)}" if person.stations else ""
            yield f"{person.name} is lost ({member.cause}){junior}."
        elif member.fate == "missing":
            yield f"{person.name} is missing ({member.cause})."
        elif wounds := person.ground.wounds:
            yield f"{person.name} has {counted(wounds, 'wound')} ({LEVELS[level_number(world, person.ground)]})."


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
