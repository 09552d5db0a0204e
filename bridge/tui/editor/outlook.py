"""The forecast of the encounter being edited: asking the forecaster, and putting its answer in words."""

import json
import pickle
import sys
from asyncio import subprocess
from collections.abc import Callable, Iterator
from math import ceil
from typing import Any

from bridge.tui.editor.screen import ERROR
from bridge.tui.kit.text import Line, wrapped
from rules.public.sheets import World
from rules.public.words import counted, percent

INKS = {"walkover": "warn", "easy": "good", "fair": "good", "hard": "warn", "grim": ERROR, "hopeless": ERROR}
BAR = 30
NOTEWORTHY = 0.05  # a share of fights


class Outlook:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.changed = changed
        self.forecast: dict[str, Any] | str = "Working it out…"
        self.current = False  # it is of the encounter as it now stands
        self._number = 0
        self._request = b""
        self._process: subprocess.Process | None = None

    async def run(self) -> None:
        """Until it is cancelled."""
        # -P keeps a folder named `rules` or `bridge` in the current one from being imported.
        command = sys.executable, "-P", "-m", "bridge.tui.editor.forecaster"
        try:
            pipe = subprocess.PIPE
            process = await subprocess.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        except OSError as error:
            return self._show(f"There is no forecast: {error.strerror}.")
        self._process = process
        try:
            self._send()
            assert process.stdout
            async for line in process.stdout:
                number, forecast = json.loads(line)
                if number == self._number:
                    self._show(forecast)
            self._show("The forecast has stopped. Open the encounter again to restart it.")
        finally:
            self._process = None
            if process.returncode is None:
                process.kill()
            await process.communicate()

    def ask(self, world: World | None, instead: str = "") -> None:
        """With no world, it only stops work on the last."""
        self._number += 1
        self._request, self.current = pickle.dumps((self._number, world)), False
        self._send()
        if not world:
            self._show(instead or "There is no forecast until the problems are mended. ! goes to each.")

    def _send(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.write(self._request)

    def _show(self, forecast: dict[str, Any] | str) -> None:
        self.forecast, self.current = forecast, True
        self.changed()

    @property
    def subtitle(self) -> str:
        if isinstance(self.forecast, str):
            return ""
        return f"{counted(self.forecast['runs'], 'autopilot fight')}" if self.current else "updating…"

    def lines(self, width: int, height: int) -> list[Line]:
        if isinstance(fight := self.forecast, str):
            return wrapped(fight, width, "dim")
        ink = INKS.get(fight["difficulty"], "")
        chance: Line = [
            (fight["difficulty"].upper(), ink),
            f"  the players win {percent(fight['win_chance'])} ±{ceil(fight['margin'] * 100)}",
            f", {percent(fight['draws'])} drawn" if fight["draws"] >= NOTEWORTHY else "",
        ]
        length = f"{fight['rounds']:.1f} rounds, about {fight['minutes']:.0f} min"
        remarks = wrapped(fight["fitted"], width) if fight["fitted"] else []
        worries = " ".join(_worries(fight))
        remarks += wrapped(worries or "No station is idle or repetitive.", width, "warn" if worries else "")
        if height <= 2:
            return [[*chance, f" · {length}"], *remarks]
        won = round(fight["win_chance"] * BAR)
        return [chance, [("█" * won, ink), ("░" * (BAR - won), "dim")], [length], *remarks]


def _worries(fight: dict[str, Any]) -> Iterator[str]:
    if fight["out_early"] >= NOTEWORTHY:
        yield f"Someone is out early: {percent(fight['out_early'])}."
    for heading, shares in (("Idle", fight["idle"]), ("One action", fight["repeats"])):
        if shares:
            yield f"{heading}: {', '.join(f'{post} {percent(share)}' for post, share in shares.items())}."
