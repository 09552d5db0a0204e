"""Inks. An ink is words such as `bold helm`, `reverse bad` or `dim on:away`, and a palette gives them colours.

A picture's ink is two exact colours instead, such as `#ffc94d #060912`.
"""

from dataclasses import dataclass, field
from enum import Enum

from rich.color import Color, blend_rgb
from rich.style import Style

# Each name with its colour on a dark ground, and on a light one.
COLOURS = {
    "ground": ("#0b0f19", "#f7f5ee"),
    "text": ("#dde3ee", "#1d2330"),
    "dim": ("#8791a6", "#5f6779"),
    "faint": ("#4a5672", "#a9adb8"),
    "good": ("#6fdc8c", "#137333"),
    "bad": ("#ff6b6b", "#c01c28"),
    "warn": ("#ffd166", "#8a5a00"),
    "notice": ("#8fd3ff", "#0b5cad"),
    "story": ("#f3d9a4", "#7a4a12"),
    "captain": ("#ffc857", "#8a5a00"),
    "sensors": ("#5ee0d0", "#00706a"),
    "shields": ("#74b3ff", "#1a56c4"),
    "helm": ("#c3a1ff", "#6a35c2"),
    "tactical": ("#ff8a70", "#b8361a"),
    "engineering": ("#f5a742", "#9c4f00"),
    "post": ("#7fe0b0", "#0f6b4a"),
    "away": ("#9be564", "#3d7010"),
    "gm": ("#ff8fd8", "#a8177c"),
}
# Of 16 colours, the nearest to these on a dark ground would be grey, or the red of bad news.
BASIC = {"shields": "#00aaaa", "helm": "#ff55ff", "engineering": "#aa5500"}
ATTRIBUTES = ("bold", "italic", "reverse", "underline", "strike")
TINT = 0.2
MOST_STYLES = 20_000  # the viewscreen's effects make new ones without end


class Depth(Enum):
    """The values are Rich's names for a console's `color_system`."""

    FULL = "truecolor"
    INDEXED = "256"
    BASIC = "standard"
    NONE = None


@dataclass(slots=True)
class Palette:
    """Without colours, only the attributes are left, and the terminal's own ground."""

    colours: dict[str, str]
    depth: Depth
    _styles: dict[str, Style] = field(default_factory=dict)

    def style(self, ink: str) -> Style:
        if (style := self._styles.get(ink)) is None:
            if len(self._styles) >= MOST_STYLES:
                self._styles.clear()
            style = self._styles[ink] = self._mix(ink.split())
        return style

    def _mix(self, words: list[str]) -> Style:
        style = Style.parse(" ".join(word for word in words if word in ATTRIBUTES) or "none")
        if not self.colours:
            return style + Style(dim=("dim" in words or "faint" in words) and "reverse" not in words)
        if exact := [word for word in words if word.startswith("#")]:
            return style + Style(color=exact[0], bgcolor=exact[1])
        names = [word for word in words if word in COLOURS]
        ground = Color.parse(self.colours["ground"])
        share = 0 if self.depth is Depth.BASIC else TINT  # of 16 colours, the nearest to a tint is that of walls
        for tint in (word.removeprefix("on:") for word in words if word.startswith("on:")):
            mixed = blend_rgb(ground.get_truecolor(), Color.parse(self.colours[tint]).get_truecolor(), share)
            ground = Color.from_triplet(mixed)
        return style + Style(color=self.colours[names[-1] if names else "text"], bgcolor=ground)


def palette_for(light: bool = False, depth: Depth = Depth.FULL) -> Palette:
    colours = {} if depth is Depth.NONE else {name: pair[light] for name, pair in COLOURS.items()}
    return Palette(colours | BASIC if depth is Depth.BASIC and not light else colours, depth)
