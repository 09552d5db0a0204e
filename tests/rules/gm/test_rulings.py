"""The GM's commands, through line mode."""

import pytest

from rules.actions.catalogue import ACTIONS
from rules.story import paths
from tests.endurance.wandering import state
from tests.table import BRIDGE, GROUND, Table

STORY = f"""{BRIDGE}
[objectives.live]
text = "Live"
met = "round >= 9"

[events.later]
when = "round >= 8"
do = ["narrate Later."]
"""
# For each command: what comes first, the command, and what must follow.
RULINGS = {
    "set": ("", "set raider.hull 0", "expect raider.status destroyed; expect winner players"),
    "modify": ("skip sen", "modify 5", "dice 6; scan raider; expect resolute.intel.raider.type unknown"),
    "override": ("skip sen; dice 1; scan raider", "override 13", "expect resolute.intel.raider.type corsair"),
    "dice": ("", "dice 4 5", "expect dice 2; dice none; expect dice 0"),
    "end": ("", "end raiders", "expect winner raiders; refuse pass; end none; expect turn cap"),
    "fight": ("remove raider; set calm true", "fight", "expect calm false; expect winner none"),
    "give": ("", "give cap Brass key", "expect cap.has.brass-key true; expect has.brass-key true"),
    "skip": ("", "skip hel", "expect turn hel; expect segment 4"),
    "now": ("", "now tac", "expect turn tac; expect segment 1; pass; expect turn cap"),
    "order": ("", "order foe 2", "expect order cap foe sen shi hel tac eng"),
    "countdown": ("dice 14 6; chair torpedoes raider", "countdown 1 0", "dice 1 1 1 1; pass; expect dice 0"),
    "lift": ("skip hel; dice 18; evade", "lift 1", "expect raider.dc.resolute 16"),
    "damage": ("dice 2 3", "damage raider 2d6+30 fore", "expect raider.shields 0; expect raider.hull 40"),
    "section": ("dice 4", "section raider", "expect raider.damage.warp 1"),
    "hurt": ("", "hurt tac 11", "expect tac.level incapacitated; expect order cap sen shi hel eng foe"),
    "add": ("", "add scout 2 raiders far", "expect scout-1.range.resolute far; expect scout-2.range.raider short"),
    "remove": ("", "remove cap", "expect turn sen; set cap.present true; skip cap; expect round 2"),
    "surrender": ("", "surrender raider", "expect winner players; set raider.status active; expect winner none"),
    "reveal": ("", "reveal raider sr", "expect resolute.intel.raider.sr 10; expect resolute.intel.raider.wr unknown"),
    "narrate": ("", "narrate It is {very} quiet.", "expect turn cap"),
    "note": ("", "note A trap.", "expect turn cap"),
    "seat": ("", "seat sen Kim", "expect sen.player Kim"),
    "station": ("", "station cap tactical helm", "refuse brilliance; lock raider"),
    "rolls": ("", "rolls cap table", "brilliance; expect question dice"),
    "take": ("release raider", "take foe", "skip foe; expect turn foe"),
    "release": ("skip eng", "release raiders", "pass; expect round 2"),
    "propose": ("release raider", "propose on", "skip eng; pass; expect turn foe"),
    "accept": ("release raider; propose on; skip foe", "accept", "expect round 2"),
    "objective": ("", "objective live met", "expect winner players"),
    "place": ("", "place tac hold 3,1", "expect tac.deck hold; expect tac.at 3,1"),
    "blast": ("", "blast hold 6,1 1 99", "expect guard.level killed"),
    "shockwave": ("", "shockwave resolute far 5", "expect shuttle.hull 15"),
    "roll": ("dice 2 3", "roll 2d6+1", "expect rolled 6"),
    "check": ("dice 10", "check cap medicine strength", "expect rolled 10"),
    "group-check": ("dice 1 2", "group-check hold athletics fitness 5", "expect dice 0"),
    "opposed-check": ("dice 3 4", "opposed-check cap medicine strength sen medicine strength", "expect dice 0"),
    "affect": ("", "affect cap dazed 2", "expect cap.effects dazed"),
    "add-effect": ("", "add-effect smoke hold", "expect hold.effects smoke"),
    "add-deck": ("", "add-deck engine-room resolute", "expect engine-room.gravity true"),
    "add-weapon": ("", "add-weapon spear cap", "expect cap.weapon spear"),
    "add-action": ("refuse do technobabble", "add-action technobabble", "dice 1; do technobabble"),
    "add-person": ("", "add-person guard raiders hold Mo", "expect mo.deck hold"),
    "trigger": ("", "trigger later", "expect turn cap"),
}  # fmt: skip
# These need an episode, or a fight that runs on by itself.
TESTED_ELSEWHERE = ("scene", "continue", "detour", "encounter", "play-on")


