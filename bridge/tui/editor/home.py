"""The editor's first screen: everything that there is to edit, by kind."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bridge.tui.editor import bringing, starters, tree
from bridge.tui.editor.drafts import NOUNS, PLAYABLE, Draft, Subject
from bridge.tui.editor.drawing import toml_lines
from bridge.tui.editor.quick import QuickEncounterScreen
from bridge.tui.editor.screen import CURSOR, ERROR, LABEL, SHORT, Dialog, EditingScreen
from bridge.tui.editor.sheet import SheetScreen
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Key, Shortcut, family
from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.kit.text import Line, Link, width_of, wrap, wrapped
from rules.public.words import keyword, listed, printable
from scenarios.format.problems import ScenarioError
from scenarios.format.text import parse_toml, read_text
from scenarios.importing.imported import Imported
from scenarios.library import catalog
from scenarios.library.naming import unused
from scenarios.loading import Scenario, load
from scenarios.packing import pack
from scenarios.upkeep import users_of

MOST_NAMED = 12
TABS: dict[Subject, tuple[str, str]] = {
    "crews": ("Crews", "Six rows, one for each station. Type the names and bonuses from your players' sheets."),
    "ships": ("Ships", "It starts as a cruiser. Type over whatever differs."),
    "scenarios": ("Encounters", "Ships, decks, people, objectives and events, with a forecast as you go."),
    "people": ("People", "Someone to put on a deck or a bridge in any encounter."),
    "weapons": ("Weapons", "A hand weapon, for anyone to carry."),
    "decks": ("Decks", "A map for away teams, drawn with the keys or the mouse."),
    "house-rules": ("Rules", "Your group's own numbers in place of the added tables, for every new game."),
    "actions": ("Actions", "A device, a talent or a console: its check, and what comes of it."),
    "effects": ("Effects", "A nebula, smoke or anything else that changes the odds for a while."),
}
INKS = {"draft": "warn", "broken": ERROR, "yours": "bold", "": "good"}


@dataclass(slots=True)
class Item:
    """With no path and no draft, it makes a new one."""

    title: str
    summary: str
    mark: str = ""
    path: Path | None = None
    draft: Draft | None = None
    problem: str = ""
    start: Callable[[], Draft] | None = None  # where that is not the usual way


def items_of(kind: Subject) -> list[Item]:
    """The way to make a new one, then unsaved work, the user's files, and the bundled ones."""
    drafts = list(Draft.unsaved(kind))
    items = [
        Item(draft.name or f"New {NOUNS[kind]}", "It has changes that are not saved.", "draft", draft.path, draft)
        for draft in drafts
    ]
    if kind == "house-rules":
        path = catalog.house_rules_file()
        return items or [Item("House rules", TABS[kind][1], *(("yours", path) if path.exists() else ()))]
    for entry in sorted(catalog.listing(kind), key=lambda entry: entry.bundled):
        if all(draft.path != entry.path for draft in drafts):
            mark = "broken" if entry.problem else "bundled" if entry.bundled else "yours"
            items.append(Item(entry.title, entry.summary, mark, entry.path, problem=entry.problem))
    if kind == "scenarios":
        items.append(
            Item("+ New episode", "Scenes of talk and fights, joined by the players' choices.", start=starters.episode)
        )
    return [Item(f"+ New {NOUNS[kind]}", TABS[kind][1]), *items]


class Listing(Menu):
    def _clicked(self, index: int, *_: int) -> None:
        """A first click on a file only points, so that it can be copied, played or removed."""
        if index == self.cursor or not self.rows[index].dice:
            self.choose(index)
        self.cursor = index


