"""When a turn is better spent on aiming, or on pinning an enemy down, than on a shot or a dodge."""

from collections.abc import Iterator

from rules.actions.away.covering import AIM, AIMING, PIN, PINNED, pin_test
from rules.autopilot.away.appraisal import chance, harm
from rules.autopilot.away.situation import Plan, Situation
from rules.base.orders import Order
from rules.base.words import percent
from rules.knowledge.deck_view import Figure
from rules.mechanics.condition import damage_of
from rules.play.effects import in_force

HIT_PREVENTED = 0.1  # the worth of blunting an enemy's sure hit
FOLLOWERS = 2  # the allies who can be expected to shoot at one target
SAFER_DODGING = 1  # wound levels left


def may_aim(now: Situation) -> bool:
    view, gun = now.scene.view, now.scene.figures[now.me.id].weapon
    if AIM not in view.extras or not (gun and gun.ranges and now.enemies):
        return False
    aiming = in_force(view.world, now.me.id, AIMING)
    return aiming is None or aiming.last_round == view.round


def while_waiting(now: Situation, order: Order) -> Order:
    """A turn that would go on a dodge goes on aiming, unless one more hit would put them down."""
    if order.name != "dodge" or not may_aim(now):
        return order
    if now.scene.figures[now.me.id].levels_left <= SAFER_DODGING and now.danger(now.me.at):
        return order
    return Order(AIM, (), f"the next shot will be {now.scene.view.tables.level} easier")


def _opening(now: Situation, target: Figure) -> float:
    """What the allies' shots would gain."""
    scene, gains = now.scene, []
    for ally in now.allies:
        if ally.sheet and ally.weapon and not ally.loses_turn and scene.can_shoot(ally.weapon, ally.at, target.at):
            test = scene.shot(ally.sheet, ally.weapon, ally.at, target)
            likelier = chance(test, -scene.view.tables.level) - chance(test)
            gains.append(likelier * harm(damage_of(ally.sheet.ground, ally.weapon), target))
    return sum(sorted(gains)[-FOLLOWERS:])


def _pins(now: Situation) -> Iterator[Plan]:
    scene, me, world = now.scene, now.me, now.scene.view.world
    gun = scene.figures[me.id].weapon
    if not gun or (gun.kinetic and scene.floats(me)):
        return
    for target in now.targets:
        if scene.can_shoot(gun, me.at, target.at) and not in_force(world, target.id, PINNED):
            shoots = target.weapon and target.weapon.ranges
            blunted = HIT_PREVENTED * scene.threat(target, me.at) if shoots else 0
            hope = chance(pin_test(world, me, me.at, world.people[target.id]))
            why = f"{percent(hope)} to spoil the aim of {target.name}, and give the others an easier shot"
            if worth := hope * (blunted + _opening(now, target)):
                yield Plan(worth, Order(PIN, (target.id,), why), target)


def pin(now: Situation) -> Plan | None:
    return max(_pins(now), key=lambda plan: plan.worth, default=None) if PIN in now.scene.view.extras else None