@pytest.mark.parametrize(
    "name", [name for name, action in ACTIONS.items() if not action.uses_a_character and name not in TESTED_ELSEWHERE]
)
def test_each_ruling_works_is_logged_and_can_be_undone(name):
    setup, line, outcome = RULINGS[name]
    table = Table(STORY if name in ("objective", "trigger") else BRIDGE)
    table.play(setup)
    before = state(table.game)
    table.play(line)
    after = state(table.game)
    assert after[2] != before[2]
    table.play("undo")
    assert state(table.game) == before
    table.play("redo")
    assert state(table.game) == after
    table.play(outcome)


@pytest.mark.parametrize("scenario", [BRIDGE, GROUND], ids=["ships", "deck"])
def test_every_value_can_be_set_to_what_get_prints(scenario):
    table = Table(scenario)
    world = table.game.world
    owners = [world, *world.ships.values(), *list(world.people.values())[-2:], *world.decks.values()]
    for slot in (slot for owner in owners for slot in paths.settable(world, owner)):
        if (value := table.get(slot.path)) != "none" and (world.ships or slot.name != "aboard"):
            table.play(f"set {slot.path} {value}; expect {slot.path} {value}")


def test_what_cannot_be_set_names_the_command_that_does_it():
    table = Table()
    assert "`now PERSON`" in table.say("set turn tac")
    assert "`end SIDE`" in table.say("set winner players")
    assert "Set wounds" in table.say("set tac.level injured")


def test_what_follows_from_a_value_follows():
    Table().play("""
        set resolute.reinforced fore; set resolute.damage.shields 3; expect resolute.raised false
        expect resolute.reinforced none; set resolute.sr 9; expect resolute.sr 9
        set raider.hull 0; set raider.hull 99; expect raider.status active; expect raider.max-hull 99
        set RESOLUTE.Range.Raider Far Away; expect raider.range.resolute far
        set resolute.scanned.raider true; skip eng; tribbles
    """)


def test_an_officer_who_changes_sides_leaves_the_bridge():
    Table().play("set cap.side raiders; expect turn sen; suggest; set cap.side players; skip cap; expect round 2")


def test_a_fight_drawn_for_want_of_players_goes_on_when_one_sits_down():
    harmless = "\n".join(
        line for line in GROUND.splitlines() if not line.startswith(("ground =", "weapon =", "carries"))
    )
    walled = harmless.replace("#......", "#.....#").replace("#.~~...", "#.~~..#")
    Table(walled, autopilot="all").play("expect winner draw; expect round 100; seat gun Kim; expect turn gun")


def test_a_neutral_ship_arrives_at_the_range_that_is_named():
    Table().play("add asteroid 1 neutral long; expect resolute.range.asteroid long")


def test_only_asides_are_taken_while_a_question_waits():
    Table().play("""
        skip hel; range raider closer; refuse pass; refuse set raider.hull 1; refuse skip tac
        narrate They see it coming.; dice 20 1; expect question resist; answer yes; expect resolute.range.raider short
    """)


def test_a_player_who_leaves_in_mid_question_is_answered_for():
    Table(table_dice=True).play("brilliance; expect question dice; seat cap autopilot; expect turn sen")


def test_accept_answers_a_question():
    table = Table()
    table.play("skip sen; dice 11; scan raider")
    pick = table.say("suggest").split()[2].rstrip(".")
    table.play("accept; expect turn shi")
    assert table.game.world.intel["players"]["raider"].keys() > {"type", "raised", "armed"}
    other = Table()
    other.play(f"skip sen; dice 11; scan raider; answer {pick}")
    assert other.game.world.intel == table.game.world.intel


def test_the_players_cannot_make_rulings():
    for name, action in ACTIONS.items():
        if action.station == "gm":
            assert "--gm" in Table(gm=False).say(f"{name} x" if name in TESTED_ELSEWHERE else RULINGS[name][1])


def test_a_wreck_that_is_given_another_fate_has_a_hull_again():
    Table().play("set shuttle.hull 0; set shuttle.status surrendered; expect shuttle.hull 1")


def test_a_turn_is_given_on_a_deck_while_the_ships_have_theirs_and_nobody_loses_one():
    Table().play("""
        set eng.deck hold; skip shi; expect segment 3; now eng; expect turn eng; pass
        expect turn shi; expect segment 3; expect round 1; pass; expect turn hel
        now eng; now tac; expect turn tac; pass; expect turn hel; pass; expect turn eng-relief
    """)


def test_a_turn_is_given_on_a_bridge_while_the_decks_have_theirs():
    Table().play("""
        set eng.deck hold; skip eng; expect segment 7; now tac; expect segment 8; lock raider
        expect turn eng; expect round 1; skip cap; expect round 2; expect segment 9
    """)


def test_a_wreck_does_not_warp_out():
    Table().play("set shuttle.hull 0; set shuttle.warp-round 1; skip foe; pass; expect shuttle.status destroyed")
