"""Every number that the written rules leave to the base games. A group may replace them all."""

from dataclasses import dataclass
from typing import Annotated

from rules.base.dice import Dice
from rules.state import fields as f
from rules.state.fields import sheet
from rules.state.ships import SYSTEM, SYSTEMS


def _rising(numbers: list[int]) -> list[int]:
    if numbers != sorted(set(numbers)):
        raise ValueError("each number must be higher than the one before it.")
    return numbers


@dataclass(slots=True)
class Tables:
    # Starships
    range_dc: Annotated[
        tuple[int, ...], sheet("Range DCs", "Point-blank to Far Away, then one tier past it.", f.Series(f.SMALL, 6, 6))
    ] = (7, 10, 13, 16, 19, 22)
    tier_from: Annotated[
        tuple[int, ...],
        sheet(
            "Tier thresholds", "The least WR − SR of tier 2, tier 3 and so on.", f.Series(f.MODIFIER, 0, 49, _rising)
        ),
    ] = (-5, 0, 5, 10, 15)
    tier_damage: Annotated[
        tuple[Dice, ...], sheet("Tier damage", "The dice of each tier, from tier 1.", f.Series(f.DICE, 1, 50))
    ] = (Dice(1), Dice(2), Dice(3), Dice(4), Dice(5), Dice(6))
    section_damage: Annotated[int, sheet("Section damage", "The damage that causes a section roll.", f.POINTS)] = 13
    sections: Annotated[
        tuple[str, ...], sheet("Sections", "The system for each face of the section die.", f.Series(SYSTEM, 2, 100))
    ] = SYSTEMS
    damage_penalty: Annotated[int, sheet("Damage penalty", "To checks, for each level of damage.", f.SMALL)] = 2
    sr_loss: Annotated[int, sheet("SR loss", "For each level of damage to the shields.", f.SMALL)] = 2
    speed_loss: Annotated[int, sheet("Speed loss", "For each level of damage to an engine.", f.SMALL)] = 1
    torpedo_bonus: Annotated[int, sheet("Torpedo bonus", "What torpedoes add to the ship's WR.", f.SMALL)] = 5
    mishap_damage: Annotated[Dice, sheet("Mishap damage", "When a tied chase goes terribly wrong.", f.DICE)] = Dice(2)
    repair_dc: Annotated[
        tuple[int, ...], sheet("Repair DCs", "For damage of level 1, 2 and 3.", f.Series(f.SMALL, 3, 3))
    ] = (12, 15, 18)
    hull_repair_dc: Annotated[int, sheet("Hull repair DC", "To repair the hull.", f.SMALL)] = 15
    hull_repair: Annotated[Dice, sheet("Hull repair", "Points mended, and again for each step.", f.DICE)] = Dice(1)
    warp_rounds: Annotated[int, sheet("Warp time", "The rounds that Warp Out takes.", f.POSITIVE)] = 20
    emergency_warp_in_segments: Annotated[
        bool, sheet("Emergency Warp in segments", "Count it in segments, not rounds.")
    ] = False
    restore_dc: Annotated[int, sheet("Restore DC", "To restore shield strength.", f.SMALL)] = 15
    restore: Annotated[Dice, sheet("Restore", "Strength restored, and again for each step.", f.DICE)] = Dice(1)
    hail_dc: Annotated[int, sheet("Hail DC", "To hail a ship.", f.SMALL)] = 17
    hesitation: Annotated[int, sheet("Hesitation", "The penalty to a hailed ship's attacks.", f.SMALL)] = 2
    read_dc: Annotated[int, sheet("Read DC", "To read the enemy's gambit.", f.SMALL)] = 10
    gambit_evasion: Annotated[int, sheet("Gambit evasion", "The evasion that answers a gambit.", f.SMALL)] = 15
    post_dc: Annotated[int, sheet("Post DC", "To treat, assist or prepare someone.", f.SMALL)] = 12
    # Away teams
    routine: Annotated[int, sheet("Routine", "The Difficulty of a Routine test.", f.SMALL)] = 4
    moderate: Annotated[int, sheet("Moderate", "The Difficulty of a Moderate test.", f.SMALL)] = 7
    challenging: Annotated[int, sheet("Challenging", "The Difficulty of a Challenging test.", f.SMALL)] = 10
    difficult: Annotated[int, sheet("Difficult", "The Difficulty of a Difficult test.", f.SMALL)] = 13
    nearly_impossible: Annotated[int, sheet("Nearly Impossible", "The Difficulty of such a test.", f.SMALL)] = 15
    level: Annotated[int, sheet("One level", "What one level harder adds to a Difficulty.", f.SMALL)] = 3
    range_difficulty: Annotated[
        tuple[int, ...], sheet("Range Difficulties", "For each of a weapon's four ranges.", f.Series(f.SMALL, 4, 4))
    ] = (3, 4, 7, 10)
    melee_difficulty: Annotated[int, sheet("Melee Difficulty", "To strike someone.", f.SMALL)] = 7
    unarmed_damage: Annotated[Dice, sheet("Unarmed damage", "Strength is added to it.", f.DICE)] = Dice(1)
    cover: Annotated[int, sheet("Cover", "What cover adds to the Difficulty of a ranged attack.", f.SMALL)] = 2
    wound_penalties: Annotated[
        tuple[int, ...],
        sheet("Wound penalties", "When healthy, stunned, injured and wounded.", f.Series(f.SMALL, 4, 4)),
    ] = (0, 1, 1, 2)
    wound_level_size: Annotated[
        int, sheet("Wound level size", "Points in each wound level, as a multiple of resistance.", f.Whole(1, 99))
    ] = 1
