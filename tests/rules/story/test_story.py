"""Objectives and events, played through line mode on the test range (round 1 is cap to foe)."""

import pytest

from rules.knowledge.ship_words import objectives
from tests.table import BRIDGE, GROUND, Table

ROUND = "skip foe; pass"
WOLF = '[ships.wolf]\nname = "Wolf"\nside = "raiders"\nhull = 7\nreserve = true\nofficers = "lone-pilot"\n'


def log(table, gm=False):
    return "\n".join(event.text(gm) for event in table.game.log(gm))


def states(table, gm=False):
    return [state for _, state in objectives(table.game.view(gm))]


def test_survive_five_rounds():
    table = Table(BRIDGE + '[objectives.last]\ntext = "Survive five rounds"\nmet = "round > 5"')
    table.play("; ".join([ROUND] * 4) + "; skip foe; expect round 5; expect winner none")
    assert objectives(table.game.view()) == [("Survive five rounds", "open")]
    assert "Objective met: Survive five rounds" in table.play("pass; expect winner players")


KEEP = BRIDGE + '[objectives.keep]\ntext = "Keep it alive"\nfailed = "shuttle.status = destroyed"'


def test_keep_the_freighter_alive():
    lost, won = Table(KEEP), Table(KEEP)
    lost.play("set shuttle.hull 0; expect winner raiders")
    won.play("set raider.hull 0; expect winner players")
    assert (states(lost), states(won)) == (["failed"], ["met"])


def test_a_ruling_reopens_a_fight_that_an_objective_ended():
    table = Table(KEEP)
    table.play("set shuttle.hull 0; set shuttle.hull 5; expect winner none; pass")
    assert states(table) == ["open"]


def test_the_gm_rules_on_an_objective():
    table = Table(KEEP)
    table.play("objective keep failed; expect winner raiders; objective keep open; expect winner none")
    table.play("objective KEEP dropped; set shuttle.hull 0; expect winner none; refuse objective kept met")
    assert states(table) == []


AWAY = """
[objectives.scan]
text = "Scan it"
met = "resolute.scanned.raider"
plan = ["Scan RAIDER"]
[objectives.leave]
text = "Get away"
met = ["objectives.scan = met", "resolute.status = escaped or resolute.status = warped"]
plan = ["flee"]
"""


def test_scan_it_and_get_away():
    table = Table(BRIDGE + AWAY)
    assert [goal.plan for goal in table.game.view().objectives] == [("scan raider",), ()]
    table.play("skip sen; dice 6; scan raider; expect winner none")
    assert [goal.plan for goal in table.game.view().objectives] == [(), ("flee",)]
    table.play("set resolute.status warped; expect winner players")


def test_leaving_with_the_job_undone_loses_and_holding_the_field_does_not_win():
    Table(BRIDGE + AWAY).play("set resolute.status warped; expect winner raiders")
    Table(BRIDGE + AWAY).play("set raider.hull 0; expect winner none; " + "pass; " * 7 + "expect round 2")


def test_hazards_alone_can_beat_the_players():
    text = '[ships.a]\nside = "players"\nhull = 5\n[people.p]\nship = "a"\nstations = "helm"\n'
    table = Table(
        text + '[objectives.o]\ntext = "Last"\nmet = "round > 3"\n[events.e]\nwhen = "round = 2"\ndo = "damage a 5"'
    )
    assert "the players have lost" in table.play("pass; expect winner neutral")


CALL = BRIDGE + WOLF + '[events.call]\nwhen = ["round >= 2", "not raider.jammed"]\ndo = "add wolf"'


def test_reinforcements_come_in_their_round():
    table = Table(CALL)
    assert "Wolf" not in table.play("skip foe; status; refuse get wolf.hull")
    table.play("pass; expect wolf.hull 7; expect wolf.side raiders; expect wolf-pilot.aboard wolf")
    table.play(ROUND + "; refuse get wolf-2.hull")


def test_a_call_waits_while_the_jamming_is_renewed():
    table = Table(CALL)
    table.play(f"skip sen; dice 20; ewar raider; {ROUND}; expect round 2; refuse get wolf.hull")
    table.play("skip sen; narrate Hold on; refuse get wolf.hull; dice 20; ewar raider; refuse get wolf.hull")
    table.play(f"{ROUND}; skip sen; pass; expect wolf.status active")


def test_what_an_event_adds_is_kept_in_the_game(data_folder):
    entry = data_folder / "ships" / "tug.toml"
    entry.parent.mkdir(parents=True)
    entry.write_text("hull = 11")
    table = Table(BRIDGE + '[events.e]\nwhen = "round = 2"\ndo = ["add tug 2 neutral", "set tug-2.hull 3"]')
    entry.unlink()
    table.play(ROUND + "; expect tug-1.hull 11; expect tug-2.hull 3")


def test_people_in_reserve_arrive_with_the_scenarios_weapons():
    more = '[people.more]\nside = "drones"\ndeck = "hall"\ncount = 2\nreserve = true\nground.weapon = "phaser"\n'
    table = Table(GROUND + more + '[events.e]\nwhen = "one.level >= incapacitated"\ndo = "add more"')
    table.play("set one.wounds 16; refuse get more-1.deck; set one.wounds 17; expect more-2.weapon phaser")


