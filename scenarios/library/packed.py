"""The library that a packed scenario carries in its own file, as `[library.KIND.NAME]` tables."""

from pathlib import Path
from typing import Any

from rules.base.words import keyword, suggestion
from scenarios.format.problems import Spot
from scenarios.library.catalog import NOUNS, Kind

KEY = "library"

type Packed = dict[Kind, dict[str, tuple[Path, dict[str, Any]]]]  # each entry has a path only for its messages


def unpacked(library: object, spot: Spot) -> Packed:
    if not isinstance(library, dict):
        spot.fault("this holds tables, such as [library.ships.heron].")
        return {}
    packed: Packed = {}
    for word, entries in library.items():
        if not (kind := next((each for each in NOUNS if each == keyword(word)), None)):
            (spot / word).fault(f"the library has no such kind. {suggestion(word, NOUNS)}")
        elif not (isinstance(entries, dict) and all(isinstance(each, dict) for each in entries.values())):
            (spot / word).fault(f"this holds a table for each entry, such as [library.{kind}.NAME].")
        else:
            place = f"{spot.file} ({KEY})/{kind}"
            packed[kind] = {keyword(name): (Path(f"{place}/{name}.toml"), data) for name, data in entries.items()}
    return packed
