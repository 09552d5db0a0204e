"""Every number that the written rules leave to the base games. A group may replace them all."""

from dataclasses import dataclass

from rules.base.dice import Dice


@dataclass(slots=True)
class Tables:
    # Starships
    range_dc: tuple[int, ...] = (7, 10, 13, 16, 19, 22)  # point-blank to one tier past Far Away
    tier_from: tuple[int, ...] = (-5, 0, 5, 10, 15)  # the least WR − SR of tier 2, tier 3 and so on
    tier_damage: tuple[Dice, ...] = (Dice(1), Dice(2), Dice(3), Dice(4), Dice(5), Dice(6))
    section_damage: int = 13
    sections: tuple[str, ...] = ("sensors", "shields", "impulse", "warp", "weapons", "transporter")
    damage_penalty: int = 2  # to checks, for each level
    sr_loss: int = 2
    speed_loss: int = 1
    torpedo_bonus: int = 5
    mishap_damage: Dice = Dice(2)
    repair_dc: tuple[int, ...] = (12, 15, 18)
    hull_repair_dc: int = 15
    hull_repair: Dice = Dice(1)
    warp_rounds: int = 20
    emergency_warp_in_segments: bool = False
    restore_dc: int = 15
    restore: Dice = Dice(1)
    hail_dc: int = 17
    hesitation: int = 2
    # Away teams
    routine: int = 4
    moderate: int = 7
    challenging: int = 10
    difficult: int = 13
    nearly_impossible: int = 15
    level: int = 3
    range_difficulty: tuple[int, ...] = (3, 4, 7, 10)
    melee_difficulty: int = 7
    unarmed_damage: Dice = Dice(1)
    cover: int = 2
    wound_penalties: tuple[int, ...] = (0, 1, 1, 2)  # healthy, stunned, injured, wounded
    wound_level_size: int = 1  # points in each level, as a multiple of resistance
