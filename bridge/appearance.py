"""Dark or light, as the group last chose. `NO_COLOR` overrules both."""

from contextlib import suppress

from textual.app import App
from textual.theme import Theme

from bridge.widgets.palette import PALETTES
from scenarios.catalog import data_folder

LIGHT_MARKER = "light-theme"


class PaintedApp(App[None]):
    """Its screens take their colours from `palette`, so the launch need not set a theme, which is slow."""

    def __init__(self) -> None:
        super().__init__()
        light = (data_folder() / LIGHT_MARKER).exists()
        self.palette = PALETTES["none" if self.no_color else "light" if light else "dark"]


def switch(app: App[object]) -> None:
    if isinstance(app, PaintedApp) and not app.no_color:
        light = app.palette is PALETTES["dark"]
        app.palette = PALETTES["light" if light else "dark"]
        with suppress(OSError):  # the choice then lasts only for this run
            marker = data_folder() / LIGHT_MARKER
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch() if light else marker.unlink()


def dress_widgets(app: App[object]) -> None:
    """Give Textual's own widgets the same colours, before a screen that has some."""
    if not isinstance(app, PaintedApp):
        return
    if colours := app.palette.colours:
        dark = app.palette is PALETTES["dark"]
        name = "dark" if dark else "light"
        app.register_theme(
            Theme(name, colours["shields"], foreground=colours["text"], background=colours["ground"], dark=dark)
        )
        app.theme = name
    else:
        app.theme = "ansi-dark"
