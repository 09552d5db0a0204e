"""What a player who cannot see the screens needs to hear."""

import pytest

from tests.rules.away.test_boarding import BOARD
from tests.rules.away.test_boarding import SCENARIO as BOARDING
from tests.table import BRIDGE, GROUND, Table

FLOATING = "set hall.gravity false; boots off"


def heard(table, line):
    return [each.strip() for each in table.as_players().say(line).splitlines()]


def test_the_order_tells_enemy_officers_apart_and_marks_the_turn():
    table = Table()
    table.play("dice 1 1; add fighter 2; skip foe; pass; pass")
    order = "Order: cap, sen (now), shi, hel, tac, eng, foe (raider), Pilot (Jackal), Pilot (Magpie)."
    assert set(heard(table, "status")[1].rstrip(".").split(", ")) == set(order.rstrip(".").split(", "))


def test_status_gives_the_ids_of_our_people_who_are_on_no_deck():
    table = Table(BOARDING)
    table.play(f"set tac.name Tam; {BOARD}; set tac.wounds 9; skip eng; dice 20; beam ours tac")
    lines = heard(table, "status")
    assert "on the bridge: eng (eng, engineering); Tam's relief (tac-relief, tactical)" in lines
    assert "also aboard: Tam (tac, incapacitated); Marine (marine)" in lines
    assert "boarder" not in str(lines)


def test_a_beam_is_listed_with_its_odds_and_who_could_go():
    table = Table(BOARDING)
    table.play(f"{BOARD}; set ours.range.theirs long; skip eng")
    check = "d20 against DC 16; 25% if their shields are down"
    assert [line for line in heard(table, "actions") if line.startswith("beam")] == [
        f"beam ours PERSON...: Beam to ours; {check}; any of tac",
        f"beam engines PERSON...: Beam to engines; {check}; any of eng, marine and watch",
    ]


def test_status_gives_the_range_between_ships_of_other_sides():
    table = Table()
    table.play("set raider.range.shuttle long; set shuttle.facing.raider aft")
    assert heard(table, "status").count("long range from raider, its aft to their fore") == 1


def test_status_says_when_the_fight_is_at_warp():
    assert "The fight is at warp." in heard(Table(f"at_warp = true\n{BRIDGE}"), "status")
    assert "The fight is at warp." not in heard(Table(), "status")


def test_status_says_that_power_to_impulse_gives_advantage():
    table = Table()
    table.play("dice 12 2; chair reroute sr impulse")
    assert heard(table, "status")[-2:] == [
        "Effect 1: resolute: power to SR −5.",
        "Effect 2: resolute: power to impulse +0, with advantage.",
    ]


def test_a_question_between_turns_is_nobodys_turn():
    table = Table()
    table.play("skip hel; flee; answer yes; skip foe; rolls hel table; pass; expect question dice")
    assert heard(table, "status")[0] == "Round 1, between turns."
    opening = Table(BRIDGE.replace("initiative = 20\n", ""), table_dice=True)
    assert heard(opening, "status")[0] == "Round 1 has yet to begin."


def test_a_fight_lost_to_hazards_is_not_won_by_anyone():
    assert Table().play("end neutral").endswith("The fight is over: lost.")


@pytest.mark.parametrize(
    ("scenario", "script", "told"),
    [
        (BRIDGE, "skip shi; dice 9; shields down", "Shields down as segment 8 ends. 20 − 15 = 5 segments."),
        (BRIDGE, "chair warp; skip eng; dice 14; emergency-warp", "Warp in 2 rounds at the latest. 20 − 19 + 1."),
        (
            BRIDGE,
            "chair warp; skip eng; dice 19; emergency-warp",
            "1 round at the latest. 20 − 24 + 1, and at least 1.",
        ),
        (BRIDGE, "skip hel; dice 1; evade", "need 8, or their usual DC if higher."),
        (GROUND, f"{FLOATING}; dice 4 1 1; acclimate", "lead has no zero-G penalty now."),
        (GROUND, f"{FLOATING}; dice 6 4 1; leap 6,1", "lead lands at 6,1."),
        (GROUND, f"{FLOATING}; dice 1 2 1; leap 6,1", "lead floats free, drifting 3 m east a round."),
        (GROUND, f"{FLOATING}; jump e; dice 6 1 1; grab", "lead comes to rest at 2,1."),
        (GROUND, f"{FLOATING}; jump e; wield submachine-gun; dice 1 1 2; fire one", "lead comes to rest at 2,1."),
    ],
    ids=["shields", "warp", "instant warp", "evasion", "acclimate", "leap", "failed leap", "grab", "recoil"],
)
def test_the_log_says_what_a_roll_came_to(scenario, script, told):
    assert told in Table(scenario).play(script)


def test_first_aid_is_priced_by_the_house_rules():
    table = Table(f"{GROUND}[tables]\nwound_level_size = 2\n")
    table.play("set gun.wounds 1")
    assert "clears stun and 1/2 of a wound level" in table.say("actions gun")


@pytest.mark.parametrize(("skill", "chance"), [(2, ">99%"), (3, "100%")])
def test_only_a_certain_shot_is_called_certain(skill, chance):
    """With a skill of 2, six 1s still miss."""
    table = Table(GROUND)
    table.play(f"set lead.coordination 6; set lead.skills.energy_weapon {skill}")
    assert f"against Difficulty 4; {chance}; " in next(line for line in heard(table, "actions") if "fire one" in line)
