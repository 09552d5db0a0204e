"""Dark or light, and the pace, as the group last chose. `NO_COLOR` overrules dark and light."""

import os
from contextlib import suppress

from textual.app import App
from textual.theme import Theme

from bridge import pace
from bridge.tui.kit.palette import Depth, Palette, palette_for
from scenarios.library.catalog import data_folder

LIGHT_MARKER = "light-theme"
USUAL = palette_for()


class PaintedApp(App[None]):
    """Its screens take their colours from `palette`, so the launch need not set a theme, which is slow."""

    def __init__(self) -> None:
        if os.environ.get("NO_COLOR") == "":
            del os.environ["NO_COLOR"]  # by its standard an empty value is none, but Textual counts it
        super().__init__()
        self.pace = pace.remembered()
        self.wear(light=(data_folder() / LIGHT_MARKER).exists())

    def keep_pace(self, chosen: pace.Pace) -> None:
        self.pace = chosen
        pace.remember(chosen)

    def wear(self, light: bool) -> None:
        self.light = light
        system = self.console.color_system
        depth = Depth(system) if system and system in Depth else Depth.BASIC
        self.palette = palette_for(light, Depth.NONE if self.no_color else depth)


def palette_of(app: App[object]) -> Palette:
    return app.palette if isinstance(app, PaintedApp) else USUAL


def switch(app: App[object]) -> None:
    if isinstance(app, PaintedApp) and not app.no_color:
        app.wear(not app.light)
        with suppress(OSError):  # the choice then lasts only for this run
            marker = data_folder() / LIGHT_MARKER
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch() if app.light else marker.unlink()


def pace_of(app: App[object]) -> pace.Pace:
    return app.pace if isinstance(app, PaintedApp) else pace.Pace.OFF


def next_pace(app: App[object]) -> str:
    """The result says what it is now."""
    if isinstance(app, PaintedApp):
        app.keep_pace(app.pace.next)
    return f"Pace: {pace_of(app)}. {pace.MEANINGS[pace_of(app)]}"


def dress_widgets(app: App[object]) -> None:
    """Give Textual's own widgets the same colours, before a screen that has some."""
    if not isinstance(app, PaintedApp):
        return
    if colours := app.palette.colours:
        dark = not app.light
        name = "dark" if dark else "light"
        app.register_theme(
            Theme(name, colours["shields"], foreground=colours["text"], background=colours["ground"], dark=dark)
        )
        app.theme = name
    else:
        app.theme = "ansi-dark"
