"""The ship and crew that a group takes into any scenario, remembered from one evening to the next."""

import json
from contextlib import suppress
from pathlib import Path

from scenarios.library import catalog
from scenarios.library.catalog import Entry, Kind

KINDS: dict[Kind, str] = {"ships": "ship", "crews": "crew"}


def _file() -> Path:
    return catalog.data_folder() / "our-own.json"


def remembered() -> dict[Kind, Entry]:
    """Without any whose file has gone."""
    try:
        names = dict(json.loads(_file().read_bytes()))
    except OSError, ValueError, TypeError:
        return {}
    return {kind: each for kind in KINDS for each in catalog.listing(kind) if each.name == names.get(kind)}


def remember(chosen: dict[Kind, Entry]) -> None:
    with suppress(OSError):  # the choice then lasts only for this run
        _file().write_text(json.dumps({kind: each.name for kind, each in chosen.items()}), "utf-8")
