"""Changing ids wherever a scenario's `start`, objectives and events name them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rules.base.words import fold, keyword
from rules.story.conditions import FORM
from rules.story.roles import NAMING_KEYS, NAMING_VALUES, NAMING_WEAPONS

# For each command, the arguments that can be ids. Every argument of a plan can be.
NAMING_ARGS = {
    "add": (3,),
    **dict.fromkeys(("damage", "hurt", "remove", "reveal", "section", "surrender"), (0,)),
}
STORY_ARGS = {"events": {"trigger": (0,)}, "objectives": {"objective": (0,)}, "scenes": {"scene": (0,)}}
CAST = ("ships", "people", "decks")  # these share their ids


@dataclass(frozen=True, slots=True)
class Renaming:
    """Changes the ids of one section in a line, and leaves the rest as it was typed.

    `add` names a library entry, unless the id is that of a `reserve`.
    """

    renamed: Callable[[str], str]
    section: str = "ships"
    reserve: bool = False

    def path(self, path: str) -> str:
        steps = path.split(".")
        if len(steps) == 1:
            return path
        if fold(steps[0]) in STORY_ARGS:
            naming = [1] if fold(steps[0]) == self.section else []
        elif self.section in CAST:
            naming = [0, 2] if keyword(steps[1]) in NAMING_KEYS else [0]
        else:
            naming = []
        return ".".join(self.renamed(step) if index in naming else step for index, step in enumerate(steps))

    def value(self, path: str, value: str) -> str:
        name = keyword(path.split(".")[1] if "." in path else path)
        naming = NAMING_VALUES if self.section in CAST else NAMING_WEAPONS if self.section == "weapons" else ()
        return re.sub(r"""[^\s,'"]+""", lambda word: self.renamed(word[0]), value) if name in naming else value

    def condition(self, line: str) -> str:
        return "".join(map(self._comparison, re.split(r"(?i)(^\s+|\s+or\s+|\s+$)", line)))

    def _comparison(self, text: str) -> str:
        if not (found := FORM.fullmatch(text)):
            return text
        (start, end), value = found.span("path"), found["value"] or ""
        sign = text[end : len(text) - len(value)]
        return text[:start] + self.path(found["path"]) + sign + self.value(found["path"], value)

    def command(self, line: str) -> str:
        if found := re.fullmatch(r"(?is)(\s*secret\s+)(.*)", line):
            return found[1] + self.command(found[2])
        if found := re.fullmatch(r"(?is)(\s*set\s+)(\S+)(.*)", line):
            return found[1] + self.path(found[2]) + self.value(found[2], found[3])
        name = keyword([*line.split(), ""][0])
        naming = (NAMING_ARGS if self.section in CAST else STORY_ARGS.get(self.section, {})).get(name, ())
        return self._arguments(line, lambda index: index in naming or (self.reserve and (name, index) == ("add", 0)))

    def plan(self, line: str) -> str:
        return line if self.section in STORY_ARGS else self._arguments(line, lambda index: index >= 0)

    def _arguments(self, line: str, naming: Callable[[int], bool]) -> str:
        words = re.findall(r"(\s*)(\S+)", line)
        changed = (gap + (self.renamed(word) if naming(n) else word) for n, (gap, word) in enumerate(words, -1))
        return "".join(changed) + line[len(line.rstrip()) :]
