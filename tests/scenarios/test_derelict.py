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
