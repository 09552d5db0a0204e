"""Who plays whom, and who rolls real dice."""

from collections.abc import Sequence
from dataclasses import replace

from rules.actions.gm.params import picked_from
from rules.base.events import PLAYERS
from rules.base.orders import ADDED, STATIONS_AND_POST, Station
from rules.base.words import find, fold, listed
from rules.play.action import Param, action
from rules.play.params import one_of, several, text
from rules.play.turn import Turn
from rules.state.people import RELIEF, Person
from rules.state.world import World

AUTOPILOT = "autopilot"
EVERYONE = "all"


def _crew(world: World) -> dict[str, Person]:
    return {each.id: each for each in world.people.values() if each.side == PLAYERS and each.gone != "removed"}


def _with_relief(world: World, person: Person) -> list[Person]:
    """One player plays an officer and their relief."""
    officer = person.relieves or person.id
    return [world.people[each] for each in (officer, officer + RELIEF) if each in world.people]


CREW_MEMBER = picked_from("PERSON", "person", "one on the players' side called", _crew, "Which character?")


@action(
    Station.TABLE, "seat", "Say who plays", CREW_MEMBER, text("PLAYER", ask="The player's name? (or autopilot)"),
    key="p",
    origin=ADDED,
    aside=True,
)  # fmt: skip
def seat(turn: Turn, person: Person, player: str) -> None:
    """A player takes a character, or leaves it to the autopilot with `seat PERSON autopilot`. One player may hold
    several."""
    empty = fold(player) == AUTOPILOT
    for each in _with_relief(turn.world, person):
        each.autopilot, each.player = empty, "" if empty else player
    turn.world.unattended_rounds = 0
    turn.say("{} now plays {}.", "The autopilot" if empty else player, person.name, tone="ruling")


@action(
    Station.TABLE, "station", "Change the stations of", CREW_MEMBER,
    replace(
        several(one_of(*map(str, STATIONS_AND_POST), name="STATION"), ask="Which stations?"),
        current=lambda turn, earlier: CREW_MEMBER.value(turn, earlier[0]).stations,
    ),
    key="b",
    origin=ADDED,
    blocked=lambda turn, person, stations: None if person.ship else f"{person.name} belongs to no ship",
)  # fmt: skip
def change_stations(turn: Turn, person: Person, stations: Sequence[str]) -> None:
    """An officer moves to other stations, and keeps their place in the order. Several people may hold one
    station."""
    for each in _with_relief(turn.world, person):
        each.stations = list(dict.fromkeys(stations))
    turn.say("{} takes {}.", person.name, listed(person.stations), tone="ruling")


def _rollers(turn: Turn, word: str) -> Person | None:
    return None if fold(word) == EVERYONE else find(word, _crew(turn.world), "one on the players' side called")


@action(
    Station.TABLE, "rolls", "Real or automatic dice for",
    Param(f"PERSON|{EVERYONE}", "person", _rollers, lambda turn: [EVERYONE, *_crew(turn.world)], ask="For whom?"),
    one_of("table", "auto", ask="Real dice at the table, or automatic?"),
    key="f",
    origin=ADDED,
    aside=True,
)  # fmt: skip
def choose_dice(turn: Turn, person: Person | None, dice: str) -> None:
    """With `table`, each roll of that character asks for the faces, and the game does the arithmetic. The
    autopilot's dice stay automatic."""
    world, real = turn.world, dice == "table"
    for each in _with_relief(world, person) if person else world.people.values():
        each.table_dice = real
    if person is None:
        world.table_dice = real
    who = person.name if person else "Everyone"
    turn.say("{} now rolls {}.", who, "real dice" if real else "automatically", tone="ruling")


def _groups(world: World) -> dict[str, list[Person]]:
    people = world.people.values()
    groups = {side: [each for each in people if each.side == side] for side in world.sides}
    groups |= {ship: crew for ship in world.ships if (crew := [each for each in people if each.ship == ship])}
    return groups | {each.id: _with_relief(world, each) for each in people}


GROUP = picked_from("SIDE|SHIP|PERSON", "word", "side, crewed ship or person", _groups, "Whom?")


def _hand(turn: Turn, people: Sequence[Person], autopilot: bool) -> None:
    for each in people:
        each.autopilot = autopilot
    turn.world.unattended_rounds = 0  # a fight that was drawn for want of players can go on
    template = "The autopilot now plays {}." if autopilot else "The GM now plays {}."
    turn.say(template, listed([each.name for each in people]) or "nobody", tone="ruling", to="gm")


@action(Station.GM, "take", "Take over", GROUP, key="t", origin=ADDED, aside=True)
def take_over(turn: Turn, people: Sequence[Person]) -> None:
    """The GM plays a person, a ship's officers or a whole side, in place of the autopilot."""
    _hand(turn, people, False)


@action(Station.GM, "release", "Hand back", GROUP, key="y", origin=ADDED, aside=True)
def hand_back(turn: Turn, people: Sequence[Person]) -> None:
    """The autopilot plays a person, a ship's officers or a whole side again."""
    _hand(turn, people, True)


@action(
    Station.GM,
    "propose",
    "Autopilot's proposals",
    one_of("on", "off", ask="See each move first?"),
    key="z",
    origin=ADDED,
    aside=True,
)
def propose(turn: Turn, state: str) -> None:
    """While this is on, the game stops at each of the autopilot's moves and shows it as a proposal. `accept` plays
    it, and any other action replaces it."""
    turn.world.proposals = state == "on"
    turn.say("The autopilot's proposals are {}.", state, tone="ruling", to="gm")


@action(
    Station.TABLE, "accept", "Let the autopilot move",
    key="",
    origin=ADDED,
    needs=lambda turn: "the fight is over" if turn.world.winner else None,
)  # fmt: skip
def accept(turn: Turn) -> None:
    """Plays the move that the autopilot proposes or suggests, for whoever's turn it is. If a question waits, the
    autopilot answers it, or rolls the dice."""
    turn.accepting = True
    turn.world.unattended_rounds = 0


@action(Station.TABLE, "play-on", "Let the fight run on", key="", origin=ADDED)
def play_on(turn: Turn) -> None:
    """A long stretch in which no player has a turn shows its progress, and can be stopped: with any key in the
    screens, and with Ctrl+C in line mode. This takes it up again."""
