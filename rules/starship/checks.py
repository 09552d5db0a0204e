"""d20 checks: plain and opposed, with advantage, steps and banked totals."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules import odds
from rules.core.action import Price, Roll
from rules.core.checks import next_serial, take_modifier, total_of, with_modifier
from rules.core.events import Rolled, SavedParts, favour
from rules.core.questions import Question
from rules.core.turn import Turn
from rules.core.words import counted, itemised, signed, terms
from rules.starship.ratings import effect_on, pilot_of
from rules.starship.state import Ship
from rules.world import Person, World

if TYPE_CHECKING:
    from rules.view import View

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

    def roll(self, turn: Turn) -> Roll:
        against = take_modifier(turn.world, self.against)
        roll = self.throw(turn, against)
        return self.second_chance(turn, roll, total_of(against) if against else None)

    def throw(self, turn: Turn, against: SavedParts = ()) -> Roll:
        """Roll and log the dice. Nobody has been offered a banked total yet."""
        faces = turn.dice(self.who, 2 if self.advantage else 1, 20, self.deed)
        natural = max(faces)
        total = natural + total_of(self.parts)
        parts = self.parts
        if self.attack:
            seen = turn.ship.observed
            seen.gunnery = total - natural if seen.gunnery is None else max(seen.gunnery, total - natural)
        serial, ruled = next_serial(turn.world)
        if ruled is not None:
            parts, total, natural = (*parts, (ruled - total, "GM's ruling")), ruled, 0
        roll = self.judge(total, natural, total_of(against) if against else None)
        if turn.logging:
            who = self.who
            event = Rolled(serial, who.id, turn.world.billing(who), who.side, self.deed, tuple(faces), parts, total)
            if against:
                event.against, event.success, event.outcome = against, roll.success, self.verdict(roll)
            turn.log(event)
        return roll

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

    def second_chance(self, turn: Turn, roll: Roll, needed: int | None, opposed: bool = False) -> Roll:
        """Offer the banked totals of the roller's shipmates that are higher than this roll."""
        world, who = turn.world, self.who
        banked = {
            effect.owner: effect
            for effect in world.effects
            if effect.kind in ("brilliance", "tribbles")
            and effect.ship == who.ship
            and effect.owner != who.id
            and effect.amount > roll.total
        }
        if not banked or not self.replaceable:
            return roll
        owners = [world.people[owner] for owner in banked]
        options = {each.id: f"Use {each.name}'s {banked[each.id].amount}" for each in owners}
        stakes = "" if needed is None else f" and needs {needed}"
        question = Question(
            "replace",
            next((each for each in (who, *owners) if not each.autopilot), who).id,
            f"{who.name} has {roll.total}{stakes}. Use a banked total?",
            options | {"no": f"Keep the {roll.total}"},
            topic=turn.action.name if world.actor == who.id else "",
            total=roll.total,
            needed=needed,
            futile=tuple(owner for owner, each in banked.items() if needed is not None and each.amount < needed),
        )
        effect = banked.get(turn.ask(question)[0])
        if effect is None:
            return roll
        if effect in world.effects:
            world.effects.remove(effect)
        better = self.judge(effect.amount, 0, None if opposed else needed)
        outcome = "" if opposed or needed is None else f" {self.verdict(better)}"
        template = "{} takes {}'s banked {} instead.{}"
        tone = favour(who.side)
        turn.say(template, who.name, world.people[effect.owner].name, effect.amount, outcome, tone=tone)
        return better

    @property
    def dice(self) -> str:
        return f"{'2d20 best' if self.advantage else 'd20'} {signed(total_of(self.parts))}"

    @property
    def working(self) -> str:
        return f"{'the better of 2d20' if self.advantage else 'd20'}{terms(self.parts)}"

    def price(self, view: View) -> Price:
        against = with_modifier(self.against, view.modifier)
        if not against:
            return Price(self.dice, self.working)
        dc = total_of(against)
        chance = odds.check_chance(total_of(self.parts), dc, self.advantage, self.one_fails)
        working = f"{self.working} against DC {itemised(against)}"
        return Price(f"{self.dice} against {dc}", working, float(chance), self.caveat)


def skill_check(turn: Turn, deed: str, skill: str, attribute: str, dc: int | None = None, system: str = "") -> Check:
    """The acting officer's skill + attribute, less the damage to the system that they work."""
    sheet = turn.actor.bridge
    penalty = -turn.world.tables.damage_penalty * turn.ship.damage[system] if system else 0
    parts = ((sheet[skill], skill), (sheet[attribute], attribute), (penalty, "damage"))
    return Check(turn.actor, deed, parts, () if dc is None else ((dc, "base"),))


def powered(world: World, ship: Ship, system: str, check: Check) -> Check:
    """Power re-routed to impulse or sensors gives advantage, and +1 for each step."""
    if power := effect_on(world, ship, "power", system):
        check.advantage = True
        check.parts += ((power.amount, "power"),)
    return check


def piloting(world: World, ship: Ship, pilot: Person, deed: str) -> Check:
    penalty = -world.tables.damage_penalty * ship.damage["impulse"]
    parts = (
        (pilot.bridge["physical"], "physical"),
        (pilot.bridge["dexterity"], "dexterity"),
        (penalty, "damage"),
    )
    return powered(world, ship, "impulse", Check(pilot, deed, parts))


def oppose(turn: Turn, acting: Check, other: Check) -> int:
    """Roll an opposed piloting check. The result is above 0 if the acting side wins, and 0 on a tie."""
    first, second = acting.throw(turn), other.throw(turn)
    for check in (acting, other):
        turn.world.ships[check.who.ship].observed.piloting = total_of(check.parts)
    first = acting.second_chance(turn, first, second.total + 1, opposed=True)
    second = other.second_chance(turn, second, first.total + 1, opposed=True)
    return first.total - second.total


@dataclass(slots=True)
class Contest:
    """Piloting against another ship: opposed if it can pilot, and otherwise against its DC."""

    check: Check
    rival: Ship
    resisted: bool = False  # rolled only if the rival chooses to resist

    def against_object(self) -> Check:
        self.check.against = ((self.rival.dc, "base"),)
        return self.check

    def roll(self, turn: Turn) -> Roll:
        pilot = pilot_of(turn.world, self.rival)
        if pilot is None:
            return self.against_object().roll(turn)
        lead = oppose(turn, self.check, piloting(turn.world, self.rival, pilot, "counters"))
        if lead <= 0:
            turn.say("A tie: nothing changes." if lead == 0 else "{} holds its own.", self.rival.name, tone="quiet")
        return Roll(lead, success=lead > 0)

    def price(self, view: View) -> Price:
        if not view.seems_able_to_pilot(self.rival.id):
            return Price("", "") if self.resisted else self.against_object().price(view)
        check, ours = self.check, total_of(self.check.parts)
        theirs, advantage = view.piloting_of(self.rival.id)
        chance = odds.opposed_chance(0 if theirs is None else ours - theirs, check.advantage, advantage)
        rival = "?" if theirs is None else signed(theirs)
        caveats = ["if it resists" * self.resisted, "if evenly matched" if theirs is None else ""]
        return Price(
            f"{check.dice} against d20 {rival}",
            f"{check.working} against their d20 {rival}; a tie fails",
            float(chance),
            ", ".join(filter(None, caveats)),
        )
