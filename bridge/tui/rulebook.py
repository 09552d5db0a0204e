"""The rules, with their origin marks and the numbers in force, and the keys."""

import re

from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.prompts import Menu, Row, draw_hints
from bridge.tui.kit.surface import DrawnScreen, Key
from bridge.tui.kit.text import Span, wrap
from rules.actions import help as rulebook
from rules.actions.catalogue import ACTIONS
from rules.base.orders import Origin
from rules.state.tables import Tables

KEYS = {
    "letter": "Take the action that shows it",
    "↑ ↓ Enter": "Choose an action, and take it",
    "→": "Every form and target of an action",
    "Tab": "Next target",
    "Space": "Pass",
    "N": "Advice from the autopilot",
    "U, +": "Undo, redo",
    "1–7, F1–F7": "Look at a station",
    "Esc": "Back, or to whoever is up",
    "PgUp": "Read the log",
    "?": "The rule under the cursor",
    "8, Ctrl+G": "Open or close the GM's screen",
    "/, Ctrl+P": "Seats, real dice and the rest",
    ">, Ctrl+E": "Save the captain's log",
    ":": "Type a command",
    "Ctrl+C, Ctrl+Q": "Quit. The game is always saved",
}
MARK_INKS = {"[W]": "bold good", "[R]": "bold warn", "[A]": "bold notice"}
ORIGINS = {Origin.WRITTEN: "written", Origin.RULED: "our ruling", Origin.ADDED: "added"}


def _marked(text: str, width: int, ink: str = "") -> list[list[Span]]:
    return [
        [(piece, MARK_INKS.get(piece, ink)) for piece in re.split(r"(\[[WRA]\])", line)] for line in wrap(text, width)
    ]


class RulesScreen(DrawnScreen[None]):
    def __init__(self, tables: Tables, subject: str = "", briefing: str = "") -> None:
        super().__init__()
        self.tables, self.briefing = tables, briefing.strip()
        titles = {"keys": "Keys"} | ({"briefing": "Briefing"} if self.briefing else {})
        titles |= {name: title for name, (title, _) in rulebook.TOPICS.items()}
        titles |= {name: action.heading for name, action in ACTIONS.items()}
        rows = [Row(title, rule=name) for name, title in titles.items()]
        self.menu = Menu("Rules", rows, search=True, cursor=list(titles).index(subject) if subject in titles else 0)
        self._top = 0

    def _page(self, subject: str, width: int) -> list[list[Span]]:
        if subject == "keys":
            return [[(f"{key:16}", "bold"), meaning] for key, meaning in KEYS.items()]
        if subject == "briefing":
            return [[(line, "story")] for line in wrap(self.briefing, width)]
        legend = [[], *_marked(rulebook.MARKS, width, "dim")]
        if action := ACTIONS.get(subject):
            mark = f"[{action.origin}]"
            origin: list[Span] = [
                (f"{mark} {ORIGINS[action.origin]}", MARK_INKS[mark]),
                (f" · {action.station}", "dim"),
            ]
            usage = _marked(f"Command: {action.usage}", width, "dim")
            return [origin, [], *_marked(rulebook.rule_of(action, self.tables), width), [], *usage, *legend]
        return [*_marked(rulebook.topic_text(subject, self.tables), width), *legend]

    def paint(self, canvas: Canvas) -> None:
        body, foot = canvas.split_down(canvas.height - 1)
        index, reading = body.split_across(min(34, canvas.width * 7 // 20))
        self.menu.panel(index, "notice")
        row = self.menu.current
        page = reading.frame(row.label if row else "", "faint")
        if row:
            lines = self._page(row.rule, min(page.width, 84))
            self._top = max(0, min(self._top, len(lines) - page.height))
            page.lines(lines[self._top :])
        draw_hints(foot, [("↑↓", "subject"), ("PgDn", "more"), ("Esc", "back")], self.press)

    def press(self, key: Key) -> None:
        if key.name in ("escape", "enter") or key.text == "?":
            self.dismiss()
        elif key.name in ("pageup", "pagedown"):
            self._top += 8 if key.name == "pagedown" else -8
        elif self.menu.press(Key(key.name.removeprefix("wheel-"), key.text)):
            self._top = 0
