"""Games of random commands, the GM's and real dice among them, checked after every line."""

import tempfile
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from bridge import export
from bridge.plain.console import Console
from bridge.saves import autosave
from bridge.saves.store import Save
from bridge.saves.tables import Heading
from rules.base.words import Refused
from rules.engine import codec
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from scenarios.library import catalog
from scenarios.loading import load
from tests.endurance import invariants
from tests.endurance.lines import any_line
from tests.table import CASES

SCENARIOS = [*map(str, catalog.files("scenarios", bundled=True).values()), *map(str, sorted(CASES.glob("*.toml")))]
LONGEST_GAME = 400
SAMPLED = 0.02


@cache
def _packed(scenario):
    return codec.pack_world(load(scenario).world)


def fresh_world(scenario):
    return codec.unpack_world(_packed(scenario))


def state(game):
    """All that undo and a save must bring back, the coming dice included."""
    question = game.question and replace(game.question, judge=None)
    return codec.pack_world(game.world), question, game.log(gm=True, last=50)


def wander(seed, most=LONGEST_GAME):
    """One game. The result counts what was done in it."""
    rng = Random(seed)
    scenario = SCENARIOS[seed % len(SCENARIOS)]
    world = seat_table(fresh_world(scenario), seed, rng.choice(["none", "enemies"]), rng.random() < 0.3)
    game = Game(Memory(), FileLibrary(bundled_only=True), world)
    rulings = rng.choice([0, 0.05, 0.3])
    done, lines = Counter(games=1), []
    try:
        while done["commands"] < most and not (game.world.winner and rng.random() < 0.3):
            lines.append(any_line(game, rng, rulings))
            sampled = rng.random() < SAMPLED
            before, cursor = sampled and state(game), game.store.cursor
            try:
                events = game.submit(lines[-1], gm=True)
            except Refused:
                assert game.store.cursor == cursor and (not sampled or state(game) == before)
                done["refused"] += 1
                lines.pop()
                _can_go_on(game)
                continue
            invariants.check(game, events)
            done.update(["commands", f"`{lines[-1].removeprefix('chair ').removeprefix('later ').split()[0]}`"])
            if sampled and game.store.cursor != cursor:
                _comes_back(game, before)
                _reads(game)
                done["sampled"] += 1
        for gm in (False, True):
            assert export.render(game, rng.choice(["markdown", "html"]), gm)
    except Exception as error:
        error.add_note(f"seed {seed}, {Path(scenario).name}, after: {'; '.join(lines[-12:])}")
        raise
    return done


def _can_go_on(game):
    """After a refusal there is still a way forward, once the GM's queued faces are out of it."""
    if not game.world.winner:
        cursor = game.store.cursor
        if game.world.queued:
            game.submit("dice none", gm=True)
        game.submit("accept" if game.question else "pass", gm=True)
        while game.store.cursor > cursor:
            game.undo()


def _comes_back(game, before):
    after = state(game)
    game.undo()
    assert state(game) == before
    game.redo()
    assert state(game) == after
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game")
        origin = game.store.step(0).origin  # where an episode keeps its other scenes
        step = replace(game.store.step(game.store.cursor), base=-1, events=after[2], origin=origin)
        Save.create(path, Heading("", "", ""), step, "").close()
        resumed = autosave.resume(path)
        try:
            assert state(resumed) == after
        finally:
            autosave.close(resumed)


def _reads(game):
    for gm in (False, True):
        for line in ("status", "actions", "suggest", "log"):
            assert not "".join(Console(game, gm).reply(line)).startswith("error:")
