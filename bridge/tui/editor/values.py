"""A field's value as a cell shows it, and back."""

import re
from typing import Any

from bridge.tui.editor.shapes import Shape
from rules.public.words import fold, keyword, printable
from scenarios.format.fields import shown


def typed(value: Any) -> str:
    """The value as one would type it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(typed, value))
    return "" if value is None else shown(value) if isinstance(value, dict) else printable(str(value))


def displayed(shape: Shape, value: Any) -> str:
    if shape.form == "map" and isinstance(value, str) and (rows := value.split()):
        return f"{len(rows[0])}×{len(rows)} squares"
    if shape.form == "picture" and isinstance(value, str) and "\n" in value.strip():
        return "a drawing"
    return "none" if value == [] else typed(value)[:400]


def read(shape: Shape, text: str) -> Any:
    """Text that does not fit the field is kept as it is, for the checks to explain."""
    text = text.strip()
    if shape.form == "list":
        words = [] if keyword(text) == "none" else re.split(_separator(shape.item), text)
        return [read(shape.item, word) for word in words if word.strip()]
    if shape.form == "number" and re.fullmatch(r"[+-]?\d{1,18}", digits := fold(text).replace("−", "-")):
        return int(digits)
    if shape.form == "flag" and keyword(text) in ("yes", "no"):
        return keyword(text) == "yes"
    near = [each for each in shape.choices if text and each.startswith(keyword(text))]
    return near[0] if len(near) == 1 else text


def _separator(item: Shape) -> str:
    return r"[,，、\s]" if item.form == "number" or item.choices else "[,，、]"


def bounds(shape: Shape) -> str:
    shape = shape.item if shape.form == "list" else shape
    if shape.low is None or shape.high is None or shape.high > 100:
        return ""
    return f"{shape.low} to {shape.high}".replace("-", "−")
