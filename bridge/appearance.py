"""Dark or light, as the group last chose. `NO_COLOR` overrules both."""

from contextlib import suppress
from typing import Any

from textual.app import App

from bridge.widgets import palette
from scenarios.catalog import data_folder

LIGHT_MARKER = "light-theme"


def dress(app: App[Any]) -> None:
    for name in ("dark", "light"):
        app.register_theme(palette.theme(name))
    app.theme = "ansi-dark" if app.no_color else "light" if (data_folder() / LIGHT_MARKER).exists() else "dark"


def switch(app: App[Any]) -> None:
    if app.no_color:
        return
    app.theme = "light" if app.theme == "dark" else "dark"
    with suppress(OSError):  # the choice then lasts only for this run
        marker = data_folder() / LIGHT_MARKER
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch() if app.theme == "light" else marker.unlink()
