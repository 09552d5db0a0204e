"""From a file to plain data."""

import tomllib
from pathlib import Path
from typing import Any

from scenarios.problems import fault

LARGEST_FILE = 2**20
# What a word processor puts in place of the plain character.
LOOKALIKES = {
    "“”„‘’": 'Use straight quotes (") in place of curly ones.',
    "\u00a0\u3000": "Use a plain space in place of the wide or non-breaking one.",
    "−–": "Use a hyphen (-) as the minus sign.",
}
# The start of tomllib's message, and what to do about it.
ADVICE = {
    "Invalid value": 'Text and dice need quotes, as in "2d6+4", and true and false are in lower case.',
    "Expected newline": 'Text and dice need quotes, as in "2d6+4", and each key needs a line of its own.',
    "Invalid initial character for a key": 'An id with letters beyond A to Z needs quotes, as in [ships."大和"].',
    "Expected ']' at the end of a table": 'An id has no spaces, and needs quotes for letters beyond A to Z: "大和".',
    "Cannot ": "Each key and each table may be given only once.",
    "Unescaped '\\'": "Write a backslash as \\\\.",
    "Illegal character '\\n'": 'Close the quotes, or use """ round text of several lines.',
}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        refuse_if_large(len(content), str(path))
        return content.decode("utf-8-sig")
    except OSError as error:
        raise fault(str(path), f"cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise fault(str(path), f"line {line}: this is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def refuse_if_large(size: int, file: str) -> None:
    if size > LARGEST_FILE:
        raise fault(file, "is larger than 1 MB, the limit for a file.")


def parse_toml(text: str, file: str) -> dict[str, Any]:
    refuse_if_large(len(text), file)
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise fault(file, f"line {error.lineno}: {error.msg[:200]}. {_advice(error)}") from None
    except RecursionError, ValueError:
        raise fault(file, "holds a value that is nested too deeply, or a number that is too long.") from None


def _advice(error: tomllib.TOMLDecodeError) -> str:
    culprit = error.doc[error.pos : error.pos + 1]
    for characters, advice in LOOKALIKES.items():
        if culprit and culprit in characters:
            return advice
    general = "A line is key = value, or a [table]; check the quotes and brackets on it and above it."
    return next((advice for start, advice in ADVICE.items() if error.msg.startswith(start)), general)
