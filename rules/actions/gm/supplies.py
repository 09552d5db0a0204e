"""Decks, weapons, actions and new faces that the GM brings into a game under way."""

import re
from dataclasses import replace

from rules.actions.gm.cast import PLACE, SIDE, enlist
from rules.actions.gm.params import PERSON, SHIP
from rules.base.events import Audience
from rules.base.orders import ADDED, Station
from rules.base.words import Refused, fold, match, numbered
from rules.knowledge.sight import Sight, audience_of
from rules.mechanics.things import name_of
from rules.play.action import Param, action
from rules.play.deeds import privy
from rules.play.params import optional, text
from rules.play.things import gain
from rules.play.turn import Turn
from rules.state.decks import Deck
from rules.state.library import Recruit, Supply
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.stunts import MOST_STUNTS
from rules.state.world import MOST_DECKS, RESERVED, World
from rules.story import paths
from rules.story.paths.free_play import read_name

LONGEST_NAME = 80
LONGEST_ID = 30


def _entry(name: str, kind: Supply, what: str) -> Param:
    def names(turn: Turn) -> list[str]:
        return turn.library.names(kind) if turn.library else []

    def read(turn: Turn, word: str) -> Recruit:
        found = match(word, names(turn), f"{what} in the library called")
        assert turn.library is not None
        return turn.library.supply(kind, found)

    return Param(name, "word", read, names, ask=f"Which {what}?")


def _free_id(world: World, stem: str) -> str:
    taken = {fold(each) for table in (world.ships, world.people, world.decks) for each in table}
    return next(each for each in numbered(stem) if fold(each) not in (*taken, *RESERVED))


@action(Station.GM, "add-deck", "Add the deck", _entry("DECK", "decks", "deck"), optional(SHIP), origin=ADDED)
def add_deck(turn: Turn, recruit: Recruit, ship: Ship | None) -> None:
    """Adds a deck from the library, on a ship or as a site of its own [A]. Nobody is on it yet."""
    world = turn.world
    if len(world.decks) >= MOST_DECKS:
        raise Refused(f"a game holds at most {MOST_DECKS} decks.")
    assert recruit.deck is not None
    deck = replace(recruit.deck, id=_free_id(world, recruit.deck.id), ship=ship.id if ship else "")
    world.decks[deck.id] = deck
    to: Audience = "table" if Sight(world).sees(deck) else "gm"
    turn.say("GM adds the deck {} ({}).", deck.name, deck.id, tone="ruling", to=to)


@action(Station.GM, "add-weapon", "Hand out the weapon", _entry("WEAPON", "weapons", "weapon"), PERSON, origin=ADDED)
def add_weapon(turn: Turn, recruit: Recruit, person: Person) -> None:
    """Puts a weapon from the library in someone's hand. They still carry the one that they held [A]."""
    (entry,), sheet = recruit.weapons, person.ground
    weapon = turn.world.weapons.setdefault(entry.id, entry)
    sheet.carries = [each for each in (*sheet.carries, sheet.weapon) if each not in ("", weapon.id)]
    sheet.weapon = weapon.id
    turn.say("{} now holds the {}.", person.name, weapon.name, tone="notice", to=audience_of(turn.world, person))


def _read_thing(turn: Turn, name: str) -> str:
    read_name(name, "a thing")
    return name


@action(Station.GM, "give", "Give something to", PERSON, Param("THING", "text", _read_thing, ask="What?"), origin=ADDED)
def give(turn: Turn, person: Person, thing: str) -> None:
    """Gives someone a weapon of the scenario's or the library's, or else a thing by that name. `PERSON.has.THING`
    says whether they have it, and setting that to false takes it away [A]."""
    name = name_of(turn.world, gain(turn, person, thing))
    turn.say("{} now has the {}.", person.name, name, tone="notice", to=privy(person.side))


HOLDER = Param(
    "SHIP|PERSON|DECK",
    "word",
    lambda turn, word: paths.find_owner(turn.world, word, None, "players"),
    lambda turn: [*turn.world.ships, *turn.world.decks, *turn.world.people],
    an_id=True,
    ask="Whose is it? (all the players' by default)",
)


@action(
    Station.GM, "add-action", "Add the action", _entry("ACTION", "actions", "action"), optional(HOLDER), origin=ADDED
)
def add_action(turn: Turn, recruit: Recruit, holder: Ship | Person | Deck | None) -> None:
    """Makes one of the library's actions a ship's device, a person's talent or a deck's console. With none named, it
    is for any of the players' people, in this fight [A]."""
    stunt, actions = recruit.action, (holder or turn.world).actions
    assert stunt is not None
    if stunt.id not in actions and len(actions) >= MOST_STUNTS:
        raise Refused(f"one holder has at most {MOST_STUNTS} actions.")
    actions[stunt.id] = stunt
    whose = holder.name if holder else "the players"
    turn.say("GM gives {} the action {} (do {}).", whose, stunt.name, stunt.id, tone="ruling", to="gm")


def _too_long(turn: Turn, recruit: Recruit, side: str, place: str, name: str) -> str | None:
    return f"a name has at most {LONGEST_NAME} characters" if len(name) > LONGEST_NAME else None


@action(
    Station.GM,
    "add-person",
    "Add a new person:",
    _entry("ROLE", "people", "role"),
    SIDE,
    PLACE,
    text("NAME", ask="What is their name?"),
    origin=ADDED,
    blocked=_too_long,
    may_be_secret=True,
)
def add_person(turn: Turn, recruit: Recruit, side: str, place: str, name: str) -> None:
    """Adds someone with a name of their own and the sheet of one of the library's people, such as a guard or a
    medic, on a deck or a ship of their side [A]. Their id is made from the name."""
    stem = "-".join(re.findall(r"\w+", fold(name)))[:LONGEST_ID] or "newcomer"
    (person,) = recruit.people
    person.id, person.name = _free_id(turn.world, stem), name
    enlist(turn, recruit, 1, side, place, None)
    turn.say("{}'s id is {}.", name, [*turn.world.people][-1], tone="ruling", to="gm")
