"""The sentences of the starship rules that the worked cases leave out."""

import pytest

from tests.table import BRIDGE, Table

EXTRAS = f'extras = ["restore", "target", "hail"]\n{BRIDGE}'
AT_WARP = f"at_warp = true\n{BRIDGE}"
SECOND_RAIDER = f"""{BRIDGE}
[ships.second]
side = "raiders"
hull = 30
impulse = 4
[people.mate]
ship = "second"
stations = ["helm"]
initiative = 6
"""
GUNNER = f"""{BRIDGE}
[people.mate]
ship = "resolute"
stations = ["tactical", "helm", "engineering"]
initiative = 9
"""

RULES = {
    "a natural 20 meets any DC": "skip sen; modify 50; dice 20; scan raider; expect resolute.intel.raider.type corsair",
    "a natural 1 can succeed": "skip sen; modify -5; dice 1; scan raider; expect resolute.intel.raider.type corsair",
    "a step is a full 5": "skip sen; dice 10; scan raider; expect question none",
    "natural rolls mean nothing when opposed": """
        set foe.bridge.physical 30; skip hel; dice 20 1; maneuver raider fore aft
        expect raider.facing.resolute fore""",
    "two advantages are one": """
        set resolute.impulse 9; skip hel; flee; answer yes; pass; dice 13 2; reroute sr impulse
        dice 1 20 2; pass; expect resolute.range.raider long""",
    "an order with nothing to do is refused": """
        skip hel; set resolute.range.raider point-blank; refuse range raider closer
        set resolute.range.raider far; refuse range raider farther; refuse flee off; refuse pursue off
        refuse pursue raider; skip eng; refuse repair hull; set resolute.hull 1; refuse repair warp""",
    "nobody resists for a neutral ship": "skip hel; range shuttle farther; expect resolute.range.shuttle medium",
    "a range is between two ships": "skip hel; range raider closer; answer no; expect resolute.range.shuttle short",
    "a ship that cannot pilot gets no dexterity, and cannot resist": """
        set raider.damage.impulse 3; expect resolute.dc.raider 15
        skip hel; range raider closer; expect question none; expect resolute.range.raider short""",
    "countdowns resolve in the order started": """
        set raider.raised false; skip tac; dice 11 6; torpedoes raider; skip foe; dice 10; shields up
        skip eng; dice 1 1 1 1 1 1; pass; expect raider.hull 39; expect raider.raised true; expect raider.shields 30""",
    "torpedoes at a ship that leaves are lost": """
        skip tac; dice 11 6; torpedoes raider; set raider.status escaped; expect winner players""",
    "a torpedo strikes the arc that faced the launch": """
        skip tac; dice 11 1; torpedoes raider; set raider.facing.resolute aft; set raider.reinforced aft
        skip cap; dice 1 1 1 1 1 1; pass; expect raider.hull 39""",
    "with no officer left torpedoes strike at once": """
        skip tac; dice 11 6; torpedoes raider; set raider.hull 1; set raider.shields 0; remove foe
        dice 1 1 1 1 1 1; set resolute.hull 0; expect raider.status destroyed; expect winner draw""",
    "those aboard share a ship's fate": "set raider.hull 0; expect guard.level killed",
    "a reinforced arc is never below tier 1": """
        set resolute.sr 30; skip shi; reinforce fore; skip foe; dice 11 6; phasers resolute
        expect resolute.shields 34""",
    "ruggedness raises the section threshold": """
        set raider.ruggedness 1; skip tac; dice 11 4 4 5 11 4 5 5 4; phasers raider; expect raider.damage.warp 1""",
    "a destroyed ship makes no section roll, and the other banks hold": """
        set raider.hull 1; set raider.shields 0; skip tac; dice 20 6 6 6 6 6; phasers raider; expect winner players""",
    "damage stops at level 3": "set raider.damage.warp 3; dice 4; section raider; expect raider.damage.warp 3",
    "damage leaves a speed of at least 1, and never raises 0": """
        set shuttle.damage.impulse 2; expect shuttle.impulse 1; set shuttle.damage.warp 1; expect shuttle.warp 0""",
    "damage is −2 a level": """
        set resolute.damage.sensors 2; skip sen; dice 9; scan raider; expect resolute.intel.raider.type unknown
        set resolute.damage.impulse 1; skip hel; dice 15; evade; expect raider.dc.resolute 20""",
    "offline sensors stop scans, jamming and locks": """
        set resolute.damage.sensors 3; skip sen; refuse scan raider; refuse ewar raider
        skip tac; refuse lock raider""",
    "offline impulse leaves only Warp Out": """
        set resolute.damage.impulse 3; skip hel; refuse evade; refuse flee; refuse range shuttle closer; warp
        set resolute.damage.warp 3; expect resolute.warp-round none""",
    "lowered shields end reinforcement": """
        skip shi; reinforce aft; skip shi; dice 14; shields down; expect resolute.reinforced none""",
    "shields at 0 stay raised": "damage resolute 40 fore; expect resolute.raised true",
    "the sooner of two shield orders holds": """
        dice 2; chair shields down; skip shi; dice 13; shields down; pass; expect resolute.raised false""",
    "a slower second order changes nothing": """
        dice 14; chair shields down; skip shi; dice 1; shields down; pass; expect resolute.raised false""",
    "a still object is covered without a roll, until the range passes short": """
        set shuttle.impulse 0; skip shi; reinforce fore; skip shi; cover shuttle; expect resolute.reinforced none
        range shuttle farther; expect resolute.covering none""",
    "a failed cover leaves the reinforcement": """
        skip shi; reinforce fore; skip shi; dice 1; cover shuttle; expect resolute.reinforced fore""",
    "what cover cannot stop falls on the object": """
        set resolute.shields 2; skip shi; dice 4; cover shuttle; skip foe; dice 20 3 4 3; phasers shuttle
        expect shuttle.hull 15; expect shuttle.damage.impulse 1; expect resolute.hull 60""",
    "an object has one coverer": """
        set raider.covering shuttle; skip shi; refuse cover shuttle""",
    "a banked total is offered in an opposed check, after both rolls": """
        dice 15; brilliance; skip hel; dice 1 10; maneuver raider fore aft; answer cap
        expect raider.facing.resolute aft""",
    "a banked total is no critical": """
        dice 13; brilliance; skip tac; dice 1 1 1 1; phasers raider 1; answer cap; expect raider.shields 27""",
    "a banked total takes away a natural 1": """
        dice 8; brilliance; skip eng; dice 1 2; reroute sr wr; answer cap
        expect resolute.damage.weapons 0; expect resolute.wr 17""",
    "a roll that banks cannot be replaced": """
        dice 20; brilliance; dice 6; scan raider; answer no; skip eng; dice 1; tribbles; expect eng.banked 8""",
    "brilliance lasts through the chase": """
        dice 20; brilliance; skip hel; flee; answer yes; skip foe; dice 1 5 5; pass; answer cap
        expect resolute.range.raider long; expect cap.banked none""",
    "a pursuer that wins at point-blank ends the chase": """
        set resolute.range.raider point-blank; skip hel; flee; answer yes; skip foe; dice 1 20 20; pass
        expect resolute.fleeing false; expect raider.pursuing none""",
    "a ship that can no longer pilot leaves the chase": """
        skip hel; flee; answer yes; set raider.damage.impulse 3; expect raider.pursuing none
        remove hel; expect resolute.fleeing false""",
    "a fleeing ship shows its aft to a hostile newcomer": """
        skip hel; flee; answer no; dice 1; add fighter; expect resolute.facing.fighter aft
        expect fighter.facing.resolute fore""",
    "a maneuver ends the chase for all": """
        skip hel; flee; answer yes; now hel; dice 1 20; maneuver raider fore aft; expect raider.pursuing none""",
    "ramming uses the SRs on the sheets, shields up or not": """
        set resolute.range.raider point-blank; set raider.damage.shields 3; set resolute.damage.shields 2
        set raider.hull 99; skip hel; dice 15 5 1 1; ram raider; expect raider.hull 51; expect resolute.shields 0""",
    "a lock stops at 5, starts again on another target, and waits for its own": """
        set resolute.lock 5; skip tac; lock raider; expect resolute.lock 5
        skip tac; dice 1 1; phasers shuttle; expect resolute.lock 5; skip tac; lock shuttle; expect resolute.lock 1""",
    "a lock arms the ship, once a round": "chair lock raider; expect resolute.armed true; skip tac; refuse lock raider",
    "a launcher fires once a round": "dice 1; chair torpedoes raider; skip tac; refuse torpedoes raider",
    "a far bank reaches Far Away": """
        set resolute.phasers fore:20:far fore; set resolute.range.raider far; skip tac; refuse phasers raider 2
        dice 17 1 1 1 1 1; phasers raider; expect raider.shields 25""",
    "a repair removes a level for each step": """
        set resolute.damage.warp 2; skip eng; dice 7; repair warp; expect resolute.damage.warp 2
        skip eng; dice 13; repair warp; expect resolute.damage.warp 0""",
    "a re-route needs a source of 5 and a receiver that is online": """
        set resolute.wr 4; set resolute.damage.sensors 3; skip eng
        refuse reroute wr sr; refuse reroute sr sr; refuse reroute sr sensors""",
    "re-routed power leaves torpedoes and shield strength alone": """
        dice 12 2; chair reroute sr wr; expect resolute.torpedo-wr 17; expect resolute.shields 40
        skip eng; refuse reroute wr sr""",
    "a natural 1 fails a re-route whatever the total": """
        skip eng; modify -10; dice 1; reroute sr wr; expect resolute.wr 12; expect resolute.damage.weapons 2""",
    "power to sensors gives advantage": """
        dice 17 2; chair reroute wr sensors; dice 1 5; scan raider; expect resolute.intel.raider.type corsair""",
    "emergency warp is at least this round, and never later": """
        skip hel; warp; skip eng; dice 20; emergency-warp; expect resolute.warp-round 1
        now eng; dice 1; emergency-warp; expect resolute.warp-round 1""",
    "tribbles need the scanned ship to be in the fight": """
        skip sen; dice 3; scan shuttle; remove shuttle; skip eng; refuse tribbles""",
    "a newcomer acts from the next round": """
        dice 20; add fighter; expect order cap sen shi hel tac eng foe; skip foe; pass; expect fighter.status active""",
}  # fmt: skip
OTHER_FIGHTS = {
    "a quarry must shake off every crewed hostile in one round": (SECOND_RAIDER, """
        set resolute.range.raider far; set resolute.range.second long; skip hel; flee; answer no; answer no
        skip cap; expect resolute.status active; expect resolute.range.raider far
        skip mate; pass; expect resolute.status escaped"""),
    "BANKS leaves the rest for another officer": (GUNNER, """
        skip tac; refuse phasers raider 3; dice 1; phasers raider 1; skip mate; dice 17 1 1 1; phasers raider
        expect raider.shields 27"""),
    "the highest evasion counts, and the first at the helm is the helm officer": (GUNNER, """
        expect raider.dc.resolute 16; skip hel; dice 15; evade; skip mate; dice 18; evade; expect raider.dc.resolute 22
        skip tac; expect raider.dc.resolute 18"""),
    "at warp there is no ram, warp or beam, and a chase compares warp speeds": (AT_WARP, """
        set resolute.range.raider point-blank; set resolute.raised false; set raider.raised false
        skip hel; refuse ram raider; refuse warp; flee; answer yes; skip eng; refuse beam raider tac
        skip foe; dice 1 20 2; pass; expect resolute.range.raider short"""),
    "jamming stops hails both ways": (EXTRAS, """
        skip sen; dice 13; ewar raider; answer jam; skip foe; refuse hail resolute; pass; refuse hail raider"""),
    "neither the fearless nor the players surrender to a hail": (EXTRAS, """
        set raider.shields 0; set raider.fearless true; set resolute.shields 0; dice 20; hail raider
        skip foe; dice 20; hail resolute; expect winner none"""),
    "an aim needs a scan, and lapses": (EXTRAS, """
        skip sen; refuse target raider warp; dice 6; scan raider; skip sen; dice 6; target raider warp
        skip sen; dice 1; section raider; expect raider.damage.sensors 1"""),
}  # fmt: skip
CASES = {rule: (BRIDGE, script) for rule, script in RULES.items()} | OTHER_FIGHTS


