"""Faults that users of other trackers and tabletops have met, each as a test of the right result."""

import io
import re
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from bridge import export
from bridge.plain.console import Console
from bridge.plain.conversation import converse
from bridge.saves import autosave, saved_games
from rules.base.acts import Act
from rules.base.events import Damaged, Deed, Mended, Rolled, Wounded
from rules.engine import driver
from rules.engine.game import seat_table
from rules.play.turn import Turn
from scenarios.loading import parse
from tests.endurance.lines import any_answer, any_line, try_line
from tests.endurance.wandering import state
from tests.table import BRIDGE, GROUND, Table, new_game

OFFICERS = ["cap", "sen", "shi", "hel", "tac", "eng", "foe"]
SHIPS_ONLY = BRIDGE.split("[people.guard]")[0]


def rest_of_round(table):
    """Who acts, and in which segment, if everyone passes."""
    turns, number = [], table.get("round")
    while table.get("round") == number:
        turns.append((table.get("turn"), int(table.get("segment"))))
        table.play("pass")
    return turns


def on_disk(path, scenario=BRIDGE):
    return Table(game=autosave.start(parse(scenario, "test.toml"), path))


def restarted(table):
    autosave.close(table.game)
    return Table(game=autosave.resume(autosave.path_of(table.game)))


@pytest.mark.parametrize("place", [1, 4, 7, "tied"])
def test_an_effect_ends_as_its_owners_next_turn_begins(place):
    table = Table(re.sub(r"initiative = \d+\n", "initiative = 5\n", BRIDGE) if place == "tied" else BRIDGE)
    table.play("skip hel" if place == "tied" else f"order hel {place}; skip foe; pass; skip hel")
    table.play("dice 20; evade")
    for _ in range(6):
        table.play("expect raider.dc.resolute 27; pass")
    table.play("expect turn hel; expect raider.dc.resolute 16")


@pytest.mark.parametrize(
    "change", ["urgent tac", "dice 20; add fighter", "order cap 7", "order foe 1", "order sen 5", "now eng"]
)
def test_a_change_of_order_adds_no_tick_and_loses_no_turn(change):
    table = Table()
    table.play(change)
    first, second = rest_of_round(table), rest_of_round(table)
    assert sorted(who for who, _ in first) == sorted(OFFICERS)
    assert len({who for who, _ in second}) == len(second) == 7 + ("add" in change)
    assert [segment for _, segment in first + second] == list(range(1, 8 + len(second)))


@pytest.mark.parametrize("who", ["shi", "hel", "tac", "foe"], ids=["previous", "current", "next", "last"])
def test_when_someone_is_removed_every_survivor_acts_once(who):
    table = Table()
    table.play(f"dice 1; add fighter; skip hel; remove {who}")
    left = [each for each in OFFICERS[3:] if each != who]
    assert rest_of_round(table) == list(zip(left, range(4, 9), strict=False))
    assert [each for each, _ in rest_of_round(table) if each in OFFICERS] == [each for each in OFFICERS if each != who]


@pytest.mark.parametrize("who", ["gun", "vet", "one", "pod"], ids=["previous", "current", "next", "last"])
def test_when_someone_is_removed_from_a_deck_every_survivor_acts_once(who):
    table, everyone = Table(GROUND), ["lead", "gun", "vet", "one", "two", "pod"]
    table.play(f"skip vet; remove {who}")
    for expected in (everyone[2:], everyone):
        assert [each for each, _ in rest_of_round(table)] == [each for each in expected if each != who]


@pytest.mark.parametrize(
    "handicap",
    [
        "remove hel",
        "set resolute.phasers none; set resolute.launchers none",
        "remove sen; remove shi; remove hel; remove tac; remove eng",
    ],
    ids=["an empty helm", "no weapons", "a crew of one"],
)
def test_a_short_handed_fight_completes(handicap):
    table = Table(SHIPS_ONLY, autopilot="enemies")
    table.play(f"{handicap}; release players")
    assert table.get("winner") in ("players", "raiders", "draw")
    assert any(isinstance(event, Damaged) for event in table.game.log())


def test_mirrored_ships_have_the_same_dc_both_ways():
    Table().play("""
        set foe.bridge.dexterity 3; set resolute.maneuver 2; expect resolute.dc.raider 18; expect raider.dc.resolute 18
    """)


