"""Shares fights out among processes. A fight's dice follow from its number, so the sharing changes no result."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from time import monotonic
from typing import Self

from rules.public.words import Refused

MOST_PROCESSES = 61  # all that Windows can wait on
ALONE_SECONDS = 0.2  # for a rough answer, which would otherwise wait for the workers to start
QUEUED = 4  # jobs for each worker


def _serve() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


class Workers:
    """A `Runner`, for as long as its `with` block lasts."""

    def __init__(self, processes: int) -> None:
        self._processes = min(processes, MOST_PROCESSES)
        self._pool: ProcessPoolExecutor | None = None
        self._alone_until = monotonic() + ALONE_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._pool:
            if failure:
                self._pool.terminate_workers()
            self._pool.shutdown()

    def __call__[T](self, jobs: Iterable[Callable[[], T]], /) -> Iterator[T]:
        under_way: deque[Future[T]] = deque()
        try:
            for job in jobs:
                if self._processes == 1 or monotonic() < self._alone_until:
                    yield job()
                    continue
                under_way.append(self._submit(job))
                if len(under_way) > QUEUED * self._processes:
                    yield under_way.popleft().result()
            yield from (each.result() for each in under_way)
        except BrokenProcessPool:
            raise Refused("one of the simulation's processes was killed. Try fewer with --jobs.") from None

    def _submit[T](self, job: Callable[[], T]) -> Future[T]:
        if not self._pool:
            spawn = multiprocessing.get_context("spawn")  # every system can
            self._pool = ProcessPoolExecutor(self._processes, spawn, _serve)
        if len(multiprocessing.active_children()) >= self._processes:
            return self._pool.submit(job)
        # A new worker inherits this, so that Ctrl+C cannot catch it while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            return self._pool.submit(job)
        finally:
            signal.signal(signal.SIGINT, handler)
