"""The autopilot on a bridge: its tactics, its temperaments, and what it cannot know."""

from random import Random

import pytest

from rules.engine import driver
from rules.play.turn import Turn
from tests.table import BRIDGE, Table
from tests.twins import spend_unseen_turns, twins

SHIPS = BRIDGE.split("[people.guard]")[0]
BEATEN = "set resolute.shields 0; set resolute.hull 5; set resolute.damage.weapons 3"


def advice(script, scenario=SHIPS):
    table = Table(scenario)
    table.play(script)
    order = table.game.suggestion()
    assert order.why
    return order


def planning(*plan, scenario=SHIPS):
    return scenario.replace("[ships.resolute]", f"[ships.resolute]\nplan = {list(plan)}")


@pytest.mark.parametrize(
    ("script", "order", "reason"),
    [
        ("set resolute.raised false; skip shi", "shields up", "bare hull"),
        ("skip sen", "scan raider", "not scanned"),
        ("skip foe; reinforce fore; skip hel", "maneuver raider fore aft", "its aft is bare"),
        ("set resolute.range.raider far; set resolute.torpedoes 0; skip hel", "range raider closer", "suits us"),
        ("set resolute.facing.raider aft; skip hel", "maneuver raider fore aft", "our fore weapons"),
        ("set resolute.range.raider far; set resolute.torpedoes 0; skip tac", "lock raider", "no good shot"),
        ("set resolute.damage.weapons 3; skip eng", "repair weapons", "no weapons"),
        ("skip foe; flee; answer no; skip hel", "pursue raider", "getting away"),
    ],
    ids=["raises", "scans", "flanks", "closes", "comes about", "locks", "repairs", "pursues"],
)
def test_it_takes_the_action_that_the_moment_calls_for(script, order, reason):
    found = advice(script)
    assert str(found) == order
    assert reason in found.why


def test_it_opens_the_range_when_only_its_own_weapons_reach_far_away():
    long_guns = SHIPS.replace('{ arc = "fore" }, { arc = "fore" },', '{ arc = "fore", far = true },' * 2)
    script = "set raider.launchers none; set raider.phasers fore fore fore fore aft aft aft aft; skip sen"
    table = Table(long_guns)
    table.play(f"{script}; reveal raider weapons; set resolute.range.raider long; skip hel")
    assert str(table.game.suggestion()) == "range raider farther"


def test_it_reinforces_against_the_torpedoes_that_are_coming():
    launch = "set resolute.facing.raider aft; skip foe; dice 19 6; torpedoes resolute; set resolute.facing.raider fore"
    assert str(advice("skip shi")) == "reinforce fore"
    found = advice(f"reveal raider weapons; {launch}; set raider.facing.resolute aft; skip shi")
    assert (str(found), found.why) == ("reinforce aft", "torpedoes are about to strike aft")


def test_it_scrambles_a_ship_that_it_has_read_and_jams_one_that_its_plan_names():
    read = "; ".join(f"reveal raider {item}" for item in ("weapons", "sr", "wr", "misc"))
    close = f"set raider.phasers fore fore fore; set resolute.range.raider short; {read}; skip sen"
    table = Table(SHIPS)
    table.play(f"{close}; dice 4; scan raider; skip sen")
    assert str(table.game.suggestion()) == "ewar raider"
    assert str(advice(f"{close}; dice 12; ewar raider")) == "answer scramble"
    assert str(advice("skip sen", planning("ewar raider"))) == "ewar raider"
    assert str(advice(f"{close}; dice 12; ewar raider", planning("ewar raider"))) == "answer jam"


@pytest.mark.parametrize(("sr", "wr", "order"), [(10, 1, "reroute sr wr"), (30, 16, "reroute wr sr"), (30, 1, "pass")])
def test_it_reroutes_only_across_a_tier_boundary(sr, wr, order):
    known = f"set raider.sr {sr}; set raider.wr {wr}; reveal raider sr; reveal raider wr"
    unarmed = "set raider.launchers none; set raider.phasers fore fore; reveal raider weapons"
    assert str(advice(f"{known}; {unarmed}; set resolute.torpedoes 0; set resolute.sr 13; skip eng")) == order


def test_it_keeps_a_banked_total_from_a_scan_and_spends_it_on_a_missed_salvo():
    table = Table(SHIPS)
    table.play("dice 15; brilliance; dice 1; scan raider")
    assert str(kept := table.game.suggestion()) == "answer no"
    assert "still to come" in kept.why
    table.play("accept; skip tac; dice 1; torpedoes raider")
    assert str(table.game.suggestion()) == "answer cap"


