"""Making one file of a scenario and all that it takes from its author's library."""

from pathlib import Path
from typing import Any

from scenarios.building.files import world_from
from scenarios.format.fields import key_of
from scenarios.format.problems import Problems, fault
from scenarios.format.text import LARGEST_FILE, parse_toml, read_text
from scenarios.library import catalog, packed
from scenarios.library.entries import EntryReader
from scenarios.library.naming import unused
from scenarios.library.writing import rewritten, write


def pack(name_or_path: str, output: Path | None = None) -> Path:
    """To a new file, by default in the data folder. Bundled entries are left out, since every install has them."""
    path = catalog.locate(name_or_path)
    text = read_text(path)
    data = parse_toml(text, str(path))
    reader = EntryReader(Problems(), catalog.is_bundled(path))
    world_from(data, str(path), reader)
    if packed.KEY not in map(key_of, data):
        text = f"{text.rstrip()}\n\n{rewritten('', {packed.KEY: _taken_by(reader)})}"
    if len(text.encode()) > LARGEST_FILE:
        raise fault(str(path), f"packed, it would be over {LARGEST_FILE // 2**20} MB, which is the limit.")
    folder = catalog.data_folder() / "packed"
    output = output or folder / f"{unused(path.stem, {each.stem for each in folder.glob('*')})}.toml"
    world_from(parse_toml(text, str(output)), str(output), EntryReader(Problems()))  # as its recipient will
    try:
        write(output, text, new=True)
    except FileExistsError:
        raise fault(str(output), "it already exists, and is never overwritten. Choose another name.") from None
    except OSError as error:
        raise fault(str(output), f"it cannot be written: {error.strerror}.") from None
    return output


def _taken_by(reader: EntryReader) -> dict[str, dict[str, Any]]:
    library: dict[str, dict[str, Any]] = {}
    for kind in catalog.NOUNS:
        for name, path in catalog.files(kind, bundled=False).items():
            if path in reader.consulted:
                library.setdefault(kind, {})[name] = reader.data_of(path)
    return library
