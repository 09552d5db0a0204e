"""The set-up screen's choice of difficulty, and the wait while a fight is fitted to it."""

import asyncio
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from threading import Event

from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.lobby.screen import Lobby
from rules.public.sheets import AIMS, Difficulty, World
from rules.public.words import percent

AS_WRITTEN = "as written"


class DifficultyChoice:
    """The fitting waits until the game begins, since a refit or a change of stations alters the odds."""

    def __init__(self, screen: Lobby[bool], world: World, changed: Callable[[], object]) -> None:
        self.screen, self.world, self.changed = screen, world, changed

    def row(self) -> Row:
        chosen = self.world.difficulty
        note = "the GM's tab will say what changed" if chosen else "or fit the enemy to this ship and crew"
        return Row("Difficulty…", self._ask, "f", chosen or AS_WRITTEN, note=note)

    def _ask(self) -> None:
        rows = [Row(AS_WRITTEN.capitalize(), partial(self._choose, None), "a", note="the enemy stays as it is")]
        for each, aim in AIMS.items():
            note = f"you would win about {percent(aim)} of the time"
            rows.append(Row(each.capitalize(), partial(self._choose, each), each[0], note=note))
        self.screen.prompts.append(Menu("How hard?", rows))

    def _choose(self, difficulty: Difficulty | None) -> None:
        self.world.difficulty = difficulty
        self.changed()

    def begin(self) -> None:
        if chosen := self.world.difficulty:
            waiting = Menu(f"Fitting the fight to {chosen}…", [Row("Stop", self.screen.prompts.pop, "s")])
            self.screen.prompts.append(waiting)
            self.screen.run_worker(self._fit(chosen, waiting), exclusive=True)
        else:
            self.screen.dismiss(True)

    async def _fit(self, difficulty: Difficulty, waiting: Menu) -> None:
        from rules.public.simulation import fit

        screen, world, left = self.screen, self.world, Event()

        def stopped() -> bool:
            return left.is_set() or screen.prompt is not waiting

        try:
            found = await asyncio.to_thread(fit, deepcopy(world), difficulty, stopped)
        finally:
            left.set()  # the app may be closing, and would wait for the thread
        if not found or screen.prompt is not waiting:
            return

        def begin() -> None:
            found.apply(world)
            screen.dismiss(True)

        if found.reached:
            begin()
            return
        odds = f"you would win about {percent(found.win_chance)} of the time" if found.fights else ""
        anyway = Row("Begin anyway", begin, "b", note=odds)
        screen.prompts[-1] = Menu(f"It may not be {difficulty}", [anyway, Row("Go back", screen.prompts.pop, "g")])
        screen.tell(found.verdict)
        screen.redraw()
