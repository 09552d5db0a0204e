"""Single shots, melee, dodging and first aid."""

from rules.actions.away.params import PATIENT, TARGET, held, moderate_test, unless_held
from rules.base import odds
from rules.base.acts import Act
from rules.base.dice import Dice
from rules.base.events import Ref
from rules.base.orders import ADDED, Station
from rules.knowledge.view import View
from rules.mechanics.attacks import (
    cannot_fire,
    gun_of,
    melee_damage,
    melee_weapon,
    no_gun,
    recoil,
    shot_test,
    strike_test,
)
from rules.mechanics.condition import damage_of, floats, level_number, on_stun, weapon_of
from rules.mechanics.geometry import closed_corner, distance, heading, written
from rules.mechanics.ground_checks import PoolTest, open_test
from rules.mechanics.movement import drift_end
from rules.play.action import action
from rules.play.deeds import did
from rules.play.params import chosen_from, one_of
from rules.play.people import make_room, tended, throw_apart, wound
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.decks import AT_REST
from rules.state.people import KILLED, Person


def land_shot(turn: Turn, shooter: Person, target: Person) -> None:
    weapon = gun_of(turn.world, shooter)
    damage, working = turn.throw(shooter, damage_of(shooter.ground, weapon), "deals damage")
    wound(turn, shooter, target, damage, on_stun(shooter.ground, weapon), working)
    if weapon.impact:
        throw_apart(turn, shooter, target, damage)


def kick(turn: Turn, shooter: Person, target: Person) -> None:
    """A kinetic weapon sends a floating shooter drifting away from the target, hit or miss."""
    sheet, weapon = shooter.ground, gun_of(turn.world, shooter)
    if weapon.kinetic and floats(turn.world, shooter):
        before, sheet.drift = sheet.drift, recoil(shooter, weapon, target.at)
        if sheet.drift == AT_REST != before:
            did(turn, Act.RESTS, shooter, shooter.at)
        elif sheet.drift != before:
            did(turn, Act.RECOILS, shooter, detail=heading(sheet.drift))


def harm_outlook(view: View, target: Person, dice: Dice, stun: bool) -> str:
    soak = view.soak_of(target.id)
    futile = soak is not None and dice.highest <= soak
    return f"{dice}{' stun' * stun} less {'?' if soak is None else soak}{': no harm' * futile}"


def shot_outlook(view: View, turn: Turn, target: Person) -> str:
    sheet, weapon = turn.actor.ground, gun_of(turn.world, turn.actor)
    outlook = harm_outlook(view, target, damage_of(sheet, weapon), on_stun(sheet, weapon))
    if weapon.kinetic and floats(turn.world, turn.actor):
        drift = recoil(turn.actor, weapon, target.at)
        lost = drift != AT_REST and drift_end(turn.world, turn.actor, drift) is None
        outlook += f"; recoil drifts {written(drift)}{', with nothing to stop it!' * lost}"
    return outlook


@action(
    Station.AWAY, "fire", "Fire at", TARGET,
    key="f",
    seen=True,
    origin=ADDED,
    needs=unless_held(lambda turn: no_gun(turn.world, turn.actor)),
    blocked=lambda turn, target: cannot_fire(turn.world, turn.actor, target),
    check=lambda turn, target: shot_test(turn.world, turn.actor, target),
    outlook=shot_outlook,
)  # fmt: skip
def fire(turn: Turn, target: Person) -> None:
    """Needs sight. Coordination + the weapon's skill, against Difficulty {t.range_difficulty[0]},
    {t.range_difficulty[1]}, {t.range_difficulty[2]} or {t.range_difficulty[3]} by the weapon's four ranges,
    +{t.cover} if the target stands in cover. A hit does the weapon's damage, less the target's resistance and
    armor [A]. Firing a kinetic weapon while floating adds drift away from the target, of half its base
    damage [W]."""
    roll = roll_check(turn)
    kick(turn, turn.actor, target)
    if roll.success:
        land_shot(turn, turn.actor, target)


def _out_of_reach(turn: Turn, other: Person) -> str | None:
    metres = distance(turn.actor.at, other.at)
    if metres > 1:
        return f"{other.name} is {metres} m away"
    walled_off = closed_corner(turn.world.decks[other.deck], turn.actor.at, other.at)
    return f"{other.name} is behind a closed corner" if walled_off else None


def _strike_outlook(view: View, turn: Turn, target: Person) -> str:
    return harm_outlook(view, target, *melee_damage(turn.world, turn.actor, melee_weapon(turn.world, turn.actor)))


@action(
    Station.AWAY, "strike", "Strike", TARGET,
    key="s",
    seen=True,
    origin=ADDED,
    needs=held,
    blocked=_out_of_reach,
    check=lambda turn, target: strike_test(turn.world, turn.actor, melee_weapon(turn.world, turn.actor), target),
    outlook=_strike_outlook,
)  # fmt: skip
def strike(turn: Turn, target: Person) -> None:
    """At a distance of 1, and not through a closed corner.
    Coordination + unarmed combat against {t.melee_difficulty}, for {t.unarmed_damage} +
    strength; with a melee weapon, that weapon's skill and damage + strength [A]. In zero-G a floating attacker
    has −1 strength, and a hit throws both apart by half its damage, each unless fixed [W]."""
    attacker = turn.actor
    if roll_check(turn).success:
        dice, stun = melee_damage(turn.world, attacker, melee_weapon(turn.world, attacker))
        damage, working = turn.throw(attacker, dice, "deals damage")
        wound(turn, attacker, target, damage, stun, working)
        throw_apart(turn, attacker, target, damage)


