"""JSON kept as a tree of parts, each stored once, so that a step adds only what changed. No field is named here.

The text is cut where its own content says, as backup programs do, so a change leaves the cuts elsewhere as they were.
A part is a stretch of the text, or else a list of parts: their ids between NULs, which JSON itself never holds.
"""

import zlib
from collections.abc import Iterator
from hashlib import blake2b
from sqlite3 import Connection

USUAL_LENGTH = 1024  # bytes
USUAL_MEMBERS = 32
MOST_REMEMBERED = 5000

type Reference = tuple[int, int]  # the id of the topmost part, and a checksum of the whole text


def _stretches(text: bytes) -> Iterator[bytes]:
    """A cut may follow any table or list, and always follows a long one."""
    start = end = 0
    for piece in text.replace(b'},"', b'},\0"').replace(b'],"', b'],\0"').split(b"\0"):
        end += len(piece)
        if zlib.crc32(piece) % USUAL_LENGTH < len(piece):
            yield text[start:end]
            start = end
    if start < end:
        yield text[start:]


def _lists(ids: list[int]) -> Iterator[bytes]:
    """Each but the last has two members at least, so there are fewer lists than ids."""
    members: list[bytes] = []
    for id in ids:
        members.append(b"\0%d\0" % id)
        if id % USUAL_MEMBERS == 0 and len(members) > 1:
            yield b"".join(members)
            members = []
    if members:
        yield b"".join(members)


class Parts:
    """Remembers what it has lately kept or read, so each serves one game, and none outlasts a failed transaction."""

    def __init__(self) -> None:
        self._ids: dict[bytes, int] = {}
        self._bodies: dict[int, bytes] = {}

    def _remember(self, id: int, body: bytes) -> None:
        if len(self._ids) >= MOST_REMEMBERED:
            self._ids, self._bodies = {}, {}
        self._ids[body], self._bodies[id] = id, body

    def keep(self, database: Connection, text: bytes) -> Reference:
        ids = [self._ids.get(body) or self._add(database, body) for body in _stretches(text)]
        while len(ids) > 1:
            ids = [self._ids.get(body) or self._add(database, body) for body in _lists(ids)]
        return ids[0], zlib.crc32(text)

    def _add(self, database: Connection, body: bytes) -> int:
        digest = blake2b(body, digest_size=16).digest()
        row = database.execute("SELECT id FROM parts WHERE digest = ?", (digest,)).fetchone()
        if row is None:
            query = "INSERT INTO parts (digest, body) VALUES (?, ?) RETURNING id"
            row = database.execute(query, (digest, zlib.compress(body, 1))).fetchone()
        self._remember(row[0], body)
        return int(row[0])

    def read(self, database: Connection, reference: Reference) -> bytes:
        """Raises `ValueError` unless it is the very text that was kept."""
        id, checksum = reference
        text = self._joined(database, id)
        if zlib.crc32(text) != checksum:
            raise ValueError("the parts do not add up to the whole")
        return text

    def _joined(self, database: Connection, id: int) -> bytes:
        if (body := self._bodies.get(id)) is None:
            body = zlib.decompress(database.execute("SELECT body FROM parts WHERE id = ?", (id,)).fetchone()[0])
            self._remember(id, body)
        if not body.startswith(b"\0"):
            return body
        members = [int(member) for member in body.split(b"\0")[1::2]]
        if max(members) >= id:  # so that even a damaged file cannot lead round in a circle
            raise ValueError("a part is newer than one that holds it")
        return b"".join([self._joined(database, member) for member in members])
