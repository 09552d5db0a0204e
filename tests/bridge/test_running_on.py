"""A fight that goes on with no player's turn shows its progress, and can be stopped."""

import io
import signal

from bridge.plain.console import Console
from bridge.plain.conversation import STOPPED, converse
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.loading import parse
from tests.decks import scenario
from tests.screens import playing

STALEMATE = scenario("ABC#NOP")


def stalemate(sliced=True):
    return Game(Memory(), None, seat_table(parse(STALEMATE, "t.toml").world, 1, "all"), sliced)


def test_line_mode_runs_on_in_slices_to_the_same_end():
    game, out = stalemate(), io.StringIO()
    converse(Console(game), [], [], out)
    assert "the fight runs on" in out.getvalue()
    assert game.world.winner == "draw" and game.log(gm=True) == stalemate(sliced=False).log(gm=True)


def test_ctrl_c_stops_it_until_it_is_taken_up():
    class Interrupting(io.StringIO):
        def flush(self):
            if self.getvalue().count("the fight runs on") == 1 and STOPPED not in self.getvalue():
                signal.raise_signal(signal.SIGINT)

    game, out = stalemate(), Interrupting()
    converse(Console(game), [], ["get winner", "play-on", "get winner"], out)
    replies = [line for line in out.getvalue().splitlines() if line == STOPPED or line.startswith("winner")]
    assert replies == [STOPPED, "winner = none", "winner = draw"]


async def test_any_key_stops_it_in_the_screens(monkeypatch):
    monkeypatch.setattr("bridge.tui.game.screen.BREATH", 60)
    async with playing(stalemate()) as player:
        assert "the fight runs on" in player.text
        player.tap("x")
        assert "Stopped" in player.text and not player.game.world.winner
