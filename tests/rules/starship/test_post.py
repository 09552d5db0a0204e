"""Someone with no bridge station can have a post, with a turn and a tab."""

from bridge.tui.editor import entries, starters
from tests.screens import playing
from tests.table import BRIDGE, Table

DOCTOR = """
[people.doc]
ship = "resolute"
stations = "post"
initiative = 99
bridge = { medicine = 6, intelligence = 2, physical = 1 }
"""
WITH_A_DOCTOR = BRIDGE + DOCTOR


def test_someone_with_no_station_in_a_file_still_has_no_turn():
    Table(WITH_A_DOCTOR.replace('stations = "post"\n', "")).play("expect order cap sen shi hel tac eng foe")


def test_the_chair_does_not_reach_a_post():
    table = Table()
    table.play("set resolute.hull 5; refuse chair damage-control")
    assert "damage-control" not in table.say("actions")


def test_treatment_heals_a_level_and_one_more_for_each_step():
    table = Table(WITH_A_DOCTOR)
    table.play("refuse treat tac; set tac.resistance 2; set tac.wounds 7; set tac.stun 1")
    table.play("dice 9; treat tac; expect tac.wounds 3; expect tac.stun 0; expect turn cap; expect segment 2")
    table.play("set tac.wounds 99; skip doc; refuse treat tac")


def test_an_officer_who_is_treated_goes_back_to_their_station():
    table = Table(WITH_A_DOCTOR)
    table.play("set tac.resistance 2; set tac.wounds 9; dice 4; treat tac; expect tac.active true")
    table.play("skip tac; expect turn tac")


def test_damage_control_takes_the_worst_system_and_then_the_hull():
    table = Table(WITH_A_DOCTOR)
    table.play("refuse damage-control; set resolute.damage.warp 2; set resolute.hull 50")
    table.play("dice 20; damage-control; expect resolute.damage.warp 1; set resolute.damage.warp 0")
    table.play("skip doc; dice 20 4; damage-control; expect resolute.hull 54")


def test_help_lasts_through_the_officers_next_turn():
    table = Table(WITH_A_DOCTOR)
    assert "3 assisted" in table.play("dice 9; assist cap; dice 10; brilliance; expect cap.banked 20")
    table.play("skip doc; expect cap.effects none")


def test_a_prepared_team_has_more_armor():
    table = Table(WITH_A_DOCTOR)
    armor = int(table.get("tac.armor"))
    table.play(f"dice 4; brief tac eng; expect tac.effects prepared; expect tac.armor {armor + 1}")


def test_the_autopilot_treats_the_fallen_first():
    table = Table(WITH_A_DOCTOR)
    assert "assist tac" in table.say("suggest")
    table.play("set tac.resistance 2; set tac.wounds 9")
    assert "treat tac" in table.say("suggest")


async def test_a_post_has_a_tab():
    table = Table(WITH_A_DOCTOR)
    table.play("set tac.resistance 2; set tac.wounds 3; dice 4")
    async with playing(table.game) as player:
        assert "9 POST" in player.text and "stunned" in player.text
        player.tap("t")
        if table.get("turn") == "doc":
            player.tap("enter")
    table.play("expect tac.wounds 1")


def test_the_editor_gives_a_new_member_of_a_full_crew_a_post():
    place, data = entries.add(starters.new("crews"), ("people",), "Odile")
    assert data["people"][place[-1]]["stations"] == ["post"]
