"""Where scenarios and library entries are kept, and what is there. This imports no models, to stay quick."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path

from rules.base.words import CONTROL, fold, keyword, suggestion
from scenarios.format.problems import ScenarioError, fault
from scenarios.format.text import parse_toml, read_text

type Kind = Literal["scenarios", "ships", "crews", "people", "weapons", "decks", "effects", "actions"]

BUNDLED = Path(__file__).parent.with_name("bundled")
DEFAULT = "border-patrol"
NOUNS: dict[Kind, str] = {
    "scenarios": "scenario",
    "ships": "ship class",
    "crews": "crew",
    "people": "person",
    "weapons": "weapon",
    "decks": "deck",
    "effects": "effect",
    "actions": "action",
}


@dataclass(slots=True)
class Entry:
    """One file. `name` is what loads it, and `problem` says why it could not be read."""

    name: str
    title: str
    summary: str
    path: Path
    bundled: bool
    problem: str = ""
    kind: str = ""  # these three are a scenario's
    minutes: int = 0
    difficulty: str = ""


def data_folder() -> Path:
    chosen = os.environ.get("BRIDGEWATCH_HOME")
    return typed_path(chosen).absolute() if chosen else user_data_path("bridgewatch")


def user_folder(kind: Kind) -> Path:
    return data_folder() / kind


def house_rules_file() -> Path:
    return data_folder() / "house-rules.toml"


def drafts_folder() -> Path:
    return data_folder() / "drafts"


def is_bundled(path: Path) -> bool:
    """The disk is asked, since links and letter case give one folder many names."""
    for folder in path.resolve().parents:
        with suppress(OSError):
            if folder.samefile(BUNDLED):
                return True
    return False


def files(kind: Kind, bundled: bool) -> dict[str, Path]:
    """The files of one folder, by the keyword form of their names."""
    folder = (BUNDLED if kind == "scenarios" else BUNDLED / kind) if bundled else user_folder(kind)
    found = sorted(folder.glob("[!.]*.toml", case_sensitive=False))
    return {keyword(path.stem): path for path in found}


def known(kind: Kind, bundled_only: bool = False) -> dict[str, Path]:
    """Every name of a kind. A user's file comes before a bundled one of the same name."""
    return files(kind, bundled=True) | ({} if bundled_only else files(kind, bundled=False))


def typed_path(typed: str | Path) -> Path:
    """The shells of Windows leave `~` to the program."""
    with suppress(RuntimeError):
        return Path(typed).expanduser()
    return Path(typed)


def locate(name_or_path: str, kind: Kind = "scenarios") -> Path:
    """The file that a name or a path on the command line stands for."""
    path = typed_path(name_or_path)
    if path.is_file():
        return path
    if path.name != name_or_path:
        raise fault(name_or_path, "is a folder. Name a file in it." if path.is_dir() else "there is no such file.")
    names = known(kind)
    if found := names.get(keyword(name_or_path).removesuffix(".toml")):
        return found
    raise fault(name_or_path, f"there is no such file or {NOUNS[kind]}. {suggestion(name_or_path, names)}")


def listing(kind: Kind = "scenarios") -> list[Entry]:
    """The bundled files, the default scenario first, and then the user's."""
    bundled, own = files(kind, bundled=True), files(kind, bundled=False)
    entries = [entry_of(kind, str(path) if name in own else name, path, True) for name, path in bundled.items()]
    entries.sort(key=lambda entry: entry.path.stem != DEFAULT)
    return entries + [entry_of(kind, name, path, False) for name, path in own.items()]


def entry_of(kind: Kind, name: str, path: Path, bundled: bool) -> Entry:
    entry = Entry(name, one_line(path.stem), "", path, bundled)
    try:
        data = parse_toml(read_text(path), str(path))
    except ScenarioError as error:
        entry.problem = error.problems[0]
        return entry
    texts = {fold(key): one_line(value) for key, value in data.items() if isinstance(value, str)}
    entry.title = texts.get("title") or texts.get("name") or entry.title
    opening, stop, _ = texts.get("briefing", "").partition(". ")
    entry.summary = texts.get("summary") or opening + stop.strip()
    if kind == "scenarios":
        keys = {fold(key): value for key, value in data.items()}
        entry.kind = _kind_of(keys)
        entry.minutes = keys["minutes"] if isinstance(keys.get("minutes"), int) else 0
        entry.difficulty = fold(texts.get("difficulty", ""))
    if not entry.summary and kind != "scenarios":  # who is in a scenario is the GM's secret
        entry.summary = _make_up(data.get("people"), texts.get("like"))
    return entry


def _kind_of(keys: dict[str, object]) -> str:
    if keys.get("scenes"):
        return "episode"
    if keys.get("decks"):
        return "mixed" if keys.get("ships") else "deck"
    return "space"


def _make_up(people: object, like: str | None) -> str:
    """What to say of a file that does not describe itself."""
    if isinstance(people, dict) and people:
        names = (each.get("name", id) if isinstance(each, dict) else id for id, each in people.items())
        return one_line(", ".join(map(str, names)))
    return f"Like the {like}." if like else ""


def one_line(text: str) -> str:
    return " ".join(CONTROL.sub(" ", text).split())[:200]
