"""A file being edited: its changes, their undo, the copy that outlasts a kill, and saving."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, NamedTuple, Self
from uuid import uuid4

from bridge.tui.editor import tree
from bridge.tui.editor.inheritance import Inheritance
from bridge.tui.editor.shapes import Shape, shape_of
from bridge.tui.editor.tree import Data
from rules.public.sheets import World
from rules.public.words import keyword
from scenarios.building.house_rules import group_tables
from scenarios.checking import Subject as Subject
from scenarios.checking import problems_in
from scenarios.format.models import ScenarioModel, TablesModel
from scenarios.format.problems import Problem, Problems, ScenarioError, Where
from scenarios.format.scenes import EpisodeModel
from scenarios.format.text import parse_toml, read_text
from scenarios.library import catalog, writing
from scenarios.library.catalog import drafts_folder
from scenarios.library.entries import MODELS, EntryReader
from scenarios.library.naming import free_path, slug, unused
from scenarios.loading import Scenario, world_from

PLAYABLE: Final = ("crews", "ships", "scenarios")
NOUNS: dict[Subject, str] = {
    "scenarios": "encounter",
    "ships": "ship",
    "crews": "crew",
    "people": "person",
    "weapons": "weapon",
    "decks": "deck",
    "effects": "effect",
    "actions": "action",
    "house-rules": "house rules",
}


class Findings(NamedTuple):
    problems: list[Problem]  # those of the draft itself have no `file`
    world: World | None = None
    advice: Sequence[Problem] = ()  # it does not stop a save


def _read(kind: Subject, path: Path) -> tuple[str, Data]:
    text = read_text(path)
    return text, _data_of(kind, text, path)


def _data_of(kind: Subject, text: str, path: Path) -> Data:
    data = parse_toml(text, str(path))
    inner = tree.get(data, ("tables",))
    return inner if kind == "house-rules" and len(data) == 1 and isinstance(inner, dict) else data


class Draft:
    """`path` is the user's file, and None until there is one: a bundled file is only ever the start of a copy."""

    def __init__(self, kind: Subject, data: Data, text: str = "", path: Path | None = None) -> None:
        self.kind, self.path, self.text = kind, path, text
        self.data = self.saved = data
        self.kept_at = drafts_folder() / f"{uuid4().hex}.json"
        self._past: list[tuple[Data, Where]] = []
        self._future: list[tuple[Data, Where]] = []
        self._run: object = None
        self.inheritance = Inheritance()
        self._seen: tuple[Data | None, Data, Data] = None, {}, {}

    @classmethod
    def open(cls, kind: Subject, path: Path, copy: bool = False) -> Self:
        """Raises `ScenarioError` if the file is not TOML."""
        text, data = _read(kind, path)
        draft = cls(kind, data, text, None if copy or catalog.is_bundled(path) else path)
        if copy:
            draft.put((draft.name_key,), f"{(draft.name or path.stem)[:70]} (copy)")
        return draft

    @classmethod
    def recovered(cls, kept_at: Path) -> Self | None:
        try:
            kept = json.loads(kept_at.read_bytes())
            draft = cls(kept["kind"], dict(kept["saved"]), kept["text"], kept["path"] and Path(kept["path"]))
            draft.data, draft.kept_at = dict(kept["data"]), kept_at
        except OSError, ValueError, KeyError, TypeError:
            return None
        return draft

    @classmethod
    def unsaved(cls, kind: Subject) -> Iterator[Self]:
        """The work that was left, or cut short."""
        found = map(cls.recovered, sorted(drafts_folder().glob("*.json")))
        return (draft for draft in found if draft and draft.kind == kind)

    @property
    def shape(self) -> Shape:
        if self.kind == "house-rules":
            return shape_of(TablesModel)
        if self.kind == "scenarios" and tree.get(self.data, ("scenes",)) is not None:
            return shape_of(EpisodeModel)
        return shape_of(ScenarioModel if self.kind == "scenarios" else MODELS[self.kind])

    @property
    def name_key(self) -> str:
        return "title" if self.kind == "scenarios" else "name"

    @property
    def name(self) -> str:
        name = tree.get(self.data, (self.name_key,))
        return catalog.one_line(str(name or (self.path.stem if self.path else "")))

    @property
    def changed(self) -> bool:
        return self.data is not self.saved and self.data != self.saved

    def _views(self) -> tuple[Data, Data]:
        if self._seen[0] is not self.data:
            own = longhand(self.shape, self.data)
            self._seen = self.data, own, self.inheritance.under(self.shape, own, self.path) or {}
        return self._seen[1:]

    def own(self, where: Where) -> Any:
        return tree.get(self._views()[0], where)

    def inherited(self, where: Where) -> Any:
        own, inherited = self._views()
        lists = (where[:n] for n, step in enumerate(where) if isinstance(step, int))
        if any(tree.get(own, each) is not None and "like" not in self.shape.at(each).item.fields for each in lists):
            return None  # a list replaces the inherited one whole
        return tree.get(inherited, where)

    def value(self, where: Where) -> Any:
        """What the game will use."""
        value = tree.laid_over(self.own(where), self.inherited(where))
        return self.shape.at(where).default if value is None else value

    def with_value(self, where: Where, value: Any) -> Data:
        """The data as it would be with this change. None takes the key out."""
        data = self.data
        for depth in range(1, len(where)):
            shape = self.shape.at(where[:depth])
            if shape.form == "list":
                data = tree.put(data, where[:depth], self.value(where[:depth]))
            elif shape.form == "entries" and shape.item.one_cell:
                data = tree.put(data, where[:depth], self.own(where[:depth]))
        data = tree.put(data, where, value)
        for above in (where[:depth] for depth in reversed(range(1, len(where)))):
            data = tree.put(
                data, above, _as_written(self.shape.at(above), tree.get(data, above), tree.get(self.data, above))
            )
        # An empty table says nothing, unless it is an entry. An empty list may be in place of an inherited one.
        while value is None and (where := where[:-1]) and tree.get(data, where) in ({}, []):
            if self.shape.at(where[:-1]).form != "table" or isinstance(self.inherited(where), list):
                break
            data = tree.put(data, where, None)
        return dict(data)

    def put(self, where: Where, value: Any, run: object = None) -> None:
        self.change(self.with_value(where, value), where, run)

    def change(self, data: Data, where: Where, run: object = None) -> None:
        """Changes in one `run`, such as a stroke of the mouse, are undone together."""
        if repr(data) == repr(self.data):
            return
        if run is None or run is not self._run:
            self._past.append((self.data, where))
        self.data, self._run, self._future = data, run, []

    @property
    def steps(self) -> int:
        """How many changes can be undone."""
        return len(self._past)

    def undo(self, redo: bool = False) -> Where | None:
        """The place of the change, or None if there is none."""
        source, sink = (self._future, self._past) if redo else (self._past, self._future)
        if not source:
            return None
        data, where = source.pop()
        sink.append((self.data, where))
        self.data, self._run = data, None
        return where

    def keep(self, data: Data) -> None:
        """Put the unsaved work where the editor will find it again. Raises `OSError`."""
        if data == self.saved:
            return self.forget()
        kept = {"kind": self.kind, "path": self.path, "text": self.text, "saved": self.saved, "data": data}
        return writing.write(self.kept_at, json.dumps(kept, default=str), new=False, sync=False)

    def forget(self) -> None:
        with suppress(OSError):
            self.kept_at.unlink()

    def toml(self, data: Data) -> str:
        return self._written(self.text, data)

    def _written(self, text: str, data: Data) -> str:
        """A new file begins with its name, whenever that was typed."""
        first = {self.name_key: data[self.name_key]} if self.name_key in data and not text else {}
        return writing.rewritten(text, first | data)

    def examine(self, data: Data) -> Findings:
        """Any thread may call this."""
        path = self.path or drafts_folder() / "draft.toml"
        try:
            if self.kind == "scenarios":
                problems = Problems()
                return Findings([], _world(data, str(path), problems), problems.advice)
            found = problems_in(self.kind, data, path)
        except ScenarioError as error:
            found = error.found
        return Findings([each._replace(file="") if each.file == str(path) else each for each in found])

    def scenario(self) -> Scenario:
        """Raises `ScenarioError`."""
        name = self.path.stem if self.path else slug(self.name) or "encounter"
        world = _world(self.data, name, Problems())
        world.title = world.title or name
        return Scenario(name, self.toml(self.data), world)

    def save(self) -> str:
        """Says what it did. Raises `OSError`, or `ScenarioError` if the result would not load, and changes nothing."""
        path, text, data, remark = self.path, self.text, self.data, ""
        if path and path.exists():
            try:
                text, data = self._joined(path)
                remark = " It had changed meanwhile, and now has both sets of changes." * (text != self.text)
            except ScenarioError, tree.Clash:
                remark = f" {path.name} had changed meanwhile. It stays as it is, and is still the one in use."
                path = None
        new = not (path and path.exists())
        path = path or self._free_path()
        text = self._written(text, data)
        parse_toml(text, str(path))  # for the limit on its size
        writing.write(path, text, new=new)
        self.change(data, ())
        self.path, self.text, self.saved = path, text, self.data
        self.forget()
        return f"Saved as {path.name}.{remark}"

    def _joined(self, path: Path) -> tuple[str, Data]:
        """The file as it is now, and its data with the changes made here."""
        text, theirs = _read(self.kind, path)
        if text == self.text:
            return text, self.data
        data = tree.merged(_data_of(self.kind, self.text, path), self.data, theirs)
        if any(not problem.file for problem in self.examine(data).problems):
            raise tree.Clash
        return text, data

    def _free_path(self) -> Path:
        """One that hides no bundled file either, since other scenarios may name that."""
        if self.kind == "house-rules":
            usual = catalog.house_rules_file()
            return usual.with_stem(unused(usual.stem, {keyword(each.stem) for each in usual.parent.glob("*.toml")}))
        return free_path(self.kind, slug(self.name) or f"my-{NOUNS[self.kind]}")