def test_mirrored_ships_win_equally_often():
    mirrored = '[ships.ours]\nlike = "raider"\nside = "players"\n[ships.theirs]\nlike = "raider"\nside = "foes"\n'
    start, wins = parse(mirrored, "test.toml").world, Counter()
    for seed in range(600):
        world = seat_table(deepcopy(start), seed, "all")
        driver.play_out(Turn(world, driver.autopilot_answer, logging=False))
        wins[world.winner] += 1
    decided = wins["players"] + wins["foes"]
    assert decided > 500
    assert abs(wins["players"] - wins["foes"]) < 3 * decided**0.5  # three standard deviations


@pytest.mark.parametrize("scenario", [BRIDGE, GROUND], ids=["ships", "deck"])
def test_undo_and_redo_restore_the_state_and_the_log_across_a_restart(scenario, tmp_path):
    table, rng = on_disk(tmp_path / "game", scenario), Random(3)
    states = {}
    while (cursor := table.game.store.cursor) < 60:
        states[cursor] = state(table.game), table.say("log 9999")
        try_line(table.game, any_line(table.game, rng, rulings=0.4))
    table = restarted(table)
    for cursor in reversed(states):
        table.play("undo")
        assert (state(table.game), table.say("log 9999")) == states[cursor]
    table.play("refuse undo")
    table = restarted(table)
    for cursor in states:
        assert (state(table.game), table.say("log 9999")) == states[cursor]
        table.play("redo")
    table.play("refuse redo; undo; undo; narrate Anew.; refuse redo")
    autosave.close(table.game)


def test_a_game_closed_in_mid_question_resumes_there_with_the_same_coming_dice(tmp_path):
    table = on_disk(tmp_path / "game")
    question = table.play("skip hel; range raider closer").splitlines()[-1]
    rolled = table.say("answer yes")
    table.play("undo")
    table = restarted(table)
    assert list(table.console.opening(resumed=True))[-1] == question
    assert table.say("answer yes") == rolled
    autosave.close(table.game)


def test_a_new_game_starts_clean_and_the_older_one_is_kept():
    older = on_disk(None)
    older.play("set raider.hull 7; skip tac")
    newer = on_disk(None)
    newer.play("expect raider.hull 45; expect turn cap; refuse undo")
    older = restarted(older)
    older.play("expect raider.hull 7; expect turn tac")
    assert len(saved_games.paths()) == 2
    for table in (older, newer):
        autosave.close(table.game)


def test_copies_keep_their_ids_and_targets_across_a_restart(tmp_path):
    table = on_disk(tmp_path / "game")
    table.play("add fighter 3; chair lock fighter-3; set fighter-2.hull 0")
    table = restarted(table)
    table.play("add fighter; expect fighter-2.status destroyed; expect fighter-4.status active")
    table.play("expect resolute.lock-target fighter-3")
    names = [ship.name for ship in table.game.world.ships.values()]
    assert len(set(names)) == len(names) == 7
    autosave.close(table.game)


def test_names_in_any_script_stay_distinct_in_commands_saves_and_exports(tmp_path):
    scenario = BRIDGE
    for old, new in {"sen": "山田", "shi": "田中", "hel": "Иван", "tac": "Ольга"}.items():
        scenario = scenario.replace(f"[people.{old}]", f'[people."{new}"]')
    table = on_disk(tmp_path / "ゲーム", scenario)
    table.play("urgent ИВАН; set 山田.wounds 1")
    table = restarted(table)
    table.play("expect order Иван 山田 田中 cap Ольга eng foe; expect 山田.wounds 1; expect 田中.wounds 0")
    for format in ("markdown", "html"):
        assert all(name in export.render(table.game, format) for name in ("山田", "田中", "Иван", "Ольга"))
    autosave.close(table.game)


