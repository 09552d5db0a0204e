"""d20 checks: plain and opposed, with advantage and steps."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.base import odds
from rules.base.events import SavedParts
from rules.base.words import counted, itemised, signed, terms
from rules.mechanics.effects import bonus_parts
from rules.mechanics.ratings import effect_on
from rules.mechanics.rolls import Price, Roll, total_of, with_modifier
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.tables import Tables
from rules.state.world import World

STEP = 5


@dataclass(slots=True)
class Check:
    who: Person
    deed: str  # as the log tells it: `scans Raider`
    parts: SavedParts
    against: SavedParts = ()  # the DC; none where only the total matters
    advantage: bool = False
    attack: bool = False
    replaceable: bool = True
    one_fails: bool = False
    caveat: str = ""
    most_steps: int | None = None  # past which more would add nothing
    enough: int | None = None  # likewise for the total, where there is no DC

    def is_bettered(self, roll: Roll, total: int, dc: int | None) -> bool:
        """Whether a higher total in this roll's place would change what comes of it."""
        if dc is None:
            return self.enough is None or roll.total < self.enough
        better = self.judge(total, 0, dc)
        steps = better.steps if self.most_steps is None else min(better.steps, self.most_steps)
        return (self.one_fails and roll.natural == 1) or (better.success, steps) > (roll.success, roll.steps)

    def chance_of(self, wanted: Callable[[Roll], bool], modifier: int = 0) -> float:
        dc = total_of(with_modifier(self.against, modifier)) if self.against else None
        bonus, faces = total_of(self.parts), odds.d20(self.advantage)
        return float(sum(share for face, share in faces.items() if wanted(self.judge(face + bonus, face, dc))))

    def up_to(self, steps: int) -> Check:
        self.most_steps = steps
        return self

    def judge(self, total: int, natural: int, dc: int | None) -> Roll:
        if dc is None:
            return Roll(total, natural)
        success = (total >= dc or natural == 20) and not (self.one_fails and natural == 1)
        return Roll(total, natural, success, max(0, total - dc) // STEP if success else 0)

    def verdict(self, roll: Roll) -> str:
        if not roll.success:
            return "Miss." if self.attack else "Failure."
        word = "hit" if self.attack else "success"
        steps = f", {counted(roll.steps, 'step')}" if roll.steps else ""
        return f"Critical {word}{steps}!" if roll.critical else f"{word.capitalize()}{steps}."

    @property
    def dice(self) -> str:
        return f"{'2d20 best' if self.advantage else 'd20'} {signed(total_of(self.parts))}"

    @property
    def working(self) -> str:
        return f"{'the better of 2d20' if self.advantage else 'd20'}{terms(self.parts)}"

    def price(self, modifier: int) -> Price:
        against = with_modifier(self.against, modifier)
        if not against:
            return Price(self.dice, self.working)
        dc = total_of(against)
        chance = odds.check_chance(total_of(self.parts), dc, self.advantage, self.one_fails)
        working = f"{self.working} against DC {itemised(against)}"
        return Price(f"{self.dice} against {dc}", working, float(chance), self.caveat)


def skill_parts(tables: Tables, who: Person, skill: str, attribute: str, damage: int = 0) -> SavedParts:
    """Skill + attribute, less the levels of damage to the system that they work."""
    return (who.bridge[skill], skill), (who.bridge[attribute], attribute), (-tables.damage_penalty * damage, "damage")


def hesitation_of(world: World, ship: str) -> int:
    """Two hails do no more than one."""
    return next((each.amount for each in world.effects if each.kind == "hesitation" and each.ship == ship), 0)


def aim_parts(world: World, ship: Ship, gunner: Person, target: str = "", action: str = "phasers") -> SavedParts:
    """All that adds to an attack roll."""
    parts = skill_parts(world.tables, gunner, "physical", "dexterity", ship.damage["weapons"])
    lock = ship.lock if ship.lock_target == target else 0
    parts = (*parts, (lock, "lock"), (hesitation_of(world, ship.id), "hesitation"))
    return parts + bonus_parts(world, gunner, action) if world.named_effects else parts


def powered(world: World, ship: Ship, system: str, check: Check) -> Check:
    """Power re-routed to impulse or sensors gives advantage, and +1 for each step."""
    if power := effect_on(world, ship, "power", system):
        check.advantage = True
        check.parts += ((power.amount, "power"),)
    return check


def piloting(world: World, ship: Ship, pilot: Person, deed: str, action: str) -> Check:
    parts = skill_parts(world.tables, pilot, "physical", "dexterity", ship.damage["impulse"])
    return powered(world, ship, "impulse", Check(pilot, deed, parts + bonus_parts(world, pilot, action)))


@dataclass(slots=True)
class Contest:
    """Piloting against another ship: opposed if it can pilot, and otherwise against its DC."""

    check: Check
    rival: Ship
    resisted: bool = False  # rolled only if the rival chooses to resist

    def against_object(self) -> Check:
        self.check.against = ((self.rival.dc, "base"),)
        return self.check.up_to(0)