def _world(data: Data, file: str, problems: Problems) -> World:
    return world_from(data, file, EntryReader(problems), group_tables(None, problems))


def longhand(shape: Shape, value: Any) -> Any:
    """The value without the short forms that a file may use, such as `"fore"` for `[{ arc = "fore" }]`."""
    if shape.form == "list" and isinstance(value, str | list):
        items = [value] if isinstance(value, str) else value
        if first := next(iter(shape.item.fields), None):
            return [{first: each} if isinstance(each, str) else each for each in items]
        return items
    if shape.one_cell or not isinstance(value, dict):
        return value
    if shape.form == "entries" and shape.item.one_cell:
        return dict(_dotted(value))
    return {key: longhand(shape.child(key), each) for key, each in value.items()}


def _as_written(shape: Shape, value: Any, written: Any) -> Any:
    """The longhand value, with the short forms that were `written` for whatever has not changed."""
    if shape.form == "list" and isinstance(value, list) and isinstance(written, list):
        short = dict(zip(map(repr, longhand(shape, written)), written, strict=True))
        return [short.get(repr(each), each) for each in value]
    if shape.form == "entries" and shape.item.one_cell and isinstance(value, dict) and isinstance(written, dict):
        known = dict(_dotted(written))
        return _nested(written, value) | {path: each for path, each in value.items() if path not in known}
    return value


def _nested(written: Data, values: Data, start: str = "") -> Data:
    table = {
        key: _nested(each, values, f"{start}{key}.") or None if isinstance(each, dict) else values.get(start + key)
        for key, each in written.items()
    }
    return {key: each for key, each in table.items() if each is not None}


def _dotted(table: Data, start: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield from _dotted(value, f"{start}{key}.") if isinstance(value, dict) else [(start + key, value)]
