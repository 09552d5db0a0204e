"""Changing ids wherever a scenario's `start`, objectives and events name them."""

from collections.abc import Callable

from rules.core.words import fold
from rules.story.reserves import Reserves
from rules.world import World

# Paths whose value is an id, and those whose first key is one.
NAMING_VALUES = ("covering", "pursuing", "lock-target", "aboard", "ship", "turn")
NAMING_KEYS = ("range", "facing", "dc", "scanned", "intel")
# For each command, the arguments that can be ids. Every argument of a plan can be.
NAMING_ARGS = {"add": (3,), **dict.fromkeys(("damage", "hurt", "remove", "reveal", "section", "surrender"), (0,))}

type Renamer = Callable[[str], str]


def rename_in_story(world: World, ids: dict[str, str]) -> None:
    folded = {fold(old): new for old, new in ids.items()}

    def renamed(word: str) -> str:
        return folded.get(fold(word), word)

    story = world.story
    world.start = dict(_setting(path, value, renamed) for path, value in world.start.items())
    for ship in world.ships.values():
        ship.plan = [_plan(line, renamed) for line in ship.plan]
    reserves = Reserves(story)
    for name in reserves.ship_names():
        recruit = reserves.recruit(name)
        if recruit.ship and recruit.ship.plan:
            recruit.ship.plan = [_plan(line, renamed) for line in recruit.ship.plan]
            reserves.keep(name, recruit)
    conditions = [condition for event in story.events.values() for condition in event.when]
    for event in story.events.values():
        event.commands = [_command(line, renamed) for line in event.commands]
    for objective in story.objectives.values():
        conditions += [*objective.when, *objective.met, *objective.failed]
        objective.plan = [_plan(line, renamed) for line in objective.plan]
    for test in (test for condition in conditions for test in condition):
        test.owner = renamed(test.owner)
        if test.name in NAMING_KEYS:
            test.keys = (renamed(test.keys[0]), *test.keys[1:])
        if test.name in NAMING_VALUES:
            test.value = renamed(str(test.value))


def _setting(path: str, value: str, renamed: Renamer) -> tuple[str, str]:
    if "." not in path:
        return path, value
    owner, name, *keys = path.split(".")
    if name in NAMING_KEYS:
        keys[0] = renamed(keys[0])
    return ".".join((renamed(owner), name, *keys)), renamed(value) if name in NAMING_VALUES else value


def _command(line: str, renamed: Renamer) -> str:
    name, *args = line.split(" ")
    if name == "set":
        return " ".join((name, *_setting(args[0], " ".join(args[1:]), renamed)))
    naming = NAMING_ARGS.get(name, ())
    return " ".join((name, *(renamed(word) if index in naming else word for index, word in enumerate(args))))


def _plan(line: str, renamed: Renamer) -> str:
    name, *args = line.split(" ")
    return " ".join((name, *map(renamed, args)))
