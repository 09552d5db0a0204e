"""Reading a condition such as `raider.hull <= 50%`, and testing whether it holds."""

import operator
import re
from collections.abc import Callable, Sequence

from rules.base.words import Refused, fold, match, whole_number
from rules.knowledge.sight import Sight
from rules.mechanics.field import field_holder
from rules.state.fields import MOST
from rules.state.people import LEVELS
from rules.state.ships import BANDS, Ship
from rules.state.story import EVENTS, FIELD, FLAGS, OBJECTIVES, STATES, Comparison, Conditions
from rules.state.world import DRAW, World
from rules.story import paths
from rules.story.paths.fields import NONE, TRUTH, Field, Value
from rules.story.paths.free_play import read_count
from rules.story.paths.people import DECK_FIELDS, PERSON_FIELDS
from rules.story.paths.ships import SHIP_FIELDS
from rules.story.roles import cast

ORDERINGS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
SIGNS = {"==": "=", "≠": "!=", "<>": "!=", "≤": "<=", "=<": "<=", "≥": ">=", "=>": ">=", "is": "=", "is not": "!="}
# Words that have an order, by the name of the path that gives them.
SCALES: dict[str, Sequence[str]] = {"range": BANDS, "level": LEVELS}
GONE = ("adrift", "surrendered", "removed")
FORM = re.compile(
    r"(?P<not>not\s+)?(?P<path>[^\s<>=!≠≤≥]+)(?:\s*(?P<sign>[<>=!≠≤≥]+|(?<=\s)is(?: not)?(?=\s))\s*(?P<value>.+))?",
    re.IGNORECASE,
)


def read_condition(world: World, text: str) -> list[Comparison]:
    return [_read_comparison(world, each.strip()) for each in re.split(r"(?i)\sor\s", text)]


def _read_comparison(world: World, text: str) -> Comparison:
    if re.search(r"(?i)\sand\s", text):
        raise Refused('give each half of an `and` its own place in the list: ["round >= 3", "not raider.jammed"].')
    found = FORM.fullmatch(text)
    sign = SIGNS.get(written := fold(found["sign"] or "="), written) if found else ""
    if not found or sign not in ("=", "!=", *ORDERINGS) or (found["not"] and found["sign"]):
        raise Refused(f"'{text[:60]}' is not a condition. Write it like raider.hull <= 50%, or not raider.jammed.")
    word = (found["value"] or str(not found["not"])).strip("'\"")
    test, choices = _read_path(world, found["path"])
    test.sign, now = sign, _value(world, test)
    if (test.owner, test.name) == ("", FLAGS):
        test.sign = sign if found["sign"] else "=" if found["not"] else ">"
        test.value = read_count(word).number if found["sign"] else 0
        return test
    if not found["sign"] and not isinstance(now, bool):
        raise Refused(f"{found['path']} is not true or false. Compare it with a value, as in {found['path']} = …")
    if word.endswith("%"):
        if test.name not in ("hull", "shields") or test.owner not in world.ships:
            raise Refused("only a ship's hull and shields have a percentage.")
        test.value, test.percent = whole_number(word[:-1].strip(), 0, 100, "a percentage"), True
    else:
        test.value = _read_value(world, test, now, choices, word)
    if sign in ORDERINGS and _place(test.name, test.value) is None:
        raise Refused(f"{sign} compares numbers, range bands and wound levels. Use = or != with {word[:60]}.")
    return test


def _read_path(world: World, path: str) -> tuple[Comparison, Sequence[str]]:
    """A comparison that lacks its sign and value, and the words that its path can have, if they are known."""
    story, (first, _, rest) = world.story, path.partition(".")
    if fold(path) == FIELD:
        return Comparison("", FIELD, (), "", ""), [*world.sides, DRAW, NONE]
    if fold(path) == "winner":
        raise Refused("the winner follows from the objectives. Use `field`, the side that holds the field.")
    if rest and fold(first) == EVENTS:
        return Comparison("", EVENTS, (match(rest, story.events, "event"),), "", ""), ()
    if rest and fold(first) == OBJECTIVES:
        return Comparison("", OBJECTIVES, (match(rest, story.objectives, "objective"),), "", ""), STATES
    slot = paths.look_up(world, path)
    owner = "" if isinstance(slot.owner, World) else slot.owner.id
    read_only = {"level": [*LEVELS, *GONE], "turn": [*world.people, NONE]}
    return Comparison(owner, slot.name, slot.keys, "", ""), read_only.get(slot.name) or slot.choices


