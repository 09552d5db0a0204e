"""Moving someone over a deck, with all that they and others see on the way."""

from collections.abc import Sequence
from itertools import pairwise

from rules.base.acts import Act
from rules.base.events import PLAYERS
from rules.knowledge.sight import Sight, audience_of
from rules.mechanics.condition import is_active, occupied
from rules.mechanics.geometry import closed_corner, distance, line, written
from rules.mechanics.vision import lines_on
from rules.play.deeds import did
from rules.play.hiding import give_away
from rules.play.noticing import enter_areas, notice, remember, survey
from rules.play.turn import Turn
from rules.state.decks import Square
from rules.state.people import SURRENDERED, Person
from rules.state.world import World, hostile


def _squares_passed(path: Sequence[Square]) -> list[Square]:
    """A drift or a leap gives only its ends."""
    return [path[0], *(each for (x, y), end in pairwise(path) for each in line((x, y), (end[0] - x, end[1] - y)))]


def _last_stretch_seen(sight: Sight, person: Person, squares: Sequence[Square]) -> list[Square]:
    seen: list[Square] = []
    for square in () if person.hidden else reversed(squares):
        if sight.sees_square(person.deck, square):
            seen.append(square)
        elif seen:
            break
    return seen[::-1]


def _unseen_by(sight: Sight, deck: str) -> list[Person]:
    """Those whom a change of place might bring into sight."""
    others = (each for each in sight.world.people.values() if each.deck == deck and each.side != sight.side)
    return [each for each in others if not (each.hidden or sight.sees_person(each)) and is_active(sight.world, each)]


def _glimpse(turn: Turn, sight: Sight, person: Person, squares: Sequence[Square]) -> list[Person]:
    """Note what both the mover and others see in passing. The result is those whom only the mover's passing shows."""
    world, deck = turn.world, turn.world.decks[person.deck]
    lines = lines_on(deck)
    survey(sight, deck, squares)
    for side in world.memory:
        if side != person.side:
            watching = Sight(world, side)
            last = next((each for each in reversed(squares) if watching.sees_square(deck.id, each)), None)
            if last and not person.hidden:
                remember(world, side, person, last, in_view=True)
    unseen = _unseen_by(sight, deck.id)
    return [other for other in unseen if any(lines[square, other.at] for square in squares)]


def _tell(turn: Turn, act: Act, person: Person, path: Sequence[Square], detail: str) -> None:
    """The players get only the last stretch that they saw of another side's move."""
    squares = _squares_passed(path)
    seen = squares if person.side == PLAYERS else _last_stretch_seen(Sight(turn.world), person, squares)
    did(turn, act, person, person.at, "table" if seen == squares else "gm", path=tuple(path), detail=detail)
    if seen and seen != squares:
        person.at = seen[0]
        did(turn, Act.APPEARS, person, to="players")
        person.at = seen[-1]
        shown = act if person.at == path[-1] else Act.SLIPS_AWAY
        did(turn, shown, person, person.at, "players", path=tuple(seen), detail=detail if shown is act else "")
        person.at = path[-1]


def _bring_captives(turn: Turn, leader: Person, squares: Sequence[Square]) -> None:
    deck = turn.world.decks[leader.deck]
    for captive in [each for each in turn.world.people.values() if each.ground.led_by == leader.id]:
        if captive.gone != SURRENDERED or captive.deck != deck.id or distance(captive.at, squares[0]) > 1:
            captive.ground.led_by = ""
        elif len(squares) > 1 and deck.mark(squares[-2]) in deck.passable and captive.at != squares[-2]:
            path, captive.at = (captive.at, *squares[:-1]), squares[-2]
            if turn.logging:
                _tell(turn, Act.IS_LED, captive, path, "")


def went(turn: Turn, act: Act, person: Person, *path: Square, detail: str = "") -> None:
    """Move someone along a path, which leaves out the square that they start on."""
    world, whole = turn.world, (person.at, *path)
    squares, person.at = _squares_passed(whole), whole[-1]
    if turn.logging:
        _tell(turn, act, person, whole, detail)
    sight = Sight(world, person.side)
    for other in _glimpse(turn, sight, person, squares) if person.deck in sight.eyes else ():
        remember(world, person.side, other, other.at, in_view=False)
        if person.side == PLAYERS:
            did(turn, Act.GLIMPSES, person, to="table", detail=f"{other.name} at {written(other.at)}")
    enter_areas(turn, person, squares)
    _bring_captives(turn, person, squares)
    notice(turn)


def _first_news(world: World, person: Person, path: Sequence[Square]) -> int:
    """How many steps it takes to bring an enemy into sight, or to enter an area that has a text."""
    deck = world.decks[person.deck]
    lines, unseen = lines_on(deck), _unseen_by(Sight(world, person.side), deck.id)
    enemies = [each.at for each in unseen if hostile(each.side, person.side)]
    unread = [each for each in deck.areas.values() if each.text and not each.entered]
    for steps, square in enumerate(path, 1):
        if any(lines[square, enemy] for enemy in enemies) or any(each.holds(square) for each in unread):
            return steps
    return len(path)


def walk(turn: Turn, act: Act, person: Person, path: Sequence[Square], wary: bool = False) -> None:
    """Follow a path that was chosen on what the side knew, as far as it turns out to be clear.

    Someone `wary` also stops at the first free square after there is something new to see or read.
    """
    world, deck = turn.world, turn.world.decks[person.deck]
    taken, enough = occupied(world, deck.id, but=person), _first_news(world, person, path) if wary else len(path)
    clear: list[Square] = []
    met, obstacle = None, ""
    for before, square in pairwise([person.at, *path]):
        if (other := taken.get(square)) and other.side != person.side:
            met = other
        elif not deck.terrain(square).footing:
            obstacle = f"{deck.terrain(square).phrase} at {written(square)}"
        elif distance(before, square) == 1 and closed_corner(deck, before, square):
            obstacle = f"a closed corner before {written(square)}"
        if met or obstacle:
            break
        clear.append(square)
        if len(clear) >= enough and square not in taken:
            break
    while clear and clear[-1] in taken:
        clear.pop()
    if clear:
        went(turn, act, person, *clear)
    if met:
        give_away(turn, met)
        give_away(turn, person)
        did(turn, Act.MEETS, person, met, audience_of(world, person))
        notice(turn)
    elif obstacle:
        did(turn, Act.HALTS, person, to=audience_of(world, person), detail=obstacle)
