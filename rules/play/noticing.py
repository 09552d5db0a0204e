"""Keeping up what each side remembers of the decks: who was where, the map, and the areas that have been entered."""

from collections.abc import Iterable, Sequence

from rules.base.acts import Act
from rules.base.events import PLAYERS, Deed, Ref
from rules.base.words import listed
from rules.knowledge.sight import Sight
from rules.mechanics.condition import is_active
from rules.mechanics.geometry import distance, written
from rules.mechanics.vision import looked_over, vista
from rules.play.deeds import did
from rules.play.turn import Turn
from rules.state.decks import Deck, Square, put_mark
from rules.state.memory import Sighting
from rules.state.people import Person
from rules.state.world import World, hostile


def remember(world: World, side: str, person: Person, at: Square, in_view: bool) -> None:
    down = not is_active(world, person)
    seen = Sighting(person.id, person.name, person.side, world.round, person.deck, at, down, in_view=in_view)
    world.memory_of(side).last_seen[person.id] = seen


def survey(sight: Sight, deck: Deck, eyes: Iterable[Square]) -> None:
    """Put what shows from these squares on the side's chart."""
    rows = sight.rows_of(deck)
    if rows == deck.rows:
        return
    for eye in eyes:
        for x, y in vista(deck, eye).shown:
            if rows[y][x] != deck.rows[y][x]:
                put_mark(rows, (x, y), deck.rows[y][x])
    sight.world.memory_of(sight.side).charts[deck.id] = rows


def enter_areas(turn: Turn, person: Person, squares: Sequence[Square]) -> None:
    areas = turn.world.decks[person.deck].areas
    for square in squares if areas and person.side == PLAYERS else ():
        for area in areas.values():
            if not area.entered and area.holds(square):
                area.entered = True
                if area.text:
                    turn.say("{}", area.text, tone="story", to="table")


def _look_for_people(turn: Turn, sight: Sight, on_decks: Sequence[Person]) -> None:
    world, side = turn.world, sight.side
    last_seen, telling = world.memory_of(side).last_seen, turn.logging and side == PLAYERS
    were_in_view = {id: each for id, each in last_seen.items() if each.in_view}
    new = []
    for person in on_decks:
        if person.side != side and sight.sees_person(person):
            if seen := were_in_view.pop(person.id, None):
                seen.name, seen.side, seen.deck, seen.at = person.name, person.side, person.deck, person.at
                seen.round, seen.down = world.round, not is_active(world, person)
            else:
                remember(world, side, person, person.at, in_view=True)
                new.append(person)
    for id, lost in were_in_view.items():
        lost.in_view, now = False, world.people.get(id)
        if now is None or now.deck != lost.deck or now.side == side or now.gone == "removed":
            del last_seen[id]
        elif telling:
            turn.log(Deed(Act.VANISHES, Ref(id, lost.name, lost.side, lost.deck, lost.at)), "table")
    if telling and new:
        for person in new:
            did(turn, Act.APPEARS, person, to="table")
        did(turn, Act.SIGHTED, to="table", detail=listed([f"{each.name} at {written(each.at)}" for each in new]))


def _search(sight: Sight, deck: Deck, eyes: Sequence[Square]) -> None:
    """A search starts afresh whenever an enemy is in sight, since they may then go anywhere."""
    memory = sight.world.memory_of(sight.side)
    enemies = [e for e in memory.last_seen.values() if e.deck == deck.id and not e.down and hostile(e.side, sight.side)]
    for lost in enemies:
        if not lost.in_view and not lost.cold:
            lost.cold = any(distance(eye, lost.at) <= 1 for eye in eyes)
    if any(each.in_view for each in enemies):
        memory.searched.pop(deck.id, None)
        return
    rows = memory.searched.setdefault(deck.id, [0] * len(deck.rows))
    for y, squares in looked_over(deck, eyes):
        rows[y] |= squares


def notice(turn: Turn) -> None:
    """After anything that may have changed what someone sees."""
    world = turn.world
    if not world.decks:
        return
    on_decks = [each for each in world.people.values() if each.deck and each.gone != "removed"]
    for side in dict.fromkeys([*world.memory, *(each.side for each in on_decks)]):
        sight = Sight(world, side)
        _look_for_people(turn, sight, on_decks)
        for deck, eyes in sight.eyes.items():
            survey(sight, world.decks[deck], eyes)
            _search(sight, world.decks[deck], eyes)
    for person in on_decks:
        if world.decks[person.deck].areas and not person.gone:
            enter_areas(turn, person, [person.at])


def change_square(turn: Turn, deck: Deck, square: Square, mark: str) -> None:
    """What is done to a door is known only to those who see it. Any other change is on every full map."""
    world, was_door = turn.world, deck.terrain(square).door
    charts = {side: [*Sight(world, side).rows_of(deck)] for side in dict.fromkeys([PLAYERS, *world.sides])}
    put_mark(deck.rows, square, mark)
    for side, rows in charts.items():
        if not (was_door or deck.terrain(square).door) and (deck.charted or side != PLAYERS):
            put_mark(rows, square, mark)
        world.memory_of(side).charts[deck.id] = rows
        sight = Sight(world, side)
        survey(sight, deck, sight.eyes.get(deck.id, ()))
