"""Ids, paths, conditions and an event's commands, as a GM would say them."""

from collections.abc import Sequence
from contextlib import suppress

from bridge.tui.kit.text import sentence
from rules.public.game import ACTIONS, NONE, commands, paths
from rules.public.sheets import EVENTS, FIELD, FLAGS, OBJECTIVES, Comparison, Conditions, Status, World
from rules.public.words import Refused, counted, listed

SIGNS = {"=": "is", "!=": "is not", "<": "is under", "<=": "is at most", ">": "is over", ">=": "is at least"}
DEEDS = (Status.ESCAPED, Status.WARPED, Status.SURRENDERED)  # a ship has done these, where it is the others
TRUTHS = {"true": "yes", "false": "no"}
# A command's words go in these, by their place. Any that are left over follow in brackets.
PHRASES = {
    "narrate": "“{}”",
    "note": "Note: {}",
    "add": "{} arrives",
    "remove": "{} leaves",
    "surrender": "{} surrenders",
    "damage": "{} takes {} damage",
    "hurt": "{} takes {} damage",
    "blast": "A blast on {}, at {} and for {} m round, deals {}",
    "shockwave": "Ships near {}, out to {} range, take {} damage",
    "section": "{} makes a section roll",
    "reveal": "The players learn about {}",
    "end": "The fight ends: {}",
}


def spoken(id: str) -> str:
    """What has no name but its id."""
    return sentence(id.replace("_", " ").replace("-", " "))


def name_of(world: World, word: str) -> str:
    """A word that is no id comes back as it is."""
    id = world.meant(word, "story")
    found = world.ships.get(id) or world.people.get(id) or world.decks.get(id) or world.weapons.get(id)
    return found.name if found else word


def label_of(slot: paths.Slot) -> str:
    """With its owner's name. A value that follows from others has no label but its own name."""
    if slot.field.label:
        return slot.label
    words = " ".join([slot.name.replace("-", " "), *(name_of(slot.world, key) for key in slot.keys)])
    return words if isinstance(slot.owner, World) else f"{slot.owner.name}'s {words}"


def _path(world: World, path: str) -> str:
    with suppress(Refused):  # it may name someone who has yet to arrive
        return label_of(paths.look_up(world, path, voice="story"))
    owner, _, rest = path.partition(".")
    return f"{spoken(owner)}'s {rest.replace('.', ' ').replace('-', ' ')}"


def _comparison(world: World, test: Comparison) -> str:
    holds = (test.sign == "=") == (test.value is not False)
    if not test.owner and test.name == EVENTS:
        return f"{spoken(test.keys[0])} has {'happened' if holds else 'not happened'}"
    if not test.owner and test.name == OBJECTIVES:
        return f"“{world.story.objectives[test.keys[0]].text}” {SIGNS[test.sign]} {test.value}"
    if not test.owner and test.name == FIELD:
        return f"the field {SIGNS[test.sign]} held by {test.value}"
    if not test.owner and test.name == "round" and test.sign in (">", ">="):
        return f"round {test.value} {'is over' if test.sign == '>' else 'has come'}"
    if (test.owner, test.name, test.sign) == ("", "round", "="):
        return f"it is round {test.value}"
    if not test.owner and test.name == FLAGS:
        return f"the flag {spoken(test.keys[0])} {SIGNS[test.sign]} {test.value}"
    if test.owner and test.name == "status":
        verb = SIGNS[test.sign].replace("is", "has") if test.value in DEEDS else SIGNS[test.sign]
        return f"{sentence(name_of(world, test.owner))} {verb} {test.value}"
    if (test.owner, test.name, test.sign, test.value) == ("", "turn", "=", NONE):
        return "a turn has just ended"
    if test.owner and isinstance(test.value, bool) and test.name.endswith(("ed", "ing", "active", "present", "hidden")):
        who, others = sentence(name_of(world, test.owner)), " ".join(name_of(world, key) for key in test.keys)
        return f"{who} {'has' if others else 'is'}{'' if holds else ' not'} {test.name} {others}".rstrip()
    if test.name == "range" and test.keys:
        subject = f"the range from {name_of(world, test.owner)} to {name_of(world, test.keys[0])}"
        return f"{subject} {SIGNS[test.sign]} {test.value}"
    subject = _path(world, ".".join(filter(None, (test.owner, test.name, *test.keys))))
    if isinstance(test.value, bool):
        return f"{subject} is {'on' if holds else 'off'}"
    return f"{subject} {SIGNS[test.sign]} {name_of(world, str(test.value))}{'%' if test.percent else ''}"


def conditions_in_words(world: World, conditions: Conditions) -> str:
    clauses = []
    for tests in conditions:
        if len(tests) > 1 and all((test.owner, test.name, test.sign) == ("", "round", "=") for test in tests):
            clauses.append(f"it is round {listed([str(test.value) for test in tests], 'or')}")
            continue
        clause = " or ".join(_comparison(world, test) for test in tests)
        clauses.append(f"either {clause}" if len(tests) > 1 and len(conditions) > 1 else clause)
    return (", and " if any(len(tests) > 1 for tests in conditions) else " and ").join(clauses)


def _command(world: World, name: str, args: Sequence[str]) -> str:
    match name, args:
        case "set", [path, value]:
            change = "changes by" if value[0] in "+-−" else "becomes"
            return f"{_path(world, path)} {change} {TRUTHS.get(value) or name_of(world, value)}"
        case "objective", [id, state] if id in world.story.objectives:
            return f"“{world.story.objectives[id].text}” is {state}"
        case "trigger", [id, *delay]:
            rounds = f" in {counted(int(delay[0]), 'round')}" if delay and delay[0].isdecimal() else ""
            return f"{spoken(id)} {'is called off' if delay == ['off'] else 'happens'}{rounds}"
        case "affect", [target, effect, rounds, *keys]:
            span = {"on": "", "off": " no longer"}.get(rounds, f" for {rounds} round{'' if rounds == '1' else 's'}")
            what = f" ({', '.join(keys).replace('=', ' ')})" if keys else ""
            return f"{spoken(effect)} affects {name_of(world, target)}{span}{what}"
        case "add", [entry, count, *details] if count.isdecimal():
            args = [spoken(entry) if count == "1" else f"{spoken(entry)} ×{count}", *details]
    names = [name_of(world, word) for word in args]
    if phrase := PHRASES.get(name):
        rest = ", ".join(names[phrase.count("{}") :])
        return phrase.format(*names) + (f" ({rest})" if rest else "")
    return f"{ACTIONS[name].title} {', '.join(names)}"


def command_in_words(world: World, line: str) -> str:
    order = commands.parse(line)
    return sentence(_command(world, order.name, order.args)) + (", in secret" if order.secret else "")
