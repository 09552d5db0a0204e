import asyncio
from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.app import App

from bridge.tui.editor.form import Form
from bridge.tui.editor.outlook import Outlook
from bridge.tui.kit.keys import Key

NAMED_KEYS = {
    "enter", "tab", "escape", "space", "up", "down", "left", "right", "home", "end", "delete", "backspace", "pagedown",
}  # fmt: skip


def strokes(words):
    """Each word is a key's name, or else text to type."""
    for word in words:
        if word in NAMED_KEYS or word.startswith(("ctrl+", "shift+")):
            yield word, " " if word == "space" else None
        else:
            yield from (("space" if character == " " else character, character) for character in word)


class Typist(Form):
    """A form without its screen."""

    def keys(self, *words):
        for key, character in strokes(words):
            self.press(Key(key, character or ""))
        self.show(self.draft.examine(self.draft.data).problems)

    def fill(self, where, text):
        self.reveal(where)
        self.keys(text, "tab")


@pytest.fixture(scope="session")
def typist():
    return Typist


@pytest.fixture(scope="session")
def places():
    def within(data, where=()):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*where, step)
            if isinstance(value, dict | list):
                yield from within(value, (*where, step))

    return within


@pytest.fixture
def own_file(data_folder):
    def write(name, text):
        path = data_folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write


class Host(App):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, make):
        super().__init__()
        self.make, self.results = make, []

    def on_mount(self):
        self.push_screen(self.make(), self.results.append)

    async def keys(self, *words):
        """Pilot's own `press` waits a while after each key."""
        for key, character in strokes(words):
            self.post_message(events.Key(key, character))
            await self.pilot._wait_for_screen()
            await self.pilot._wait_for_screen()

    @property
    def text(self):
        return self.screen.surface.canvas.text()

    async def shows(self, text):
        async with asyncio.timeout(20):
            while text not in self.text:
                await asyncio.sleep(0.01)

    def place_of(self, text):
        assert text in self.text, self.text
        return next((line.index(text), y) for y, line in enumerate(self.text.splitlines()) if text in line)

    async def click_on(self, text):
        await self.pilot.click(offset=self.place_of(text))


async def no_forecast(outlook):
    pass


@pytest.fixture
def opened(monkeypatch):
    @asynccontextmanager
    async def open_screen(make, size=(80, 24), forecast=False):
        if not forecast:
            monkeypatch.setattr(Outlook, "run", no_forecast)
        app = Host(make)
        async with app.run_test(size=size) as app.pilot:
            await app.pilot.pause()
            yield app

    return open_screen