def _dodge_test(turn: Turn) -> PoolTest:
    return open_test(turn.world, turn.actor, "dodges", "coordination", "dodge", "dodge")


def _dodge_outlook(view: View, turn: Turn) -> str:
    test = _dodge_test(turn)
    mean = sum(total * chance for total, chance in odds.pool(test.dice).items())
    return f"their Difficulty: about {round(mean) + sum(number for number, _ in test.parts)}"


@action(Station.AWAY, "dodge", "Dodge", key="d", origin=ADDED, check=_dodge_test, outlook=_dodge_outlook)
def dodge(turn: Turn) -> None:
    """Coordination + dodge, less the character's penalty. Until their next turn, that result replaces the range
    or melee Difficulty of attacks on them where it is higher. Cover, recoil, concentration and the attacker's
    penalty add after that [A]."""
    turn.actor.ground.dodge = roll_check(turn).total


def _beyond_help(turn: Turn, patient: Person) -> str | None:
    sheet = patient.ground
    if not sheet.wounds and not sheet.stun:
        return f"{patient.name} is unhurt"
    if level_number(turn.world, sheet) == KILLED:
        return f"{patient.name} is dead"
    return f"{patient.name} has already had first aid" if sheet.aided else _out_of_reach(turn, patient)


def aid_test(turn: Turn, patient: Person) -> PoolTest:
    return moderate_test(turn, "aid", f"tends {patient.name}", "intellect", "first_aid")


def _aid_outlook(view: View, turn: Turn, patient: Person) -> str:
    size = view.tables.wound_level_size
    return f"clears stun and {f'1/{size} of ' * (size > 1)}a wound level"


@action(
    Station.AWAY, "aid", "Give first aid to", PATIENT,
    key="h",
    seen=True,
    origin=ADDED,
    needs=held,
    blocked=_beyond_help,
    check=aid_test,
    outlook=_aid_outlook,
)  # fmt: skip
def first_aid(turn: Turn, patient: Person) -> None:
    """At a distance of 1 or less, and not through a closed corner.
    Intellect + first aid against {t.moderate}. Success clears their stun and
    removes as many wound points as their resistance. A patient is helped only once in a fight, and the killed not
    at all. The revived keep their place in the order [A]."""
    if not roll_check(turn).success:
        return
    sheet = patient.ground
    healed, stun = min(sheet.wounds, sheet.resistance), sheet.stun
    sheet.wounds, sheet.stun, sheet.aided = sheet.wounds - healed, 0, True
    make_room(turn, patient)
    tended(turn, patient, healed, stun)


def _no_setting(turn: Turn) -> str | None:
    weapon = weapon_of(turn.world, turn.actor)
    return None if weapon and weapon.stun_damage else "the weapon in hand has no stun setting"


def _already_set(turn: Turn, setting: str) -> str | None:
    stun = on_stun(turn.actor.ground, gun_of(turn.world, turn.actor))
    return f"it is already set to {setting}" if stun == (setting == "stun") else None


def _setting_outlook(view: View, turn: Turn, setting: str) -> str:
    weapon = gun_of(turn.world, turn.actor)
    return f"free; {weapon.stun_damage if setting == 'stun' else weapon.damage}"


@action(
    Station.AWAY, "setting", "Set to", one_of("stun", "kill"),
    key="k",
    origin=ADDED,
    free=True,
    needs=unless_held(_no_setting),
    blocked=_already_set,
    outlook=_setting_outlook,
)  # fmt: skip
def change_setting(turn: Turn, setting: str) -> None:
    """Free. A weapon with a stun setting starts on it. Stun points count with wounds toward the level, but never
    take it past incapacitated [A]."""
    sheet = turn.actor.ground
    if setting == "kill":
        sheet.set_to_kill.append(sheet.weapon)
    else:
        sheet.set_to_kill.remove(sheet.weapon)
    did(turn, Act.SETS_WEAPON, turn.actor, Ref(sheet.weapon, gun_of(turn.world, turn.actor).name), detail=setting)


@action(
    Station.AWAY, "wield", "Wield", chosen_from("WEAPON", lambda turn: turn.actor.ground.carries),
    key="w",
    origin=ADDED,
    free=True,
    needs=unless_held(lambda turn: None if turn.actor.ground.carries else "no other weapon is carried"),
    label=lambda turn, weapon: f"Wield the {turn.world.weapons[weapon].name}",
    outlook=lambda view, turn, weapon: f"free; {damage_of(turn.actor.ground, turn.world.weapons[weapon])}",
)  # fmt: skip
def wield(turn: Turn, weapon: str) -> None:
    """Free. Take another of the character's weapons in hand [A]."""
    sheet = turn.actor.ground
    sheet.carries.remove(weapon)
    sheet.carries += [sheet.weapon] * bool(sheet.weapon)
    sheet.weapon = weapon
    did(turn, Act.WIELDS, turn.actor, Ref(weapon, turn.world.weapons[weapon].name))
