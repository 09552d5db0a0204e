"""Keyboards, layouts and colours as terminals really send and show them."""

import asyncio
import re

import pytest
from rich.color import ColorSystem
from textual import events
from textual.widgets import Input

from bridge.tui.app import Bridgewatch
from bridge.tui.game.screen import GameScreen
from bridge.tui.kit.palette import COLOURS
from tests.bridge.test_away_tab import cursor
from tests.bridge.test_stations import bundled
from tests.decks import fight
from tests.screens import playing
from tests.table import GROUND, new_game

LARGE = (140, 45)


async def test_alt_with_a_letter_takes_no_action():
    async with playing(new_game(GROUND)) as player:
        player.app.screen.on_key(events.Key("alt+d", "d"))
        assert player.game.store.cursor == 0
        player.tap("d")
        assert player.game.store.cursor == 1


@pytest.mark.parametrize("keys", [None, (), ("e",)], ids=["game", "title", "editor"])
async def test_a_letter_of_another_layout_says_why_it_does_nothing(keys):
    async with playing(new_game() if keys is None else None) as player:
        await player.press(*keys or (), "ф")
        assert "Keys are Latin letters" in player.text


@pytest.mark.parametrize("name", ["山田\u3000太郎", "علی\u200cرضا"])
@pytest.mark.parametrize("pasted", [False, True])
async def test_a_name_keeps_its_wide_spaces_and_non_joiners(name, pasted):
    async with playing(new_game()) as player:
        await player.choose("seats")
        await player.press("enter", "p")
        for event in [events.Paste(name)] if pasted else [events.Key(each, each) for each in name]:
            player.app.post_message(event)
        await player.press("enter")
        assert name in [each.player for each in player.game.view().crew]


async def test_what_vs_code_takes_has_a_plain_key_in_the_hints():
    async with playing(new_game()) as player:
        assert "/ more" in player.text
        await player.press("space", "u")
        assert "+ redoes it" in player.text
        await player.press("+")
        assert player.game.store.cursor == 1
        await player.press(">")
        assert "A web page, for the players" in player.text
        await player.press("escape")
        await player.choose("the gm")
        assert "SECRETS" in player.text


async def test_a_full_stop_strides_the_way_that_the_cursor_last_went():
    async with playing(fight(" ".join(["AN", *[".."] * 8])).game, LARGE) as player:
        assert ". stride" in player.text
        player.tap("down", ".")
        assert cursor(player) == "1,6"


@pytest.mark.parametrize(("value", "coloured"), [("", True), ("1", False)])
def test_only_a_no_color_with_a_value_turns_colour_off(monkeypatch, value, coloured):
    monkeypatch.setenv("NO_COLOR", value)
    assert bool(Bridgewatch().palette.colours) == coloured


def test_with_16_colours_every_mark_shows_on_every_ground(monkeypatch):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    palette = Bridgewatch().palette
    grounds = {palette.style(f"on:{name}").bgcolor.downgrade(ColorSystem.STANDARD).number for name in COLOURS}
    marks = {palette.style(name).color.downgrade(ColorSystem.STANDARD).number for name in COLOURS.keys() - {"ground"}}
    assert not grounds & marks


async def test_a_fault_of_our_own_is_kept_from_textuals_traceback(monkeypatch):
    monkeypatch.setattr(GameScreen, "press", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        async with playing(new_game()) as player:
            await player.press("x")
    assert isinstance(player.app.fault, ZeroDivisionError)
    assert not player.app._exit_renderables


async def test_every_contact_is_listed_where_there_is_a_line_for_each():
    game = new_game()
    for _ in range(4):
        game.submit("add raider", True)
    async with playing(game, LARGE) as player:
        count = int(re.search(r"(\d+) contacts", player.text)[1])
        assert len(re.findall(r"│ [▸ ]\S.*, (?:ahead|astern) +│$", player.text, re.MULTILINE)) == count > 4


@pytest.mark.parametrize("size", [LARGE, (100, 45)])
async def test_the_map_and_the_list_give_each_person_one_tag(size):
    async with playing(bundled("hull-walk"), size, resumed=True) as player:
        deck = "\n".join(row.partition("││")[0] for row in player.text.splitlines() if "││" in row)
        listed = dict(re.findall(r"││ (\w\d) +((?:Cutter|Lookout) \d)", player.text))
        assert len(listed) == 5  # three cutters and two lookouts
        assert all(tag == name[0] + name[-1] and tag in deck for tag, name in listed.items())


async def test_a_tag_comes_from_the_name_and_not_the_rank():
    table = fight("A...N")
    table.play("set a.name Lt. Cmdr. Okafor; set n.name Sergeant Brask")
    async with playing(table.game) as player:
        assert "Ok■■■■" in player.text and "BR■■■■" in player.text


async def test_a_typed_line_has_textuals_word_jumps_and_selection():
    async with playing(new_game()) as player:
        await player.press(":", *"one two six", "ctrl+left", "ctrl+shift+left", "ctrl+c", "x")
        box = player.app.screen.query_one(Input)
        assert (box.value, player.app.clipboard) == ("one xsix", "two ")
        assert player.text.splitlines()[box.region.y][box.region.x :].startswith("one xsix")
        await player.press("ctrl+u")
        assert box.value == "six"
        await player.press("escape")
        assert not box.display


@pytest.mark.parametrize(("key", "words"), [("pageup", "Round 1 ─"), ("?", "Command:")])
async def test_the_full_log_and_the_rules_can_be_selected_and_copied(key, words):
    async with playing(new_game(), LARGE) as player:
        await player.press(key)
        y, x = next((y, row.index(words)) for y, row in enumerate(player.text.splitlines()) if words in row)
        await player.pilot.mouse_down(offset=(x, y))
        await player.pilot.hover(offset=(x + len(words) - 1, y))
        await player.pilot.mouse_up(offset=(x + len(words) - 1, y))
        await player.press("ctrl+c")
        assert player.app.clipboard == words


@pytest.mark.parametrize("keys", [":abc", "?key", ["pageup"]])
async def test_textuals_widgets_hide_nothing_that_is_drawn(keys):
    async with playing(new_game()) as player:
        await player.press(*keys)
        await player.pilot.pause()
        assert [strip.text for strip in player.app.screen._compositor.render_strips()] == player.text.splitlines()


async def test_the_whole_log_is_copied_without_its_secrets():
    game = new_game()
    game.submit("note the duke is aboard", True)
    async with playing(game) as player:
        await player.press("pageup", "c")
        assert "Round 1" in player.app.clipboard and "duke" not in player.app.clipboard


async def test_a_command_that_is_typed_before_the_palette_opens_is_obeyed():
    async with playing(new_game()) as player:
        bridge = player.app.screen
        for key in (*"/light", "enter"):
            bridge.post_message(events.Key(key, None))
        async with asyncio.timeout(20):
            while not player.app.light:
                await player.pilot.pause()


async def test_the_page_for_prose_has_its_frame_and_hints():
    async with playing() as player:
        await player.press("e", "3", "enter", "down", "down", "enter", *"Go", "enter", "x", "backspace", "!")
        shown = [strip.text for strip in player.app.screen._compositor.render_strips()]
        assert shown[1].startswith("╭ Briefing") and "Esc done" in shown[-1]
        assert [row.strip("│ ") for row in shown[2:4]] == ["Go", "!"]
