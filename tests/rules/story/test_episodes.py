"""Scenes, choices and detours, played through line mode."""

import io
import sys

import pytest

from bridge import export
from bridge.cli import run
from rules.engine.game import Game
from rules.simulation import fitting
from rules.simulation.scenes import one_fight
from rules.state.difficulty import Difficulty
from scenarios.checking import check
from scenarios.format import sights
from scenarios.format.scenes import SceneModel
from scenarios.loading import parse
from tests.episodes import MANUAL, SHORT, TOLL
from tests.table import Table

TRIO = """
[people.mara]
name = "Mara"
stations = "captain, sensors"
[people.teo]
name = "Teo"
stations = "helm, tactical"
bridge = { communication = 9 }
[people.ife]
name = "Ife"
stations = "engineering, shields"
bridge = { science = 9 }
"""
HOLD = '''
[scenes.hold]
ashore = true
next = "call"
briefing = "{helm} has left the {ship}."
decks.bay.map = """
......
......
"""
people.cap = { deck = "bay", at = "0,0" }
people.thug = { like = "guard", side = "pirates", deck = "bay", at = "5,1" }
'''


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "toll.toml").write_text(TOLL, "utf-8")
    (tmp_path / "trio.toml").write_text(TRIO, "utf-8")

    def command(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        run(line.split())
        return "".join(capsys.readouterr())

    return command


def problems(tmp_path, text):
    (path := tmp_path / "episode.toml").write_text(text, "utf-8")
    return [each.removeprefix(f"{path}: ") for each in check(str(path))]


def test_the_manual_is_sound_and_leaves_nothing_out(tmp_path):
    assert problems(tmp_path, TOLL) == []
    own = SceneModel.model_fields.keys() - SceneModel.__base__.model_fields.keys()
    assert [each for each in (*own, *sights.names()) if f"`{each}`" not in MANUAL] == []


def test_another_crew_is_named_rolls_and_plays_every_scene(command):
    typed = "do listen\ndo bluff ife\nundo\ndo go\nget mara.ship\nscene thanks\nget teo.ship"
    told = command("play toll.toml --plain --gm --seed 1 --crew trio.toml --ship frigate", typed)
    assert "Captain Mara, please" in told
    assert "Pick the signal apart; Mara (mara) rolls" in told  # it is her station, though Ife is better
    assert "a fleet is coming; Teo (teo) rolls" in told
    assert "Ife tries “Announce that a fleet is coming”" in told
    assert "mara.ship = frigate" in told
    assert "teo.ship = frigate" in told
    assert "error" not in told


def test_a_save_needs_no_file_and_a_step_repeats_no_scene(command, tmp_path):
    command("play toll.toml --plain --save game", "do listen")
    (tmp_path / "toll.toml").unlink()
    assert "sealed case" in command("resume game --plain --gm", "do go\nend players\ncontinue")
    game = Table(TOLL).game
    assert b"Lantern" in game.store.step(0).origin
    assert b"Lantern" not in game.store.step(0).position.settled


def test_the_rules_as_written_hold_in_later_scenes(command):
    assert "extras = none" not in command("play toll.toml --plain", "do go\nget extras")
    assert "extras = none" in command("play toll.toml --plain --rules-as-written", "do go\nget extras")


def test_text_follows_the_flags():
    assert "sealed case" not in Table(TOLL).play("dice 20; do bluff; expect winner players")
    assert "sealed case" in Table(TOLL).play("set flags.trust 1; dice 20; do bluff")


def test_an_override_takes_the_other_way():
    Table(SHORT).play(
        "dice 10; do bluff; expect scene harbour; override 3 cap; expect scene trap; undo; expect scene harbour"
    )


def test_real_dice_pause_a_choice_and_the_next_scene():
    table = Table(TOLL, autopilot="enemies", table_dice=True)
    table.play("do bluff; expect question dice; answer 1; expect scene flare; expect question dice")
    Table(game=Game(table.game.store)).play("expect scene flare; answer 5; scene ashes; expect winner neutral")


def test_twins_that_differ_only_in_later_scenes_look_alike():
    other = (
        TOLL.replace('like = "rescue"', 'like = "ambush"').replace("lifeboats", "SECRET").replace("hiding", "SECRET")
    )
    other = other.replace("ashes", "doom").replace("Somebody laughs", "SECRET").replace("carrier tone", "SECRET")
    shown = []
    for table in (Table(TOLL, gm=False), Table(other, gm=False)):
        lines = ("status", "actions", "do listen", "scenes", "scene x", "do x", "continue", "help scene", "log")
        shown.append(([table.say(line) for line in lines], table.game.view().world, export.render(table.game)))
    assert shown[0] == shown[1]


def test_a_detour_comes_back_with_the_damage():
    table = Table(TOLL, autopilot="enemies")
    table.play("do listen; encounter raider 2; expect calm false; refuse detour chase; set resolute.hull 9")
    table.play("end players; continue; expect scene call; expect resolute.hull 9; refuse do listen")
    table.play("do go; set lantern.hull 7; detour long-gallery; end draw; continue; expect lantern.hull 7")
    table.play("refuse detour nowhere; expect scene flare")


def test_an_encounter_has_the_enemy_in_its_first_round_and_can_be_won():
    table = Table(TOLL)
    table.play("encounter raider; expect round 1")
    assert "raider-pilot" in table.get("order")
    table.play("set raider.hull 0; expect winner players")


def test_a_party_goes_ashore_and_gets_its_ship_back():
    table = Table(SHORT + HOLD)
    assert "cap has left the ours." in table.play("set ours.hull 12; scene hold; expect cap.deck bay")
    table.play("refuse get ours.hull; end players; continue; expect ours.hull 12; expect cap.stations captain helm")


def test_a_lost_ship_and_a_dead_captain_do_not_stop_the_story():
    Table(SHORT).play(
        "do assist; set ours.hull 0; continue; expect scene gaol; expect winner none; expect ours.hull 50"
    )
    Table(SHORT + HOLD).play("scene hold; set cap.wounds 99; continue; do assist; expect turn new-captain")


@pytest.mark.parametrize("seed", range(3))
def test_an_empty_table_plays_to_an_end_and_has_a_log(seed):
    game = Table(TOLL, autopilot="all", seed=seed).game
    assert game.world.is_over
    log = export.render(game)
    assert "## Scene 1: A voice in the glare" in log
    assert "climbs out of the glare" in log or "lifeboats" in log


def test_the_log_has_each_fight():
    table = Table(TOLL, autopilot="enemies")
    table.play("do go; pass; end players; continue")
    log = export.render(table.game)
    assert "Scene 2: The Lantern's Last Hour, round 1" in log
    assert "Keep the Lantern alive" in log
    assert "Won, in 3 scenes." in export.render(table.game, "html")


def test_officers_obey_a_lone_captain_in_every_scene():
    table = Table(TOLL, autopilot="officers", gm=False)
    crew = {station: each.id for each in table.game.world.people.values() for station in each.stations}
    table.play(
        f"command {crew['shields']} shields up; expect resolute.raised true; do go; expect turn {crew['captain']}"
    )
    told = table.play(f"command {crew['sensors']} scan lantern; command {crew['helm']} range nobody closer; pass")
    assert "scans Lantern" in told
    assert "cannot `range nobody closer`" in told
    table.play(f"expect turn {crew['captain']}")


def test_scenes_that_lead_round_at_once_are_refused():
    circle = "".join(f'[scenes.{a}.events.on]\nwhen = "round > 0"\ndo = "scene {b}"\n' for a, b in ("ab", "ba"))
    Table(SHORT + circle).play("refuse scene a; expect scene call")


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ('lost = "ashes"', "", "scenes.ashes: no scene leads here"),
        ('ending = "lost"', "", "scenes.ashes: it cannot be left"),
        ('ending = "lost"', 'next = "ashes"', "scenes.ashes: no way from here leads to an end"),
        ('lost = "ashes"', 'lost = "ahses"', "scenes.flare.lost: there is no scene 'ahses'. Did you mean ashes?"),
        ('"scene thanks"', '"scene thanks", "narrate x"', "scenes.call.actions.bluff.success[2]: `scene` goes there"),
        ("{captain}", "{captian}", "scenes.call.briefing: {captian} is not a name"),
        ("[if flags.trust >= 1]", "[if trust]", "scenes.thanks.briefing:"),
        ('"trader"', '"tradr"', "scenes.call.picture:"),
        ('"rescue"', '"rescu"', "scenes.flare.like: there is no scenario"),
    ],
)
def test_check_finds(tmp_path, old, new, found):
    assert [each[: len(found)] for each in problems(tmp_path, TOLL.replace(old, new))] == [found]


def test_simulate_takes_one_scene(command):
    assert '"runs": 2' in command("simulate toll.toml --scene flare --runs 2 --jobs 1 --json --crew trio.toml")
    assert "call is a scene of talk" in command("simulate toll.toml --scene call")


def test_a_difficulty_fits_the_later_fights(monkeypatch):
    monkeypatch.setattr(fitting, "BUDGET", 60_000)
    world = parse(TOLL, "toll").world
    found = fitting.fit(world, Difficulty("easy"))
    found.apply(world)
    assert found.notch
    assert one_fight(world).ships["gleaner-1"].max_hull != 80
