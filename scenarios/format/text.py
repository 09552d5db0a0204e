"""From a file to plain data."""

import re
from pathlib import Path
from typing import Any

import tomli  # not tomllib, which reads TOML 1.1 only from Python 3.15

from rules.base.words import fold
from scenarios.format.problems import fault

LARGEST_FILE = 2**20
# tomli takes quadratic time over the parts of a dotted key. No row of a map has as many.
ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){101}""")
# What word processors and web pages slip in.
LOOKALIKES = {
    "“”„‘’": 'Use straight quotes (") in place of curly ones.',
    "\u00a0\u3000": "Use a plain space in place of the wide or non-breaking one.",
    "`": "Remove the lines of ``` that came with the text.",
    "−–": "Use a hyphen (-) as the minus sign.",
}
# The start of tomli's message, and what to do about it.
ADVICE = {
    "Invalid value": 'Text and dice need quotes, as in "2d6+4", and true and false are in lower case.',
    "Expected newline": 'Text and dice need quotes, as in "2d6+4", and each key needs a line of its own.',
    "Invalid initial character for a key": 'An id with letters beyond A to Z needs quotes, as in [ships."大和"].',
    "Expected ']' at the end of a table": 'An id has no spaces, and needs quotes for letters beyond A to Z: "大和".',
    "Cannot ": "Each key and each table may be given only once.",
    "Unescaped '\\'": "Write a backslash as \\\\.",
    "Illegal character '\\n'": 'Close the quotes, or use """ round text of several lines.',
}


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    """Enough of a file to tell whether it is past the limit."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise fault(str(path), f"cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise fault(str(path), "this is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def parse_toml(text: str, file: str) -> dict[str, Any]:
    if len(text.encode(errors="replace")) > LARGEST_FILE:
        raise fault(file, "is larger than 1 MB, the limit for a file.")
    if found := ENDLESS_KEY.search(text):
        raise fault(file, f"line {text.count('\n', 0, found.start()) + 1}: this key is nested too deeply.")
    try:
        return _joined(tomli.loads(text.removeprefix("\ufeff")))
    except tomli.TOMLDecodeError as error:
        raise fault(file, f"line {error.lineno}: {error.msg[:200]}. {_advice(error)}") from None
    except RecursionError, ValueError:
        raise fault(file, "holds a value that is nested too deeply, or a number that is too long.") from None


def _joined(data: dict[str, Any]) -> dict[str, Any]:
    """To TOML `[Ships.a]` and `[ships.b]` are in two tables. Any real clash is left for the models to report."""
    joined: dict[str, Any] = {}
    spellings: dict[str, str] = {}
    for key, value in data.items():
        first = spellings.setdefault(fold(key), key)
        match joined.get(first), value:
            case dict(earlier), dict() if earlier.keys().isdisjoint(value):
                joined[first] = earlier | value
            case [dict(), *_] as earlier, [dict(), *_]:
                joined[first] = earlier + value
            case _:
                joined[key] = value
    return joined


def _advice(error: tomli.TOMLDecodeError) -> str:
    culprit = error.doc[error.pos : error.pos + 1]
    for characters, advice in LOOKALIKES.items():
        if culprit and culprit in characters:
            return advice
    general = "A line is key = value, or a [table]; check the quotes and brackets on it and above it."
    return next((advice for start, advice in ADVICE.items() if error.msg.startswith(start)), general)
