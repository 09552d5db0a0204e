"""What a table does to a scenario before its game begins."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from bridge.saves import autosave
from bridge.saves.store import Save
from rules.public.game import Game, Turn, commands
from rules.public.sheets import World
from rules.public.steps import codec
from rules.public.words import Refused

if TYPE_CHECKING:
    from scenarios.loading import Scenario


def any_seed() -> int:
    return int.from_bytes(os.urandom(4))


def carry_on(scenario: Scenario, after: Path, *, crew: str | None = None, ship: str | None = None) -> None:
    """Put the ship and crew that a saved game left into a scenario, and say so in its briefing.

    `crew` and `ship` are files that give them new sheets.
    """
    from rules.public.game import after_the_scene, with_sheets
    from scenarios.campaign import carry_over
    from scenarios.loading import own_party

    earlier = autosave.resume(after)
    autosave.close(earlier)
    scenario.follows = after
    party = with_sheets(after_the_scene(earlier.view(gm=True).world), own_party(crew=crew, ship=ship))
    carried = carry_over(scenario.world, party)
    scenario.world.briefing = f"{scenario.world.briefing.strip()}\n\nSince the last fight: {' '.join(carried)}".strip()


def rematch(game: Game) -> Game:
    """The same fight from its beginning, in a save of its own, with new dice and the seats as they are now."""
    origin = game.store.step(0).origin
    if not origin:
        raise Refused("this save does not hold the beginning of its fight.")
    world = codec.unpack_world(origin)
    world.seed, world.table_dice = any_seed(), game.view(gm=True).world.table_dice
    for person in world.people.values():
        if now := game.view(gm=True).world.people.get(person.id):
            person.player, person.autopilot, person.table_dice = now.player, now.autopilot, now.table_dice
    if isinstance(game.store, Save):
        return autosave.begin(world, game.store.heading.scenario, game.store.heading.source)
    return autosave.begin(world, "rematch", "")


def condition(world: World) -> str:
    """The end of the briefing, when the party comes from an earlier game."""
    from scenarios.campaign import condition_lines

    return " ".join(condition_lines(world))


def prepare(world: World, *lines: str) -> None:
    """Commands of the GM's or the table's, before the game begins. The briefing's word on the party stays true."""
    before = condition(world)
    for line in lines:
        commands.interject(Turn(world), commands.parse(line))
    if before and world.briefing.endswith(before):
        world.briefing = f"{world.briefing.removesuffix(before)}{condition(world)}".strip()
