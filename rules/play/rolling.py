"""Rolling a check or a test: the dice, the GM's hand on it, banked totals, and its line in the log."""

from rules.base.acts import Act
from rules.base.dice import Dice
from rules.base.events import CHASE, COUNTER, PLAYERS, Rolled, SavedParts
from rules.base.questions import Question
from rules.knowledge.prices import Rollable
from rules.mechanics.bridge_checks import Check, Contest, piloting
from rules.mechanics.effects import bonus_parts, without_secrets
from rules.mechanics.ground_checks import PoolTest
from rules.mechanics.ratings import attack_dc, attack_dc_parts, pilot_of
from rules.mechanics.rolls import Roll, total_of, with_modifier
from rules.play.deeds import did, ref, ship_of, target_now
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.world import World


def take_modifier(world: World, against: SavedParts) -> SavedParts:
    """Spend the GM's `modify` on this target. It waits for a roll that has one."""
    if not against or not world.modifier:
        return against
    modifier, world.modifier = world.modifier, 0
    return with_modifier(against, modifier)


def next_serial(world: World) -> tuple[int, int | None]:
    """The number of the roll being made, and the total that the GM has put in its place, if any."""
    world.checks += 1
    return world.checks, world.overrides.pop(world.checks, None) if world.overrides else None


def _log(turn: Turn, check: Check | PoolTest, event: Rolled, roll: Roll, against: SavedParts) -> None:
    world = turn.world
    event.attack, event.source = check.attack, ref(world, ship_of(world, check.who) or check.who)
    event.unseen = tuple(each.name for each in world.named_effects if each.secret)
    if not event.action:
        event.action, event.target = turn.topic, event.target or target_now(turn)
    if against:
        event.against, event.outcome = against, check.verdict(roll)
        event.success, event.steps = roll.success, roll.steps
    if check.attack and not roll.success and event.target and (target := world.ships.get(event.target.id)):
        usual = total_of(attack_dc_parts(world, turn.ship, target, evading=False))
        event.evaded = usual <= roll.total < attack_dc(world, turn.ship, target)
    turn.log(event)


def _open_bonus(world: World, ship: Ship, action: str) -> int:
    """The part of a modifier that whoever watches can put down to the effects of the moment."""
    return total_of(bonus_parts(without_secrets(world), ship, action)) if world.named_effects else 0


def oppose(turn: Turn, acting: Check, other: Check, chase: bool = False) -> int:
    """Roll an opposed piloting check. The result is above 0 if the acting side wins, and 0 on a tie."""
    ships = turn.world.ships
    first = throw_d20(turn, acting, action=CHASE if chase else "", rival=ships[other.who.ship])
    second = throw_d20(turn, other, action=CHASE if chase else COUNTER, rival=ships[acting.who.ship])
    for check, action in ((acting, "flee" if chase else turn.topic), (other, "pursue" if chase else turn.topic)):
        ship = ships[check.who.ship]
        ship.observed.piloting = total_of(check.parts) - _open_bonus(turn.world, ship, action)
    # A tie keeps things as they are, which is all that the other side wants. In a chase it is a result of its own.
    first = _second_chance(turn, acting, first, second.total + 1, (1, 0) if chase else (0,))
    second = _second_chance(turn, other, second, first.total + chase, (1, 0) if chase else (0,))
    return first.total - second.total


def throw_d20(turn: Turn, check: Check, against: SavedParts = (), action: str = "", rival: Ship | None = None) -> Roll:
    """Roll and log the dice, by default as part of the action under way. No banked total has been offered yet."""
    faces = turn.dice(check.who, 2 if check.advantage else 1, 20, check.deed)
    natural = max(faces)
    total = natural + total_of(check.parts)
    parts = check.parts
    if check.attack:
        seen = turn.ship.observed
        aim = total - natural - _open_bonus(turn.world, turn.ship, turn.topic)
        seen.gunnery = aim if seen.gunnery is None else max(seen.gunnery, aim)
    serial, ruled = next_serial(turn.world)
    if ruled is not None:
        parts, total, natural = (*parts, (ruled - total, "GM's ruling")), ruled, 0
    roll = check.judge(total, natural, total_of(against) if against else None)
    if turn.logging:
        who = check.who
        event = Rolled(serial, who.id, turn.world.billing(who), who.side, check.deed, tuple(faces), parts, total)
        event.action, event.target = action, ref(turn.world, rival)
        _log(turn, check, event, roll, against)
    return roll


