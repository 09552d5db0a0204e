"""A game's steps, as a save keeps them."""

from rules.engine import codec
from rules.engine.history import Memory, MovedOn, Position, Step, logs_backwards
