"""The rules, with their origin marks and the numbers in force, and the keys."""

import re
from collections.abc import Iterable

from bridge.tui.kit.canvas import SELECTABLE, Canvas
from bridge.tui.kit.keys import Shortcut, family
from bridge.tui.kit.prompts import Menu, Row
from bridge.tui.kit.screen import DrawnScreen
from bridge.tui.kit.text import Span, scrolled, wrap
from rules.public.game import ACTIONS, Action
from rules.public.game import help as rulebook
from rules.public.sheets import Tables
from rules.public.words import Origin

MARK_INKS = {"[W]": "bold good", "[R]": "bold warn", "[A]": "bold notice"}
ORIGINS = {Origin.WRITTEN: "written", Origin.RULED: "our ruling", Origin.ADDED: "added"}


def _marked(text: str, width: int, ink: str = "") -> list[list[Span]]:
    return [
        [(piece, MARK_INKS.get(piece, ink)) for piece in re.split(r"(\[[WRA]\])", line)] for line in wrap(text, width)
    ]


def key_help(shortcuts: Iterable[Shortcut]) -> dict[str, str]:
    """A menu's keys, and then these."""
    menu = Menu("", [Row("", expand=print)])
    described = (each for each in (*menu.shortcuts(), *shortcuts) if each.keys and each.help)
    return {"letter": "Take the action that shows it"} | {", ".join(each.caps): each.help for each in described}


class Index(Menu):
    """Its page shows as soon as the cursor is on a row, so Enter is left to close the rules."""

    def shortcuts(self) -> list[Shortcut]:
        down, *others = (each for each in super().shortcuts() if each.keys != "enter")
        return [down._replace(hint="subject"), *others]


class RulesScreen(DrawnScreen[None]):
    def __init__(
        self,
        tables: Tables,
        keys: Iterable[Shortcut],
        subject: str = "",
        briefing: str = "",
        own: Iterable[Action] = (),
    ) -> None:
        super().__init__()
        self.tables, self.keys, self.briefing = tables, key_help(keys), briefing.strip()
        titles = {"keys": "Keys"} | ({"briefing": "Briefing"} if self.briefing else {})
        titles |= {name: title for name, (title, _) in rulebook.TOPICS.items()}
        self.actions = ACTIONS | {action.name: action for action in own}
        titles |= {name: action.heading for name, action in self.actions.items()}
        rows = [Row(title, rule=name) for name, title in titles.items()]
        self.menu = Index("Rules", rows, search=True, cursor=list(titles).index(subject) if subject in titles else 0)
        self._top, self._subject = 0, ""

    @property
    def prompt(self) -> Menu:
        return self.menu

    def _page(self, subject: str, width: int) -> list[list[Span]]:
        if subject == "keys":
            return [[(f"{key:16}", "bold"), meaning] for key, meaning in self.keys.items()]
        if subject == "briefing":
            return [[(line, "story")] for line in wrap(self.briefing, width)]
        legend = [[], *_marked(rulebook.MARKS, width, "dim")]
        if action := self.actions.get(subject):
            mark = f"[{action.origin}]"
            origin: list[Span] = [
                (f"{mark} {ORIGINS[action.origin]}", MARK_INKS[mark]),
                (f" · {action.station}", "dim"),
            ]
            usage = _marked(f"Command: {action.usage}", width, "dim")
            return [origin, [], *_marked(rulebook.rule_of(action, self.tables), width), [], *usage, *legend]
        return [*_marked(rulebook.topic_text(subject, self.tables), width), *legend]

    def paint(self, canvas: Canvas) -> None:
        index, reading = canvas.split_across(min(34, canvas.width * 7 // 20))
        self.menu.panel(index, "notice")
        row = self.menu.current
        page = reading.frame(row.label if row else "", "faint")
        if row:
            lines = self._page(row.rule, min(page.width, 84))
            top = self._top if row.rule == self._subject else 0
            self._top, self._subject = scrolled(top, top, top, len(lines), page.height), row.rule
            page.lines(lines[self._top :])
            page.cover(SELECTABLE)

    def shortcuts(self) -> list[Shortcut]:
        return [
            *family({"pagedown": 8, "pageup": -8}, self._scroll, hint="more"),
            Shortcut("escape enter ?", self.dismiss, "back"),
        ]

    def _scroll(self, by: int) -> None:
        self._top += by
