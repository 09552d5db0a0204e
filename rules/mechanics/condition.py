"""How a character stands now: their wound level, their penalty, and the fight on their deck."""

from collections.abc import Container

from rules.base.dice import Dice
from rules.base.events import SavedParts
from rules.mechanics.effects import shifted
from rules.mechanics.routes import reach
from rules.state.decks import Deck, Square
from rules.state.people import INCAPACITATED, KILLED, LEVELS, SURRENDERED, Ground, Person, Weapon
from rules.state.ships import ACTIVE
from rules.state.world import World, hostile


def level_number(world: World, sheet: Ground) -> int:
    if not sheet.wounds and not sheet.stun:
        return 0
    size = sheet.resistance * world.tables.wound_level_size
    with_stun = min(INCAPACITATED, (sheet.wounds + sheet.stun - 1) // size)
    return min(KILLED, max((sheet.wounds - 1) // size, with_stun))


def fate(world: World, person: Person) -> str:
    """What took them out of the fight, other than wounds. Those aboard a ship share its fate."""
    ship = world.ships.get(person.aboard)
    return person.gone or (ship.status if ship and ship.status != ACTIVE else "")


def level(world: World, person: Person) -> str:
    if person.gone:
        return person.gone
    return LEVELS[KILLED if fate(world, person) == "destroyed" else level_number(world, person.ground)]


def is_active(world: World, person: Person) -> bool:
    """Sight asks this of everyone after every move, so it works out no more of the level than it needs."""
    sheet = person.ground
    points = sheet.wounds + sheet.stun
    if person.gone or points > INCAPACITATED * sheet.resistance * world.tables.wound_level_size:
        return False
    return person.aboard not in world.ships or not fate(world, person)


def weightless(world: World, person: Person) -> bool:
    return bool(person.deck) and not world.decks[person.deck].gravity


def is_fixed(sheet: Ground) -> bool:
    return sheet.anchored or (sheet.boots and sheet.boots_on)


def floats(world: World, person: Person) -> bool:
    return weightless(world, person) and not is_fixed(person.ground)


def penalty_parts(world: World, person: Person) -> SavedParts:
    sheet = person.ground
    number = level_number(world, sheet)
    wounds = world.tables.wound_penalties[number] if number < INCAPACITATED else 0
    free_fall = sheet.free_fall if weightless(world, person) and not sheet.zero_g_training else 0
    return (wounds, "wounds"), (free_fall, "zero-G")


def penalty(world: World, person: Person) -> int:
    return sum(number for number, _ in penalty_parts(world, person))


def armor_of(world: World, person: Person) -> int:
    return shifted(world, person, "armor", person.ground.armor)


def speed_of(world: World, person: Person) -> int:
    return shifted(world, person, "speed", person.ground.speed)


def soak(world: World, person: Person) -> int:
    return person.ground.resistance + armor_of(world, person)


def weapon_of(world: World, person: Person) -> Weapon | None:
    return world.weapons.get(person.ground.weapon)


def on_stun(sheet: Ground, weapon: Weapon) -> bool:
    return weapon.stun_damage is not None and weapon.id not in sheet.set_to_kill


def damage_of(sheet: Ground, weapon: Weapon) -> Dice:
    return weapon.stun_damage if weapon.stun_damage and on_stun(sheet, weapon) else weapon.damage


def is_off_the_map(person: Person) -> bool:
    return person.gone not in ("", SURRENDERED)


def people_on(world: World, deck: str) -> list[Person]:
    """Everyone who lies or stands on a deck."""
    return [person for person in world.people.values() if person.deck == deck and not is_off_the_map(person)]


def active_on(world: World, deck: str) -> list[Person]:
    return [person for person in world.people.values() if person.deck == deck and is_active(world, person)]


def occupied(world: World, deck: str, but: Person | None = None) -> dict[Square, Person]:
    return {person.at: person for person in active_on(world, deck) if person is not but}


def within_a_move(world: World, person: Person, moves: int = 1) -> dict[Square, int]:
    """Where they could walk to, nearest first, with the metres to each. Only their own side lets them by."""
    taken = occupied(world, person.deck, but=person)
    friends = {square for square, other in taken.items() if other.side == person.side}
    return reach(world.decks[person.deck], person.at, speed_of(world, person) * moves, taken, friends)


def taken_by_boarders(world: World, deck: Deck) -> bool:
    """A vital deck holds hostile characters and none of its ship's side, so the ship falls as the round ends."""
    ship = world.ships.get(deck.ship)
    if not (deck.vital and ship and ship.status == ACTIVE):
        return False
    sides = {person.side for person in active_on(world, deck.id)}
    return ship.side not in sides and any(hostile(side, ship.side) for side in sides)


def contested(world: World, deck: str) -> bool:
    sides: list[str] = []
    for person in world.people.values():
        if person.deck == deck and person.side not in sides and is_active(world, person):
            if any(hostile(person.side, side) for side in sides):
                return True
            sides.append(person.side)
    return False


def in_play(world: World, deck: str) -> bool:
    """It holds an active character who is not aboard a ship of their own side."""
    ship = world.ships.get(world.decks[deck].ship)
    owner = ship.side if ship else ""
    return any(each.deck == deck and each.side != owner and is_active(world, each) for each in world.people.values())


def turn_takers(world: World, decks: Container[str]) -> list[str]:
    """This round's order on these decks, or the coming one's while the ships have theirs."""
    order = world.ground_order.this_round if world.on_ground else world.ground_order.standing
    return [each for each in order if world.people[each].deck in decks and has_turns(world, world.people[each])]


def has_turns(world: World, person: Person) -> bool:
    return is_active(world, person) and in_play(world, person.deck)
