"""Ids and the names of new files, made from the names that people type."""

import re
from collections.abc import Container
from pathlib import Path

from rules.base.words import fold, keyword, numbered
from rules.state.world import RESERVED
from scenarios.format.fields import JOINERS, LONGEST_ID, read_id
from scenarios.library import catalog
from scenarios.library.catalog import Kind

DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # no file can have such a name on Windows


def slug(name: str) -> str:
    """An id or a file's name, in the name's own script. Empty if the name has no letters."""
    words = "".join(c if _fits_an_id(c) else " " for c in fold(name).replace("'", "").replace("’", "")).split()
    return "-".join(words)[: LONGEST_ID - 12].strip(JOINERS)


def _fits_an_id(character: str) -> bool:
    try:
        return bool(read_id(character))
    except ValueError:
        return False


def unused(word: str, taken: Container[str]) -> str:
    """The word, or else it with a number. `taken` holds keywords."""
    return next(
        each
        for each in numbered(word)
        if keyword(each) not in taken and each not in RESERVED and not DEVICES.fullmatch(each)
    )


def free_path(kind: Kind, stem: str) -> Path:
    """A place in the user's library. It hides no bundled file either, since scenarios may name that."""
    if keyword(stem) in catalog.files(kind, bundled=True):
        stem = f"my-{stem}"
    return catalog.user_folder(kind) / f"{unused(stem, catalog.known(kind))}.toml"
