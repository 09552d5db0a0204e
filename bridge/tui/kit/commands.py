"""Textual's command palette, filled from a screen's shortcuts."""

from asyncio import gather
from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.command import CommandPalette, SimpleProvider
from textual.screen import Screen
from textual.widgets import Input

from bridge.tui.kit.appearance import dress_widgets
from bridge.tui.kit.keys import Shortcut


class Commands[T](CommandPalette):
    DEFAULT_CSS = "Commands SearchIcon { display: none; }"

    def __init__(self, screen: Screen[T], shortcuts: Sequence[Shortcut], run: Callable[[Shortcut], object]) -> None:
        dress_widgets(screen.app)
        listed = [each for each in shortcuts if each.help and not each.shown]
        width = max(len(each.help) for each in listed)
        commands = [(f"{each.help:{width}}  {', '.join(each.caps)}".rstrip(), partial(run, each)) for each in listed]
        super().__init__([SimpleProvider(screen, list(commands))], placeholder="Type to find")  # type: ignore[list-item]

    async def on_key(self, event: events.Key) -> None:
        """What was typed before the box had the focus."""
        if event.key == "enter":
            event.stop()
            await self.query_one(Input).action_submit()
        elif event.is_printable and event.character:
            event.stop()
            self.query_one(Input).insert_text_at_cursor(event.character)

    async def on_input_submitted(self) -> None:
        """Enter straight after the last letter must not choose from the list as it was before."""
        await gather(*(worker.wait() for worker in self.workers if worker.node is self), return_exceptions=True)
