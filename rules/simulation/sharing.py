"""Fights are played in batches, by whoever asked for them. A fight's dice follow from its number alone."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

BATCH = 10
MOST_BATCHES = 400


class Runner(Protocol):
    def __call__[T](self, jobs: Iterable[Callable[[], T]], /) -> Iterator[T]:
        """The result of each job, in order. Every job can be pickled."""


def in_turn[T](jobs: Iterable[Callable[[], T]], /) -> Iterator[T]:
    return (job() for job in jobs)


def batches(numbers: range) -> list[range]:
    """They start small, so that a first result comes soon."""
    largest = max(BATCH, len(numbers) // MOST_BATCHES)
    parts, done = [], 0
    while done < len(numbers):
        size = min(largest, done // 4 + 1)
        parts.append(numbers[done : done + size])
        done += size
    return parts
