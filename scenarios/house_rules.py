"""A group's own numbers in place of the added tables."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from rules.base.dice import parse_dice
from rules.base.words import fold
from rules.state.tables import Tables
from scenarios import catalog
from scenarios import fields as f
from scenarios.fields import about
from scenarios.problems import Problems, ScenarioError, Spot
from scenarios.table import Table
from scenarios.text import parse_toml, read_text
from scenarios.validation import validate

USUAL = Tables()
DICE_KEYS = ("tier_damage", "mishap_damage", "hull_repair", "restore", "unarmed_damage")


def _rising(numbers: list[int]) -> list[int]:
    if numbers != sorted(set(numbers)):
        raise ValueError("each number must be higher than the one before it.")
    return numbers


def _usual(key: str, title: str, description: str, **bounds: Any) -> Any:
    """A field whose default is the game's own number."""
    value = getattr(USUAL, key)
    if key == "tier_damage":
        value = [str(dice) for dice in value]
    elif key in DICE_KEYS:
        value = str(value)
    return about(title, description, list(value) if isinstance(value, tuple) else value, **bounds)


def _exactly(length: int) -> dict[str, int]:
    return {"min_length": length, "max_length": length}


class TablesModel(Table):
    """House rules. Each key replaces one of the tables that the written rules leave to the base games."""

    range_dc: list[f.Rating] = _usual(
        "range_dc", "Range DCs", "Point-blank to Far Away, then one tier past it.", **_exactly(6)
    )
    tier_from: Annotated[list[f.Modifier], Field(max_length=49), AfterValidator(_rising)] = _usual(
        "tier_from", "Tier thresholds", "The least WR − SR of tier 2, tier 3 and so on."
    )
    tier_damage: list[f.DiceRoll] = _usual(
        "tier_damage", "Tier damage", "The dice of each tier, from tier 1.", min_length=1, max_length=50
    )
    section_damage: f.Points = _usual("section_damage", "Section damage", "The damage that causes a section roll.")
    sections: list[f.System] = _usual(
        "sections", "Sections", "The system for each face of the section die.", min_length=2, max_length=100
    )
    damage_penalty: f.Rating = _usual("damage_penalty", "Damage penalty", "To checks, for each level of damage.")
    sr_loss: f.Rating = _usual("sr_loss", "SR loss", "For each level of damage to the shields.")
    speed_loss: f.Rating = _usual("speed_loss", "Speed loss", "For each level of damage to an engine.")
    torpedo_bonus: f.Rating = _usual("torpedo_bonus", "Torpedo bonus", "What torpedoes add to the ship's WR.")
    mishap_damage: f.DiceRoll = _usual("mishap_damage", "Mishap damage", "When a tied chase goes terribly wrong.")
    repair_dc: list[f.Rating] = _usual("repair_dc", "Repair DCs", "For damage of level 1, 2 and 3.", **_exactly(3))
    hull_repair_dc: f.Rating = _usual("hull_repair_dc", "Hull repair DC", "To repair the hull.")
    hull_repair: f.DiceRoll = _usual("hull_repair", "Hull repair", "Points mended, and again for each step.")
    warp_rounds: f.Positive = _usual("warp_rounds", "Warp time", "The rounds that Warp Out takes.")
    emergency_warp_in_segments: bool = _usual(
        "emergency_warp_in_segments", "Emergency Warp in segments", "Count it in segments, not rounds."
    )
    restore_dc: f.Rating = _usual("restore_dc", "Restore DC", "To restore shield strength.")
    restore: f.DiceRoll = _usual("restore", "Restore", "Strength restored, and again for each step.")
    hail_dc: f.Rating = _usual("hail_dc", "Hail DC", "To hail a ship.")
    hesitation: f.Rating = _usual("hesitation", "Hesitation", "The penalty to a hailed ship's attacks.")
    routine: f.Rating = _usual("routine", "Routine", "The Difficulty of a Routine test.")
    moderate: f.Rating = _usual("moderate", "Moderate", "The Difficulty of a Moderate test.")
    challenging: f.Rating = _usual("challenging", "Challenging", "The Difficulty of a Challenging test.")
    difficult: f.Rating = _usual("difficult", "Difficult", "The Difficulty of a Difficult test.")
    nearly_impossible: f.Rating = _usual("nearly_impossible", "Nearly Impossible", "The Difficulty of such a test.")
    level: f.Rating = _usual("level", "One level", "What one level harder adds to a Difficulty.")
    range_difficulty: list[f.Rating] = _usual(
        "range_difficulty", "Range Difficulties", "For each of a weapon's four ranges.", **_exactly(4)
    )
    melee_difficulty: f.Rating = _usual("melee_difficulty", "Melee Difficulty", "To strike someone.")
    unarmed_damage: f.DiceRoll = _usual("unarmed_damage", "Unarmed damage", "Strength is added to it.")
    cover: f.Rating = _usual("cover", "Cover", "What cover adds to the Difficulty of a ranged attack.")
    wound_penalties: list[f.Rating] = _usual(
        "wound_penalties", "Wound penalties", "When healthy, stunned, injured and wounded.", **_exactly(4)
    )
    wound_level_size: f.Might = _usual(
        "wound_level_size", "Wound level size", "Points in each wound level, as a multiple of resistance."
    )


def amended(tables: Tables, rules: TablesModel, spot: Spot) -> Tables:
    """The tables, with the keys that these house rules give."""
    tables = replace(tables, **{key: _value(key, getattr(rules, key)) for key in rules.model_fields_set})
    thresholds, tiers = len(tables.tier_from), len(tables.tier_damage)
    given = sorted(rules.model_fields_set & {"tier_from", "tier_damage"})
    if given and tiers != thresholds + 1 and not ((spot / "tier_from").explained or (spot / "tier_damage").explained):
        (spot / given[0]).fault(
            f"tier_from has {thresholds} thresholds, so tier_damage needs {thresholds + 1} rolls, not {tiers}."
        )
    return tables


def _value(key: str, written: Any) -> Any:
    if isinstance(written, list):
        return tuple(_value(key, each) for each in written)
    return parse_dice(written) if key in DICE_KEYS else written


def tables_from(data: dict[str, Any], spot: Spot) -> Tables:
    """The keys of a house rules file stand alone, or under `[tables]` as in a scenario."""
    if [fold(key) for key in data] == ["tables"] and isinstance(inner := next(iter(data.values())), dict):
        data = inner
    return amended(USUAL, validate(TablesModel, data, spot.file, spot.problems), spot)


def group_tables(choice: str | None, problems: Problems) -> Tables:
    """Those of the file that was named, or else of the one in the user's folder. `none` is the game's own."""
    path = Path(choice) if choice else catalog.house_rules_file()
    if fold(choice or "") == "none" or not (choice or path.exists()):
        return Tables()
    try:
        data = parse_toml(read_text(path), str(path))
    except ScenarioError as error:
        problems.add(*error.found[0])
        return Tables()
    return tables_from(data, Spot(problems, str(path)))