@pytest.mark.parametrize("seed", range(6))
def test_with_real_dice_the_game_rolls_nothing_for_the_players(seed):
    """Both sides roll real dice here, so two games with different seeds must be the same game."""
    scenario = re.sub(r"initiative = \d+(\n|, )", "", GROUND if seed % 2 else BRIDGE)
    game, other = (new_game(scenario, each, table_dice=True) for each in (1, 2))
    rng = Random(seed)
    while game.store.cursor < 120 and not game.world.winner:
        line = any_answer(game.question, rng) if game.question else any_line(game, rng, rulings=0)
        if line != "accept" and "shuttle" not in line:  # nobody is aboard it to roll its dice
            assert try_line(game, line) == try_line(other, line)
    assert game.log(gm=True) == other.log(gm=True)
    assert sum(isinstance(event, Rolled) for event in game.log(gm=True)) > 10


def test_an_impossible_face_is_refused_and_costs_nothing():
    Table(table_dice=True).play("""
        skip tac; phasers raider 1; refuse answer 21; refuse answer 0; refuse answer 3 4; refuse answer x; answer 11
        refuse answer 7 1 1; refuse answer 1 1; answer 1, 2, 3; expect raider.shields 24
        dice 15 7; refuse reroute sr wr; expect dice 2; expect turn eng
    """)


def test_previews_change_neither_the_state_nor_the_coming_dice():
    curious, direct = Table(), Table()
    for table in (curious, direct):
        table.play("skip tac")
    before = state(curious.game)
    curious.play("actions; actions raider; suggest; status; help phasers; refuse phasers raider 9")
    assert state(curious.game) == before
    curious.play("torpedoes raider; undo")
    assert curious.say("phasers raider") == direct.say("phasers raider")


def test_the_modifiers_shown_are_those_that_are_added():
    table = Table()
    table.play("set resolute.lock 3; set resolute.damage.weapons 1; modify 1; skip tac")
    terms, dc = "+ 4 physical + 2 dexterity − 2 damage + 3 lock", "DC 18 (13 range + 4 handling + 1 GM)"
    assert f"d20 {terms} against {dc}; 50%" in table.say("actions raider")
    assert f"Miss. tac fires phasers at raider: 10 {terms} = 17, {dc}." in table.play("dice 10; phasers raider 1")


@pytest.mark.parametrize("seed", range(8))
def test_the_logged_changes_add_up_to_the_final_state(seed):
    game, rng = (
        new_game(f'extras = ["restore"]\nrange = "point-blank"\n{BRIDGE.replace("range = ", "# ")}', seed),
        Random(seed),
    )
    ships = {ship.id: {"hull": ship.hull, "shields": ship.shields} for ship in game.world.ships.values()}
    while game.store.cursor < 100 and not game.world.winner:
        try_line(game, any_line(game, rng, rulings=0))
    assert any(isinstance(event, Damaged) for event in game.log(gm=True))
    for event in game.log(gm=True):
        if isinstance(event, Damaged):
            ships[event.ship]["hull"] -= event.hull
            ships[event.screen]["shields"] -= event.shields
        elif isinstance(event, Mended):
            ships[event.ship][event.what] += event.points
    assert ships == {ship.id: {"hull": ship.hull, "shields": ship.shields} for ship in game.world.ships.values()}


def test_the_logged_wounds_add_up_to_the_final_state():
    game = new_game(GROUND, autopilot="all")
    harm = Counter()
    for hit in game.log(gm=True):
        if isinstance(hit, Wounded):
            harm[hit.person, hit.stun] += hit.points
        elif isinstance(hit, Deed) and hit.act is Act.TENDS:
            harm[hit.target.id, False] -= hit.amount
            harm[hit.target.id, True] = 0
    assert harm.total() > 0
    for each in game.world.people.values():
        assert (harm[each.id, False], harm[each.id, True]) == (each.ground.wounds, each.ground.stun)


@pytest.mark.parametrize("scenario", [BRIDGE, GROUND], ids=["ships", "deck"])
def test_a_whole_game_plays_in_line_mode_with_no_drawing_and_no_colour(scenario):
    console, out = Console(new_game(scenario, autopilot="enemies")), io.StringIO()

    def player():
        while not console.game.world.winner:
            yield from ("status", "actions", "suggest", "accept")

    converse(console, console.opening(resumed=False), player(), out)
    assert out.getvalue().splitlines()[-1].startswith("The fight is over")
    assert not re.search("error:|[\x1b\u2500-\u25ff]", out.getvalue())
