"""The captain's log: a fight as Markdown or as one HTML page, for the players or for the GM."""

import re
from datetime import datetime
from pathlib import Path
from typing import Literal

from rules.base.words import Refused, numbered
from rules.engine.game import Game
from scenarios.library.catalog import data_folder

type Format = Literal["markdown", "html"]

SUFFIXES: dict[Format, str] = {"markdown": ".md", "html": ".html"}


def render(game: Game, format: Format = "markdown", gm: bool = False) -> str:
    from bridge.export import chronicle, markdown, page

    view = game.view(gm)
    told = (
        chronicle.gather_scenes(game.chapters(gm), view)
        if view.world.episode
        else chronicle.gather(game.record(gm), view)
    )
    return page.render(told) if format == "html" else markdown.render(told)


def write(game: Game, format: Format = "markdown", gm: bool = False, path: Path | None = None) -> Path:
    """To a new file, by default in the data folder. No file is ever overwritten."""
    text = render(game, format, gm)
    try:
        path = path or _fresh_path(game.view().title, SUFFIXES[format], gm)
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
