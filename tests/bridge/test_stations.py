"""A fight on the bridge, played by keys and clicks."""

import re

import pytest

from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import load
from tests.screens import playing
from tests.table import BRIDGE, Table, new_game


def bundled(name, seed=1, **options):
    return Game(Memory(), FileLibrary(), seat_table(load(name).world, seed, **options))


def at(script, scenario=BRIDGE, **options):
    table = Table(scenario, **options)
    table.play(script)
    return table.game


async def test_a_whole_fight_by_keys_ends_on_the_debrief():
    async with playing(bundled("border-patrol")) as player:
        for _ in range(600):
            if player.game.world.winner:
                break
            player.tap(*(["enter"] if player.game.question else ["n", "enter"]))
            if player.game.question and player.game.question.kind == "picks":
                player.tap("down")
        verdict = "Victory" if player.game.get("winner") == "players" else "Defeat"
        assert f"Debrief: {verdict}" in player.text
        player.tap("u")
        assert player.game.get("winner") == "none"
        assert "Debrief" not in player.text


async def test_the_tab_follows_the_turn():
    async with playing(new_game()) as player:
        for tab in ("CAPTAIN", "SENSORS", "SHIELDS", "HELM", "TACTICAL", "ENGINEERING"):
            assert tab in player.text.splitlines()[1]
            await player.press("space")


async def test_only_the_acting_officers_tab_can_act():
    async with playing(at("skip sen")) as player:
        await player.press("5", "p")
        assert "It is not tac's turn" in player.text
        assert player.game.get("turn") == "sen"
        await player.press("f2")
        assert "Dossier" in player.text


async def test_an_action_shows_its_dice_dc_and_odds_or_why_not():
    async with playing(at("skip tac")) as player:
        assert re.search(r"Fire phasers ×2 +d20 \+6 against 17 +50%", player.text)
        assert "d20 + 4 physical + 2 dexterity against DC 17 (13 range + 4 handling)" in player.text
    async with playing(at("set resolute.range.raider far; skip tac")) as player:
        assert re.search(r"– Fire phasers +phasers do not reach Far Away", player.text)


async def test_one_key_fires_and_the_log_shows_the_arithmetic():
    async with playing(at("skip tac; dice 11 3 4 5 10"), size=(200, 55)) as player:
        await player.press("p")
        working = "11 + 4 physical + 2 dexterity = 17, DC 17 (13 range + 4 handling)."
        assert f"Hit. tac fires phasers at raider: {working}" in player.text
        assert "raider takes 12 to shields. Phaser, fore: tier 3, 3 + 4 + 5 = 12." in player.text
        assert player.game.get("raider.shields", gm=True) == "18"


async def test_the_mouse_changes_tab_picks_a_form_and_answers():
    async with playing(at("skip hel")) as player:
        await player.click("Sensors")
        assert "Dossier" in player.text
        await player.click("Helm")
        await player.click("Adjust range")
        await player.click("Close the range")
        await player.click("Show their controls")
        await player.click("Let it close")
        assert player.game.get("resolute.range.raider") == "short"


@pytest.mark.parametrize(("key", "gaps"), [("enter", [0.2]), ("space", [0.6, *[0.03] * 60])])
async def test_a_doubled_or_held_key_spends_one_turn(key, gaps):
    async with playing(new_game()) as player:
        player.tap(key)
        for gap in gaps:
            player.tap(key, gap=gap)
        assert player.game.get("turn") == "sen"
        player.tap("space")
        assert player.game.get("turn") == "shi"


async def test_a_double_click_spends_one_turn():
    async with playing(new_game()) as player:
        await player.click("Space pass")
        await player.click("Space pass", gap=0.1)
        assert player.game.get("turn") == "sen"


async def test_undo_may_be_pressed_quickly_and_redo_returns():
    async with playing(at("pass; pass; pass")) as player:
        player.tap("u", "u", "u", gap=0.1)
        assert player.game.get("turn") == "cap"
        player.tap("ctrl+r", "ctrl+r", gap=0.1)
        assert player.game.get("turn") == "shi"


async def test_scan_picks_fill_the_dossier_and_then_age():
    async with playing(at("skip sen; dice 16")) as player:
        player.tap("s", "s", "r", "2")
        assert re.search(r"Strength +30 +now", player.text)
        assert re.search(r"SR +10 +now", player.text)
        Table(game=player.game).play("set raider.shields 5; skip cap")
        player.tap("2")
        assert re.search(r"Strength +30 +r1", player.text)


async def test_the_captain_acts_from_the_chair_in_two_keys():
    async with playing(at("dice 13 14 1 2 3")) as player:
        player.tap("c", "p")
        assert player.game.get("raider.shields", gm=True) == "24"