def _second_chance(turn: Turn, check: Check, roll: Roll, needed: int | None, margins: tuple[int, ...] = ()) -> Roll:
    """Offer the banked totals of the roller's shipmates that would change the result.

    An opposed roll has `margins`: its result changes at each of these distances short of what is needed.
    """
    world, who, opposed = turn.world, check.who, bool(margins)

    def matters(total: int) -> bool:
        if needed is None or not opposed:
            return check.is_bettered(roll, total, needed)
        return any(roll.total < needed - margin <= total for margin in margins)

    banked = {
        effect.owner: effect
        for effect in world.effects
        if effect.kind in ("brilliance", "tribbles")
        and effect.ship == who.ship
        and effect.owner != who.id
        and effect.amount > roll.total
        and matters(effect.amount)
    }
    if not banked or not check.replaceable or turn.secret:
        return roll
    owners = [world.people[owner] for owner in banked]
    options = {each.id: f"Use {each.name}'s {banked[each.id].amount}" for each in owners}
    if needed is not None and not opposed:
        verdicts = {id: check.verdict(check.judge(each.amount, 0, needed)) for id, each in banked.items()}
        options = {id: f"{text}: {verdicts[id][:-1].lower()}" for id, text in options.items()}
    stakes = "" if needed is None else f" and needs {needed}"
    question = Question(
        "replace",
        next((each for each in (who, *owners) if not each.autopilot), who).id,
        f"{who.name} has {roll.total}{stakes}. Use a banked total?",
        options | {"no": f"Keep the {roll.total}"},
        topic=turn.topic if world.actor == who.id else "",
        total=roll.total,
        needed=needed,
    )
    effect = banked.get(turn.ask(question)[0])
    if effect is None:
        return roll
    if effect in world.effects:
        world.effects.remove(effect)
    better = check.judge(effect.amount, 0, None if opposed else needed)
    success = None if opposed or needed is None else better.success
    outcome = "" if success is None else f"{check.verdict(better)} "
    did(turn, Act.TAKES_BANKED, who, world.people[effect.owner], amount=effect.amount, detail=outcome, success=success)
    return better


def _roll_contest(turn: Turn, contest: Contest) -> Roll:
    pilot = pilot_of(turn.world, contest.rival)
    if pilot is None:
        return roll_check(turn, contest.against_object())
    lead = oppose(turn, contest.check, piloting(turn.world, contest.rival, pilot, "counters", turn.topic))
    if lead <= 0:
        did(turn, Act.HOLDS if lead else Act.TIES, contest.rival, turn.ship)
    return Roll(lead, success=lead > 0)


def roll_test(turn: Turn, test: PoolTest, action: str = "") -> Roll:
    who, parts = test.who, test.parts
    against = take_modifier(turn.world, test.against)
    faces = turn.dice(who, test.dice, 6, test.deed, ", the Drama Die first")
    if faces == [6]:
        faces += turn.dice(who, 1, 6, "has a 6 on the Drama Die", " more")
    total = (6 + max(faces[1:]) if faces[0] == 6 else max(faces)) + total_of(parts)
    serial, ruled = next_serial(turn.world)
    if ruled is not None:
        parts, total = (*parts, (ruled - total, "GM's ruling")), ruled
    margin = total - total_of(against)
    roll = Roll(total, 0, margin >= 0, max(0, margin), margin < 0 and max(faces) == 1 and ruled is None)
    if turn.logging:
        event = Rolled(serial, who.id, who.name, who.side, test.deed, tuple(faces), parts, total, pool=True)
        event.action = action
        _log(turn, test, event, roll, against)
    return roll


def roll_check(turn: Turn, check: Rollable | None = None) -> Roll:
    """By default, the check that the action declares, which is the one that its preview priced."""
    match check or turn.declared():
        case PoolTest() as test:
            return roll_test(turn, test)
        case Contest() as contest:
            return _roll_contest(turn, contest)
        case Check() as plain:
            against = take_modifier(turn.world, plain.against)
            roll = throw_d20(turn, plain, against)
            return _second_chance(turn, plain, roll, total_of(against) if against else None)
    raise AssertionError(f"{turn.topic} declares no check")


def _roller(world: World) -> Person | None:
    """Whose hand real dice are in: the acting player's, or else the first who rolls them."""
    people = (*([world.people[world.actor]] if world.actor else []), *world.people.values())
    return next((each for each in people if each.side == PLAYERS and each.table_dice and not each.autopilot), None)


def roll_dice(turn: Turn, dice: Dice) -> None:
    """Any dice, for no check."""
    faces = turn.faces(_roller(turn.world), dice, "rolls for the table")
    parts, total = ((dice.bonus, ""),), sum(faces) + dice.bonus
    serial, ruled = next_serial(turn.world)
    ruling = () if ruled is None else ((ruled - total, "GM's ruling"),)
    if turn.logging:
        name, total = "The GM" if turn.secret else "The table", total + total_of(ruling)
        event = Rolled(serial, "", name, PLAYERS, f"rolls {dice}", tuple(faces), (*parts, *ruling), total)
        event.action, event.expression = turn.topic, str(dice)
        turn.log(event)