@pytest.mark.parametrize(
    ("effect", "result"), [("surrender raider", "status surrendered"), ("set raider.fleeing true", "fleeing true")]
)
def test_it_flees_or_surrenders_at_half_hull(effect, result):
    table = Table(BRIDGE + f'[events.e]\nwhen = "raider.hull <= 50%"\ndo = "{effect}"')
    table.play("set raider.hull 23; expect raider.status active; expect raider.fleeing false")
    table.play(f"set raider.hull 22; expect raider.{result}; undo; expect raider.status active")
    table.play(f"expect raider.fleeing false; redo; expect raider.{result}")


def test_a_scan_finds_a_secret_and_a_new_objective():
    table = Table(
        BRIDGE
        + '[events.e]\nwhen = "resolute.scanned.raider"\ndo = ["narrate Captives!", "reveal raider crew"]\n'
        + '[objectives.free]\ntext = "Free them"\nwhen = "events.e"\nmet = "raider.status = surrendered"'
    )
    assert states(table) == []
    assert "Free them" not in log(table)
    table.play("skip sen; dice 6; scan raider")
    table.as_players().play("expect raider.crew 60")
    assert log(table).endswith("Captives!\nraider: crew: 60.\nObjective: Free them")


def test_a_maneuver_gets_us_through_the_asteroids():
    rocks = '[ships.rocks]\nside = "neutral"\nhull = 99\n[events.e]\nrepeat = true\ndo = "damage resolute 5"\n'
    table = Table(BRIDGE + rocks + 'when = "resolute.facing.rocks != aft"')
    table.play(f"expect resolute.hull 55; {ROUND}; expect resolute.hull 50; skip hel; dice 8; maneuver rocks aft aft")
    table.play(f"{ROUND}; expect resolute.hull 50")


def test_the_gravity_fails():
    table = Table(GROUND + '[events.e]\nwhen = "round >= 2"\ndo = "set hall.gravity false"')
    table.play("skip pod; expect hall.gravity true; pass; expect hall.gravity false; expect gun.penalty 1")


def test_a_trigger_fires_now_later_or_never():
    text = BRIDGE + '[events.a]\ndo = "trigger b 2"\n[events.b]\ndo = "damage shuttle 1"\n'
    table = Table(text + '[events.c]\nwhen = "round = 2"\ndo = "remove shuttle"')
    table.play(f"trigger c off; trigger a; {ROUND}; expect shuttle.hull 20; {ROUND}; expect shuttle.hull 19")
    table.play("trigger b; expect shuttle.hull 18; expect shuttle.status active")


def test_events_that_undo_each_other_fire_once_a_round():
    flip = (
        '[events.{0}]\nrepeat = true\nwhen = "raider.armed = {0}"\ndo = ["set raider.armed {1}", "damage shuttle 1"]\n'
    )
    table = Table(BRIDGE + flip.format("false", "true") + flip.format("true", "false"))
    table.play(f"expect shuttle.hull 18; {ROUND}; expect shuttle.hull 16")


def test_an_effect_that_no_longer_fits_is_skipped_and_the_gm_is_told():
    table = Table(BRIDGE + '[events.e]\nwhen = "round = 2"\ndo = ["damage shuttle 1", "narrate After"]')
    table.play("remove shuttle; " + ROUND)
    assert "Event e skips `damage shuttle 1`" in log(table, gm=True)
    assert log(table).endswith("Round 2\nAfter")


def test_an_objective_or_event_that_turns_on_a_secret_does_not_tell_it():
    text = BRIDGE + '[objectives.o]\ntext = "Hole it"\noptional = true\nmet = "raider.hull <= 50%"\n'
    text += '[events.e]\nwhen = "raider.hull <= 50%"\ndo = "set raider.sr 1"'
    holed, whole = Table(text), Table(text)
    holed.play("set raider.hull 9; pass")
    whole.play("pass")
    assert (log(holed), states(holed)) == (log(whole), ["open"])
    assert states(holed, gm=True) == ["met"]
    assert "Objective met: Hole it" in holed.as_players().say("pass") + holed.play("reveal raider misc; pass")
    assert states(holed) == ["met"]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("round=1", True),
        ("Round ≥ 2", False),
        ("RAIDER.Hull == 100 %", True),
        ("raider.shields < 100%", False),
        ("raider.raised", True),
        ("NOT raider.raised", False),
        ("raider.status is not Active", False),
        ("resolute.range.raider < Far Away", True),
        ("resolute.range.raider <= short OR raider.covering = none", True),
        ("raider.warp-round <= 3", False),
        ("raider.warp-round = none", True),
        ("resolute.intel.raider.sr > 0", False),
        ("resolute.intel.raider.sr = unknown", True),
        ("guard.at = 6, 1", True),
        ("guard.level < wounded", True),
        ("field = players", False),
        ("wolf.hull > 0", False),
    ],
)
def test_conditions_as_people_type_them(condition, holds):
    text = CALL + f'\n[events.e]\nwhen = "{condition}"\ndo = "set shuttle.hull 1"'
    assert (Table(text).get("shuttle.hull") == "1") == holds


@pytest.mark.parametrize("story", ["", '[objectives.o]\ntext = "Take it"\nmet = "field = players"'])
def test_boarders_hold_the_field_when_their_prize_surrenders(story):
    text = '[ships.hulk]\nside = "x"\nhull = 9\n[decks.d]\nship = "hulk"\nmap = "...."\n'
    text += '[people.foe]\ndeck = "d"\nat = "3,0"\n'
    table = Table(text + '[people.ada]\nside = "players"\ndeck = "d"\nat = "0,0"\n' + story)
    table.play("expect winner none; surrender hulk; expect winner players")
