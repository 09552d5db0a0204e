"""The steps of a format 1 save. They stay in the file as they were written, and are upgraded whenever they are read.

So a migration can lose nothing, and a fault in an upgrade can be mended by a later release.
"""

import json
import zlib
from hashlib import blake2b
from sqlite3 import Connection
from typing import Any

from rules.public.words import PLAYERS, Damaged, Rolled, Wounded

type Json = dict[str, Any]


def upgrade_world(world: Json) -> Json:
    """A world as format 1 wrote it, in the shape that `World` has now. A new field with a default needs nothing."""
    world["party"] = _party(world, world["story"].pop("berth"))
    return world


def _party(world: Json, berth: Json) -> Json:
    """Format 1 stated only a part of the party. The rest is whom the players had aboard their ship."""
    berth.setdefault("brought", [])  # the earliest saves lack it
    ours = [each for each in world["people"].values() if not each["relieves"]]
    crewed = {each["ship"] for each in ours if each["stations"] and each["side"] == "players"}
    ships = [id for id, ship in world["ships"].items() if id in crewed and ship["side"] == "players"]
    brought = [id for id in berth["brought"] if id in world["ships"]]
    ship = "" if berth["ship"] else next(iter(brought + ships), "")

    def belongs(person: Json) -> bool:
        serves = ship and person["ship"] == ship and (person["stations"] or not person["autopilot"])
        return person["id"] in berth["party"] or (person["side"] == "players" and bool(serves or person["player"]))

    ids = [each["id"] for each in ours if belongs(each)]
    members = {id: {"id": id, "stations": berth["stations"].get(id, [])} for id in ids}
    return {"members": members, "ship_id": ship} | {key: berth[key] for key in ("ship", "magazine", "brought")}


def upgrade_event(event: Json, settled: bytes) -> Json:
    """An event as format 1 wrote it, in the shape that an `Event` has now. Its line reads as it did."""
    match event["kind"]:
        case "rolled":
            roll = Rolled(**event)
            working = roll.for_players().working, roll.working
            event["worded"] = [f"{roll.name} {roll.deed}: {each} {roll.outcome}".strip() for each in working]
        case "damaged":
            hit = Damaged(**event)
            lead = f"{hit.cause.capitalize()} hits {', '.join(filter(None, (hit.name, hit.arc)))}"
            losses = ", ".join(hit.losses) or "No harm"
            event["worded"] = [f"{lead}: {ratings}{hit.sum}. {losses}." for ratings in ("", hit.secret_sum)]
        case "round":
            ships = json.loads(zlib.decompress(settled))["ships"]
            event["theirs"] = [each for each in event["standing"] if ships.get(each, {}).get("side") != PLAYERS]
        case "wounded":
            hurt = Wounded(**event)
            event["worded"] = [f"{hurt.name} is hit: {hurt.sum}, less {hurt.soak} resistance and armor: {hurt.harm}."]
    return event


def summary_of(database: Connection) -> str:
    return str(database.execute("SELECT summary FROM game").fetchone()[0])


def set_aside(database: Connection) -> tuple[bytes, int, int, str]:
    """Make way for the present tables. The result is the game's stamp, cursor, last step and summary."""
    cursor, summary = database.execute("SELECT cursor, summary FROM game").fetchone()
    (last,) = database.execute("SELECT max(number) FROM steps").fetchone()
    ends = database.execute("SELECT * FROM steps WHERE number IN (?, ?) ORDER BY number", (cursor, last)).fetchall()
    database.execute("ALTER TABLE steps RENAME TO format_1_steps")
    database.execute("DROP TABLE game")
    # Every window that migrates this file, or its own copy of it, must arrive at the same stamp.
    return blake2b(repr(ends).encode(), digest_size=8).digest(), cursor, last, summary


def _packed(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _world(packed: bytes | str) -> bytes:
    return _packed(upgrade_world(json.loads(packed)))


def log_of(database: Connection, number: int) -> tuple[int, bytes]:
    """A step's base, and its packed events."""
    row = database.execute("SELECT base, events, settled FROM format_1_steps WHERE number = ?", (number,)).fetchone()
    base, events, settled = row
    return base, _packed([upgrade_event(each, settled) for each in json.loads(zlib.decompress(events))])


def state_of(database: Connection, number: int) -> tuple[Json, bytes, bytes]:
    """A step's details, its settled world and, for the first step, its origin."""
    row = database.execute("SELECT details, settled FROM format_1_steps WHERE number = ?", (number,)).fetchone()
    details = json.loads(zlib.decompress(row[0]))
    return details, _world(zlib.decompress(row[1])), _world(details["origin"]) if "origin" in details else b""
