"""The state and the log as JSON."""

from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter

from rules.core.events import Event
from rules.world import World


@cache
def _worlds() -> TypeAdapter[World]:
    return TypeAdapter(World)


@cache
def _logs() -> TypeAdapter[list[Event]]:
    return TypeAdapter(list[Annotated[Event, Field(discriminator="kind")]])


def pack_world(world: World) -> bytes:
    return _worlds().dump_json(world)


def unpack_world(packed: bytes) -> World:
    return _worlds().validate_json(packed)


def pack_events(events: list[Event]) -> bytes:
    return _logs().dump_json(events)


def unpack_events(packed: bytes) -> list[Event]:
    return _logs().validate_json(packed)
