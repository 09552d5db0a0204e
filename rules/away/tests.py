"""Tests: a pool of d6 with the Drama Die first, against a Difficulty."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from rules import odds
from rules.away.condition import penalty_parts
from rules.core.action import Price, Roll
from rules.core.checks import next_serial, take_modifier, total_of, with_modifier
from rules.core.events import Rolled, SavedParts
from rules.core.turn import Turn
from rules.core.words import itemised, signed, terms
from rules.world import Person, World

if TYPE_CHECKING:
    from rules.view import View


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

    def roll(self, turn: Turn) -> Roll:
        who, parts = self.who, self.parts
        against = take_modifier(turn.world, self.against)
        faces = turn.dice(who, self.dice, 6, self.deed, ", the Drama Die first")
        if faces == [6]:
            faces += turn.dice(who, 1, 6, "has a 6 on the Drama Die", " more")
        total = (6 + max(faces[1:]) if faces[0] == 6 else max(faces)) + total_of(parts)
        serial, ruled = next_serial(turn.world)
        if ruled is not None:
            parts, total = (*parts, (ruled - total, "GM's ruling")), ruled
        margin = total - total_of(against)
        roll = Roll(total, 0, margin >= 0, max(0, margin), margin < 0 and max(faces) == 1 and ruled is None)
        if turn.logging:
            event = Rolled(serial, who.id, who.name, who.side, self.deed, tuple(faces), parts, total, pool=True)
            if against:
                event.against, event.success, event.outcome = against, roll.success, self.verdict(roll)
            turn.log(event)
        return roll

    def verdict(self, roll: Roll) -> str:
        if not roll.success:
            return "Dramatic failure!" if roll.fumble else "Miss." if self.attack else "Failure."
        return f"{'Hit' if self.attack else 'Success'}{f', margin {roll.steps}' if roll.steps else ''}."

    def chance(self, modifier: int = 0) -> Fraction:
        return odds.pool_chance(self.dice, total_of(self.parts), total_of(self.against) + modifier)

    def price(self, view: View) -> Price:
        dice = f"{self.dice}d {signed(total_of(self.parts))}"
        working = f"the best of {self.dice}d6 {self.attribute}{terms(self.parts)}"
        against = with_modifier(self.against, view.modifier)
        if not against:
            return Price(dice, working)
        working += f" against Difficulty {itemised(against)}"
        return Price(f"{dice} against {total_of(against)}", working, float(self.chance(view.modifier)))


def skill_part(person: Person, skill: str) -> tuple[int, str]:
    return person.ground.skills.get(skill, 0), skill.replace("_", " ")


def skill_test(
    world: World, who: Person, deed: str, attribute: str, skill: str, *difficulty: tuple[int, str]
) -> PoolTest:
    """Attribute + skill. The character's penalty adds to the Difficulty."""
    return PoolTest(who, deed, attribute, (skill_part(who, skill),), (*difficulty, *penalty_parts(world, who)))


def moderate_test(turn: Turn, deed: str, attribute: str, skill: str) -> PoolTest:
    return skill_test(turn.world, turn.actor, deed, attribute, skill, (turn.world.tables.moderate, "Moderate"))


def best_skill(person: Person, *skills: str) -> str:
    """The highest of these, and the first on a tie."""
    return max(skills, key=lambda skill: person.ground.skills.get(skill, 0))
