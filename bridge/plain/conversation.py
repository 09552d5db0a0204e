"""Line mode's loop: it replies to each line, and tells of other windows' steps while it waits for the next."""

import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import TextIO

from bridge.output import OutputFailed
from bridge.plain.console import Console
from bridge.window import POLL, READING_TIME
from rules.public.game import PLAY_ON
from rules.public.words import fold

TOO_SOON = "error: the turn moved on in another window just as that was typed, so it was not done."
STOPPED = f"Stopped. `{PLAY_ON}` lets the fight run on."


def _run_on(console: Console, say: Callable[[Iterable[str]], None]) -> None:
    """Until a player has a turn, the fight ends, or Ctrl+C, which waits for the step under way to be saved."""
    if not console.game.paused:
        return
    stop = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        while console.game.paused and not stop.is_set():
            step = console.game.store.cursor
            say(console.reply(PLAY_ON))
            if console.game.store.cursor == step:  # it was refused, and would be again
                break
    finally:
        signal.signal(signal.SIGINT, usual)
    if console.game.paused:
        say([STOPPED])


def converse(console: Console, opening: Iterable[str], lines: Iterable[str], out: TextIO, typed: bool = False) -> None:
    """Until `quit` or the end of input. Only lines that are `typed` by hand can come too soon after a new turn."""
    floor, over = Lock(), Event()

    def say(reply: Iterable[str]) -> None:
        if text := "\n".join(reply):
            print(text, file=out, flush=True)

    def watch() -> None:
        """The watcher has the second thread, since Windows cannot wait for input and a timer at once."""
        with suppress(OutputFailed):  # the next reply fails too, and reports it
            while not over.wait(POLL):
                with floor:
                    say(console.news())

    say(opening)
    _run_on(console, say)
    watcher = Thread(target=watch)
    watcher.start()
    try:
        for line in map(str.strip, lines):
            if fold(line) in ("quit", "exit"):
                return
            with floor:
                step = console.game.store.cursor
                say([TOO_SOON] if typed and console.comes_too_soon(line, READING_TIME) else console.reply(line))
                if console.game.store.cursor != step:
                    _run_on(console, say)
    finally:
        over.set()
        watcher.join()
