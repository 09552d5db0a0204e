"""How a deck is drawn, and exploring it by keys and clicks."""

import re

import pytest

from bridge.pace import Pace
from bridge.tui.game.stations.away.board import Board
from bridge.tui.game.stations.away.chart import Chart
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.palette import Depth
from rules.knowledge.deck_view import DeckView
from tests.decks import crowded, fight, scenario
from tests.filming import frames
from tests.screens import playing
from tests.table import Table, new_game

EVERY_PEN = [(size, depth) for size in (1, 2, 3) for depth in Depth]
CONSOLE = '[actions.read]\nname = "Read the log"\ndeck = "hall"\nat = "9,0"\nsuccess = "narrate Day ninety."\n'


def calm(picture, extra="", **sheets):
    return new_game("calm = true\n" + scenario(picture, "charted = false", extra, **sheets))


def drawn(game, size=1, depth=Depth.NONE, gm=False, **options):
    board = Board(DeckView(game.view(gm=gm), "hall"), game.world.actor)
    canvas = Canvas.blank(2 * size * len(board.deck.rows[0]), size * len(board.deck.rows), depth)
    Chart(board).draw(canvas, **options)
    return canvas


def look_of(canvas, size, x, y=0):
    columns, rows = slice(2 * size * x, 2 * size * (x + 1)), range(size * y, size * (y + 1))
    return str([(canvas.marks[row][columns], canvas.inks[row][columns]) for row in rows])


async def click(player, square):
    screen = player.app.screen
    area = screen.session.tab.chart(screen.session).middle_of(square)
    player.now += 1
    await player.pilot.click(offset=(int(area.real), 4 + int(area.imag - 1) // 2))


@pytest.mark.parametrize(("size", "depth"), EVERY_PEN)
def test_every_kind_of_square_has_a_look_of_its_own(size, depth):
    game = fight("#o~*+/=... ......A..N", 'generator = "8,0"', CONSOLE, a="speed = 0").game
    canvas = drawn(game, size, depth, gm=True)
    assert len({look_of(canvas, size, x) for x in range(10)}) == 10


@pytest.mark.parametrize(("size", "depth"), EVERY_PEN)
def test_friends_and_enemies_standing_down_and_dead_all_differ(size, depth):
    table = fight("A.B.C.N.O.D", b="resistance = 3", o="resistance = 3", d="speed = 0")
    for line in (
        "skip d",
        "set b.wounds 14",
        "hurt c 99",
        "set o.wounds 14",
        *(f"set {id}.name Sam" for id in "abcno"),
    ):
        table.say(line)
    assert [table.get(f"{id}.level") for id in "bc"] == ["incapacitated", "killed"]
    canvas = drawn(table.game, size, depth)
    assert len({re.sub(r"'[A-Za-z0-9]'", "", look_of(canvas, size, x)) for x in range(0, 10, 2)}) == 5


def test_the_unseen_is_dark_and_the_remembered_is_dim():
    game = calm("A../..#... ...#..#...")
    game.submit("move 4,0")
    game.submit("close 3,0")
    canvas = drawn(game)
    assert canvas.text().splitlines() == ["· · · ▐▌A · ▓▓      ", "· · · ▓▓· · ▓▓      "]
    assert (canvas.inks[0][0], canvas.inks[0][10]) == ("dim", "")


def test_someone_out_of_sight_leaves_a_dated_mark():
    table = fight("A./..N", a="speed = 1")
    table.say("move 1,0")
    table.say("close 2,0")
    assert drawn(table.game).text().endswith("?1")
    assert "rd 1" in drawn(table.game, 2).text()


async def test_a_move_shows_the_odds_of_being_hit_on_each_square():
    game = fight("..#...... Ao......N", a="speed = 1").game
    assert drawn(game, with_odds=True).text().splitlines()[1].startswith("A ▄!")
    scene, actor = DeckView(game.view(), "hall"), game.world.people["a"]
    chance = f"{scene.exposure(actor, (1, 1))[0].chance:.0%}"
    async with playing(game, (140, 45)) as player:
        player.tap("v")
        assert f"about {chance} to be hit by N" in player.text and player.text.count(chance) >= 2


def test_a_crowd_has_a_tag_each_and_the_odds_of_its_worst_shot():
    game = new_game(crowded(size=40))
    scene = DeckView(game.view(gm=True), "hold")
    board = Board(scene, "party0-1")
    assert len({tag.lower() for tag in board.tags.values()}) == 60 and {*map(len, board.tags.values())} == {2}
    risks = {square: board.risk(square) for square in board.steps}
    assert any(risks.values())
    for square, risk in risks.items():
        assert risk == max((each.chance for each in scene.exposure(board.actor, square)), default=0)


async def test_enter_explores_through_doors_and_works_a_lock_and_a_console():
    game = calm("AB.#..#... ...+..=... ...#..#...", CONSOLE, a="skills.engineering = 9")
    async with playing(game) as player:
        player.tap("enter")
        assert game.get("hall.square.3,1") == "open-door" and game.get("b.at") != "1,0"
        for _ in range(6):
            if game.get("hall.square.6,1") == "locked-door":
                player.tap("enter")
        assert game.get("hall.square.6,1") == "open-door"
        await click(player, (9, 0))
        assert "Day ninety" not in player.text
        await click(player, (9, 0))
        assert "Day ninety" in player.text


async def test_in_calm_one_click_moves_the_team_or_changes_who_acts():
    game = calm("AB........ ..........")
    async with playing(game) as player:
        await click(player, (8, 1))
        assert game.get("a.at") == "8,1" and game.world.people["b"].at[0] == 7
        await click(player, game.world.people["b"].at)
        assert game.world.actor == "b"


async def test_in_a_fight_enter_opens_a_door_and_a_key_shuts_it():
    game = fight("A+..N").game
    async with playing(game) as player:
        player.tap("right", "enter")
        assert game.get("hall.square.1,0") == "open-door"
        await player.press("-")
        assert game.get("hall.square.1,0") == "door"


async def test_the_panel_keeps_step_with_a_playback_and_the_menu_with_the_cursor():
    table = Table(scenario("AB...N.P", a='weapon = "rifle", skills.projectile_weapon = 30', n="resistance = 1"))
    async with playing(table.game, (140, 45), Pace.FULL) as player:
        player.tap("enter")
        counts = [re.search(r"2 against (\d)", player.text)[1] for _ in frames(player)]
        assert counts[0] == "2" and counts[-1] == "1"
        player.tap("home", "right")
        assert "Move to 2,0" in player.text


async def test_a_move_out_of_reach_says_how_far_it_is_and_every_action_is_still_listed():
    async with playing(fight("AB.........N").game, (140, 45)) as player:
        player.tap("left", "m")
        assert "Move to 10,0: the way to 10,0 is 10 m" in player.text
        player.tap("e")
        assert "Put down" in player.text
