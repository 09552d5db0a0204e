"""The captain's log: a fight as Markdown or as one HTML page, for the players or for the GM."""

import re
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from rules.public.game import Game
from rules.public.words import Refused, numbered
from scenarios.library.catalog import data_folder

if TYPE_CHECKING:
    from bridge.export.chronicle import Chronicle

type Format = Literal["markdown", "html"]

SUFFIXES: dict[Format, str] = {"markdown": ".md", "html": ".html"}


def chronicle_of(game: Game, gm: bool) -> Chronicle:
    from bridge.export import chronicle

    view = game.view(gm)
    if view.world.episode:
        return chronicle.gather_scenes(game.chapters(gm), view)
    return chronicle.gather(game.record(gm), view)


def render(game: Game, format: Format = "markdown", gm: bool = False) -> str:
    from bridge.export import markdown, page

    told = chronicle_of(game, gm)
    return page.render(told) if format == "html" else markdown.render(told)


def write(game: Game, format: Format = "markdown", gm: bool = False, path: Path | None = None) -> Path:
    return write_text(render(game, format, gm), game.view().title, format, gm, path)


def write_text(text: str, title: str, format: Format, gm: bool = False, path: Path | None = None) -> Path:
    """To a new file, by default in the data folder. No file is ever overwritten."""
    try:
        path = path or _fresh_path(title, SUFFIXES[format], gm)
        file = path.open("x", encoding="utf-8")
        try:
            with file:
                file.write(text)
        except OSError:
            path.unlink()
            raise
    except FileExistsError as error:
        raise Refused(f"{error.filename} already exists, and is never overwritten. Choose another name.") from None
    except OSError as error:
        raise Refused(f"cannot write the log to {path or error.filename}: {error.strerror}.") from None
    return path


def _fresh_path(title: str, suffix: str, gm: bool) -> Path:
    folder = data_folder() / "logs"
    folder.mkdir(parents=True, exist_ok=True)
    name = "-".join(re.findall(r"\w+", title.lower()))[:40] or "log"
    stem = f"{name}-{datetime.now():%Y%m%d-%H%M}{'-gm' * gm}"
    paths = (folder / f"{each}{suffix}" for each in numbered(stem))
    return next(path for path in paths if not path.exists())
