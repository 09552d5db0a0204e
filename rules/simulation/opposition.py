"""Making the players' enemies stronger or weaker, a small notch at a time, and saying what that changed.

Nobody is added or taken away, so a scenario's events and objectives keep their meaning.
"""

from collections.abc import Iterator
from copy import deepcopy
from itertools import cycle

from rules.actions import commands
from rules.base.events import PLAYERS
from rules.base.words import fold, listed
from rules.state.fields import MOST
from rules.state.library import Recruit
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.world import World, hostile
from rules.story.reserves import Reserves

NOTCHES = 40  # either way
DOUBLING = 18  # notches that double a ship's hull and shields
RANK = 5  # notches for each rank of its officers' piloting and gunnery
POINT = 4  # notches in which everyone on foot gains or loses a point
# What someone on foot gains or loses, in turn, with the least and the most that it is taken to.
ON_FOOT = (("skill", 0, 8), ("armor", 0, 99), ("resistance", 1, 12), ("armor", 0, 99), ("coordination", 1, 6))


def _reserves(world: World) -> dict[str, Recruit]:
    """Those that the events add to a hostile side."""
    orders = (commands.parse(line) for event in world.story.events.values() for line in event.commands)
    added = (order.args for order in orders if order.name == "add")
    names = [args[0] for args in added if not args[2:] or hostile(fold(args[2]), PLAYERS)]
    return {name: Reserves(world.story.reserves).recruit(name) for name in names if name in world.story.reserves}


def _enemies(world: World, reserves: dict[str, Recruit]) -> tuple[list[tuple[Ship, list[Person]]], list[Person]]:
    """The ships, each with its officers, and those who fight on foot."""
    people = [each for each in world.people.values() if hostile(each.side, PLAYERS)]
    ships = [
        (ship, [each for each in people if each.ship == ship.id and each.stations])
        for ship in world.ships.values()
        if hostile(ship.side, PLAYERS)
    ]
    ships += [(each.ship, [one for one in each.people if one.stations]) for each in reserves.values() if each.ship]
    later = [person for each in reserves.values() if not each.ship for person in each.people]
    return ships, [each for each in people if not each.stations] + later


def _scaled(points: int, notch: int) -> int:
    return min(MOST, max(min(1, points), round(points * 2 ** (notch / DOUBLING))))


def _refit(world: World, ship: Ship, officers: list[Person], notch: int) -> None:
    for name in ("hull", "max_hull", "shields", "max_shields"):
        setattr(ship, name, _scaled(getattr(ship, name), notch))
        path = f"{ship.id}.{name.replace('_', '-')}"
        value = world.start.get(path, "")
        if (points := value.lstrip("+-")).isdecimal():
            world.start[path] = value.removesuffix(points) + str(_scaled(int(points), notch))
    for officer in officers:
        rank = officer.bridge["physical"]
        officer.bridge["physical"] = _within(rank, int(notch / RANK), 0, 20)


def _within(value: int, change: int, least: int, most: int) -> int:
    """A value that is already past a limit stays where it is."""
    return max(min(value, least), min(max(value, most), value + change))


def _fighting_skill(world: World, person: Person, reserves: dict[str, Recruit]) -> str:
    weapons = {weapon.id: weapon for each in reserves.values() for weapon in each.weapons} | world.weapons
    weapon = weapons.get(person.ground.weapon)
    return weapon.skill if weapon else "unarmed_combat"


def _train(person: Person, skill: str, points: int) -> None:
    sheet, left, step = person.ground, abs(points), 1 if points > 0 else -1
    for _, (name, least, most) in zip(range(left * len(ON_FOOT)), cycle(ON_FOOT)):
        before = sheet.skills.get(skill, 0) if name == "skill" else getattr(sheet, name)
        if not left or (after := _within(before, step, least, most)) == before:
            continue
        left -= 1
        if name == "skill":
            sheet.skills[skill] = after
        else:
            setattr(sheet, name, after)


def adjust(world: World, notch: int) -> None:
    """In a world that has not begun. Above 0 is harder for the players."""
    reserves = _reserves(world)
    ships, on_foot = _enemies(world, reserves)
    for ship, officers in ships:
        _refit(world, ship, officers, notch)
    for index, person in enumerate(on_foot):  # a few at each notch, since one point matters much
        points = (abs(notch) + POINT - 1 - index % POINT) // POINT
        _train(person, _fighting_skill(world, person, reserves), points if notch > 0 else -points)
    for name, recruit in reserves.items():
        Reserves(world.story.reserves).keep(name, recruit)


def adjusted(world: World, notch: int) -> World:
    adjust(copy := deepcopy(world), notch)
    return copy


def _sheets(world: World) -> Iterator[tuple[str, dict[str, int]]]:
    """Each enemy's name, with the values that `adjust` may change."""
    reserves = _reserves(world)
    ships, on_foot = _enemies(world, reserves)
    for ship, officers in ships:
        ranks = {"best officer's physical": max((each.bridge["physical"] for each in officers), default=0)}
        yield ship.name, {"hull": ship.max_hull, "shields": ship.max_shields} | ranks
    for person in on_foot:
        sheet, skill = person.ground, _fighting_skill(world, person, reserves)
        values = {name: getattr(sheet, name) for name in ("armor", "resistance", "coordination")}
        yield person.name, {skill.replace("_", " "): sheet.skills.get(skill, 0)} | values


def changes(world: World, notch: int) -> list[str]:
    """What `adjust` would do, as a sentence for each group that it changes alike."""
    groups: dict[str, list[str]] = {}
    for (name, before), (_, after) in zip(_sheets(world), _sheets(adjusted(world, notch)), strict=True):
        if changed := [f"{key} {before[key]} → {value}" for key, value in after.items() if value != before[key]]:
            groups.setdefault(", ".join(changed), []).append(name)
    return [f"{listed(names)}: {changed}." for changed, names in groups.items()]
