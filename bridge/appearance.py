"""Dark or light, as the group last chose. `NO_COLOR` overrules both."""

from contextlib import suppress

from textual.app import App

from bridge.widgets.palette import PALETTES
from scenarios.catalog import data_folder

LIGHT_MARKER = "light-theme"


class PaintedApp(App[None]):
    """Its screens take their colours from `palette`, so Textual's own themes, which are slow to set, go unused."""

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
