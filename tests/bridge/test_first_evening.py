"""What a GM meets on a first evening: the next fight, ambushes, stunts that wait, and a crew from a spreadsheet."""

import pytest

from bridge import preparation, voices
from bridge.saves import autosave, saved_games
from scenarios.format.renaming import Renaming
from scenarios.loading import load
from tests.bridge.test_console_window import beside_line_mode
from tests.endurance.test_storage import resumed, saved
from tests.screens import playing
from tests.table import BRIDGE, GROUND, Table, new_game

WON_AND_LOCKED = "set resolute.hull 59; lock-table on; surrender raider"


@pytest.mark.parametrize("keys", [["r"], ["c", "enter", "b"], ["t", "s", "down", "enter", "b"]])
async def test_the_lock_holds_in_the_next_game(keys):
    async with beside_line_mode(WON_AND_LOCKED) as (player, _):
        first = autosave.path_of(player.game)
        await player.press(*keys)
        assert first != autosave.path_of(player.game) == saved_games.locate(None)
        player.tap("enter", "ctrl+g")
        assert "has locked this window" in player.text and not player.app.screen.session.secrets


async def test_a_locked_table_cannot_refit():
    async with beside_line_mode(WON_AND_LOCKED) as (player, _):
        await player.press("c", "enter", "r")
        assert "the GM starts this fight from the console" in player.text and "Everything" not in player.text


async def test_the_console_follows_the_table():
    path, _ = saved(script=WON_AND_LOCKED)
    async with playing(autosave.resume(path), resumed=True, gm=True) as gm:
        with resumed(path) as table:
            second = preparation.rematch(table.game)
        autosave.hand_on(path, second)
        autosave.close(second)
        gm.app.screen.hear_other_windows()
        await gm.pilot.pause()
        await gm.pilot.pause()
        assert autosave.path_of(gm.game) == autosave.path_of(second) and "TABLE LOCKED" in gm.text


def test_a_game_played_after_another_is_locked_and_line_mode_is_told_of_it():
    path, _ = saved(script=WON_AND_LOCKED)
    with resumed(path) as gm:
        preparation.carry_on(scenario := load("ambush"), path)
        autosave.close(second := autosave.start(scenario))
        assert autosave.is_locked(autosave.path_of(second))
        assert f'resume "{autosave.path_of(second)}" --plain --gm' in gm.console.news()[-1]
        assert not gm.console.news()


@pytest.mark.parametrize(
    ("scenario", "line"),
    [(BRIDGE, "add raider 2"), (GROUND, "add guard 2"), (GROUND, "add-person guard neutral {deck} Old Mab")],
    ids=["ships", "people", "a new person"],
)
def test_a_secret_arrival_leaves_no_trace(scenario, line):
    plain, ambushed = Table(scenario), Table(scenario)
    world = ambushed.game.view(gm=True).world
    ambushed.play(f"secret {line}".format(deck=next(iter(world.decks), "")))
    assert len(ambushed.game.view(gm=True).world.people) > len(plain.game.view(gm=True).world.people)
    for asked in ("log 99", "status", "actions", "get order", "get ground-order"):
        assert ambushed.as_players().say(asked) == plain.as_players().say(asked)


def test_an_event_brings_a_ship_hidden_and_the_editor_reads_its_line():
    table = Table(f'{BRIDGE}\n[events.trap]\nwhen = "round >= 9"\ndo = "secret add raider"\n')
    table.play("trigger trap; expect raider-2.hidden true")
    assert "arrives" not in table.as_players().say("log")
    assert Renaming(str.upper, reserve=True).command("secret add scout 2") == "secret add SCOUT 2"


async def test_the_console_asks_whether_an_arrival_is_hidden():
    async with playing(new_game(), gm=True) as gm:
        gm.tap("a", *"raider", "enter", "enter", "enter", "f", "n")
        assert gm.game.get("raider-2.hidden", gm=True) == "true"


def test_hiding_a_ship_does_not_reword_what_was_said_of_it():
    table = Table()

    def said():
        return [str(each) for event in table.game.log(False) for each in voices.remarks(event, table.game.view())]

    table.play("add raider")
    before = said()
    table.play("set raider-2.hidden true")
    assert "Jackal" in before[0] and said() == before


async def test_the_sheet_says_what_an_action_waits_for():
    table = Table()
    table.play("add-action tractor-beam resolute; set resolute.range.shuttle long")
    async with playing(table.game, (140, 45), gm=True) as gm:
        gm.tap("down")
        assert "Tractor beam waits for this: the range from" in gm.text and "at most short" in gm.text
        gm.tap(":")
        gm.type("set resolute.range.raider short")
        assert "Tractor beam" in gm.text and "waits for" not in gm.text


def test_effects_are_told_in_words():
    assert "(no impulse, no warp; 2 rounds)" in Table().play("add-effect tractored raider; affect raider tractored 2")
    assert "Everyone: Nebula" in Table().play("add-effect nebula")


def test_healing_says_that_the_patient_improves_and_leaves_out_zeros():
    script = "station sen post; set cap.wounds 1; skip sen; dice 20; treat cap"
    said = Table().play(script)
    assert "cap improves" in said and "Wounds −1." in said


async def test_changing_stations_starts_from_those_held():
    async with playing(new_game(), gm=True) as gm:
        gm.tap("b")
        gm.type("sen")
        assert "[x] sensors" in gm.text and gm.text.count("[x]") == 1
