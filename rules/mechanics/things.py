"""What people have with them, and what lies within their reach. A weapon goes by its id, and a thing by its name."""

from rules.base.words import keyword
from rules.mechanics.condition import is_active, people_on
from rules.mechanics.geometry import within
from rules.state.decks import Lying
from rules.state.people import Person
from rules.state.world import World

MOST_CARRIED = 20


def belongings(person: Person) -> dict[str, str]:
    """By the word that names each in a command. The weapon in hand comes first."""
    sheet = person.ground
    return {keyword(each): each for each in (sheet.weapon, *sheet.carries, *sheet.things) if each}


def name_of(world: World, thing: str) -> str:
    return world.weapons[thing].name if thing in world.weapons else thing.replace("-", " ").replace("_", " ")


def cannot_take(world: World, person: Person, thing: str) -> str | None:
    owned = belongings(person)
    if keyword(thing) in owned:
        return f"{person.name} already has the {name_of(world, thing)}"
    return f"{person.name} can carry no more" if len(owned) >= MOST_CARRIED else None


def beside(world: World, person: Person) -> list[Person]:
    deck = world.decks[person.deck]
    return [each for each in people_on(world, deck.id) if each is not person and within(deck, person.at, each.at)]


def within_reach(world: World, person: Person) -> dict[str, tuple[str, Person | Lying]]:
    """Each thing and where it is: on the floor, or on someone who is down or has surrendered."""
    deck = world.decks[person.deck]
    helpless = (each for each in beside(world, person) if not is_active(world, each) and not each.hidden)
    found: dict[str, tuple[str, Person | Lying]] = {
        word: (thing, each) for each in helpless for word, thing in belongings(each).items()
    }
    return found | {keyword(each.name): (each.name, each) for each in deck.things if within(deck, person.at, each.at)}
