"""`override` goes back to a roll, and plays on from its new total."""

from bridge.saves import autosave
from scenarios.loading import parse
from tests.table import BRIDGE, GROUND, Table


def test_a_miss_becomes_a_hit_and_a_hit_a_miss():
    table = Table()
    table.play("skip tac; dice 2 1 2 3; phasers raider 1; override 17; expect raider.shields 24; expect turn eng")
    table.play("override 16; expect raider.shields 30; undo; expect raider.shields 24; undo; expect raider.shields 30")


def test_the_log_holds_the_new_roll_in_place_of_the_old():
    table = Table()
    table.play("dice 3; brilliance; override 25")
    rolls = [line for line in table.say("log").splitlines() if "thinks ahead" in line]
    assert rolls == ["  Total 25. cap thinks ahead: 3 + 4 knowledge + 3 charisma + 15 GM's ruling = 25."]


def test_later_turns_and_rulings_are_kept():
    Table().play("""
        dice 3; brilliance; pass; reinforce fore; set raider.hull 9; override 25 cap
        expect cap.banked 25; expect resolute.reinforced fore; expect raider.hull 9; expect turn hel
    """)


def test_the_total_is_no_critical():
    Table().play("skip tac; dice 20 1 1 1 5; phasers raider 1; override 30; expect raider.damage.weapons 0")


def test_a_roll_from_before_the_first_line_can_be_overridden_after_a_restart(tmp_path):
    scenario = parse(BRIDGE.replace("initiative = 8\n", ""), "test.toml")
    autosave.close(autosave.start(scenario, tmp_path / "game"))
    game = autosave.resume(tmp_path / "game")
    Table(game=game).play("override 30; expect turn foe; override 1; expect order cap sen shi hel tac eng foe")
    autosave.close(game)


def test_faces_typed_for_one_roll_never_go_to_another():
    table = Table(table_dice=True)
    table.play("set raider.sr 30; skip tac; phasers raider; answer 15; answer 6; expect raider.shields 24")
    assert "`answer 6` no longer fits" in table.play("override 1; expect raider.shields 30; expect question dice")


def test_a_new_hit_asks_for_its_damage():
    Table(table_dice=True).play(
        "skip tac; phasers raider 1; answer 2; override 17; answer 1 2 3; expect raider.shields 24"
    )


def test_an_action_is_not_replayed_for_someone_else():
    table = Table(GROUND)
    table.play("set gun.side drones; set gun.wounds 8; modify 2; dice 1 1 1; fire gun; dice 3 3 3; dodge; dice none")
    table.play("override 9 lead; expect gun.active false; expect turn vet; expect vet.dodge 0")


def test_an_earlier_override_keeps_a_later_one_only_if_its_roll_is_still_made():
    table = Table()
    table.play("dice 1; brilliance; skip hel; dice 5; evade; override 30; override 9 cap")
    table.play("expect cap.banked 9; expect raider.dc.resolute 30")
    table = Table()
    table.play("skip sen; dice 6; scan raider; skip eng; dice 5; tribbles; override 30; dice none; dice 1; evade")
    table.play("override 2 sen; expect eng.banked none")
    assert table.game.world.overrides == {}


def test_with_no_roll_there_is_nothing_to_override():
    assert Table().say("override 5") == "error: nobody has made a roll yet."
