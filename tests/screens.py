"""The app under a pilot, read as text."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from textual import events

from bridge.pace import Pace
from bridge.tui.app import Bridgewatch


class Player:
    """Someone at the keyboard, who waits a second between keys unless told to hurry."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.now = 0.0

    @property
    def game(self):
        return self.app.game

    @property
    def text(self):
        """What the terminal is showing."""
        screen = self.app.screen
        if surface := getattr(screen, "surface", None):
            return "\n".join(strip.text for strip in surface.render_lines(self.app.size.region))
        return "\n".join(strip.text for strip in screen._compositor.render_strips())

    async def press(self, *keys, gap=1.0):
        """Through Textual's own routing of keys."""
        for key in keys:
            self.now += gap
            await self.pilot.press(key)

    def tap(self, *keys, gap=1.0):
        """Straight to the screen, which is many times quicker. Not for keys that change the screen."""
        for key in keys:
            self.now += gap
            self.app.screen.on_key(events.Key("space", " ") if key in (" ", "space") else events.Key(key, None))

    def type(self, text):
        self.tap(*text, "enter")

    async def choose(self, words):
        """From the command palette."""
        await self.press("/", *words, "enter")
        async with asyncio.timeout(20):
            while not hasattr(self.app.screen, "surface"):
                await self.pilot.pause()
        await self.pilot.pause()

    async def click(self, label, gap=1.0):
        """On the first place where this text shows."""
        self.now += gap
        rows = self.text.splitlines()
        y = next(y for y, row in enumerate(rows) if label in row)
        await self.pilot.click(offset=(rows[y].index(label), y))


@asynccontextmanager
async def playing(game=None, size=(80, 24), pace=Pace.OFF, **options):
    app = Bridgewatch(game, **options)
    app.pace = pace or app.pace
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        with patch("bridge.tui.game.screen.monotonic", lambda: player.now):
            await pilot.pause()
            yield player
