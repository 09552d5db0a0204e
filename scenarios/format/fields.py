"""The kinds of value in a file, each read as people type it."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from textwrap import dedent
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from rules.base.dice import parse_dice
from rules.base.words import CONTROL, Refused, fold, keyword, suggestion
from rules.state.decks import MARKS, WALL, Square
from rules.state.fields import Form, Word
from rules.state.people import BONUS, SKILLS
from rules.state.ships import ARC, BAND
from rules.state.world import RESERVED
from scenarios.format import pictures

LONGEST_ID = 40
LONGEST_NAME = 80
LONGEST_TEXT = 20_000
LARGEST_MAP = 200
JOINERS = "-_\u200c\u200d"


def key_of(word: str) -> str:
    """A key as the models spell it: `At Warp` and `at-warp` are `at_warp`."""
    return re.sub(r"[\s-]+", "_", fold(word).strip())


def shown(value: object) -> str:
    """A value from a file, as a message quotes it."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f"'{value[:60]}'"
        case list() | dict():
            return "a list" if isinstance(value, list) else "a table"
        case int() if abs(value) > 10**18:
            return "so long a number"
    return str(value)


def as_text(value: object) -> object:
    """A name such as 1701 is often typed without quotes."""
    return str(value) if type(value) is int else value


def plain(text: str) -> str:
    if found := CONTROL.search(text):
        if found[0] == "\n":
            raise ValueError("must be on one line.")
        raise ValueError(f"holds the control character U+{ord(found[0]):04X}. Remove it.")
    return text.replace("\t", " ").strip()


def prose(text: str) -> str:
    return "\n".join(plain(line) for line in text.replace("\r\n", "\n").split("\n")).strip()


def read_id(text: str) -> str:
    # Many scripts write their vowels as marks, which are not letters to `isalnum`.
    wrong = [c for c in text if not (c.isalnum() or c in JOINERS or unicodedata.category(c).startswith("M"))]
    if wrong or not 0 < len(text) <= LONGEST_ID or len(fold(text).split()) != 1 or "." in fold(text):
        raise ValueError(f"an id is 1 to {LONGEST_ID} letters, digits, - and _. Put anything else in its name.")
    if fold(text) in RESERVED:
        raise ValueError(f"'{text}' is a keyword of the commands, so it cannot be an id. Choose another.")
    return text


def read_side(text: str) -> str:
    side = "-".join(fold(text).split())
    if side in (*RESERVED, "draw"):
        raise ValueError(f"'{side}' is a keyword of the commands, so it cannot be a side. Choose another.")
    for special in ("players", "neutral"):
        if side != special and _is_slip_for(side, [special], 0.85):
            raise ValueError(f"'{side}' would be a hostile side of its own. Did you mean {special}?")
    try:
        return read_id(side)
    except ValueError:
        raise ValueError(f"a side is 1 to {LONGEST_ID} letters, digits, - and _, such as players.") from None


def _is_slip_for(word: str, known: Iterable[str], likeness: float) -> bool:
    return bool(get_close_matches(word[:60], known, n=1, cutoff=likeness))


def read_skill(text: str) -> str:
    skill = key_of(plain(text))
    if skill not in SKILLS and _is_slip_for(skill, SKILLS, 0.85):
        raise ValueError(f"there is no skill '{text[:60]}'. {suggestion(skill, SKILLS)}")
    if not 0 < len(skill) <= LONGEST_ID:
        raise ValueError(f"a skill's name is 1 to {LONGEST_ID} characters.")
    return skill


def read_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"must be a whole number, not {shown(value)}.")
    return fold(value).replace("−", "-") if isinstance(value, str) else value


def read_bonus(value: object) -> object:
    score = read_number(value)
    if isinstance(score, str) and re.fullmatch(r"\d\d?", score):
        score = int(score)
    if isinstance(score, int) and BONUS.high < score <= 25:
        raise ValueError(f"{score} looks like an ability score. Give its bonus, which is {(score - 10) // 2}.")
    return score


def read_dice(text: str) -> str:
    try:
        return str(parse_dice(text))
    except Refused as reason:
        raise ValueError(str(reason)) from None


def read_square(value: object) -> str:
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    if found := re.fullmatch(r"\(? *(\d{1,3}) *, *(\d{1,3}) *\)?", fold(text).strip()):
        return f"{int(found[1])},{int(found[2])}"
    raise ValueError(f'{shown(value)} is not a square. Write it like "6,1": across, then down, from 0,0.')


