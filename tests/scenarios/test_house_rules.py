from dataclasses import fields

import pytest

from rules.base.dice import Dice
from rules.state.tables import Tables
from scenarios.building.house_rules import amended
from scenarios.checking import check
from scenarios.format.models import TablesModel
from scenarios.format.problems import Problems, Spot
from scenarios.loading import ScenarioError, load


def test_every_table_can_be_replaced_and_shows_its_usual_value():
    assert list(TablesModel.model_fields) == [field.name for field in fields(Tables)]
    written = TablesModel.model_validate(TablesModel().model_dump())
    assert amended(Tables(cover=9, restore=Dice(9)), written, Spot(Problems(), "f")) == Tables()


def test_the_users_file_applies_unless_another_is_named_and_a_scenario_has_the_last_word(own_folder, duel):
    own_folder("house-rules.toml", 'warp_rounds = 3\ncover = 4\ntier_from = [0]\ntier_damage = ["1D4", "2d8 + 1"]')
    other = own_folder("other.toml", "[tables]\ncover = 5")
    own_folder("scenarios/mine.toml", duel + "[tables]\nwarp_rounds = 7")
    assert load("mine").world.tables == Tables(
        warp_rounds=7, cover=4, tier_from=(0,), tier_damage=(Dice(1, 4), Dice(2, 8, 1))
    )
    assert load("mine", house_rules=str(other)).world.tables == Tables(warp_rounds=7, cover=5)
    assert load("mine", house_rules="none").world.tables == Tables(warp_rounds=7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("range_dc = [1, 2]", "range_dc: has too few entries: it needs 6."),
        ("tier_from = [3, 1, 2, 4, 5]", "tier_from: each number must be higher"),
        ('tier_damage = ["1d6"]', "tier_damage: tier_from has 5 thresholds, so tier_damage needs 6 rolls, not 1."),
        ("warp_round = 3", "warp_round: unknown key. Did you mean warp_rounds?"),
    ],
)
def test_faulty_house_rules_are_refused_by_name(own_folder, text, message):
    path = own_folder("house-rules.toml", text)
    with pytest.raises(ScenarioError) as error:
        load("border-patrol")
    assert error.value.problems == check(str(path))
    assert str(error.value).startswith(f"{path}: {message}")
