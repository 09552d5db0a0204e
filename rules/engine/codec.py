"""The state and the log as JSON. Pydantic is imported at the first use, which a list of saves never makes."""

from functools import cache
from typing import TYPE_CHECKING, Annotated

from rules.base.events import Event
from rules.state.world import World

if TYPE_CHECKING:
    from pydantic import TypeAdapter


@cache
def _worlds() -> TypeAdapter[World]:
    from pydantic import TypeAdapter

    return TypeAdapter(World)


@cache
def _logs() -> TypeAdapter[list[Event]]:
    from pydantic import Field, TypeAdapter

    return TypeAdapter(list[Annotated[Event, Field(discriminator="kind")]])


def pack_world(world: World) -> bytes:
    return _worlds().dump_json(world)


def unpack_world(packed: bytes) -> World:
    return _worlds().validate_json(packed)


def pack_events(events: list[Event]) -> bytes:
    return _logs().dump_json(events)


def unpack_events(packed: bytes) -> list[Event]:
    return _logs().validate_json(packed)
