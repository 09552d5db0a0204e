"""JSON kept as a tree of parts, each stored once, so that a step adds only what changed. No field is named here.

A part is JSON text with the id of each part inside it between two NULs, which JSON itself never holds.
"""

import zlib
from hashlib import blake2b
from sqlite3 import Connection

SMALLEST_PART = 200  # bytes; anything shorter is cheaper to repeat than to look up
LARGEST_UNSPLIT = 2000


def _digest(text: bytes) -> bytes:
    return blake2b(text, digest_size=16).digest()


def keep(database: Connection, text: bytes) -> int:
    """The id that `read` takes."""
    from pydantic_core import from_json, to_json  # a list of saves never needs it

    def part(value: object, text: bytes) -> int:
        digest = _digest(text)
        if known := database.execute("SELECT id FROM parts WHERE digest = ?", (digest,)).fetchone():
            return int(known[0])
        if len(text) > LARGEST_UNSPLIT and isinstance(value, dict):
            text = b"{%b}" % b",".join(b"%b:%b" % (to_json(key), member(each)) for key, each in value.items())
        elif len(text) > LARGEST_UNSPLIT and isinstance(value, list):
            text = b"[%b]" % b",".join(map(member, value))
        query = "INSERT INTO parts (digest, body) VALUES (?, ?) RETURNING id"
        return int(database.execute(query, (digest, zlib.compress(text, 1))).fetchone()[0])

    def member(value: object) -> bytes:
        text = to_json(value)
        return text if len(text) < SMALLEST_PART else b"\0%d\0" % part(value, text)

    whole = from_json(text)
    return part(whole, to_json(whole))


def read(database: Connection, id: int, known: dict[int, bytes]) -> bytes:
    """Raises `ValueError` unless it is the very text that was kept. `known` gathers the parts read from this game."""

    def joined(id: int, parent: int) -> bytes:
        if id >= parent:  # so that even a damaged file cannot lead round in a circle
            raise ValueError("a part is newer than one that holds it")
        if id not in known:
            known[id] = zlib.decompress(database.execute("SELECT body FROM parts WHERE id = ?", (id,)).fetchone()[0])
        pieces = known[id].split(b"\0")
        pieces[1::2] = [joined(int(inner), id) for inner in pieces[1::2]]
        return b"".join(pieces)

    text = joined(id, id + 1)
    if (_digest(text),) != database.execute("SELECT digest FROM parts WHERE id = ?", (id,)).fetchone():
        raise ValueError("the parts do not add up to the whole")
    return text