class EditorScreen(EditingScreen[Scenario | None]):
    """Dismisses with a scenario to play, or None."""

    def __init__(self) -> None:
        super().__init__()
        self._turn_to(next((kind for kind in TABS if any(Draft.unsaved(kind))), "crews"))

    def _turn_to(self, kind: Subject) -> None:
        self.kind, self.menu = kind, Listing(TABS[kind][0])
        self._look_again()

    @property
    def item(self) -> Item:
        return self.items[self.menu.cursor]

    @property
    def prompt(self) -> Menu:
        self.menu.verb = "edit" if self.item.mark else "create"
        return self.menu

    def paint_body(self, canvas: Canvas) -> None:
        tabs, canvas = canvas.split_down(1)
        tabs.line(0, 0, *self._tabs(short=width_of(*self._tabs(short=False)) > tabs.width))
        if self.wide:
            listing, about = canvas.split_across(canvas.width * 3 // 5)
        else:
            listing, about = canvas.split_down(canvas.height - (5 if canvas.height >= SHORT else 4))
        self.menu.panel(listing, "shields")
        about = about.frame(printable(self.item.path.name) if self.item.path else "About")
        about.lines(self._draw_about(about.width, about.height))

    def shortcuts(self) -> list[Shortcut]:
        item, kinds = self.item, list(TABS)
        here = kinds.index(self.kind)
        keys = [
            *family(
                {"right tab": kinds[(here + 1) % len(kinds)], "left shift+tab": kinds[here - 1]},
                self._turn_to,
                "←→",
                "kind",
            ),
            *family({str(number): kind for number, kind in enumerate(kinds, 1)}, self._turn_to),
            *family({"pageup": -10, "pagedown": 10}, self.menu.leap),
            Shortcut("space", partial(self._open, item)),
            Shortcut("n", partial(self._open, self.items[0])),
        ]
        if (path := item.path) and not item.problem and self.kind != "house-rules":
            keys.append(Shortcut("c", lambda: self._edit(Draft.open(self.kind, path, copy=True)), "copy"))
        keys.append(Shortcut("p ctrl+r", partial(self._play, item), "play" if path and self.kind in PLAYABLE else ""))
        if path and self.kind == "scenarios" and not (item.problem or item.draft):
            keys.append(Shortcut("k", partial(self._pack, path), "pack"))
        if item.mark not in ("", "bundled"):
            keys.append(
                Shortcut("delete backspace", partial(self._ask_to_remove, item), "discard" if item.draft else "remove")
            )
        quick = Shortcut("f", lambda: self.app.push_screen(QuickEncounterScreen(), self.hand_on), "quick encounter")
        bring = Shortcut("i", lambda: self.app.push_screen(bringing.ImportScreen(), self._brought), "import")
        keys.append(
            Shortcut("e", lambda: self._edit(starters.episode()), "new episode" if self.kind == "scenarios" else "")
        )
        return [*keys, bring, quick, Shortcut("escape", self.dismiss, "back")]

    def press(self, key: Key) -> None:
        if key.pasted.strip():
            self._brought(bringing.brought(key.pasted))
        else:
            super().press(key)

    def _brought(self, imported: Imported | None) -> None:
        if imported:
            self._turn_to(imported.kind)
            draft = Draft(imported.kind, {})
            draft.change(imported.data, ())
            self._edit(draft, " ".join(imported.remarks))

    def _tabs(self, short: bool) -> Line:
        return [
            Link(
                f" {number} {title} " if kind == self.kind or not short else f" {number} ",
                CURSOR if kind == self.kind else LABEL,
                partial(self._turn_to, kind),
            )
            for number, (kind, (title, _)) in enumerate(TABS.items(), 1)
        ]

    def _draw_about(self, width: int, height: int) -> list[Line]:
        item = self.item
        if item.problem:
            return wrapped(f"{item.problem.removeprefix(f'{item.path}: ')} The file is left as it is.", width, ERROR)
        lines = wrapped(item.summary, width)
        if item.mark == "bundled":
            lines += wrapped("Saving a change makes your own copy.", width, "dim")
        elif item.path:
            lines += wrapped(printable(str(item.path)), width, "dim")
        if item.path and self.wide:
            try:
                lines += [[], *self._contents(item.path, width, height)]
            except ScenarioError as error:
                lines += wrapped(error.problems[0], width, ERROR)
        return lines

    def _contents(self, path: Path, width: int, height: int) -> list[Line]:
        """Of an encounter only the briefing, since a player may be looking on."""
        if self.kind != "scenarios":
            return toml_lines(read_text(path), width, height)
        briefing = tree.get(parse_toml(read_text(path), str(path)), ("briefing",)) or ""
        return [[(line, "story")] for line in wrap(str(briefing)[:3000], width)]

    def _open(self, item: Item) -> None:
        start = item.start or partial(starters.new, self.kind)
        self._edit(item.draft or (Draft.open(self.kind, item.path) if item.path else start()))

    def _edit(self, draft: Draft, remarks: str = "") -> None:
        def edited(scenario: Scenario | None) -> None:
            self._look_again(draft)
            self.tell("" if draft.changed else sheet.saved_as)
            self.hand_on(scenario)

        sheet = SheetScreen(draft, try_out=QuickEncounterScreen)
        sheet.report(remarks)
        self.app.push_screen(sheet, edited)

    def hand_on(self, result: Scenario | None) -> None:
        self._look_again()
        super().hand_on(result)

    def _look_again(self, draft: Draft | None = None) -> None:
        self.items = items_of(self.kind)
        for index, item in enumerate(self.items):
            if draft and (item.draft.kept_at == draft.kept_at if item.draft else item.path and item.path == draft.path):
                self.menu.cursor = index
        self.menu.rows = [
            Row(each.title, partial(self._open, each), dice=each.mark, note=each.summary, ink=INKS.get(each.mark, ""))
            for each in self.items
        ]
        self.menu.leap(0)

    def _play(self, item: Item) -> None:
        if item.problem:
            return
        if item.draft:
            self.tell("Open it and press Ctrl+R, to play it with your changes.")
        elif item.path and self.kind == "scenarios":
            self.dismiss(load(str(item.path)))
        elif item.path and (self.kind == "ships" or self.kind == "crews"):
            self.app.push_screen(QuickEncounterScreen(self.kind, item.path.stem), self.hand_on)

    def _pack(self, path: Path) -> None:
        self.tell(f"Packed for sharing, as {printable(str(pack(str(path))))}")

    def _ask_to_remove(self, item: Item) -> None:
        def answered(answer: str | None) -> None:
            try:
                if answer == "y" and item.draft:
                    item.draft.forget()
                elif answer == "y" and item.path:
                    self.tell(f"It is now {printable(str(_set_aside(item.path)))}.")
            except OSError as error:
                self.tell(f"It could not be removed: {error.strerror}.")
            self._look_again()
            self.redraw()

        self.app.push_screen(Dialog(item.title, removal_question(item), {"n": "No", "y": "Yes"}), answered)


def removal_question(item: Item) -> str:
    if item.draft or not item.path:
        return "Discard the unsaved changes?"
    question = "Move the file to the folder of removed files?"
    users = [f"the {NOUNS[kind]} {printable(path.stem)}" for kind, path in users_of(item.path)]
    if len(users) > MOST_NAMED:
        users[MOST_NAMED:] = [f"{len(users) - MOST_NAMED} more"]
    return f"It is used by {listed(users)}. {question}" if users else question


def _set_aside(path: Path) -> Path:
    folder = catalog.data_folder() / "removed"
    folder.mkdir(exist_ok=True)
    return path.move(folder / f"{unused(path.stem, {keyword(each.stem) for each in folder.iterdir()})}.toml")
