"""Where to go with no enemy in sight: after one who was, over what has not been looked at, or nowhere."""

from collections.abc import Iterator
from functools import lru_cache

from rules.autopilot.away.situation import Situation
from rules.base.events import NEUTRAL, PLAYERS
from rules.mechanics.geometry import distance, squares_marked
from rules.mechanics.routes import by_route
from rules.state.decks import DOOR, FLOOR, LOCKED_DOOR, OPEN_DOOR, UNSEEN, WALKABLE, Deck, Square
from rules.state.world import hostile

TRAIL = 6  # rounds for which a last-seen mark is worth following
WATCH = 12  # rounds for which guards who have seen nobody keep their posts
BEAT = 8  # rounds for which a patrol heads for one place
STRIDE = 7919  # a prime, to scatter those places over the deck


@lru_cache(maxsize=16)
def _ways(rows: tuple[str, ...], locks: bool) -> Deck:
    hoped = str.maketrans({DOOR: OPEN_DOOR, UNSEEN: FLOOR, LOCKED_DOOR: OPEN_DOOR if locks else LOCKED_DOOR})
    return Deck("", "", [row.translate(hoped) for row in rows])


def ways(deck: Deck, locks: bool = False) -> Deck:
    """The map for planning a route: doors can be opened, perhaps `locks` too, and what is unexplored may be floor."""
    return _ways(tuple(deck.rows), locks)


@lru_cache(maxsize=16)
def _floors(rows: tuple[str, ...]) -> list[int]:
    return [sum(1 << x for x, mark in enumerate(row) if mark in WALKABLE) for row in rows]


def _frontier(deck: Deck, searched: list[int]) -> Iterator[Square]:
    """The floor that has not been looked over, beside squares that have."""
    around = zip(_floors(tuple(deck.rows)), [0, *searched], searched, [*searched[1:], 0], strict=False)
    for y, (floor, above, row, below) in enumerate(around):
        near = above | row | below
        found = (near | near << 1 | near >> 1) & floor & ~row
        while found:
            yield (x := found.bit_length() - 1), y
            found ^= 1 << x


def _unsearched(now: Situation) -> list[Square]:
    """As deep in as one move goes, or else the nearest by route. Locks are left until last."""
    deck, view = now.scene.deck, now.scene.view
    memory = view.world.memory.get(now.me.side)
    searched = memory.searched.get(deck.id, []) if memory else []
    if searched and (deep := next(((x, y) for x, y in reversed(now.steps) if not searched[y] >> x & 1), None)):
        return [deep]
    for locks in (False, True):
        plan = ways(deck, locks)
        if found := next(by_route(plan, [now.me.at], _frontier(plan, searched), deck.passable), None):
            return found[:1]
    return []


def _is_at_home(now: Situation) -> bool:
    ship = now.scene.view.world.ships.get(now.scene.deck.ship)
    return now.me.side != PLAYERS and not (ship and hostile(ship.side, now.me.side))


def goals(now: Situation) -> tuple[list[Square], str]:
    scene, me, round = now.scene, now.me, now.scene.view.round
    lost = [each for each in scene.last_seen if hostile(each.side, me.side)]
    if trails := [each for each in lost if not (each.down or each.cold) and round - each.round <= TRAIL]:
        trail = min(trails, key=lambda each: (-each.round, distance(each.at, me.at)))
        return [trail.at], f"to where {trail.name} was last seen"
    met_nobody = not lost and not any(hostile(each.side, me.side) for each in scene.figures.values())
    if me.side == NEUTRAL or (met_nobody and round <= WATCH and _is_at_home(now)):
        return [], ""
    if found := _unsearched(now):
        return found, "to explore" if met_nobody else "to search"
    if scene.view.calm or (round <= WATCH and all(each.down for each in lost)):
        return [], ""
    floor = squares_marked(scene.deck, WALKABLE) or [me.at]
    return [floor[round // BEAT * STRIDE % len(floor)]], "to patrol"
