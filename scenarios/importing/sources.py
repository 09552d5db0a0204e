"""Which reader a file or pasted text needs, and checking what it made."""

from pathlib import Path

from rules.base.orders import Station
from rules.base.words import Refused
from scenarios.checking import problems_in
from scenarios.format.fields import LONGEST_NAME
from scenarios.format.problems import Problem, ScenarioError, fault
from scenarios.format.text import LARGEST_FILE, parse_toml, read_text
from scenarios.importing import roster, text_map, vtt
from scenarios.importing.ground_sheet import SUGGESTED
from scenarios.importing.imported import Imported
from scenarios.library import catalog

VTT = (".dd2vtt", ".uvtt", ".df2vtt")
SHEETS = (".csv", ".tsv")
TEXTS = (".txt", ".map", "")
KINDS = (
    "Bridgewatch reads a map as text (.txt) or a deck in TOML (.toml), a Universal VTT map (.dd2vtt, .uvtt), "
    "and a crew from a spreadsheet saved as CSV or TSV (.csv, .tsv)."
)


def from_file(path: Path) -> Imported:
    """Raises `ScenarioError`. The entry is named after the file."""
    suffix = path.suffix.lower()
    try:
        if not path.is_file():
            raise Refused("is a folder. Name a file in it." if path.is_dir() else "there is no such file.")
        if suffix not in (*VTT, *SHEETS, *TEXTS, ".toml"):
            raise Refused(f"this kind of file cannot be imported. {KINDS}")
        limit = vtt.LARGEST_FILE if suffix in VTT else LARGEST_FILE
        within_limit(path.stat().st_size, limit)
        text = read_text(path, limit)
        if suffix in VTT:
            imported = vtt.read(text)
        elif suffix == ".toml":
            imported = text_map.from_toml(parse_toml(text, str(path)))
        else:
            imported = _crew(text) if suffix in SHEETS else from_text(text)
    except Refused as reason:
        raise fault(str(path), str(reason)) from None
    imported.data = {"name": catalog.one_line(path.stem.replace("_", " "))[:LONGEST_NAME]} | imported.data
    return imported


def from_text(text: str) -> Imported:
    """A map or a crew, whichever it is. Raises `Refused`."""
    within_limit(len(text))
    if text_map.is_map(text):
        return text_map.read(text)
    try:
        return _crew(text)
    except roster.NoHeader:
        raise Refused(f"this is neither a map of # and . nor a crew under a row of headings. {KINDS}") from None


def within_limit(size: int, limit: int = LARGEST_FILE) -> None:
    if size > limit:
        raise Refused(f"it is larger than {limit // 2**20} MB, the limit for its kind.")


def _crew(text: str) -> Imported:
    imported = roster.read(text)
    people = imported.data["people"]
    posted = [person.get("name", id) for id, person in people.items() if "stations" not in person]
    for person in people.values():
        person.setdefault("stations", [Station.POST.value])
        roster.add_ground_sheet(person)
    held = {station for person in people.values() for station in person["stations"]}
    imported.remarks += [*roster.staffing_remarks(posted, held), SUGGESTED]
    return imported


def check(imported: Imported, source: Path) -> None:
    """Raises `ScenarioError`, which names the lines of the source."""

    def located(problem: Problem) -> Problem:
        match problem.where:
            case "people", str(id), *keys if id in imported.lines and problem.file == str(source):
                column = "".join(f", {key}" for key in keys[-1:])
                return Problem(problem.file, (), f"line {imported.lines[id]}{column}: {problem.message}")
        return problem

    if problems := problems_in(imported.kind, imported.data, source):
        raise ScenarioError(list(map(located, problems)))