def test_it_boards_once_the_way_is_open_and_then_spares_the_ship():
    table = Table(planning("beam hold tac", scenario=BRIDGE))
    table.play("set raider.raised false; reveal raider raised; skip shi")
    assert str(table.game.suggestion()) == "shields down"
    table.play("dice 20; accept; skip tac")
    assert table.game.suggestion().idle, "neither a shot nor a lock is of use against a prize"
    table.play("skip eng")
    assert str(table.game.suggestion()) == "beam hold tac"


@pytest.mark.parametrize(
    ("temperament", "hull", "order"),
    [
        ("balanced", 5, "flee"),
        ("aggressive", 5, "ram raider"),
        ("cautious", 25, "flee"),
        ("balanced", 25, "maneuver raider fore aft"),
    ],
)
def test_a_beaten_ship_runs_or_rams_by_its_temperament(temperament, hull, order):
    script = f"{BEATEN}; set resolute.hull {hull}; set resolute.temperament {temperament}; set raider.impulse 9"
    assert str(advice(f"{script}; set resolute.range.raider point-blank; skip hel")) == order


@pytest.mark.parametrize(("temperament", "reply"), [("balanced", "yes"), ("cautious", "no")])
def test_a_cautious_ship_lets_an_enemy_go(temperament, reply):
    assert str(advice(f"set resolute.temperament {temperament}; skip foe; flee")) == f"answer {reply}"


@pytest.mark.parametrize(("temperament", "target"), [("balanced", "raider"), ("raider", "freighter")])
def test_a_raider_picks_on_the_weak_and_others_on_the_dangerous(temperament, target):
    prey = '[ships.freighter]\nlike = "freighter"\nside = "raiders"\nhull = 50\nraised = true\nmaneuver = 3\nsr = 10\n'
    known = "; ".join(f"reveal {ship} {item}" for ship in ("raider", "freighter") for item in ("weapons", "misc"))
    script = f"set raider.max-hull 70; set raider.hull 70; set raider.phasers fore fore fore; {known}"
    assert advice(f"{script}; set resolute.temperament {temperament}; skip tac", SHIPS + prey).args == (target,)


@pytest.mark.parametrize("script", ["skip foe", "skip shi; reinforce fore; skip foe"], ids=["even", "reinforced"])
def test_a_lone_officer_with_a_shot_takes_it(script):
    assert advice(script).name in ("phasers", "torpedoes")


def test_a_lone_officer_with_no_shot_comes_about():
    assert advice("set raider.facing.resolute aft; skip foe").args[:2] == ("resolute", "fore")


def test_a_player_gets_the_suggestion_in_one_line_and_accept_plays_it():
    table = Table(SHIPS).as_players()
    table.play("pass")
    assert table.say("suggest").splitlines()[0].endswith("scan raider (we have not scanned raider).")
    assert "scans raider" in table.say("accept")


def wishes(game):
    turn = Turn(game.world).take(game.world.people[game.world.actor])
    return list(driver.wishes(turn, turn.actor))


@pytest.mark.parametrize("scenario", ["border-patrol", "ambush", "cutting-out"])
def test_secrets_change_none_of_its_choices(scenario):
    for seed in range(6):
        game, twin = twins(seed, scenario)
        spend_unseen_turns(game, twin, Random(seed))
        assert game.waiting_side == "players"
        assert wishes(game) == wishes(twin)


@pytest.mark.parametrize("officer", ["sen", "shi", "hel", "tac", "eng", "foe"])
def test_coming_dice_change_none_of_its_choices(officer):
    lucky, unlucky = Table(SHIPS, seed=1), Table(SHIPS, seed=2)
    lucky.play(f"skip {officer}; dice 20 20 20")
    unlucky.play(f"skip {officer}; dice 1 1 1")
    assert wishes(lucky.game) == wishes(unlucky.game) != []


def test_the_captain_leaves_the_rounds_one_lock_to_the_gunner():
    table = Table(SHIPS)
    table.play(
        "set resolute.range.raider far; set resolute.torpedoes 0; set resolute.phasers fore fore fore fore fore fore"
    )

    def wished():
        return [order.name for order in driver.wishes(Turn(table.game.world), table.game.world.people["cap"])]

    assert "lock" not in wished()
    table.play("skip eng")
    assert "lock" in wished()
