"""What one side sees of the decks: the maps, and how everyone on them looks. Other sides' sheets stay secret."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.base import odds
from rules.base.dice import Dice
from rules.knowledge.view import View
from rules.mechanics import condition
from rules.mechanics.attacks import SWEEP, band_of, melee_damage, shot_from, strike_test
from rules.mechanics.condition import turn_takers
from rules.mechanics.geometry import distance, within
from rules.mechanics.ground_checks import PoolTest
from rules.mechanics.movement import cannot_walk, drift_end, glide, longest_leap
from rules.mechanics.vision import lines_on, vista
from rules.state.decks import AT_REST, SOLID, UNSEEN, WALKABLE, Area, Deck, Square
from rules.state.memory import Sighting
from rules.state.people import INCAPACITATED, LEVELS, Person, Weapon
from rules.state.world import hostile

USUAL_VOLLEY = 4  # shooters
USUAL_DICE, USUAL_SKILL = 3, 2  # of an attacker whose sheet we cannot see
CHARGE = 6  # metres from which someone with no gun can be expected to strike


@lru_cache(maxsize=256)
def usual_chance(difficulty: int) -> float:
    return float(odds.pool_chance(USUAL_DICE, USUAL_SKILL, difficulty))


@dataclass(slots=True)
class Figure:
    """Someone on a deck. `sheet` is there only for those whose secrets are open to the view."""

    id: str
    name: str
    side: str
    at: Square
    level: str
    active: bool
    wounds: int
    stun: int
    soak: int | None  # resistance + armor, once a hit has shown it
    weapon: Weapon | None
    dodge: int
    drift: Square
    loses_turn: bool
    leader: str  # whose word they wait for
    sheet: Person | None

    @property
    def levels_left(self) -> int:
        """From 4 when healthy to 0 when down."""
        return INCAPACITATED - LEVELS.index(self.level) if self.active else 0


class Threat(NamedTuple):
    figure: Figure
    chance: float  # to hit, for an attacker of usual skill


class DeckView:
    """One deck at one moment. Its figures are the side's own people, and those in their sight."""

    def __init__(self, view: View, deck: str) -> None:
        self.view = view
        self._world = world = view.world
        self.deck: Deck = world.decks[deck]
        self._lines = lines_on(self.deck)
        self.watched = view.watches(deck)
        here = [each for each in world.people.values() if each.deck == deck]
        self.figures = {each.id: self._figure(each) for each in here if not condition.is_off_the_map(each)}
        self.lost = [self._figure(each) for each in here if each.gone == "adrift"]
        self.standing = {each.at: each for each in self.figures.values() if each.active}

    def _figure(self, person: Person) -> Figure:
        world, sheet, known = self._world, person.ground, self.view.knows(person.side)
        return Figure(
            person.id, person.name, person.side, person.at,
            condition.level(world, person), condition.is_active(world, person), sheet.wounds, sheet.stun,
            condition.soak(world, person) if known or sheet.soak_known else None, world.weapons.get(sheet.weapon),
            sheet.dodge, sheet.drift, sheet.loses_turn, sheet.leader, person if known else None,
        )  # fmt: skip

    def enemies_of(self, side: str) -> list[Figure]:
        return [each for each in self.standing.values() if hostile(each.side, side)]

    def figure_at(self, square: Square) -> Figure | None:
        """Whoever stands there, or else lies there."""
        return self.standing.get(square) or next((each for each in self.figures.values() if each.at == square), None)

    def in_sight(self, start: Square, end: Square) -> bool:
        return self._lines[start, end]

    @cached_property
    def lit(self) -> frozenset[Square]:
        """The squares where someone would be in sight now, and the walls that show. Other known ones are remembered."""
        deck = self.deck
        if self.view.gm:
            return frozenset((x, y) for y, row in enumerate(deck.rows) for x in range(len(row)))
        vistas = [vista(deck, eye) for eye, each in self.standing.items() if each.side == self.view.side]
        edges = {square for each in vistas for square in each.shown - each.clear if deck.mark(square) in SOLID}
        return frozenset(each for each in edges if deck.mark(each) != UNSEEN).union(*(each.clear for each in vistas))

    def look_again(self) -> None:
        """After a playback has moved its figures. Whoever it shows leaves no mark."""
        vars(self).pop("lit", None)
        self.last_seen = [each for each in self.last_seen if each.id not in self.figures]

    @cached_property
    def last_seen(self) -> list[Sighting]:
        """The dated marks of those who are out of sight."""
        return [each for each in self.view.last_seen if each.deck == self.deck.id]

    @property
    def areas(self) -> list[Area]:
        """For the players, only those that they have entered."""
        return list(self.deck.areas.values())

    def threat(self, enemy: Figure, square: Square) -> float:
        """Their chance to hit someone there, from where they stand or by a charge. It goes by what they hold."""
        tables, metres, weapon = self.view.tables, distance(enemy.at, square), enemy.weapon
        if not (weapon and weapon.ranges):
            return usual_chance(tables.melee_difficulty) if metres <= CHARGE else 0
        if not self.can_shoot(weapon, enemy.at, square):
            return 0
        cover = tables.cover if self.in_cover(square) else 0
        return usual_chance(tables.range_difficulty[band_of(weapon, metres)] + cover)

    def exposure(self, person: Person, square: Square) -> list[Threat]:
        """The enemies in sight who could attack someone there, the likeliest to hit first."""
        threats = (Threat(each, self.threat(each, square)) for each in self.enemies_of(person.side))
        return sorted((each for each in threats if each.chance), key=lambda each: -each.chance)

    def worst_threat(self, enemies: Iterable[Figure], square: Square) -> float:
        """Of those with the same weapon, none is likelier to hit than the nearest who can."""
        worst: dict[int, float] = {}
        for enemy in sorted(enemies, key=lambda each: distance(each.at, square)):
            if not worst.get(id(enemy.weapon)):
                worst[id(enemy.weapon)] = self.threat(enemy, square)
        return max(worst.values(), default=0)

    def in_cover(self, square: Square) -> bool:
        return self.deck.terrain(square).cover

    def next_square(self, figure: Figure) -> Square | None:
        """Where their drift leaves them as their next turn ends. None is off the map."""
        if figure.drift == AT_REST:
            return figure.at
        return glide(self._world, self._world.people[figure.id], figure.drift)[0]

    def drift_end(self, who: str, drift: Square) -> Square | None:
        return drift_end(self._world, self._world.people[who], drift)

    def sweep(self, start: Square, end: Square, most: int) -> list[Square] | None:
        """The fewest empty squares over which autofire walks from one square to the next, if `most` will do."""
        routes: dict[Square, list[Square]] = {start: []}
        ring, steps = [start], range(-SWEEP, SWEEP + 1)
        for spare in range(most, -1, -1):
            if done := [square for square in ring if within(self.deck, square, end, SWEEP)]:
                return routes[done[0]]
            inner, ring = ring, []
            for x, y in inner:
                for square in ((x + dx, y + dy) for dx in steps for dy in steps):
                    if square in routes or square in self.standing or distance(square, end) > SWEEP * spare:
                        continue
                    if self.deck.terrain(square).is_open and within(self.deck, (x, y), square, SWEEP):
                        routes[square] = [*routes[x, y], square]
                        ring.append(square)
            ring.sort(key=lambda square: abs(square[0] - end[0]) + abs(square[1] - end[1]))
        return None

    # What follows takes a sheet, which a view gives only for its own side.

    def weapons(self, person: Person) -> list[Weapon]:
        """The one in hand comes first."""
        held = [person.ground.weapon] * bool(person.ground.weapon)
        return [self._world.weapons[each] for each in (*held, *person.ground.carries)]

    def speed(self, person: Person) -> int:
        return condition.speed_of(self._world, person)

    def floats(self, person: Person) -> bool:
        return condition.floats(self._world, person)

    def penalty_parts(self, person: Person) -> list[tuple[int, str]]:
        return [part for part in condition.penalty_parts(self._world, person) if part[0]]

    def can_walk(self, person: Person) -> bool:
        return not person.ground.leader and not cannot_walk(self._world, person)

    def walks(self, person: Person, moves: int = 1) -> dict[Square, int]:
        """The squares within so many moves, nearest first, with the metres to each."""
        return condition.within_a_move(self._world, person, moves if self.can_walk(person) else 0)

    def leaps(self, person: Person) -> list[Square]:
        """The squares that a leap could be for, nearest first."""
        (x, y), most, rows = person.at, longest_leap(person), self.deck.rows
        across, down = (
            range(max(0, n - most), min(size, n + most + 1)) for n, size in ((x, len(rows[0])), (y, len(rows)))
        )
        free = ((x, y) for x in across for y in down if rows[y][x] in WALKABLE and (x, y) not in self.standing)
        return sorted(
            (each for each in free if self.in_sight(person.at, each)), key=lambda each: distance(person.at, each)
        )

    def squad_for(self, leader: Person) -> list[Figure]:
        """The allies with a gun whom they could name, nearest first."""
        free = (each for each in self.standing.values() if each.side == leader.side and each.leader in ("", leader.id))
        armed = (each for each in free if each.id != leader.id and each.weapon and each.weapon.ranges)
        return sorted(armed, key=lambda each: distance(each.at, leader.at))

    def volley_shooters(self, leader: Person, target: Figure) -> list[Figure]:
        """All who could join their volley at this target, themselves first."""
        people = (each for each in (self.figures[leader.id], *self.squad_for(leader)) if each is not target)
        return [each for each in people if not each.loses_turn and self.can_shoot(each.weapon, each.at, target.at)]

    def volley_party(self, leader: Person, target: Figure) -> list[str]:
        """The shooters to offer first: a waiting squad, or else the nearest few."""
        able = [each.id for each in self.volley_shooters(leader, target)]
        led = [each for each in able if each == leader.id or each in leader.ground.squad]
        return led if len(led) > 1 else able[:USUAL_VOLLEY] or [leader.id]

    def shot(self, shooter: Person, weapon: Weapon, start: Square, target: Figure, crowding: int = 0) -> PoolTest:
        """The test for a shot from a square within range. It draws only on what shows of the target."""
        return shot_from(
            self._world,
            shooter,
            weapon,
            start,
            self._world.people[target.id],
            "",
            crowding,
            "concentrate" if crowding else "fire",
        )

    def can_shoot(self, weapon: Weapon | None, start: Square, end: Square) -> bool:
        return bool(weapon and weapon.ranges and distance(start, end) <= weapon.ranges[-1]) and self.in_sight(
            start, end
        )

    def blow(self, attacker: Person, weapon: Weapon | None, target: Figure) -> tuple[PoolTest, Dice]:
        test = strike_test(self._world, attacker, weapon, self._world.people[target.id])
        return test, melee_damage(self._world, attacker, weapon)[0]


def known_decks(view: View) -> list[str]:
    """Those of which the side has a map."""
    return [deck.id for deck in view.world.decks.values() if deck.rows]


def deck_views(view: View) -> Iterator[DeckView]:
    return (DeckView(view, deck) for deck in known_decks(view))


def actor_deck(view: View) -> str:
    """The deck of whoever's turn it is, if they are on one and in view."""
    return view.world.people[view.actor.id].deck if view.actor else ""


def ground_order(view: View) -> list[str]:
    """Those in view who take turns on decks."""
    return turn_takers(view.world, view.world.decks)
