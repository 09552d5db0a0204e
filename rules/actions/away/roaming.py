"""Walking in calm: any distance, through unlocked doors, alone or as a team."""

from collections.abc import Sequence

from rules.actions.away.doors import swing
from rules.base.acts import Act
from rules.knowledge.sight import Sight
from rules.mechanics.condition import active_on, occupied
from rules.mechanics.geometry import distance, written
from rules.mechanics.movement import cannot_walk
from rules.mechanics.routes import shortest_path
from rules.play.noticing import notice
from rules.play.turn import Turn
from rules.play.walking import walk
from rules.state.decks import ALL_DOORS_OPEN, DOOR, OPEN_DOOR, Deck, Square
from rules.state.people import Person
from rules.state.world import World, hostile

UNLOCKED_DOORS_OPEN = str.maketrans(DOOR, OPEN_DOOR)


def route(world: World, person: Person, square: Square, doors: dict[int, int] = UNLOCKED_DOORS_OPEN) -> list[Square]:
    """The steps there, as far as their side knows. There are none if it knows no way."""
    sight = Sight(world, person.side)
    ground = Deck("", "", [row.translate(doors) for row in sight.rows_of(world.decks[person.deck])])
    others = occupied(world, person.deck).items()
    strangers = {at for at, other in others if other.side != person.side and sight.sees(other)}
    return shortest_path(ground, person.at, square, strangers)


def no_route(world: World, person: Person, square: Square) -> str | None:
    if route(world, person, square):
        return None
    chart = Sight(world, person.side).chart(world.decks[person.deck])
    for step in route(world, person, square, ALL_DOORS_OPEN):
        if chart.terrain(step).door == "locked":
            return f"{chart.terrain(step).phrase} is in the way, at {written(step)}"
    return f"no known way leads to {written(square)}"


def _news(world: World, person: Person) -> set[str]:
    """The enemies in sight, and the areas whose text has been read."""
    sight, areas = Sight(world, person.side), world.decks[person.deck].areas
    enemies = {
        each.id for each in active_on(world, person.deck) if hostile(each.side, person.side) and sight.sees(each)
    }
    return enemies | {f"area {id}" for id, each in areas.items() if each.entered and each.text}


def roam(turn: Turn, person: Person, path: Sequence[Square], act: Act = Act.MOVES) -> None:
    """Walk from door to door, until there is something new to see or read."""
    world, deck = turn.world, turn.world.decks[person.deck]
    known = _news(world, person)
    while path:
        shut = next((n for n, square in enumerate(path) if deck.mark(square) == DOOR), len(path))
        taken = occupied(world, deck.id, but=person)
        # Whoever is already at the door opens it.
        porter = taken.get(path[shut - 1]) if 0 < shut < len(path) else None
        if porter is None or porter.side != person.side:
            porter = person
            walk(turn, act, person, path[:shut], wary=True)
            if shut == len(path) or (shut and person.at != path[shut - 1]) or _news(world, person) - known:
                return
        swing(turn, porter, path[shut], opening=True)
        notice(turn)
        if _news(world, person) - known:
            return
        if porter is person:
            path = path[shut:]


def followers(world: World, leader: Person) -> list[Person]:
    """Those of their side on the deck who can walk, nearest first."""
    ours = (each for each in active_on(world, leader.deck) if each.side == leader.side and each is not leader)
    return sorted((each for each in ours if not cannot_walk(world, each)), key=lambda p: distance(p.at, leader.at))


def follow(turn: Turn, leader: Person) -> None:
    """Each comes as near as there is room on their own way, so that nobody gets ahead."""
    for person in followers(turn.world, leader):
        roam(turn, person, route(turn.world, person, leader.at)[:-1], Act.FOLLOWS)
