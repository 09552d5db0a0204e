"""From plain data to a file: the user's comments and layout are kept, and a file is replaced whole or not at all."""

import codecs
import errno
import os
import re
import shutil
import sys
from collections import Counter
from collections.abc import MutableMapping
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, InlineTable, Table

from scenarios.format.problems import ScenarioError
from scenarios.format.revising import LINE, Reviser
from scenarios.format.text import parse_toml
from scenarios.library import catalog

LONGEST_INLINE = 110


class Line(NamedTuple):
    code: str
    comment: str


def rewritten(text: str, data: dict[str, Any]) -> str:
    """The text of a file, changed as little as will make it hold this data."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    original = text if text.endswith("\n") or not text else text + "\n"
    try:
        text = Reviser(original, _in_place).towards(data)
        if _alike(revised := parse_toml(text, ""), data):
            return _with_comments(text, original)
        document = tomlkit.parse(text)
        _amend(document, revised, data)
        result = document.as_string()
        sound = _alike(parse_toml(result, ""), data)
    except TOMLKitError, ScenarioError, LookupError, ValueError:
        sound = False
    if not sound:
        # tomlkit cannot reorder tables, nor amend every mix of dotted keys and tables that are out of order.
        document = tomlkit.document()
        _amend(document, {}, data)
        result = document.as_string()
    return _with_comments(result, original)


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
        elif _extends(old.get(key), value):
            for index, each in enumerate(value):
                if index == len(table[key]):
                    table[key].append(_item(each, 1) if isinstance(table[key], AoT) else _inline(each))
                elif not _alike(old[key][index], each):
                    _amend(table[key][index], old[key][index], each, depth + 2)
        elif isinstance(table, InlineTable):
            table[key] = _inline(value)
        else:
            table[key] = _item(value, depth)


def _extends(old: Any, new: Any) -> bool:
    """Whether a list has only gained tables at its end, or changed inside those that it had."""
    if not (isinstance(old, list) and isinstance(new, list) and 0 < len(old) <= len(new)):
        return False
    pairs = zip_longest(old, new, fillvalue=dict[str, Any]())
    return all(_alike(was, now) or (isinstance(was, dict) and isinstance(now, dict)) for was, now in pairs)


def _in_place(value: Any) -> str:
    return _typed(value) if isinstance(value, dict) else str(_item(value, 0).as_string())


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


def _struck_out(comment: str, lines: list[Line]) -> bool:
    """Whether it now ends a longer comment, which holds the item that it was about."""
    return any(line.comment != comment and line.comment.endswith(comment) for line in lines)


def _with_comments(text: str, original: str) -> str:
    """Put back the comments that went with a removed key, or table: tomlkit counts the next one's as part of it."""
    old, new = _lines(original), _lines(text)
    lost = Counter(line.comment for line in old if line.comment) - Counter(line.comment for line in new)
    lost = Counter({comment: count for comment, count in lost.items() if not _struck_out(comment, new)})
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


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that stops at the drive's cache
        import fcntl

        with suppress(OSError):  # a network disk can do no more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write(path: Path, text: str, *, new: bool, sync: bool = True) -> None:
    """Raises `OSError` and leaves the file as it was, unless all of the text reached it.

    A `new` file never takes the place of another. Without `sync` it outlasts a kill, but perhaps not a power cut.
    An existing file keeps its byte order mark and its line ends.
    """
    path = path.resolve()
    if catalog.is_bundled(path) or (not new and path.exists() and not os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.getpid()}.tmp")
    old = path.read_bytes() if path.is_file() else b""
    encoding = "utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8"
    try:
        with scratch.open("w", encoding=encoding, newline="\r\n" if b"\r\n" in old else "\n") as file:
            file.write(text)
            file.flush()
            if sync:
                _flush_to_disk(file.fileno())
        if new:
            path.touch(exist_ok=False)
        elif path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
