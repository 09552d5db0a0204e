"""The screens beside another window: the table's, and the GM's console."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

import pytest

from bridge.pace import Pace
from bridge.saves import autosave
from tests.endurance.test_storage import resumed, saved
from tests.screens import playing


@asynccontextmanager
async def beside_line_mode(script="", **options):
    """A screen, and a function that plays lines in another window and lets the screen hear of them."""
    path, _ = saved(script=script)
    async with playing(autosave.resume(path), resumed=True, **options) as player:
        with resumed(path) as other:

            def elsewhere(lines):
                other.console.news()
                other.play(lines)
                player.app.screen.hear_other_windows()

            yield player, elsewhere


async def test_a_step_shows_with_no_key_pressed():
    path, _ = saved(script="")
    async with playing(autosave.resume(path), resumed=True) as player:
        with resumed(path) as other:
            other.play("narrate The lights fail.")
        async with asyncio.timeout(20):
            while "The lights fail." not in player.text:
                await asyncio.sleep(0.01)


@pytest.mark.parametrize("keys", [[], ["down", "down"], ["c"], ["3"], [":", "p", "a"], ["pageup"]])
async def test_a_secret_step_changes_nothing_at_all(keys):
    async with beside_line_mode("pass; undo") as (player, elsewhere):
        player.tap(*keys)
        canvas, prompt = player.app.screen.surface.canvas, player.app.screen.session.prompt
        for secret in ("note A trap", "set raider.hull 7", "dice 4", "undo", "hurt guard 3", "lock-table on"):
            elsewhere(secret)
            assert player.app.screen.surface.canvas is canvas and player.app.screen.session.prompt is prompt


async def test_rulings_on_a_hidden_ship_and_secret_rolls_change_nothing_at_all():
    async with beside_line_mode("set shuttle.hidden true") as (player, elsewhere):
        canvas = player.app.screen.surface.canvas
        secrets = ("damage shuttle 1", "secret roll 2d6", "secret check cap science intelligence 10", "set flags.x 1")
        for secret in (*secrets, "secret affect all omen on", "set shuttle.range.resolute far", "place guard hold 2,1"):
            elsewhere(secret)
            assert player.app.screen.surface.canvas is canvas, secret


async def test_a_key_for_a_turn_that_has_just_passed_does_nothing():
    async with beside_line_mode() as (player, elsewhere):
        elsewhere("skip hel")
        player.tap("space", gap=0.2)
        assert player.game.get("turn") == "hel" and "that key did nothing" in player.text
        player.tap("space")
        assert player.game.get("turn") == "tac"


async def test_typing_goes_on_through_a_new_turn_and_must_be_confirmed():
    async with beside_line_mode() as (player, elsewhere):
        player.tap(":", "p", "a")
        elsewhere("skip hel")
        player.tap("s", "s", "enter", gap=0.1)
        assert player.game.get("turn") == "hel" and "moved on in another window" in player.text
        player.tap("enter")
        assert player.game.get("turn") == "tac"


async def test_dice_half_typed_outlast_a_narration():
    async with beside_line_mode("skip tac; rolls tac table; torpedoes raider") as (player, elsewhere):
        player.tap("1")
        elsewhere("narrate The lights fail.")
        player.type("9")
        assert ": 19 " in "".join(each.text(False) for each in player.game.log())


async def test_a_ruling_half_typed_goes_through_whatever_the_table_does():
    async with beside_line_mode(gm=True) as (gm, elsewhere):
        gm.tap("j", *"Imre is")
        elsewhere("pass; pass")
        gm.tap(*" the spy", "enter", gap=0.1)
        assert gm.game.world.notes == ["Imre is the spy"] and gm.game.get("turn") == "shi"


async def test_another_windows_step_is_played_out():
    async with beside_line_mode("skip tac", pace=Pace.FULL) as (player, elsewhere):
        elsewhere("dice 19; phasers raider")
        assert player.app.screen.projector.playing


async def test_a_locked_table_opens_undoes_and_exports_no_secret(data_folder):
    async with beside_line_mode("note It is a trap") as (player, elsewhere):
        player.tap("ctrl+g")
        assert "It is a trap" in player.text
        elsewhere("lock-table on")
        for keys in ([], ["ctrl+g"], ["8", "g"], ["escape", "u"], ["ctrl+e", "s"], ["escape", "ctrl+l"]):
            player.tap(*keys)
            assert "trap" not in player.text and (not keys or "locked" in player.text)
        assert player.game.world.notes and not (data_folder / "logs").exists()
        elsewhere("lock-table off")
        player.tap("ctrl+g")
        assert "It is a trap" in player.text


async def test_the_console_locks_the_table_and_plays_an_enemy_out_of_its_sight():
    async with beside_line_mode("skip eng", gm=True) as (gm, elsewhere):
        gm.tap("ctrl+l", "escape")
        assert "TABLE LOCKED" in gm.text and "45/45" in gm.text
        elsewhere("pass")
        gm.tap("5", "l")
        assert gm.game.get("raider.lock", gm=True) == "1" and gm.app.screen.session.tab.name == "gm"


async def test_an_action_that_the_gm_hands_out_is_on_the_tables_menu_at_once():
    async with beside_line_mode("skip eng") as (player, elsewhere):
        elsewhere("add-action technobabble resolute; dice 20")
        await player.click("Technobabble")
        assert player.game.get("resolute.effects") == "technobabble"


@pytest.mark.parametrize("open_meanwhile", [[], [":"]])
async def test_a_prompt_that_is_opened_after_the_news_needs_no_confirming(open_meanwhile):
    async with beside_line_mode() as (player, elsewhere):
        player.tap(*open_meanwhile)
        elsewhere("skip hel")
        player.tap("escape", ":", *"pass", "enter")
        assert player.game.get("turn") == "tac"


async def test_a_locked_table_cannot_take_the_turn_of_the_gms_enemy():
    async with beside_line_mode("lock-table on") as (player, elsewhere):
        elsewhere("skip foe")
        player.tap("enter", "a", "g")
        assert player.game.get("turn") == "foe" and "in their own window" in player.text


@pytest.mark.parametrize(("seed", "size"), [(0, (80, 24)), (1, (120, 34))])
async def test_the_console_takes_any_keys_and_clicks_while_things_come_and_go(seed, size):
    rng = Random(seed)
    keys = [*"abcdefghijklmnopqrstvwxyz*#%&!=-.,]2", *["enter"] * 14, *["down"] * 8, "tab", "right", "escape", "escape"]
    lines = ["add raider", "add guard", "add-deck engine-room", "affect all smoke 2", "note x", "pass", *["undo"] * 4]
    path, _ = saved()
    async with playing(autosave.resume(path), size, gm=True) as gm:
        with resumed(path) as other:
            for _ in range(150):
                if (draw := rng.random()) < 0.15:
                    other.console.news()
                    other.say(rng.choice(lines))
                    gm.app.screen.hear_other_windows()
                elif draw < 0.3:
                    gm.app.screen.click_at(rng.randrange(size[0]), rng.randrange(3, size[1] - 1))
                else:
                    gm.tap(rng.choice(keys))
                assert "CONSOLE" in gm.text
