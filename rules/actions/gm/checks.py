"""Rolls that use no turn."""

from collections.abc import Sequence

from rules.actions.gm.params import PERSON, picked_from
from rules.actions.sheets import ATTRIBUTE, DC, SKILL
from rules.base.dice import Dice, parse_dice
from rules.base.orders import ADDED, Station
from rules.base.words import Refused
from rules.knowledge.sight import audience_of
from rules.mechanics.condition import is_active
from rules.mechanics.rolls import Roll
from rules.mechanics.sheet_checks import mismatch, sheet_check
from rules.play.action import Param, action
from rules.play.params import optional
from rules.play.rolling import roll_check, roll_dice
from rules.play.turn import Turn
from rules.state.people import BONUSES, Person
from rules.state.world import World

CHECK = "check"  # what an effect's `only` calls all of these


def _read_dice(turn: Turn, word: str) -> Dice:
    dice = parse_dice(word)
    if not dice.groups:
        raise Refused(f"'{word[:60]}' has no dice in it. Write it like 2d6+4.")
    return dice


@action(
    Station.TABLE,
    "roll",
    "Roll dice",
    Param("DICE", "dice", _read_dice, ask="Which dice? (such as 2d6+1)"),
    origin=ADDED,
    aside=True,
    may_be_secret=True,
)
def roll(turn: Turn, dice: Dice) -> None:
    """Anyone rolls any dice, such as 2d6+1, at any time [A]. `get rolled` gives the total again."""
    roll_dice(turn, dice)


def _roll_for(turn: Turn, person: Person, skill: str, attribute: str, dc: int | None) -> Roll:
    turn.audience = "gm" if turn.secret else audience_of(turn.world, person)
    deed = f"rolls {skill.replace('_', ' ')} + {attribute}"
    return roll_check(turn, sheet_check(turn.world, person, deed, skill, attribute, dc, f"{CHECK} {turn.topic}"))


def _unsuited(turn: Turn, who: object, skill: str, attribute: str, dc: int | None) -> str | None:
    return mismatch(skill, attribute)


@action(
    Station.GM,
    CHECK,
    "Call for a check by",
    PERSON,
    SKILL,
    ATTRIBUTE,
    optional(DC),
    origin=ADDED,
    aside=True,
    may_be_secret=True,
    blocked=_unsuited,
)
def call_for_a_check(turn: Turn, person: Person, skill: str, attribute: str, dc: int | None) -> None:
    """Anyone rolls a skill and an attribute, wherever they are, and it uses no turn [A]. With a bridge attribute it
    is a d20 check, and with a ground attribute a test."""
    _roll_for(turn, person, skill, attribute, dc)


def _groups(world: World) -> dict[str, list[Person]]:
    groups: dict[str, list[Person]] = {}
    for person in world.people.values():
        if is_active(world, person):
            for group in dict.fromkeys([person.side, person.deck or person.aboard]):
                groups.setdefault(group, []).append(person)
    return {id: groups.get(id, []) for id in (*world.sides, *world.ships, *world.decks)}


GROUP = picked_from("SIDE|SHIP|DECK", "word", "side, ship or deck", _groups, "Who rolls?")


@action(
    Station.GM,
    "group-check",
    "Call for a group check by",
    GROUP,
    SKILL,
    ATTRIBUTE,
    optional(DC),
    origin=ADDED,
    may_be_secret=True,
    blocked=_unsuited,
)
def group_check(turn: Turn, people: Sequence[Person], skill: str, attribute: str, dc: int | None) -> None:
    """Everyone who is up on a side, on a deck, or aboard a ship and on no deck makes the same check. The group
    succeeds if at least half of them do [A]."""
    if not people:
        raise Refused("nobody there can roll.")
    modifier, successes = turn.world.modifier, 0
    for person in people:
        turn.world.modifier = modifier
        successes += _roll_for(turn, person, skill, attribute, dc).success
    if dc is not None:
        outcome = "succeeds" if 2 * successes >= len(people) else "fails"
        _conclude(turn, people, "The group {}: {} of {}.", outcome, successes, len(people))


def _conclude(turn: Turn, people: Sequence[Person], template: str, *names: str | int) -> None:
    unseen = turn.secret or any(audience_of(turn.world, each) == "gm" for each in people)
    turn.say(template, *names, tone="notice", to="gm" if unseen else "table")


def _unmatched(
    turn: Turn, one: Person, skill: str, attribute: str, other: Person, their_skill: str, their_attribute: str
) -> str | None:
    if one is other:
        return f"{one.name} needs someone else to oppose"
    if (attribute in BONUSES) != (their_attribute in BONUSES):
        return "a d20 check cannot oppose a test. Take both from one sheet"
    return mismatch(skill, attribute) or mismatch(their_skill, their_attribute)


@action(
    Station.GM,
    "opposed-check",
    "Call for an opposed check by",
    PERSON,
    SKILL,
    ATTRIBUTE,
    PERSON,
    SKILL,
    ATTRIBUTE,
    origin=ADDED,
    may_be_secret=True,
    blocked=_unmatched,
)
def opposed_check(
    turn: Turn, one: Person, skill: str, attribute: str, other: Person, their_skill: str, their_attribute: str
) -> None:
    """Two people each roll a skill and an attribute, from the same sheet. The higher total wins, and a tie changes
    nothing [A]."""
    lead = _roll_for(turn, one, skill, attribute, None).total
    lead -= _roll_for(turn, other, their_skill, their_attribute, None).total
    if lead:
        _conclude(turn, (one, other), "{} wins, by {}.", (one if lead > 0 else other).name, abs(lead))
    else:
        _conclude(turn, (one, other), "A tie: nothing changes.")
