"""Moving people between a bridge and a deck, and the reliefs who hold their stations meanwhile."""

from collections.abc import Sequence

from rules.base.acts import Act
from rules.base.words import Refused
from rules.mechanics.condition import contested, is_active, is_off_the_map, occupied
from rules.mechanics.routes import landing_squares
from rules.play import ground_clock
from rules.play.deeds import appears, did, privy
from rules.play.people import drop_out
from rules.play.turn import Turn
from rules.state.decks import Deck, Square
from rules.state.people import BONUSES, RANKS, RELIEF, RELIEF_RANK, Person
from rules.state.world import World


def _hand_over(world: World, old: Person, new: Person) -> None:
    """One takes the other's place on the bridge and in the order, with what lasts until their next turn."""
    officers = world.ships[old.ship].officers
    officers[officers.index(old.id)] = new.id
    world.bridge_order.substitute(old.id, new.id)
    for effect in world.effects:
        if effect.owner == old.id:
            effect.owner = new.id
    if world.actor == old.id and not world.on_ground:
        world.actor = new.id
    else:
        new.orders = old.orders  # an order is for the station, until its next turn ends
    old.orders = None


def relief_for(world: World, officer: Person) -> Person:
    sheet = dict.fromkeys(BONUSES, 0) | dict.fromkeys(RANKS, RELIEF_RANK)
    relief = Person(
        officer.id + RELIEF, f"{officer.name}'s relief", officer.side, officer.ship, [*officer.stations], sheet
    )
    relief.initiative, relief.aboard, relief.relieves = officer.initiative, officer.ship, officer.id
    relief.autopilot, relief.player, relief.table_dice = officer.autopilot, officer.player, officer.table_dice
    world.people[relief.id] = relief
    return relief


def resume_station(turn: Turn, officer: Person) -> None:
    """An officer who is back aboard and fit takes over from their relief."""
    world = turn.world
    relief = world.people.get(officer.id + RELIEF)
    if relief is None or officer.deck or officer.aboard != officer.ship or not is_active(world, officer):
        return
    if relief.id in world.ships[relief.ship].officers:
        _hand_over(world, relief, officer)
    officer.initiative, officer.stations = relief.initiative, relief.stations
    for salvo in world.countdowns:
        if salvo.officer == relief.id:
            salvo.officer = officer.id  # their player still has its damage to roll
    world.named_effects = [each for each in world.named_effects if each.target != relief.id]
    del world.people[relief.id]


def relocate(turn: Turn, person: Person, aboard: str, deck: Deck | None, at: Square = (0, 0)) -> None:
    """Put someone on a deck, or aboard a ship with no square. Their wounds go with them."""
    world = turn.world
    aboard = aboard if deck or aboard in world.ships else ""  # a site is nothing but its deck
    appears(turn, person, Act.VANISHES)
    drop_out(world, person)
    world.ground_order.drop(person.id)
    leaving = deck is not None or aboard != person.ship
    if leaving and person.ship and person.id in world.ships[person.ship].officers:
        _hand_over(world, person, relief_for(world, person))
    person.aboard, person.deck, person.at = aboard, deck.id if deck else "", at
    person.gone = "" if is_off_the_map(person) else person.gone
    person.ground.boots_on, person.ground.repelling = True, False
    appears(turn, person)
    resume_station(turn, person)


def set_down(turn: Turn, people: Sequence[Person], deck: Deck, at: Square | None = None) -> None:
    """All arrive before any rolls initiative, so that whoever can see the deck sees every roll."""
    squares = landing_squares(deck, len(people), occupied(turn.world, deck.id), at)
    if len(squares) < len(people):
        raise Refused(f"{deck.name} has room for only {len(squares)} more.")
    for person, square in zip(people, squares, strict=True):
        relocate(turn, person, deck.ship or deck.id, deck, square)
    for person in people:
        ground_clock.join_order(turn, person)


def recall_defenders(turn: Turn) -> None:
    world = turn.world
    for officer in [each for each in world.people.values() if each.ground.repelling]:
        if is_active(world, officer) and not contested(world, officer.deck):
            did(turn, Act.RESUMES, officer, to=privy(officer.side))
            relocate(turn, officer, officer.ship, None)