@pytest.mark.parametrize("rule", CASES)
def test_rule(rule):
    scenario, script = CASES[rule]
    Table(scenario).play(f"{script}\nexpect dice 0")


def test_initiative_ties_go_to_dexterity_then_the_players_then_file_order():
    scenario = "[people.foe]" + BRIDGE.split("[people.foe]")[1].split("[people.guard]")[0]
    head, tail = BRIDGE.replace(scenario, "").split("[people.cap]")
    tied = f"{head}{scenario}[people.cap]{tail}"
    for total in (20, 18, 16, 14, 12, 10):
        tied = tied.replace(f"initiative = {total}\n", "initiative = 8\n")
    Table(tied).play("expect order hel shi tac foe cap sen eng")


def test_an_order_shows_until_that_officers_turn_ends():
    table = Table()
    table.play("command hel Bring us about; skip hel")
    assert "Bring us about" in table.say("status")
    table.play("pass")
    assert "Bring us about" not in table.say("status")


def test_a_fight_with_only_the_autopilot_is_a_draw_after_100_rounds():
    harmless = "\n".join(
        line for line in BRIDGE.splitlines() if not line.startswith(("phasers", "launchers", "impulse", "warp"))
    )
    Table(harmless.split("[people.guard]")[0], autopilot="all").play("expect winner draw; expect round 100")
