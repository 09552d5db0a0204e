"""An added ship keeps its class from the players, and its library id for the GM."""

from tests.table import BRIDGE, Table

EVENTS = """
[events.arrive]
when = "round = 1"
do = ["add dreadnought 2", "set dreadnought-2.hull 70"]
[events.limp]
when = "dreadnought-1.hull < 10"
do = "surrender dreadnought-1"
[objectives.sink]
text = "Sink the second"
met = "dreadnought-2.hull = 0"
plan = "phasers dreadnought-2"
"""


def test_nothing_that_the_players_read_tells_the_class():
    table = Table()
    table.play("add dreadnought; add dreadnought; set dreadnought-2.hull 9; damage dreadnought 5 hull")
    players = table.as_players()
    lines = ("status", "log", "actions", "suggest", "get order", "get nobody.hull", "chair lock dreadnough", "undo")
    told = "\n".join(map(players.say, lines)).casefold()
    assert "magpie" in told
    assert "dreadnought" not in told.replace("'dreadnough'", "")
    players.play("refuse chair lock dreadnought; refuse get dreadnought.status; chair lock jackal")


def test_a_right_guess_is_refused_as_a_wrong_one_is():
    table = Table()
    table.play("add dreadnought")
    players = table.as_players()
    for line in ("chair lock {}", "get {}.status", "get resolute.range.{}", "chair scan {}"):
        right, wrong = (players.say(line.format(id)).replace(id, "") for id in ("dreadnought", "starbase"))
        assert right == wrong


def test_the_gm_can_use_either_id():
    table = Table()
    table.play("add dreadnought; set Dreadnought.hull 9; expect jackal.hull 9; expect dreadnought.hull 9")
    table.play("set raider.type dreadnought; expect raider.type dreadnought; expect raider.range.dreadnought short")
    table.play("chair lock dreadnought; set resolute.pursuing dreadnought; expect resolute.pursuing dreadnought")
    table.play("take dreadnought; remove dreadnought; expect jackal.status removed")
    assert "The dreadnought turns" in table.say("narrate The dreadnought turns")


def test_a_file_names_what_its_events_add():
    table = Table(BRIDGE + EVENTS)
    table.play("expect magpie.hull 70; set jackal.hull 5; expect jackal.status surrendered")
    assert [goal.plan for goal in table.game.view().objectives] == [("phasers magpie",)]
    assert "dreadnought" not in table.as_players().say("log").casefold()
    table.play("set magpie.hull 0; expect winner players")


def test_call_signs_do_not_run_out_and_our_own_side_needs_none():
    table = Table()
    table.play("add fighter 18; expect fighter-18.name Magpie 2; add scout 1 players; expect scout.name Scout")