def square_of(text: str) -> Square:
    x, y = text.split(",")
    return int(x), int(y)


def _rows(text: str) -> list[str]:
    """Indentation is not part of a map. If the rows are equally wide without it, each may have its own."""
    lines = [line.rstrip() for line in text.lower().splitlines() if line.strip()]
    rows = [line.lstrip() for line in lines]
    if len({len(row) for row in rows}) == 1 and not any(" " in row for row in rows):
        return rows
    return dedent("\n".join(lines)).splitlines()


def read_map(text: str) -> str:
    rows = _rows(text)
    if not rows:
        raise ValueError("the map is empty. Draw it in rows of . for floor and # for wall.")
    width = max(map(len, rows))
    if len(rows) > LARGEST_MAP or width > LARGEST_MAP:
        raise ValueError(f"the map is {width}×{len(rows)}, and the limit is {LARGEST_MAP}×{LARGEST_MAP} squares.")
    rows = [row.ljust(width).replace(" ", WALL) for row in rows]
    faults = [
        f"square {x},{y} holds the unknown mark {mark!r}"
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark not in MARKS
    ]
    if faults:
        more = f"; and {len(faults) - 5} more" if len(faults) > 5 else ""
        raise ValueError(f"{'; '.join(faults[:5])}{more}. A map is made of {' '.join(MARKS)} and spaces.")
    return "\n".join(rows) + "\n"


def one_of(kind: Word) -> BeforeValidator:
    """Reads a keyword in any letter case, and in the rules' own words."""
    what = kind.what.split()[-1]

    def read(value: object) -> str:
        word = keyword(re.sub(rf"(?i)[\s_-]+{what}$", "", value)) if isinstance(value, str) else ""
        if word in kind.options:
            return word
        raise ValueError(f"there is no {what} {shown(value)}. {suggestion(str(value), kind.options)}")

    return BeforeValidator(read)


def choice_of(kind: Word) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "enum": list(kind.options)})


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _split(value: object) -> object:
    return [word.strip() for word in fold(value).split(",") if word.strip()] if isinstance(value, str) else value


def _distinct(values: list[str]) -> list[str]:
    return list(dict.fromkeys(values))


def text_read_by(read: Callable[[str], str]) -> BeforeValidator:
    """Reads text, or a number that was typed without quotes. Anything else fails as not being text."""
    return BeforeValidator(lambda value: read(text) if isinstance(text := as_text(value), str) else value)


def about(title: str, description: str, default: Any = None, **bounds: Any) -> Any:
    """A field with the words that a form shows for it."""
    if callable(default):
        return Field(default_factory=default, title=title, description=description, **bounds)
    return Field(default, title=title, description=description, **bounds)


def marked(form: str, **more: Any) -> WithJsonSchema:
    """Tells a form, and the JSON Schema, what kind of text this is."""
    return WithJsonSchema({"type": "string", "format": form, **more})


WHOLE = BeforeValidator(read_number)
ONE_OR_MORE = BeforeValidator(_as_list)
COMMAS = BeforeValidator(_split)  # keywords in one pair of quotes
DISTINCT = AfterValidator(_distinct)

Name = Annotated[str, Field(max_length=LONGEST_NAME), text_read_by(plain)]
Line = Annotated[str, Field(max_length=2000), text_read_by(plain)]
Lines = Annotated[list[Line], Field(max_length=50), ONE_OR_MORE]
Prose = Annotated[str, Field(max_length=LONGEST_TEXT, json_schema_extra={"format": "prose"}), text_read_by(prose)]
At = Annotated[str, BeforeValidator(read_square), marked("square")]
Id = Annotated[str, text_read_by(read_id)]

FORMS: dict[Form, Any] = {
    Form.FLAG: bool,
    Form.NAME: Name,
    Form.LINE: Line,
    Form.PROSE: Prose,
    Form.SIDE: Annotated[str, text_read_by(read_side)],
    Form.SKILL: Annotated[str, text_read_by(read_skill)],
    Form.DICE: Annotated[str, text_read_by(read_dice), marked("dice")],
    Form.SQUARE: At,
    Form.MAP: Annotated[str, text_read_by(read_map), marked("map")],
    Form.PICTURE: Annotated[str, text_read_by(pictures.read), marked("picture")],
}
Band = Annotated[str, one_of(BAND), choice_of(BAND)]
Arc = Annotated[str, one_of(ARC), choice_of(ARC)]
