"""A group's own numbers in place of the added tables."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from rules.base.words import fold
from rules.state.tables import Tables
from scenarios.format.declaring import values_of
from scenarios.format.models import TablesModel
from scenarios.format.problems import Problems, ScenarioError, Spot
from scenarios.format.text import parse_toml, read_text
from scenarios.format.validation import validate
from scenarios.library import catalog


def amended(tables: Tables, rules: TablesModel, spot: Spot) -> Tables:
    """The tables, with the keys that these house rules give."""
    values = values_of(Tables, rules)
    tables = replace(tables, **{key: values[key] for key in rules.model_fields_set})
    thresholds, tiers = len(tables.tier_from), len(tables.tier_damage)
    given = sorted(rules.model_fields_set & {"tier_from", "tier_damage"})
    if given and tiers != thresholds + 1 and not ((spot / "tier_from").explained or (spot / "tier_damage").explained):
        (spot / given[0]).fault(
            f"tier_from has {thresholds} thresholds, so tier_damage needs {thresholds + 1} rolls, not {tiers}."
        )
    return tables


def tables_from(data: dict[str, Any], spot: Spot) -> Tables:
    """The keys of a house rules file stand alone, or under `[tables]` as in a scenario."""
    if [fold(key) for key in data] == ["tables"] and isinstance(inner := next(iter(data.values())), dict):
        data = inner
    return amended(Tables(), validate(TablesModel, data, spot.file, spot.problems), spot)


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