def _read_value(world: World, test: Comparison, now: Value, choices: Sequence[str], word: str) -> bool | int | str:
    if isinstance(now, bool):
        return bool(TRUTH.read(world, None, word))
    if choices:
        return match(word, choices, "value")
    may_be_none = test.name in ("banked", "warp-round")
    if test.name == "intel":  # a reading may be of any kind, or unknown
        if fold(word) in ("true", "false"):
            return fold(word) == "true"
        return int(word) if re.fullmatch(r"-?\d{1,9}", word) else word
    if isinstance(now, int) or may_be_none:
        return NONE if may_be_none and fold(word) == NONE else whole_number(word, -MOST, 1000 * MOST, "the value")
    return re.sub(r"\s*,\s*", ",", word) if test.name in ("at", "drift", "generator") else word


def _find(world: World, owner: str, name: str) -> tuple[paths.Owner, Field]:
    """`paths.look_up` for a path that has been read once, since this runs after every turn."""
    if not owner:
        return world, paths.GAME_FIELDS[name]
    if ship := world.ships.get(owner):
        return ship, SHIP_FIELDS[name]
    if person := world.people.get(owner):
        return person, PERSON_FIELDS[name]
    return world.decks[owner], DECK_FIELDS[name]


def _value(world: World, test: Comparison) -> Value:
    story = world.story
    if not test.owner:
        if test.name == FIELD:
            return field_holder(world)
        if test.name == EVENTS:
            return story.events[test.keys[0]].fired > 0
        if test.name == OBJECTIVES:
            return story.objectives[test.keys[0]].state
    elif test.name == "jammed" and world.actor and story.jammers.get(test.owner) == world.actor:
        return True  # jamming lapses as the jammer's turn begins, but they get that turn to renew it
    owner, field = _find(world, test.owner, test.name)
    return field.get(world, owner, *test.keys)


def _place(name: str, value: Value) -> int | None:
    """Where a value stands in its order, if it has one."""
    if isinstance(value, str):
        scale = SCALES.get(name, ())
        return scale.index(value) if value in scale else len(scale) if name == "level" else None
    return None if isinstance(value, bool) else value


def _compare(test: Comparison, value: Value, wanted: bool | int | str) -> bool:
    if ordering := ORDERINGS.get(test.sign):
        left, right = _place(test.name, value), _place(test.name, wanted)
        return left is not None and right is not None and ordering(left, right)
    if isinstance(wanted, str):
        same = value == wanted or paths.shown(value).casefold() == wanted.casefold()
        return same == (test.sign == "=")
    return (value == wanted) == (test.sign == "=")


def _is_true(world: World, test: Comparison) -> bool:
    try:
        value = _value(world, test)
    except KeyError:
        return False  # it names someone who has yet to arrive
    if test.percent and isinstance(value, int):
        ship: Ship = world.ships[test.owner]
        full = ship.max_hull if test.name == "hull" else ship.max_shields
        return _compare(test, value * 100, int(test.value) * full)
    return _compare(test, value, test.value)


def _is_known(sight: Sight, world: World, test: Comparison) -> bool:
    if not test.owner and test.name in (FIELD, EVENTS, OBJECTIVES, FLAGS):
        return test.name != OBJECTIVES or world.story.objectives[test.keys[0]].known
    owner, field = _find(world, test.owner, test.name)
    slot = paths.Slot(world, owner, test.name, field, test.keys)
    if slot.open_to(sight):
        return True
    reading = sight.readings(test.owner).get(slot.tail) if test.owner in world.ships else None
    full = sight.readings(test.owner).get(f"max-{test.name}") if reading and test.percent else None
    if reading and full:
        return _compare(test, int(reading.value) * 100, int(test.value) * int(full.value))
    return bool(reading and not test.percent and _compare(test, reading.value, test.value))


def hold(world: World, conditions: Conditions) -> bool:
    for condition in conditions:
        for test in condition:
            if _is_true(world, cast(world, test) if world.roles else test):
                break
        else:
            return False
    return True


def seen_to_hold(world: World, conditions: Conditions) -> bool:
    """They hold, and the players can tell so from what they see or have scanned."""
    sight = Sight(world)
    tests = ([cast(world, test) for test in each] for each in conditions)
    return all(any(_is_true(world, test) and _is_known(sight, world, test) for test in each) for each in tests)
