"""Which of the user's files are broken, and which need another. The models load only if there is a file to check."""

from pathlib import Path

from scenarios.format.problems import Problems, ScenarioError
from scenarios.format.text import parse_toml, read_text
from scenarios.library import catalog
from scenarios.library.catalog import NOUNS, Entry, Kind


def checked_listing(kind: Kind = "scenarios") -> list[Entry]:
    """The fault itself is not told, since it may name what the GM keeps from the players."""
    entries = catalog.listing(kind)
    for entry in entries:
        if not (entry.bundled or entry.problem or _try(kind, entry.path)[0]):
            entry.problem = f'Broken. To see why, run: bridgewatch check "{entry.path}"'
    return entries


def users_of(entry: Path) -> list[tuple[Kind, Path]]:
    """The user's files that need this one, directly or through another."""
    own = ((kind, path) for kind in NOUNS for path in catalog.files(kind, bundled=False).values())
    return [(kind, path) for kind, path in own if path != entry and entry in _try(kind, path)[1]]


def _try(kind: Kind, path: Path) -> tuple[bool, set[Path]]:
    """Whether the file is sound, and the library files that it draws on."""
    from scenarios.checking import problems_in
    from scenarios.library.entries import EntryReader

    try:
        data = parse_toml(read_text(path), str(path))
    except ScenarioError:
        return False, set()
    reader = EntryReader(Problems())
    return not problems_in(kind, data, path, reader), reader.consulted
