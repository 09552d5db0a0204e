"""The editor's first screen: everything that there is to edit, by kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bridge.tui.editor import starters, tree
from bridge.tui.editor.drafts import NOUNS, PLAYABLE, Draft, Subject, unused
from bridge.tui.editor.drawing import toml_lines
from bridge.tui.editor.quick import QuickEncounterScreen
from bridge.tui.editor.screen import (
    CURSOR,
    ERROR,
    HEADING,
    LABEL,
    SHORT,
    Dialog,
    EditingScreen,
    Hint,
    Line,
    Span,
    draw,
    length,
    scrolled,
    wrapped,
)
from bridge.tui.editor.sheet import SheetScreen
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.surface import Key
from bridge.tui.kit.text import pad, wrap
from rules.base.words import keyword, listed, printable
from scenarios import catalog
from scenarios.loading import Scenario, load
from scenarios.problems import ScenarioError
from scenarios.text import parse_toml, read_text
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
}


@dataclass(slots=True)
class Item:
    """With no path and no draft, it makes a new one."""

    title: str
    summary: str
    mark: str = ""
    path: Path | None = None
    draft: Draft | None = None
    problem: str = ""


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
    return [Item(f"+ New {NOUNS[kind]}", TABS[kind][1]), *items]


class EditorScreen(EditingScreen[Scenario | None]):
    """Dismisses with a scenario to play, or None."""

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        self._turn_to(next((kind for kind in TABS if any(Draft.unsaved(kind))), "crews"))

    def _turn_to(self, kind: Subject) -> None:
        self.kind, self.items, self.cursor, self.top = kind, items_of(kind), 0, 0

    @property
    def item(self) -> Item:
        return self.items[self.cursor]

    def paint_body(self, canvas: Canvas) -> None:
        tabs, canvas = canvas.split_down(1)
        draw(tabs, self._draw_tabs(tabs.width))
        if self.wide:
            listing, about = canvas.split_across(canvas.width * 3 // 5)
        else:
            listing, about = canvas.split_down(canvas.height - (5 if canvas.height >= SHORT else 4))
        lines = self._draw_list(listing.width - 4, listing.height - 2)
        more = [("↓ more", "dim")] * (self.top + len(lines) < len(self.items))
        draw(listing.frame(TABS[self.kind][0], "shields", foot=more), lines)
        about = about.frame(printable(self.item.path.name) if self.item.path else "About")
        draw(about, self._draw_about(about.width, about.height))

    def heading(self) -> tuple[Line, Line]:
        return [Span("EDITOR", HEADING), Span("  Your group's own crews, ships and stories")], []

    def hints(self) -> Sequence[Hint]:
        item = self.item
        hints = [("Enter", "edit" if item.mark else "create", "enter"), ("←→", "kind", "right")]
        if item.path and not item.problem and self.kind != "house-rules":
            hints += [("C", "copy", "c"), *[("P", "play", "p")] * (self.kind in PLAYABLE)]
        if item.mark not in ("", "bundled"):
            hints.append(("Del", "discard" if item.draft else "remove", "delete"))
        return [*hints, ("F", "quick encounter", "f"), ("Esc", "back", "escape")]

    def _draw_tabs(self, width: int) -> list[Line]:
        def tabs(short: bool) -> Line:
            return [
                Span(
                    f" {number} {title} " if kind == self.kind or not short else f" {number} ",
                    CURSOR if kind == self.kind else LABEL,
                    partial(self._turn_to, kind),
                )
                for number, (kind, (title, _)) in enumerate(TABS.items(), 1)
            ]

        return [tabs(short=length(tabs(short=False)) > width)]

    def _draw_list(self, width: int, height: int) -> list[Line]:
        self.top = scrolled(self.top, self.cursor, self.cursor, len(self.items), height)
        span, lines = min(28, width - 9), []
        for index, item in list(enumerate(self.items))[self.top : self.top + height]:
            ink = {"draft": "warn", "broken": ERROR, "yours": "bold", "": "good"}.get(item.mark, "")
            texts = f"{pad(item.title, span)} ", f"{item.mark:8}", pad(item.summary, width - span - 9)
            inks = [CURSOR] * 3 if index == self.cursor else [ink, ink or "dim", "dim"]
            lines.append([Span(*each, partial(self._click, index)) for each in zip(texts, inks, strict=True)])
        return lines

    def _draw_about(self, width: int, height: int) -> list[Line]:
        item = self.item
        if item.problem:
            return wrapped(f"{item.problem.removeprefix(f'{item.path}: ')} The file is left as it is.", width, ERROR)
        lines = wrapped(self.notice, width, "warn") + wrapped(item.summary, width)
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
        return [[Span(line, "story")] for line in wrap(str(briefing)[:3000], width)]

    def _click(self, index: int) -> None:
        again, self.cursor = index == self.cursor, index
        if again or not self.item.mark:
            self.press(Key("enter"))

    def press(self, key: Key) -> None:
        self.notice, kinds = "", list(TABS)
        steps = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -9999, "end": 9999}
        try:
            match name := key.name.lower():
                case step if step in steps:
                    self.cursor = max(0, min(self.cursor + steps[step], len(self.items) - 1))
                case "left" | "shift+tab" | "right" | "tab":
                    self._turn_to(
                        kinds[(kinds.index(self.kind) + (1 if name in ("right", "tab") else -1)) % len(kinds)]
                    )
                case "1" | "2" | "3" | "4" | "5" | "6" | "7":
                    self._turn_to(kinds[int(name) - 1])
                case "enter" | "space":
                    self._edit(self._draft_of(self.item))
                case "n":
                    self._edit(self._draft_of(self.items[0]))
                case "c" if self.item.path and self.kind != "house-rules":
                    self._edit(Draft.open(self.kind, self.item.path, copy=True))
                case "p" | "ctrl+r":
                    self._play(self.item)
                case "f":
                    self.app.push_screen(QuickEncounterScreen(), self.hand_on)
                case "delete" | "backspace" if self.item.mark not in ("", "bundled"):
                    self._ask_to_remove(self.item)
                case "escape":
                    self.dismiss(None)
        except ScenarioError as error:
            self.notice = error.problems[0]

    def _draft_of(self, item: Item) -> Draft:
        return item.draft or (Draft.open(self.kind, item.path) if item.path else starters.new(self.kind))

    def _edit(self, draft: Draft) -> None:
        def edited(scenario: Scenario | None) -> None:
            self._look_again(draft)
            self.notice = "" if draft.changed else sheet.saved_as
            self.hand_on(scenario)

        sheet = SheetScreen(draft)
        self.app.push_screen(sheet, edited)

    def hand_on(self, result: Scenario | None) -> None:
        self._look_again()
        super().hand_on(result)

    def _look_again(self, draft: Draft | None = None) -> None:
        self.items = items_of(self.kind)
        for index, item in enumerate(self.items):
            if draft and (item.draft.kept_at == draft.kept_at if item.draft else item.path and item.path == draft.path):
                self.cursor = index
        self.cursor = min(self.cursor, len(self.items) - 1)

    def _play(self, item: Item) -> None:
        if item.problem:
            return
        if item.draft:
            self.notice = "Open it and press Ctrl+R, to play it with your changes."
        elif item.path and self.kind == "scenarios":
            self.dismiss(load(str(item.path)))
        elif item.path and (self.kind == "ships" or self.kind == "crews"):
            self.app.push_screen(QuickEncounterScreen(self.kind, item.path.stem), self.hand_on)

    def _ask_to_remove(self, item: Item) -> None:
        def answered(answer: str | None) -> None:
            try:
                if answer == "y" and item.draft:
                    item.draft.forget()
                elif answer == "y" and item.path:
                    self.notice = f"It is now {printable(str(_set_aside(item.path)))}."
            except OSError as error:
                self.notice = f"It could not be removed: {error.strerror}."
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
