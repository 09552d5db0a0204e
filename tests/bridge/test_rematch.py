"""Playing the same fight again from its debrief."""

from bridge.saves import autosave
from rules.engine.game import seat_table
from scenarios.loading import parse
from tests.screens import playing
from tests.table import BRIDGE


async def test_a_rematch_begins_afresh_with_the_same_seats_and_keeps_the_old_game(tmp_path):
    scenario = parse(BRIDGE, "test.toml")
    seat_table(scenario.world, 1, "none")
    game = autosave.start(scenario, tmp_path / "first.bridgewatch")
    full = game.world.ships["resolute"].hull
    for line in ("seat cap Robin", "set resolute.hull 5", "end players"):
        game.submit(line, gm=True)
    async with playing(game) as player:
        assert "Rematch" in player.text
        await player.press("r")
        again = player.game.world
        assert (again.winner, again.round, again.ships["resolute"].hull) == ("", 1, full)
        assert again.people["cap"].player == "Robin"
        assert again.seed != 1
        assert "Round 1" in player.text
    first = autosave.resume(tmp_path / "first.bridgewatch")
    autosave.close(first)
    assert first.world.winner == "players"
