"""From plain data to a file: the user's comments and layout are kept, and a file is replaced whole or not at all."""

import errno
import os
import re
import shutil
from collections import Counter
from collections.abc import MutableMapping
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable, Table

from scenarios import catalog
from scenarios.problems import ScenarioError
from scenarios.text import parse_toml

LONGEST_INLINE = 110
# One line of TOML, which a string of several lines does not end, and its comment.
LINE = re.compile(
    r"""((?:"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|[^#\n])*+)(#[^\n]*)?\n""", re.DOTALL
)


class Line(NamedTuple):
    code: str
    comment: str


def rewritten(text: str, data: dict[str, Any]) -> str:
    """The text of a file, changed as little as will make it hold this data."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    try:
        document = tomlkit.parse(text if text.endswith("\n") or not text else text + "\n")
        _amend(document, parse_toml(text, ""), data)
        result = document.as_string()
        sound = _alike(parse_toml(result, ""), data)
    except TOMLKitError, ScenarioError, LookupError, ValueError:
        sound = False
    if not sound:
        # tomlkit cannot reorder tables, nor amend every mix of dotted keys and tables that are out of order.
        document = tomlkit.document()
        _amend(document, {}, data)
        result = document.as_string()
    return _with_comments(result, text)


def _alike(one: Any, other: Any) -> bool:
    """Equal, with no `true` taken for 1, and tables in the same order: the first at the helm is the helm officer."""
    if isinstance(one, dict) and isinstance(other, dict):
        ordered = all(isinstance(each, dict) for each in one.values()) and not one.keys() & {"bridge", "ships"}
        same_keys = list(one) == list(other) if ordered else one.keys() == other.keys()
        return same_keys and all(_alike(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_alike, one, other, strict=True))
    return type(one) is type(other) and one == other


def _amend(table: MutableMapping[str, Any], old: dict[str, Any], new: dict[str, Any], depth: int = 0) -> None:
    for key in [key for key in old if key not in new]:
        del table[key]
    for key, value in new.items():
        if key in old and _alike(old[key], value):
            continue
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            _amend(table[key], old[key], value, depth + 1)
        elif isinstance(table, InlineTable):
            table[key] = _inline(value)
        else:
            table[key] = _item(value, depth)


def _item(value: Any, depth: int) -> Any:
    """A value as one would type it: small tables inside others go on one line."""
    if isinstance(value, dict):
        flat = not any(isinstance(each, dict) or "\n" in str(each) for each in value.values())
        if depth >= 2 and flat and len((inline := _inline(value)).as_string()) < LONGEST_INLINE:
            return inline
        table: Table = tomlkit.table(
            bool(value) and all(isinstance(each, dict) for each in value.values()) and not depth
        )
        _amend(table, {}, value, depth + 1)
        return table
    if isinstance(value, str) and "\n" in value:
        lines = (_quoted(line)[1:-1] for line in value.split("\n"))
        return tomlkit.value('"""\n' + "\n".join(lines) + '"""')
    item = _inline(value)
    if isinstance(value, list) and len(item.as_string()) > LONGEST_INLINE:
        item.multiline(True)
    return item


def _quoted(text: str) -> str:
    # tomlkit writes \e, which only TOML 1.1 knows.
    return re.sub(r"\\(.)", lambda found: "\\u001b" if found[1] == "e" else found[0], tomlkit.string(text).as_string())


def _inline(value: Any) -> Any:
    return tomlkit.value(_typed(value))


def _typed(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{tomlkit.key(key).as_string()} = {_typed(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_typed, value))}]"
    return _quoted(value) if isinstance(value, str) else tomlkit.item(value).as_string()


def _lines(text: str) -> list[Line]:
    return [Line(*found) for found in LINE.findall(text.removesuffix("\n") + "\n")]


def _with_comments(text: str, original: str) -> str:
    """Put back the comments that went with a removed key, or table: tomlkit counts the next one's as part of it."""
    old, new = _lines(original), _lines(text)
    lost = Counter(line.comment for line in old if line.comment) - Counter(line.comment for line in new)
    if not lost:
        return text
    old_keys, new_keys = (
        [line.code.partition("=")[0].strip() or line.comment for line in lines] for lines in (old, new)
    )
    result: list[Line] = []
    for change, start, stop, new_start, new_stop in SequenceMatcher(
        None, old_keys, new_keys, autojunk=False
    ).get_opcodes():
        block, above = new[new_start:new_stop], []
        for index, line in enumerate(old[start:stop]):
            if lost[line.comment] > 0 and not (change == "equal" and block[index].comment == line.comment):
                lost[line.comment] -= 1
                if change == "equal" and not block[index].comment:
                    block[index] = Line(block[index].code.rstrip() + "  ", line.comment)
                else:
                    above.append(Line("", line.comment))
        result += above + block
    return "".join(f"{code}{comment}\n" for code, comment in result)


def write(path: Path, text: str, *, new: bool, sync: bool = True) -> None:
    """Raises `OSError` and leaves the file as it was, unless all of the text reached it.

    A `new` file never takes the place of another. Without `sync` it outlasts a kill, but perhaps not a power cut.
    """
    path = path.resolve()
    if catalog.is_bundled(path) or (not new and path.exists() and not os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.getpid()}.tmp")
    try:
        with scratch.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        if new:
            path.touch(exist_ok=False)
        elif path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
