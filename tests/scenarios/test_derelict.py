"""The Marigold, explored to its end."""

import pytest

from tests.bridge.test_map import click
from tests.bridge.test_stations import bundled
from tests.screens import playing
from tests.table import Table

SURE_HANDS = "set ada.skills.engineering 20; set ada.skills.command 20"


@pytest.mark.parametrize(
    ("cell", "beside", "gravity", "seeds"), [("vault", 22, "false", "met"), ("gravity", 17, "true", "failed")]
)
def test_in_words_the_gardener_is_relieved_and_the_cell_goes_one_way(cell, beside, gravity, seeds):
    table = Table(game=bundled("derelict"))
    table.play(f"{SURE_HANDS}; march 5,5; march 6,5; march 17,4; march 18,4; expect marigold.gravity false")
    table.play("open 18,3; march 18,2; march 19,1; do log; march 20,7; march 20,8")
    table.play(f"march {beside},9; do {cell}; expect marigold.gravity {gravity}")
    table.play("refuse do vault; refuse do gravity; march 24,5; open 25,5; expect calm false")
    table.play("now ada; do relieve; expect calm true; as ada")
    table.play("march 33,5; march 34,5; march 35,5; march 36,5; do wake; expect winner players")
    assert [each.state for each in table.game.world.story.objectives.values()] == ["met", seeds, "met"]


async def test_enter_alone_reaches_an_end():
    async with playing(bundled("derelict"), resumed=True) as player:
        for _ in range(150):
            if not player.game.world.winner:
                player.tap(*(["enter"] if player.game.view().calm else ["n", "enter"]))
        assert "Debrief" in player.text


async def test_by_mouse_to_the_end():
    game = bundled("derelict")
    Table(game=game).play(f"{SURE_HANDS}; set flags.words true")
    async with playing(game, (200, 55), resumed=True) as player:

        async def until(path, value, square):
            for _ in range(6):
                if game.get(path, gm=True) != value:
                    player.app.screen.session.tab.chart(player.app.screen.session).board.point(square)
                    player.app.screen.redraw()
                    await click(player, square)
            assert game.get(path, gm=True) == value

        await until("marigold.square.25,5", "open-door", (25, 5))
        for _ in range(6):
            if game.get("flags.relieved", gm=True) == "0":
                await player.click("Tell it that the harvest" if game.world.actor == "ada" else "Space pass")
        await until("winner", "players", (37, 5))


TO_THE_GARDEN = f"{SURE_HANDS}; march 5,5; march 6,5; march 17,4; march 18,4; march 24,5"


@pytest.mark.parametrize("stop", ["hurt gardener 99", "set flags.relieved true", ""])
def test_the_deadline_runs_only_while_the_gardener_fights(stop):
    table = Table(game=bundled("derelict"))
    table.play(f"{TO_THE_GARDEN}; open 25,5\n{stop}")
    events = table.game.world.story.events
    assert [events[id].due is not None for id in ("failing", "too-late")] == [not stop] * 2


async def test_the_door_is_offered_once_and_initiative_does_not_bury_the_gardener():
    game = bundled("derelict")
    Table(game=game).play(f"{TO_THE_GARDEN}; set flags.words true; march 20,7; march 20,8; march 24,5")
    async with playing(game, (140, 45), resumed=True) as player:
        player.app.screen.session.tab.chart(player.app.screen.session).board.point((25, 5))
        player.app.screen.redraw()
        assert player.text.count("Open the door") == 1
        assert "Relieve the Gardener" in player.text
        player.tap("enter")
        assert "roll initiative" in player.text
        assert "seven rounds" in player.text
        player.tap("pageup")
        assert "rolls initiative" in player.text


async def test_the_debrief_names_the_dead():
    game = bundled("derelict")
    Table(game=game).play("hurt imre 99; set flags.awake true")
    async with playing(game, resumed=True) as player:
        assert "Imre: killed." in player.text
