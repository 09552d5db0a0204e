"""What the table works out, what it is warned of, what options promise, and when a banked total is offered."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.base.events import Damaged
from rules.knowledge.inference import exactly, hit_dice, points_left, rating
from tests.table import BRIDGE, Table


def offered(table, command):
    return next(line for line in table.say("actions").splitlines() if line.startswith(f"  {command}:"))


def at(officer, script=""):
    table = Table()
    table.play(f"{script}; skip {officer}".removeprefix("; "))
    return table


@settings(max_examples=25, deadline=None, derandomize=True)
@given(sr=st.integers(0, 30), wr=st.integers(0, 30), reinforced=st.booleans())
def test_a_hit_bounds_the_rating_behind_it_and_foretells_the_next(sr, wr, reinforced):
    table = at("tac", f"set raider.sr {sr}; set raider.wr {wr}; set raider.shields 500; set resolute.shields 500")
    table.play(f"set raider.reinforced {'fore' if reinforced else 'none'}; dice 19; phasers raider 1")
    (hit,) = (each for each in table.game.latest() if isinstance(each, Damaged))
    view = table.game.view()
    bounds = rating(view, "raider", "sr")
    assert bounds.low <= sr <= bounds.high
    assert hit_dice(view, "raider", "fore", exactly(12)) == hit.dice
    table.play("set raider.damage.weapons 0; skip foe; dice 19; phasers resolute")
    bounds = rating(table.game.view(), "raider", "wr")
    assert bounds.known and bounds.low <= wr <= bounds.high


def test_hits_at_two_strengths_narrow_the_span():
    table = at("tac")
    table.play("dice 19 1 1 1; phasers raider 1")
    assert "from the hits: has taken 3 shields, 0 hull; SR 8–12" in table.as_players().say("status")
    table.play("set resolute.wr 15; skip tac; dice 19 1 1 1 1; phasers raider 1")
    assert "SR 8–10" in table.as_players().say("status")


def test_a_spill_announces_that_the_shields_are_gone_once():
    table = at("tac", "set raider.shields 2").as_players()
    table.game.submit("dice 19 1 1 1 19 1 1 1 1 1", gm=True)
    assert table.say("phasers raider").count("Its shields are gone!") == 1
    assert "its shields are gone" in table.say("status")


def test_shields_that_end_on_nothing_show_only_with_the_next_hit():
    table = at("tac", "set raider.shields 3").as_players()
    table.game.submit("dice 19 1 1 1", gm=True)
    assert "gone" not in table.say("phasers raider 1") + table.say("status")


def test_damage_comes_off_an_earlier_reading():
    table = at("tac", "reveal raider shields")
    table.play("dice 19 1 2 2; phasers raider 1")
    assert points_left(table.game.view(), "raider", "shields") == "~25"


def test_the_danger_is_reckoned_from_what_is_known():
    table = at("eng", "set resolute.raised false; set resolute.facing.raider aft")
    assert "danger: raider fires in 1, at our bare stern: perhaps" in table.as_players().say("status")
    table.play("reveal raider wr; reveal raider weapons")
    # One bank of 5d6, taken to be at +6 against DC 16: 55% of 17.5.
    assert "at our bare stern: about 10 hull" in table.as_players().say("status")


def test_the_odds_of_raising_shields_in_time_are_the_rules_own():
    for face, saved in ((10, False), (11, True)):
        table = at("shi", "set resolute.raised false")
        assert offered(table, "shields up").endswith("50% up before raider fires")
        table.play(f"dice {face}; shields up; skip foe")
        assert table.get("resolute.raised") == str(saved).lower()


def test_options_speak_of_consequences():
    table = at("eng", "reveal raider sr; reveal raider wr").as_players()
    assert offered(table, "reroute sr wr").endswith("our phasers 3d6 to 4d6; hits on us 2d6 to 3d6")
    assert offered(at("tac").as_players(), "lock raider").endswith("our next shots 50% to 55%")
    assert offered(at("hel").as_players(), "range raider closer").endswith("we hit 50% to 65%; their DC 16 to 13")


def test_the_jam_that_the_mission_needs_has_its_own_odds():
    table = Table(BRIDGE + '[objectives.quiet]\ntext = "Hush"\nmet = "round > 9"\nplan = ["ewar raider"]\n')
    table.play("skip sen")
    assert offered(table, "ewar raider").endswith("65%; 40% to jam, as we must")


def test_the_chair_says_when_it_would_use_up_the_banks():
    assert "uses up tac's banks" in offered(Table(), "chair phasers raider")
    assert "uses up" not in offered(at("tac"), "phasers raider")


def test_a_hail_says_why_there_was_no_surrender_and_keeps_the_secret():
    def reply(script):
        table = Table('extras = ["hail"]\n' + BRIDGE)
        table.play(f"{script}; dice 15")
        return table.as_players().say("hail raider")

    assert "yields only when its shield strength is gone" in reply("set raider.fearless false")
    assert reply("set raider.fearless false") == reply("set raider.fearless true; set raider.shields 0")
    assert "never yields" in reply("set raider.fearless true; set raider.shields 0; reveal raider shields")


@pytest.mark.parametrize(
    ("banked", "script", "asked"),
    [
        (16, "skip tac; dice 2; phasers raider 1", False),  # still a miss
        (17, "skip tac; dice 2; phasers raider 1", True),
        (27, "skip tac; dice 11; phasers raider 1", False),  # phasers have no use for steps
        (22, "skip tac; dice 11; torpedoes raider", True),
        (21, "skip tac; dice 11; torpedoes raider", False),
        (27, "set resolute.torpedoes 1; skip tac; dice 11; torpedoes raider", False),
        (27, "set resolute.damage.warp 1; skip eng; dice 5; repair warp", False),
        (27, "set resolute.damage.warp 2; skip eng; dice 8; repair warp", True),
        (9, "skip eng; dice 1; reroute sr wr", True),  # it spares the system
        (15, "skip hel; dice 2 10; maneuver raider fore aft", False),  # a tie fails
        (16, "skip hel; dice 2 10; maneuver raider fore aft", True),
        (27, "skip hel; dice 15 2; maneuver raider fore aft", False),
        (15, "skip foe; dice 10 2; maneuver resolute fore aft", True),  # a tie holds
        (27, "skip shi; dice 14; shields down", False),
        (20, "skip shi; dice 13; shields down", True),
        (20, "skip hel; dice 10; evade", True),
    ],
)
def test_a_banked_total_is_offered_only_when_it_could_change_the_result(banked, script, asked):
    table = Table()
    table.play(f"dice {banked - 7}; brilliance; {script}")
    assert table.get("question") == ("replace" if asked else "none")


def test_a_deadline_counts_down_only_where_the_scenario_says_so():
    goal = BRIDGE + '[objectives.run]\ntext = "Get away"\nmet = "field = players"\nfailed = "round > 2"\n'
    assert "Get away\n" in Table(goal, gm=False).say("status")
    table = Table(goal + "countdown = true\n")
    assert "Get away (2 rounds left)" in table.as_players().say("status")
    table.play("skip eng; skip cap")
    assert "Get away (last round)" in table.as_players().say("status")
