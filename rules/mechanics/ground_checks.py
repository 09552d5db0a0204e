"""Tests: a pool of d6 with the Drama Die first, against a Difficulty."""

from dataclasses import dataclass
from fractions import Fraction

from rules.base import odds
from rules.base.events import SavedParts
from rules.base.words import itemised, signed, terms
from rules.mechanics.condition import penalty_parts
from rules.mechanics.effects import bonus_parts
from rules.mechanics.rolls import Price, Roll, total_of, with_modifier
from rules.state.people import Person
from rules.state.world import World


@dataclass(slots=True)
class PoolTest:
    who: Person
    deed: str
    attribute: str
    parts: SavedParts
    against: SavedParts = ()  # the Difficulty; none where only the result matters
    attack: bool = False

    @property
    def dice(self) -> int:
        return int(getattr(self.who.ground, self.attribute))

    def verdict(self, roll: Roll) -> str:
        if not roll.success:
            return "Dramatic failure!" if roll.fumble else "Miss." if self.attack else "Failure."
        return f"{'Hit' if self.attack else 'Success'}{f', margin {roll.steps}' if roll.steps else ''}."

    def chance(self, modifier: int = 0) -> Fraction:
        return odds.pool_chance(self.dice, total_of(self.parts), total_of(self.against) + modifier)

    def price(self, modifier: int) -> Price:
        dice = f"{self.dice}d {signed(total_of(self.parts))}"
        working = f"the best of {self.dice}d6 {self.attribute}{terms(self.parts)}"
        against = with_modifier(self.against, modifier)
        if not against:
            return Price(dice, working)
        working += f" against Difficulty {itemised(against)}"
        return Price(f"{dice} against {total_of(against)}", working, float(self.chance(modifier)))


def skill_part(person: Person, skill: str) -> tuple[int, str]:
    return person.ground.skills.get(skill, 0), skill.replace("_", " ")


def skill_test(
    world: World, who: Person, deed: str, attribute: str, skill: str, *difficulty: tuple[int, str], action: str
) -> PoolTest:
    """Attribute + skill. The character's penalty adds to the Difficulty."""
    parts = (skill_part(who, skill), *bonus_parts(world, who, action))
    return PoolTest(who, deed, attribute, parts, (*difficulty, *penalty_parts(world, who)))


def open_test(world: World, who: Person, deed: str, attribute: str, skill: str, action: str) -> PoolTest:
    """With no Difficulty, the penalty comes off the result."""
    penalties = ((-number, label) for number, label in penalty_parts(world, who))
    return PoolTest(who, deed, attribute, (skill_part(who, skill), *bonus_parts(world, who, action), *penalties))


def best_skill(person: Person, *skills: str) -> str:
    """The highest of these, and the first on a tie."""
    return max(skills, key=lambda skill: person.ground.skills.get(skill, 0))
