"""What a shot or a blow needs, and what it does."""

from bisect import bisect_left

from rules.base.dice import Dice
from rules.mechanics.condition import damage_of, floats, on_stun, weapon_of
from rules.mechanics.effects import shift_parts
from rules.mechanics.geometry import direction, distance, in_sight, scaled
from rules.mechanics.ground_checks import PoolTest, skill_test
from rules.state.decks import Square
from rules.state.people import Person, Weapon
from rules.state.world import World

SWEEP = 2  # metres from one shot to the next
RANGE_NAMES = ("point-blank", "short range", "medium range", "long range")


def no_gun(world: World, shooter: Person) -> str | None:
    weapon = weapon_of(world, shooter)
    return None if weapon and weapon.ranges else f"{shooter.name} holds no ranged weapon"


def gun_of(world: World, shooter: Person) -> Weapon:
    return world.weapons[shooter.ground.weapon]


def cannot_fire(world: World, shooter: Person, target: Person) -> str | None:
    if unarmed := no_gun(world, shooter):
        return unarmed
    longest = gun_of(world, shooter).ranges[-1]
    if distance(shooter.at, target.at) > longest:
        return f"{target.name} is beyond {shooter.name}'s {longest} m"
    seen = in_sight(world.decks[shooter.deck], shooter.at, target.at)
    return None if seen else f"{shooter.name} cannot see {target.name}"


def _or_dodge(target: Person, difficulty: int, label: str) -> tuple[int, str]:
    return (target.ground.dodge, "dodge") if target.ground.dodge > difficulty else (difficulty, label)


def band_of(weapon: Weapon, metres: int) -> int:
    """The index of the range that reaches this far, or one past the last."""
    return bisect_left(weapon.ranges, metres)


def shot_test(
    world: World, shooter: Person, target: Person, deed: str = "fires at", crowding: int = 0, action: str = "fire"
) -> PoolTest:
    return shot_from(world, shooter, gun_of(world, shooter), shooter.at, target, deed, crowding, action)


def shot_from(
    world: World,
    shooter: Person,
    weapon: Weapon,
    start: Square,
    target: Person,
    deed: str = "",
    crowding: int = 0,
    action: str = "fire",
) -> PoolTest:
    """The test as it would be with this weapon from this square."""
    tables, band = world.tables, band_of(weapon, distance(start, target.at))
    covered = world.decks[target.deck].terrain(target.at).cover
    burst = (weapon.id, world.round - 1) in shooter.ground.bursts
    test = skill_test(
        world, shooter, f"{deed} {target.name}", "coordination", weapon.skill,
        _or_dodge(target, tables.range_difficulty[band], RANGE_NAMES[band]),
        (tables.cover * covered, "cover"), (tables.level * burst, "recoil"), (crowding, "concentration"),
        *shift_parts(world, target, "dc"), action=action,
    )  # fmt: skip
    test.attack = True
    return test


def recoil(shooter: Person, weapon: Weapon, target: Square) -> Square:
    """A floating shooter's drift, once a kinetic weapon has added to it."""
    sheet = shooter.ground
    dx, dy = scaled(direction(target, shooter.at), max(0, damage_of(sheet, weapon).bonus) // 2)
    return sheet.drift[0] + dx, sheet.drift[1] + dy


def melee_weapon(world: World, person: Person) -> Weapon | None:
    weapon = weapon_of(world, person)
    return weapon if weapon and not weapon.ranges else None


def melee_damage(world: World, person: Person, weapon: Weapon | None) -> tuple[Dice, bool]:
    """The dice with strength added, and whether they stun."""
    sheet = person.ground
    dice = damage_of(sheet, weapon) if weapon else world.tables.unarmed_damage
    strength = sheet.strength - floats(world, person)
    return dice._replace(bonus=dice.bonus + strength), bool(weapon and on_stun(sheet, weapon))


def strike_test(world: World, attacker: Person, weapon: Weapon | None, target: Person) -> PoolTest:
    difficulty = _or_dodge(target, world.tables.melee_difficulty, "melee")
    skill = weapon.skill if weapon else "unarmed_combat"
    against = (difficulty, *shift_parts(world, target, "dc"))
    test = skill_test(world, attacker, f"strikes at {target.name}", "coordination", skill, *against, action="strike")
    test.attack = True
    return test
