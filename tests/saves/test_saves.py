"""A real save of every format opens, and plays to its end."""

import shutil
from pathlib import Path

import pytest

from bridge import export, sitting
from bridge.saves import FORMAT
from tests.endurance import invariants

SAVES = sorted(Path(__file__).parent.glob("*.bridgewatch"))


def test_every_format_has_its_saves():
    assert {int(path.stem.split("-")[1]) for path in SAVES} == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_it_opens_undoes_to_its_start_and_plays_to_its_end(path, tmp_path):
    game = sitting.resume(Path(shutil.copy(path, tmp_path)))
    assert game.question or "question" not in path.stem
    steps = game.store.cursor
    assert steps
    for move in [game.undo] * steps + [game.redo] * steps:
        move()
    game.submit("release players", gm=True)
    invariants.check(game, game.log(gm=True))
    assert game.world.winner
    assert "Round 1" in export.render(game)
    sitting.put_away(game)
