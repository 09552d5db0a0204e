"""The title screen, seats before a game, resuming and campaigns."""

import subprocess
import sys

import pytest

from bridge import preparation
from bridge.saves import autosave, saved_games
from bridge.tui.kit.palette import palette_for
from rules.engine.game import seat_table
from scenarios.loading import load
from tests.screens import playing
from tests.table import Table


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """An enemy who moves first could otherwise break what a test has just mended."""
    monkeypatch.setattr(preparation, "any_seed", lambda: 5)


def saved(script, name="border-patrol"):
    scenario = load(name)
    seat_table(scenario.world, 1, "none")
    game = autosave.start(scenario)
    Table(game=game).play(script)
    autosave.close(game)
    return autosave.path_of(game)


async def test_a_lone_player_picks_a_scenario_and_one_seat():
    async with playing() as player:
        assert "Continue" not in player.text
        await player.press("s", "enter")
        assert "Kessary Line" in player.text
        await player.press("o", "t", "b")
        assert [each.id for each in player.game.view().crew if not each.autopilot] == ["tamsin"]
        assert len(saved_games.paths()) == 1


async def test_real_dice_chosen_before_the_game_are_asked_for_initiative():
    async with playing() as player:
        await player.press("s", "enter", "d", "b")
        assert "Ada rolls initiative: roll 1d20" in player.text


async def test_continue_returns_to_the_same_question_with_a_recap():
    saved("skip noor; dice 20; scan talon")
    async with playing() as player:
        await player.press("c")
        assert "Resumed Border Patrol" in player.text
        assert "Noor, pick 2 readings" in player.text
        assert "Noor scans Iron Talon" in player.text


async def test_leaving_for_the_title_frees_the_save():
    path = saved("pass")
    async with playing() as player:
        await player.press("c")
        await player.choose("title")
        assert "Continue" in player.text
        autosave.close(autosave.resume(path))


async def test_a_damaged_save_and_a_broken_scenario_are_named_and_the_rest_still_work(data_folder):
    good = saved("pass")
    (good.parent / "bad.bridgewatch").write_bytes(good.read_bytes()[:5000])
    (data_folder / "scenarios").mkdir()
    (data_folder / "scenarios" / "typo.toml").write_text('title = "Typo"\nrnge = "far"')
    async with playing(size=(140, 45)) as player:
        await player.press("s", *"typo", "enter")
        assert "Did you mean range?" in " ".join(player.text.split())
        await player.press("escape", "c")
        assert "damaged" in player.text
        await player.press("g", "down", "enter")
        assert "Resumed" in player.text


async def test_a_campaign_goes_on_from_the_debrief_through_a_refit():
    saved("set resolute.hull 31; set resolute.damage.warp 2; end players")
    async with playing() as player:
        await player.press("c", "c", *"border", "enter", "r")
        await player.click("Mend the warp")
        await player.press("escape", "b")
        assert player.game.view().fleet[0].damage["warp"] == 0
        assert next(each.standing for each in player.game.log() if each.kind == "round")["resolute"][0] == 31


async def test_the_light_theme_is_remembered_and_no_color_has_none(monkeypatch):
    async with playing() as player:
        await player.press("l")
    async with playing() as player:
        assert player.app.palette.colours == palette_for(light=True).colours
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing() as player:
        await player.press("t")
        strips = player.app.screen.surface.render_lines(player.app.size.region)
        assert not any(segment.style.color or segment.style.bgcolor for strip in strips for segment in strip)


async def test_a_quick_encounter_begins_in_three_keys():
    async with playing() as player:
        await player.press("f", "ctrl+r", "b")
        assert player.game.world.title == "Quick encounter"


async def test_a_crew_from_the_editor_plays_bundled_scenarios_until_its_file_goes(data_folder):
    async with playing() as player:
        await player.press("e", "enter", *"Us", "enter", "down", "down", *"Mo", "ctrl+s", "escape", "escape")
        await player.press("s", "up", "enter")
        assert "Mo, sensors, shields" in player.text
        await player.press("enter")
    async with playing() as player:
        await player.press("s")
        assert "Our crew: Us" in player.text
        await player.press("enter", "b")
        assert (player.game.world.title, player.game.world.people["mo"].ship) == ("Border Patrol", "resolute")
    (data_folder / "crews" / "us.toml").unlink()
    async with playing() as player:
        await player.press("s", "enter", "b")
        assert "ada" in player.game.world.people


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+c"])
async def test_quitting_in_the_middle_of_a_word_leaves_a_draft_that_the_title_points_to(key):
    async with playing() as player:
        await player.press("e", "enter", *"Night", key)
    async with playing() as player:
        assert "1 draft to finish" in player.text
        await player.press("e")
        assert "Night" in player.text


def test_the_title_screen_comes_up_without_the_loader_or_the_editor():
    code = "import sys, bridge.tui.lobby.title; "
    code += "print({'pydantic', 'scenarios.loading', 'bridge.tui.editor'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


async def test_the_titles_rules_show_the_groups_own_numbers(data_folder):
    data_folder.mkdir(parents=True, exist_ok=True)
    (data_folder / "house-rules.toml").write_text("hail_dc = 23")
    async with playing(size=(140, 45)) as player:
        await player.press("r", *"hail")
        assert "23" in player.text


async def test_the_page_for_a_briefing_is_light_when_the_rest_is():
    async with playing() as player:
        await player.press("l", "e", "3", "n", "down", "down", "enter")
        await player.pilot.pause()
        assert player.app.screen.area.styles.background.hex.lower() == palette_for(light=True).colours["ground"]
