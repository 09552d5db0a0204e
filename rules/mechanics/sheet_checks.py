"""A roll of any skill and attribute. The attribute says which sheet, and so whether it is a d20 check or a test."""

from rules.base.words import Refused, listed, match
from rules.mechanics.bridge_checks import Check, skill_parts
from rules.mechanics.effects import bonus_parts
from rules.mechanics.ground_checks import PoolTest, open_test, skill_test
from rules.state.people import ATTRIBUTES, BONUSES, RANKS, SKILLS, Person
from rules.state.world import World

EVERY_ATTRIBUTE = (*BONUSES, *ATTRIBUTES)


def ground_skills(world: World) -> list[str]:
    """The usual ones, and any that a file has made up."""
    own = (skill for person in world.people.values() for skill in person.ground.skills)
    return list(dict.fromkeys([*SKILLS, *own, *(weapon.skill for weapon in world.weapons.values())]))


def attributes_for(skill: str) -> tuple[str, ...]:
    """Those of the sheet that has this skill. Engineering is on both."""
    if skill not in RANKS:
        return ATTRIBUTES
    return EVERY_ATTRIBUTE if skill in SKILLS else BONUSES


def read_skill(world: World, word: str) -> str:
    return match(word, dict.fromkeys([*RANKS, *ground_skills(world)]), "skill")


def mismatch(skill: str, attribute: str) -> str | None:
    fitting = attributes_for(skill)
    return None if attribute in fitting else f"{skill} is rolled with {listed(fitting, 'or')}"


def read_pairing(world: World, text: str) -> tuple[str, str]:
    """The skill and the attribute of `science + intelligence`, in either order."""
    halves = [half.strip() for half in text.split("+")]
    if len(halves) != 2 or not all(halves):
        raise Refused(f"'{text[:60]}' is not a check. Write a skill and an attribute, like science + intelligence.")
    first, second = reversed(halves) if halves[0].casefold() in EVERY_ATTRIBUTE else halves
    skill, attribute = read_skill(world, first), match(second, EVERY_ATTRIBUTE, "attribute")
    if reason := mismatch(skill, attribute):
        raise Refused(f"{reason}.")
    return skill, attribute


def sheet_check(
    world: World, who: Person, deed: str, skill: str, attribute: str, dc: int | None, action: str
) -> Check | PoolTest:
    if attribute in BONUSES:
        parts = skill_parts(world.tables, who, skill, attribute) + bonus_parts(world, who, action)
        return Check(who, deed, parts, () if dc is None else ((dc, "base"),), replaceable=not who.deck)
    if dc is None:
        return open_test(world, who, deed, attribute, skill, action)
    return skill_test(world, who, deed, attribute, skill, (dc, "base"), action=action)