async def test_a_command_shows_on_that_officers_station():
    async with playing(new_game()) as player:
        player.tap("o", "enter")
        player.type("Find their 1 weak spot?")
        player.tap("space")
        assert "cap: “Find their 1 weak spot?”" in player.text.splitlines()[11]


async def test_a_banked_total_is_offered_and_taken_with_one_key():
    async with playing(at("dice 15; brilliance; skip tac; dice 2 3 4 5 20 1 1 1 1")) as player:
        player.tap("p")
        assert "tac has 8 and needs 17" in player.text
        player.tap("y")
        assert player.game.get("cap.banked") == "none"


async def test_resisting_shows_its_odds():
    async with playing(at("skip foe; range resolute closer")) as player:
        assert re.search(r"Resist.*d20 \+7 against d20 \? +52%", player.text)


async def test_every_form_of_an_action_is_one_arrow_away():
    async with playing(at("skip tac; dice 2")) as player:
        player.tap("right")
        await player.click("Fire phasers ×1: raider")
        assert player.game.get("dice", gm=True) == "0"
        assert player.game.get("turn") == "eng"


async def test_tab_changes_the_target():
    async with playing(at("skip tac")) as player:
        player.tap("tab")
        assert "target: shuttle" in player.text
        assert "against 10" in player.text


async def test_the_timeline_places_a_torpedo_after_the_turn_that_it_follows():
    async with playing(at("skip foe; dice 11 1; torpedoes resolute")) as player:
        assert "cap › sen › shi › * torpedo hits us, fore › hel" in player.text.splitlines()[2]


async def test_the_question_mark_shows_the_rule_with_its_origin():
    async with playing(at("skip tac")) as player:
        await player.press("question_mark")
        assert "[W] written" in player.text
        assert "Each bank fires once" in " ".join(line[30:-2].strip() for line in player.text.splitlines())
        await player.press("escape")
        assert "Firing solution" in player.text


async def test_previewing_and_cancelling_changes_neither_the_state_nor_the_coming_dice():
    logs = []
    for looking in ([], ["right", "down", "escape", "n", "escape", "i", "enter", "escape", "escape", "4", "1", "5"]):
        async with playing(at("skip tac")) as player:
            before = player.game.store.last
            player.tap(*looking)
            assert player.game.store.last == before
            player.tap("p")
            logs.append(player.game.log(gm=True))
    assert logs[0] == logs[1]


async def test_every_tab_matches_the_engine_after_each_step():
    async with playing(bundled("ambush", seed=4), size=(140, 45)) as player:
        game, hulls = player.game, set()
        ship = game.view().fleet[0].id
        for _ in range(25):
            for tab in "123456":
                player.tap(tab)
                assert re.search(
                    rf"Hull +\S+ +{game.get(f'{ship}.hull')}/\d+ +WR {game.get(f'{ship}.wr')}", player.text
                )
                assert f"Segment {game.get('segment')} " in player.text
            hulls.add(game.get(f"{ship}.hull"))
            player.tap(":")
            player.type("accept")
        assert len(hulls) > 1


async def test_the_modifiers_shown_add_up_to_the_total():
    game = bundled("border-patrol", autopilot="all")
    sums = [
        re.search(r": (\d+)(?: \(best of .*?\))?(.*?) = (-?\d+)", each.text(False))
        for each in game.log()
        if each.kind == "rolled"
    ]
    assert len(sums) > 20
    for die, parts, total in (found.groups() for found in sums):
        terms = re.findall(r"([+−]) (\d+)", parts)
        assert int(die) + sum(int(n) * (1 if sign == "+" else -1) for sign, n in terms) == int(total)


async def test_what_the_enemy_did_is_summed_up_and_the_log_opens():
    game = at("skip eng; dice 20 6 6 6 1", autopilot="enemies", scenario=BRIDGE.replace("torpedoes = 4", ""))
    async with playing(game) as player:
        player.tap("space")
        assert "1 hit on us: shields −" in player.text
        assert "HIT!" in player.text
        player.tap("pageup")
        assert "sen passes" in player.text
        player.tap("escape")
        assert "╭ Command" in player.text


async def test_the_tutorial_has_each_station_used_once():
    async with playing(bundled("tutorial")) as player:
        used = []
        for _ in range(6):
            while player.game.question:
                player.tap("down", "enter")
            lesson = [each for each in player.game.log() if each.tone == "story"][-1]
            assert lesson.text(False)[:60] in player.text
            used.append(player.game.view().actor.stations[0])
            before = player.game.world.turns
            player.tap(
                re.search(r"[Pp]ress (\w)", lesson.text(False))[1].lower(),
                *["enter"] * ("then Enter" in lesson.text(False)),
            )
            assert player.game.question or player.game.world.turns > before
        assert sorted(used) == ["captain", "engineering", "helm", "sensors", "shields", "tactical"]


