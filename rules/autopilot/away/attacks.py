"""The best attack of a turn: on whom, with what, on which setting, and from where."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.autopilot.away import bursts
from rules.autopilot.away.appraisal import chance, harm, soak_of
from rules.autopilot.away.situation import Plan, Situation
from rules.base.dice import Dice
from rules.base.orders import Order
from rules.base.words import percent
from rules.knowledge.deck_view import Figure
from rules.mechanics.attacks import band_of, recoil
from rules.mechanics.condition import damage_of, on_stun
from rules.mechanics.geometry import STEPS, distance, written
from rules.state.decks import Square
from rules.state.people import Weapon

HARD = 0.1  # a target on whom one hit is worth less than this is one for a volley
VOLLEY_SHARE = 0.25  # what a hit is then worth, as a part of one
VOLLEY_CROWDING = 2
KILL_MUST_GAIN = 2  # times what stun would do
CHANGE_MUST_GAIN = 1.15  # times what the weapon in hand would do
POOR_CHANCE = 0.4


class Attack(NamedTuple):
    worth: float
    verb: str  # or nothing, for taking a place in a volley
    target: Figure
    weapon: Weapon | None
    start: Square
    chance: float
    kill: bool = False  # the setting must change first
    long_shot: bool = False


def is_hard(now: Situation, target: Figure) -> bool:
    """None of our guns does much to them alone, and all of them together would."""
    guns = [each.damage for each in now.scene.weapons(now.me) if each.ranges]
    if not guns or target.soak is None or max(harm(dice, target) for dice in guns) >= HARD:
        return False
    others = [each.weapon.damage.mean for each in now.allies if each.weapon and each.weapon.ranges]
    return bool(others) and guns[0].mean + sum(others) > soak_of(target)


def _firing_squares(now: Situation, weapon: Weapon, target: Figure) -> Iterator[Square]:
    """In each range, the nearest square with a shot, and the nearest in cover."""
    scene, found = now.scene, set()
    rows, (x, y), longest = scene.deck.rows, target.at, weapon.ranges[-1]
    for square in now.stands:
        metres = max(abs(square[0] - x), abs(square[1] - y))
        kind = band_of(weapon, metres), rows[square[1]][square[0]]
        if metres <= longest and kind not in found and scene.in_sight(square, target.at):
            found.add(kind)
            yield square


def _is_lost_by_recoil(now: Situation, weapon: Weapon, target: Figure) -> bool:
    me = now.me
    return weapon.kinetic and now.scene.floats(me) and not now.scene.drift_end(me.id, recoil(me, weapon, target.at))


def _setting(now: Situation, weapon: Weapon, target: Figure, hard: bool) -> tuple[Dice, bool]:
    """The damage to use, and whether that takes a change to kill. Stun is always tried first."""
    dice = damage_of(now.me.ground, weapon)
    if on_stun(now.me.ground, weapon) and weapon.damage.mean > dice.mean:
        pays = target.soak is not None and harm(weapon.damage, target) > KILL_MUST_GAIN * harm(dice, target)
        kill = hard or pays
        return (weapon.damage if kill else dice), kill
    return dice, False


def _shots(now: Situation, weapon: Weapon, target: Figure) -> Iterator[Attack]:
    if _is_lost_by_recoil(now, weapon, target):
        return
    hard = is_hard(now, target)
    dice, kill = _setting(now, weapon, target, hard)
    each = VOLLEY_SHARE * dice.mean / max(1, soak_of(target)) if hard else harm(dice, target)
    for start in _firing_squares(now, weapon, target) if each else ():
        test = now.scene.shot(now.me, weapon, start, target)
        hits = chance(test, VOLLEY_CROWDING * hard)
        far = hits < POOR_CHANCE and band_of(weapon, distance(start, target.at)) > 1
        verb, worth = "" if hard else "fire", hits * each
        if weapon.autofire and not hard and (burst := bursts.worth(now, test, each, target)) > worth:
            verb, worth = "autofire", burst
        yield Attack(worth, verb, target, weapon, start, hits, kill, far)


def _blows(now: Situation, weapon: Weapon | None, target: Figure) -> Iterator[Attack]:
    if distance(now.me.at, target.at) > now.scene.speed(now.me) + 1:
        return
    test, dice = now.scene.blow(now.me, weapon, target)
    hits, beside = chance(test), now.stands_beside(target.at, STEPS)
    if beside:
        start = min(beside, key=lambda square: (not now.scene.in_cover(square), now.stands[square]))
        yield Attack(hits * harm(dice, target), "strike", target, weapon, start, hits)


def _attacks(now: Situation) -> Iterator[Attack]:
    weapons = now.scene.weapons(now.me)
    for target in now.targets:
        for weapon in weapons:
            yield from (_shots if weapon.ranges else _blows)(now, weapon, target)
        if not now.me.ground.weapon or weapons[0].ranges:
            yield from _blows(now, None, target)


def _first_order(now: Situation, attack: Attack) -> Order:
    target, weapon = attack.target, attack.weapon
    if weapon and weapon.id != now.me.ground.weapon:
        return Order("wield", (weapon.id,), f"the {weapon.name} will do more to {target.name}")
    if attack.kill:
        return Order("setting", ("kill",), f"stun does too little to {target.name}")
    aim = f"{percent(attack.chance)} to hit {target.name}"
    if attack.start != now.me.at:
        where = "from cover" if now.scene.in_cover(attack.start) else "from there"
        why = f"{aim} {where}" if attack.verb else f"to join a volley at {target.name} {where}"
        return Order("move", (written(attack.start),), why)
    if not attack.verb:
        return Order("dodge", (), f"only a volley can hurt {target.name}, and the others are not ready")
    return Order(
        attack.verb, (target.id,), f"{aim}, and each point of margin hits too" if attack.verb == "autofire" else aim
    )


def best(now: Situation) -> Plan | None:
    in_hand = now.me.ground.weapon

    def appeal(attack: Attack) -> float:
        change = CHANGE_MUST_GAIN if attack.weapon and attack.weapon.id != in_hand else 1
        return now.appeal(attack.worth * (1 + now.is_wanted(attack.target)) / change, attack.start)

    attack = max((each for each in _attacks(now) if each.worth), key=appeal, default=None)
    return attack and Plan(attack.worth, _first_order(now, attack), attack.target, attack.long_shot)
