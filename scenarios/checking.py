"""Every problem of a file, or of what an editor is about to write to one."""

from pathlib import Path
from typing import Any, Literal

from scenarios.building.house_rules import tables_from
from scenarios.building.recruits import recruit_of_file
from scenarios.format.fields import key_of
from scenarios.format.models import ScenarioModel, TablesModel
from scenarios.format.problems import Problem, Problems, ScenarioError, Spot
from scenarios.format.text import parse_toml, read_text
from scenarios.library import catalog
from scenarios.library.catalog import NOUNS, Kind
from scenarios.library.entries import MODELS, EntryReader
from scenarios.loading import world_from

type Subject = Kind | Literal["house-rules"]

KEYS: dict[Subject, set[str]] = {
    "scenarios": set(ScenarioModel.model_fields),
    **{kind: set(model.model_fields) for kind, model in MODELS.items()},
    "house-rules": {"tables", *TablesModel.model_fields},
}


def check(name_or_path: str) -> list[str]:
    """The problems of a scenario, a library entry or house rules."""
    try:
        path = catalog.locate(name_or_path)
        data = parse_toml(read_text(path), str(path))
    except ScenarioError as error:
        return error.problems
    readers = {kind: EntryReader(Problems(), catalog.is_bundled(path)) for kind in _kinds_of(path, data)}
    readings = (problems_in(kind, data, path, each) + each.problems.advice for kind, each in readers.items())
    return [str(problem) for problem in min(readings, key=len)]


def _kinds_of(path: Path, data: dict[str, Any]) -> list[Subject]:
    """What the file may be. In the data folder its place decides that, as it does in play, and elsewhere its keys."""
    keys, folder = set(map(key_of, data)), path.absolute().parent
    if keys & {"title", "ships", "scenes"} or ("decks" in keys and not keys & {"hull", "like"}):
        return ["scenarios"]
    if path.stem.lower().startswith("house-rules"):
        return ["house-rules"]
    if placed := [kind for kind in NOUNS if folder.resolve() == catalog.user_folder(kind).resolve()]:
        return [*placed]
    if not keys:
        return ["scenarios"]
    most = max(len(keys & known) for known in KEYS.values())
    kinds = [kind for kind, known in KEYS.items() if len(keys & known) == most]
    if "crews" in kinds and "people" in keys:  # a scenario would have a ship or a deck for them
        return ["crews"]
    return sorted(kinds, key=lambda kind: kind != folder.name.lower())


def problems_in(kind: Subject, data: dict[str, Any], path: Path, reader: EntryReader | None = None) -> list[Problem]:
    """What would be wrong if the file at `path` held this data. The file need not exist.

    Each problem's `where` is its keys from the top of its `file`, which is `str(path)` unless the fault lies in a
    library entry that the data names.
    """
    reader = reader or EntryReader(Problems(), catalog.is_bundled(path))
    problems = reader.problems
    try:
        if kind == "house-rules":
            tables_from(data, Spot(problems, str(path)))
        elif kind == "scenarios":
            world_from(data, str(path), reader)
        elif entry := reader.entry_from(MODELS[kind], data, path):
            recruit_of_file(reader, entry, path)
    except ScenarioError as error:
        return error.found
    return problems.found