NAMES = ["[/x]", "[@click=app.quit]Q", "山田 太郎", "Ёлка 🚀", "é́́"]


@pytest.mark.parametrize("name", NAMES)
async def test_names_stay_text_and_columns_line_up(name):
    from rich.cells import cell_len

    scenario = BRIDGE.replace("[people.cap]", f'[people.cap]\nname = "{name}"').replace(
        "[ships.raider]", f'[ships.raider]\nname = "{name}"'
    )
    async with playing(new_game(scenario)) as player:
        shown = player.game.view().contact("raider").name
        for keys in (*"123456", "ctrl+g"):
            player.tap(keys)
            assert shown[:9] in player.text
            assert {cell_len(line) for line in player.text.splitlines()} == {80}


async def test_beaming_lists_its_destinations_and_then_asks_whom():
    table = Table()
    table.play("set resolute.raised false; set raider.raised false; set sen.deck hold; skip eng")
    async with playing(table.game, size=(140, 45)) as player:
        assert "Beam to…" in player.text
        player.tap("b", "enter")
        assert "Beam whom?" in player.text


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_the_whole_briefing_shows_and_enter_closes_it_without_acting(size):
    table = Table(f'briefing = "{"Words of the briefing. " * 30}The end."\n{BRIDGE}')
    async with playing(table.game, size=size) as player:
        assert "end." in player.text
        player.tap("enter")
        assert "╭ Command" in player.text
        assert player.game.store.cursor == 0


async def test_an_old_reading_shows_its_round_beside_every_instrument():
    table = Table()
    table.play("reveal raider hull; skip foe; pass")
    async with playing(table.game) as player:
        assert "Hull 45 r1" in player.text


async def test_a_torpedo_beyond_the_end_of_the_timeline_still_shows_with_its_delay():
    async with playing(at("skip foe; dice 11 6; torpedoes resolute")) as player:
        view = player.game.view()
        due = view.countdowns[0].due - view.segment
        assert player.text.splitlines()[2].rstrip().endswith(f"… * torpedo hits us, fore, in {due}")
        player.tap("3")
        assert re.search(rf"\* (torp)?×1 in {due} ", player.text)


async def test_the_header_names_whoever_must_answer_in_an_enemys_turn():
    async with playing(at("skip foe; range resolute closer")) as player:
        assert "hel answers" in player.text.splitlines()[0]


async def test_two_damaged_systems_do_not_read_as_speeds():
    async with playing(at("set resolute.damage.impulse 1; set resolute.damage.warp 2")) as player:
        assert "Impulse ■■□ Warp ■□□" in player.text


@pytest.mark.parametrize("seed", range(3))
async def test_a_lone_player_sees_their_own_roll_after_everyone_elses_turn(seed):
    game = bundled("border-patrol", seed)
    for who in ("ada", "noor", "imre", "joss", "bram"):
        game.submit(f"seat {who} autopilot", True)
    game.submit("dice 19 2 2 2 19 2 2 2", True)  # two hits, so that no banked total is offered
    async with playing(game, resumed=True) as player:
        player.tap("p")
        assert "more: PgUp" in player.text
        assert re.search(r"Tamsin fires phasers at Iron Talon: 2\d\. Hit", player.text)


async def test_a_crowded_range_track_keeps_a_torpedos_delay_and_counts_the_lanes_left_out():
    script = "set raider.range.resolute far; add fighter 4; skip foe; dice 19 1; torpedoes resolute"
    async with playing(at(script)) as player:
        player.tap("4")
        assert re.search(r"<\*\d+.* raider ◀", player.text)
        assert re.search(r"│ \+\d +point", player.text)


async def test_cover_goes_to_a_friend_while_the_guns_are_on_an_enemy():
    script = "set raider.range.resolute short; set shuttle.range.resolute short; skip shi; dice 19"
    async with playing(at(script)) as player:
        assert "target: raider" in player.text
        player.tap("v")
        assert player.game.get("resolute.covering") == "shuttle"


async def test_enter_spends_a_banked_total_that_says_what_it_would_do():
    table = Table()
    table.play("dice 15; brilliance; skip tac; dice 1; torpedoes raider; expect question replace")
    async with playing(table.game) as player:
        assert "Use cap's 22: hit, 1 step" in player.text
        player.tap("enter")
    assert table.get("cap.banked") == "none"


async def test_a_friend_whom_the_helm_picked_is_not_left_as_the_gunners_target():
    async with playing(at("skip hel")) as player:
        player.tap("tab")
        assert "target: shuttle" in player.text
        player.tap(" ")
        assert player.game.get("turn") == "tac" and "target: raider" in player.text
